import pytest

from punchboard.core.diagnostics import Report
from punchboard.text.typesetter import Typesetter
from support.typesetting import POINT, fonts_of, lines_of, measure

SETTER = Typesetter(None, Report())


def styled(text, **style):
    return [
        (words, font.removeprefix("FiraSans-")) for words, font in fonts_of(measure(SETTER, text, **style))
    ]


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("a **b c** d", [("a", "Regular"), ("b c", "Bold"), ("d", "Regular")]),
        ("(*b*),", [("(", "Regular"), ("b", "Italic"), ("),", "Regular")]),
        ("***b***", [("b", "BoldItalic")]),
        ("**a *b* c**", [("a", "Bold"), ("b", "BoldItalic"), ("c", "Bold")]),
        ("***a** b*", [("a", "BoldItalic"), ("b", "Italic")]),
        ("**a *b***", [("a", "Bold"), ("b", "BoldItalic")]),
        ("**a *b**", [("a *b", "Bold")]),
        ("**Cost:** 2", [("Cost:", "Bold"), ("2", "Regular")]),
        ("**2*3**", [("2*3", "Bold")]),
        ("a\\n**b**\\nc", [("a", "Regular"), ("b", "Bold"), ("c", "Regular")]),
        ("*a\nb*", [("a", "Italic"), ("b", "Italic")]),
        ("\\\\*a*", [("\\", "Regular"), ("a", "Italic")]),
    ],
)
def test_stars_at_word_edges_are_emphasis(text, runs):
    assert styled(text) == runs


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2*3*4",
            "10:30:00",
            "a * b * c",
            "http://x",
            "<b>x</b>",
            "**open",
            "shut*",
            "*a**",
            "****",
            "a*b*",
        ),
        *(
            "*/* and */*",
            "(*) or (*)",
            "a:heart:b",
            "1:a:2",
            "std::map::end",
            "a \\* b",
            "C:\\dir\\",
            "\\\\host",
        ),
        *("{{ 7*7 }}", "Note: this: that", "\\*alone", "a :30: b"),
    ],
)
def test_what_is_not_markup_prints_as_typed(text):
    block = measure(SETTER, text)
    assert (block.text, lines_of(block), block.icons, block.unknown_icons) == (text, [text], (), ())
    assert styled(text) == [(text, "Regular")]


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("\\*a*", "*a*"),
        ("\\*a\\*", "*a*"),
        ("\\*\\*a\\*\\*", "**a**"),
        ("\\:heart:", ":heart:"),
        ("\\:nonesuch:", ":nonesuch:"),
        ("a\\\\nb", "a\\nb"),
    ],
)
def test_a_backslash_escapes_markup(text, printed):
    assert styled(text) == [(printed, "Regular")]
    assert measure(SETTER, text).unknown_icons == ()


def test_markup_can_be_turned_off():
    assert styled("**a** :heart: \\n", markup=False) == [("**a** :heart: \\n", "Regular")]


def test_emphasis_in_italic_text_is_upright():
    assert styled("a *b*", italic=True) == [("a", "Italic"), ("b", "Regular")]


@pytest.mark.parametrize(
    ("text", "reading", "icons"),
    [
        (":heart::heart:", "heart heart", 2),
        ("+1:cash:", "+1 cash", 1),
        (":sword:3", "sword 3", 1),
        ("(:Sword:).", "(sword).", 1),
        ("**:heart: up**", "heart up", 1),
        ("a\\n:heart:", "a\nheart", 1),
    ],
)
def test_icons_may_touch_punctuation_numbers_and_each_other(text, reading, icons):
    block = measure(SETTER, text)
    assert (block.text, len(block.icons)) == (reading, icons)


def test_an_unknown_icon_stays_as_typed_and_is_named():
    block = measure(SETTER, "Drop :ancor: and :ancor:")
    assert (lines_of(block), block.unknown_icons) == (["Drop :ancor: and :ancor:"], ("ancor",))


@pytest.mark.parametrize("text", ["Pay — :anchor: now", "Pay —:anchor:, now"])
def test_an_icon_sits_on_the_line_and_touches_neither_neighbour(text):
    block = measure(SETTER, text)
    (before, after), ((_, box),) = block.runs, block.icons
    assert before.x + before.width < box.x < box.right < after.x
    assert box.y < before.y - 0.69 * 9 * POINT < before.y < box.bottom <= block.height
