from io import BytesIO

import pytest
import resvg_py
from PIL import Image as Pillow
from PIL import ImageChops
from pypdf import PdfReader

from punchboard.core.colors import Color
from punchboard.core.files import Root
from punchboard.core.geometry import Box
from punchboard.layout.face import Image
from punchboard.pictures.filters import Tint
from punchboard.pictures.library import Pictures
from punchboard.render.faces import face_sheet
from punchboard.render.pdf.document import write_pdf
from support.rendering import PLACE, card, drawn

STOPS = '<stop stop-color="red"/><stop offset=".6" stop-color="gold" stop-opacity=".3"/>'
BLOCK = '<rect x="2" y="4" width="30" height="16" fill="url(#g)"/>'
VECTOR = {
    "linear": f'<linearGradient id="g" x2="1" y2="1">{STOPS}</linearGradient>{BLOCK}',
    "radial, lent": f'<linearGradient id="s">{STOPS}</linearGradient>{BLOCK}'
    '<radialGradient id="g" x:href="#s" gradientUnits="userSpaceOnUse" r="9" cx="9" cy="9"'
    ' gradientTransform="skewX(30)"/>',
    "hard stop at 0": f'<linearGradient id="g" x1=".4"><stop stop-color="blue"/>'
    f"{STOPS}</linearGradient>{BLOCK}",
    "clip": '<defs><circle id="o" cx="20" cy="20" r="12"/></defs>'
    '<clipPath id="c"><use x:href="#o"/></clipPath>'
    '<g clip-path="url(#c)" transform="rotate(9)"><rect width="20" height="60" fill="teal"/></g>',
    "pens": '<g fill="none" stroke="navy" stroke-width="3">'
    '<circle cx="20" cy="20" r="16" stroke-dasharray="9 5"/>'
    '<path d="M14 28l3-14l3 14h6" stroke-miterlimit="10" stroke-linecap="square"/></g>',
    "past the page": '<circle r="30" fill="green"/>',
}
PIXELS = {
    "filter": '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><circle r="30" filter="url(#f)"/>',
    "faded group": '<g opacity=".5"><circle r="30"/><circle r="20" fill="red"/></g>',
    "important": '<style>circle {fill: red !important}</style><circle r="30" style="fill:blue"/>',
}


def picture(folder, body):
    head = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 40 40"'
    source = f"<svg {head}>{body}</svg>"
    return source, Pictures(Root(folder)).from_bytes(source.encode(), "art", PLACE)


def pdf_of(art, opacity=1.0):
    return write_pdf([face_sheet(card(Image(art, Box(5, 5, 40, 40), opacity), size=(50, 50)))], title="")


@pytest.mark.parametrize("name", VECTOR | PIXELS)
def test_art_stays_vector_where_it_can_and_always_looks_like_its_file(tmp_path, name):
    source, art = picture(tmp_path, (VECTOR | PIXELS)[name])
    pdf, expected = pdf_of(art), Pillow.new("RGB", (400, 400), "white")
    png = resvg_py.svg_to_bytes(source, width=320, background="#fff", skip_system_fonts=True)
    expected.paste(Pillow.open(BytesIO(bytes(png))), (40, 40))
    difference = ImageChops.difference(drawn(pdf, per_mm=7.9999).reduce(8), expected.reduce(8))
    assert max(high for _, high in difference.getextrema()) < 50
    assert len(PdfReader(BytesIO(pdf)).pages[0].images) == (name in PIXELS)


def test_vector_art_takes_a_tint_and_fades_as_a_whole(tmp_path):
    _, art = picture(tmp_path, '<circle r="30" fill="white"/><circle r="20"/>')
    pdf = pdf_of(art.filtered(Tint(Color(255, 0, 0), Color(0, 0, 255))), 0.5)
    assert b"/Subtype/Image" not in pdf
    assert drawn(pdf).getpixel((40, 40)) == pytest.approx((255, 128, 128), abs=2)
