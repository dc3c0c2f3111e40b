"""Gradients as PDF shadings."""

import math
from collections.abc import Callable
from itertools import pairwise

from punchboard.core.colors import Color
from punchboard.layout.face import Gradient
from punchboard.render.numbers import number, numbers

_SLIVER = 1e-4


def rgb(color: Color) -> str:
    return numbers((part / 255 for part in color[:3]), 4)


def color_shading(gradient: Gradient) -> str:
    """Greys are given as such, so that printers use black ink alone for them."""
    if all(color.red == color.green == color.blue for _, color in gradient.stops):
        return _shading(gradient, "DeviceGray", lambda color: number(color.red / 255, 4))
    return _shading(gradient, "DeviceRGB", rgb)


def alpha_shading(gradient: Gradient) -> str:
    """For a soft mask: white where the gradient is opaque."""
    return _shading(gradient, "DeviceGray", lambda color: number(color.alpha, 4))


def _shading(gradient: Gradient, space: str, value: Callable[[Color], str]) -> str:
    # The end colours carry on past the ends, so they keep a sliver even where another stop is at 0 or 1.
    inner = ((min(max(offset, _SLIVER), 1 - _SLIVER), color) for offset, color in gradient.stops)
    stops = [(0.0, gradient.stops[0][1]), *inner, (1.0, gradient.stops[-1][1])]
    spans = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
    blends = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{value(start[1])}]/C1[{value(end[1])}]>>"
        for start, end in spans
    )
    joints = numbers((end[0] for _, end in spans[:-1]), 5)
    function = (
        f"/FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds[{joints}]/Encode[{'0 1 ' * len(spans)}]"
    )
    start, end = gradient.start, gradient.end
    coordinates = (*start, 0, *start, math.dist(start, end)) if gradient.radial else (*start, *end)
    return (
        f"/ShadingType {3 if gradient.radial else 2}/ColorSpace/{space}/Coords[{numbers(coordinates, 5)}]"
        f"/Extend[true true]/Function<<{function}>>"
    )
