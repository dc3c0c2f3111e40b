"""The styles that a game defines for `[words]{style}`."""

from collections.abc import Callable, Mapping
from typing import Any

from punchboard.core.colors import BLACK, WHITE, contrast, parse_color
from punchboard.core.diagnostics import GameError, Report
from punchboard.core.lengths import MM_PER_POINT, length
from punchboard.core.values import BadValueError, Value, as_number, is_true, quote, read_number
from punchboard.fonts.families import Families
from punchboard.spec.nodes import Node
from punchboard.text.model import Span

#: The fields of `SpanStyle` that a style sets, and perhaps `bold`, `italic`, and a size in `points`.
Changes = Mapping[str, Any]


def multiple(value: Value) -> float:
    if not 0.1 <= (share := as_number(value)) <= 10:
        raise BadValueError(f"{quote(value)} is out of range", "use a share from 10% to 1000%, such as 130%")
    return float(share)


def _truth(text: str) -> bool:
    if text.lower() not in ("true", "false", "yes", "no"):
        raise BadValueError(f"{quote(text)} is neither true nor false", "write `true` or `false`")
    return is_true(text)


def _points(text: str) -> float:
    points = read_number(text) or length(text) / MM_PER_POINT
    if not 1 <= points <= 2000:
        raise BadValueError(f"{quote(text)} is out of range", "write points, such as 12, or a share: 120%")
    return points


_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("bold", "italic", "underline", "small_caps"), _truth),
    **dict.fromkeys(("color", "pill", "highlight", "icon_color"), parse_color),
    "icon_size": multiple,
}


def read_style(name: str, nodes: Mapping[str, Node], families: Families, report: Report) -> Changes:
    changes: dict[str, Any] = {}
    for key, node in nodes.items():
        try:
            if not (text := node.text(f"`{key}`").strip()):
                raise BadValueError("it is blank", 'give a value; a colour needs quotes, as in "#8c2f39"')
            if key == "font":
                changes["fonts"] = (families.check(text, node.folder, node.place),)
            elif key == "font_size":
                changes |= {"scale": multiple(text)} if text.endswith("%") else {"points": _points(text)}
            else:
                changes[key] = _READERS[key](text)
        except BadValueError as fault:
            report.extend(fault.at(node.place, context=f"`{key}` of the style `{name}`").diagnostics)
        except GameError as fault:
            report.extend(fault.diagnostics)
    if (ground := changes.get("pill") or changes.get("highlight")) and "color" not in changes:
        changes["color"] = max((BLACK, WHITE), key=lambda ink: contrast(ink, ground.over(WHITE)))
    return changes


def styled(span: Span, changes: Changes, size: float) -> Span:
    """`size` is that of the text around it, in points, so that the two shrink together."""
    own = dict(changes)
    bold, italic = own.pop("bold", span.bold), own.pop("italic", span.italic)
    scale = own.pop("points") / size if "points" in own else span.style.scale * own.pop("scale", 1.0)
    if "color" in own:
        own.setdefault("icon_color", None)
    return span._replace(bold=bold, italic=italic, style=span.style._replace(scale=min(scale, 100), **own))
