import io

import pytest
from fontTools.ttLib import TTCollection, TTFont

from punchboard.core.diagnostics import GameError, Report
from punchboard.core.geometry import bounds
from punchboard.fonts import bundled as bundled_fonts
from punchboard.text.typesetter import Typesetter
from support.typesetting import PLACE, POINT, block_font, fonts_of, measure, typesetter_for

SETTER = Typesetter(None, Report())


def font_of(setter, text, family, **style):
    return measure(setter, text, fonts=(family,), **style).runs[0].font


@pytest.mark.parametrize("family", bundled_fonts.FAMILIES)
def test_every_bundled_style_is_a_static_font_of_its_family(family, tmp_path):
    assert SETTER.family(family.upper(), tmp_path, PLACE) == family
    for bold in (False, True):
        for italic in (False, True):
            font = font_of(SETTER, "H", family, bold=bold, italic=italic)
            assert font.family == family
            assert "fvar" not in TTFont(io.BytesIO(font.data))


@pytest.mark.parametrize("family", ["Cinzel", "Orbitron"])
def test_a_variable_family_has_a_heavier_bold(family):
    def stem(font):
        return bounds(font.outline(TTFont(io.BytesIO(font.data)).getGlyphID("I"))).width

    regular, bold = (font_of(SETTER, "I", family, bold=bold) for bold in (False, True))
    assert stem(bold) > 1.1 * stem(regular)
    assert (regular.bold, bold.bold, bold.name) == (False, True, f"{family}-Bold")


def test_fallbacks_are_offered_for_every_character_that_they_have():
    families = {family for _, row in bundled_fonts._BY_BLOCK for family in row}
    has = {family: bundled_fonts.fallback_cuts(family)[0].font().characters for family in families}
    unreachable = [
        character
        for character in set().union(*has.values())
        if character >= "\xa0"
        and not any(character in has[family] for family in bundled_fonts.fallback_families(character))
    ]
    assert sorted(unreachable) == []


@pytest.mark.parametrize("cff", [False, True])
def test_a_font_file_is_named_by_its_path(tmp_path, cff):
    (tmp_path / "own.otf").write_bytes(block_font("H", advance=600, cff=cff))
    setter, _ = typesetter_for(tmp_path)
    block = measure(setter, "HH", fonts=(setter.family("own.otf", tmp_path, PLACE),), size=10)
    font, glyph = block.runs[0].font, block.runs[0].words[0].glyphs[0]
    assert block.width == pytest.approx(12 * POINT)
    assert bounds(font.outline(glyph.id)) == pytest.approx((0.05, -0.7, 0.5, 0.7))
    assert (font.ascent, font.descent, font.cap_height, font.advance(glyph.id)) == (0.8, 0.2, 0.7, 0.6)


def test_two_fonts_with_one_postscript_name_stay_apart(tmp_path):
    fonts = {"One": {"regular": block_font("a")}, "Two": {"regular": block_font("a", advance=900)}}
    setter, _ = typesetter_for(tmp_path, fonts=fonts)
    one, two = font_of(setter, "a", "one"), font_of(setter, "a", "TWO")
    assert one.name == two.name
    assert one.digest != two.digest
    assert (one.advance(2), two.advance(2)) == (0.5, 0.9)


def test_a_collection_gives_its_styles(tmp_path):
    collection, file = TTCollection(), io.BytesIO()
    collection.fonts = [TTFont(io.BytesIO(block_font("a", advance=w, weight=w))) for w in (400, 700)]
    collection.save(file)
    setter, _ = typesetter_for(tmp_path, fonts={"Own": {"regular": file.getvalue()}})
    fonts = [run.font for run in measure(setter, "a **a**", fonts=("Own",)).runs]
    assert [TTFont(io.BytesIO(font.data))["hmtx"].metrics.popitem()[1][0] for font in fonts] == [400, 700]


def test_a_users_variable_font_gives_its_bold(tmp_path):
    data = bundled_fonts._read("Orbitron", "Orbitron[wght].ttf")
    setter, _ = typesetter_for(tmp_path, fonts={"Own": {"regular": data}})
    runs = measure(setter, "a **a**", fonts=("Own",)).runs
    assert [(run.font.family, run.font.weight) for run in runs] == [("Own", 400), ("Own", 700)]


def test_emphasis_shows_in_a_family_of_one_style_but_a_bold_element_keeps_its_family(tmp_path):
    setter, _ = typesetter_for(tmp_path, fonts={"Own": {"regular": block_font("abc漢")}})
    assert fonts_of(measure(setter, "a **b** *c漢*", fonts=("Own",))) == [
        ("a", "Blocks"),
        ("b", "FiraSans-Bold"),
        ("c", "FiraSans-Italic"),
        ("漢", "Blocks"),
    ]
    assert font_of(setter, "a", "Own", bold=True).family == "Own"


def test_the_games_fonts_are_fallbacks_for_every_element(tmp_path):
    setter, _ = typesetter_for(tmp_path, fonts={"Own": {"regular": block_font("a漢")}})
    assert fonts_of(measure(setter, "a漢")) == [("a", "FiraSans-Regular"), ("漢", "Blocks")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is not a font"),
        (b"wOF2" + bytes(99), "WOFF"),
        (b"ttcf" + b"\xff" * 99, "damaged"),
        (block_font("a")[:-40], "damaged"),
        (block_font("a")[:200].ljust(2000, b"\0"), "damaged"),
        (block_font("a").replace(b"post", b"p\xffst"), "damaged"),
    ],
    ids=["empty", "woff", "collection", "cut short", "zeroed", "garbled"],
)
def test_a_bad_font_file_is_an_error_at_its_line(tmp_path, data, cause):
    setter, report = typesetter_for(tmp_path, fonts={"Own": {"regular": data}})
    with pytest.raises(GameError) as caught:
        setter.family("own", tmp_path, PLACE)
    (fault,) = caught.value.diagnostics
    assert (fault.code, fault.line) == ("bad-font", 3)
    assert cause in fault.message
    assert font_of(setter, "a", "Own").family == "Fira Sans"
    assert report.diagnostics == (fault,)


@pytest.mark.parametrize(
    ("name", "code", "hint"),
    [
        ("Cinzell", "unknown-font", "`Cinzel`"),
        ("no.ttf", "missing-file", "relative"),
        ("../a.ttf", "outside-root", "--root"),
    ],
)
def test_a_font_that_cannot_be_had_says_what_to_do(tmp_path, name, code, hint):
    with pytest.raises(GameError) as caught:
        typesetter_for(tmp_path)[0].family(name, tmp_path, PLACE)
    assert caught.value.diagnostics[0].code == code
    assert hint in caught.value.diagnostics[0].hint
