"""The distribution of each result of a simulation, with margins of error."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from punchboard.core.budget import Budget
from punchboard.core.diagnostics import GameError, Place
from punchboard.core.values import Value, as_text
from punchboard.inventory.catalogue import Catalogue
from punchboard.inventory.measures import percentile_of
from punchboard.inventory.model import Variant
from punchboard.inventory.runs import runs_of
from punchboard.inventory.sampling import MARGIN, Sampling
from punchboard.inventory.simulations.stored import Results
from punchboard.inventory.variants import name_variant
from punchboard.spec.model import Game, Simulation
from punchboard.stats.bars import ChartRow, bar_length, chart_lines, number_rows, percent, word_rows

#: Numbers with no more values than this, such as seats, are told by their shares alone.
_FEW = 2


class Share(NamedTuple):
    label: str
    runs: int
    share: float
    margin: float

    @property
    def length(self) -> int:
        return bar_length(self.label, self.runs)


class Result(NamedTuple):
    """One of the names that `play` gives."""

    name: str
    shares: list[Share]
    #: For numbers: the mean, its margin, and the 5th, 50th and 95th percentiles.
    figures: dict[str, float]

    @property
    def summary(self) -> str:
        if not self.figures or len(self.shares) <= _FEW:
            return ""
        mean, margin, low, median, high = self.figures.values()
        places = max(0, 1 - math.floor(math.log10(margin))) if margin > 1e-9 else 2
        low, median, high = (float(f"{number:.6g}") for number in (low, median, high))
        middle = f"median {as_text(median)}, 9 in 10 from {as_text(low)} to {as_text(high)}"
        return f"mean {mean:,.{places}f} ± {margin:,.{places}f}, {middle}"


class VariantResults(NamedTuple):
    options: dict[str, str]
    runs: int
    results: list[Result]

    @property
    def label(self) -> str:
        return name_variant(self.options)


class SimulationStats(NamedTuple):
    name: str
    variants: list[VariantResults]


def summarise(simulation: Simulation, stored: Sequence[Results]) -> SimulationStats:
    variants = [
        VariantResults(some.options, some.runs, [_result(some, name) for name in some.columns])
        for some in stored
    ]
    return SimulationStats(simulation.name, variants)


def stored_stats(game: Game, catalogue: Catalogue, variants: Sequence[Variant]) -> list[SimulationStats]:
    """Of each simulation, as far as it has results. Those that are stale are reported."""
    found = []
    for simulation in game.simulations.values():
        stored = {}
        for variant in variants:
            try:
                results = catalogue.simulations.results(catalogue.scope(variant), simulation)
                stored[id(results)] = results
            except GameError as fault:
                if not fault.diagnostics or fault.diagnostics[0].code != "no-simulation":
                    raise
        found.append(summarise(simulation, list(stored.values())))
    return found


def _result(results: Results, name: str) -> Result:
    column, runs = results.columns.index(name) + 1, results.runs
    counts = Counter[Value]()
    for row in results.rows:
        counts[tuple(row[column]) if isinstance(row[column], list) else row[column]] += row[0]
    pile = runs_of(
        "", [name], ([n, _listed(value)] for value, n in counts.items()), Place(""), Sampling()
    ).pile
    tally = [(row[name], n) for row, n in zip(pile, counts.values(), strict=True)]
    numbers = [(value, n) for value, n in tally if type(value) in (int, float)]
    figures = {}
    if numbers and len(numbers) == len(counts) - (None in counts):
        rows, given = number_rows(tally), sum(n for _, n in numbers)
        mean = math.fsum(value * n for value, n in numbers) / given
        variance = math.fsum((value - mean) ** 2 * n for value, n in numbers) / max(given - 1, 1)
        figures = {"mean": mean, "margin": MARGIN * math.sqrt(variance / given)}
        figures |= {f"percentile_{p}": percentile_of(pile, name, p, Budget()) for p in (5, 50, 95)}
    else:
        rows = word_rows(tally, ranked=True)
    shares = [Share(label, n, n / runs, MARGIN * math.sqrt(n * (runs - n) / runs**3)) for label, n in rows]
    return Result(name, shares, figures)


def _listed(value: Value) -> Value:
    return list(value) if isinstance(value, tuple) else value


def results_lines(stats: SimulationStats, width: int, *, blocks: bool) -> Iterator[str]:
    if not stats.variants:
        yield f"{stats.name}: no results; `punchboard simulate` makes them"
        return
    for variant in stats.variants:
        yield ", ".join(filter(None, [stats.name, variant.label])) + f": {variant.runs:,} runs"
        charts = [
            [
                ChartRow(f"  {result.name}", None, ["runs", "share", "margin"]),
                *(
                    ChartRow(
                        f"    {label}",
                        bar_length(label, runs),
                        [f"{runs:,}", percent(share), f"±{100 * margin:.1f}"],
                    )
                    for label, runs, share, margin in result.shares
                ),
            ]
            for result in variant.results
        ]
        lines = chart_lines(charts, width, blocks)
        for result, chart in zip(variant.results, charts, strict=True):
            yield from (next(lines) for _ in chart)
            if result.summary:
                yield f"    {result.summary}"
        yield ""
    yield "The true figure lies within the margin (±) 19 times in 20. A share's margin is in points."


def summary_json(stats: SimulationStats) -> dict[str, Any]:
    def described(result: Result) -> dict[str, Any]:
        return {"name": result.name, **result.figures, "shares": [share._asdict() for share in result.shares]}

    variants = [v._asdict() | {"results": list(map(described, v.results))} for v in stats.variants]
    return {"name": stats.name, "variants": variants}
