"""SVG path data to outlines."""

from itertools import chain
from operator import itemgetter

from punchboard.core.geometry import Outline, Point, Segment
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, check_length, quote

_HINT = 'write SVG path data, such as "M 0 0 L 10 0 L 5 8 Z"'
#: It starts with one class of characters, which lets the search skip all others.
_STRAY = regex(
    r"[^MmZzLlHhVvCcSsQqTtAa0-9.,\s](?:(?<![-+eE])|(?<=[-+])(?![0-9.])|(?<=[eE])(?:(?<![0-9.].)|(?![-+]?[0-9])))"
)
#: fontTools reads `007` as three numbers and `1.e2` as two.
_LOOSE = regex(r"([Aa][^MmZzLlHhVvCcSsQqTt]*)|(?<![0-9.])0+(?=[0-9])|(?<=[0-9])\.(?=[eE])")
_MAYBE_LOOSE = regex(r"0(?<![0-9.]0)[0-9]")
_FAR = 1e9


class OutlinePen:
    """A pen, in the fontTools sense, that records an outline."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self._start = self._at = (0.0, 0.0)

    def moveTo(self, point: Point) -> None:
        self._start = self._at = point
        self.segments.append(("M", point))

    def lineTo(self, point: Point) -> None:
        self._draw("L", point)

    def curveTo(self, first: Point, second: Point, point: Point) -> None:
        self._draw("C", first + second + point)

    def qCurveTo(self, handle: Point, point: Point) -> None:
        (x0, y0), (hx, hy), (x, y) = self._at, handle, point
        self.curveTo(((x0 + 2 * hx) / 3, (y0 + 2 * hy) / 3), ((x + 2 * hx) / 3, (y + 2 * hy) / 3), point)

    def closePath(self) -> None:
        if self.segments and self.segments[-1][0] != "Z":
            self.segments.append(("Z", ()))
        self._at = self._start

    def endPath(self) -> None:
        """An open subpath needs no mark."""

    def _draw(self, verb: str, numbers: tuple[float, ...]) -> None:
        if self.segments[-1][0] == "Z":
            self.moveTo(self._start)
        self.segments.append((verb, numbers))
        self._at = numbers[-2], numbers[-1]


def parse_path(data: str) -> Outline:
    """The outline of a `d` attribute, in its own units, with arcs and quadratics as cubics."""
    from fontTools.svgLib.path import parse_path as draw

    check_length(len(data))
    # fontTools skips what it does not understand, which would draw a typing error as some other shape.
    if _STRAY.search(data):
        raise _refusal(data)
    pen = OutlinePen()
    spaced = " ".join(data.split())
    if ".e" in spaced.lower() or _MAYBE_LOOSE.search(spaced):
        spaced = _LOOSE.sub(r"\1", spaced)
    try:
        draw(spaced, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError):
        raise _refusal(data) from None
    numbers = chain.from_iterable(map(itemgetter(1), pen.segments))
    if not pen.segments or not all(map(_FAR.__gt__, map(abs, numbers))):
        raise _refusal(data)
    return tuple(pen.segments)


def _refusal(data: str) -> BadValueError:
    return BadValueError(f"{quote(data)} is not a path", _HINT)
