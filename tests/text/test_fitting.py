import math
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core import limits
from punchboard.core.diagnostics import Report
from punchboard.core.values import BadValueError
from punchboard.text.model import Style
from punchboard.text.typesetter import Typesetter
from support.typesetting import POINT, block_font, lines_of, measure, typesetter_for

#: At 10 pt, every character of the block font is this wide.
LETTER = 5 * POINT
FIXED = Style(("Blocks",), size=10, min_size=10)


@pytest.fixture(scope="module")
def setter(tmp_path_factory):
    font = block_font(string.ascii_letters + string.digits + string.punctuation + "–—\xa0«»漢字日本語。「」")
    return typesetter_for(tmp_path_factory.mktemp("game"), fonts={"Blocks": {"regular": font}})[0]


@pytest.mark.parametrize(
    ("text", "columns", "lines"),
    [
        ("aaa bbb ccc", 7, ["aaa bbb", "ccc"]),
        ("aaa   bbb", 4, ["aaa", "bbb"]),
        ("  aa bbb", 4, ["  aa", "bbb"]),
        ("a well-known", 8, ["a well-", "known"]),
        ("a this/that", 8, ["a this/", "that"]),
        ("a stop—go", 8, ["a stop—", "go"]),
        ("aa pay — now", 7, ["aa", "pay —", "now"]),
        ("gain -1", 6, ["gain", "-1"]),
        ("for 3–4", 6, ["for", "3–4"]),
        ("a +1/+1", 6, ["a", "+1/+1"]),
        ("aa oui !", 7, ["aa", "oui !"]),
        ("aa « b »", 6, ["aa", "« b »"]),
        ("aa 10\xa0kg", 6, ["aa", "10\xa0kg"]),
        ("aa bb\xadcc", 6, ["aa bb-", "cc"]),
        ("aa bb\xadcc", 5, ["aa", "bbcc"]),
        ("aa bb\xadcc", 7, ["aa bbcc"]),
        ("aaa\u200bbbb", 4, ["aaa\u200b", "bbb"]),
        ("漢字日本語", 3, ["漢字日", "本語"]),
        ("漢字日。本", 3, ["漢字", "日。本"]),
        ("漢字「日」", 3, ["漢字", "「日」"]),
        ("a\r\nb\\nc\u2028d\te\0", 9, ["a", "b", "c", "d e"]),
        ("abcdefghijkl", 7, ["abcdef-", "ghijkl"]),
        ("abcdefgh", 7, ["abcde-", "fgh"]),
        ("123456789012345", 9, ["123456789", "012345"]),
    ],
)
def test_lines_break_where_a_reader_expects(setter, text, columns, lines):
    block = setter.set(text, FIXED, columns * LETTER, 100)
    assert (lines_of(block), block.fits) == (lines, True)


def test_a_number_is_reported_rather_than_broken(setter):
    block = setter.set("1000", FIXED, 3 * LETTER, 100)
    assert (lines_of(block), block.fits) == (["1000"], False)


def test_without_wrap_nothing_is_broken(setter):
    block = setter.set("aaaa bbbb", FIXED._replace(wrap=False), 3 * LETTER, 100)
    assert (lines_of(block), block.fits) == (["aaaa bbbb"], False)
    assert block.width == pytest.approx(9 * LETTER)


def test_a_long_word_shrinks_before_it_is_broken(setter):
    # Ten letters in the room of 8.4 at 10 pt: 8.4 pt would fit, and the step below that is 8.25.
    block = setter.set("abcdefghij", FIXED._replace(min_size=6), 8.4 * LETTER, 100)
    assert (lines_of(block), block.size) == (["abcdefghij"], 8.25)


def test_text_that_cannot_fit_says_what_it_needs(setter):
    block = setter.set("aaaa bbbb cccc", FIXED._replace(size=12), 4 * LETTER, 5)
    assert (block.fits, block.size, len(block.runs)) == (False, 10, 3)
    assert (block.width, block.height) == pytest.approx((4 * LETTER, 34 * POINT))


def test_a_size_under_the_minimum_is_kept(setter):
    assert setter.set("aaaa", Style(size=4), 1, 1).size == 4


def test_one_line_of_9_pt_fits_in_one_em(setter):
    assert setter.set("Galleon", Style(), 50, 3.2).size == 9


@pytest.mark.parametrize("text", ["", " \n ", "\\n"])
def test_empty_text_takes_no_room(setter, text):
    block = setter.set(text, Style(), 10, 0)
    assert (block.text, block.runs, block.height, block.fits) == ("", (), 0, True)


def test_leading_and_paragraph_gaps_lie_between_lines(setter):
    block = setter.set("aa bb\ncc\n", FIXED._replace(line_height=1.5, paragraph_gap=0.4), 3 * LETTER, 100)
    assert [run.y / POINT for run in block.runs] == pytest.approx([8, 23, 42])
    assert block.height == pytest.approx(44 * POINT)


@pytest.mark.parametrize(("align", "x"), [("start", 0), ("left", 0), ("center", 2), ("right", 4)])
def test_alignment_ignores_the_space_at_a_break(setter, align, x):
    block = setter.set("aa bbbbbb", FIXED._replace(align=align), 6 * LETTER, 100)
    assert (block.runs[0].x, block.runs[0].width) == pytest.approx((x * LETTER, 2 * LETTER))
    assert measure(setter, "aa\nbbbbbb", **FIXED._replace(align=align)._asdict()).runs[0].x == pytest.approx(
        x * LETTER
    )


def test_justified_lines_fill_the_width_but_for_the_last(setter):
    block = setter.set("a b c dddd e", FIXED._replace(align="justify"), 9 * LETTER, 100)
    assert [run.x / LETTER for run in block.runs] == pytest.approx([0, 4, 8, 0])


def test_middle_centres_the_capitals_and_bottom_leaves_room_for_descenders(setter):
    middle, bottom = (
        setter.set("H", FIXED._replace(valign=v), 20, 20).runs[0].y for v in ("middle", "bottom")
    )
    assert (middle, bottom) == pytest.approx((10 + 3.5 * POINT, 20 - 2 * POINT))


def test_letter_spacing_lies_only_between_letters(setter):
    block = setter.set("abc", FIXED._replace(letter_spacing=0.5), 50, 50)
    assert (block.width, block.runs[0].width) == pytest.approx((5 * LETTER, 5 * LETTER))


def test_text_over_the_limit_is_refused(setter):
    with pytest.raises(BadValueError) as caught:
        measure(setter, "a" * (limits.TEXT_CHARACTERS + 1))
    assert caught.value.code == "limit-exceeded"


SETTER = Typesetter(None, Report())
PLAIN = ["a", "To", "office", "well-known", "AVATAR", "Donaudampfschifffahrt", "12", "é", "—", "x/y", "", "?"]
RICH = [
    *PLAIN,
    "**bold**,",
    "*it*",
    ":anchor:",
    ":heart::heart:",
    "hy\xadphen\xadat\xaded",
    "שלום",
    "♥",
    "\n",
    "3⃠",
]
STYLES = st.builds(
    Style,
    size=st.sampled_from([7, 9.1, 14]),
    align=st.sampled_from(["start", "center", "right", "justify"]),
    valign=st.sampled_from(["top", "middle", "bottom"]),
    letter_spacing=st.sampled_from([0, 0.1]),
    wrap=st.booleans(),
    **{
        name: st.just(Style._field_defaults[name])
        for name in Style._fields
        if name not in ("size", "align", "valign", "letter_spacing", "wrap", "line_height", "paragraph_gap")
    },
    line_height=st.just(1.2),
    paragraph_gap=st.just(0.3),
)
SIDES = st.floats(3, 70)
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def texts(words):
    return st.lists(st.sampled_from(words), min_size=1, max_size=14).map(" ".join)


@SEEDED
@given(texts(RICH), STYLES, SIDES, SIDES)
def test_a_box_of_the_measured_size_holds_the_text_at_the_same_size(text, style, width, height):
    block = SETTER.set(text, style, width, height)
    again = SETTER.set(text, style, block.width, block.height)
    assert (again.fits, again.size) == (True, block.size)
    spans = [(run.x, run.width) for run in again.runs] + [(box.x, box.width) for _, box in again.icons]
    assert all(x > -1e-4 and x + wide < block.width + 1e-4 for x, wide in spans)


@SEEDED
@given(texts(RICH), STYLES, SIDES, SIDES)
def test_no_character_is_lost(text, style, width, height):
    def printed(block):
        return sorted(set("".join(lines_of(block))) - set("- ")), len(block.icons)

    block, whole = SETTER.set(text, style, width, height), measure(SETTER, text)
    assert printed(block) == printed(whole)
    assert sum(map(str.isalnum, "".join(lines_of(block)))) == sum(map(str.isalnum, "".join(lines_of(whole))))


@SEEDED
@given(texts(["a", "To", "office", "**bold**", ":anchor:"]), st.floats(15, 40), st.floats(3, 12))
def test_shrinking_finds_the_largest_size_that_fits(text, width, height):
    def fits(size):
        block = SETTER.set(text, Style(size=size, min_size=size), width, height)
        return block.fits and "-" not in "".join(lines_of(block))

    sizes = [quarter / 4 for quarter in range(24, 49)]
    assert SETTER.set(text, Style(size=12), width, height).size == max(filter(fits, sizes), default=6)


@SEEDED
@given(
    st.text(st.characters(max_codepoint=0x2100) | st.sampled_from("*:\\ \n-\xad\u20e0\u200dא\ud800")), SIDES
)
def test_any_string_is_set(text, width):
    block = SETTER.set(text, Style(align="justify"), width, math.inf)
    assert all(math.isfinite(run.x) and 0 < run.y <= block.height for run in block.runs)


@pytest.mark.parametrize(
    ("text", "first"), [("aaa 2 :anchor:", "aaa"), ("aaa **2** :anchor:", "aaa"), ("aaa b :anchor:", "aaa b")]
)
def test_a_number_moves_to_the_next_line_with_its_icon(setter, text, first):
    block = setter.set(text, FIXED, 6 * LETTER, math.inf)
    assert lines_of(block)[0] == first
    assert block.height > 1.5 * setter.set(text, FIXED, math.inf, math.inf).height
