"""Sheets as PDFium draws them."""

import pypdfium2
import pytest
from PIL import Image, ImageChops

from punchboard.core.colors import Color
from punchboard.core.geometry import Box, rectangle
from punchboard.layout.face import Face, Shape
from punchboard.render.pdf.document import write_pdf
from support.laid_out import POKER, component, deck, imposed, laid
from support.sheets import pieces, trim

PER_MM = 5
WHITE = (255, 255, 255)


def drawn(sheets):
    document = pypdfium2.PdfDocument(write_pdf(sheets, title="Test"))
    pages = [page.render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGB") for page in document]
    return [
        page.crop((0, 0, round(s.width * PER_MM), round(s.height * PER_MM)))
        for page, s in zip(pages, sheets, strict=True)
    ]


def only(image, color):
    """White where the image has exactly this colour."""
    red, green, blue = (
        band.point(lambda v, c=c: 255 * (v == c)) for band, c in zip(image.split(), color[:3], strict=True)
    )
    return ImageChops.darker(ImageChops.darker(red, green), blue)


def centre(box):
    return (box[0] + box[2]) / 2 / PER_MM, (box[1] + box[3]) / 2 / PER_MM


def pixel(image, x, y):
    return image.getpixel((int(x * PER_MM), int(y * PER_MM)))


def held_to_the_light(sheets, sides):
    """The front, and the back as it shows through the front."""
    pages = drawn(sheets)
    if sides != "fold":
        turn = Image.Transpose.FLIP_LEFT_RIGHT if sides == "long-edge" else Image.Transpose.FLIP_TOP_BOTTOM
        return pages[0], pages[1].transpose(turn)
    (page,) = pages
    width, height = page.size
    if max(trim(placed)[2] for placed in pieces(sheets[0])) < width / PER_MM / 2:
        half, turn = (0, 0, width // 2, height), Image.Transpose.FLIP_LEFT_RIGHT
    else:
        half, turn = (0, 0, width, height // 2), Image.Transpose.FLIP_TOP_BOTTOM
    return page.crop(half), page.transpose(turn).crop(half)


def dotted(count, size):
    """Fronts with a dot at the top left and one at the top right; backs with the same two, swapped."""
    owner, laid_out = component("cards"), []
    for index in range(count):
        left, right = Color(200, 20 * index, 0), Color(0, 20 * index, 200)
        faces = [
            Face(
                *size,
                (Shape(rectangle(Box(4, 6, 6, 6)), one), Shape(rectangle(Box(size[0] - 10, 6, 6, 6)), other)),
            )
            for one, other in ((left, right), (right, left))
        ]
        laid_out.append(laid(owner, *faces))
    return laid_out


@pytest.mark.parametrize(
    ("sides", "size", "bleed", "count"),
    [
        *(
            (edge, POKER, bleed, count)
            for edge in ("long-edge", "short-edge")
            for bleed, count in ((0, 9), (0, 4), (3, 8), (3, 1))
        ),
        ("long-edge", (70, 120), 0, 6),
        ("fold", POKER, 0, 4),
        ("fold", POKER, 3, 1),
        ("fold", (65, 65), 0, 6),
        ("fold", (65, 65), 0, 2),
    ],
)
def test_every_back_lies_behind_its_front_upright(sides, size, bleed, count):
    laid_out = dotted(count, size)
    sheets = imposed(laid_out, sides=sides, bleed=bleed).sheets
    front, back = held_to_the_light(sheets, sides)
    for mark in (mark for one in laid_out for mark in one.front.marks):
        dot = only(front, mark.fill).getbbox()
        assert centre(only(back, mark.fill).getbbox()) == pytest.approx(centre(dot), abs=0.3)
    # Two dots would also line up for a mirrored pair of faces, which only the matrix can rule out.
    for sheet in sheets:
        for a, b, c, d, _, _ in (placed.transform for placed in sheet.placements if placed.laid):
            assert a * d - b * c == 1


def test_a_card_measures_its_size_between_the_crop_marks():
    (page,) = drawn(imposed(deck(9)).sheets)
    # The block is centred on A4, so its first cuts are at 9.75 and 15.15 mm.
    across = [x / PER_MM for x in range(page.width) if page.getpixel((x, 11 * PER_MM)) != WHITE]
    down = [y / PER_MM for y in range(page.height) if page.getpixel((6 * PER_MM, y)) != WHITE]
    for found, cuts in (
        (across, [9.75 + 63.5 * n for n in range(4)]),
        (down, [15.15 + 88.9 * n for n in range(4)]),
    ):
        assert {min(cuts, key=lambda cut, at=at: abs(cut - at)) for at in found} == set(cuts)
        assert all(min(abs(cut - at) for cut in cuts) < 0.35 for at in found)


@pytest.mark.parametrize(("size", "bleed", "reach"), [(POKER, 0, 2), ((88.9, 63.5), 0, 2), (POKER, 3, 3)])
def test_colour_runs_past_every_free_edge_and_over_no_other_piece(size, bleed, reach):
    sheets = imposed(deck(5, size, backs=True), bleed=bleed).sheets
    for sheet, page in zip(sheets, drawn(sheets), strict=True):
        placed = pieces(sheet, sheet.side)
        boxes = [trim(one) for one in placed]
        for one, (left, top, right, bottom) in zip(placed, boxes, strict=True):
            own = one.face.marks[0].fill[:3]
            x, y = (left + right) / 2, (top + bottom) / 2
            for edge_x, edge_y, dx, dy in (
                (left, y, -1, 0),
                (right, y, 1, 0),
                (x, top, 0, -1),
                (x, bottom, 0, 1),
            ):
                assert pixel(page, edge_x - dx * 0.5, edge_y - dy * 0.5) == own
                far = (edge_x + dx * 10, edge_y + dy * 10)
                free = not any(box[0] < far[0] < box[2] and box[1] < far[1] < box[3] for box in boxes)
                if free or bleed:
                    assert pixel(page, edge_x + dx * (reach - 0.4), edge_y + dy * (reach - 0.4)) == own
                if free:
                    assert pixel(page, edge_x + dx * (reach + 0.4), edge_y + dy * (reach + 0.4)) == WHITE


@pytest.mark.parametrize("shape", ["rect", "circle", "hex"])
def test_white_pieces_show_their_cuts_on_the_front_only(shape):
    blank = Face(40, 46, (), shape)
    sheets = imposed([laid(component("tokens", shape), blank, blank, copies=12)]).sheets
    for sheet, page in zip(sheets, drawn(sheets), strict=True):
        left, top, _, bottom = trim(pieces(sheet, sheet.side)[5])
        seen = {pixel(page, left + step / PER_MM, (top + bottom) / 2) for step in range(-2, 3)}
        assert (seen != {WHITE}) == (sheet.side == "front")


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
def test_a_tiled_back_lies_behind_its_front(sides):
    front, back = dotted(1, (300, 250))[0][1:3]
    sheets = imposed([laid(component("board"), front, back)], sides=sides).sheets
    found = 0
    for number in range(0, len(sheets), 2):
        pages = held_to_the_light(sheets[number : number + 2], sides)
        for mark in front.marks:
            dot, behind = (only(page, mark.fill).getbbox() for page in pages)
            if dot or behind:
                found += 1
                assert centre(behind) == pytest.approx(centre(dot), abs=0.3)
    assert found == 2
