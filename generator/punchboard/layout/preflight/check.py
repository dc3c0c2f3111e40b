"""Takes the marks of a finished face, and gives its findings."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from punchboard.core.budget import Budget
from punchboard.core.cache import Cache
from punchboard.core.geometry import Box, piece_outline
from punchboard.core.spatial_index import FEW, SpatialIndex
from punchboard.layout.context import Context
from punchboard.layout.draw import TextEffect
from punchboard.layout.element import Element
from punchboard.layout.face import Image, Mark, Shape, Text
from punchboard.layout.findings import Finding
from punchboard.layout.preflight import decoration
from punchboard.layout.preflight.edges import Bounds, Edges, area, box_of, common
from punchboard.layout.preflight.figures import Figure, IconFigure, Inks, TextFigure
from punchboard.layout.preflight.layers import Layer, Tools, layers_of
from punchboard.layout.preflight.lettering import (
    PAIR_STEPS,
    WATERMARK,
    charge_pairs,
    lettering,
    near_cut,
    overlaps,
)
from punchboard.layout.preflight.visibility import Cause, Fault, Look, View, view_of
from punchboard.layout.preflight.wording import describe, off_piece

#: How many layers a look may try at points for one step, and how many it may try for nothing.
_TRIES, _FREE_TRIES = 2, 30_000
#: A repeated shape with a higher luminance is a tint.
_PALE = 0.75


class _Part(NamedTuple):
    """What a mark, or the marks of one icon, come to on any face."""

    layers: Sequence[Layer] = ()
    figure: Figure | None = None
    near_cut: Finding | None = None
    #: Whether it is a repeated shape or picture that is mostly off the piece.
    stray: bool = False


class _Face(NamedTuple):
    marks: Sequence[Mark]
    parts: list[_Part]
    context: Context


class Preflight:
    """It keeps nothing from one face to the next but caches, since faces share most of their marks."""

    def __init__(self) -> None:
        self._tools = Tools()
        self._inks = Inks(self._tools)
        self._parts: Cache[Hashable, _Part] = Cache()
        self._faults: Cache[Hashable, list[Fault]] = Cache()
        self._cuts: Cache[Hashable, Edges] = Cache()

    def findings(self, marks: Sequence[Mark], context: Context, budget: Budget) -> list[Finding]:
        """`context` is that of the whole face. Raises `GameError` if too much overlaps."""
        face = _Face(marks, list(self._parts_of(marks)), context)
        found = [part.near_cut for part in face.parts if part.near_cut]
        for index, below, above in _surroundings(face.parts, budget):
            found += self._examine(face, index, below, above, budget)
        texts = [part.figure.lettering for part in face.parts if isinstance(part.figure, TextFigure)]
        if len(texts) > 1:
            found += overlaps(texts, budget)
        return found + _strays(face)

    def _parts_of(self, marks: Sequence[Mark]) -> Iterator[_Part]:
        start, written = 0, None
        while start < len(marks):
            mark, end = marks[start], start + 1
            if isinstance(mark, Text):
                written = mark.origin
            elif isinstance(mark, Shape) and mark.icon:  # the layers of one icon share their matrix
                while end < len(marks) and marks[end].transform is mark.transform:
                    if marks[end] is mark:
                        break
                    end += 1
            if (part := self._parts.get(mark)) is None:
                part = self._parts[mark] = self._part(marks[start:end], mark.origin is written)
            yield part
            start = end

    def _part(self, marks: Sequence[Mark], in_text: bool) -> _Part:
        first = marks[0]
        origin = first.origin
        if isinstance(first, Text):
            if not (origin and (text := lettering(first))):
                return _Part()
            return _Part((), TextFigure(text, origin), near_cut(text))
        paint = [mark for mark in marks if not isinstance(mark, Text)]
        if origin and getattr(first, "icon", False) and "image" not in origin.element.nodes:
            icon = IconFigure(paint, origin, in_text)
            # An icon in a text is compared with other texts, as its letters are.
            return _Part(() if icon.inline else [x for m in paint for x in layers_of(m, self._tools)], icon)
        layers = layers_of(first, self._tools)
        stray = False
        if layers and origin and origin.element.repeat:
            whole = layers[0].bounds
            stray = area(common(whole, (0, 0, *origin.context.size))) < 0.7 * area(whole)
        return _Part(layers, stray=stray)

    def _examine(
        self, face: _Face, index: int, below: list[Layer], above: list[Layer], budget: Budget
    ) -> list[Finding]:
        figure = face.parts[index].figure
        assert isinstance(figure, TextFigure | IconFigure)
        is_icon = isinstance(figure, IconFigure) and not figure.inline
        if max(ink.alpha for ink in figure.colors) < (decoration.ICON_WATERMARK if is_icon else WATERMARK):
            return []
        windows: list[tuple[Edges, Cause]] = [(self._tools.edges(c), "clipped") for c in figure.mark.clips]
        if is_icon:
            windows.insert(0, (self._cut(face.context), "off the piece"))
            # One icon is often built up from several: a rim, a shadow, a symbol on a shield.
            above = [x for x in above if not getattr(x.mark, "icon", False) or _hides(x, figure)]
            below = [x for x in below if not _is_copy(x, figure)]

        def look(halo: Sequence[TextFigure] = (), shadow: bool = False) -> list[Fault]:
            close = Look(figure, self._inks, halo[0].mark.color if len(halo) > 2 else None, shadow)
            faults = close.faults(view_of(above, below, windows))
            if close.steps > _FREE_TRIES:
                charge_pairs((close.steps - _FREE_TRIES) // _TRIES, figure.origin.element, budget)
            return faults

        if not (faults := self._faults.remember((figure, *below, None, *above), look)):
            return []
        earlier, later = (
            [p.figure for p in some if p.figure] for some in (face.parts[:index], face.parts[index + 1 :])
        )
        if isinstance(figure, TextFigure):
            if decoration.copies_of(figure, later):
                return []
            copies = decoration.copies_of(figure, earlier)
            if copies or any(isinstance(m, TextEffect) and m.origin is figure.origin for m in face.marks):
                faults = look(copies, shadow=True)
        budget.charge(len(face.parts) // 10, "checking the face", figure.origin.element.place)
        return _told(figure, faults, view_of(above, below, windows), earlier, later)

    def _cut(self, context: Context) -> Edges:
        shape, size = context.shape, context.size
        return self._cuts.remember((shape, size), lambda: Edges(piece_outline(shape, Box(0, 0, *size)), 8))


def _surroundings(parts: Sequence[_Part], budget: Budget) -> list[tuple[int, list[Layer], list[Layer]]]:
    """Each figure that needs a closer look, with the layers below and above it, from the top down."""
    layers = [(layer.bounds, index, layer) for index, part in enumerate(parts) for layer in part.layers][::-1]
    near = SpatialIndex([box_of(bounds) for bounds, _, _ in layers]) if len(layers) > FEW else None
    found = []
    for index, part in enumerate(parts):
        if (figure := part.figure) is None:
            continue
        left, top, right, bottom = figure.bounds
        some = [layers[n] for n in near.under(box_of(figure.bounds), len(layers))] if near else layers
        below, above, plain = [], [], figure.light_enough <= 1 and not figure.mark.clips
        for (a, b, c, d), at, layer in some:
            if (
                b < bottom
                and d > top
                and a < right
                and c > left
                and at != index
                and layer.width >= figure.thin
            ):
                if at > index:
                    above.append(layer)
                else:
                    below.append(layer)
                plain = plain and at < index and layer.darkest >= figure.light_enough
        if near:
            charge_pairs(PAIR_STEPS * (len(below) + len(above)) + len(some), figure.origin.element, budget)
        if not (plain and (isinstance(figure, TextFigure) or _well_inside(figure))):
            found.append((index, below, above))
    return found


def _well_inside(figure: Figure) -> bool:
    context, (left, top, right, bottom) = figure.origin.context, figure.bounds
    width, height = context.size
    margin = 0.0 if context.shape == "rect" else 0.15
    return min(left / width, top / height, 1 - right / width, 1 - bottom / height) >= margin


def _is_copy(layer: Layer, icon: Figure) -> bool:
    assert isinstance(icon, IconFigure)
    mark = layer.mark
    return icon.drawing == (mark.picture if isinstance(mark, Image) else id(mark.outline))


def _hides(layer: Layer, icon: Figure) -> bool:
    """Whether a later icon is another one, and so much larger that it is no part of this one."""
    return not _is_copy(layer, icon) and area(layer.bounds) > 1.5 * area(icon.bounds)


def _told(
    figure: Figure, faults: list[Fault], view: View, earlier: list[Figure], later: list[Figure]
) -> list[Finding]:
    """The first fault that is neither part of the design nor silenced."""
    context = figure.origin.context
    window: Bounds = (0, 0, *context.size)
    for edges, _ in view.windows:
        window = common(window, edges.bounds)
    if isinstance(figure, IconFigure) and not figure.inline:
        element = figure.origin.element
        kin = [f.bounds for f in (*earlier, figure, *later) if f.origin.element is element]
        if decoration.is_pattern(kin, window):
            return []
        if decoration.is_backdrop(figure, later):
            faults = [fault for fault in faults if fault.cause != "faint"]
    # What is faint is told as that, or else is meant to be.
    if decoration.is_faint(figure, view, window) and (
        "low-contrast" in context.silenced or (isinstance(figure, IconFigure) and not figure.inline)
    ):
        faults = [fault for fault in faults if fault.cause == "faint"]
    ranked = sorted(faults, key=lambda fault: fault.cause == "faint")
    told = (describe(fault, figure) for fault in ranked)
    return [Finding(found) for found in told if found.code not in context.silenced][:1]


def _strays(face: _Face) -> list[Finding]:
    """Pips that are shapes or pictures, and of which only some are on the piece."""
    if not any(part.stray for part in face.parts):
        return []
    kin: dict[Element, list[tuple[_Part, Layer]]] = {}
    for part in face.parts:
        if part.layers and not part.figure and (origin := part.layers[0].mark.origin):
            kin.setdefault(origin.element, []).append((part, part.layers[0]))
    found = []
    for some in kin.values():
        strays = [layer for part, layer in some if part.stray]
        if not strays or len(strays) == len(some) or not (origin := strays[0].mark.origin):
            continue
        context = origin.context
        small = max(origin.box[2:]) < min(context.size) / 3
        pale = strays[0].darkest > _PALE and _is_fill(strays[0])
        meant = pale or context.opacity < decoration.ICON_WATERMARK
        pattern = decoration.is_pattern([layer.bounds for _, layer in some], (0, 0, *context.size))
        if small and not (meant or pattern or "off-piece" in context.silenced):
            found.append(Finding(off_piece(origin)))
    return found


def _is_fill(layer: Layer) -> bool:
    return isinstance(layer.mark, Shape) and not layer.mark.stroke
