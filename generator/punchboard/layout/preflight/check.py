"""Takes the marks of a finished face, and gives its findings."""

from collections.abc import Hashable, Sequence

from punchboard.core.budget import Budget
from punchboard.core.cache import Cache
from punchboard.core.geometry import Box, piece_outline
from punchboard.layout.context import Context
from punchboard.layout.face import Mark, Text
from punchboard.layout.findings import Finding
from punchboard.layout.preflight.decoration import Design, is_watermark, without_own_parts
from punchboard.layout.preflight.edges import Edges
from punchboard.layout.preflight.figures import Inks, TextFigure
from punchboard.layout.preflight.layers import Tools
from punchboard.layout.preflight.lettering import charge_pairs, overlaps
from punchboard.layout.preflight.parts import Parts, Surroundings, doubtful
from punchboard.layout.preflight.visibility import Cause, Fault, Look, view_of
from punchboard.layout.preflight.wording import describe, off_piece

#: How many layers a look may try at points for one step, and how many it may try for nothing.
_TRIES, _FREE_TRIES = 2, 30_000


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
        design = Design(marks, parts)
        for near in doubtful(parts, budget):
            if not (is_watermark(near.figure) or design.is_pattern(near.figure)):
                found += self._examine(without_own_parts(near), design, budget)
        texts = [part.figure.lettering for part in parts if isinstance(part.figure, TextFigure)]
        if len(texts) > 1:
            found += overlaps(texts, budget, self._collisions)
        found += [Finding(off_piece(origin)) for origin in design.lost_pips()]
        return found

    def _examine(self, near: Surroundings, design: Design, budget: Budget) -> list[Finding]:
        """The first fault of a figure that is neither part of the design nor silenced."""
        figure, above, below = near
        if (faults := self._faults.get(key := (figure, *below, None, *above))) == []:
            return []
        element, context = figure.origin.element, figure.origin.context
        windows: list[tuple[Edges, Cause]] = [] if figure.written else [(self._cut(context), "off the piece")]
        windows += [(self._tools.edges(clip), "clipped") for clip in figure.mark.clips]
        view = view_of(above, below, windows)

        def faults_of(look: Look) -> list[Fault]:
            found = look.faults(view)
            charge_pairs(max(look.steps - _FREE_TRIES, 0) // _TRIES, element, budget)
            return found

        if faults is None:
            faults = self._faults[key] = faults_of(Look(figure, self._inks))
        if faults and (text := figure.text):
            if design.is_shadow(text):
                return []
            if design.has_shadow(text):
                faults = faults_of(Look(figure, self._inks, design.outline_of(text), shadow=True))
        if not faults:
            return []
        ranked = sorted(design.unmeant(figure, faults, view), key=lambda fault: fault.cause == "faint")
        told = (describe(fault, figure) for fault in ranked)
        return [Finding(found) for found in told if found.code not in context.silenced][:1]

    def _cut(self, context: Context) -> Edges:
        shape, size = context.shape, context.size
        return self._cuts.remember((shape, size), lambda: Edges(piece_outline(shape, Box(0, 0, *size)), 8))
