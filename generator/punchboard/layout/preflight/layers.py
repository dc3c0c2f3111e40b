"""The paint that marks put on a face: what it comes to over a box, and at a point."""

import math
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, cast

from punchboard.core.cache import Cache
from punchboard.core.colors import Color, luminance
from punchboard.core.edges import (
    Bounds,
    Edges,
    around,
    bounds_of,
    common,
    convex_sides,
    middle,
    moved_bounds,
)
from punchboard.core.geometry import IDENTITY, Box, Matrix, Outline, Point, apply, inverse, moved_box
from punchboard.layout.draw import TextEffect
from punchboard.layout.face import Gradient, Image, Shape
from punchboard.pictures.library import Picture

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

#: A thinner line is a rule, which hides nothing.
_HAIRLINE = 0.4
#: Pictures are looked at this closely, in pixels to the mm, and no larger than this.
_FINE, _MOST_FINE = 6, 1200
_PIXELS_IN_HAND = 8_000_000
#: Over fewer pixels of a sample than this, it is quicker to try a letter's points than to find their range.
_FEW_PIXELS = 25


class Tools:
    """What layers and figures have worked out about the outlines and pictures that they share."""

    def __init__(self) -> None:
        self._edges: Cache[tuple[int, bool], Edges] = Cache()
        #: No `Cache`, since with those off a picture would be decoded for every point of every letter.
        self._pixels: dict[tuple[Picture, int], Pixels] = {}

    def edges(self, outline: Outline, small: bool = False, closed: bool = True) -> Edges:
        # Hashing an outline would cost more than it saves. The edges keep it, and so its id, alive.
        return self._edges.remember((id(outline), closed), lambda: Edges(outline, 3 if small else 8, closed))

    def pixels(self, image: Image) -> "Pixels":
        picture, (_, _, width, height) = image.picture, image.box
        longest = min(_FINE * max(width, height), _MOST_FINE)
        if not picture.vector:
            longest = min(longest, max(picture.width, picture.height))
        key = (picture, math.ceil(longest))
        if key not in self._pixels:
            if sum(side**2 for _, side in self._pixels) > _PIXELS_IN_HAND:
                self._pixels.clear()
            self._pixels[key] = picture.roughly(picture.sized(key[1]))
        return self._pixels[key]


class Patch(NamedTuple):
    """A layer within some box."""

    layer: "Layer"
    #: Its one colour, if it has that all over the box.
    color: Color | None
    #: No colour of it lies outside these luminances.
    darkest: float
    lightest: float
    #: Whether nothing shows through it anywhere in the box.
    solid: bool


class Layer:
    """The fill or the stroke of a shape, or a picture. Most are never near a figure, so they start cheap."""

    is_line = False
    #: The width of a stroke. A line is nothing to a letter that is many times as large.
    width = math.inf
    darkest, lightest = 0.0, 1.0
    #: Whether nothing shows through it where it paints.
    solid = False

    def __init__(self, mark: Shape | Image, box: Box, tools: Tools) -> None:
        self.mark, self._tools, self.bounds = mark, tools, bounds_of(box)
        self._clips = [tools.edges(clip) for clip in mark.clips] if mark.clips else []
        for clip in self._clips:
            self.bounds = common(self.bounds, clip.bounds)
        self._sides: list[tuple[float, float, float]] | None = None
        #: A box that it is known to surround. A frame is asked about every text of every card.
        self._held: Bounds = (math.inf, math.inf, -math.inf, -math.inf)

    @cached_property
    def cost(self) -> int:
        """What asking it once costs, where a plain shape costs 1."""
        own = len(self.mark.outline) if isinstance(self.mark, Shape) else 0
        return 1 + (own + sum(map(len, self.mark.clips))) // 40

    @cached_property
    def _back(self) -> Matrix:
        return IDENTITY if self.mark.transform is IDENTITY else inverse(self.mark.transform)

    def surrounds(self, bounds: Bounds) -> bool:
        """Whether the box is plainly inside its outline, and clear of a stroke."""
        held = self._held
        if held[0] <= bounds[0] and held[1] <= bounds[1] and bounds[2] <= held[2] and bounds[3] <= held[3]:
            return True
        if not self._surrounds(bounds):
            return False
        if self._surrounds(both := around([held, bounds])):
            self._held = both
        return True

    def _surrounds(self, bounds: Bounds) -> bool:
        mark = self.mark
        if self._sides is None:
            simple = isinstance(mark, Shape) and not mark.icon and (self.is_line or not mark.clips)
            self._sides = (
                convex_sides(mark.outline, mark.transform) if simple and isinstance(mark, Shape) else []
            )
        (left, top, right, bottom), reach = bounds, self.width / 2 if self.is_line else 0.0
        for a, b, c in self._sides:
            if a * (left if a > 0 else right) + b * (top if b > 0 else bottom) + c < reach:
                return False
        return bool(self._sides)

    def within(self, bounds: Bounds) -> Patch | None:
        """None if it paints nothing there."""
        left, top, right, bottom = self.bounds
        if left >= bounds[2] or right <= bounds[0] or top >= bounds[3] or bottom <= bounds[1]:
            return None
        whole = True
        for clip in self._clips:
            if clip.cross(bounds):
                whole = False
            elif not clip.hold(middle(bounds)):
                return None
        patch = self._within(moved_bounds(bounds, self._back))
        return patch if whole or patch is None else patch._replace(color=None, solid=False)

    def at(self, point: Point) -> Color | None:
        color = self._at(point if self._back is IDENTITY else apply(self._back, point))
        return color if color and all(clip.hold(point) for clip in self._clips) else None

    def _within(self, bounds: Bounds) -> Patch | None:
        """In its own coordinates, and without its clips."""
        raise NotImplementedError

    def _at(self, point: Point) -> Color | None:
        raise NotImplementedError


class _Fill(Layer):
    def __init__(self, shape: Shape, paint: Color | Gradient, tools: Tools) -> None:
        super().__init__(shape, shape.extent, tools)
        self._shape, self._paint = shape, paint
        if isinstance(paint, Color):
            self.darkest = self.lightest = luminance(paint)
            self.solid = paint.alpha == 1
        else:
            reds, greens, blues, alphas = zip(*(color for _, color in paint.stops), strict=True)
            self.darkest = luminance(Color(min(reds), min(greens), min(blues)))
            self.lightest = luminance(Color(max(reds), max(greens), max(blues)))
            self.solid = min(alphas) == 1
        self._edges: Edges | None = None

    def _outline(self) -> Edges:
        self._edges = self._edges or self._tools.edges(self._shape.outline, self._shape.icon)
        return self._edges

    def _within(self, bounds: Bounds) -> Patch | None:
        edges = self._outline()
        if edges.cross(bounds):
            return Patch(self, None, self.darkest, self.lightest, False)
        if not edges.hold(middle(bounds), self._shape.even_odd):
            return None
        color = self._paint if isinstance(self._paint, Color) else None
        return Patch(self, color, self.darkest, self.lightest, self.solid)

    def _at(self, point: Point) -> Color | None:
        if not self._outline().hold(point, self._shape.even_odd):
            return None
        return self._paint if isinstance(self._paint, Color) else self._paint.at(point)


class _Stroke(Layer):
    is_line = True

    def __init__(self, shape: Shape, color: Color, tools: Tools) -> None:
        super().__init__(shape, shape.extent, tools)
        self._shape, self._reach = shape, shape.stroke_width / 2
        if len(shape.dash) > 1:  # from a little way off, dashes are a paler line
            color = color.faded(sum(shape.dash[::2]) / (sum(shape.dash) or 1.0))
        self._color = color
        self.width = math.inf if shape.icon else shape.stroke_width
        self.darkest = self.lightest = luminance(color)
        self._edges: Edges | None = None

    def _outline(self) -> Edges:
        self._edges = self._edges or stroked(self._shape, self._tools)
        return self._edges

    def _within(self, bounds: Bounds) -> Patch | None:
        crossed = self._outline().cross(bounds, self._reach)
        return Patch(self, None, self.darkest, self.lightest, False) if crossed else None

    def _at(self, point: Point) -> Color | None:
        return self._color if self._outline().near(point, self._reach) else None


def stroked(shape: Shape, tools: Tools) -> Edges:
    return tools.edges(shape.outline, shape.icon, closed=shape.outline[-1][0] == "Z")


class _Picture(Layer):
    def __init__(self, image: Image, tools: Tools) -> None:
        super().__init__(image, moved_box(image.box, image.transform), tools)
        self._image = image

    def _within(self, bounds: Bounds) -> Patch | None:
        image = self._image
        small, (x, y, width, height) = image.picture.sample, image.box
        across, down = small.width / width, small.height / height
        wanted = (
            (bounds[0] - x) * across,
            (bounds[1] - y) * down,
            (bounds[2] - x) * across,
            (bounds[3] - y) * down,
        )
        left, top, right, bottom = seen = common(wanted, (0, 0, *small.size))
        if left >= right or top >= bottom:
            return None
        if image.picture.opaque and (right - left) * (bottom - top) < _FEW_PIXELS:
            return Patch(self, None, 0.0, 1.0, image.opacity == 1 and seen == wanted)
        crop = small.crop((int(left), int(top), math.ceil(right), math.ceil(bottom)))
        *channels, (least, most) = cast("list[tuple[int, int]]", crop.getextrema())
        if not most:
            return None
        # A pixel of the sample is a mean, which may hide finer detail that is much darker or lighter.
        darkest = Color(*(max(2 * low - 255, 0) for low, _ in channels))
        lightest = Color(*(min(2 * high, 255) for _, high in channels))
        solid = least == 255 and image.opacity == 1 and seen == wanted
        return Patch(self, None, luminance(darkest), luminance(lightest), solid)

    def _at(self, point: Point) -> Color | None:
        image = self._image
        u, v = (point[0] - image.box.x) / image.box.width, (point[1] - image.box.y) / image.box.height
        if not (0 <= u < 1 and 0 <= v < 1):
            return None
        return pixel(self._tools.pixels(image), u, v, image.opacity)


def pixel(pixels: "Pixels", u: float, v: float, opacity: float) -> Color | None:
    red, green, blue, alpha = pixels.getpixel((int(u * pixels.width), int(v * pixels.height)))  # type: ignore[misc]
    return Color(red, green, blue, alpha / 255 * opacity) if alpha else None


def layers_of(mark: Shape | Image, tools: Tools) -> list[Layer]:
    if isinstance(mark, Image):
        return [_Picture(mark, tools)] if mark.opacity and mark.box.width and mark.box.height else []
    if isinstance(mark, TextEffect) or not mark.outline:
        return []
    layers: list[Layer] = [_Fill(mark, mark.fill, tools)] if mark.fill else []
    if mark.stroke and (mark.icon or mark.stroke_width >= _HAIRLINE):
        layers.append(_Stroke(mark, mark.stroke, tools))
    return layers
