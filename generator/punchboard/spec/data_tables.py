"""The tables that a spec names: a component's `items`, and the top-level `tables`, which are not printed."""

import re
from collections.abc import Iterable, Mapping
from typing import cast

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.expression.source import is_template
from punchboard.core.values import BadValueError, quote
from punchboard.spec.model import Table
from punchboard.spec.nodes import Node
from punchboard.spec.printing import read_choice
from punchboard.spec.reader import Halt, Reader, check_few
from punchboard.spec.tables import TableOptions, read_table
from punchboard.spec.tables.numbers import DECIMAL_MARKS
from punchboard.spec.tables.skipped import WARNED

TABLE_KEYS = (
    "file",
    "sheet",
    "encoding",
    "separator",
    "decimal",
    "header",
    "guess",
    "keep_rows",
    "leave_out",
)


def read_data_tables(node: Node, reader: Reader) -> dict[str, Table]:
    def table(name: str, entry: Node) -> Table:
        what = f"the table `{name}`"
        if isinstance(entry.value, list) or (isinstance(entry.value, dict) and "file" not in entry.value):
            hint = "give its path, or `file:`; data that is written here goes under `vars`"
            raise GameError(error("bad-value", f"{what} must name a file", entry.place, hint))
        keys = (
            entry.keys(what, TABLE_KEYS, reader.report) if isinstance(entry.value, dict) else {"file": entry}
        )
        return named_table(keys, table_options(keys, reader), reader)

    check_few(node.mapping("`tables`"), "tables", node.place)
    return reader.each(node, "`tables`", table)


def table_options(keys: Mapping[str, Node], reader: Reader) -> TableOptions:
    header = reader.get(keys, "header", _header, cast(int, True))
    return TableOptions(
        sheets=tuple(filter(None, [reader.text(keys, "sheet")])),
        encoding=reader.text(keys, "encoding") or None,
        header=bool(header),
        header_row=None if isinstance(header, bool) else header,
        separator=reader.get(keys, "separator", lambda n: n.text("`separator`"), None),
        decimal=reader.get(keys, "decimal", lambda n: read_choice(n, "decimal mark", DECIMAL_MARKS), None),
        offline=reader.offline,
        guess=reader.get(keys, "guess", read_truth, False),
        keep_rows=reader.get(keys, "keep_rows", lambda n: tuple(reader.several(n, "`keep_rows`", _line)), ()),
        leave_out=reader.get(keys, "leave_out", lambda n: tuple(reader.several(n, "`leave_out`", _kind)), ()),
    )


def count_rows(tables: Iterable[Table], place: Place) -> None:
    """Of all that a game has read so far."""
    if sum(len(table.items) for table in tables) > limits.TABLE_ROWS:
        hint = "split it into several games"
        raise Halt(limits.exceeded("the game", limits.TABLE_ROWS, "rows of tables", place, hint))


def _header(node: Node) -> int:
    """The line of the header, or whether there is one."""
    line = node.data()
    return line if isinstance(line, int) and line > 0 else read_truth(node)


def _kind(node: Node) -> str:
    return read_choice(node, "kind of row", WARNED)


def _line(node: Node) -> str:
    if not re.fullmatch("all|[1-9][0-9]{0,8}", line := node.text("a line's number").strip()):
        raise BadValueError(f"{quote(line)} is not a line's number", "write `[14, 15]`, or `all`")
    return line


def named_table(keys: Mapping[str, Node], options: TableOptions, reader: Reader) -> Table:
    """The table in `file`."""
    file = keys["file"]
    if not (source := file.text("`file`").strip()) or is_template(source):
        hint = "write the path out; to choose rows by an option, use `where`"
        raise GameError(error("bad-value", f"{quote(source)} is not the path of a table", file.place, hint))
    if (table := reader.tables.get((source, options))) is None:
        table = read_table(source, file.folder, reader.root, file.place, options, reader.report)
        reader.tables[source, options] = table
        count_rows(reader.tables.values(), file.place)
    return table


def read_truth(node: Node) -> bool:
    return read_choice(node, "yes or no", ("true", "false", "yes", "no")) in ("true", "yes")
