import random
from io import BytesIO

import pypdf
import pypdfium2
import pytest
from PIL import Image as Pillow
from PIL import ImageChops

from punchboard.core.colors import WHITE
from punchboard.core.geometry import Box
from punchboard.layout.face import Image
from punchboard.render.pdf.attachment import read_attachment
from punchboard.render.pdf.document import write_pdf
from support.rendering import (
    BLUE,
    GREEN,
    NAVY,
    RED,
    block,
    card,
    drawn,
    near,
    page,
    picture,
    plain,
    sampler,
    words,
)


def pdf_of(*faces, **options):
    return write_pdf([page(*faces)], title="Game", **options)


def read(pdf):
    return pypdf.PdfReader(BytesIO(pdf), strict=True)


def embedded(pdf):
    objects = read(pdf).pages[0]["/Resources"]["/XObject"].values()
    return [found.get_object() for found in objects if found.get_object()["/Subtype"] == "/Image"]


@pytest.mark.parametrize(
    ("point", "color"),
    [
        ((62, 8), NAVY),
        ((66, 8), WHITE),  # past the placement's clip
        ((5, 20), RED),  # a gradient before its first stop
        ((29, 20), (255, 255, 0)),
        ((46, 19), (255, 128, 128)),  # half-clear red at the centre of a radial one
        ((10, 36.5), WHITE),  # even-odd leaves the heart of the star open
        ((24, 36.5), GREEN),
        ((39, 36), (153, 153, 255)),
        ((34.5, 36), (204, 77, 128)),  # a half-clear stroke over that fill
        ((5.5, 46), (0, 0, 0)),
        ((8, 46), WHITE),  # between two dashes
        ((10, 55), (255, 163, 51)),
        ((22, 55), WHITE),
        ((52, 63), (255, 140, 0)),  # the picture, turned
    ],
)
def test_every_kind_of_paint_lands_where_it_should(tmp_path, point, color):
    face = sampler(tmp_path)
    for pdf in (pdf_of(face), pdf_of(face, face)):  # inline, and as a form
        assert near(drawn(pdf).getpixel((point[0] * 4, point[1] * 4)), color)


@pytest.mark.parametrize(
    "text", ["The office fjord (a\\b) AVATAR", "Ωμέγα Привет", "שלום עולם", "سلام عليكم", "हिन्दी", "a𝄞b🂡c♠"]
)
def test_text_can_be_copied(text):
    pdf = pdf_of(card(*words(text)))
    assert pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range() == text
    assert read(pdf).pages[0].extract_text().strip() == text


def test_a_font_may_use_more_glyphs_than_one_byte_holds():
    letters = [chr(code) for code in (*range(0x100, 0x149), *range(0x14A, 0x17F), *range(0x400, 0x460))]
    letters += [chr(code) for code in range(0xC0, 0x100)]
    text = " ".join(f"a{letter}" for letter in letters)
    pdf = pdf_of(card(*words(text, size=6)))
    assert len(read(pdf).pages[0]["/Resources"]["/Font"]) == 2
    assert "".join(read(pdf).pages[0].extract_text().split()) == text.replace(" ", "")


def test_glyphs_stand_where_the_typesetter_put_them():
    (text,) = words("AVATAR To Wy AVATAR.", x=3, size=12, letter_spacing=0.05)
    (run,) = text.block.runs
    before_stop = (
        sum(glyph.advance for word in run.words for glyph in word.glyphs) - run.words[-1].glyphs[-1].advance
    )
    letters = pypdfium2.PdfDocument(pdf_of(card(text)))[0].get_textpage()
    left = letters.get_charbox(letters.count_chars() - 1, loose=True)[0]
    assert left == pytest.approx((3 + run.x) * 72 / 25.4 + 12 * before_stop, abs=0.05)


def test_fonts_are_embedded_as_small_subsets():
    pdf = pdf_of(card(*words("Hello ♠")))
    fonts = [font.get_object() for font in read(pdf).pages[0]["/Resources"]["/Font"].values()]
    assert "/FontFile2" in fonts[0]["/FontDescriptor"]
    assert "/FontFile3" in fonts[1]["/DescendantFonts"][0].get_object()["/FontDescriptor"]
    assert len(pdf) < 20_000


def test_a_jpeg_is_embedded_once_and_untouched(tmp_path):
    art = picture(tmp_path, Pillow.new("RGB", (600, 400), "teal"), "art.jpg")
    pdf = pdf_of(*(card(Image(art, Box(2, y, 54, 36))) for y in (2, 9)))
    assert pdf.count(art.source.read()) == 1


def test_a_huge_picture_is_scaled_to_its_largest_use(tmp_path):
    art = picture(tmp_path, Pillow.new("RGB", (3000, 1500), "teal"), "art.jpg")
    (image,) = embedded(pdf_of(card(Image(art, Box(0, 0, 50.8, 25.4)), Image(art, Box(0, 40, 10, 5)))))
    assert (image["/Width"], image["/Height"]) == (600, 300)


@pytest.mark.parametrize("mode", ["RGB", "L", "P", "1", "RGBA"])
def test_a_png_loses_nothing(tmp_path, mode):
    pixels = Pillow.frombytes("RGB", (31, 17), random.Random(1).randbytes(31 * 17 * 3)).convert(mode)
    pdf = pdf_of(card(Image(picture(tmp_path, pixels), Box(0, 0, 31, 17))))
    back = read(pdf).pages[0].images[0].image
    assert not ImageChops.difference(back.convert("RGB"), pixels.convert("RGB")).getbbox()


def test_clear_pixels_leave_no_dark_fringe(tmp_path):
    pixels = Pillow.new("RGBA", (40, 40), (0, 0, 0, 0))
    pixels.paste((255, 160, 0, 255), (11, 11, 29, 29))
    shown = drawn(pdf_of(card(Image(picture(tmp_path, pixels), Box(5, 5, 33, 33)))))
    assert shown.getchannel("R").getextrema()[0] > 245


def test_copies_of_a_face_add_almost_nothing():
    face = card(*(block(n % 50, n // 50, 0.5, 0.5, BLUE) for n in range(2000)))
    assert len(write_pdf([page(face, face)] * 20, title="")) < len(pdf_of(face)) + 20 * 400


def test_the_same_input_gives_the_same_bytes(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    assert pdf_of(sampler(tmp_path)) == pdf_of(sampler(tmp_path / "elsewhere"))


@pytest.mark.parametrize(
    ("sides", "second", "duplex"),
    [
        ("long-edge", "back", "/DuplexFlipLongEdge"),
        ("short-edge", "back", "/DuplexFlipShortEdge"),
        ("long-edge", "front", "/Simplex"),
        ("fold", "fold", "/Simplex"),
        (None, "front", None),
    ],
)
def test_the_print_dialog_is_preset(sides, second, duplex):
    sheet = page(plain(RED))
    pdf = write_pdf([sheet, sheet._replace(side=second)], title="", sides=sides)
    preferences = read(pdf).root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences.get("/Duplex")) == ("/None", duplex)


def test_title_bookmarks_and_page_size_read_back():
    sheet = page(plain(RED))._replace(width=215.9, height=279.4)
    sheets = [sheet._replace(bookmarks=("Ships",)), sheet, sheet._replace(bookmarks=("윷 (", "Coins"))]
    reader = read(write_pdf(sheets, title="Tom & ) 🂡", author="Zoë"))
    assert (reader.metadata.title, reader.metadata.author) == ("Tom & ) 🂡", "Zoë")
    marks = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert marks == [("Ships", 0), ("윷 (", 2), ("Coins", 2)]
    assert list(reader.pages[0].mediabox) == [0, 0, 612, 792]


def test_the_manifest_reads_back_even_after_another_program_saves_the_pdf():
    pdf = pdf_of(plain(RED), attachment=b'{"format": 1}')
    assert read(pdf).attachments["manifest.json"] == [b'{"format": 1}']
    resaved = BytesIO()
    pypdf.PdfWriter(clone_from=BytesIO(pdf)).write(resaved)
    assert read_attachment(pdf) == read_attachment(resaved.getvalue()) == b'{"format": 1}'


def test_a_foreign_or_damaged_pdf_has_no_manifest():
    pdf = pdf_of(plain(RED), attachment=random.Random(1).randbytes(5000))
    middle = len(pdf) // 2
    for data in (b"", b"hello", pdf_of(plain(RED)), pdf[:middle], pdf[:middle] + b"xx" + pdf[middle + 2 :]):
        assert read_attachment(data) is None
