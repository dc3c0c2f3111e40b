"""The tables that a spec names: a component's `items`, and the top-level `tables`, which are not printed."""

from collections.abc import Mapping

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, error
from punchboard.core.expression.source import is_template
from punchboard.core.values import quote
from punchboard.spec.model import Table
from punchboard.spec.nodes import Node
from punchboard.spec.printing import read_choice
from punchboard.spec.reader import Halt, Reader, check_few
from punchboard.spec.tables import TableOptions, read_table

TABLE_KEYS = ("file", "sheet", "encoding", "separator", "header")


def read_data_tables(node: Node, reader: Reader) -> dict[str, Table]:
    def table(name: str, entry: Node) -> Table:
        what = f"the table `{name}`"
        if isinstance(entry.value, list) or (isinstance(entry.value, dict) and "file" not in entry.value):
            hint = "give its path, or `file:`; data that is written here goes under `vars`"
            raise GameError(error("bad-value", f"{what} must name a file", entry.place, hint))
        keys = (
            entry.keys(what, TABLE_KEYS, reader.report) if isinstance(entry.value, dict) else {"file": entry}
        )
        return named_table(keys, reader)

    check_few(node.mapping("`tables`"), "tables", node.place)
    return reader.each(node, "`tables`", table)


def named_table(keys: Mapping[str, Node], reader: Reader) -> Table:
    """The table in `file`, read as the other keys say."""
    options = TableOptions(
        sheet=reader.text(keys, "sheet") or None,
        encoding=reader.text(keys, "encoding") or None,
        header=reader.get(keys, "header", read_truth, True),
        separator=reader.get(keys, "separator", lambda n: n.text("`separator`"), None),
        offline=reader.offline,
    )
    file = keys["file"]
    if not (source := file.text("`file`").strip()) or is_template(source):
        hint = "write the path out; to choose rows by an option, use `where`"
        raise GameError(error("bad-value", f"{quote(source)} is not the path of a table", file.place, hint))
    if (table := reader.tables.get((source, options))) is None:
        table = read_table(source, file.folder, reader.root, file.place, options, reader.report)
        reader.tables[source, options] = table
        if sum(len(known.items) for known in reader.tables.values()) > limits.TABLE_ROWS:
            hint = "split it into several games"
            raise Halt(limits.exceeded("the game", limits.TABLE_ROWS, "rows of tables", file.place, hint))
    return table


def read_truth(node: Node) -> bool:
    return read_choice(node, "yes or no", ("true", "false", "yes", "no")) in ("true", "yes")
