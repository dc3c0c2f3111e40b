"""The fonts for the text in an SVG, and the text that would not print as it was drawn."""

import re
import unicodedata
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from punchboard.core.values import BadValueError, quote
from punchboard.fonts.bundled import DEFAULT_FAMILY
from punchboard.fonts.families import Families
from punchboard.fonts.font import Font
from punchboard.pictures.svg_tree import Styles, tag_of

_TEXT = ("text", "tspan", "textPath", "a")
_UNDRAWN = {"flowRoot": "flowed text", "foreignObject": "HTML text"}
_GENERIC = ("serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "sans")
_TO_PATHS = "turn the text into paths in your drawing program"
#: The names of a font's family: the typographic one, and the older one.
_FAMILY_NAMES = (16, 1)

Fault = tuple[str, str]


def choose_fonts(
    root: Element, styles: Styles, families: Families
) -> tuple[tuple[Font, ...], tuple[Fault, ...]]:
    """Names in each text the font that it is to have, and gives all the fonts that are needed."""
    fonts: dict[Font, None] = {}
    faults: dict[Fault, None] = {}
    # Text may hide in an SVG inside this one, where it has the default family.
    if any(
        value.startswith("data:") and "svg" in value[:30] for e in root.iter() for value in e.attrib.values()
    ):
        styled = [(bold, italic) for bold in (False, True) for italic in (False, True)]
        fonts = dict.fromkeys(next(families.fonts((), style, style)) for style in styled)
    if not any(tag_of(element) in ("text", *_UNDRAWN) for element in root.iter()):
        return tuple(fonts), ()
    missing = ""
    for element, style in styles.shown.items():
        tag = tag_of(element)
        if tag in _UNDRAWN and (words := " ".join("".join(element.itertext()).split())):
            faults[f"its {_UNDRAWN[tag]} {quote(words)} does not print", _TO_PATHS] = None
        elif tag in _TEXT and (words := _own_words(element)):
            slant = style.get("font-style", "")
            cut = _is_bold(style.get("font-weight", "")), "italic" in slant or "oblique" in slant
            family, unknown = _family(style.get("font-family", ""), families)
            if unknown:
                hint = f"add that font under `fonts`, or {_TO_PATHS}"
                faults[f"its text in {quote(unknown)} prints in {DEFAULT_FAMILY}", hint] = None
            _name_font(element, first := next(families.fonts((family,), cut, cut)))
            fonts[first] = None
            for character in dict.fromkeys(words):
                offered = _offered(character, family, cut, families)
                if font := next((font for font in offered if character in font.characters), None):
                    fonts[font] = None
                elif unicodedata.category(character) not in ("Cf", "Mn"):
                    missing += character
    if missing:
        shown = quote(" ".join(dict.fromkeys(missing)))
        faults[f"no font has {shown}", f"add a font that has it under `fonts`, or {_TO_PATHS}"] = None
    return tuple(fonts), tuple(faults)


def _own_words(element: Element) -> str:
    return "".join("".join([element.text or "", *(child.tail or "" for child in element)]).split())


def _is_bold(weight: str) -> bool:
    return bool(re.search(r"bold|\b[6-9]00\b", weight))


def _family(names: str, families: Families) -> tuple[str, str]:
    """The first of a CSS list that we have. Then the name that is missed, unless the list allows any font."""
    listed = [name for name in (part.strip(" '\"") for part in names.split(",")) if name]
    for name in listed:
        # Illustrator writes a font's PostScript name, such as `Cinzel-Bold`.
        for candidate in (name, name.rpartition("-")[0] or name):
            try:
                next(families.fonts((candidate,), (False, False), (False, False)))
            except BadValueError:
                continue
            return candidate, ""
    return DEFAULT_FAMILY, "" if not listed or any(name.lower() in _GENERIC for name in listed) else listed[0]


def _offered(character: str, family: str, cut: tuple[bool, bool], families: Families) -> Iterator[Font]:
    yield from families.fonts((family,), cut, cut)
    fallbacks = families.fallbacks((), cut, families.region(character))
    yield from fallbacks.before_emoji(character)
    yield from fallbacks.after_emoji(character)


def _name_font(element: Element, font: Font) -> None:
    """resvg knows a font by what its file says, which need not be what the game calls it."""
    name = next(filter(None, map(font.harfbuzz.face.get_name, _FAMILY_NAMES)), font.family)
    named = re.sub(r"[';]", "", name)
    weight = min(max(round(font.weight, -2), 100), 900)
    style = (
        f"font-family:'{named}';font-weight:{weight:.0f};font-style:{'italic' if font.italic else 'normal'}"
    )
    element.set("style", f"{element.get('style', '').rstrip('; ')};{style}".lstrip(";"))
