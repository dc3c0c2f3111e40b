"""Sets a rulebook's parts as one long column of slabs."""

import re
from collections.abc import Sequence

from punchboard.core.geometry import Box, ellipse
from punchboard.core.lengths import MM_PER_POINT
from punchboard.layout.face import Shape
from punchboard.rulebook import pictures
from punchboard.rulebook.lines import Liner
from punchboard.rulebook.look import HAIRLINE, INK, Look, Voice
from punchboard.rulebook.model import (
    CallOut,
    Code,
    Figures,
    Heading,
    Listing,
    Paragraph,
    Part,
    Parts,
    Span,
    Table,
    plain,
)
from punchboard.rulebook.slabs import Panel, Slab, bar, height_of, hold_ends
from punchboard.rulebook.tables import TableSetter

_PARAGRAPH_GAP, _ENTRY_GAP, _DISPLAY_GAP = 1.9, 0.9, 3.2
#: A call-out up to this tall is never split.
_WHOLE_MM = 45.0
#: Lists and call-outs stop indenting at this width.
_NARROWEST_MM = 25.0


class Galley:
    def __init__(self, liner: Liner, look: Look, column: float, page: Box) -> None:
        """`page` is the area that all the columns fill."""
        self._liner, self._look, self._column, self._page = liner, look, column, page

    def set(self, parts: Parts) -> list[Slab]:
        """Tables and pictures that need it are set as wide as the page, and take their headings along."""
        groups: list[list[Slab]] = []
        wide = False
        for part in reversed(parts):
            if isinstance(part, Table):
                table = TableSetter(part, self._liner, self._look)
                wide = table.needs_more_room(self._column)
                slabs = table.slabs(self._parts, 0.0, self._page.width if wide else self._column)
            else:
                if isinstance(part, Figures):
                    wide = pictures.needs_more_room(part.figures, self._column)
                elif not _leads_in(part):
                    wide = False
                slabs = self._part(part, self._look.body, 0.0, self._page.width if wide else self._column, 0)
            for slab in slabs:
                slab.wide = wide
            groups.append(slabs)
        return _spaced(parts, groups[::-1], _PARAGRAPH_GAP)

    def _parts(self, parts: Parts, voice: Voice, x: float, width: float, depth: int = 0) -> list[Slab]:
        groups = [self._part(part, voice, x, width, depth) for part in parts]
        return _spaced(parts, groups, _ENTRY_GAP if depth else _PARAGRAPH_GAP)

    def _part(self, part: Part, voice: Voice, x: float, width: float, depth: int) -> list[Slab]:
        if isinstance(part, Paragraph):
            return self._liner.lines(part.spans, voice, x, width)
        if isinstance(part, Heading):
            return self._heading(part, x, width)
        if isinstance(part, Listing):
            return self._listing(part, voice, x, width, depth)
        if isinstance(part, Figures):
            return pictures.figure_rows(part.figures, self._liner, voice, x, width, self._page.height * 0.7)
        if isinstance(part, Table):
            return TableSetter(part, self._liner, self._look).slabs(self._parts, x, width)
        if isinstance(part, CallOut) and width < _NARROWEST_MM:
            return self._parts(part.parts, voice, x, width)
        if isinstance(part, CallOut):
            inside = self._parts(
                part.parts, voice._replace(size=self._look.body.size - 0.5), x + 3.6, width - 6.2
            )
            return _on_panels(inside, Panel(x, width, self._look.tint), Panel(x, 0.9, self._look.accent))
        if isinstance(part, Code):
            voice = voice._replace(size=voice.size - 0.5, line_height=1.25)
            lines = [
                line
                for span in part.lines
                for line in self._liner.lines((_spaces_kept(span),), voice, x + 2.5, width - 5)
            ]
            hold_ends(lines)
            return _on_panels(lines, Panel(x, width, self._look.tint))
        return [Slab(0.25, [bar(x + width * 0.3, 0, width * 0.4, 0.25, HAIRLINE)])]

    def _heading(self, heading: Heading, x: float, width: float) -> list[Slab]:
        look = self._look
        voice = look.display._replace(size=14.5 if heading.level == 1 else 11)
        if heading.level > 2:
            voice = look.body._replace(bold=True, italic=heading.level > 3, color=INK)
        slabs = self._liner.lines(heading.spans, voice, x, width)
        if heading.level == 1:
            slabs.append(Slab(0.35, [bar(x, 0, width, 0.35, look.accent)], gap=0.5))
        if heading.level < 3:
            slabs[0].bookmark = plain(heading.spans)
        for slab in slabs:
            slab.keep = True
        return slabs

    def _listing(self, listing: Listing, voice: Voice, x: float, width: float, depth: int) -> list[Slab]:
        em, accent = voice.size * MM_PER_POINT, self._look.accent
        figures = voice._replace(bold=True, color=accent, align="right")
        indent = 1.25 * em
        if listing.start is not None:
            indent = em * (0.95 + 0.6 * len(str(listing.start + len(listing.entries) - 1)))
        indent = min(indent, max(width - _NARROWEST_MM, 0.0))
        slabs: list[Slab] = []
        for index, entry in enumerate(listing.entries):
            lines = self._parts(entry, voice, x + indent, width - indent, depth + 1)
            lines = lines or [Slab(em * voice.line_height)]
            marker = Slab(0)
            if listing.start is None:
                dot = ellipse(Box(x + 0.25 * em, em * (voice.line_height / 2 - 0.12), 0.34 * em, 0.34 * em))
                marker.marks.append(Shape(dot, None, accent, 0.2) if depth % 2 else Shape(dot, accent))
            else:
                number = (Span(f"{listing.start + index}.", listing.place),)
                marker.add(self._liner.lines(number, figures, x - 20, indent + 20 - 0.45 * em))
            lines[0].marks[:0] = marker.marks
            lines[0].gap = _ENTRY_GAP
            slabs += lines
        hold_ends(slabs)
        return slabs


def _leads_in(part: Part) -> bool:
    """Whether it only introduces what follows."""
    if isinstance(part, Paragraph):
        words = plain(part.spans)
        return words.endswith(":") and len(words) < 140
    return isinstance(part, Heading)


def _spaced(parts: Parts, groups: Sequence[list[Slab]], usual: float) -> list[Slab]:
    slabs: list[Slab] = []
    above: Part | None = None
    opener = False  # whether `above` is a single line under a heading
    for part, group in zip(parts, groups, strict=True):
        if not group:
            continue
        if isinstance(above, Heading):
            group[0].gap = 2.2 if above.level == 1 else 1.1
        elif isinstance(part, Heading):
            group[0].gap = {1: 5.5, 2: 3.8}.get(part.level, 3.0)
        else:
            prose = isinstance(part, Paragraph | Listing) and isinstance(above, Paragraph | Listing)
            group[0].gap = usual if prose else _DISPLAY_GAP
        if above is not None and (_leads_in(above) or (opener and isinstance(part, Listing))):
            slabs[-1].keep = True
        opener = isinstance(above, Heading) and isinstance(part, Paragraph) and len(group) == 1
        slabs += group
        above = part
    return slabs


def _on_panels(inside: list[Slab], *panels: Panel) -> list[Slab]:
    if not inside:
        return []
    inside[0].gap, inside[-1].keep = 0.0, True
    whole = height_of(inside) < _WHOLE_MM
    slabs = [Slab(1.8, keep=True), *inside, Slab(1.8)]
    for slab in slabs:
        slab.panels = (*panels, *slab.panels)
        slab.keep = (slab.keep or whole) and slab is not slabs[-1]
    return slabs


def _spaces_kept(span: Span) -> Span:
    return span._replace(
        text=re.sub(r"^ +| {2,}", lambda match: "\u00a0" * len(match[0]), span.text.expandtabs(4))
    )
