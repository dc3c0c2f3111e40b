"""`qr`: a QR code, drawn as one shape."""

from functools import lru_cache
from itertools import groupby

from punchboard.core.colors import BLACK, WHITE, Color, contrast, luminance
from punchboard.core.diagnostics import warning
from punchboard.core.geometry import Box, Outline, Segment, fitting, rectangle, then
from punchboard.core.values import BadValueError, as_text, quote
from punchboard.layout import keys
from punchboard.layout.context import Context
from punchboard.layout.element import ElementType, Instance
from punchboard.layout.elements.icon import measure_square
from punchboard.layout.face import Shape
from punchboard.layout.findings import Finding
from punchboard.layout.painter import Painter

#: The clear margin that the standard asks for, in modules: the squares that a code is made of.
_QUIET = 4
#: Phones miss smaller modules (mm), and paler ones.
_SMALLEST_MODULE, _LEAST_CONTRAST = 0.3, 3.0
_LEVELS = {"low": "L", "medium": "M", "high": "Q", "highest": "H"}


@lru_cache(maxsize=256)
def _modules(text: str, level: str) -> tuple[Outline, int]:
    """The dark modules, and how many there are to a side."""
    import segno

    try:
        # Left to itself, segno picks Latin-1 or Shift JIS where it can, which phones take for UTF-8.
        rows = segno.make_qr(text, error=_LEVELS[level], encoding=None if text.isascii() else "utf-8").matrix
    except ValueError:
        raise BadValueError(f"{quote(text)} is too long for a QR code", "use a short link") from None
    outline: list[Segment] = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            outline += rectangle(Box(x, y, length, 1)) if dark else ()
            x += length
    return tuple(outline), len(rows)


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    values, element, side = instance.values, instance.element, min(box[2:])
    if not values.get("qr") or side <= 0:
        return
    outline, count = _modules(values["qr"], values.get("correction", "medium"))
    instance.scope.work.charge(len(outline), f"drawing `{element.name}`", element.place)
    square, view = box.centered(side, side), Box(0, 0, count, count).grown(_QUIET)
    ground = values.get("fill", WHITE)
    if "fill" not in values:
        painter.figure("rect", square, {"fill": WHITE, "radius": values.get("radius", (0.0, 0.0))}, context)
    # Text around it may well be white, which would leave the code blank.
    color = context.color if "color" in values or contrast(context.color, WHITE) >= _LEAST_CONTRAST else BLACK
    placed = then(fitting(view, square), context.transform)
    painter.marks.append(
        Shape(outline, color.faded(context.opacity), transform=placed, clips=context.clips, icon=True)
    )
    fault = None
    if side / view.width < _SMALLEST_MODULE - 1e-6:
        fault = (
            "is too fine to scan",
            f"make it {view.width * _SMALLEST_MODULE:.1f} mm wide, or shorten its text",
        )
    elif isinstance(ground, Color) and ground.alpha == 1:
        shown = color.faded(context.opacity).over(ground)
        if luminance(shown) > luminance(ground) or contrast(shown, ground) < _LEAST_CONTRAST:
            fault = "is not dark enough on its ground to scan", "give it a dark `color` and a pale `fill`"
    if fault:
        message = f"the QR code `{element.name}` {fault[0]}"
        painter.note(Finding(warning("qr-unreadable", message, element.place, fault[1])), context)


QR = ElementType(
    {"qr": lambda value: as_text(value).strip(), "correction": keys.choice(*_LEVELS)},
    _paint,
    measure_square,
    cached=True,
)
