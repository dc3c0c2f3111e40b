from xml.etree import ElementTree

import resvg_py
from PIL import ImageChops, ImageFilter

from punchboard.render.pdf.document import write_pdf
from punchboard.render.svg import sheet_svg
from support.rendering import RED, card, drawn, face_svg, files, laid, opened, page, plain, sampler, words

SVG = "{http://www.w3.org/2000/svg}"


def rasterised(svg, **options):
    return opened(resvg_py.svg_to_bytes(svg, dpi=96, skip_system_fonts=True, **options))


def test_an_svg_page_matches_the_pdf_page(tmp_path):
    face = sampler(tmp_path)

    def worst(svg_sheet):
        pdf = drawn(write_pdf([page(face, face)], title=""), per_mm=7.9999)
        svg = rasterised(sheet_svg(svg_sheet, title=""), width=pdf.width, background="#fff").convert("RGB")
        blur = ImageFilter.BoxBlur(3)  # the two smooth their edges differently
        return max(high for _, high in ImageChops.difference(pdf.filter(blur), svg.filter(blur)).getextrema())

    assert worst(page(face, face)) < 90
    assert worst(page(face, card(*face.marks[:-1]))) > 90  # one inline icon fewer


def test_a_page_is_in_mm_and_defines_each_glyph_once():
    root = ElementTree.fromstring(sheet_svg(page(card(*words("abab ba"))), title=""))
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("70mm", "90mm", "0 0 70 90")
    assert len(root.findall(f"{SVG}defs/{SVG}path")) == 2
    assert len(list(root.iter(f"{SVG}use"))) == 6


def test_users_text_stays_text():
    text = 'Tom & <script>"x"</script>'
    for live_text in (False, True):
        svg = face_svg(card(*words(text, markup=False)), title=text + "\x00\x1b", live_text=live_text)
        root = ElementTree.fromstring(svg)
        assert root.find(f"{SVG}title").text == text + "\ufffd\ufffd: card"
        assert not list(root.iter(f"{SVG}script"))
        assert text in [element.text if live_text else element.get("aria-label") for element in root.iter()]


def test_live_text_is_in_reading_order_and_names_its_font():
    root = ElementTree.fromstring(face_svg(card(*words("**Bold** one\nשלום עולם")), title="", live_text=True))
    lines = list(root.iter(f"{SVG}text"))
    assert [line.text.strip() for line in lines] == ["Bold", "one", "שלום עולם"]
    assert (lines[0].get("font-family"), lines[0].get("font-weight")) == ("'Fira Sans', sans-serif", "700")


def test_a_round_face_is_clear_outside_its_bleed():
    pixels = rasterised(face_svg(plain(RED, (20, 20), "circle"), title="", bleed=2), width=240)
    assert [pixels.getpixel(point)[3] for point in ((5, 120), (20, 20))] == [255, 0]


def test_page_names_sort_in_page_order_and_faces_have_folders():
    sheets = [page(plain(RED))._replace(width=100 + index) for index in range(101)]
    found = files("svg", [laid(plain(RED), card(), label="Ace")], sheets)
    pages = sorted(path for path in found if path.count("/") == 1)
    assert [ElementTree.fromstring(found[path]).get("width") for path in pages] == [
        f"{width}mm" for width in range(100, 201)
    ]
    assert set(found) - set(pages) == {"svg/cards/1-Ace.svg", "svg/cards/back.svg"}
