import base64
import random
import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageCms, ImageOps

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place
from punchboard.core.files import Root
from punchboard.pictures.library import Pictures

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:PIL")  # as `raster` does, outside pytest
PLACE = Place("cards.csv", 4)
KINDS = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"]
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
SVG = f'<svg {NAMESPACES} viewBox="0 0 20 10">{{}}</svg>'


def saved(pixels, kind="PNG", **options):
    file = BytesIO()
    pixels.save(file, kind, **options)
    return file.getvalue()


def load(folder, data):
    (folder / "art").write_bytes(data.encode() if isinstance(data, str) else data)
    return Pictures(Root(folder)).load(folder / "art", PLACE)


def refusal(folder, data):
    with pytest.raises(GameError) as caught:
        load(folder, data)
    (fault,) = caught.value.diagnostics
    assert (fault.file, fault.line) == ("cards.csv", 4)
    assert fault.hint
    return fault


@pytest.fixture
def root(tmp_path):
    """A game's folder, with a red picture just outside it."""
    Image.new("RGB", (4, 4), "red").save(tmp_path / "outside.png")
    (tmp_path / "game").mkdir()
    return tmp_path / "game"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_turns_a_picture_upright(root, kind, orientation):
    stored = Image.new("RGB", (96, 64), "blue")
    stored.paste("red", (0, 0, 48, 32))
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(stored, kind, exif=exif)
    expected = ImageOps.exif_transpose(Image.open(BytesIO(data)))
    picture = load(root, data)
    assert (picture.width, picture.height) == expected.size
    assert picture.plain == (orientation == 1 and kind != "TIFF")
    for u, v in ((0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)):
        pixel = expected.getpixel((u * expected.width, v * expected.height))
        assert picture.tone(u - 0.1, v - 0.1, u + 0.1, v + 0.1)[:3] == pytest.approx(pixel, abs=6)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_read_from_bytes_too(root, kind):
    picture = Pictures(Root(root)).from_bytes(saved(Image.new("RGB", (9, 6), "#0080ff"), kind), "art", PLACE)
    assert (picture.width, picture.height, picture.format) == (9, 6, kind.lower())
    assert picture.pixels((3, 2)).getpixel((1, 1)) == pytest.approx((0, 128, 255), abs=3)


def test_cmyk_is_not_inverted(root):
    picture = load(root, saved(Image.new("CMYK", (16, 16), (255, 0, 255, 0)), "JPEG"))
    assert picture.tone() == pytest.approx((0, 255, 0, 1), abs=3)
    assert not picture.plain


def test_a_colour_profile_is_applied_and_a_broken_one_ignored(root):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    red = Image.new("RGBA", (8, 8), (255, 0, 0, 128))
    assert load(root, saved(red, icc_profile=swapped)).tone() == pytest.approx((0, 0, 255, 128 / 255), abs=3)
    for harmless in (srgb, b"nonsense"):
        picture = load(root, saved(red, icc_profile=harmless))
        assert picture.plain
        assert picture.tone()[:3] == (255, 0, 0)


def test_sixteen_bit_grey_keeps_its_tone(root):
    assert load(root, saved(Image.new("I;16", (8, 8), 0x4000))).tone() == (64, 64, 64, 1)


def test_clear_pixels_of_a_palette_lend_no_colour(root):
    pixels = Image.new("P", (64, 64), 0)
    pixels.putpalette([0, 0, 0, 255, 160, 0])
    pixels.paste(1, (0, 0, 32, 64))
    picture = load(root, saved(pixels, transparency=0))
    assert picture.tone()[:3] == pytest.approx((255, 160, 0), abs=4)
    assert picture.tone().alpha == pytest.approx(0.5, abs=0.02)
    assert picture.tone(0.8, 0, 1, 1).alpha == 0


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("share", [0.002, 0.5, 0.95])
def test_a_file_cut_short_is_found_at_load(root, kind, share):
    data = saved(Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000)), kind)
    assert refusal(root, data[: int(len(data) * share)]).code == "bad-picture"


@pytest.mark.parametrize("kind", KINDS)
def test_damage_never_gives_a_traceback(root, kind):
    rng = random.Random(2)
    whole = saved(Image.radial_gradient("L").resize((24, 24)).convert("RGB"), kind)
    refused = 0
    for _ in range(100):
        data = bytearray(whole)
        data[rng.randrange(min(len(data), 200))] = rng.randrange(256)
        try:
            load(root, bytes(data)).pixels((8, 8))
        except GameError:
            refused += 1
    assert refused


@pytest.mark.parametrize(
    "data", [b"", b"GIF89a", "<html/>", "<svg", "<svg/>", "version https://git-lfs.github.com/spec/v1"]
)
def test_other_files_are_refused(root, data):
    assert refusal(root, data).code == "bad-picture"


def test_too_many_pixels_are_refused_before_decoding(root):
    data = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">2I", 50_000, 50_000) + data[24:29]
    assert (
        refusal(root, data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]).code
        == "limit-exceeded"
    )


def test_a_file_is_read_once_and_equal_files_are_one_picture(root):
    for name in "ab":
        (root / name).write_bytes(saved(Image.new("RGB", (4, 4))))
    pictures = Pictures(Root(root))
    first = pictures.load(root / "a", PLACE)
    (root / "a").unlink()
    assert pictures.load(root / "a", PLACE) is first is pictures.load(root / "b", PLACE)


@pytest.mark.parametrize(("name", "code"), [("no.png", "missing-file"), ("../outside.png", "outside-root")])
def test_a_picture_must_be_in_the_root(root, name, code):
    with pytest.raises(GameError, match=code):
        Pictures(Root(root)).load(root / name, PLACE)


def test_an_svg_is_drawn_sharp_at_any_size(root):
    picture = load(root, SVG.format('<rect width="10" height="10" fill="#00f"/>'))
    assert picture.vector
    assert picture.width == 2 * picture.height
    pixels = picture.pixels((2000, 1000))
    assert [pixels.getpixel((x, 500))[3] for x in (998, 1001)] == [255, 0]


def test_svg_text_in_an_unknown_font_still_shows(root):
    assert (
        load(root, SVG.format('<text y="9" font-size="12" font-family="Nowhere">Hi</text>')).tone().alpha
        > 0.05
    )


def test_an_svg_may_link_to_a_picture_in_the_root_and_its_digest_follows_it(root):
    digests = set()
    for color in ((0, 255, 0), (0, 0, 255)):
        Image.new("RGB", (8, 4), color).save(root / "my part.png")
        picture = load(root, SVG.format('<image x:href="my%20part.png" width="20" height="10"/>'))
        assert picture.tone() == (*color, 1)
        digests.add(picture.digest)
    assert len(digests) == 2


@pytest.mark.parametrize(
    "link", ["../outside.png", "{}", "file://{}", "https://art.invalid/a.png", "gone.png"]
)
@pytest.mark.parametrize("element", ['<image href="{}"/>', '<filter><feImage x:href="{}"/></filter>'])
def test_an_svg_may_link_to_nothing_else(root, link, element):
    svg = SVG.format(element.format(link.format(root.parent / "outside.png")))
    assert refusal(root, svg).code == "bad-picture"


def test_an_svg_reads_nothing_through_an_inner_svg_or_css(root):
    outside = root.parent / "outside.png"
    inner = base64.b64encode(
        SVG.format(f'<image href="{outside}" width="20" height="10"/>').encode()
    ).decode()
    (root.parent / "outside.css").write_text("rect {fill: red}")
    for body in (
        f'<image href="data:image/svg+xml;base64,{inner}" width="20" height="10"/>',
        f'<style>@import url("{root.parent}/outside.css");</style><rect width="9" height="9" fill="none"/>',
        f'<style>image {{href: "{outside}"}}</style><image width="20" height="10"/>',
    ):
        assert load(root, SVG.format(body)).tone().alpha == 0


def test_internal_entities_work_and_external_ones_are_refused(root):
    body = SVG.format('<rect width="20" height="10" fill="&a;"/>')
    assert load(root, '<!DOCTYPE svg [<!ENTITY a "#00f">]>' + body).tone() == (0, 0, 255, 1)
    (root.parent / "outside.txt").write_text("words")
    external = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{root.parent}/outside.txt">]>' + SVG.format(
        "<text>&a;</text>"
    )
    assert refusal(root, external).code == "bad-picture"


def test_an_svg_nested_too_deep_is_refused(root):
    assert refusal(root, SVG.format("<g>" * 5000 + "</g>" * 5000)).code == "limit-exceeded"


def noise(seed, side=200):
    return saved(Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side * side)), "BMP")


def test_a_large_file_is_let_go_and_may_not_change_before_it_prints(root):
    picture = load(root, noise(1))
    (root / "art").write_bytes(noise(2))
    with pytest.raises(GameError, match="art` changed while"):
        picture.pixels((8, 8))


def test_reading_ahead_leaves_each_fault_to_its_own_place(root):
    files = {"good": noise(1, 1200), "twin": noise(1, 1200), "cut": noise(2, 1200)[:-9000]}
    for name, data in files.items():
        (root / name).write_bytes(data)
    pictures = Pictures(Root(root))
    pictures.read_ahead((root / name, Place("elsewhere")) for name in (*files, "gone"))
    for name in files:
        (root / name).unlink()
    good = pictures.load(root / "good", PLACE)
    assert good is pictures.load(root / "twin", PLACE)
    assert good.roughly((400, 400)).getpixel((9, 9)) == pytest.approx((128, 128, 128, 255), abs=70)
    for name, code in (("cut", "bad-picture"), ("gone", "missing-file")):
        with pytest.raises(GameError, match=rf"cards.csv:4: error\[{code}"):
            pictures.load(root / name, PLACE)


def test_running_out_of_memory_names_the_picture(root, monkeypatch):
    def refuse(*arguments):
        raise MemoryError

    data = noise(1)
    monkeypatch.setattr(Image.Image, "resize", refuse)
    fault = refusal(root, data)
    assert (fault.code, fault.message[-4:]) == ("out-of-memory", "art`")


def test_an_svg_that_takes_too_long_is_stopped_by_name_and_the_next_is_drawn(root, monkeypatch):
    endless = '<filter id="f"><feTurbulence baseFrequency=".5" numOctaves="9999999"/></filter>'
    with monkeypatch.context() as patch:
        patch.setattr(limits, "PICTURE_SECONDS", 0.2)
        fault = refusal(root, SVG.format(f'{endless}<rect width="20" height="10" filter="url(#f)"/>'))
    assert fault.code == "limit-exceeded"
    assert "art`: drawing it was stopped" in fault.message
    assert load(root, SVG.format('<rect width="20" height="10"/>')).tone() == (0, 0, 0, 1)


@pytest.mark.parametrize(
    "hidden",
    [
        '<g style="display:none">{}</g>',
        '<style>.a {{display: none}}</style><g class="a">{}</g>',
        "<defs>{}</defs>",
    ],
)
def test_a_hidden_layer_may_link_to_a_file_that_is_gone(root, hidden):
    guide = '<image id="guide" x:href="file:///G:/guide.png" width="20" height="10"/>'
    assert load(root, SVG.format(f'<rect width="20" height="10"/>{hidden.format(guide)}')).opaque
    assert refusal(root, SVG.format(f'{hidden.format(guide)}<use href="#guide"/>')).code == "bad-picture"
