from io import BytesIO

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageDraw

import punchboard
from support.drawn import Drawn, faces, faults, one_layout
from support.paths import REPO
from support.rendering import drawn

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def saved(pixels):
    file = BytesIO()
    pixels.save(file, "PNG")
    return file.getvalue()


def art():
    """Blue, with a red square in its top left quarter. And two masks of a disc in the top right."""
    pixels, disc = Image.new("RGB", (400, 400), BLUE), Image.new("L", (400, 400))
    pixels.paste(RED, (0, 0, 200, 200))
    ImageDraw.Draw(disc).ellipse((200, 0, 399, 199), fill=255)
    clear = Image.new("RGBA", disc.size)
    clear.putalpha(disc)
    return {"a.png": saved(pixels), "disc.png": saved(clear), "opaque.png": saved(disc)}


FILES = art()


def game(folder, keys, box="[10, 10, 40, 40]"):
    return one_layout(folder, f"art: {{image: a.png, box: {box}, {keys}}}", files=FILES)


def face(folder, keys):
    return faces(game(folder, keys))[0]


@pytest.mark.parametrize(
    ("keys", "red"),
    [
        ("flip: horizontal", (30, 10, 50, 30)),
        ("flip: both", (30, 30, 50, 50)),
        ("zoom: 150%, focus: [0%, 0%]", (10, 10, 40, 40)),
        ("zoom: 0.5", (20, 20, 30, 30)),
        ("mask: triangle", (20, 10, 30, 30)),
        ("mask: {points: [[0, 0], [10, 0], [0, 5]]}", (10, 10, 20, 15)),
        ("mask: {d: M1 1h1v1h-1z, view: [4, 4]}", (20, 20, 30, 30)),
        ("mask: disc.png, flip: horizontal", (30, 10, 50, 30)),
        ("mask: opaque.png, flip: horizontal", (30, 10, 50, 30)),
    ],
)
def test_the_picture_lies_where_its_keys_put_it(tmp_path, keys, red):
    assert face(tmp_path, keys).extent(RED) == pytest.approx(red, abs=0.4)


@pytest.mark.parametrize(
    ("tint", "on_red", "on_blue"),
    [
        # Red is 30% light, and blue 11%.
        ("lime", (76, 255, 76), (29, 255, 29)),
        ("[black, yellow]", (76, 76, 0), (29, 29, 0)),
        ("'#00ff0080'", (165, 128, 38), (15, 128, 142)),
        ("none", RED, BLUE),
    ],
)
def test_a_tint_follows_the_pictures_tones(tmp_path, tint, on_red, on_blue):
    shown = face(tmp_path, f"tint: {tint}")
    assert (*shown.at(20, 20), *shown.at(40, 40)) == pytest.approx((*on_red, *on_blue), abs=3)


@pytest.mark.parametrize("more", ["", ", flip: vertical", ", zoom: 2"])
def test_a_fade_is_measured_on_the_piece_however_the_picture_lies(tmp_path, more):
    shown = face(tmp_path, f"fade: {{bottom: 10}}{more}")
    assert [shown.at(45, y)[0] for y in (12, 39.5, 45, 49.8)] == pytest.approx([0, 0, 128, 255], abs=7)


def test_a_round_fade_clears_the_corners(tmp_path):
    shown = face(tmp_path, "fade: {round: 10}")
    assert [shown.at(*at)[0] for at in ((35, 35), (45, 31), (46, 46))] == pytest.approx([0, 130, 255], abs=7)


@pytest.mark.parametrize(
    ("mask", "on", "off", "extent"),
    [
        ("diamond", (20, 20), (12, 12), (8.6, 8.6, 51.4, 51.4)),
        ("disc.png", (47.07, 27.07), (49.5, 29.5), (29, 9, 51, 31)),
        ("{icon: circle}", (44.14, 44.14), (49, 49), (9, 9, 51, 51)),
    ],
)
def test_a_border_follows_the_mask(tmp_path, mask, on, off, extent):
    shown = face(tmp_path, f"mask: {mask}, stroke: lime, stroke_width: 2, fill: black")
    assert (shown.at(*on), shown.at(*off)) == (GREEN, WHITE)
    assert shown.extent(GREEN) == pytest.approx(extent, abs=0.3)


def test_art_with_bleed_prints_its_own_rim_past_the_cut(tmp_path):
    pixels = Image.new("RGB", (660, 860), RED)
    pixels.paste(BLUE, (30, 30, 630, 830))
    (shown,) = faces(one_layout(tmp_path, "a: {image: a.png, bleed: 3}", files={"a.png": saved(pixels)}), 3)
    assert shown.extent(BLUE) == pytest.approx((0, 0, 60, 80), abs=0.2)
    assert shown.at(-2, 40) == RED


def test_a_gradient_to_clear_shows_what_lies_under_it_and_passes_through_no_grey(tmp_path):
    (shown,) = faces(
        one_layout(tmp_path, "a: {shape: rect, fill: blue}\nb: {shape: rect, fill: [none, red]}")
    )
    assert [*shown.at(30, 0.1), *shown.at(30, 40)] == pytest.approx([*BLUE, 128, 0, 128], abs=3)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("mask: shield", "{icon: shield}"),
        ("mask: gone.png", "is missing"),
        ("mask: {shape: star, side: 6}", "`sides`"),
        ("fade: botom", "`bottom`"),
        ("tint: [red, green, blue]", "[dark, light]"),
    ],
)
def test_a_slip_in_a_tool_is_explained(tmp_path, keys, said):
    (fault,) = faults(game(tmp_path, keys))
    assert (fault.severity, fault.line) == ("error", 6)
    assert said in str(fault)


def test_each_tool_gives_a_piece_a_digest_of_its_own(tmp_path):
    tools = ("tint: red", "tint: blue", "fade: top", "fade: left", "mask: disc.png", "mask: opaque.png")
    manifests = set()
    for keys in tools:
        punchboard.build(game(tmp_path, keys), out=tmp_path / "out", formats="png", dpi=10)
        manifests.add((tmp_path / "out/manifest.json").read_text().partition('"digest"')[2][:20])
    assert len(manifests) == len(tools)


SAMPLER = """
ground: {shape: rect, fill: [none, gold]}
faded: {image: a.png, box: [2, 2, 26, 26], fade: edges, flip: both, tint: [navy, pink]}
lossy: {image: a.jpg, box: [32, 2, 26, 26], fade: round, zoom: 1.1}
star: {image: a.png, box: [2, 30, 26, 26], mask: star, stroke: green, opacity: 0.6}
disc: {image: a.png, box: [32, 30, 26, 26], mask: disc.png, stroke: green}
part: {image: "a.svg#fire", box: [2, 58, 20, 20], opacity: 0.7}
code: {qr: a, box: [32, 58, 20, 20]}
"""


@pytest.mark.parametrize("ink", ["full", "grey"])
def test_the_pdf_and_the_svg_look_the_same(tmp_path, ink):
    Image.open(BytesIO(FILES["a.png"])).save(tmp_path / "a.jpg")
    symbols = (REPO / "docs/gallery/art/symbols.svg").read_bytes()
    spec = one_layout(tmp_path, SAMPLER, files={"a.svg": symbols, **FILES})
    punchboard.build(spec, out=tmp_path / "out", formats=["pdf", "svg"], paper="piece", ink=ink)
    pdf = drawn(next(tmp_path.glob("out/*.pdf")).read_bytes(), per_mm=8)
    page = str(next(tmp_path.glob("out/svg/*.svg")))
    png = resvg_py.svg_to_bytes(
        svg_path=page, width=pdf.width, dpi=96, background="#fff", skip_system_fonts=True
    )
    svg = Image.open(BytesIO(bytes(png))).convert("RGB").resize(pdf.size)
    assert max(high for _, high in ImageChops.difference(pdf.reduce(16), svg.reduce(16)).getextrema()) < 40
    assert (ImageChops.difference(*pdf.split()[:2]).getbbox() is None) == (ink == "grey")


def diamond(width, height):
    """It touches each side of its picture."""
    pixels = Image.new("RGBA", (width, height))
    corners = [(-9, height / 2), (width / 2, -9), (width + 9, height / 2), (width / 2, height + 9)]
    ImageDraw.Draw(pixels).polygon(corners, fill="black")
    return saved(pixels)


def test_nothing_shows_beside_a_mask_that_is_a_wide_icon(tmp_path):
    element = "art: {image: a.png, box: [10, 10, 40, 40], mask: {icon: wide}}"
    (found,) = faces(
        one_layout(tmp_path, element, more="icons: .", files=FILES | {"wide.png": diamond(400, 200)})
    )
    assert found.extent(BLUE)[1::2] == pytest.approx((20, 40), abs=0.2)


def test_low_ink_darkens_a_picture_that_was_tinted_to_a_white_silhouette(tmp_path):
    elements = "ground: {shape: rect, fill: navy}\nart: {image: d.png, size: 20, tint: [white, white]}"
    spec = one_layout(tmp_path, elements, files={"d.png": diamond(200, 200)})
    punchboard.build(spec, out=tmp_path / "out", bleed=0, formats=["png"], dpi=254, ink="low")
    assert max(Drawn(next(tmp_path.glob("out/png/*/*.png")), 0).at(30, 40)) < 150
