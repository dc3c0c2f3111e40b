"""Whether the shapes read from an SVG look like the file. SVG has too many rules to take that on trust."""

import math
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import ImageChops

from punchboard.core.geometry import whole_pixels
from punchboard.fonts.font import Font
from punchboard.layout.face import Gradient
from punchboard.pictures.svg import draw
from punchboard.render.artwork import VectorArt
from punchboard.render.numbers import number, numbers
from punchboard.render.svg_attributes import path_data, style_of, transform_of

#: Both are drawn at this size, then shrunk: an edge that moves by a hair can change a pixel by a quarter.
_SIDE, _SHRINK = 480, 3
#: One renderer draws both, so that more than a few pixels differ plainly only where the shapes do.
_PLAINLY, _FEW = 32, 1


def look_alike(art: VectorArt, fit: str, data: bytes, fonts: Sequence[Font]) -> bool:
    """`data` is the file, and `fit` its `preserveAspectRatio`."""
    drawn = (draw(each, whole_pixels(art.view[2:], _SIDE), fonts) for each in (_svg(art, fit), data))
    ours, theirs = (pixels.convert("RGBA").convert("RGBa").reduce(_SHRINK) for pixels in drawn)
    return all(
        sum(band.histogram()[_PLAINLY:]) <= _FEW for band in ImageChops.difference(ours, theirs).split()
    )


def _svg(art: VectorArt, fit: str) -> bytes:
    view, shapes = art
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=numbers(view), preserveAspectRatio=fit)
    definitions = SubElement(root, "defs")

    def define(tag: str, **attributes: str) -> tuple[Element, str]:
        name = f"d{len(definitions)}"
        return SubElement(definitions, tag, attributes, id=name), f"#{name}"

    def gradient(fill: Gradient) -> str:
        (x1, y1), (x2, y2) = (map(number, point) for point in (fill.start, fill.end))
        if fill.radial:
            element, link = define("radialGradient", cx=x1, cy=y1, r=number(math.dist(fill.start, fill.end)))
        else:
            element, link = define("linearGradient", x1=x1, y1=y1, x2=x2, y2=y2)
        element.set("gradientUnits", "userSpaceOnUse")
        for offset, color in fill.stops:
            paint = {"stop-color": color.hex, "stop-opacity": number(color.alpha)}
            SubElement(element, "stop", paint, offset=number(offset, 5))
        return link

    clips, parent = None, root
    for shape in shapes:
        if shape.clips != clips:
            clips, parent = shape.clips, root
            for clip in clips:
                element, link = define("clipPath")
                SubElement(element, "path", d=path_data(clip))
                parent = SubElement(parent, "g", {"clip-path": f"url({link})"})
        SubElement(
            parent,
            "path",
            style_of(shape, gradient) | transform_of(shape.transform),
            d=path_data(shape.outline),
        )
    source: bytes = tostring(root)
    return source
