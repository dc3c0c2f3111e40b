"""What an SVG's elements inherit and whether they show: enough of CSS to judge its links and its text."""

import re
from functools import cached_property
from xml.etree.ElementTree import Element

from punchboard.core.patterns import regex

SVG = "{http://www.w3.org/2000/svg}"
_INHERITED = ("visibility", "font-family", "font-weight", "font-style")
#: What these hold is drawn only where something refers to it.
_TEMPLATES = ("defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter", "metadata")
_REFERENCE = regex(r"""(?:^|url\(\s*["']?)#([^\s"')]+)""")
#: The `font` shorthand: styles, a size, and then the families.
FONT_SHORTHAND = regex(r"(.*?)[0-9.]+(?:[a-z]+|%)(?:\s*/\s*\S+)?\s+(.+)")


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def declarations(style: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in style.split(";"))
    return {
        name.strip().lower(): value.replace("!important", "").strip() for name, colon, value in pairs if colon
    }


class Styles:
    def __init__(self, root: Element) -> None:
        self._root = root

    @cached_property
    def _rules(self) -> dict[str, dict[str, str]]:
        """By selector. One that says more than a tag, a class or an id selects nothing here."""
        sheet = "".join(style.text or "" for style in self._root.iter(SVG + "style"))
        rules: dict[str, dict[str, str]] = {}
        for rule in re.sub(r"(?s)/\*.*?(?:\*/|$)", "", sheet).split("}"):
            selectors, _, body = rule.partition("{")
            declared = declarations(body)
            for selector in selectors.split(","):
                rules.setdefault(selector.strip(), {}).update(declared)
        return rules

    def own(self, element: Element) -> dict[str, str]:
        """Its attributes, overlaid with the rules that select it and then with its `style`."""
        values, tag = dict(element.attrib), tag_of(element)
        classes = [f"{prefix}.{name}" for prefix in ("", tag) for name in element.get("class", "").split()]
        for selector in ("*", tag, *classes, f"#{element.get('id')}"):
            values |= self._rules.get(selector, {})
        values |= declarations(element.get("style", ""))
        if font := FONT_SHORTHAND.fullmatch(values.get("font", "")[:500]):
            values = {"font-family": font[2], "font-weight": font[1], "font-style": font[1]} | values
        return values

    @cached_property
    def shown(self) -> dict[Element, dict[str, str]]:
        """Each element that can leave ink, with the font that it has there."""
        by_id = {element.get("id"): element for element in self._root.iter()}
        found: dict[Element, dict[str, str]] = {}
        pending: list[tuple[Element, dict[str, str]]] = [(self._root, {})]
        while pending:
            element, inherited = pending.pop()
            own = self.own(element)
            if element in found or own.get("display") == "none" or own.get("opacity") in ("0", "0.0"):
                continue
            style = found[element] = inherited | {
                name: own[name] for name in _INHERITED if own.get(name, "inherit") != "inherit"
            }
            named = (name for value in own.values() if "#" in value for name in _REFERENCE.findall(value))
            inside = [child for child in element if tag_of(child) not in _TEMPLATES]
            if tag_of(element) == "switch":  # a viewer that lacks an extension goes on to the next
                inside = [child for child in inside if not _needs_extension(child)][:1]
            pending += [(each, style) for each in (*(by_id[n] for n in named if n in by_id), *inside[::-1])]
        return {each: style for each, style in found.items() if style.get("visibility") != "hidden"}


def _needs_extension(element: Element) -> bool:
    return "requiredExtensions" in element.attrib or tag_of(element) == "foreignObject"
