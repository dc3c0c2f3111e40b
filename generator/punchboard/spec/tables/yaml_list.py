"""A YAML file that is a bare list of items."""

from punchboard.core.diagnostics import GameError, error
from punchboard.spec.model import Table
from punchboard.spec.tables.items import table_from_nodes
from punchboard.spec.tables.source import TableSource
from punchboard.spec.yaml import read_yaml


def read(source: TableSource) -> Table:
    node = read_yaml(source.path, source.root, source.at(), source.report, data=True)
    if node.value and not isinstance(node.value, list):
        hint = "start each item with `- `, as in `- name: Sword`"
        raise GameError(error("bad-table", "a YAML table must be a list of items", node.place, hint))
    return table_from_nodes(
        node.entries("a table"), source.path.parent, node.place, source.report, source.path
    )
