"""A game's `styles`, `symbols` and `markup`. The text stage reads their values."""

from punchboard.core.values import BadValueError, quote
from punchboard.spec.nodes import Node
from punchboard.spec.reader import Reader, check_few

STYLE_KEYS = (
    *("bold", "italic", "color", "font", "font_size", "underline", "small_caps"),
    *("pill", "highlight", "icon_color", "icon_size"),
)
_LONGEST_KEY = 100


def read_styles(node: Node, reader: Reader) -> dict[str, dict[str, Node]]:
    def style(name: str, entry: Node) -> dict[str, Node]:
        if not name or len(name) > _LONGEST_KEY or "{" in name or "}" in name:
            raise BadValueError("this cannot be the name of a style", "use a short name without braces")
        return entry.keys(f"the style `{name}`", STYLE_KEYS, reader.report)

    check_few(node.mapping("`styles`"), "styles", node.place)
    return reader.each(node, "`styles`", style)


def read_symbols(node: Node, reader: Reader) -> dict[str, Node]:
    def symbol(key: str, entry: Node) -> Node:
        if not key.strip() or len(key) > _LONGEST_KEY:
            hint = f"use what is typed in a cell, in quotes, of up to {_LONGEST_KEY} characters"
            raise BadValueError("this cannot be the key of a symbol", hint)
        entry.text(f"the symbol `{key}`")
        return entry

    check_few(node.mapping("`symbols`"), "symbols", node.place)
    return reader.each(node, "`symbols`", symbol)


def read_markup(node: Node) -> str:
    if (word := node.text("`markup`").strip().lower()) != "html":
        raise BadValueError(f"{quote(word)} is not a kind of markup", "write `markup: html`, or leave it out")
    return word
