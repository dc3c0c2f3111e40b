"""What is there to be read, texts and icons, and where the ink of each letter lies."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from punchboard.core.cache import Cache
from punchboard.core.colors import Color, luminance
from punchboard.core.edges import Bounds, Edges, around, bounds_of, moved_bounds
from punchboard.core.geometry import Matrix, Point, apply, moved_box, then
from punchboard.core.lengths import MM_PER_POINT
from punchboard.fonts.font import Font
from punchboard.layout.draw import run_frames
from punchboard.layout.face import Image, Mark, Origin, Shape, Text
from punchboard.layout.preflight.layers import Tools, pixel, stroked
from punchboard.layout.preflight.lettering import Lettering
from punchboard.text.model import Run

#: WCAG asks 4.5 and 3 of screens. These are where print stops being legible, not where it is best.
_CONTRAST, _LARGE_CONTRAST, _LARGE_POINTS = 2.8, 2.0, 14
#: An icon is a larger shape than a letter, and pale ones stand for what is empty or spent.
ICON_CONTRAST = 1.35
#: A line that is thinner than this share of a letter's or icon's size leaves it readable.
_THIN = 0.2
#: The margin of an icon's box, as a share of its size, in which little of its ink lies.
_RIM = 0.12
#: How many points stand for the ink of a letter, and of an icon.
_LETTER_SPOTS, _ICON_SPOTS = 12, 30

Spot = tuple[Point, Color]


class Sign(NamedTuple):
    """One letter or icon."""

    #: The word that it stands in.
    word: str
    bounds: Bounds
    #: Points that each stand for an equal share of its ink.
    spots: Callable[[], list[Spot]]


class Inks:
    """The ink of each glyph and outline, in its own coordinates."""

    def __init__(self, tools: Tools) -> None:
        self.tools = tools
        self._boxes: Cache[tuple[Font, int], Bounds | None] = Cache()
        self._glyphs: Cache[tuple[Font, int], list[Point]] = Cache()
        self._outlines: Cache[tuple[Edges, bool, bool], list[Point]] = Cache()

    def glyph_bounds(self, font: Font, glyph: int) -> Bounds | None:
        def measure() -> Bounds | None:
            ink, em = font.harfbuzz.get_glyph_extents(glyph), font.upem
            if not (ink and ink.height):
                return None
            left, top = ink.x_bearing / em, -ink.y_bearing / em
            return left, top, left + ink.width / em, top - ink.height / em

        return self._boxes.remember((font, glyph), measure)

    def glyph(self, font: Font, glyph: int) -> list[Point]:
        return self._glyphs.remember(
            (font, glyph), lambda: Edges(font.outline(glyph), 2).spread(_LETTER_SPOTS)
        )

    def shape(self, shape: Shape) -> list[Point]:
        edges = self.tools.edges(shape.outline, True) if shape.fill else stroked(shape, self.tools)
        return self._outlines.remember(
            (edges, bool(shape.fill), shape.even_odd),
            lambda: edges.spread(_ICON_SPOTS, shape.even_odd) if shape.fill else edges.along(_ICON_SPOTS),
        )


class Figure:
    mark: Mark
    #: Whether it is text, or an icon that stands in some and is read as a letter is.
    written = True
    #: The text that such an icon stands in.
    within: "TextFigure | None" = None

    def __init__(self, origin: Origin, bounds: Bounds, colors: Sequence[Color], wanted: float, size: float):
        self.origin, self.bounds, self.colors, self.wanted = origin, bounds, colors, wanted
        self.thin = _THIN * size
        #: Paint that stays outside this box can spoil too little of it to matter.
        self.core = bounds
        ink = colors[0]
        #: Any ground with a luminance above the first, or below the second, will do.
        self.light_enough, self.dark_enough = 2.0, -1.0
        if ink.alpha == 1:
            own = luminance(ink) + 0.05
            self.light_enough, self.dark_enough = own * wanted - 0.05, own / wanted - 0.05

    @property
    def text(self) -> "TextFigure | None":
        return self if isinstance(self, TextFigure) else self.within

    def rows(self, inks: Inks) -> Iterable[tuple[Bounds, Iterable[Sign]]]:
        """Its signs in groups, each with the box around them."""
        raise NotImplementedError


class TextFigure(Figure):
    mark: Text

    def __init__(self, text: Lettering, origin: Origin) -> None:
        self.lettering = text
        self.mark = mark = text.mark
        size = mark.block.size
        wanted = _LARGE_CONTRAST if size >= _LARGE_POINTS else _CONTRAST
        Figure.__init__(self, origin, bounds_of(text.rough), (mark.color,), wanted, em := size * MM_PER_POINT)
        if mark.transform[1] == 0 and not (mark.block.turns or mark.block.icons):
            left, top, right, bottom = self.bounds
            high, low = (0.36, 0.16) if mark.transform[3] > 0 else (0.16, 0.36)
            self.core = (left + 0.04 * em, top + high * em, right - 0.04 * em, bottom - low * em)

    def rows(self, inks: Inks) -> Iterator[tuple[Bounds, Iterable[Sign]]]:
        em = self.mark.block.size * MM_PER_POINT
        if self.mark.block.turns:  # each letter is a run of its own
            yield self.bounds, (s for run in run_frames(self.mark) for s in self._signs(*run, em, inks))
            return
        for run, frame in run_frames(self.mark):
            yield moved_bounds((0.0, -em, run.width, 0.3 * em), frame), self._signs(run, frame, em, inks)

    def _signs(self, run: Run, frame: Matrix, em: float, inks: Inks) -> Iterator[Sign]:
        pen = 0.0
        for word in run.words:
            for glyph in word.glyphs:
                if own := inks.glyph_bounds(run.font, glyph.id):
                    placed = then((em, 0.0, 0.0, em, (pen + glyph.dx) * em, glyph.dy * em), frame)
                    spots = partial(self._spots, run.font, glyph.id, placed, inks)
                    yield Sign(word.text.strip(), moved_bounds(own, placed), spots)
                pen += glyph.advance

    def _spots(self, font: Font, glyph: int, placed: Matrix, inks: Inks) -> list[Spot]:
        return [(apply(placed, point), self.mark.color) for point in inks.glyph(font, glyph)]


class IconFigure(Figure):
    """The shapes of one icon, or the picture that is one."""

    mark: Shape | Image

    def __init__(self, marks: Sequence[Shape | Image], origin: Origin, within: TextFigure | None) -> None:
        self.marks = marks
        self.mark = first = marks[0]
        self.within, self.written = within, within is not None
        if isinstance(first, Image):
            box, colors = (
                moved_box(first.box, first.transform),
                [first.picture.tone()._replace(alpha=first.opacity)],
            )
        else:
            box, colors = first.extent, list(dict.fromkeys(map(_ink_of, marks)))
        #: Equal for copies of one icon.
        self.drawing = first.picture if isinstance(first, Image) else id(first.outline)
        #: One in several colours shows on any ground.
        self.colorful = len(colors) > 1 or (isinstance(first, Image) and not first.picture.single_color)
        super().__init__(origin, bounds_of(box), colors, ICON_CONTRAST, 1.5 * (side := min(box[2:])))
        left, top, right, bottom = self.bounds
        self.core = (left + (rim := _RIM * side), top + rim, right - rim, bottom - rim)

    def rows(self, inks: Inks) -> list[tuple[Bounds, Iterable[Sign]]]:
        own = [
            inks.tools.edges(m.outline, True).bounds for m in self.marks if isinstance(m, Shape) and m.fill
        ]
        tight = len(own) == len(self.marks)
        bounds = moved_bounds(around(own), self.mark.transform) if tight else self.bounds
        return [(bounds, [Sign("", bounds, partial(self._spots, inks))])]

    def _spots(self, inks: Inks) -> list[Spot]:
        first = self.mark
        if isinstance(first, Image):
            (x, y, width, height), small = first.box, first.picture.sample
            shares = [((column + 0.5) / 8, (row + 0.5) / 8) for row in range(8) for column in range(8)]
            return [
                (apply(first.transform, (x + u * width, y + v * height)), color)
                for u, v in shares
                if (color := pixel(small, u, v, first.opacity)) and color.alpha > first.opacity / 2
            ]
        # The largest layers say where it is. An emoji has dozens of small ones.
        shapes = [mark for mark in self.marks if isinstance(mark, Shape)]
        if len(shapes) > 4:
            shapes.sort(key=lambda shape: -_size(inks.tools.edges(shape.outline, True).bounds))
        return [(apply(s.transform, point), _ink_of(s)) for s in shapes[:4] for point in inks.shape(s)]


def _size(bounds: Bounds) -> float:
    return bounds[2] - bounds[0] + bounds[3] - bounds[1]


def _ink_of(mark: Shape | Image) -> Color:
    assert isinstance(mark, Shape)
    paint = mark.fill or mark.stroke or Color(0, 0, 0, 0.0)
    return paint if isinstance(paint, Color) else paint.stops[0][1]
