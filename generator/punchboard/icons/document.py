"""An SVG file as a tree of elements, each with its line and with its style rules applied."""

import re
from typing import NamedTuple
from xml.parsers import expat

from punchboard.core import limits
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, quote
from punchboard.pictures.svg_tree import declarations

REDRAW = "redraw it with plain paths in flat colours, or use the file as an `image`"
#: Among the values of an element that holds any text.
WORDS = "#words"
_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_SELECTOR = regex(r"[.#]?[\w-]+")


class SvgElement(NamedTuple):
    tag: str
    #: Its attributes, overlaid with the style rules that select it and then with its `style`.
    values: dict[str, str]
    children: list["SvgElement"]
    line: int


class SvgDocument:
    def __init__(self) -> None:
        self.by_id: dict[str, SvgElement] = {}
        self.elements: list[SvgElement] = []
        self._open: list[SvgElement] = []
        self._sheet: list[str] = []
        self._svg, self._xlink = "svg:", "xlink:"
        self._parser = expat.ParserCreate()

    @property
    def line(self) -> int:
        """How far reading has got."""
        return self._parser.CurrentLineNumber

    def read(self, data: bytes) -> SvgElement:
        parser = self._parser
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda tag: self._open.pop()
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = _refuse_entity
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, ValueError, LookupError):
            raise BadValueError("it is not well-formed XML", "export it again as plain SVG") from None
        if self.elements[0].tag != "svg":
            raise BadValueError("it is not an SVG file", "export it again as plain SVG")
        rules = _rules("".join(self._sheet))
        for element in self.elements:
            values = element.values
            classes = [f".{name}" for name in values.get("class", "").split()]
            for selectors in ([element.tag], classes, [f"#{values.get('id')}"]):
                for _, declared in sorted(
                    rule for name in set(selectors) for rule in rules.get(name, {}).values()
                ):
                    values.update([declared])
            values.update(declarations(values.get("style", "")))
        return self.elements[0]

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) >= limits.NESTING or len(self.elements) >= limits.FACE_ELEMENTS:
            raise too_complex()
        if not self._open:  # a file may call these two what it likes
            prefixes = {uri: key[6:] + ":" for key, uri in attributes.items() if key.startswith("xmlns:")}
            self._svg, self._xlink = prefixes.get(_SVG, self._svg), prefixes.get(_XLINK, self._xlink)
        values = {name.removeprefix(self._xlink): value.strip() for name, value in attributes.items()}
        element = SvgElement(tag.removeprefix(self._svg), values, [], self.line)
        if self._open:
            self._open[-1].children.append(element)
        if "id" in values:
            self.by_id.setdefault(values["id"], element)
        self._open.append(element)
        self.elements.append(element)

    def _text(self, text: str) -> None:
        if self._open[-1].tag == "style":
            self._sheet.append(text)
            if len(self._sheet) > limits.FACE_ELEMENTS:
                raise too_complex()
        elif text.strip():
            for element in self._open:
                element.values[WORDS] = ""


def too_complex() -> BadValueError:
    return BadValueError(
        "it is too complex for an icon", "simplify it, or use it as an `image`", "limit-exceeded"
    )


def _refuse_entity(*declaration: object) -> None:
    raise BadValueError("it declares XML entities", "export it again as plain SVG")


def _rules(sheet: str) -> dict[str, dict[str, tuple[int, tuple[str, str]]]]:
    """Selector to property to the last declaration of it, with the number of its rule."""
    if len(sheet) > limits.TEXT_CHARACTERS:
        raise too_complex()
    rules: dict[str, dict[str, tuple[int, tuple[str, str]]]] = {}
    for number, rule in enumerate(re.sub(r"(?s)/\*.*?(?:\*/|$)", "", sheet).split("}")[:-1]):
        selectors, _, body = rule.partition("{")
        declared = {name: (number, (name, value)) for name, value in declarations(body).items()}
        for selector in map(str.strip, selectors.split(",")):
            if not _SELECTOR.fullmatch(selector):
                hint = "export it with presentation attributes in place of a style sheet"
                raise BadValueError(f"it uses the CSS selector {quote(selector)}", hint)
            rules.setdefault(selector, {}).update(declared)
    return rules
