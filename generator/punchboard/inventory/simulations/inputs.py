"""What a script can read of a game, as plain data, and the digests of the part that it did read."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from punchboard.core.expression import Scope
from punchboard.core.fingerprints import fingerprint
from punchboard.core.values import Value, as_text, read_number
from punchboard.inventory.stock import Stock, copies_of
from punchboard.spec.model import Game

#: Stands among the fields that were read for the list of them all.
EVERY_FIELD = "*"


def input_names(game: Game) -> list[str]:
    return list({**game.options, **game.vars, **game.check_vars, **game.components})


def is_table(value: Value) -> bool:
    """A component, a data table, or a var like one. Only the fields that are read of these matter."""
    if not isinstance(value, list):
        return isinstance(value, Stock)
    return bool(value) and all(isinstance(row, dict) and all(type(k) is str for k in row) for row in value)


def table_rows(table: Value, only: Collection[str] | None = None) -> list[tuple[int, dict[str, Any]]]:
    """The copies and the fields of each item."""
    names = dict.fromkeys(name for row in table for name in row if only is None or name in only)
    return [(copies_of(row), {name: plain(row.get(name, "")) for name in names}) for row in table]


def plain(value: Value) -> Any:
    """Whatever reads as a number is one, and a blank is None."""
    if type(value) is int:
        return value
    if isinstance(value, (str, int, float)):
        number = read_number(value)
        return (str(value) or None) if number is None else number
    if isinstance(value, Mapping):
        return {key if type(key) in (int, float) else as_text(key): plain(v) for key, v in value.items()}
    return [plain(entry) for entry in value] if isinstance(value, Sequence) else as_text(value)


def record(game: Game, scope: Scope, name: str, fields: Collection[str]) -> dict[str, Any]:
    """How a name that was read is stored. That the game has no such name can matter too."""
    value = scope[name] if name in input_names(game) else None
    if not is_table(value):
        return {"digest": _digest([] if value is None else [plain(value)])}
    rows = table_rows(value, None if EVERY_FIELD in fields else fields)
    return {"fields": sorted(fields), "digest": _digest([(n, sorted(row.items())) for n, row in rows])}


def _digest(data: object) -> str:
    return fingerprint(json.dumps(data).encode())
