"""A face's marks as paint and as figures, and which figures are near enough to trouble to need a look."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.budget import Budget
from punchboard.core.cache import Cache
from punchboard.core.edges import box_of
from punchboard.core.spatial_index import FEW, SpatialIndex
from punchboard.core.tuples import new
from punchboard.layout.face import Image, Mark, Shape, Text
from punchboard.layout.findings import Finding
from punchboard.layout.preflight.figures import Figure, IconFigure, TextFigure
from punchboard.layout.preflight.layers import Layer, Tools, layers_of
from punchboard.layout.preflight.lettering import PAIR_STEPS, charge_pairs, lettering, near_cut

_KEPT = 1_000


class Part(NamedTuple):
    """What a mark, or the marks of one icon, come to on any face."""

    marks: int
    layers: Sequence[Layer]
    figure: Figure | None
    near_cut: Finding | None


class Surroundings(NamedTuple):
    """The layers that may bear on a figure, from the top down."""

    figure: Figure
    above: list[Layer]
    below: list[Layer]


class Parts:
    def __init__(self, tools: Tools) -> None:
        self._tools = tools
        self._known: Cache[Mark, Part] = Cache()

    def of(self, marks: Sequence[Mark]) -> list[Part]:
        parts: list[Part] = []
        start, known = 0, self._known
        if len(known) > _KEPT:  # most are texts that are on one card alone
            known.clear()
        while start < len(marks):
            if (part := known.get(mark := marks[start])) is None:
                part = known[mark] = self._part(marks, start, parts[-1].figure if parts else None)
            parts.append(part)
            start += part.marks
        return parts

    def _part(self, marks: Sequence[Mark], start: int, before: Figure | None) -> Part:
        first = marks[start]
        origin = first.origin
        if isinstance(first, Text):
            if origin and (text := lettering(first)):
                return new(Part, (1, (), TextFigure(text, origin), near_cut(text)))
            return Part(1, (), None, None)
        if not (first.icon and origin) or "image" in origin.element.nodes:
            return new(Part, (1, layers_of(first, self._tools), None, None))
        own: list[Shape | Image] = [first]
        while isinstance(first, Shape) and start + len(own) < len(marks):
            # The layers of one icon, and nothing else, share its matrix.
            mark = marks[start + len(own)]
            if mark is first or not isinstance(mark, Shape) or mark.transform is not first.transform:
                break
            own.append(mark)
        if before and before.origin is origin and before.written:
            # An icon in a text is compared with other texts as its letters are, and is not their ground.
            return Part(len(own), (), IconFigure(own, origin, before.text), None)
        layers = [layer for mark in own for layer in layers_of(mark, self._tools)]
        return Part(len(own), layers, IconFigure(own, origin, None), None)


def doubtful(parts: Sequence[Part], budget: Budget) -> list[Surroundings]:
    """Most figures are dark on pale paint, or well inside one plain shape. These are the others."""
    layers = [(layer.bounds, index, layer) for index, part in enumerate(parts) for layer in part.layers][::-1]
    near = SpatialIndex([box_of(bounds) for bounds, _, _ in layers]) if len(layers) > FEW else None
    found = []
    for index, part in enumerate(parts):
        if (figure := part.figure) is None:
            continue
        left, top, right, bottom = bounds = figure.core
        some = [layers[n] for n in near.under(box_of(bounds), len(layers))] if near else layers
        if near and len(some) > FEW:
            charge_pairs(PAIR_STEPS * len(some), figure.origin.element, budget)
        above: list[Layer] = []
        below: list[Layer] = []
        light, plain = figure.light_enough, True
        for (a, b, c, d), at, layer in some:
            if b >= bottom or d <= top or a >= right or c <= left or at == index or layer.width < figure.thin:
                continue
            harmless = at < index and layer.darkest >= light
            around = not harmless and layer.surrounds(bounds)
            if around and layer.is_line:
                continue
            (above if at > index else below).append(layer)
            if around and at < index and layer.solid:
                plain = plain and len(below) == 1 and figure.dark_enough >= layer.lightest
                break
            plain = plain and harmless
        else:
            plain = plain and light <= 1
        if not plain or figure.mark.clips or not (figure.written or _well_inside(figure)):
            found.append(Surroundings(figure, above, below))
    return found


def _well_inside(figure: Figure) -> bool:
    context, (left, top, right, bottom) = figure.origin.context, figure.core
    width, height = context.size
    across, down = (
        max(1 - 2 * left / width, 2 * right / width - 1),
        max(1 - 2 * top / height, 2 * bottom / height - 1),
    )
    if context.shape == "rect":
        return across <= 1 and down <= 1
    return across**2 + down**2 <= (1 if context.shape == "circle" else 0.75)
