"""`text`: fitted text with markup."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from punchboard.core.diagnostics import Place, error, warning
from punchboard.core.geometry import Box
from punchboard.core.lengths import Size
from punchboard.core.values import BadValueError, Value, as_text, quote
from punchboard.layout import keys
from punchboard.layout.context import Context
from punchboard.layout.draw import text_marks
from punchboard.layout.element import Element, ElementType, Instance, plain_text
from punchboard.layout.findings import Finding
from punchboard.layout.painter import Painter
from punchboard.layout.text_effects import EFFECT_KEYS, arc_height, course, with_effects
from punchboard.text.characters import character_name
from punchboard.text.hyphenation import language
from punchboard.text.model import Block, SpanStyle, Style
from punchboard.text.styles import multiple

_LARGER = "use a larger `size`, as with `--size tarot` for a bare table"


def _bullet(value: Value) -> str:
    text = as_text(value)
    return {"true": "•", "yes": "•", "false": "", "no": ""}.get(text.lower(), text)


ALIGN = keys.choice("left", "center", "right", "justify", centre="center")
TYPE_KEYS: dict[str, keys.Reader] = {
    "min_font_size": keys.font_size,
    "bold": keys.flag,
    "italic": keys.flag,
    "line_height": keys.number(0.5, 5),
    "paragraph_gap": keys.number(0, 5),
    "letter_spacing": keys.number(-0.2, 2),
    "wrap": keys.flag,
    "markup": lambda value: "html" if as_text(value).strip().lower() == "html" else keys.flag(value),
    "symbols": keys.flag,
    "underline": keys.flag,
    "small_caps": keys.flag,
    "icon_color": keys.color,
    "icon_size": multiple,
    "bullets": _bullet,
    "hyphenate": language,
}
#: Characters that are set for the price of any element, and what each further one costs.
_LONG_TEXT, _CHARACTER_STEPS = 2_000, 4
#: What a letter costs that is drawn as a path, or placed on its own.
_EFFECT_STEPS = 10
_STYLE_FIELDS = (
    "bold",
    "italic",
    "align",
    "valign",
    "line_height",
    "paragraph_gap",
    "letter_spacing",
    "wrap",
    "balance",
    "markup",
    "symbols",
    "hyphenate",
)
_SPAN_FIELDS = ("underline", "small_caps", "icon_color", "icon_size")


def text_style(values: Mapping[str, Any], context: Context, ceiling: float = math.inf) -> Style:
    smallest = min(values.get("min_font_size", 6.0), context.font_size)
    size = (
        context.font_size if context.squeeze == 1 else math.floor(context.font_size * context.squeeze * 4) / 4
    )
    given = {name: values[name] for name in _STYLE_FIELDS if name in values}
    if given.get("markup") == "html":
        given |= {"markup": True, "html": True}
    if base := {name: values[name] for name in _SPAN_FIELDS if values.get(name)}:
        given["base"] = SpanStyle(**base)
    given["bullet"] = values.get("bullets", "")
    if given.get("align") == "center":
        given.setdefault("valign", "middle")
    return Style(context.fonts, max(min(size, ceiling), smallest), smallest, **given)


def put_block(block: Block, box: Box, instance: Instance, context: Context, painter: Painter) -> None:
    """Paint set text in its box, and note whatever is wrong with it."""
    element, values = instance.element, instance.values
    if block.missing or block.unknown_icons or block.slips or not block.fits:
        for finding, cause in _faults(block, box, element, painter):
            painter.note(_in_translation(finding, cause, *values.get("translated", ("", ()))), context)
    if block.fits and block.size < values.get("warn_below", 0):
        message = f"has text that had to shrink to {block.size:g} pt, which is hard to read"
        remedy = _LARGER if element.layout.bundled else f"enlarge the box at {element.place}"
        small = warning("small-text", message, element.place, f"print less on it, or {remedy}")
        painter.note(Finding(small, True, "small-text"), context)
    if not (block.runs or block.icons):
        return
    marks = text_marks(
        block, box.x, box.y, context.color.faded(context.opacity), context.transform, context.clips
    )
    outline, shadow = values.get("outline"), values.get("shadow")
    painter.marks += with_effects(marks, outline, shadow, context) if outline or shadow else marks


def _in_translation(
    finding: Finding, cause: str, language: str, rows: Sequence[tuple[str, Place]]
) -> Finding:
    """At the longest translation that holds its cause, if one does: the fault is the translator's to mend."""
    if not (rows := [(text, place) for text, place in rows if cause in text]):
        return finding
    row = max(rows, key=lambda pair: len(pair[0]))[1]
    found = finding.diagnostic
    group = (language, finding.group or (found.file, found.line))
    found = replace(
        found, message=f"the `{language}` text {found.message}", file=row.file, line=row.line, column=None
    )
    return Finding(found, group=group, blamed=True)


def _faults(block: Block, box: Box, element: Element, painter: Painter) -> Iterator[tuple[Finding, str]]:
    """Each with the characters that cause it."""
    name, place = element.name, element.place
    if not block.fits:
        wide = block.width > box.width + 0.01
        need, room, way = (block.width, box.width, "wide") if wide else (block.height, box.height, "high")
        message = f"needs {math.ceil(need * 10) / 10:g} mm for `{name}` at {block.size:g} pt; "
        message += f"the box is {math.floor(room * 10 + 1e-6) / 10:g} mm {way}"
        remedy = "use a larger `size`" if element.layout.bundled else f"enlarge the box at {place}"
        yield Finding(error("text-overflow", message, place, f"shorten the text, or {remedy}"), True), ""
    if block.missing:
        character = block.missing[0]
        shown = f"{character} " if character.isprintable() else ""
        message = f"has {shown}({character_name(character)}) in `{name}`, and no font has that character"
        hint = "add a font that has it under `fonts`, or use an `:icon:` in its place"
        if len(block.missing) > 1:
            message += f", nor {' '.join(block.missing[1:40])}"
        yield Finding(error("missing-glyph", message, place, hint), True, place), character
    for icon in block.unknown_icons:
        # A table that was kept for another tool may hold its tokens, and has no spec to define them in.
        automatic = element.layout.name.startswith("automatic") or place.file.startswith("layouts/themes/")
        tell = warning if automatic else error
        hint = painter.typesetter.icon_hint(icon)
        hint += f"{'' if hint.endswith('?') else '.'} Write `\\:{icon}:` to print it as typed."
        found = tell("unknown-icon", f"has `:{icon}:` in `{name}`, and there is no such icon", place, hint)
        yield Finding(found, True, icon), f":{icon}:"
    for typed, hint, html in block.slips:
        said = f"has {quote(typed)} in `{name}`, which prints as typed"
        found = warning("html-tags", said, place, hint) if html else warning("raw-markup", said, place, hint)
        yield Finding(found, True, hint), typed


def _style_of(instance: Instance, context: Context, painter: Painter) -> Style:
    element, values = instance.element, instance.values
    key: tuple[object, ...] = (element, context)
    for live in element.live:
        key += () if live.key == "text" else (values.get(live.key),)
    if (style := painter.styles.get(key)) is None:
        style = painter.styles[key] = text_style(values, context, painter.held.get(element, math.inf))
    return style


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    element, values = instance.element, instance.values
    if "text" not in values:
        return
    text, style = values["text"], _style_of(instance, context, painter)
    # A column gives text just the height that it measured, and then the measured block serves.
    block = painter.blocks.get((text, style, box.width, math.inf))
    if values.get("curve"):
        block = _curved(text, style, box, instance, painter)
    elif block is None or abs(block.height - box.height) > 1e-9:
        block = set_text(text, style, box[2:], instance, painter)
    if "outline" in values or "shadow" in values or block.turns:
        hint = "keep effects for short texts"
        instance.scope.work.charge(
            len(text) * _EFFECT_STEPS, f"drawing `{element.name}`", element.place, hint
        )
    put_block(block, box, instance, context, painter)


def _curved(text: str, style: Style, box: Box, instance: Instance, painter: Painter) -> Block:
    way = course(instance.values["curve"], box.width, box.height, style.size)
    style = style._replace(wrap=False, align=instance.values.get("align", "center"))
    block = set_text(text, style, (way.length, math.inf), instance, painter)
    if not block.fits:
        message = f"{quote(block.text)} needs {block.width:.1f} mm at {block.size:g} pt; "
        message += f"its curve is {way.length:.1f} mm long"
        raise BadValueError(message, "shorten the text, or enlarge the box", "text-overflow")
    if not (block.runs or block.icons):
        return block
    from punchboard.text.curves import bent, middle_of

    level = block.runs[0].y if way.baseline and block.runs else middle_of(block)
    return bent(block, way.route, way.start, level)


def set_text(text: str, style: Style, room: Size, instance: Instance, painter: Painter) -> Block:
    """Cells and cards repeat their words, so a text is set once for each style and room."""
    if (block := painter.blocks.get(key := (text, style, *room))) is None:
        if len(text) > _LONG_TEXT:
            element, steps = instance.element, (len(text) - _LONG_TEXT) * _CHARACTER_STEPS
            hint = "shorten the text, or put it on fewer pieces"
            instance.scope.work.charge(steps, f"setting `{element.name}`", element.place, hint)
        block = painter.blocks[key] = painter.typesetter.set(text, style, *room)
    return block


def natural_size(text: str, style: Style, width: float, instance: Instance, painter: Painter) -> Size:
    block = set_text(text, style, (width, math.inf), instance, painter)
    return block.width, block.height


def _measure(instance: Instance, room: Size, context: Context, painter: Painter) -> Size:
    style, curve = _style_of(instance, context, painter), instance.values.get("curve")
    if curve and (height := arc_height(curve, room[0], style.size)):
        return room[0], height
    return natural_size(instance.values.get("text", ""), style, room[0], instance, painter)


TEXT = ElementType(
    {
        "text": plain_text,
        **TYPE_KEYS,
        "align": ALIGN,
        "valign": keys.choice("top", "middle", "bottom", center="middle", centre="middle"),
        "same_size": keys.flag,
        "warn_below": keys.font_size,
        "balance": keys.flag,
        **EFFECT_KEYS,
    },
    _paint,
    _measure,
    cached=True,
    printed=("text",),
)
