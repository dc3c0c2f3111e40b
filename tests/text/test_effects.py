import io
import math

import pypdf
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import punchboard
from support.drawn import MM, Drawn, codes, faces, faults, one_layout

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
TITLE = 'a: {text: "H :square:", inset: 10, font_size: 40, color: "#ff0000", %s}'
RING = 'a: {text: "Harbour Guild", box: [5, 15, 50, 50], font_size: 18, color: "#ff0000", %s}'


def built(folder, elements, **arguments):
    punchboard.build(one_layout(folder, elements), out=folder / "out", bleed=0, **arguments)
    return folder / "out"


def test_an_outline_reaches_its_width_past_letters_and_icons_and_a_shadow_follows_it(tmp_path):
    effects = 'outline: {color: "#0000ff", width: 1}, shadow: {color: "#00ff00", offset: [2, 3]}'
    (face,) = faces(one_layout(tmp_path, TITLE % effects))
    left, top, right, bottom = face.extent(RED)
    assert face.extent(BLUE) == pytest.approx((left - 1, top - 1, right + 1, bottom + 1), abs=0.21)
    assert face.extent(GREEN)[2:] == pytest.approx((right + 3, bottom + 4), abs=0.21)


@pytest.mark.parametrize(
    "effects", ["outline: true, shadow: {blur: 1}", "curve: top, outline: true", "curve: -70"]
)
def test_a_pdf_holds_the_words_once(tmp_path, effects):
    data = next(built(tmp_path, RING % effects).glob("*.pdf")).read_bytes()
    assert pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range().count("Harbour Guild") == 1
    assert (
        "".join(pypdf.PdfReader(io.BytesIO(data)).pages[0].extract_text().split()).count("HarbourGuild") == 1
    )


@pytest.mark.parametrize(("curve", "above"), [("top", True), ("bottom", False)])
def test_text_on_a_ring_keeps_its_distance_from_the_middle(tmp_path, curve, above):
    (face,) = faces(one_layout(tmp_path, RING % f"curve: {curve}"))
    inked = [(x / 2, y / 2) for x in range(119) for y in range(159) if face.at(x / 2, y / 2) == RED]
    reach = [math.dist(point, (30, 40)) for point in inked]
    assert min(reach) > 25 - 18 / MM and max(reach) < 25
    assert all((y < 40) == above for _, y in inked)
    assert min(x for x, _ in inked) + max(x for x, _ in inked) == pytest.approx(60, abs=2)


def test_a_path_is_the_baseline(tmp_path):
    element = 'a: {text: HH, font_size: 20, color: "#ff0000", align: left, curve: {d: M20 10 V70}}'
    left, top, right, _ = faces(one_layout(tmp_path, element))[0].extent(RED)
    assert (left, right) == pytest.approx((20, 20 + 0.69 * 20 / MM), abs=0.2)
    assert 10 < top < 11


def test_svg_and_pdf_show_the_same(tmp_path):
    element = RING % "curve: 80, underline: true, outline: navy, shadow: {blur: 1}"
    out = built(tmp_path, element, formats=["png", "svg"], dpi=254)
    png = Image.open(next(out.glob("png/*/*.png"))).convert("RGB")
    drawn = resvg_py.svg_to_bytes(
        svg_string=next(out.glob("svg/*/*.svg")).read_text(), dpi=254, background="white"
    )
    svg = Image.open(io.BytesIO(bytes(drawn))).convert("RGB").resize(png.size)
    one, other = (image.crop((20, 20, 580, 780)).filter(ImageFilter.BoxBlur(3)) for image in (png, svg))
    assert one.convert("L").getextrema()[0] < 100
    assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 40


def test_low_ink_keeps_an_outlined_text_and_drops_a_shadow(tmp_path):
    ground = "ground: {shape: rect, fill: black}\n"
    outlined = 'a: {text: "H:square:", inset: 10, font_size: 40, color: yellow, outline: "#0000ff"}\n'
    shadowed = 'b: {text: ":square:", box: [10, 50, 20, 20], font_size: 40, color: white, shadow: "#ff0000"}'
    out = built(tmp_path, ground + outlined + shadowed, formats=["png"], dpi=254, ink="low")
    face = Drawn(next(out.glob("png/*/*.png")), 0)
    assert face.extent(BLUE) and face.extent((255, 255, 0)) and not face.extent(RED)
    assert max(face.at(17, 57)) < 150


def test_low_ink_darkens_a_text_that_only_its_shadow_set_off(tmp_path):
    shadowed = 'a: {text: ":square:", box: [10, 50, 20, 20], font_size: 40, color: white, shadow: true}\n'
    hidden = 'b: {text: ":square:", box: [10, 10, 20, 20], font_size: 40, color: white}'
    out = built(tmp_path, shadowed + hidden, formats=["png"], dpi=254, ink="low")
    face = Drawn(next(out.glob("png/*/*.png")), 0)
    assert max(face.at(17, 57)) < 150 and face.at(17, 17) == (255, 255, 255)


@pytest.mark.parametrize("ink", ["full", "low"])
def test_an_outline_follows_the_edge_of_an_icon_that_is_a_picture(tmp_path, ink):
    disc, file = Image.new("RGBA", (200, 200)), io.BytesIO()
    ImageDraw.Draw(disc).ellipse((0, 0, 199, 199), fill="black")
    disc.save(file, "PNG")
    text = 'a: {text: ":disc:", inset: 10, font_size: 60, color: "#00ff00", outline: {color: blue, width: 1}}'
    spec = one_layout(tmp_path, text, more="icons: .", files={"disc.png": file.getvalue()})
    punchboard.build(spec, out=tmp_path / "out", bleed=0, formats=["png"], dpi=254, ink=ink)
    face = Drawn(next(tmp_path.glob("out/png/*/*.png")), 0)
    left, top, right, bottom = face.extent(GREEN)
    assert face.extent(BLUE) == pytest.approx((left - 1, top - 1, right + 1, bottom + 1), abs=0.21)
    assert face.at(left + 0.5, top + 0.5) == (255, 255, 255)


def test_each_effect_changes_the_digest(tmp_path):
    effects = ["", "outline: true", "shadow: true", "curve: 20", "curve: 21", "underline: true"]
    outs = (built(tmp_path, RING % effect) / "manifest.json" for effect in effects)
    assert len({out.read_text() for out in outs}) == len(effects)


def test_curved_text_shrinks_to_its_curve_and_is_then_an_error(tmp_path):
    element = "a: {text: Harbour Guild, font_size: 30, curve: {d: M10 40 h%d}}"
    assert codes(one_layout(tmp_path, element % 20)) == []
    (found,) = faults(one_layout(tmp_path, element % 8))
    assert found.code == "text-overflow" and "8.0 mm long" in found.message


@pytest.mark.parametrize(
    ("effect", "hint"),
    [
        ("outline: {widht: 1}", "`width`"),
        ("shadow: grene", "green"),
        ("curve: arch", "`top`"),
        ("curve: 400", "180"),
    ],
)
def test_a_slip_in_an_effect_has_a_hint(tmp_path, effect, hint):
    (found,) = faults(one_layout(tmp_path, RING % effect))
    assert (found.line, hint in found.hint) == (6, True)


def test_the_shadow_of_a_bent_underline_leaves_the_inside_of_its_curve_clear(tmp_path):
    (face,) = faces(one_layout(tmp_path, RING % 'curve: top, underline: true, shadow: "#00ff00"'))
    assert face.extent(GREEN) and face.at(30, 25) == (255, 255, 255)
