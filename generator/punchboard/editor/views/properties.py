"""The values of one element, as the page's controls show them."""

import re
from contextlib import suppress

from punchboard.core.colors import Color, parse_color
from punchboard.core.diagnostics import GameError
from punchboard.core.expression.source import is_template
from punchboard.core.values import BadValueError, as_text
from punchboard.editor.drawn import Drawn, Side
from punchboard.editor.messages import Json
from punchboard.editor.templating import as_words, columns_of, field_expression, source_of
from punchboard.fonts.bundled import DEFAULT_FAMILY
from punchboard.layout.compiler import element_keys
from punchboard.layout.keys import Blend
from punchboard.spec.model import Game
from punchboard.spec.nodes import Node

#: The keys that the page has a control for.
KEYS = (
    *("text", "image", "icon", "shape", "fit", "font", "font_size", "min_font_size", "bold", "italic"),
    *("align", "valign", "line_height", "color", "fill", "stroke", "stroke_width", "radius", "gap"),
    *("outline", "shadow", "curve", "rotate", "opacity", "if"),
)
#: The `let` names by which the library's layouts and themes are restyled as a whole.
LOOK = {
    "front": ("accent", "title_font", "text_font"),
    "theme back": ("back_title", "back_subtitle", "back_icon", "back_accent"),
    "back": ("title", "subtitle", "icon", "accent"),
}
_LEAD_IN = re.compile(r"^(?::[\w-]+:|\*\*[^*]+\*\*)\s+")
_PLACING = ("box", "inset", "at", "size", "width", "height")


def properties(drawn: Drawn, side: Side, game: Game) -> Json:
    element, known = drawn.element, element_keys(drawn.kind)
    computed = {
        key: as_text(element.nodes[key].data()) for key in _PLACING if _computed(element.nodes.get(key))
    }
    return {
        "id": drawn.id,
        "name": element.name,
        "kind": drawn.kind,
        "values": {key: _value(key, drawn, side, game) for key in KEYS if key in known},
        "placing": computed,
        "flow": drawn.parent.kind if drawn.parent and drawn.in_flow else "",
        "repeated": element.repeat is not None,
        "part": element.layout.name if drawn.in_part else "",
    }


def look(side: Side) -> Json:
    """Those of the `LOOK` names that a side's layout has, with their values on this piece."""
    if not side.elements:
        return {}
    root, found = side.elements[0].placed.instance, {}
    lets = root.element.layout.lets
    names = LOOK["front" if not side.back else "theme back" if "back_title" in lets else "back"]
    for name in (name for name in names if name in lets):
        with suppress(GameError, BadValueError):
            value = as_text(root.scope["tone" if name.endswith("accent") and "tone" in lets else name])
            given = side.piece.component.given.get(name)
            value = parse_color(value).hex if name.endswith("accent") else value
            found[name] = {"value": value, "set": given is not None and given.fixed}
    return found


def filled_test(field: str, drawn: Drawn, game: Game) -> str:
    return f"{field_expression(field, drawn, game)} != ''"


def _value(key: str, drawn: Drawn, side: Side, game: Game) -> Json:
    """`value` is what it comes to on this piece. One of `column`, `words` and `formula` may say how."""
    piece = side.piece
    node, columns = drawn.element.nodes.get(key), columns_of(piece)
    shown: Json = {"value": _shown(key, drawn), "set": node is not None and node.value != ""}
    if node is None or not shown["set"]:
        return shown
    if key == "if":
        field = next((name for name in columns if node.value == filled_test(name, drawn, game)), None)
        return shown | ({"column": field} if field else {"formula": as_text(node.value)})
    if not _computed(node):
        return shown
    if (source := source_of(key, drawn, piece, game)) and source.field:
        return shown | {"column": source.field}
    if key == "text" and isinstance(node.value, str):
        taken = [name for name in columns if field_expression(name, drawn, game) != name]
        if (words := as_words(node.value, columns, taken)) is not None:
            return shown | {"words": words}
    if key in ("text", "image", "icon") and (
        field := _likely_column(as_text(shown["value"] or ""), drawn, side)
    ):
        shown["column"] = field
    lone = re.fullmatch(r"\{\{((?:(?!\{\{).)*)\}\}", formula := as_text(node.data()), re.DOTALL)
    return shown | {"formula": lone[1].strip() if lone else formula}


def _likely_column(text: str, drawn: Drawn, side: Side) -> str | None:
    """A theme passes a cell through names of its own, and may add capitals, an icon or a bold label.

    Among columns that say the same, a label beside it decides, or else which of them go without a label.
    """
    columns, fields = columns_of(side.piece), side.piece.fields
    texts = {text.casefold(), _LEAD_IN.sub("", text).casefold()} - {""}
    alike = [name for name in columns if as_text(fields[name]).casefold() in texts]
    fellows = (other.placed.instance.values for other in side.elements if other.parent is drawn.parent)
    labels = {as_text(values.get("text", "")).casefold() for values in fellows}
    roles = {column.field: column.role for column in side.piece.component.reading.columns}
    for some in (
        alike,
        [name for name in alike if columns[name].casefold() in labels],
        [name for name in alike if roles.get(name) not in ("stat", "line", "count", "none")],
    ):
        if len(some) == 1:
            return some[0]
    return None


def _computed(node: Node | None) -> bool:
    if node is None or isinstance(node.value, str):
        return node is not None and is_template(str(node.value))
    return any(map(_computed, node.value if isinstance(node.value, list) else node.value.values()))


def _shown(key: str, drawn: Drawn) -> str | float | bool | None:
    context, values = drawn.placed.context, drawn.placed.instance.values
    inherited = {
        "font": context.fonts or (DEFAULT_FAMILY,),
        "font_size": context.font_size,
        "color": context.color,
    }
    value = values.get(key, inherited.get(key))
    if isinstance(value, Blend):
        value = value.stops[0][1]
    if isinstance(value, Color):
        return value.hex if value.alpha else None
    if key in ("outline", "shadow"):
        return value is not None
    if key == "curve":
        return "a path" if isinstance(value, tuple) else value or None
    if key == "font":
        return str(value[0])
    if key == "radius" and value:
        return round(float(value[0] + value[1] * min(drawn.placed.box[2:])), 2)
    return round(value, 2) if isinstance(value, float) else value
