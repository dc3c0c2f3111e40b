"""Finds the field that says how many copies of an item to print: by its name, never by its position."""

import re
from collections.abc import Collection

from punchboard.core.diagnostics import GameError, Place, Report, error, suggest, warning
from punchboard.core.values import field_name, read_number
from punchboard.spec.model import QUANTITY_COLUMNS, Table

_PIECE_WORDS = "card|cards|deck|piece|pieces|token|tokens|tile|tiles|print|item|total"
_QUANTITY_WORDS = (
    "count|counts|cnt|qty|qnt|qte|qté|quant|quantity|quantities|copy|copies|amount|amt|frequency|freq"
    "|how many|anzahl|menge|stück|stückzahl|exemplare|quantité|quantite|exemplaires|cantidad|copias"
    "|quantità|quantita|copie|quantidade|aantal|antal|ilość|količina|количество|数量|枚数"
)
_NUMBER_OF = "(?:no|nr|num|number|#|count|amount|quantity)(?: of)?"
#: `card count` and `no. of copies`, but neither `card number` nor `player count`.
_LOOKALIKE = (
    rf"(?:(?:{_PIECE_WORDS}) ?)?(?:{_QUANTITY_WORDS})(?: (?:in|per) (?:deck|box|game|set)| to print)?"
    rf"|{_NUMBER_OF} ?(?:copies|cards|pieces|tokens|tiles|in deck)"
)


def named_quantity(column: str, table: Table, place: Place) -> str:
    """The column that `--count` or `items.count` names."""
    name = field_name(column)
    if name not in table.columns:
        hint = suggest(name, table.columns)
        raise GameError(error("unknown-column", f"the table has no column `{column}`", place, hint))
    return name


def find_quantity(
    table: Table, report: Report, remedy: str, *, computed: Collection[str] = (), counted: bool = False
) -> str | None:
    """The quantity among the table's columns and the `computed` fields.

    `remedy` says how to choose a column, with `{}` for its name. A component that is `counted` by an
    expression has no doubt to settle.
    """
    found = [name for name in QUANTITY_COLUMNS if name in table.columns or name in computed]
    if len(found) > 1 and not counted:
        names = " and ".join(f"`{name}`" for name in found)
        message = f"{names} could each be the quantity, which is ambiguous; `{found[0]}` is used"
        report.add(warning("quantity-column", message, table.place, "choose with " + remedy.format(found[1])))
    if not found and not counted:
        for name in [name for name in table.columns if _looks_like_quantity(name, table)][:1]:
            message = (
                f"the column `{table.columns[name]}` looks like a quantity, but each item is printed once"
            )
            hint = f"if it is the quantity, name it `count`, or use {remedy.format(name)}"
            report.add(warning("quantity-column", message, table.place, hint))
    return found[0] if found else None


def _looks_like_quantity(name: str, table: Table) -> bool:
    if not re.fullmatch(_LOOKALIKE, " ".join(re.findall(r"[^\W_]+|#", name))):
        return False
    numbers = [read_number(item.fields[name]) for item in table.items if item.fields[name] != ""]
    return bool(numbers) and all(n is not None and n >= 0 and n == int(n) for n in numbers)
