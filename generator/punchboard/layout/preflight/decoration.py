"""What is not there to be read: watermarks, backdrops, patterns and shadows."""

import math
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from punchboard.core.colors import Color, contrast
from punchboard.core.edges import Bounds, area, around, box_of, common, middle
from punchboard.core.spatial_index import FEW, SpatialIndex
from punchboard.layout.context import Context
from punchboard.layout.draw import TextEffect
from punchboard.layout.element import Element
from punchboard.layout.face import Image, Mark, Origin, Shape
from punchboard.layout.preflight.figures import Figure, IconFigure, TextFigure
from punchboard.layout.preflight.layers import Layer
from punchboard.layout.preflight.lettering import SHADOW, WATERMARK
from punchboard.layout.preflight.parts import Part, Surroundings
from punchboard.layout.preflight.visibility import Fault, View

#: An icon that is less opaque than this, or has less contrast than this, is meant to be faint.
_ICON_WATERMARK, _FAINT = 0.5, 1.7
#: A repeated shape with a higher luminance is a tint.
_PALE = 0.75
#: A pattern comes at least this near to the edges.
_EDGE = 1.5
#: As shares of the piece's shorter side: the smallest backdrop, and the largest pip.
_BACKDROP, _PIP = 0.45, 0.33


def is_watermark(figure: Figure) -> bool:
    return max(ink.alpha for ink in figure.colors) < (WATERMARK if figure.written else _ICON_WATERMARK)


def without_own_parts(near: Surroundings) -> Surroundings:
    """One icon is often built up from several: a rim, a shadow, a symbol on a shield."""
    icon, above, below = near
    if icon.written or not isinstance(icon, IconFigure):
        return near

    def is_copy(layer: Layer) -> bool:
        return icon.drawing == (
            layer.mark.picture if isinstance(layer.mark, Image) else id(layer.mark.outline)
        )

    def is_part(layer: Layer) -> bool:
        return is_copy(layer) or (layer.mark.icon and area(layer.bounds) < 1.5 * area(icon.bounds))

    return Surroundings(icon, [x for x in above if not is_part(x)], [x for x in below if not is_copy(x)])


def _window(mark: Mark, context: Context) -> Bounds:
    """The box within which a mark can show."""
    window: Bounds = (0, 0, *context.size)
    for clip in mark.clips:
        points = [numbers[-2:] for _, numbers in clip if numbers]
        window = common(window, around([(x, y, x, y) for x, y in points])) if points else window
    return window


def _fill_rows(boxes: Sequence[Bounds]) -> bool:
    return len(boxes) > 8 and all(len({round(middle(box)[axis]) for box in boxes}) > 2 for axis in (0, 1))


def _span(boxes: Sequence[Bounds], window: Bounds) -> bool:
    """Whether they run from one edge to the opposite one."""
    whole = around(boxes)
    return any(
        whole[axis] < window[axis] + _EDGE
        and whole[axis + 2] > window[axis + 2] - _EDGE
        and len({round(middle(box)[axis]) for box in boxes}) > 1
        for axis in (0, 1)
    )


class Design:
    """What the figures of one face are to each other. Nothing is worked out until it is asked."""

    def __init__(self, marks: Sequence[Mark], parts: Sequence[Part]) -> None:
        self._marks, self._parts = marks, parts

    @cached_property
    def _figures(self) -> list[Figure]:
        return [part.figure for part in self._parts if part.figure]

    @cached_property
    def _patterns(self) -> set[Figure]:
        kin: dict[Element, dict[Hashable, list[Figure]]] = {}
        for icon in self._figures:
            if isinstance(icon, IconFigure) and not icon.written:
                kin.setdefault(icon.origin.element, {}).setdefault((icon.drawing, *icon.colors), []).append(
                    icon
                )
        found: set[Figure] = set()
        for kinds in kin.values():
            every = [icon for alike in kinds.values() for icon in alike]
            first = every[0]
            if len(every) > 1 and _span(
                [icon.bounds for icon in every], _window(first.mark, first.origin.context)
            ):
                found.update(every)
            found.update(*(alike for alike in kinds.values() if _fill_rows([icon.bounds for icon in alike])))
        return found

    def is_pattern(self, figure: Figure) -> bool:
        return not figure.written and figure in self._patterns

    @cached_property
    def _order(self) -> dict[Figure, int]:
        return {figure: index for index, figure in enumerate(self._figures)}

    @cached_property
    def _index(self) -> SpatialIndex:
        return SpatialIndex([box_of(figure.bounds) for figure in self._figures])

    def _near(self, figure: Figure) -> list[Figure]:
        """In order, the figures that touch it, and perhaps some others."""
        if len(every := self._figures) <= FEW:
            return every
        return [every[index] for index in self._index.under(box_of(figure.bounds).grown(SHADOW), len(every))]

    def _copies(self, text: TextFigure) -> tuple[list[Figure], list[Figure]]:
        """The texts before and after it that say the same in about the same place."""
        copies: list[Figure] = [
            other
            for other in self._near(text)
            if isinstance(other, TextFigure)
            and other.mark.block.text == text.mark.block.text
            and math.dist(other.bounds[:2], text.bounds[:2]) < SHADOW
        ]
        at = copies.index(text)
        return copies[:at], copies[at + 1 :]

    @cached_property
    def _shadowed(self) -> set[int]:
        return {
            id(mark.origin) for mark in self._marks if isinstance(mark, TextEffect) and mark.kind == "shadow"
        }

    def is_shadow(self, text: TextFigure) -> bool:
        return any(other is not text for other in self._copies(text)[1])

    def has_shadow(self, text: TextFigure) -> bool:
        return bool(self._copies(text)[0]) or id(text.origin) in self._shadowed

    def outline_of(self, text: TextFigure) -> Color | None:
        """The colour of the copies that ring it, where an outline has been made by hand."""
        under = self._copies(text)[0]
        return under[-1].colors[0] if len(under) > 2 else None

    def unmeant(self, figure: Figure, faults: list[Fault], view: View) -> list[Fault]:
        context = figure.origin.context
        if not figure.written and self._is_backdrop(figure):
            # It may be as faint as it likes, but not the very colour of its ground.
            faults = [fault for fault in faults if fault.cause != "faint" or fault.ink == fault.ground]
        if figure.written and "low-contrast" not in context.silenced:
            return faults
        # Nobody misses a part of what barely stands out where it shows.
        window = _window(figure.mark, context)
        seen = common(figure.bounds, window)
        ground = view.ground(middle(seen if area(seen) else window))[0]
        faint = all(contrast(ink.over(ground), ground) < _FAINT for ink in figure.colors)
        return [fault for fault in faults if fault.cause == "faint" or not faint]

    def _is_backdrop(self, icon: Figure) -> bool:
        """Whether it was given a colour, and is very large or has something printed over it."""
        (left, top, right, bottom), context = icon.bounds, icon.origin.context
        if context.color == Context.color:
            return False
        later = (other for other in self._near(icon) if self._order[other] > self._order[icon])
        large = min(right - left, bottom - top) >= _BACKDROP * min(context.size)
        return large or any(area(common(icon.bounds, other.bounds)) for other in later)

    def lost_pips(self) -> Iterator[Origin]:
        """Small shapes or pictures that are repeated, and of which only some are on the piece."""
        kin: dict[Element, list[Layer]] = {}
        for part in self._parts:
            if (
                part.layers
                and not part.figure
                and (origin := part.layers[0].mark.origin)
                and origin.element.repeat
            ):
                kin.setdefault(origin.element, []).append(part.layers[0])
        for some in kin.values():
            last, boxes = some[-1], [layer.bounds for layer in some]
            assert last.mark.origin
            context = last.mark.origin.context
            piece = (0, 0, *context.size)
            if max(last.mark.origin.box[2:]) > _PIP * min(context.size) or "off-piece" in context.silenced:
                continue
            lost = sum(area(common(box, piece)) < 0.7 * area(box) for box in boxes)
            pale = isinstance(last.mark, Shape) and not last.mark.stroke and last.darkest > _PALE
            meant = pale or context.opacity < _ICON_WATERMARK or any(map(_bleeds, some))
            if 0 < lost < len(some) and not (meant or _fill_rows(boxes) or _span(boxes, piece)):
                yield last.mark.origin


def _bleeds(layer: Layer) -> bool:
    """Whether it lies along the cut, as a tab or a notch does, rather than having run into it."""
    assert layer.mark.origin
    box, trim = layer.mark.origin.box, layer.mark.origin.context.trim
    sides = (box.x - trim.x, box.y - trim.y, box.right - trim.right, box.bottom - trim.bottom) if trim else ()
    return any(abs(gap) < 0.05 for gap in sides)
