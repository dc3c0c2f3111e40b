"""Counts, distributions and draw odds. Variants that agree are told once."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from punchboard.core.budget import Budget
from punchboard.core.diagnostics import Diagnostic, GameError, Report, suggest
from punchboard.core.expression import Call, Scope
from punchboard.core.values import (
    BadValueError,
    Number,
    Value,
    as_text,
    equal,
    field_name,
    read_number,
)
from punchboard.icons.library import IconLibrary
from punchboard.icons.model import Icon
from punchboard.inventory.filters import groups
from punchboard.inventory.functions import DeckFunctions
from punchboard.inventory.labels import labels
from punchboard.inventory.model import Variant
from punchboard.inventory.odds import Bounds, hand_chance
from punchboard.inventory.stock import Stock
from punchboard.pipeline.build.request import check_components, chosen_options
from punchboard.pipeline.choices import ArgumentError
from punchboard.pipeline.run import Run
from punchboard.spec.model import Component, Game
from punchboard.stats.bars import (
    BLANK,
    LONGEST_VALUE,
    MOST_BARS,
    Others,
    bar_length,
    number_rows,
    value_length,
    word_rows,
)
from punchboard.stats.simulations import SimulationStats, stored_stats

#: Up to this many pieces that all differ still get a bar each.
_FEW = 6
#: A field that is asked for by name shows each of its words, and up to this many numbers.
_MOST_NUMBERS = 200

T = TypeVar("T", bound=Hashable)


class Bar(NamedTuple):
    label: str
    copies: int
    share: float
    #: The chances of at least one and of at least two in a hand. Empty if the pile is smaller than a hand.
    odds: tuple[float, ...]
    #: For a number: the share that has this value or more, and the chance of at least one such in a hand.
    or_more: tuple[float, ...] = ()

    @property
    def length(self) -> int:
        return bar_length(self.label, self.copies)


class Distribution(NamedTuple):
    field: str
    bars: tuple[Bar, ...]
    #: For numbers: "total 42, mean 2.63".
    summary: str

    @property
    def shortened(self) -> bool:
        return isinstance(self.bars[-1].label, Others)


class ComponentStats(NamedTuple):
    """One component in one variant."""

    copies: int
    items: int
    distributions: tuple[Distribution, ...]
    uncharted: tuple[str, ...]


class Stats(NamedTuple):
    title: str
    draw: int
    #: These three pair a name for some variants with what they have. The name is blank if all agree.
    totals: list[tuple[str, int]]
    counts: dict[Component, list[tuple[str, int]]]
    censuses: dict[Component, list[tuple[str, ComponentStats]]]
    simulations: list[SimulationStats]
    warnings: tuple[Diagnostic, ...]
    find_icon: Callable[[str], Icon | None]


def game_stats(
    game: Game, options: Mapping[str, object], only: Sequence[str], fields: Sequence[str], draw: int
) -> Stats:
    """Over each variant that agrees with `options`. With no `fields`, those worth a chart are picked."""
    chosen = chosen_options(game, options)
    check_components(game, only)
    run = Run(game)
    catalogue = run.catalogue
    variants = [v for v in catalogue.variants if all(equal(v[name], value) for name, value in chosen.items())]
    stocks = {
        component: [catalogue.stock(variant, name) for variant in variants]
        for name, component in game.components.items()
        if not only or name in only
    }
    if run.report.failed:
        raise GameError(*run.report.diagnostics)
    wanted = list(dict.fromkeys(map(field_name, fields)))
    known = dict.fromkeys(name for some in stocks.values() for s in some for name in s.listing.pile.fields)
    for name in wanted:
        if name not in known:
            raise ArgumentError(f"{game.id} has no field `{name}`; {suggest(name, known)}")
    functions = DeckFunctions(catalogue.unmatched)
    censuses = {}
    for component, some in stocks.items():
        distinct = {id(stock.listing): stock for stock in some}
        try:
            taken = {key: _census(stock, wanted, draw, functions) for key, stock in distinct.items()}
        except BadValueError as fault:
            raise fault.at(component.place, context=f"charting `{component.name}`") from None
        censuses[component] = _merged(variants, (taken[id(stock.listing)] for stock in some))
    totals = (sum(some[index].total for some in stocks.values()) for index in range(len(variants)))
    title = f"{game.title} {game.version}".strip()
    return Stats(
        title=" · ".join([title, *(f"{name}={as_text(value)}" for name, value in chosen.items())]),
        draw=draw,
        totals=_merged(variants, totals),
        counts={component: _merged(variants, (s.total for s in some)) for component, some in stocks.items()},
        censuses=censuses,
        simulations=[] if only or fields else stored_stats(game, catalogue, variants),
        warnings=run.report.diagnostics,
        find_icon=IconLibrary(game, Report()).find,
    )


def _merged(variants: Sequence[Variant], results: Iterable[T]) -> list[tuple[str, T]]:
    alike: dict[T, list[Variant]] = {}
    for variant, result in zip(variants, results, strict=True):
        alike.setdefault(result, []).append(variant)
    return list(zip(labels(list(alike.values())) if len(alike) > 1 else [""], alike, strict=True))


def _census(stock: Stock, wanted: Sequence[str], draw: int, functions: DeckFunctions) -> ComponentStats:
    pile = stock.listing.pile
    names = [name for name in wanted if name in pile.fields]
    if not wanted:
        names = [name for name in pile.fields if name != stock.listing.quantity]
    distributions, uncharted = [], []
    divisions: set[Hashable] = set()
    for name in names if stock.total else ():
        alike = list(groups(pile, name, Budget()).values())
        values = [pile[some[0]].get(name, "") for some in alike]
        copies = [sum(stock[position].copies for position in some) for some in alike]
        tally = list(zip(values, copies, strict=True))
        numeric = any(value != "" for value in values) and all(map(_is_number_or_blank, values))
        division = tuple(map(tuple, alike))
        listing = any(isinstance(value, list) for value in values)
        if not (wanted or listing or _tells(tally, numeric, division in divisions)):
            uncharted.append(name)
            continue
        summary = ""
        if numeric:
            call = Call(Scope({}), stock.component.place)
            total, mean = functions.total(call, pile, name), functions.mean(call, pile, name)
            rows, summary = (
                number_rows(tally, _MOST_NUMBERS if wanted else MOST_BARS),
                f"total {_figure(total)}, mean {_figure(mean)}",
            )
        else:
            divisions.add(division)
            rows = word_rows(
                tally, ranked=name not in stock.component.combine, most=math.inf if wanted else MOST_BARS
            )
        distributions.append(Distribution(name, tuple(_bars(rows, stock.total, draw, numeric)), summary))
    return ComponentStats(stock.total, len(stock), tuple(distributions), tuple(uncharted))


def _bars(rows: Sequence[tuple[str, int]], total: int, draw: int, numeric: bool) -> Iterator[Bar]:
    """Numbers come in rising order. A blank is no number, so it counts under none."""
    left = sum(copies for label, copies in rows if label != BLANK)
    for label, copies in rows:
        or_more = (left / total, *_odds(left, total, draw)[:1]) if numeric and label != BLANK else ()
        yield Bar(label, copies, copies / total, _odds(copies, total, draw), or_more)
        left -= copies


def _is_number_or_blank(value: Value) -> bool:
    number = None if isinstance(value, bool) else read_number(value)
    return value == "" or (number is not None and abs(number) < 1e100)


def _tells(tally: Sequence[tuple[Value, int]], numeric: bool, seen: bool) -> bool:
    """Not if it is the same on every piece, is prose, names each piece, or only follows an earlier field."""
    if len(tally) < 2:
        return False
    if numeric:
        return True
    prose = sum(value_length(value) for value, _ in tally) > LONGEST_VALUE * len(tally)
    return not (seen or prose or (len(tally) > _FEW and all(copies == 1 for _, copies in tally)))


def _figure(number: Number) -> str:
    return f"{number:,.2f}".rstrip("0").rstrip(".") if abs(number) >= 1 else f"{number:.3g}"


@lru_cache(maxsize=4096)
def _odds(copies: int, total: int, draw: int) -> tuple[float, ...]:
    if draw > total:
        return ()
    cells: dict[tuple[bool, ...], int] = {(True,): copies, (False,): total - copies}
    odds = []
    for least in (1, 2):
        # Through the hands that fall short, which are few however large the draw.
        chance = 1 - hand_chance(cells, [Bounds(0, least - 1)], draw, Budget())
        certain = draw - (total - copies) >= least
        odds.append(chance if certain else min(chance, math.nextafter(1, 0)))
    return tuple(odds)
