"""What the site says of each download, held against the PDF itself.

PUNCHBOARD_SITE_GAMES names games to try in place of the small ones here, with spaces between.
"""

import csv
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
from support.paths import REPO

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
    # Its few words are among those of the German kit.
    "german.yaml": """
title: Market
rulebook: rules.md
options: {lang: {values: [en, de], default: en}}
translations: {de: de.csv}
components:
  cards: {title: Dark cards, items: [{name: Dagger}], back: card-back}
  coin: {title: Coin, size: 20, shape: circle, items: [{name: "1"}]}
  board: {title: Board, size: [300, 200], items: [{name: Board}]}
""",
}
GERMAN = (REPO / "components" / "darker-days" / "de.csv").read_text("utf-8-sig")
WIDTHS = {"A4": 595, "Letter": 612}
SIDES = ("front", "back", "fold", "blank on purpose")
DUPLEX = {1: "one side", 2: "short edge", 3: "long edge"}
PRESETS = {
    "one side": "Use one side",
    "short edge": "Use both sides for the whole file, flipping on the short edge",
    "long edge": "Use both sides for the whole file, flipping on the long edge",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("downloads")
    with chdir(folder):
        write("rules.md", "## Set-up")
        write("de.csv", GERMAN)
        games = os.environ.get("PUNCHBOARD_SITE_GAMES", "").split() or [
            write(*game) for game in GAMES.items()
        ]
        result = run("site", *games, "--out", "site")
    assert (result.exit_code, result.stderr) == (0, ""), result.output
    return folder / "site"


class Words:
    """Finds Punchboard's phrases in the language of a page."""

    def __init__(self, page):
        rows = list(csv.DictReader(GERMAN.splitlines(keepends=True)))
        column = "translation" if page.stem.endswith("-de") else "source"
        self._phrases = {row["source"].replace("**", ""): row[column].replace("**", "") for row in rows}

    def pattern(self, *starts, **values):
        """Of any phrase that starts so in English. A start that ends in $ is the whole phrase."""
        found = [text for source, text in self._phrases.items() if f"{source}$".startswith(starts)]
        assert found, starts
        escaped = (re.escape(" ".join(text.split())) for text in found)
        filled = (
            re.sub(r"\\{\\{\\ (\w+)\\ \\}\\}", lambda name: str(values.get(name[1], ".+?")), text)
            for text in escaped
        )
        return f"(?:{'|'.join(filled)})"

    def are_in(self, text, *starts, **values):
        return bool(re.search(self.pattern(*starts, **values), " ".join(text.split())))

    def pages(self, text, start):
        """Those that a step names."""
        pages = self.pattern("page {{ pages }}", "pages {{ pages }}", pages=r"\d.*?")
        return numbers(" ".join(re.findall(self.pattern(start, pages=f"({pages})"), text)))


class Pdf:
    """As a print dialog and a reader of its sheet labels see it."""

    def __init__(self, path, words):
        document = pypdfium2.PdfDocument(path)
        texts = [page.get_textpage().get_text_range() for page in document]
        self.sides, self.tiled = [], set()
        for n, text in enumerate(texts, 1):
            label = words.pattern("page {{ number }}", number=n, count=len(texts))
            (side,) = (side for side in SIDES if re.search(f"{label} · {words.pattern(side + '$')}", text))
            self.sides.append(side)
            if words.are_in(text, "tile {{", "tiles {{", numbers=r"[\d, ]+", count=r"\d+ ·"):
                self.tiled.add(n)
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
        words = Words(page)
        steps = re.sub(r" (?=[.,])", "", " ".join(step.text for step in result.all("li")))
        for link in result.all(kind="take"):
            seen.add(path := page.parent / unquote(link["href"]))
            pdf = Pdf(path, words)
            sheets, paper, sides = re.search(r"(\d+) sheets? of (\w+) · (.+) ·", link.text).groups()
            two_sided = "back" in pdf.sides
            assert (int(sheets), {WIDTHS[paper]}) == (pdf.sheets, pdf.widths), path
            takes = ("It takes {{ count }} sheet of {{", "It takes {{ count }} sheets of {{")
            assert words.are_in(steps, *takes, count=pdf.sheets, paper=paper), path
            assert sides == ("both sides" if two_sided else "one side"), path
            assert [preset for preset, step in PRESETS.items() if words.are_in(steps, step)] == [pdf.preset]
            assert (pdf.preset == "one side") != two_sided, path
            assert not (two_sided and "sides-one" in result["class"]), path
            folded = words.pages(steps, "Fold {{")
            assert folded == {n for n, side in enumerate(pdf.sides, 1) if side == "fold"}, path
            joined = words.pages(steps, "Join the tiles")
            assert joined == pdf.tiled, path
            assert words.are_in(steps, "Check that the ruler") == pdf.ruler, path
            assert words.are_in(steps, "Cut the {{", pieces="[^.]*") == pdf.outlined, path
            listed = [
                n for row in result.all("tbody")[0].all("tr") for n in sorted(numbers(row.all("td")[0].text))
            ]
            assert listed == list(range(1, len(pdf.sides) + 1)), path
        for link in (link for also in result.all(kind="also") for link in also.all("a")):
            seen.add(path := page.parent / unquote(link["href"]))
            rulebook = pypdfium2.PdfDocument(path)
            assert f"{len(rulebook)} page" in link.text, path
            text = " ".join(" ".join(page.get_textpage().get_text_range() for page in rulebook).split())
            assert words.are_in(text, *takes, count=pdf.sheets), path
            assert words.are_in(text, PRESETS[pdf.preset]), path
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
    folded = Pdf(site / "mixed/mixed-a4-fold.pdf", Words(site / "mixed/index.html"))
    assert folded.sides.count("fold") == 3  # the board's back stays unprinted
    assert "german-de-a4" in names("german")
    steps = read_page(site / "round/index.html").all(kind="steps")[0].text
    assert "Glue each to a coin." in steps and "crop marks" not in steps
