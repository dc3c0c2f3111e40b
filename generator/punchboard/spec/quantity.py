"""Finds the field that says how many copies of an item to print: by its heading, never by its position."""

import re
from collections.abc import Callable, Collection
from itertools import pairwise

from punchboard.core.diagnostics import Report, warning
from punchboard.core.patterns import regex
from punchboard.core.values import Shown, Value, quote, read_number
from punchboard.spec.columns.contents import LINE, Contents
from punchboard.spec.columns.words import means, mentions, plain, rank, truth, words
from punchboard.spec.model import QUANTITY_COLUMNS, Table
from punchboard.spec.origin import HIDDEN

_PIECE_WORDS = "card|cards|deck|piece|pieces|token|tokens|tile|tiles|print|item|total"
_QUANTITY_WORDS = (
    "count|counts|cnt|qty|qnt|qte|qté|quant|quantity|quantities|copy|copies|amount|amt|frequency|freq"
    "|how many|anzahl|menge|stück|stückzahl|exemplare|quantité|quantite|exemplaires|cantidad|copias"
    "|quantità|quantita|copie|quantidade|aantal|antal|ilość|količina|количество|数量|枚数"
)
_NUMBER_OF = "(?:no|nr|num|number|#|count|amount|quantity)(?: of)?"
#: What a spec is warned of. It cannot grow, since a new warning would fail a `--strict` that passes.
_LOOKALIKE = (
    rf"(?:(?:{_PIECE_WORDS}) ?)?(?:{_QUANTITY_WORDS})(?: (?:in|per) (?:deck|box|game|set)| to print)?"
    rf"|{_NUMBER_OF} ?(?:copies|cards|pieces|tokens|tiles|in deck)"
)
_TIMES = regex(
    r"[x×] ?(\d{1,5})|(\d{1,5}) ?(?:[x×张張枚份장]|cards?|copy|copies|pcs|stk|шт)?\.?", re.IGNORECASE
)
_COUNTED_NAME = regex(r"(?i)^[0-9]+ ?[x×] \w|[ (][x×] ?[0-9]+\)?$|\([0-9]+ ?[x×]\)$")
_OWN_SUM = regex(r"(?: ?\(= ?| ?\(|: ?| ?= ?)[0-9]{2,5}\)?$")
_ONE_CARD = ("card", "carte", "carta", "karte", "карты")
#: More copies than this are likelier to be a sum of money or a score.
_MANY = 30

#: Says how to give a column a role: `remedy("amount", "count")`.
Remedy = Callable[[str, str], str]


def heads_quantity(heading: str) -> bool:
    return _surely_quantity(heading) or means(heading, "likely-count")


def _surely_quantity(heading: str) -> bool:
    """`Anzahl`, `card count` and `no. of copies`, but neither `card number` nor `player count`."""
    if means(heading, "count"):
        return True
    # A sum may follow, as in `Copies (54)`.
    first, *rest = plain(_OWN_SUM.sub("", heading)).split() or [""]
    things = [word for word in rest if word not in words("in-deck") and word not in ("de", "di")]
    if not all(word in words("card") or word in words("count") for word in things):
        return False
    if first in words("count"):
        return not (things and things[-1] in _ONE_CARD)
    counts = first in words("number") or first in words("likely-count")
    return counts and bool(things) and things[-1] not in _ONE_CARD


def find_quantity(
    table: Table,
    report: Report,
    remedy: Remedy,
    *,
    settled: Collection[str] = (),
    computed: Collection[str] = (),
    counted: bool = False,
    guess: bool = False,
) -> str | None:
    """The quantity among the `computed` fields, and the table's columns whose role is not `settled`.

    A component that is `counted` by an expression has no doubt to settle.
    """
    free = [name for name in table.columns if name not in settled]
    found = [name for name in QUANTITY_COLUMNS if name in free or name in computed]
    if counted:
        return found[0] if found else None

    def warn(message: str, hint: str) -> None:
        report.add(warning("quantity-column", message, table.place, hint))

    if guess:
        free = [name for name in free if table.origin.aside.get(name, HIDDEN) == HIDDEN]
        found = [name for name in found if name in free or name in computed]
        found += [name for name in _headed_as_quantities(table, free) if name not in found]
    if len(found) > 1:
        names = " and ".join(f"`{name}`" for name in found)
        message = f"{names} could each be the quantity, which is ambiguous; `{found[0]}` is used"
        warn(message, f"to choose another, {remedy(found[1], 'count')}")
    for name in free if guess else ():
        if (
            means(heading := table.columns[name], "in-use")
            and (cells := _cells(table, name)).yes_no
            and len(set(map(truth, cells.values))) > 1
        ):
            message = f"the column `{heading}` may say which rows are in the deck, but all are printed"
            warn(message, f"if it does, give the others a quantity of 0; then {remedy(name, 'none')}")
    if found:
        return found[0]
    for name in (
        sorted(free, key=lambda name: not means(table.columns[name], "likely-count")) if guess else ()
    ):
        heading = table.columns[name]
        if _likely_quantity(name, table):
            message = f"the column `{heading}` is taken as the quantity, though it may be a figure to print"
            warn(message, f"if it is the quantity, {remedy(name, 'count')}; if not, {remedy(name, 'stat')}")
            return name
    for name in free:
        if _looks_like_quantity(name, table) or (guess and _may_be_quantity(name, table)):
            message = (
                f"the column `{table.columns[name]}` looks like a quantity, but each item is printed once"
            )
            otherwise = f"; if not, {remedy(name, 'stat')}" if guess else ""
            warn(message, f"if it is the quantity, name it `count`, or {remedy(name, 'count')}{otherwise}")
            return None
    for name in free if guess else ():
        if means(table.columns[name], "title") and (example := _counted_name(_cells(table, name))):
            message = f"names such as {quote(example)} seem to hold a quantity, but each item is printed once"
            warn(message, "if they do, move the numbers to a column named `count`")
    return None


def _counted_name(names: Contents) -> str:
    """One such as `Wood x4`, if many are: a `Damage x2` among others is only a name."""
    counted = [text for text in names.texts if len(text) <= LINE and _COUNTED_NAME.search(text)]
    return counted[0] if len(counted) > 2 and 3 * len(counted) >= len(names.texts) else ""


def _likely_quantity(name: str, table: Table) -> bool:
    """`Amount`, what is summed, or a `Number` that goes as quantities do, and not as ranks or ids."""
    heading, numbers = table.columns[name], _cells(table, name).whole_numbers
    if means(heading, "likely-count"):
        return 0 < max(numbers, default=0) <= _MANY
    if heading.isdecimal():  # its own sum, which may be out of date
        alone = sum(map(str.isdecimal, table.columns.values())) == 1
        stated = read_number(heading) or 0
        near = max(numbers, default=0) < stated and 2 / 3 <= sum(numbers) / stated <= 1.5
        return alone and near and could_count(table, name)
    summed = any(row.code == "sum" for row in table.origin.left_out)
    if summed and name == next(iter(table.columns)) and not table.lacks_headings:
        return _may_be_quantity(name, table)  # the first column, in a table that is added up
    if plain(heading) not in words("number") or len(numbers) < 4 or not could_count(table, name):
        return False
    # Ranks come round evenly and in turn, and their cards have few names or none.
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    repeats = sum(after == before for before, after in pairwise(numbers))
    others = (_cells(table, other) for other in table.columns if other != name)
    named = any(cells.variety > 0.9 and not cells.numeric and not cells.pictures for cells in others)
    suited = any(plain(other) in ("suit", "rank") for other in table.columns.values())
    runs = 2 * steps >= len(numbers) - 1 or (numbers == sorted(numbers) and 0 < repeats < 2 * steps)
    return named and not (suited or runs) and len(set(numbers)) <= 0.7 * len(numbers)


def with_plain_counts(table: Table, quantity: str) -> Table:
    """In which `3x`, `×3` and a full-width `３` count as 3."""
    if not any(isinstance(cell := item.fields[quantity], str) and cell for item in table.items):
        return table
    items = (
        item._replace(fields=item.fields | {quantity: _times(item.fields[quantity])}) for item in table.items
    )
    return table._replace(items=tuple(items))


def _times(cell: Value) -> Value:
    match = _TIMES.fullmatch(cell) if isinstance(cell, str) else None
    return Shown(cell, int(match[1] or match[2])) if match else cell


def _cells(table: Table, name: str) -> Contents:
    return Contents(_times(item.fields[name]) for item in table.items)


def _headed_as_quantities(table: Table, free: list[str]) -> list[str]:
    """A few slips among the numbers are errors to report, and no reason to print each row once."""

    def mostly_numbers(name: str) -> bool:
        texts = _cells(table, name).texts
        return 2 * sum(read_number(text) is not None for text in texts) > len(texts)

    found = [name for name in free if _surely_quantity(table.columns[name]) and mostly_numbers(name)]
    return sorted(found, key=lambda name: rank(table.columns[name], "count") or 0)


def _looks_like_quantity(name: str, table: Table) -> bool:
    named = re.fullmatch(_LOOKALIKE, " ".join(re.findall(r"[^\W_]+|#", name)))
    return bool(named and Contents(item.fields[name] for item in table.items).whole_numbers)


def _may_be_quantity(name: str, table: Table) -> bool:
    heading = table.columns[name]
    if _surely_quantity(heading):
        return any(re.search("[0-9]", text) for text in _cells(table, name).distinct)
    if table.lacks_headings:
        return could_count(table, name) and _cells(table, name).whole_numbers.count(1) * 4 >= len(table.items)
    if mentions(heading, "count") and not mentions(heading, "stat", "cost"):
        return could_count(table, name)
    if plain(heading) in words("maybe-count"):
        numbers = _cells(table, name).whole_numbers
        return numbers != sorted(numbers) and could_count(table, name)
    leading = name == next(iter(table.columns)) and not mentions(
        heading, "stat", "cost", "number", "row-number", "type"
    )
    if not (leading or plain(heading) in words("number") or means(heading, "sum")):
        return False
    numbers = _cells(table, name).whole_numbers
    in_order = numbers == sorted(numbers) and len(set(numbers)) > 1
    return could_count(table, name, _MANY if leading else 500) and not in_order and len(table.columns) > 1


def could_count(table: Table, name: str, most: int = _MANY) -> bool:
    """Whether a column's cells look like quantities: small whole numbers that do not number the rows."""
    cells = _cells(table, name)
    numbers = cells.whole_numbers
    numbering = cells.counts_up or (len(numbers) > 4 and len(cells.distinct) == len(numbers))
    copied = 2 * sum(map(bool, numbers)) > len(table.items)
    return 1 < max(numbers, default=0) <= most and copied and not numbering
