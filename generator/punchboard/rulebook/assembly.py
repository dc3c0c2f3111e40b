"""Assembly notes, worked out from the sheets: what is on which page, and what to do with it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.core.words import Say, untranslated
from punchboard.impose.labels import has_ruler
from punchboard.impose.model import Sheet
from punchboard.inventory.labels import listed, varying
from punchboard.inventory.model import Inventory
from punchboard.layout.face import LaidOutPiece
from punchboard.rulebook.document import capitalised
from punchboard.rulebook.model import Heading, ListBlock, ParagraphBlock, Parts, Span, TableBlock, paragraph
from punchboard.spec.layouts import Assembly
from punchboard.spec.model import Component
from punchboard.spec.printing import PIECE, paper_title


class PageRun(NamedTuple):
    """Pages in a row that hold the same components and are printed alike."""

    pages: str
    pieces: str
    printing: str


class Instructions(NamedTuple):
    contents: list[PageRun]
    steps: list[ParagraphBlock]


class _Page(NamedTuple):
    number: int
    #: single, double, fold, or blank for a front and its empty reverse.
    printing: str
    titles: tuple[str, ...]
    paper: tuple[float, ...]


def assembly_notes(
    sheets: Sequence[Sheet],
    paper: str,
    sides: str,
    inventory: Inventory,
    laid_out: Sequence[LaidOutPiece],
    place: Place,
    say: Say = untranslated,
) -> Parts:
    if not sheets:
        return ()
    contents, steps = instructions(sheets, paper, sides, inventory, laid_out, place, say)
    head = tuple((paragraph(word, place),) for word in (say("Pages"), say("Pieces"), say("Print")))
    rows = tuple(tuple((ParagraphBlock((Span(cell, place),)),) for cell in run) for run in contents)
    return (
        Heading(1, (Span(say("Printing and assembly"), place),)),
        TableBlock(("left", "left", "left"), head, rows),
        ListBlock(1, tuple((step,) for step in steps), place),
    )


def instructions(
    sheets: Sequence[Sheet],
    paper: str,
    sides: str,
    inventory: Inventory,
    laid_out: Sequence[LaidOutPiece],
    place: Place,
    say: Say = untranslated,
) -> Instructions:
    """For these very sheets: no step speaks of a side, a shape or a mark that they lack."""
    pages, writer = _pages(sheets), _Writer(sheets, say)
    ways = {
        "single": say("One side"),
        "double": say("Both sides"),
        "fold": say("One side, fold"),
        "blank": say("Back is blank"),
    }
    contents = [
        PageRun(
            listed(page.number for page in run),
            capitalised(", ".join(map(say, titles))) or say("Blank"),
            ways[way],
        )
        for (way, titles), run in groupby(pages, lambda page: (page.printing, page.titles))
    ]
    ours = (*writer.printing(pages, paper, sides), *writer.folding(), *writer.cutting(), *writer.joining())
    steps = [
        *(paragraph(step, place) for step in ours),
        *writer.assembling(),
        *(paragraph(step, place) for step in _sorting(inventory, laid_out, say)),
    ]
    return Instructions(contents, steps)


def _pages(sheets: Sequence[Sheet]) -> list[_Page]:
    pages: list[_Page] = []
    for index, sheet in enumerate(sheets):
        if sheet.side == "back" and pages:
            pages.append(pages[-1]._replace(number=index + 1))
            continue
        backed = index + 1 < len(sheets) and sheets[index + 1].side == "back"
        printing = "fold" if sheet.side == "fold" else "single"
        if backed and printing == "single":
            printing = "double" if any(p.laid for p in sheets[index + 1].placements) else "blank"
        titles = dict.fromkeys(p.laid.piece.component.title for p in sheet.placements if p.laid)
        pages.append(_Page(index + 1, printing, tuple(titles), tuple(sorted((sheet.width, sheet.height)))))
    return pages


class _Writer:
    def __init__(self, sheets: Sequence[Sheet], say: Say) -> None:
        self._sheets, self.say = sheets, say
        #: Each front, with its page's number.
        self._fronts = [
            (number, sheet, placed.laid, placed)
            for number, sheet in enumerate(sheets, 1)
            for placed in sheet.placements
            if placed.laid and placed.side == "front"
        ]

    def _numbers(self, numbers: Sequence[int]) -> str:
        several, pages = len(set(numbers)) > 1, listed(numbers, f" {self.say('and')} ")
        return self.say("pages {{ pages }}" if several else "page {{ pages }}", pages=pages)

    def printing(self, pages: Sequence[_Page], paper: str, sides: str) -> Iterator[str]:
        say, leaves = self.say, sum(sheet.side != "back" for sheet in self._sheets)
        papers: dict[tuple[float, ...], list[int]] = {}
        for page in pages:
            papers.setdefault(page.paper, []).append(page.number)
        sentences = [say("**Print** the file of pieces at 100% (“Actual size”, not “Fit to page”).")]
        if len(papers) > 1:
            sizes = (
                say("{{ size }} mm for {{ pages }}", size=f"{w:g} × {h:g}", pages=self._numbers(numbers))
                for (w, h), numbers in papers.items()
            )
            needs = say(
                "It takes {{ count }} sheets of paper or card: {{ sizes }}.",
                count=leaves,
                sizes="; ".join(sizes),
            )
        elif paper == PIECE:
            needs = say("Each page is one side of one piece.")
        else:
            needs = say(
                "It takes {{ count }} sheets of {{ paper }} paper or card."
                if leaves > 1
                else "It takes {{ count }} sheet of {{ paper }} paper or card.",
                count=leaves,
                paper=paper_title(paper),
            )
        sentences.append(needs)
        if has_ruler(self._sheets[0]):
            sentences.append(say("Check that the ruler on the first one measures 50 mm."))
        yield " ".join(sentences)
        if leaves == len(self._sheets):
            yield say("**Use one side** of each sheet.")
            return
        flip = say(
            "**Use both sides** for the whole file, flipping on the **short edge**."
            if sides == "short-edge"
            else "**Use both sides** for the whole file, flipping on the **long edge**."
        )
        yield flip + " " + say("Hold a sheet up to the light: each back should lie behind its front.")

    def folding(self) -> Iterator[str]:
        if folded := [number for number, sheet in enumerate(self._sheets, 1) if sheet.side == "fold"]:
            yield self.say(
                "**Fold** {{ pages }} along the middle line, printed side out. Glue the halves together, "
                "and let them dry flat before you cut.",
                pages=self._numbers(folded),
            )

    def cutting(self) -> Iterator[str]:
        say = self.say
        if by_machine := [number for number, sheet, _, _ in self._fronts if sheet.cutter]:
            yield say(
                "**Cut** {{ pages }} on your machine, with the files and the note in the folder “cut”.",
                pages=self._numbers(by_machine),
            )
        by_hand = [
            (say(laid.piece.component.title), placed.face.shape)
            for _, sheet, laid, placed in self._fronts
            if not (sheet.cutter or sheet.trim or placed.tile)
        ]
        outlined = listed((title for title, shape in by_hand if shape != "rect"), f" {say('and')} ")
        if any(shape == "rect" for _, shape in by_hand):
            cut = say("**Cut** from the front, along the lines that the crop marks point to.")
            if outlined:
                cut += " " + say("Cut the {{ pieces }} along the outline.", pieces=outlined)
            yield cut
        elif outlined:
            yield say("**Cut** the {{ pieces }} from the front, along the outline.", pieces=outlined)

    def joining(self) -> Iterator[str]:
        tiled: dict[str, list[int]] = {}
        for number, _, laid, placed in self._fronts:
            if placed.tile:
                tiled.setdefault(laid.piece.component.title, []).append(number)
        for title, numbers in tiled.items():
            yield self.say(
                "**Join** the tiles of the {{ piece }} ({{ pages }}). The small map on each page shows "
                "where it goes. Trim one edge of each overlap, lay it on its neighbour so that the marks "
                "meet, and glue. Then cut along the outline.",
                piece=self.say(title),
                pages=self._numbers(numbers),
            )

    def assembling(self) -> Iterator[ParagraphBlock]:
        """What each component, or else its layouts, says about folding and gluing."""
        found: dict[tuple[Component, Assembly], list[int]] = {}
        for number, _, laid, _ in self._fronts:
            piece = laid.piece
            own = piece.component.assembly
            notes = [own] if own else [layout.assembly for layout in (piece.layout, piece.back) if layout]
            if note := next(filter(None, notes), None):
                found.setdefault((piece.component, note), []).append(number)
        for (component, note), numbers in found.items():
            if note.text:
                title = Span(capitalised(self.say(component.title)), component.place, bold=True)
                words = f" ({self._numbers(numbers)}): {self.say(note.text)}"
                yield ParagraphBlock((title, Span(words, note.place)))


def _sorting(inventory: Inventory, laid_out: Sequence[LaidOutPiece], say: Say) -> Iterator[str]:
    marked = next((laid.mark for laid in laid_out if laid.mark), "")
    showing = {id(laid.piece) for laid in laid_out if laid.mark}
    optional = {id(laid.piece): laid.piece for laid in laid_out if laid.piece.marks}
    last = f" {say('and')} "
    unmarked = listed(
        (say(piece.component.title) for key, piece in optional.items() if key not in showing), last
    )
    if not (marked or unmarked):
        return
    options = [name.replace("_", " ") for name in varying(inventory.variants)]
    what = (
        say("player counts")
        if options == ["players"]
        else say("variants ({{ options }})", options=listed(map(say, options), last))
    )
    if not marked:
        yield say(
            "**Sort** before each game. Not all {{ variants }} use all of the {{ pieces }}: "
            "the parts list says how many to use.",
            variants=what,
            pieces=unmarked,
        )
        return
    sort = say(
        "**Sort** before each game. A small mark on a front, such as “{{ mark }}”, names the "
        "{{ variants }} that use that piece: leave it out of other games.",
        mark=marked,
        variants=what,
    )
    rest = say(
        "Pieces with no mark are always used, except for the {{ pieces }}: "
        "the parts list says how many to use."
        if unmarked
        else "Pieces with no mark are always used.",
        pieces=unmarked,
    )
    yield f"{sort} {rest}"
