"""Faces redrawn in grey, or with little ink.

Marks are taken in the order they are painted. Grounds change first; then each figure (text, an icon, a thin
line, a pip) is given back the contrast that it had, against what now lies under it.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from punchboard.core.cache import Cache
from punchboard.core.colors import WHITE, Color, contrast, luminance
from punchboard.core.geometry import Box, Point, apply
from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.spatial_index import FEW, SpatialIndex
from punchboard.impose.model import Sheet
from punchboard.ink.colors import apart, grey, grey_pixels, legible, lookalikes, pale, pale_pixels
from punchboard.ink.grounds import coverage, ground
from punchboard.layout.draw import TextEffect, reads_on_any_ground, run_frames
from punchboard.layout.face import Face, Gradient, Image, LaidOutPiece, Mark, Shape, Text
from punchboard.pictures.filters import Recolor, Tint
from punchboard.pictures.library import Picture

#: A shape that is thinner (mm) or smaller (mm²) than this is a figure, and keeps its ink.
_THIN, _SMALL = 1.2, 20.0
#: In mm².
_LARGE_GROUND, _LARGE_ICON = 1500.0, 200.0
#: The most of the paper that low ink covers, for a large ground, a smaller one, and a broad line.
_LARGE_COVER, _COVER, _LINE_COVER = 0.09, 0.2, 0.35
#: Contrast ratios: enough for text that was light, for other text, for other figures, and for a broad line.
_REVERSED, _TEXT, _FIGURE, _BROAD = 11.0, 7.0, 3.0, 1.3
#: The luminance above which a silhouette was drawn to stand on a dark ground.
_LIGHT = 0.6
_EDGE_MM = 0.25
#: On a crowded face, a ground is looked for among only so many of the marks under a point.
_DEEPEST = 64
_NOWHERE = Box(1e9, 1e9, 0, 0)
#: Colours nearer than the first look alike, and those further than the second plainly differ.
_ALIKE, _DISTINCT = 24, 100


def with_ink(laid_out: Iterable[LaidOutPiece], ink: str) -> list[LaidOutPiece]:
    """`ink` is full, low or grey. What was shared stays shared, so files grow no larger."""
    if ink == "full":
        return list(laid_out)
    press = _Recoloring(ink)
    return [
        laid._replace(front=press.face(laid.front), back=laid.back and press.face(laid.back))
        for laid in laid_out
    ]


def sheets_with_ink(sheets: Iterable[Sheet], ink: str) -> tuple[Sheet, ...]:
    if ink == "full":
        return tuple(sheets)
    press = _Recoloring(ink)
    return tuple(
        sheet._replace(
            placements=tuple(spot._replace(face=press.face(spot.face)) for spot in sheet.placements)
        )
        for sheet in sheets
    )


class _Recoloring:
    def __init__(self, ink: str) -> None:
        self.low = ink == "low"
        self._faces: Cache[Face, Face] = Cache()
        self._marks: Cache[tuple[Any, ...], Mark] = Cache()
        self.recolor = Recolor(pale_pixels if self.low else grey_pixels)

    def face(self, face: Face) -> Face:
        return self._faces.remember(face, lambda: replace(face, marks=_Redrawing(self, face.marks).marks()))

    def changed(self, mark: Mark, **changes: Any) -> Mark:
        """One object for each way in which a mark is changed."""
        if all(getattr(mark, name) == value for name, value in changes.items()):
            return mark
        return self._marks.remember((mark, *changes.values()), lambda: replace(mark, **changes))


class _Redrawing:
    """One face's marks as they were, and as far as they have been redrawn."""

    def __init__(self, press: _Recoloring, marks: Sequence[Mark]) -> None:
        self._press, self._low, self._old = press, press.low, marks
        self._new: list[Mark] = []
        #: The last shadow that low ink has left out.
        self._shadow: Shape | None = None
        crowded = len(marks) > 4 * FEW
        self._near = SpatialIndex([coverage(mark) or _NOWHERE for mark in marks]) if crowded else None
        fills = (mark.fill for mark in marks if isinstance(mark, Shape) and not mark.icon)
        self._lookalikes = () if self._low else lookalikes(frozenset(map(_main, filter(None, fills))), _ALIKE)

    def marks(self) -> tuple[Mark, ...]:
        old, new = self._old, self._new
        shadows, outlined = set(), None
        while (index := len(new)) < len(old):
            mark = old[index]
            if isinstance(mark, Text) and reads_on_any_ground(mark):
                new.append(self._press.changed(mark, color=self._toned(mark.color)))
                outlined = mark.origin if all(bar.width for bar in mark.block.bars) else None  # no pills
            elif isinstance(mark, TextEffect) or (
                outlined and isinstance(mark, Shape) and mark.origin is outlined
            ):
                new.append(
                    self._press.changed(
                        mark, fill=self._fill(mark.fill, None), stroke=self._fill(mark.stroke, None)
                    )
                )
                if self._low and isinstance(mark, TextEffect) and mark.kind == "shadow":
                    shadows.add(index)
                    self._shadow = mark
            elif isinstance(mark, Image):
                kept = self._low and outlined and mark.origin is outlined
                new.append(mark if kept else self._press.changed(mark, picture=self._picture(mark)))
            elif isinstance(mark, Text):
                color = self._figure(mark.color, _points_of(mark), _TEXT)
                new.append(self._press.changed(mark, color=color))
                # Light text that has turned dark would blur into its own shadow.
                if index and _is_shadow(old[index - 1], mark) and apart(color, mark.color) > _DISTINCT:
                    shadows.add(index - 1)
            elif mark.icon:
                new += self._icon(index)
            else:
                new.append(self._shape(mark))
        return tuple(mark for index, mark in enumerate(new) if index not in shadows)

    def _grounds(self, point: Point) -> tuple[Color, Color]:
        """What lay under the next mark, and what does now."""
        if self._near is None:
            return ground(self._old, len(self._new), point), ground(self._new, len(self._new), point)
        under = self._near.under(Box(*point, 0, 0), len(self._new), _DEEPEST)
        old, new = ([marks[index] for index in under] for marks in (self._old, self._new))
        return ground(old, len(old), point), ground(new, len(new), point)

    def _toned(self, color: Color) -> Color:
        return color if self._low else grey(color)

    def _figure(self, color: Color, points: Sequence[Point], enough: float) -> Color:
        if not points:
            return self._toned(color)
        before, after = zip(*map(self._grounds, points), strict=True)
        shadow = self._shadow
        if shadow and shadow.stroke and shadow.origin is self._old[len(self._new)].origin:
            # Its shadow may have been all that set it off from the ground.
            solid = shadow.stroke._replace(alpha=1.0)
            before = tuple(max(under, solid, key=lambda tried: contrast(color, tried)) for under in before)
        # A watermark is faint on purpose, but red on green was plain to see whatever its ratio.
        had = min(
            max(contrast(shown, under), _FIGURE if apart(shown, under) > _DISTINCT and not self._low else 1)
            for shown, under in ((color.over(under), under) for under in before)
        )
        if self._low and luminance(color) > luminance(before[0]) and had > 2.5:
            # Light on dark must become dark on pale: a mid tone prints as dots, and small letters break up.
            had = enough = _REVERSED if enough == _TEXT else enough
        return legible(self._toned(color), after, 0.98 * min(had, enough))

    def _picture(self, image: Image) -> Picture:
        """A silhouette is a figure: a white one would be lost on a ground that has turned pale."""
        picture, color = image.picture, image.picture.single_color
        if color and (image.icon or (self._low and _is_light_emblem(picture, color))):
            center = apply(image.transform, image.box.center)
            large = image.box.width * image.box.height > _LARGE_ICON
            color = self._figure(color, [center], _FIGURE if large else _TEXT)
            return picture.filtered(Tint(color, color))
        small_icon = image.icon and image.box.width * image.box.height <= _LARGE_ICON
        return picture if self._low and small_icon else picture.filtered(self._press.recolor)

    def _icon(self, start: int) -> list[Mark]:
        """All layers of the icon that starts here."""
        layers: list[Shape] = []
        for index in range(start, len(self._old)):
            mark = self._old[index]
            if not (isinstance(mark, Shape) and mark.icon) or (
                layers and mark.transform != layers[0].transform
            ):
                break
            layers.append(mark)
        colors = {_main(paint)[:3] for layer in layers for paint in (layer.fill, layer.stroke) if paint}
        box = layers[0].extent
        scanned = layers[0].origin is not None and "qr" in layers[0].origin.values
        large = box.width * box.height > _LARGE_ICON and not scanned

        def redrawn(paint: Color | Gradient | None) -> Color | Gradient | None:
            if paint is None or isinstance(paint, Gradient) or len(colors) > 1:
                return self._fill(paint, 0.7 if large else None)  # a drawing in colours has its own contrast
            color = self._figure(paint, [box.center], _FIGURE if large else _TEXT)
            if large and self._low:
                under = self._grounds(box.center)[1]
                needed = min(_FIGURE, contrast(color.over(under), under))
                return legible(pale(color, _COVER), (under,), needed, color)
            return color

        return [self._press.changed(at, fill=redrawn(at.fill), stroke=redrawn(at.stroke)) for at in layers]

    def _fill(self, paint: Color | Gradient | None, cover: float | None) -> Color | Gradient | None:
        if isinstance(paint, Gradient):
            return paint._replace(stops=tuple((at, self._ground(color, cover)) for at, color in paint.stops))
        return paint and self._ground(paint, cover)

    def _ground(self, color: Color, cover: float | None) -> Color:
        return pale(color, cover) if self._low and cover else self._toned(color)

    def _shape(self, shape: Shape) -> Mark:
        if not shape.outline:
            return shape
        box = shape.extent
        scale = math.sqrt(
            abs(shape.transform[0] * shape.transform[3] - shape.transform[1] * shape.transform[2])
        )
        area, width = box.width * box.height, shape.stroke_width
        stroke = shape.stroke if width > 0 else None
        if stroke:
            broad = self._low and width * scale > _THIN
            on_it = apply(shape.transform, (shape.outline[0][1][0], shape.outline[0][1][1]))
            if broad:
                before, after = self._grounds(on_it)
                stroke = legible(pale(stroke, _LINE_COVER), (after,), min(_BROAD, contrast(stroke, before)))
            else:
                stroke = self._figure(stroke, [on_it], _FIGURE)
        if isinstance(shape.fill, Color) and (min(box.width, box.height) <= _THIN or area <= _SMALL):
            fill: Color | Gradient | None = self._figure(shape.fill, [box.center], _FIGURE)
        else:
            fill = self._fill(shape.fill, _LARGE_COVER if area > _LARGE_GROUND else _COVER)
            fades = isinstance(fill, Gradient) and len({color.alpha for _, color in fill.stops}) > 1
            edge = (
                not fades and shape.fill and fill and self._edge(_main(shape.fill), _main(fill), box.center)
            )
            if edge and fill and not (stroke and apart(stroke, _main(fill)) > 2 * _ALIKE):
                stroke, width = edge, min(width, _THIN / scale) if stroke else _EDGE_MM / (scale or 1)
        return self._press.changed(shape, fill=fill, stroke=stroke, stroke_width=width)

    def _edge(self, was: Color, now: Color, point: Point) -> Color | None:
        """The colour of an outline for an area that would no longer stand out from those around it."""
        if was.alpha < 0.5 or not (self._low or was in self._lookalikes):
            return None
        before, after = self._grounds(point)
        if apart(was.over(before), before) < _ALIKE / 3:
            return None  # one area, built of several shapes
        if self._low and max(apart(was, now), apart(before, after)) < _ALIKE:
            return None
        hue = self._toned(min(was.over(before), before, key=luminance))
        return legible(hue, (now.over(WHITE),), _FIGURE)


def _is_light_emblem(picture: Picture, color: Color) -> bool:
    """Not a wash or a glow, which covers most of its box or has been faded."""
    plain = all(change.by_color for change in picture.filters)
    made_flat = any(isinstance(change, Tint) and change.dark == change.light for change in picture.filters)
    return plain and luminance(color) > _LIGHT and picture.tone().alpha < (0.9 if made_flat else 0.5)


def _main(paint: Color | Gradient) -> Color:
    return min((color for _, color in paint.stops), key=luminance) if isinstance(paint, Gradient) else paint


def _points_of(text: Text) -> list[Point]:
    """Points on the letters of the first, middle and last line."""
    runs = list(run_frames(text))
    lift = 0.3 * text.block.size * MM_PER_POINT
    return [
        apply(frame, (share * run.width, -lift))
        for run, frame in (runs if len(runs) < 3 else (runs[0], runs[len(runs) // 2], runs[-1]))
        for share in (0.1, 0.5, 0.9)
    ]


def _is_shadow(mark: Mark, text: Text) -> bool:
    return (
        isinstance(mark, Text)
        and (mark.block.text, mark.transform) == (text.block.text, text.transform)
        and math.dist((mark.x, mark.y), (text.x, text.y)) < _THIN
    )
