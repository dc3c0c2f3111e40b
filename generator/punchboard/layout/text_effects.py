"""`outline`, `shadow` and `curve` of a text: their values, and the marks and routes that they make."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from typing import Any, NamedTuple

from punchboard.core.colors import BLACK, WHITE, Color, contrast
from punchboard.core.diagnostics import suggest
from punchboard.core.geometry import (
    Box,
    Matrix,
    Outline,
    fitting,
    flatten,
    inverse,
    moved,
    polygon,
    polyline,
    rectangle,
    then,
    translation,
)
from punchboard.core.lengths import MM_PER_POINT, length
from punchboard.core.route import Route
from punchboard.core.svg_path import parse_path
from punchboard.core.values import BadValueError, Value, as_text, quote, read_number
from punchboard.layout import keys
from punchboard.layout.context import Context
from punchboard.layout.draw import TextEffect, run_frames
from punchboard.layout.face import Image, Mark, Shape, Text
from punchboard.text.model import Halo

#: In em: an outline's width, and how far a shadow falls, unless they are given.
_WIDTH, _FALL = 0.07, 0.06
#: A blurred shadow is so many copies, each a little wider than the last.
_BLUR_STEPS = 6
#: In em: from the middle of a line to what its letters may reach.
_HALF_LINE = 0.55
_UNIT = Box(0, 0, 1, 1)
_RINGS = ("top", "bottom", "around")


class Effect(NamedTuple):
    """What is None goes by the text's colour or size."""

    color: Color | None = None
    width: float | None = None
    offset: tuple[float, float] | None = None
    blur: float = 0.0


def _parts(value: Value, readers: Mapping[str, keys.Reader]) -> dict[str, Any]:
    for key in value:
        if key not in readers:
            raise BadValueError(f"it has no key {quote(key)}", suggest(as_text(key), readers))
    return {key: readers[key](entry) for key, entry in value.items() if entry != ""}


def _effect(value: Value, **readers: keys.Reader) -> Effect | None:
    if isinstance(value, Mapping):
        return Effect(**_parts(value, {"color": keys.color, **readers}))
    switch = {"true": True, "yes": True, "false": False, "no": False, "none": False}.get(
        as_text(value).lower()
    )
    return Effect(keys.color(value)) if switch is None else Effect() if switch else None


def _offset(value: Value) -> tuple[float, float]:
    sides = value if isinstance(value, list | tuple) else [value, value]
    if len(sides) != 2:
        raise BadValueError(f"{quote(value)} is not an offset", "write one length, or `[right, down]`")
    return length(sides[0]), length(sides[1])


class Path(NamedTuple):
    d: Outline
    view: Box | None = None


def _view(value: Value) -> Box:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BadValueError(
            f"{quote(value)} is not a view", "write the `[width, height]` that the path fills"
        )
    return Box(0, 0, *map(keys.number(0.001, 1e6), value))


def _curve(value: Value) -> str | float | Path:
    if isinstance(value, Mapping):
        found = _parts(value, {"d": lambda d: parse_path(as_text(d)), "view": _view})
        if "d" not in found or not Route(found["d"]).length:
            raise BadValueError("its path has no length", 'give SVG path data: `{d: "M0 9 Q20 0 40 9"}`')
        return Path(**found)
    if read_number(value) is not None:
        return degrees if abs(degrees := float(keys.number(-180, 180)(value))) >= 0.1 else ""
    if (word := as_text(value).strip().lower()) not in (*_RINGS, "false"):
        hint = "write degrees of arc, `top`, `bottom`, `around`, or a path: `{d: …}`"
        raise BadValueError(f"{quote(value)} is not a curve", hint)
    return "" if word == "false" else word


EFFECT_KEYS: dict[str, keys.Reader] = {
    "outline": lambda value: _effect(value, width=keys.distance),
    "shadow": lambda value: _effect(value, offset=_offset, blur=keys.distance),
    "curve": _curve,
}


class Course(NamedTuple):
    """Where curved text goes: a stretch of a route, in mm from the top left of its box."""

    route: Route
    start: float
    length: float
    #: Whether the route is its baseline, or else runs through its middle.
    baseline: bool = False


def course(curve: str | float | Path, width: float, height: float, size: float) -> Course:
    """An arc or a ring keeps one line of `size` points inside the box."""
    if isinstance(curve, Path):
        route = Route(
            moved(curve.d, fitting(curve.view, Box(0, 0, width, height))) if curve.view else curve.d
        )
        return Course(route, 0.0, route.length, True)
    half = min(_HALF_LINE * size * MM_PER_POINT, width / 4, height / 2)
    if isinstance(curve, str):
        across, down = width / 2 - half, max(height / 2 - half, height / 4)
        way = -1 if curve == "bottom" else 1
        # From the far side, so that the middle of the text is the middle of the route.
        turns = (2 * math.pi * step / 720 for step in range(721))
        route = Route(
            polyline(
                [(width / 2 - across * math.sin(t), height / 2 + way * down * math.cos(t)) for t in turns]
            )
        )
        share = 0.98 if curve == "around" else 0.47
        return Course(route, route.length * (1 - share) / 2, route.length * share)
    reach = math.radians(abs(curve)) / 2
    radius = width / 2 / math.sin(reach) - half
    rise = radius * (1 - math.cos(reach))
    way, top = 1 if curve > 0 else -1, max((height - rise) / 2, half)
    apex = top if curve > 0 else height - top
    turns = (reach * (step / 180 - 1) for step in range(361))
    route = Route(
        polyline([(width / 2 + radius * math.sin(t), apex + way * radius * (1 - math.cos(t))) for t in turns])
    )
    return Course(route, 0.0, route.length)


def arc_height(curve: str | float | Path, width: float, size: float) -> float | None:
    """The height that a column gives a curved text. None for a path, which has none of its own."""
    if isinstance(curve, Path) or width == math.inf:
        return None
    if isinstance(curve, str):
        return width
    half, reach = _HALF_LINE * size * MM_PER_POINT, math.radians(abs(curve)) / 2
    return max(width / 2 / math.sin(reach) - half, 0.0) * (1 - math.cos(reach)) + 2 * half


def with_effects(
    marks: Sequence[Mark], outline: Effect | None, shadow: Effect | None, context: Context
) -> list[Mark]:
    """The marks of one text, after its shadow and outline. Those are paths, so a PDF has the words once."""
    texts = [mark for mark in marks if isinstance(mark, Text)]
    em, back = max(text.block.size for text in texts) * MM_PER_POINT, inverse(context.transform)
    paths = tuple(segment for path, matrix in _paths(marks) for segment in moved(path, then(matrix, back)))
    under: list[Mark] = []

    def paint(kind: str, color: Color, width: float, transform: Matrix) -> None:
        under.append(
            TextEffect(paths, color, color, 2 * width, (), True, False, transform, context.clips, kind=kind)
        )

    width = 0.0 if outline is None else _WIDTH * em if outline.width is None else outline.width
    if shadow:
        color = (shadow.color or Color(0, 0, 0, 0.6)).faded(context.opacity)
        fallen = then(translation(*shadow.offset or (_FALL * em, _FALL * em)), context.transform)
        steps = _BLUR_STEPS if shadow.blur else 1
        # Together the copies are as dark as the colour.
        alpha = 1 - (1 - min(color.alpha, 0.9)) ** (1 / steps) if shadow.blur else color.alpha
        for step in range(steps):
            paint("shadow", color._replace(alpha=alpha), width + shadow.blur * step / _BLUR_STEPS, fallen)
    if not (outline and width):
        return [*under, *marks]
    color = outline.color or max((BLACK, WHITE), key=lambda other: contrast(other, texts[0].color))
    halo = Halo(color.faded(context.opacity), width)
    paint("outline", halo.color, width, context.transform)
    # An outline goes around a pill, and so not around the letters on it.
    around = {
        t for t in texts if not (t.block.runs and any(s.pill or s.highlight for s in t.block.styles[:1]))
    }
    return [
        *under,
        *(
            replace(mark, outline=halo) if isinstance(mark, Text) and mark in around else mark
            for mark in marks
        ),
    ]


def _paths(marks: Sequence[Mark]) -> Iterator[tuple[Outline, Matrix]]:
    for mark in marks:
        if isinstance(mark, Shape):
            yield mark.outline if mark.fill else _widened(mark.outline, mark.stroke_width), mark.transform
        elif isinstance(mark, Image):
            from punchboard.pictures.trace import edge_of

            edge = rectangle(_UNIT) if mark.picture.opaque else edge_of(mark.picture)
            yield edge, then(fitting(_UNIT, mark.box), mark.transform)
        else:
            em = mark.block.size * MM_PER_POINT
            for run, frame in run_frames(mark):
                pen = 0.0
                for glyph in (glyph for word in run.words for glyph in word.glyphs):
                    placed = (em, 0.0, 0.0, em, (pen + glyph.dx) * em, glyph.dy * em)
                    yield run.font.outline(glyph.id), then(placed, frame)
                    pen += glyph.advance


def _widened(line: Outline, width: float) -> Outline:
    """The area of a stroke, such as an underline. Filling its own path would fill what it bends around."""
    strips: list[Outline] = []
    for points in flatten(line):
        for a, b in pairwise([complex(*point) for point in points]):
            side = (b - a) / (abs(b - a) or 1) * 0.5j * width
            strips.append(polygon([(p.real, p.imag) for p in (a - side, b - side, b + side, a + side)]))
    return tuple(chain(*strips))
