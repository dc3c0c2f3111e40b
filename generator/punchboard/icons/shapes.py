"""The geometry in SVG attributes: lengths, transforms and basic shapes."""

import math

from punchboard.core.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    ellipse,
    moved,
    polygon,
    polyline,
    rectangle,
    rotation,
    then,
    translation,
)
from punchboard.core.patterns import regex
from punchboard.core.svg_path import parse_path
from punchboard.core.values import BadValueError, quote

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_NUMBER = regex(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_UNITS = {
    "": 1.0,
    "px": 1.0,
    "pt": 96 / 72,
    "pc": 16.0,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96.0,
    "em": 16.0,
}
_FAR = 1e9


def _unreadable(text: str) -> BadValueError:
    return BadValueError(f"it has the unreadable value {quote(text)}", "export it again as plain SVG")


def numbers(text: str) -> list[float]:
    found = [float(number) for number in _NUMBER.findall(text)]
    if _NUMBER.sub("", text).strip(", \t\r\n") or not all(abs(number) < _FAR for number in found):
        raise _unreadable(text)
    return found


def length(text: str, whole: float) -> float:
    """In user units. `whole` is what 100% comes to."""
    match = _NUMBER.match(text)
    scale = match and (_UNITS | {"%": whole / 100}).get(text[match.end() :])
    if not match or scale is None or not abs(float(match[0])) < _FAR:
        raise _unreadable(text)
    return float(match[0]) * scale


def transform(text: str) -> Matrix:
    matrix = IDENTITY
    *steps, rest = text.split(")")
    if rest.strip() not in ("", "none"):
        raise _unreadable(text)
    for step in steps:
        name, _, arguments = step.partition("(")
        matrix = then(_step(name.strip(", \t\r\n"), numbers(arguments), text), matrix)
    return matrix


def _step(name: str, values: list[float], text: str) -> Matrix:
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return (a, b, c, d, e, f)
        case "translate", [x, *y] if len(y) < 2:
            return translation(x, sum(y))
        case "scale", [x, *y] if len(y) < 2:
            return (x, 0.0, 0.0, values[-1], 0.0, 0.0)
        case "rotate", [angle]:
            return rotation(angle)
        case "rotate", [angle, cx, cy]:
            return rotation(angle, (cx, cy))
        case "skewX", [angle]:
            return (1.0, 0.0, math.tan(math.radians(angle)), 1.0, 0.0, 0.0)
        case "skewY", [angle]:
            return (1.0, math.tan(math.radians(angle)), 0.0, 1.0, 0.0, 0.0)
    raise _unreadable(text)


def outline(tag: str, values: dict[str, str], view: Box) -> Outline:
    """The outline of one of `SHAPES`, which is empty if it has no size."""

    def across(name: str, otherwise: str = "0") -> float:
        return length(values.get(name, otherwise), view.width)

    def down(name: str, otherwise: str = "0") -> float:
        return length(values.get(name, otherwise), view.height)

    if tag == "path":
        return parse_path(values["d"]) if values.get("d") else ()
    if tag == "line":
        return polyline([(across("x1"), down("y1")), (across("x2"), down("y2"))])
    if tag in ("polyline", "polygon"):
        found = numbers(values.get("points", ""))
        points = list(zip(found[::2], found[1::2], strict=False))
        return (polygon if tag == "polygon" else polyline)(points) if points else ()
    if tag == "circle":
        rx = ry = length(values.get("r", "0"), diagonal(view))
    else:
        rx, ry = across("rx", values.get("ry", "0")), down("ry", values.get("rx", "0"))
    if tag != "rect":
        return ellipse(Box(across("cx") - rx, down("cy") - ry, 2 * rx, 2 * ry)) if min(rx, ry) > 0 else ()
    box = Box(across("x"), down("y"), across("width"), down("height"))
    if min(box.width, box.height) <= 0:
        return ()
    if min(rx, ry) <= 0:
        return rectangle(box)
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    return moved(rectangle(Box(0, 0, box.width / rx, box.height / ry), 1), (rx, 0.0, 0.0, ry, box.x, box.y))


def diagonal(view: Box) -> float:
    """What a percentage refers to where it is neither across nor down."""
    return math.hypot(view.width, view.height) / math.sqrt(2)
