"""What the site says of each download, held against the PDF itself.

PUNCHBOARD_SITE_GAMES names games to try in place of the small ones here, with spaces between.
"""

import ctypes
import os
import re
from contextlib import chdir
from itertools import product
from urllib.parse import unquote

import pypdfium2
import pytest

from support.builds import write
from support.cli import run
from support.html_pages import read_page

GAMES = {
    # With two players there are no cards, and so no backs.
    "mixed.yaml": """
options: {players: [2, 3]}
print: {sides: short-edge}
components:
  cards: {count: 10 * (players - 2), mark: false, items: [{name: Ace}], back: card-back}
  coins: {size: 20, shape: circle, count: 3, items: [{name: "1"}]}
  board: {size: [300, 200], items: [{name: Board}], print: {sides: fronts}, back: card-back}
""",
    "round.yaml": "components: {coins: {size: 20, shape: circle, assembly: Glue each to a coin.}}",
    "folded.yaml": "print: {sides: fold}\ncomponents: {cards: {items: [{name: A}], back: card-back}}",
}
WIDTHS = {"A4": 595, "Letter": 612}
DUPLEX = {1: "one side", 2: "short edge", 3: "long edge"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("downloads")
    with chdir(folder):
        games = os.environ.get("PUNCHBOARD_SITE_GAMES", "").split() or [
            write(*game) for game in GAMES.items()
        ]
        result = run("site", *games, "--out", "site")
    assert (result.exit_code, result.stderr) == (0, ""), result.output
    return folder / "site"


class Pdf:
    """As a print dialog and a reader of its sheet labels see it."""

    def __init__(self, path):
        document = pypdfium2.PdfDocument(path)
        texts = [page.get_textpage().get_text_range() for page in document]
        self.sides = [re.search(rf"page {n} of \d+ · (\w+)", text)[1] for n, text in enumerate(texts, 1)]
        self.tiled = {n for n, text in enumerate(texts, 1) if re.search(r"tiles? [\d, ]+ of \d+ ·", text)}
        self.widths = {round(page.get_width()) for page in document}
        self.preset = DUPLEX[pypdfium2.raw.FPDF_VIEWERREF_GetDuplex(document)]
        self.sheets = len(texts) if self.preset == "one side" else (len(texts) + 1) // 2
        self.ruler = "50 mm" in texts[0]
        paths = [path for page in document for path in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
        self.outlined = any(is_outline(path) for path in paths)


def is_outline(path):
    """A grey hairline that is curved or slanted: the cut of a circle or a hex."""
    raw = pypdfium2.raw
    colour, width = [ctypes.c_uint() for _ in "rgba"], ctypes.c_float()
    raw.FPDFPageObj_GetStrokeColor(path, *colour)
    raw.FPDFPageObj_GetStrokeWidth(path, width)
    if [part.value for part in colour[:3]] != [140] * 3 or round(width.value, 3) != 0.1:
        return False
    before, x, y = (0, 0), ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        moved = raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO
        if not moved and min(abs(x.value - before[0]), abs(y.value - before[1])) > 0.1:
            return True
        before = x.value, y.value
    return False


def numbers(text):
    """ "1–3 and 5" is 1, 2, 3 and 5."""
    runs = re.findall(r"(\d+)(?:–(\d+))?", text)
    return {n for low, high in runs for n in range(int(low), int(high or low) + 1)}


def results(site):
    return [(page, result) for page in site.glob("*/*.html") for result in read_page(page).all(kind="result")]


def test_each_download_has_the_sheets_sides_and_steps_that_are_stated_with_it(site):
    seen = set()
    for page, result in results(site):
        steps = " ".join(step.text for step in result.all("li"))
        for link in result.all(kind="take"):
            seen.add(path := page.parent / unquote(link["href"]))
            pdf = Pdf(path)
            sheets, paper, sides = re.search(r"(\d+) sheets? of (\w+) · (.+) ·", link.text).groups()
            two_sided = "back" in pdf.sides
            assert (int(sheets), {WIDTHS[paper]}) == (pdf.sheets, pdf.widths), path
            assert re.search(rf"It takes {pdf.sheets} sheets? of {paper} ", steps), path
            assert sides == ("both sides" if two_sided else "one side"), path
            assert ("Use both sides" in steps, "Use one side" in steps) == (two_sided, not two_sided), path
            assert pdf.preset in steps and (pdf.preset == "one side") != two_sided, path
            assert not (two_sided and "sides-one" in result["class"]), path
            folded = numbers(" ".join(re.findall(r"Fold pages? (.*?) along the middle", steps)))
            assert folded == {n for n, side in enumerate(pdf.sides, 1) if side == "fold"}, path
            joined = numbers(" ".join(re.findall(r"Join the tiles of .*?\(pages? (.*?)\)", steps)))
            assert joined == pdf.tiled, path
            assert ("ruler" in steps) == pdf.ruler, path
            assert bool(re.search(r"Cut the [^.]* along the outline", steps)) == pdf.outlined, path
            listed = [
                n for row in result.all("tbody")[0].all("tr") for n in sorted(numbers(row.all("td")[0].text))
            ]
            assert listed == list(range(1, len(pdf.sides) + 1)), path
        for link in (link for also in result.all(kind="also") for link in also.all("a")):
            seen.add(path := page.parent / unquote(link["href"]))
            rulebook = pypdfium2.PdfDocument(path)
            assert f"{len(rulebook)} page" in link.text, path
            text = " ".join(" ".join(page.get_textpage().get_text_range() for page in rulebook).split())
            assert f"It takes {pdf.sheets} sheet" in text and ("Use both sides" in text) == two_sided, path
    assert seen == set(site.glob("*/*.pdf"))


def test_every_set_of_answers_leaves_exactly_one_file(site):
    for path in site.glob("*/*.html"):
        classes = [set(result["class"].split()) for result in read_page(path).all(kind="result")]
        boxes = {name for names in classes for name in names if name.startswith("box-")}
        for answers in product(boxes, ("paper-A4", "paper-Letter"), ("sides-both", "sides-one")):
            assert sum(names.issuperset(answers) for names in classes) == 1


@pytest.mark.skipif("PUNCHBOARD_SITE_GAMES" in os.environ, reason="it knows the small games")
def test_a_box_gets_only_the_files_and_steps_that_it_needs(site):
    def names(game):
        return sorted(path.stem for path in site.glob(f"{game}/*a4*.pdf") if "low" not in path.name)

    assert names("mixed") == ["mixed-2-players-a4", "mixed-a4", "mixed-a4-fold"]
    assert names("folded") == ["folded-a4"]
    assert Pdf(site / "mixed/mixed-a4-fold.pdf").sides.count("fold") == 3  # the board's back stays unprinted
    steps = read_page(site / "round/index.html").all(kind="steps")[0].text
    assert "Glue each to a coin." in steps and "crop marks" not in steps
