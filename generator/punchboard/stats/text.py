"""Statistics as lines of text with bars."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.render.html import counted
from punchboard.stats.figures import ComponentStats, Stats, percent

#: From one eighth of a cell to a whole one.
BLOCKS = "▏▎▍▌▋▊▉█"
_SHORTEST_BAR, _LONGEST_BAR = 8, 36


class _Row(NamedTuple):
    label: str
    #: None for a heading.
    length: int | None
    cells: Sequence[str]


def stats_lines(stats: Stats, width: int, *, blocks: bool) -> Iterator[str]:
    """For a terminal of `width` columns. Without `blocks`, bars are made of `#`."""
    yield stats.title
    yield ""
    counts = [(component.title, groups) for component, groups in stats.counts.items()]
    rows = [
        _Row(f"  {title}, {variants}" if variants else f"  {title}", count, [f"{count:,}"])
        for title, groups in counts + [("in all", stats.totals)] * (len(counts) > 1)
        for variants, count in groups
    ]
    yield from _charts([[_Row("Counts", None, ["pieces"]), *rows]], width, blocks)
    for component, groups in stats.censuses.items():
        for variants, census in groups:
            if not census.distributions:
                continue
            name = f"{component.title}, {variants}" if variants else component.title
            yield ""
            yield f"{name}: {counted(census.copies, 'piece')}, {census.items:,} different"
            yield from _charts(list(_distributions(census, stats.draw)), width, blocks)
            if census.copies < stats.draw:
                yield f"  Too few to draw {stats.draw}; for odds, lower --draw."
            if census.uncharted:
                yield f"  Not charted (see --field): {', '.join(census.uncharted)}"
    if any(c.distributions and c.copies >= stats.draw for some in stats.censuses.values() for _, c in some):
        yield ""
        yield f"1+ and 2+ are the chances of at least one and at least two in a draw of {stats.draw}."


def _distributions(census: ComponentStats, draw: int) -> Iterator[list[_Row]]:
    heads = ["pieces", "share", *[f"1+ in {draw}", f"2+ in {draw}"] * (census.copies >= draw)]
    for field, bars, summary in census.distributions:
        rows = [
            _Row(f"    {bar.label}", bar.copies, [f"{bar.copies:,}", *map(percent, (bar.share, *bar.odds))])
            for bar in bars
        ]
        yield [_Row(f"  {field} ({summary})" if summary else f"  {field}", None, heads), *rows]


def _charts(charts: Sequence[Sequence[_Row]], width: int, blocks: bool) -> Iterator[str]:
    """They share their columns, and each has its own scale."""
    rows = [row for chart in charts for row in chart]
    labels = min(max(_width(row.label) for row in rows if row.length is not None), width // 2)
    cells = [max(map(len, column)) + 2 for column in zip(*(row.cells for row in rows), strict=True)]
    room = min(max(width - labels - sum(cells) - 3, _SHORTEST_BAR), _LONGEST_BAR)
    for chart in charts:
        longest = max(row.length or 0 for row in chart) or 1
        for label, length, texts in chart:
            if length is not None:
                label = f"{_padded(label, labels)}  {_bar(room * length / longest, blocks)}"
            yield _padded(label, labels + 2 + room) + "".join(map(str.rjust, texts, cells))


def _bar(cells: float, blocks: bool) -> str:
    """Anything above 0 shows."""
    if not blocks:
        return "#" * max(round(cells), cells > 0)
    whole, eighths = divmod(max(round(8 * cells), cells > 0), 8)
    return BLOCKS[-1] * whole + BLOCKS[eighths - 1] * (eighths > 0)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
