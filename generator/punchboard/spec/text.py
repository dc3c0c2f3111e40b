"""A game's `styles`, `symbols`, `markup` and `translations`. Later stages read their values."""

from collections.abc import Mapping

from punchboard.core.values import BadValueError, as_text, quote
from punchboard.spec.model import Option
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


def read_translations(node: Node, options: Mapping[str, Option], reader: Reader) -> dict[str, Node]:
    names, option = list(node.mapping("`translations`")), options.get("lang")
    if names and (option is None or option.default is None):
        hint = f"under `options`, add `lang: {{values: [en, {', '.join(names[:9])}], default: en}}`"
        raise BadValueError("it needs an option `lang` with a default", hint)

    def translation(name: str, entry: Node) -> Node:
        if option and name not in map(as_text, option.values):
            raise BadValueError(
                "the option `lang` has no such value", f"add it to `values` at {option.place}"
            )
        if not entry.text(f"the translation `{name}`").lower().endswith((".csv", ".tsv")):
            raise BadValueError("a translation is a CSV file", f"write `{name}: {name}.csv`")
        return entry

    return reader.each(node, "`translations`", translation)
