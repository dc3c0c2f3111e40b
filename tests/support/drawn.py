"""One face, built as a user would and read back with pdfium."""

import io
from textwrap import dedent, indent

import pypdfium2
from PIL import Image

import punchboard
from support.games import write_game

MM = 72 / 25.4
#: Pixels to the mm.
SCALE = 10


def one_layout(folder, elements, component="", layout="", more="", files=None):
    """A game with one 60 × 80 mm component. The first element stands on line 6, plus the lines added."""
    spec = (
        "components:\n"
        f"  cards: {{layout: face, {component if 'size' in component else 'size: [60, 80], ' + component}}}\n"
        "layouts:\n  face:\n"
        + (f"    {layout}\n" if layout else "")
        + "    elements:\n"
        + indent(dedent(elements).strip("\n"), " " * 6)
        + "\n"
        + dedent(more)
    )
    return write_game(folder, spec, files)


def faults(spec):
    return punchboard.check(spec).diagnostics


def codes(spec):
    return [found.code for found in faults(spec)]


class Drawn:
    """A face as pixels, addressed in mm from the top left of the cut piece."""

    def __init__(self, path, bleed):
        self.image = Image.open(io.BytesIO(path.read_bytes())).convert("RGB")
        self.bleed = bleed

    def at(self, x, y):
        return self.image.getpixel((round((x + self.bleed) * SCALE), round((y + self.bleed) * SCALE)))

    def extent(self, color):
        """Left, top, right and bottom of all that has about this colour."""
        bands = zip(self.image.split(), color, strict=True)
        masks = [band.point(lambda value, want=want: 255 * (abs(value - want) < 40)) for band, want in bands]
        found = Image.composite(masks[0], Image.new("L", self.image.size), masks[1])
        box = Image.composite(found, Image.new("L", self.image.size), masks[2]).getbbox()
        return box and tuple(side / SCALE - self.bleed for side in box)


def faces(spec, bleed=0):
    out = spec.parent / "out"
    punchboard.build(spec, out=out, formats=["png"], dpi=254, bleed=bleed)
    return [Drawn(path, bleed) for path in sorted(out.glob("png/*/*.png"))]


def words(spec, apart=""):
    """Each word on the first page, as (text, centre x, centre y, height of its first letter) in mm.

    A word also ends after any letter in `apart`.
    """
    out = spec.parent / "out"
    punchboard.build(spec, out=out)
    page = pypdfium2.PdfDocument(next(out.glob("*.pdf")).read_bytes())[0]
    text = page.get_textpage()
    found, letters = [], []
    for index, letter in enumerate(text.get_text_range() + " "):
        if not letter.isspace():
            letters.append((letter, text.get_charbox(index)))
        if letters and (letter.isspace() or letter in apart):
            (left, bottom, _, top), right = letters[0][1], letters[-1][1][2]
            middle = ((left + right) / 2 / MM, (page.get_height() - (top + bottom) / 2) / MM)
            found.append(("".join(letter for letter, _ in letters), *middle, (top - bottom) / MM))
            letters = []
    return found


def png(width, height, color="red"):
    data = io.BytesIO()
    Image.new("RGB", (width, height), color).save(data, "PNG")
    return data.getvalue()
