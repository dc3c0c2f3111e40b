import io

import pytest
from fontTools.ttLib import TTFont

from punchboard.core.diagnostics import Report
from punchboard.core.geometry import bounds
from punchboard.text.model import Style
from punchboard.text.typesetter import Typesetter
from support.typesetting import POINT, fonts_of, lines_of, measure

SETTER = Typesetter(None, Report())


def glyphs(block):
    return [glyph for run in block.runs for word in run.words for glyph in word.glyphs]


def glyph_names(block):
    orders = {
        font: TTFont(io.BytesIO(font.data)).getGlyphOrder() for font in {run.font for run in block.runs}
    }
    return [orders[run.font][glyph.id] for run in block.runs for word in run.words for glyph in word.glyphs]


def inks(block):
    """The left and right ends of each glyph that prints, in em."""
    for run in block.runs:
        x = run.x / (block.size * POINT)
        for glyph in (glyph for word in run.words for glyph in word.glyphs):
            if outline := run.font.outline(glyph.id):
                yield x + glyph.dx + bounds(outline).x, x + glyph.dx + bounds(outline).right
            x += glyph.advance


def test_pairs_are_kerned():
    assert measure(SETTER, "AV").width < measure(SETTER, "A").width + measure(SETTER, "V").width - 0.02


def test_a_ligature_keeps_its_letters_and_gives_way_to_letter_spacing():
    assert [glyph.text for glyph in glyphs(measure(SETTER, "fin"))] == ["fi", "n"]
    assert [glyph.text for glyph in glyphs(measure(SETTER, "fin", letter_spacing=0.1))] == ["f", "i", "n"]


def test_a_plain_line_is_one_run_of_shared_words():
    (one,), (other,) = measure(SETTER, "draw a card").runs, measure(SETTER, "then draw two").runs
    assert one.words[0] is other.words[1]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אבג דה", "הד גבא"),
        ("אבג 123 דה.", ".הד 123 גבא"),
        ("ab אב גד 12, cd", "ab 12 דג בא, cd"),
        ("אב ab cd גד", "דג ab cd בא"),
        ("אב **גד** הו", "וה דג בא"),
        ("אב ab(c)", "ab(c) בא"),
    ],
)
def test_mixed_text_is_in_reading_order(text, seen):
    block = measure(SETTER, text)
    assert (lines_of(block), block.text) == ([seen], text.replace("*", ""))


def test_brackets_are_mirrored_in_right_to_left_text():
    names = glyph_names(measure(SETTER, "א (ב)"))
    assert (names[0], names[2]) == ("parenleft", "parenright")


def test_right_to_left_lines_start_at_the_right_and_break_in_reading_order():
    block = SETTER.set("אבגד הוזח טי", Style(size=10, min_size=10), 10, 50)
    assert lines_of(block)[0] == "דגבא"
    assert [run.x + run.width for run in block.runs] == pytest.approx([10] * len(block.runs))


def test_arabic_letters_join():
    final, medial, initial = (glyph.id for glyph in glyphs(measure(SETTER, "ههه")))
    (alone,) = (glyph.id for glyph in glyphs(measure(SETTER, "ه")))
    assert len({final, medial, initial, alone}) == 4


def test_each_character_comes_from_the_first_font_that_has_it():
    block = measure(SETTER, "Ж ♥ ⚔ ⨁ 𝄞", fonts=("Marcellus",))
    families = [run.font.family for run in block.runs if run.font.family != "Marcellus"]
    assert families == [
        "Fira Sans",
        "Noto Sans Symbols 2",
        "Noto Sans Symbols",
        "Noto Sans Math",
        "Noto Music",
    ]
    assert block.missing == ""


def test_a_letter_and_its_accent_stay_in_one_font():
    assert fonts_of(measure(SETTER, "ae\u0323", fonts=("Orbitron",)))[1:] == [("e\u0323", "FiraSans-Regular")]


def test_what_no_font_has_is_listed_once():
    assert measure(SETTER, "ሀ **ለ** ሀ").missing == "ሀለ"


def test_invisible_characters_are_neither_missing_nor_wide():
    block = measure(SETTER, "\ufeffno\u2060n\u200e ♥\ufe0f")
    assert (block.missing, block.width) == ("", pytest.approx(measure(SETTER, "non ♥").width))


@pytest.mark.parametrize("text", ["\u20e0 H", " \u20e0 H"])
def test_an_enclosing_mark_by_itself_has_its_own_room(text):
    block = measure(SETTER, text)
    ring, letter = inks(block)
    assert block.missing == ""
    assert 0 <= ring[0] < ring[1] < letter[0]


def test_an_enclosing_mark_is_centred_on_its_letter_and_clear_of_the_next():
    before, letter, ring, after = inks(measure(SETTER, "HH\u20e0H"))
    assert sum(letter) == pytest.approx(sum(ring), abs=0.02)
    assert before[1] < ring[0] < ring[1] < after[0]


def test_a_zero_width_space_stays_in_its_run_since_digests_hold_it():
    (run,) = measure(Typesetter(None, Report()), "**\u200ba**").runs
    assert "".join(word.text for word in run.words) == "\u200ba"
