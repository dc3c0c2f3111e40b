import random
from functools import cache
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from pypdf import PdfReader

import punchboard
from support.drawn import one_layout

SIDE = 900


@cache
def photograph():
    coarse = Image.frombytes("RGB", (90, 90), random.Random(1).randbytes(3 * 90 * 90))
    return coarse.resize((SIDE, SIDE), Image.Resampling.BICUBIC)


def line_art():
    pixels = Image.new("RGB", (SIDE // 2, SIDE // 2), "ivory")
    for step in range(0, SIDE // 2, 40):
        ImageDraw.Draw(pixels).line((step, 0, 0, step), fill=(step // 2, 0, 90), width=3)
    return pixels.resize((SIDE, SIDE), Image.Resampling.BILINEAR)


def lettered():
    pixels = photograph().copy()
    pixels.paste("white", (0, 600, SIDE, SIDE))
    ImageDraw.Draw(pixels).text(
        (9, 610), "Draw two cards, then discard one of them.\n" * 6, "black", font_size=40
    )
    return pixels


def out_of_focus():
    """More than half of its pixels match their neighbour."""
    return photograph().crop((0, 0, 16, 16)).resize((SIDE, SIDE), Image.Resampling.BICUBIC)


def cut_out():
    pixels = photograph().convert("RGBA")
    pixels.paste((0, 0, 0, 0), (0, 0, 600, SIDE))
    return pixels


def embedded(folder, pixels, kind, dpi, **options):
    file = BytesIO()
    pixels.save(file, kind, quality=95, compress_level=1)
    element = f"a: {{image: art, size: {SIDE / dpi}in, silence: low-resolution}}"
    spec = one_layout(folder, element, files={"art.png": file.getvalue()})
    punchboard.build(spec, out=folder / "out", **options)
    page = PdfReader(next(folder.glob("out/*.pdf"))).pages[0]
    (image,) = page.images
    return image.indirect_reference.get_object(), image.image


@pytest.mark.parametrize(
    ("make", "kind", "dpi", "kept_dpi", "lossy"),
    [
        (photograph, "PNG", 600, 300, True),
        (photograph, "PNG", 400, 400, True),
        (photograph, "JPEG", 900, 300, True),
        (lettered, "PNG", 600, 600, True),
        (out_of_focus, "PNG", 600, 300, True),
        (lettered, "JPEG", 600, 600, True),
        (cut_out, "PNG", 600, 300, True),
        (line_art, "PNG", 600, 600, False),
        (line_art, "BMP", 900, 450, False),
    ],
)
def test_photographs_are_scaled_and_compressed_and_line_art_is_not(
    tmp_path, make, kind, dpi, kept_dpi, lossy
):
    pixels = make()
    entries, shown = embedded(tmp_path, pixels, kind, dpi)
    assert entries["/Width"] == SIDE * kept_dpi / dpi
    assert entries["/Filter"] == ("/DCTDecode" if lossy else "/FlateDecode")
    assert ("/SMask" in entries) == (make is cut_out)
    expected = pixels.resize(shown.size, Image.Resampling.LANCZOS).convert("RGBA").convert("RGBa")
    error = ImageStat.Stat(ImageChops.difference(shown.convert("RGBA").convert("RGBa"), expected)).mean
    assert max(error) <= (6 if lossy or dpi != kept_dpi else 0)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF"])
def test_exact_keeps_every_pixel(tmp_path, kind):
    entries, shown = embedded(tmp_path, photograph(), kind, 1800, pictures="exact")
    if kind == "JPEG":
        assert entries.get_data() == (tmp_path / "art.png").read_bytes()
    else:
        assert shown.tobytes() == photograph().tobytes()
