"""Statistics as lines of text with bars."""

from collections.abc import Iterator

from punchboard.render.html import counted
from punchboard.stats.bars import ChartRow, chart_lines, percent
from punchboard.stats.figures import ComponentStats, Stats
from punchboard.stats.simulations import results_lines


def stats_lines(stats: Stats, width: int, *, blocks: bool) -> Iterator[str]:
    """For a terminal of `width` columns. Without `blocks`, bars are made of `#`."""
    yield stats.title
    yield ""
    counts = [(component.title, groups) for component, groups in stats.counts.items()]
    rows = [
        ChartRow(f"  {title}, {variants}" if variants else f"  {title}", count, [f"{count:,}"])
        for title, groups in counts + [("in all", stats.totals)] * (len(counts) > 1)
        for variants, count in groups
    ]
    yield from chart_lines([[ChartRow("Counts", None, ["pieces"]), *rows]], width, blocks)
    for component, groups in stats.censuses.items():
        for variants, census in groups:
            if not census.distributions:
                continue
            name = f"{component.title}, {variants}" if variants else component.title
            yield ""
            yield f"{name}: {counted(census.copies, 'piece')}, {census.items:,} different"
            yield from chart_lines(list(_distributions(census, stats.draw)), width, blocks)
            if census.copies < stats.draw:
                yield f"  Too few to draw {stats.draw}; for odds, lower --draw."
            if shortened := [chart.field for chart in census.distributions if chart.shortened]:
                yield f"  --field shows all the values of: {', '.join(shortened)}"
            if census.uncharted:
                yield f"  Not charted (see --field): {', '.join(census.uncharted)}"
    if any(c.distributions and c.copies >= stats.draw for some in stats.censuses.values() for _, c in some):
        yield ""
        yield f"1+ and 2+ are the chances of at least one and at least two in a draw of {stats.draw}."
    if any(d.bars[0].or_more for some in stats.censuses.values() for _, c in some for d in c.distributions):
        yield 'From "or more" on, the figures are for the pieces that have this value or a higher one.'
    for simulation in stats.simulations:
        yield ""
        yield from results_lines(simulation, width, blocks=blocks)


def _distributions(census: ComponentStats, draw: int) -> Iterator[list[ChartRow]]:
    heads = ["pieces", "share", *[f"1+ in {draw}", f"2+ in {draw}"] * (census.copies >= draw)]
    for field, bars, summary in census.distributions:
        rows = [
            ChartRow(
                f"    {bar.label}",
                bar.length,
                [f"{bar.copies:,}", *map(percent, (bar.share, *bar.odds, *bar.or_more))],
            )
            for bar in bars
        ]
        more = ["or more", f"1+ in {draw}"][: len(bars[0].or_more)]
        yield [ChartRow(f"  {field} ({summary})" if summary else f"  {field}", None, heads + more), *rows]
