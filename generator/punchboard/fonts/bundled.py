"""The families that come with Punchboard, and the fonts of last resort."""

from functools import cache, partial

from punchboard.fonts.files import Cut, read_cuts
from punchboard.fonts.font import Font
from punchboard.fonts.regions import REGIONS
from punchboard.fonts.thickened import ThickenedFont
from punchboard.host.fonts import font_file, packed_font

DEFAULT_FAMILY = "Fira Sans"
CJK_FAMILY, EMOJI_FAMILY = "Noto Sans CJK", "Twemoji"
#: Family to region.
CJK_FAMILIES = {f"{CJK_FAMILY} {region}": region for region in REGIONS}

_STYLES = ((False, False), (True, False), (False, True), (True, True))
_ALL = ("Regular", "Bold", "Italic", "BoldItalic")
#: Family to the family whose package holds it, and its files in the order of `_STYLES`. None: variable.
FAMILIES: dict[str, tuple[str, tuple[str, ...] | None]] = {
    "Abril Fatface": ("Abril Fatface", ("Regular",)),
    "Alfa Slab One": ("Alfa Slab One", ("Regular",)),
    "Arvo": ("Arvo", _ALL),
    "Bungee": ("Bungee", ("Regular",)),
    "Chakra Petch": ("Chakra Petch", _ALL),
    "Cinzel": ("Cinzel", None),
    "Crimson Text": ("Crimson Text", _ALL),
    "Fira Sans": ("Fira Sans", _ALL),
    "Fira Sans Black": ("Fira Sans", ("Black", "Black", "BlackItalic", "BlackItalic")),
    "Fira Sans Medium": ("Fira Sans", ("Medium", "ExtraBold", "MediumItalic", "ExtraBoldItalic")),
    "Lilita One": ("Lilita One", ("Regular",)),
    "Marcellus": ("Marcellus", ("Regular",)),
    "Orbitron": ("Orbitron", None),
}

#: Family to its names in pymupdf-fonts, in the order of `_STYLES`.
_FALLBACKS = {
    "FiraGO": ("figo", "figbo", "figit", "figbi"),
    "Noto Sans": ("notos", "notosbo", "notosit", "notosbi"),
    "Noto Sans Symbols": ("symbol1",),
    "Noto Sans Symbols 2": ("symbol2",),
    "Noto Sans Math": ("math",),
    "Noto Music": ("music",),
}
_GO, _SANS, _SYMBOLS, _SYMBOLS_2, _MATH, _MUSIC = _FALLBACKS
#: Each takes 10 to 50 ms to unpack, so a character is offered only to those that cover part of its
#: block, likeliest first. A row holds from its code point up to the next row's.
_BY_BLOCK = (
    (0x0000, (_GO, _SANS, _MATH)),
    (0x2000, (_SANS, _GO, _MATH, _SYMBOLS_2)),
    (0x20D0, (_SYMBOLS, _MATH, _SYMBOLS_2, _SANS)),
    (0x2100, (_SANS, _SYMBOLS, _MATH, _GO)),
    (0x2190, (_SYMBOLS, _MATH, _SYMBOLS_2, _GO)),
    (0x2200, (_MATH, _SYMBOLS_2, _GO, _SANS)),
    (0x2300, (_SYMBOLS, _SYMBOLS_2, _MATH, _GO, _MUSIC)),
    (0x2C00, (_SANS, _GO, _SYMBOLS_2)),
    (0x3000, ()),
    (0x4DC0, (_SYMBOLS_2,)),
    (0x4E00, ()),
    (0xA640, (_SANS, _GO)),
    (0xAC00, ()),
    (0xE000, (_GO, _SANS, _SYMBOLS_2, _MATH)),
    (0x10000, (_SYMBOLS_2, _SYMBOLS, _MUSIC, _MATH)),
)


def fallback_families(character: str) -> tuple[str, ...]:
    return next(families for first, families in reversed(_BY_BLOCK) if ord(character) >= first)


@cache
def bundled_cuts(family: str) -> tuple[Cut, ...]:
    if region := CJK_FAMILIES.get(family):
        return tuple(Cut(bold, False, partial(cjk_font, region, bold)) for bold in (False, True))
    if family == EMOJI_FAMILY:
        return ()  # it has drawings, and no glyphs
    package, styles = FAMILIES[family]
    stem = package.replace(" ", "")
    if styles is None:
        return tuple(read_cuts(_read(package, f"{stem}[wght].ttf"), family))

    def cut(style: tuple[bool, bool], name: str) -> Cut:
        return Cut(*style, lambda: _static(family, package, f"{stem}-{name}.ttf"))

    return tuple(map(cut, _STYLES, styles))


@cache
def fallback_cuts(family: str) -> tuple[Cut, ...]:
    def cut(style: tuple[bool, bool], name: str) -> Cut:
        return Cut(*style, lambda: _unpacked(family, name))

    return tuple(map(cut, _STYLES, _FALLBACKS[family]))


@cache
def _static(family: str, package: str, file: str) -> Font:
    return Font(_read(package, file), family)


@cache
def _unpacked(family: str, name: str) -> Font:
    return Font(packed_font(name), family)


@cache
def cjk_font(region: str, bold: bool) -> Font:
    """One file holds the forms of every region, and the language that it is shaped in picks among them."""
    return (ThickenedFont if bold else Font)(_cjk_file(), f"{CJK_FAMILY} {region}", REGIONS[region][0])


@cache
def emoji_font() -> Font:
    """An emoji is drawn as an icon, over a blank of this font that lets it be searched for and copied."""
    return Font(_read(DEFAULT_FAMILY, "FiraSans-Regular.ttf"), EMOJI_FAMILY)


@cache
def _cjk_file() -> bytes:
    return font_file("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf")


def _read(package: str, file: str) -> bytes:
    return font_file("fontpkg_" + package.lower().replace(" ", "_"), f"files/{file}")
