import json
from io import BytesIO

import pytest
from PIL import Image

import punchboard
from support.drawn import codes, faces, one_layout

RED, BLUE = (255, 0, 0), (0, 0, 255)
GRADIENT = (
    '<linearGradient id="g"><stop stop-color="#f00"/><stop offset="1" stop-color="#f00"/></linearGradient>'
)
CLIP = '<clipPath id="c"><rect width="5" height="10"/></clipPath>'
CLIPPED = CLIP + '<rect width="10" height="10" clip-path="url(#c)"/>'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'


def left_half(color):
    pixels, file = Image.new("RGBA", (400, 400)), BytesIO()
    pixels.paste(color, (0, 0, 200, 400))
    pixels.save(file, "PNG")
    return file.getvalue()


def game(folder, element, files, icons="icons"):
    return one_layout(
        folder, element, more=f"icons: {icons}", files={f"icons/{n}": d for n, d in files.items()}
    )


@pytest.mark.parametrize(
    ("file", "data", "color"),
    [
        ("sword.png", left_half("red"), RED),
        ("sword.png", left_half("black"), BLUE),
        ("sword.svg", svg(f'{GRADIENT}<rect width="5" height="10" fill="url(#g)"/>'), RED),
        ("sword.svg", svg(CLIPPED), BLUE),
        ("sword.svg", svg('<text><tspan/></text><rect width="5" height="10"/>'), BLUE),
    ],
    ids=["png", "black png", "gradient", "clip", "empty text"],
)
def test_any_picture_is_an_icon_and_black_takes_the_colour(tmp_path, file, data, color):
    spec = game(tmp_path, "a: {icon: sword, box: [10, 10, 20, 20], color: blue}", {file: data})
    assert faces(spec)[0].extent(color) == pytest.approx((10, 10, 20, 30), abs=0.2)
    assert codes(spec) == []


@pytest.mark.parametrize("name", ["sword", "sheet-left"])
def test_a_picture_or_a_part_stands_in_a_line_of_text(tmp_path, name):
    sheet = svg('<rect width="10" height="10"/><rect id="left" width="2" height="4" fill="red"/>')
    files = {"sword.png": left_half("red"), "sheet.svg": sheet}
    (face,) = faces(game(tmp_path, f"a: {{text: 'Gain :{name}:', inset: 5, font_size: 24}}", files))
    left, top, right, bottom = face.extent(RED)
    assert left > face.extent((26, 26, 26))[2]
    assert (bottom - top) / (right - left) == pytest.approx(2, rel=0.1)


def test_an_icon_can_be_named_by_its_file_and_flipped(tmp_path):
    element = "a: {icon: icons/a.png, box: [10, 10, 20, 20], flip: horizontal}"
    (face,) = faces(game(tmp_path, element, {"a.png": left_half("red")}))
    assert face.extent(RED) == pytest.approx((20, 10, 30, 30), abs=0.2)


def test_an_iconify_icon_with_a_gradient_keeps_its_flip(tmp_path):
    icons = {"a": {"body": f'{GRADIENT}<rect width="8" height="16" fill="url(#g)"/>', "hFlip": True}}
    files = {"set.json": json.dumps({"icons": icons})}
    (face,) = faces(game(tmp_path, "a: {icon: a, box: [10, 10, 20, 20]}", files, "icons/set.json"))
    assert face.extent(RED) == pytest.approx((20, 10, 30, 30), abs=0.2)


def test_a_white_silhouette_turns_dark_when_low_ink_pales_its_ground(tmp_path):
    elements = "ground: {shape: rect, fill: navy}\na: {icon: a, box: [10, 10, 10, 10]}"
    spec = game(tmp_path, elements, {"a.png": left_half("white")})
    report = punchboard.build(spec, out=tmp_path / "out", formats="png", dpi=25.4 * 2, ink="low")
    (path,) = (path for path in report.files if path.suffix == ".png")
    grey = Image.open(path).convert("L")
    assert grey.getpixel((24, 30)) < 110 and grey.getpixel((60, 30)) > 220
