"""Takes the marks of a finished face, and gives its findings."""

from collections.abc import Hashable, Sequence
from functools import partial

from punchboard.core.budget import Budget
from punchboard.core.cache import Cache
from punchboard.core.edges import Edges
from punchboard.core.geometry import Box, piece_outline
from punchboard.layout.context import Context
from punchboard.layout.element import Element
from punchboard.layout.face import Mark, Text
from punchboard.layout.findings import Finding
from punchboard.layout.preflight.decoration import Design, is_watermark, without_own_parts
from punchboard.layout.preflight.figures import Inks, TextFigure
from punchboard.layout.preflight.layers import Tools
from punchboard.layout.preflight.lettering import charge_pairs, overlaps
from punchboard.layout.preflight.parts import Parts, Surroundings, doubtful
from punchboard.layout.preflight.visibility import Cause, Fault, Look, view_of
from punchboard.layout.preflight.wording import describe, off_piece

#: How often a face may try a layer for nothing: enough for long rules over a picture and a few shapes.
_FREE_TRIES = 60_000


class _Tries:
    def __init__(self, budget: Budget) -> None:
        self._budget, self._free = budget, _FREE_TRIES

    def add(self, element: Element, tries: int) -> None:
        self._free -= tries
        if self._free < 0:
            owed, self._free = -self._free, 0
            charge_pairs(owed, element, self._budget)


class Preflight:
    """It keeps nothing from one face to the next but caches, since faces share most of their marks."""

    def __init__(self) -> None:
        self._tools = Tools()
        self._inks, self._parts = Inks(self._tools), Parts(self._tools)
        self._faults: Cache[Hashable, list[Fault]] = Cache()
        self._collisions: Cache[tuple[Text, Text], bool] = Cache()
        self._cuts: Cache[Hashable, Edges] = Cache()

    def findings(self, marks: Sequence[Mark], budget: Budget) -> list[Finding]:
        """Raises `GameError` if too much overlaps."""
        parts = self._parts.of(marks)
        found = [part.near_cut for part in parts if part.near_cut]
        design, tries = Design(marks, parts), _Tries(budget)
        for near in doubtful(parts, budget):
            if not (is_watermark(near.figure) or design.is_pattern(near.figure)):
                found += self._examine(without_own_parts(near), design, tries)
        texts = [part.figure.lettering for part in parts if isinstance(part.figure, TextFigure)]
        if len(texts) > 1:
            found += overlaps(texts, budget, self._collisions)
        found += map(Finding, map(off_piece, design.lost_pips()))
        return found

    def _examine(self, near: Surroundings, design: Design, tries: _Tries) -> list[Finding]:
        """The first fault of a figure that is neither part of the design nor silenced."""
        figure, above, below = near
        if (faults := self._faults.get(key := (figure, *below, None, *above))) == []:
            return []
        element, context = figure.origin.element, figure.origin.context
        windows: list[tuple[Edges, Cause]] = [] if figure.written else [(self._cut(context), "off the piece")]
        windows += [(self._tools.edges(clip), "clipped") for clip in figure.mark.clips]
        view = view_of(above, below, windows)

        pay = partial(tries.add, element)
        if faults is None:
            faults = self._faults[key] = Look(figure, self._inks, pay).faults(view)
        if faults and (text := figure.text):
            if design.is_shadow(text):
                return []
            if design.has_shadow(text):
                faults = Look(figure, self._inks, pay, design.outline_of(text), shadow=True).faults(view)
        if not faults:
            return []
        ranked = sorted(design.unmeant(figure, faults, view), key=lambda fault: fault.cause == "faint")
        told = (describe(fault, figure) for fault in ranked)
        return [Finding(found) for found in told if found.code not in context.silenced][:1]

    def _cut(self, context: Context) -> Edges:
        shape, size = context.shape, context.size
        return self._cuts.remember((shape, size), lambda: Edges(piece_outline(shape, Box(0, 0, *size)), 8))
