"""The files for cutting machines, read back by ezdxf and held against the rendered PDF."""

import math
from itertools import pairwise
from xml.etree import ElementTree

import ezdxf
import ezdxf.path
import pypdfium2
import pytest
from PIL import Image, ImageChops

import punchboard
from support.cli import run
from support.games import write_game

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
PER_MM = 16
#: Each piece is pale, with a black box 4 mm inside its cut, by which the test finds it on the page.
SPEC = """
title: Cuts
layouts:
  boxed:
    elements:
      ground: {shape: rect, fill: "#f0c0c0"}
      core: {shape: rect, fill: black, inset: 4}
components:
  cards: {count: 9, layout: boxed, back: boxed}
  hexes: {count: 2, layout: boxed, shape: hex, size: 40}
  coins: {count: 3, layout: boxed, shape: circle, size: 25}
"""


def built(tmp_path, spec=SPEC, **arguments):
    out = tmp_path / "out"
    report = punchboard.build(write_game(tmp_path, spec), out=out, printer="none", **arguments)
    return report, pypdfium2.PdfDocument(next(out.glob("*.pdf"))), out / "cut"


def grey(page, per_mm):
    width, height = (round(side * 25.4 / 72 * per_mm) for side in page.get_size())
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_Gray)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    return bitmap.to_pil().copy()


def outlines(path, page_height):
    """Each entity as points on the page, from its top left corner."""
    document = ezdxf.readfile(path)
    assert not document.audit().has_errors
    entities = list(document.modelspace())
    assert all(entity.dxftype() == "CIRCLE" or entity.is_closed for entity in entities)
    return [[(p.x, page_height - p.y) for p in ezdxf.path.make_path(e).flattening(0.005)] for e in entities]


def box(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def area(points):
    return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise(points))) / 2


@pytest.mark.parametrize("paper", PAPERS)
def test_every_outline_lies_on_its_piece_and_nothing_prints_near_a_mark(tmp_path, paper):
    report, pdf, cut = built(tmp_path, paper=paper, cutter="silhouette", corners=3)
    (width, height), areas = PAPERS[paper], []
    files = sorted(cut.glob("*.dxf"))
    assert [path.stem[-2:] for path in files] == ["01", "03"] and report.sheets == 2
    for path in files:
        page = grey(pdf[int(path.stem[-2:]) - 1], PER_MM)
        black, inked = page.point(lambda v: 255 * (v < 100)), page.point(lambda v: 255 * (v < 250))
        found = outlines(path, height)
        for left, top, right, bottom in map(box, found):
            window = [round(mm * PER_MM) for mm in (left, top, right, bottom)]
            core = [(px + window[n % 2]) / PER_MM for n, px in enumerate(black.crop(window).getbbox())]
            assert core == pytest.approx([left + 4, top + 4, right - 4, bottom - 4], abs=0.1)
        left, top, right, bottom = box(point for outline in found for point in outline)
        assert (left + right, top + bottom) == pytest.approx((width, height), abs=0.01)
        areas += map(area, found)

        def pixels(*mms):
            return [round(mm * PER_MM) for mm in mms]

        # The square, then each L's two arms. Once they are rubbed out, the zones and the inset are bare.
        x, y = width - 10.3, height - 10.3
        marks = [(10.3, 10.3, 15.3, 15.3), (x - 5, 10.05, x, 10.55), (x - 0.25, 10.3, x + 0.25, 15.3)]
        marks += [(10.05, y - 5, 10.55, y), (10.3, y - 0.25, 15.3, y + 0.25)]
        for a, b, c, d in marks:
            assert black.crop(pixels(a + 0.1, b + 0.1, c - 0.1, d - 0.1)).getextrema() == (255, 255)
            inked.paste(0, pixels(a - 0.4, b - 0.4, c + 0.4, d + 0.4))
        bare = [(0, 0, 16.8, 16.8), (x - 6.5, 0, width, 16.8), (0, y - 6.5, 16.8, height)]
        bare += [
            (0, 0, width, 10.2),
            (0, 0, 10.2, height),
            (x + 0.1, 0, width, height),
            (0, y + 0.1, width, height),
        ]
        assert [inked.crop(pixels(*zone)).getbbox() for zone in bare] == [None] * 7
    card, hexagon, coin = 63.5 * 88.9 - (4 - math.pi) * 9, 0.75 * 40**2, math.pi * 12.5**2
    assert sorted(areas) == pytest.approx([coin] * 3 + [hexagon] * 2 + [card] * 9, abs=0.5)
    assert len(outlines(files[0], height)) == 8


def test_an_oval_is_cut_as_an_oval(tmp_path):
    _, _, cut = built(tmp_path, "components: {a: {shape: circle, size: [60, 30]}}", cutter="silhouette")
    (points,) = outlines(next(cut.glob("*.dxf")), 297)
    assert area(points) == pytest.approx(math.pi * 30 * 15, abs=1.5)


def test_a_cricut_sheet_is_clear_outside_its_cuts_and_fits_the_machine(tmp_path):
    spec = SPEC.replace("count: 9", "count: 5").partition("  hexes")[0]
    _, _, cut = built(tmp_path, spec, cutter="cricut", corners=3)
    assert [path.name[-6:] for path in sorted(cut.glob("*-0*"))] == ["01.png", "01.svg", "02.png", "02.svg"]
    picture = Image.open(min(cut.glob("*.png")))
    assert picture.width <= 6.75 * 300 and picture.height <= 9.25 * 300
    opaque = sum(picture.getchannel("A").histogram()[128:]) * (25.4 / 300) ** 2
    assert opaque == pytest.approx(5 * (63.5 * 88.9 - (4 - math.pi) * 9), rel=0.003)
    white = picture.convert("L").point(lambda v: 255 * (v > 245))
    assert ImageChops.darker(white, picture.getchannel("A")).getbbox() is None
    svg = ElementTree.parse(min(cut.glob("*.svg"))).getroot()
    assert float(svg.get("width").removesuffix("mm")) == pytest.approx(picture.width * 25.4 / 300, abs=0.1)
    assert f"{picture.width * 25.4 / 300:.1f} ×" in next(cut.glob("*.txt")).read_text("utf-8")


def test_what_the_machine_cannot_cut_gets_pages_of_its_own_and_a_warning(tmp_path):
    spec = "components: {board: {size: [195, 280]}, coins: {size: 10, count: 3}}"
    report, _, cut = built(tmp_path, spec, cutter="silhouette")
    assert [(found.code, "`board`" in found.message) for found in report.diagnostics] == [
        ("cut-by-hand", True)
    ]
    assert [path.stem[-2:] for path in cut.glob("*.dxf")] == ["02"]
    assert "by hand: 1." in next(cut.glob("*.txt")).read_text("utf-8")


def test_the_note_names_the_backs_of_what_is_cut_by_hand(tmp_path):
    spec = "components: {board: {size: [195, 280], back: card-back}, coins: {size: 10}}"
    _, pdf, cut = built(tmp_path, spec, cutter="cricut", sides="short-edge")
    assert "back" in pdf[1].get_textpage().get_text_range()
    note = next(cut.glob("*.txt")).read_text("utf-8")
    assert "by hand: 1–2.\nPrint them at actual size, on both sides, flipping on the short edge." in note


def test_cut_files_go_when_their_pdf_is_replaced(tmp_path):
    _, _, cut = built(tmp_path, cutter="silhouette")
    assert list(cut.glob("*"))
    built(tmp_path)
    assert not list(cut.glob("*"))


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--corners 3", "without `--cutter`"),
        ("--cutter cricut --sides fold", "leave out `--sides fold`"),
        ("--cutter cricut --paper piece", "leave out `--paper piece`"),
        ("--cutter cricut --format png", "without `--format pdf`"),
    ],
)
def test_flags_that_cannot_go_together_are_refused(tmp_path, flags, said):
    result = run("build", str(write_game(tmp_path, SPEC)), "--out", str(tmp_path / "out"), *flags.split())
    assert (result.exit_code, said in result.output) == (2, True)
