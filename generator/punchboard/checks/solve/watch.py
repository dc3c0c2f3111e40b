"""Components and deck functions that note which sums of quantities an expression depends on."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from punchboard.checks.solve.forms import Box, Form, Forms, Leeway, Shift
from punchboard.core.expression import Call, Function
from punchboard.core.lengths import Size
from punchboard.core.values import BadValueError, Value, match_key, read_number
from punchboard.inventory.filters import field_of
from punchboard.inventory.functions import DeckFunctions
from punchboard.inventory.stock import Entry, ItemList, Pile, Stock
from punchboard.inventory.unmatched_filters import UnmatchedFilters
from punchboard.spec.model import Component

#: These see which items there are, and not how many copies they have.
_BY_PRESENCE = frozenset({"distinct", "highest", "lowest", "select", "values"})
#: Where the field that a function adds up or ranks stands among its arguments.
_FIELD_AT = {"total": 1, "mean": 1, "percentile": 1, "drawn": 2}
_LARGEST_WEIGHT = 10**6


class Ratio(NamedTuple):
    """A mean or a share: its value, each item with what a copy adds to it, and the sums that it read."""

    value: Value
    terms: Iterable[tuple[Mapping[str, Value], Value]]
    reads: Box


class Reads:
    """What has been read under one shift."""

    def __init__(self, leeways: Sequence[Leeway], forms: Forms) -> None:
        self._leeways, self.forms = leeways, forms
        self._alone = [forms.sum_of([index]) for index in range(len(leeways))]
        self.shift: Shift = {}
        self.box: Box = {}
        #: How often the field that holds a quantity has been looked at.
        self.glances = 0
        #: The last one that depended on nothing but its own sums.
        self.ratio: Ratio | None = None

    def sums(self, forms: Iterable[Form]) -> None:
        for form in forms:
            if form.weights:
                self.box[form] = (value := form.of(self.shift)), value

    def exactly(self, indexes: Iterable[int]) -> None:
        self.sums(map(self._alone.__getitem__, indexes))

    def presence(self, indexes: Iterable[int]) -> None:
        for index in indexes:
            start, down, _ = self._leeways[index]
            if start == down:
                some = start + self.shift.get(index, 0) > 0
                ends = (1 - start, math.inf) if some else (-math.inf, -start)
                self.box.setdefault(self._alone[index], ends)


class VariedEntry(Entry):
    """An item whose quantity is being tried out."""

    __slots__ = ("field", "index", "reads")

    def __init__(self, entry: Entry, index: int, field: str | None, reads: Reads) -> None:
        super().__init__(entry)
        self.component, self.place, self.combination = entry.component, entry.place, entry.combination
        self.row, self.index, self.field, self.reads = entry.row, index, field, reads

    def __getitem__(self, name: str) -> Value:
        return self._quantity() if name == self.field else dict.__getitem__(self, name)

    def get(self, name: str, otherwise: Value = None, /) -> Value:
        return self._quantity() if name == self.field else dict.get(self, name, otherwise)

    def _quantity(self) -> int:
        self.reads.glances += 1
        self.reads.exactly([self.index])
        return self.copies


def varied(items: Iterable[Mapping[str, Value]]) -> list[int]:
    return [item.index for item in items if isinstance(item, VariedEntry)]


class VariedStock(Stock):
    """`possible` has the items that have copies, and also those that could be given some."""

    def __init__(
        self,
        component: Component,
        listing: ItemList,
        measure: Callable[[], Size],
        possible: Pile,
        reads: Reads,
    ) -> None:
        super().__init__(component, listing, lambda: (self._look(), measure())[1])
        self.possible, self._reads = possible, reads

    def __getitem__(self, index: Any) -> Any:
        return self._look()[index]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._look())

    def __len__(self) -> int:
        return len(self._look())

    def _look(self) -> list[Entry]:
        self._reads.presence(varied(self.possible))
        return self.listing.entries


class WatchedFunctions(DeckFunctions):
    """The answers are those of the real functions. Each of those gets its items through `select`."""

    def __init__(self, misses: UnmatchedFilters, reads: Reads) -> None:
        super().__init__(misses)
        self._reads = reads
        self._inner = False
        #: For the call in hand: what each `select` could have given, also by the id of what it gave.
        self._picks: list[Pile] = []
        self._possible: dict[int, tuple[Pile, Pile]] = {}

    def table(self) -> dict[str, Function]:
        return {name: partial(self._call, name, function) for name, function in super().table().items()}

    def select(self, call: Call, source: Value, /, *more: Value, **filters: Value) -> Pile:
        if self._inner:
            return super().select(call, source, *more, **filters)
        self._inner = True
        try:
            every = source.possible if isinstance(source, VariedStock) else super().select(call, source)
            every = self._possible.get(id(source), (every, every))[1]
            glances = self._reads.glances
            try:
                picked = super().select(call, source, *more, **filters)
                possible = super().select(call, every, *more, **filters)
            except BadValueError:
                self._reads.presence(varied(every))
                picked = possible = super().select(call, source, *more, **filters)
            if self._reads.glances > glances:  # it filters on the quantity itself
                self._reads.exactly(varied(every))
                every.known.clear()
        finally:
            self._inner = False
        self._picks.append(possible)
        self._possible[id(picked)] = picked, possible
        return picked

    def _call(self, name: str, function: Function, call: Call, /, *args: Value, **kwargs: Value) -> Value:
        self._picks, self._possible = [], {}
        glances = self._reads.glances
        value = None
        try:
            return (value := function(call, *args, **kwargs))
        finally:
            if self._picks:
                self._note(name, args, value, by_quantity=self._reads.glances > glances)

    def _note(self, name: str, args: Sequence[Value], value: Value, *, by_quantity: bool) -> None:
        reads, picks, field = self._reads, self._picks, None
        if name in _FIELD_AT and len(args) > _FIELD_AT[name] and isinstance(args[_FIELD_AT[name]], str | int):
            field = field_of(picks[-1], args[_FIELD_AT[name]])
            by_quantity |= any(isinstance(item, VariedEntry) and item.field == field for item in picks[-1])
        if by_quantity:
            reads.exactly(varied(picks[0]))
        elif name in _BY_PRESENCE:
            reads.presence(varied(picks[0]))
        else:
            key = ("forms", name, field, *map(id, picks))
            # The picks are kept along with their forms, so that no other pile can get one of their ids.
            alone = not reads.box
            reads.sums(picks[0].remember(key, lambda: (picks, self._forms(name, picks, field)))[1])
            if alone and name in ("mean", "share"):
                reads.ratio = Ratio(value, _terms(picks, field), dict(reads.box))

    def _forms(self, name: str, picks: Sequence[Pile], field: str | None) -> list[Form]:
        forms = self._reads.forms
        if field is not None and name in ("total", "mean"):
            items = [
                item for item in picks[-1] if isinstance(item, VariedEntry) and item.get(field, "") != ""
            ]
            if (weights := _whole_weights(items, field)) is not None:
                return [forms.weighted(weights), *[_counting(forms, items)] * (name == "mean")]
        # Otherwise it depends on how many copies there are of each kind that it can tell apart.
        inside = [set(map(id, pick)) for pick in picks]
        kinds: dict[Hashable, list[Mapping[str, Value]]] = {}
        for item in picks[0]:
            counts = field is not None and id(item) in inside[-1]
            value = match_key(item.get(field or "", "")) if counts else None
            kinds.setdefault((value, *(id(item) in some for some in inside)), []).append(item)
        parts = picks if field is None and len(picks) <= 2 else [picks[0], *kinds.values()]
        return [_counting(forms, part) for part in parts]


def _terms(picks: Sequence[Pile], field: str | None) -> Iterator[tuple[Mapping[str, Value], Value]]:
    if field is None:
        inside = set(map(id, picks[-1]))
        yield from ((item, int(id(item) in inside)) for item in picks[0])
    else:
        yield from ((item, item[field]) for item in picks[0] if item.get(field, "") != "")


def _counting(forms: Forms, items: Iterable[Mapping[str, Value]]) -> Form:
    """A list may hold an item twice."""
    weights: dict[int, int] = {}
    for index in varied(items):
        weights[index] = weights.get(index, 0) + 1
    return forms.weighted(weights)


def _whole_weights(items: Sequence[VariedEntry], field: str) -> dict[int, int] | None:
    """The values of a field, all scaled alike to whole numbers, if that can be done."""
    values: dict[int, Fraction] = {}
    for item in items:
        if (number := read_number(item[field])) is None:
            return None
        values[item.index] = values.get(item.index, 0) + Fraction(str(number + 0))
    scale = math.lcm(*(value.denominator for value in values.values()))
    weights = {index: int(value * scale) for index, value in values.items()}
    return weights if all(abs(weight) <= _LARGEST_WEIGHT for weight in weights.values()) else None
