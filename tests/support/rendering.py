"""Faces built by hand, and what they come to as pixels."""

from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pypdfium2
from PIL import Image as Pillow

from punchboard.core.colors import BLACK, Color
from punchboard.core.diagnostics import Place, Report
from punchboard.core.files import Root
from punchboard.core.geometry import Box, ellipse, polygon, polyline, rectangle, rotation, translation
from punchboard.impose.model import Placement, Sheet
from punchboard.inventory.model import Piece
from punchboard.layout.draw import text_marks
from punchboard.layout.face import Face, Gradient, Image, LaidOutPiece, Shape
from punchboard.pictures.library import Pictures
from punchboard.render.formats import FORMATS, RenderJob
from punchboard.text.model import Style
from punchboard.text.typesetter import Typesetter

PLACE = Place("game.yaml", 3)
RED, GREEN, BLUE, NAVY = Color(255, 0, 0), Color(0, 160, 0), Color(0, 0, 255), Color(20, 30, 90)
TYPESETTER = Typesetter(None, Report())


def words(text, x=4, y=4, color=BLACK, width=55, **style):
    return text_marks(TYPESETTER.set(text, Style(**style), width, 500), x, y, color)


def block(x, y, width, height, fill, **more):
    return Shape(rectangle(Box(x, y, width, height)), fill, **more)


def card(*marks, size=(63.5, 88.9), shape="rect"):
    return Face(*size, marks, shape)


def plain(color, size=(63.5, 88.9), shape="rect"):
    return card(block(-10, -10, size[0] + 20, size[1] + 20, color), size=size, shape=shape)


def page(*faces):
    """The faces side by side, each clipped to its trim."""
    placements = tuple(
        Placement(face, translation(70 * index, 0), rectangle(Box(0, 0, face.width, face.height)))
        for index, face in enumerate(faces)
    )
    return Sheet(70 * len(faces), 90, placements)


def laid(front, back=None, *, component="cards", label="card", number=1, of=1, copies=1):
    owner = SimpleNamespace(name=component, title=component, place=PLACE)
    size = front.width, front.height
    piece = Piece(owner, label, PLACE, {}, size, None, None, copies, (), number, of, number, None)
    return LaidOutPiece(piece, front, back, copies)


def files(kind, laid_out=(), sheets=(), title="Game", **options):
    job = RenderJob("game", title, "", laid_out, sheets, None, b"{}", Path("/games/my out"), **options)
    found = list(FORMATS[kind].files(job))
    assert len({path.lower() for path, _ in found}) == len(found)
    return dict(found)


def picture(folder, pixels, name="art.png", **options):
    pixels.save(folder / name, **options)
    return Pictures(Root(folder)).load(folder / name, PLACE)


def opened(data):
    return Pillow.open(BytesIO(data))


def drawn(pdf, index=0, per_mm=4):
    return pypdfium2.PdfDocument(pdf)[index].render(scale=per_mm * 25.4 / 72).to_pil().convert("RGB")


def near(pixel, color, within=6):
    return all(abs(a - b) <= within for a, b in zip(pixel[:3], color[:3], strict=True))


def sampler(folder):
    """A face with every kind of paint."""
    halves = Pillow.new("RGBA", (300, 200), (0, 0, 0, 0))
    halves.paste((255, 140, 0, 255), (0, 0, 150, 100))
    halves.paste((0, 120, 255, 128), (150, 100, 300, 200))
    stops = ((0.2, RED), (0.5, GREEN), (0.5, NAVY), (0.9, Color(255, 255, 0)))
    faint = tuple((offset, color.faded(0.5)) for offset, color in stops)
    star = polygon([(10, 30), (14, 42), (4, 34), (16, 34), (6, 42)])
    return card(
        block(-10, -10, 90, 20, NAVY),
        block(4, 12, 26, 14, Gradient(False, (4, 0), (30, 0), stops)),
        Shape(ellipse(Box(34, 12, 24, 14)), Gradient(True, (46, 19), (58, 19), faint), BLACK, 0.5),
        Shape(star, GREEN, even_odd=True),
        Shape(star, GREEN, RED, 0.8, transform=translation(14, 0)),
        block(34, 31, 10, 10, BLUE.faded(0.4), stroke=RED.faded(0.5), stroke_width=2),
        block(48, 31, 10, 10, RED, transform=rotation(30, (53, 36)), clips=(ellipse(Box(47, 30, 12, 12)),)),
        Shape(polyline([(4, 46), (30, 46), (58, 49)]), None, BLACK, 1, (3, 2), True),
        Image(picture(folder, halves), Box(4, 51, 24, 16), 0.8),
        Image(picture(folder, halves), Box(34, 51, 24, 16), 1, rotation(180, (46, 59))),
        *words("AVATAR Wave :anchor:", color=Color(255, 255, 255), y=2, size=14, bold=True),
        *words("An *office* fjord ♠ ★ q̣́ :anchor: costs **3** (a\\b).\nשלום עולם سلام", y=70, size=10),
    )


def pngs(laid_out, **options):
    return [data for path, data in files("png", laid_out, **options).items() if path.endswith(".png")]


def face_png(face, dpi, bleed=0.0):
    (data,) = pngs([laid(face)], dpi=dpi, bleed=bleed)
    return data


def face_svg(face, **options):
    (data,) = files("svg", [laid(face)], **options).values()
    return data.decode()
