import io

import pytest
import resvg_py
from PIL import Image, ImageChops

from punchboard.core.colors import Color
from punchboard.core.diagnostics import GameError, Place
from punchboard.icons.drawing import read_icon


def svg(body, view="0 0 24 24"):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {namespaces} viewBox="{view}">\n{body}</svg>'


def icon_of(source):
    return read_icon("test", source.encode(), Place("test.svg", 1))


def pixels(source):
    png = resvg_py.svg_to_bytes(
        svg_string=source, width=144, height=144, background="#fff", skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def repainted(icon):
    paths = []
    for outline, color, even_odd, width, opacity in icon.layers:
        data = " ".join(verb + " ".join(f"{n:.5f}" for n in numbers) for verb, numbers in outline)
        paint = color.hex if color else "black"
        ends = 'stroke-linecap="round" stroke-linejoin="round"'
        stroke = f'fill="none" stroke="{paint}" stroke-width="{width}" {ends}'
        fill = f'fill="{paint}" fill-rule="{"evenodd" if even_odd else "nonzero"}"'
        paths.append(f'<path d="{data}" opacity="{opacity}" {stroke if width else fill}/>')
    return svg("".join(paths))


ZIGZAG = 'd="M4 20L8 6l5 12Q20 20 20 5" fill="none" stroke="black" stroke-width="3"'
DRAWINGS = {
    "shapes": '<rect x="1" y="1" width="12" height="8" rx="5" ry="2"/>'
    '<circle cx="18" cy="6" r="4" fill="red"/>'
    '<ellipse cx="25%" cy="18" rx="5" ry="3"/><polygon points="14,14 22,14 18,22"/>',
    "arcs": '<path d="M4 12a8 5 30 1116 0zl5 9h4zM02 2h3v3T2 8z"/>',
    "fill rule": '<path style="fill-rule: evenodd" d="M2 2h20v20H2zM8 8h8v8H8z"/>',
    "transforms": '<g transform="translate(12 2) scale(.8,1)"><g transform="rotate(30 2 2)skewX(10)">'
    '<rect width="8" height="12" transform="matrix(1 0 0 1 1 1)"/></g></g>',
    "use": '<defs><rect id="a" width="5" height="5"/><symbol id="b" viewBox="0 0 2 2">'
    '<circle cx="1" cy="1" r="1"/>'
    '</symbol></defs><use xlink:href="#a" x="3" fill="blue"/>'
    '<use href="#b" x="8" y="9" width="14" height="9"/>',
    "style sheet": "<style>/* x */ .b, #c {fill: red} rect {fill: blue} .a {fill: green}</style>"
    '<rect class="a b" fill="pink" width="9" height="9"/>'
    '<rect id="c" class="a" x="12" width="9" height="9"/>',
    "mitres": f"<path {ZIGZAG}/>",
    "bevels": f'<path {ZIGZAG} stroke-linejoin="bevel" stroke-linecap="square"/>',
    "round": f'<path {ZIGZAG} stroke-linejoin="round" stroke-linecap="round" transform="scale(.9)"/>',
    "squashed": f'<path {ZIGZAG} stroke-linejoin="round" stroke-linecap="round" transform="scale(1 .5)"/>',
    "closed strokes": '<g stroke="navy" stroke-width="2" fill="gold"><rect x="2" y="2" width="9" height="9"/>'
    '<circle cx="16" cy="16" r="5" paint-order="stroke"/><line x1="2" y1="20" x2="8" y2="15"/></g>',
    "opacity": '<g opacity=".4"><rect width="9" height="9"/>'
    '<rect x="12" width="9" height="9" fill-opacity=".5"/></g>',
    "hidden": '<rect width="9" height="9"/><g display="none"><text>a</text></g>'
    '<circle r="20" visibility="hidden"/>',
    "frame clip": '<g clip-path="url(#c)"><circle cx="9" cy="9" r="5"/></g>'
    '<clipPath id="c"><rect width="24" height="24"/></clipPath>',
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_layers_look_as_an_svg_renderer_draws_the_file(name):
    source = svg(DRAWINGS[name])
    difference = ImageChops.difference(pixels(source), pixels(repainted(icon_of(source))))
    assert sum(sum(band.histogram()[80:]) for band in difference.split()) < 15


def test_black_and_current_colour_take_the_text_colour_and_others_stay():
    fills = ("", 'fill="#000"', 'fill="currentColor"', 'fill="#c00"', 'fill="white"')
    icon = icon_of(svg("".join(f'<rect width="5" height="5" {fill}/>' for fill in fills)))
    assert [layer.color for layer in icon.layers] == [
        None,
        None,
        None,
        Color(204, 0, 0),
        Color(255, 255, 255),
    ]


@pytest.mark.parametrize(
    "backing", ['<path d="M0 0h512v512H0z"/>', '<path d="M0 0h512v512H0z" fill-opacity="0"/>']
)
def test_a_game_icons_file_is_its_figure_in_the_text_colour(backing):
    (layer,) = icon_of(svg(backing + '<path fill="#fff" d="M9 9h99v99z"/>', "0 0 512 512")).layers
    assert (layer.color, layer.outline[0]) == (None, ("M", (9, 9)))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<text>a</text>", "<text>"),
        ('<image href="a.png"/>', "<image>"),
        ('<rect width="5" height="5" fill="url(#g)"/>', "gradient"),
        ('<g style="mask: url(#m)"/>', "`mask`"),
        ('<g clip-path="url(#c)"/><clipPath id="c"><circle r="9"/></clipPath>', "`clip-path`"),
        ('<path d="M1 1h9" stroke="red" stroke-dasharray="1 1"/>', "dashed"),
        ('<rect width="9" height="9" stroke="red" stroke-width="2" opacity=".5"/>', "overlap"),
        ('<rect width="50" height="5"/>', "outside"),
        ('<use href="other.svg#a"/>', "not in the file"),
        ('<g id="a"><use href="#a"/><use href="#a"/></g>', "too complex"),
        ("<style>g > path {fill: red}</style>", "selector"),
        ('<rect width="wide" height="5"/>', "unreadable"),
        ('<g transform="spin(3)"/>', "unreadable"),
        ('<path d="M1 1 L 5"/>', "not a path"),
        ('<path d="M1 1 L 5 5 X 2 2"/>', "not a path"),
        ('<path d="L 5 5"/>', "not a path"),
        ('<path d="M0 0L1e999 0"/>', "not a path"),
        ("<g>", "well-formed"),
        ("<g/>", "empty"),
    ],
)
def test_what_cannot_be_drawn_faithfully_is_an_error_at_its_line(body, cause):
    with pytest.raises(GameError) as caught:
        icon_of(svg(body))
    (fault,) = caught.value.diagnostics
    assert (fault.file, fault.line) == ("test.svg", 2)
    assert cause in fault.message


def test_entities_are_refused():
    with pytest.raises(GameError, match="entities"):
        icon_of('<!DOCTYPE svg [<!ENTITY a "b">]>' + svg("&a;"))
