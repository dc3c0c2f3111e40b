"""What goes onto a finished face: the variant mark of the full box, and the mark of a faulty draft."""

import math
from collections.abc import Iterator, Sequence

from punchboard.core.colors import WHITE, Color
from punchboard.core.diagnostics import Place, error, warning
from punchboard.core.geometry import Box, moved_box, piece_outline, rectangle, rotation
from punchboard.layout.context import Context
from punchboard.layout.draw import text_marks
from punchboard.layout.face import Mark, Shape, Text
from punchboard.layout.findings import Finding
from punchboard.layout.preflight.lettering import lettering, touches
from punchboard.text.model import Style
from punchboard.text.typesetter import Typesetter

_INK = Color(60, 60, 60)
_RED = Color(200, 20, 30)
_SIDE = 0.7
#: The smallest variant mark that reads at the table, in pt.
_LEGIBLE = 6.0


def variant_mark(
    text: str,
    box: Box | None,
    place: Place,
    marks: Sequence[Mark],
    context: Context,
    typesetter: Typesetter,
    size: float | None,
    automatic: bool,
) -> tuple[list[Mark], list[Finding]]:
    """A small tab with the text: in `box`, or else wherever along the edge it hides nothing.

    With no `size`, only the `automatic` layout has it at a legible size: other pieces keep their digests.
    """
    assert context.trim is not None
    usual = _LEGIBLE if automatic else 5.5 if context.safe > 2 else 4.5
    style = Style(size=size or usual, min_size=size or 3.5, align="center", valign="middle", markup=False)
    room = box.width - 2 * _SIDE if box else context.trim.width * (0.8 if context.shape == "rect" else 0.5)
    natural = typesetter.set(text, style, max(room, 0.1), box.height if box else math.inf)
    width, height = natural.width + 2 * _SIDE, natural.height + 0.4
    texts = list(filter(None, (lettering(mark) for mark in marks if isinstance(mark, Text))))

    def hidden(tab: Box) -> tuple[list[str], bool]:
        placed = moved_box(tab, context.transform)
        quad, near = placed.corners, [text for text in texts if not placed.misses(text.rough)]
        icons = (mark.extent for mark in marks if isinstance(mark, Shape) and mark.icon)
        names = [text.element.name for text in near if any(touches(quad, ink) for ink in text.quads())]
        return names, any(not placed.misses(icon) and touches(quad, icon.corners) for icon in icons)

    tabs = [box.centered(width, height)] if box else list(_free_places(width, height, context))
    tab = next((tab for tab in tabs if hidden(tab) == ([], False)), None) or min(
        tabs, key=lambda t: len(hidden(t)[0])
    )
    findings = []
    hint = "place it with `mark: {box: [x, y, width, height]}` on the component, or set `mark: false`"
    if not natural.fits:
        findings.append(
            Finding(error("text-overflow", f"the variant mark `{text}` does not fit", place, hint))
        )
    elif names := hidden(tab)[0]:
        findings.append(
            Finding(warning("text-overlap", f"the variant mark hides part of `{names[0]}`", place, hint))
        )
    block = typesetter.set(text, style._replace(size=natural.size), natural.width + 0.01, height)
    ground = Shape(rectangle(tab, 1.0), WHITE, Color(170, 170, 170), 0.1, transform=context.transform)
    return [ground, *text_marks(block, tab.x + _SIDE, tab.y + 0.1, _INK, context.transform)], findings


def _free_places(width: float, height: float, context: Context) -> Iterator[Box]:
    """Where a tab may go, best first."""
    assert context.trim is not None
    inner = context.trim.grown(-(context.safe - 0.3))
    rise = 0.0
    if context.shape != "rect":  # move in until the tab's corners clear the curve
        rise = inner.height / 2 * (1 - math.sqrt(max(1 - (width / max(inner.width, 0.1)) ** 2, 0.0)))
        rise = max(rise, width / 2 * math.tan(math.pi / 6)) if context.shape == "hex" else rise
    middle = inner.center[0] - width / 2
    for y in (inner.bottom - height - rise, inner.y + rise):
        for x in (middle, inner.right - width, inner.x) if context.shape == "rect" else (middle,):
            yield Box(x, y, width, height)


def draft_mark(code: str, context: Context, typesetter: Typesetter) -> list[Mark]:
    """A red border, and a band that names the fault."""
    whole = Box(0, 0, *context.size)
    band = whole.centered(whole.width * 0.86, min(max(whole.height * 0.08, 3.0), whole.height))
    tilt = rotation(-20, whole.center)
    tilt = tilt if moved_box(band, tilt).height < whole.height else rotation(0)
    style = Style(size=40, min_size=2, bold=True, align="center", valign="middle", wrap=False, markup=False)
    block = typesetter.set(f"DRAFT: {code}", style, band.width * 0.9, band.height * 0.7)
    return [
        Shape(piece_outline(context.shape, whole, -min(0.6, min(context.size) / 4)), None, _RED, 1.2),
        Shape(rectangle(band), _RED.faded(0.85), transform=tilt),
        *text_marks(block, band.x + band.width * 0.05, band.y + band.height * 0.15, WHITE, tilt),
    ]
