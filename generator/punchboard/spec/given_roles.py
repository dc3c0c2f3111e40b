"""The roles that a user gives to columns, with `--column`, `--count`, `columns` or `items.count`."""

from collections.abc import Iterable

from punchboard.core.diagnostics import GameError, Place, error, suggest
from punchboard.core.values import BadValueError, field_name, quote
from punchboard.spec.model import Table
from punchboard.spec.reading import ROLES, SHARED_ROLES

_SPELLINGS = {"colour": "color", "flavour": "flavor", "quantity": "count", "back_text": "back-text"}


def read_role(text: str) -> str:
    role = _SPELLINGS.get(word := text.strip().lower(), word)
    if role not in ROLES:
        raise BadValueError(f"{quote(text)} is not a role", suggest(word, ROLES))
    return role


def column_named(key: str, table: Table, computed: Iterable[str] = ()) -> str | None:
    """The field that a heading, or else a column's number, stands for."""
    fields = {str(number): name for name, number in table.origin.numbers.items()}
    fields |= {field_name(heading): name for name, heading in reversed(table.columns.items())}
    fields |= {name: name for name in (*table.columns, *computed)}
    return fields.get(field_name(key))


def unknown_column(key: str, tables: Iterable[Table], place: Place) -> GameError:
    hint = suggest(field_name(key), [name for table in tables for name in table.columns])
    return GameError(error("unknown-column", f"the table has no column `{key}`", place, hint))


def add_role(roles: dict[str, str], name: str, role: str, place: Place) -> None:
    rival = next((other for other, taken in roles.items() if taken == role and other != name), None)
    if rival and role not in SHARED_ROLES:
        message = f"both `{rival}` and `{name}` are given the role `{role}`, which only one column can have"
        raise GameError(error("bad-value", message, place, "give one of them `line` or `none`"))
    roles[name] = role
