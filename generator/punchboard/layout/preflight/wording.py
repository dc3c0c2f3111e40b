"""The message for each way in which a letter or an icon can be spoiled."""

from punchboard.core.colors import contrast
from punchboard.core.diagnostics import Diagnostic, warning
from punchboard.core.values import quote
from punchboard.layout.face import Origin
from punchboard.layout.preflight.figures import Figure, IconFigure
from punchboard.layout.preflight.visibility import Fault


def describe(fault: Fault, figure: Figure) -> Diagnostic:
    element = figure.origin.element
    name = f"`{element.name}`"
    name = f"an icon in {name}" if isinstance(figure, IconFigure) and figure.written else name
    where = f" at {quote(fault.word)}" if fault.word else ""
    other = fault.layer.mark.origin if fault.layer else None
    if fault.cause == "off the piece":
        return off_piece(figure.origin)
    if fault.cause == "faint":
        behind = f" (`{other.element.name}`)" if other and other.element is not element else ""
        ratio = int(contrast(fault.ink, fault.ground) * 10) / 10
        pair = f"{fault.ink.hex} on {fault.ground.hex}{behind} has a contrast of {ratio:.1f}"
        message = f"{name} is hard to {'see' if isinstance(figure, IconFigure) else 'read'}{where}: {pair}"
        hint = f"darken one colour or lighten the other, to reach {figure.wanted:g}"
        hint += "; or move it, or give it a `fill` or an `outline`" if fault.word else ""
        return warning("low-contrast", message, element.place, hint)
    if fault.cause == "clipped":
        message = f"{name} is cut off by a `clip`{where}"
        hint = "keep its box inside the element that clips it, or enlarge that one"
    else:
        message = f"{name} is painted over{f' by `{other.element.name}`' if other else ''}{where}"
        hint = "elements are painted in order: move the two apart, or put this one after what covers it"
    if not figure.written:
        return warning("icon-hidden", message, element.place, hint)
    return warning("text-hidden", message, element.place, hint)


def off_piece(origin: Origin) -> Diagnostic:
    element = origin.element
    if element.repeat:
        hint = "make them smaller, or repeat them in a `row`, which shrinks them to fit"
        return warning("off-piece", f"not every `{element.name}` fits on the piece", element.place, hint)
    hint = "move its box onto the piece; if it is only decoration, give it an `opacity` below 0.5"
    return warning("off-piece", f"`{element.name}` runs off the piece", element.place, hint)
