"""Outlines, paints and matrices as the attributes of SVG elements."""

from collections.abc import Callable

from punchboard.core.colors import Color
from punchboard.core.geometry import IDENTITY, Matrix, Outline
from punchboard.layout.face import Gradient, Shape
from punchboard.render.numbers import matrix_numbers, number, numbers, places_for

_PEN = ("stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "stroke-dashoffset")


def transform_of(matrix: Matrix) -> dict[str, str]:
    return {} if matrix == IDENTITY else {"transform": f"matrix({matrix_numbers(matrix)})"}


def paint_of(part: str, color: Color) -> dict[str, str]:
    return {part: color.hex} | ({f"{part}-opacity": number(color.alpha)} if color.alpha < 1 else {})


def path_data(outline: Outline) -> str:
    places = places_for(outline)
    return "".join(verb + numbers(values, places) for verb, values in outline) or "M0 0"


def style_of(shape: Shape, link_to: Callable[[Gradient], str]) -> dict[str, str]:
    """Its fill and its stroke."""
    if isinstance(shape.fill, Gradient):
        style = {"fill": f"url({link_to(shape.fill)})"}
    else:
        style = paint_of("fill", shape.fill) if shape.fill else {"fill": "none"}
    if shape.even_odd:
        style["fill-rule"] = "evenodd"
    if shape.stroke and shape.stroke_width > 0:
        style |= paint_of("stroke", shape.stroke) | {"stroke-width": number(shape.stroke_width, 5)}
        if shape.rounded or shape.pen:
            style |= zip(_PEN, map(str, shape.pen or ("round", "round")), strict=False)
        if any(shape.dash):
            style["stroke-dasharray"] = numbers(shape.dash)
    return style
