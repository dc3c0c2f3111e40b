import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.colors import Color
from punchboard.core.diagnostics import Report
from punchboard.core.geometry import bounds
from punchboard.spec.load import load_game
from punchboard.text.model import Style
from punchboard.text.typesetter import Typesetter
from support.drawn import codes, faces, faults, one_layout, words
from support.games import write_game
from support.typesetting import POINT, fonts_of, lines_of, measure

WORDS = """\
styles:
  key: {bold: true, color: "#ff0000"}
  disc: {pill: "#0000ff"}
  big: {font_size: 200%}
  twelve: {font_size: 12, font: Arvo}
  caps: {small_caps: true}
  line: {underline: true}
  huge-icon: {icon_size: 200%, icon_color: "#00ff00"}
symbols:
  "{G}": ":leaf:"
  "{1}": "[1]{disc}"
  Flying: "[Flying]{key}"
  First: one
  First strike: two
  one: uno
  heart: ":heart:"
  "💡": ":lightbulb:"
  飛行: fly
"""


@pytest.fixture(scope="module")
def setter(tmp_path_factory):
    spec = write_game(tmp_path_factory.mktemp("game"), WORDS + "components: {c: {}}")
    return Typesetter(load_game(spec), Report())


@pytest.mark.parametrize(
    ("typed", "reads", "icons"),
    [
        ("2{G}{G}x", "2 leaf leaf x", 2),
        ("{G}: draw", "leaf: draw", 1),
        ("First strike, First", "two, one", 0),
        ("first Firstly (First) _First", "first Firstly (one) _First", 0),
        ("a\\nFirst", "a\none", 0),
        ("\\First \\{G} \\\\First", "First {G} \\one", 0),
        (":heart: heart :heart-broken:", "heart heart heart-broken", 3),
        ("💡\ufe0f", "lightbulb", 1),
        ("a飛行b", "aflyb", 0),
        ("[a [b] c]{key} [d]{other} \\[e]{key}", "a [b] c [d]{other} [e]{key}", 0),
        ("<b>a</b> &amp;", "<b>a</b> &amp;", 0),
    ],
)
def test_symbols_are_one_pass_over_whole_words(setter, typed, reads, icons):
    block = measure(setter, typed)
    assert (block.text, len(block.icons)) == (reads, icons)


def test_symbols_and_markup_turn_off_apart(setter):
    assert measure(setter, "First *a*", symbols=False).text == "First a"
    assert measure(setter, "First *a*", markup=False).text == "First *a*"
    assert measure(setter, "First *a*", markup=False, symbols=True).text == "one *a*"


def test_a_symbol_takes_the_emphasis_around_it(setter):
    block = measure(setter, "*has Flying* now")
    assert [font for _, font in fonts_of(block)] == [
        f"FiraSans-{s}" for s in ("Italic", "BoldItalic", "Regular")
    ]
    assert [style.color for style in block.styles] == [None, Color(255, 0, 0), None]


def test_a_larger_span_is_as_wide_as_larger_text_and_its_line_makes_room(setter):
    block = measure(setter, "a\n[Word]{big}", size=10)
    assert block.width == pytest.approx(measure(setter, "Word", size=20).width)
    assert block.height == pytest.approx((10 + 2 + 20) * POINT)
    assert block.runs[1].y == pytest.approx((10 + 2 + 16) * POINT)
    twelve = measure(setter, "[Word]{twelve}", size=8)
    assert twelve.width == pytest.approx(measure(setter, "Word", size=12, fonts=("Arvo",)).width)


def test_small_capitals_are_four_fifths_of_the_size(setter):
    wanted = measure(setter, "W", size=10).width + measure(setter, "ÖSS", size=8).width
    assert measure(setter, "[Wöß]{caps}", size=10).width == pytest.approx(wanted)


def test_each_pill_of_one_digit_is_a_disc_of_its_own(setter):
    one, two, three = (bounds(bar.outline) for bar in measure(setter, "{1}{1}[1]{disc}").bars)
    assert one.width == pytest.approx(one.height)
    assert one.right < two.x < two.right < three.x


def test_no_line_breaks_within_a_pill_but_an_underline_follows_its_lines(setter):
    style = Style(size=9, min_size=9)
    assert lines_of(setter.set("aaa [bbb ccc]{disc}", style, 14, 99)) == ["aaa", "bbb ccc"]
    block = setter.set("aaa [bbb ccc]{line}", style, 14, 99)
    lengths = [measure(setter, word).width for word in ("bbb", "ccc")]
    assert [bounds(bar.outline).width for bar in block.bars] == pytest.approx(lengths)


def test_later_lines_of_a_list_hang_under_its_words(setter):
    block = setter.set(
        "Pick:\n- aaa bbb\n  - cc\n9. d\n10. e\n-1 life", Style(min_size=9, bullet="•"), 12, 99
    )
    assert lines_of(block) == ["Pick:", "•aaa", "bbb", "•cc", "9.d", "10.e", "-1 life"]
    x = {run.words[0].text.strip(): run.x for run in block.runs}
    assert 0 == x["Pick:"] < x["aaa"] == x["bbb"] < x["cc"] and x["d"] == x["e"]


def test_a_right_to_left_entry_has_its_bullet_at_the_right(setter):
    bullet, words = setter.set("- שלום", Style(bullet="•"), 30, 99).runs
    assert words.x + words.width < bullet.x == pytest.approx(30 - bullet.width)
    assert lines_of(setter.set("1. שלום", Style(bullet="•"), 30, 99))[0].endswith(".1")


@pytest.mark.parametrize(
    ("typed", "lines", "fonts"),
    [
        ("<b>Gob</b>lins<BR/>\na &amp;lt; &ast;b&ast;", ["Goblins", "a &lt; *b*"], {"Bold", "Regular"}),
        ("<i>open <script> a < b", ["open <script> a < b"], {"Italic"}),
        ("<p>a</p> <ol><li>b</li> <li>c</li></ol>d</u>", ["a", "1.b", "2.c", "d"], {"Regular"}),
    ],
)
def test_html_is_read_where_it_is_asked_for(setter, typed, lines, fonts):
    block = measure(setter, typed, html=True)
    assert lines_of(block) == lines
    assert {font.removeprefix("FiraSans-") for _, font in fonts_of(block)} == fonts


def test_a_dictionary_hyphenates_before_the_text_shrinks(setter):
    block = setter.set("La concatenazione", Style(size=9, hyphenate="it_IT"), 19, 99)
    assert (block.size, lines_of(block)) == (9, ["La concate-", "nazione"])
    assert block.text == "La concatenazione"


@pytest.mark.parametrize(
    ("typed", "slips"),
    [
        (
            "Spend :heart:for 2. Up to:heart::heart: more. **Goblin**s",
            ["**Goblin**s", ":heart:", ":heart::heart:"],
        ),
        ("**open and [a]{kye}", ["**open", "[a]{kye}"]),
        ("2 * 3, 2**3**4, (*), 10:30:00, a:leaf:b, Note:nonesuch: x", []),
        ("\\**Goblin**s \\:leaf:x \\[a]{key}", []),
    ],
)
def test_markup_that_was_plainly_meant_is_named(setter, typed, slips):
    assert [slip.typed for slip in measure(setter, typed).slips] == slips


BITS = [
    *"[]*\\ \n-a\ufdd0",
    "]{key}",
    "]{disc}",
    "]{big}",
    "]{caps}",
    "{1}",
    "{G}",
    "<b>",
    "<li>",
    "שלום",
    "\xad",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.lists(st.sampled_from(BITS), max_size=14), st.sampled_from([3, 20, math.inf]), st.booleans())
def test_any_mix_of_markup_keeps_its_letters_within_its_width(setter, bits, width, justify):
    block = setter.set(
        "".join(bits), Style(html=True, bullet="•", align="justify" if justify else "start"), width, 99
    )
    assert "".join(lines_of(block)).count("ש") == bits.count("שלום")
    assert not block.fits or all(run.x + run.width <= width + 0.01 for run in block.runs if run.width)


def test_styles_reach_the_paper(tmp_path):
    spec = one_layout(
        tmp_path, 'a: {text: "Flying [:square:]{huge-icon} {1}", inset: 5, font_size: 20}', more=WORDS
    )
    (face,) = faces(spec)
    red, green, blue = (face.extent(color) for color in ((255, 0, 0), (0, 255, 0), (0, 0, 255)))
    assert red[2] < green[0] < green[2] < blue[0]
    assert green[3] - green[1] == pytest.approx(2 * 0.95 * 20 * POINT * 18 / 24, abs=0.3)  # 18 of 24 units
    assert codes(spec) == []


def test_same_size_goes_by_the_text_and_not_by_its_small_capitals(tmp_path):
    items = "items: [{t: Hh}, {t: '[Hh]{caps}'}]"
    spec = one_layout(
        tmp_path, 'a: {text: "{{ t }}", inset: 5, font_size: 30, same_size: true}', items, more=WORDS
    )
    _, top, _, bottom = faces(spec)[1].extent((26, 26, 26))
    assert bottom - top == pytest.approx(0.69 * 30 * POINT, abs=0.3)


@pytest.mark.parametrize(
    ("more", "code", "said"),
    [
        ("styles:\n  a: {colour: red}", "unknown-key", "`color`"),
        ("styles:\n  a: {color: grene}", "bad-value", "green"),
        ("styles:\n  a: {font: Arvoo}", "unknown-font", "Arvo"),
        ("symbols:\n  X: ':ancor:'", "unknown-icon", "anchor"),
        ("symbols:\n  X: '[X]{kye}'\nstyles: {key: {}}", "bad-value", "`key`"),
        ("symbols:\n  X: [X]", "bad-value", "quotes"),
        ("\nmarkup: htlm", "bad-value", "html"),
    ],
)
def test_a_slip_in_a_style_or_a_symbol_is_reported_at_its_line(tmp_path, more, code, said):
    found = faults(one_layout(tmp_path, "a: {text: b, inset: 5}", more=more))
    assert [(fault.code, fault.line) for fault in found] == [(code, 8)]
    assert said in found[0].hint


def test_symbols_cannot_grow_a_text_past_the_limit(tmp_path):
    spec = one_layout(tmp_path, f"a: {{text: '{'+' * 300}'}}", more=f"symbols: {{+: {'ab ' * 300}}}")
    assert codes(spec) == ["limit-exceeded"]


def test_a_styled_text_is_copied_from_a_pdf_in_the_order_of_reading(tmp_path):
    element = 'a: {text: "Has Flying and [big]{big} [words]{line} {1} now", inset: 5}'
    found = [word[0] for word in words(one_layout(tmp_path, element, more=WORDS))]
    assert found[:7] == ["Has", "Flying", "and", "big", "words", "1", "now"]


def test_korean_breaks_at_its_spaces(setter):
    assert lines_of(setter.set("카드를 뽑습니다", Style(), 17, 99)) == ["카드를", "뽑습니다"]
