"""A simulation as expressions see it: a table with a row for each run."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, repeat
from typing import Any

from punchboard.core.diagnostics import Place
from punchboard.core.expression import Exposed
from punchboard.core.values import Value
from punchboard.inventory.sampling import Sampling
from punchboard.inventory.stock import Entry, Pile, copies_of


class _Ending(Entry):
    """The runs that ended alike. Each is one of its copies."""

    __slots__ = ()

    @property
    def label(self) -> str:
        return "a run"


class RunPile(Pile):
    """Some or all runs of one simulation, which are a sample of all that could have been."""

    def __init__(
        self, items: Iterable[Mapping[str, Value]], fields: Iterable[str], name: str, sampling: Sampling
    ) -> None:
        super().__init__(items, fields, ())
        self.name, self.sampling, self.whole = name, sampling, self


def part_of(pile: Pile, items: Iterable[Mapping[str, Value]]) -> Pile:
    if not isinstance(pile, RunPile):
        return Pile(items, pile.fields, pile.components)
    part = RunPile(items, pile.fields, pile.name, pile.sampling)
    part.whole = pile.whole
    return part


class Runs(Sequence[Mapping[str, Value]], Exposed):
    """The deck functions work on its `pile`, which has each distinct row once."""

    def __init__(self, pile: RunPile) -> None:
        self.pile = pile

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(map(copies_of, self.pile)))

    def __getitem__(self, index: Any) -> Any:
        return dict(self.pile[bisect_right(self._ends, range(len(self))[index])])

    def __iter__(self) -> Iterator[Mapping[str, Value]]:
        for row in self.pile:
            yield from repeat(dict(row), copies_of(row))

    def __len__(self) -> int:
        return self.pile.total

    def __str__(self) -> str:
        return self.pile.name


def runs_of(
    name: str, columns: Sequence[str], rows: Iterable[Sequence[Value]], place: Place, sampling: Sampling
) -> Runs:
    """Each row is a count, and then a value for each column."""
    endings = []
    for count, *values in rows:
        ending = _Ending(zip(columns, map(_blanked, values), strict=True))
        ending.copies, ending.place = count, place
        endings.append(ending)
    return Runs(RunPile(endings, columns, name, sampling))


def _blanked(value: Value) -> Value:
    return "" if value is None else list(map(_blanked, value)) if type(value) is list else value
