import pytest

from punchboard.fonts.bundled import bundled_cuts
from support.drawn import faces, faults, one_layout

ART = "art: {image: a.svg, box: [0, 0, 60, 80]}"


def game(folder, body, more="", files=None):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80" font-size="20">{body}</svg>'
    return one_layout(folder, ART, more=more, files={"a.svg": svg, **(files or {})})


def ink_width(spec):
    left, _, right, _ = faces(spec)[0].extent((0, 0, 0))
    return right - left


def set_width(font, letter):
    return (
        20 * font.harfbuzz.get_glyph_extents(font.harfbuzz.get_nominal_glyph(ord(letter))).width / font.upem
    )


@pytest.mark.parametrize(
    ("body", "family", "cut"),
    [
        ('<text x="9" y="40" font-family="Nowhere, Orbitron">W</text>', "Orbitron", 0),
        ('<style>.a {font: bold 20px Arvo}</style><g class="a"><text x="9" y="40">W</text></g>', "Arvo", 1),
        ('<text x="9" y="40" style="font-family:title"><tspan>W</tspan></text>', "Alfa Slab One", 0),
    ],
)
def test_text_is_set_in_a_bundled_font_or_the_games_own(tmp_path, body, family, cut):
    own = {"own.ttf": bundled_cuts("Alfa Slab One")[0].font().data}
    spec = game(tmp_path, body, "fonts: {title: own.ttf}", own)
    assert ink_width(spec) == pytest.approx(set_width(bundled_cuts(family)[cut].font(), "W"), abs=0.25)
    assert faults(spec) == ()


def test_a_symbol_comes_from_a_fallback_font(tmp_path):
    spec = game(tmp_path, '<text x="9" y="40">■⚀</text>')
    assert faults(spec) == ()
    assert ink_width(spec) > 20


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("<flowRoot><flowPara>Lost words</flowPara></flowRoot>", '"Lost words" does not print'),
        ('<text y="20">a \U00013000</text>', "no font has"),
        ('<text y="20" font-family="Archivo Black">a</text>', '"Archivo Black" prints in Fira Sans'),
        ('<text y="20" font-family="Arial, sans-serif">a</text><flowRoot><flowPara/></flowRoot>', None),
        ('<g display="none"><flowRoot><flowPara>a</flowPara></flowRoot></g>', None),
        ('<switch><foreignObject>a</foreignObject><text y="20">a</text></switch>', None),
    ],
)
def test_text_that_would_not_print_as_drawn_is_reported(tmp_path, body, said):
    found = [(fault.code, said in fault.message) for fault in faults(game(tmp_path, body))]
    assert found == ([("svg-text", True)] if said else [])
