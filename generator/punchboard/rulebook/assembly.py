"""Assembly notes, worked out from the sheets: what is on which page, and what to do with it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.impose.model import Sheet
from punchboard.inventory.labels import listed, varying
from punchboard.inventory.model import Inventory
from punchboard.layout.face import LaidOutPiece
from punchboard.rulebook.document import capitalised
from punchboard.rulebook.model import Heading, ListBlock, ParagraphBlock, Parts, Span, TableBlock, paragraph
from punchboard.spec.layouts import Assembly
from punchboard.spec.model import Component

_PRINTING = {"single": "One side", "double": "Both sides", "fold": "One side, fold", "blank": "Back is blank"}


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
) -> Parts:
    pages = _pages(sheets)
    if not pages:
        return ()
    rows = []
    for (printing, titles), run in groupby(pages, lambda page: (page.printing, page.titles)):
        cells = (
            listed(page.number for page in run),
            capitalised(", ".join(titles)) or "Blank",
            _PRINTING[printing],
        )
        rows.append(tuple((ParagraphBlock((Span(cell, place),)),) for cell in cells))
    head = tuple((paragraph(word, place),) for word in ("Pages", "Pieces", "Print"))
    steps = [
        *(
            paragraph(step, place)
            for step in (*_printing(sheets, pages, paper, sides), *_making(sheets, pages))
        ),
        *_assembling(sheets),
        *(paragraph(step, place) for step in _marks(inventory, laid_out)),
    ]
    return (
        Heading(1, (Span("Printing and assembly", place),)),
        TableBlock(("left", "left", "left"), head, tuple(rows)),
        ListBlock(1, tuple((step,) for step in steps), place),
    )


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


def _numbers(numbers: Sequence[int]) -> str:
    return f"page{'s' * (len(set(numbers)) > 1)} {listed(numbers, ' and ')}"


def _printing(sheets: Sequence[Sheet], pages: Sequence[_Page], paper: str, sides: str) -> Iterator[str]:
    leaves = sum(sheet.side != "back" for sheet in sheets)
    papers: dict[tuple[float, ...], list[int]] = {}
    for page in pages:
        papers.setdefault(page.paper, []).append(page.number)
    stock = f"{capitalised(paper)} paper or card"
    if len(papers) > 1:
        stock = "paper or card: " + "; ".join(
            f"{w:g} × {h:g} mm for {_numbers(n)}" for (w, h), n in papers.items()
        )
    yield (
        f"**Print** the file of pieces at 100% (“Actual size”, not “Fit to page”). It takes {leaves} "
        f"sheet{'s' * (leaves > 1)} of {stock}. Check that the ruler on the first one measures 50 mm."
    )
    if leaves < len(sheets):
        edge = "short" if sides == "short-edge" else "long"
        yield (
            f"**Use both sides** for the whole file, flipping on the **{edge} edge**. Hold a sheet up to "
            "the light: each back should lie behind its front."
        )


def _making(sheets: Sequence[Sheet], pages: Sequence[_Page]) -> Iterator[str]:
    tiled: dict[str, list[int]] = {}
    outlined: dict[str, None] = {}
    for number, sheet in enumerate(sheets, 1):
        for placement in sheet.placements:
            if placement.laid and placement.tile:
                tiled.setdefault(placement.laid.piece.component.title, []).append(number)
            elif placement.laid and placement.face.shape != "rect":
                outlined[placement.laid.piece.component.title] = None
    if folded := [page.number for page in pages if page.printing == "fold"]:
        yield (
            f"**Fold** {_numbers(folded)} along the middle line, printed side out. Glue the halves together, "
            "and let them dry flat before you cut."
        )
    cut = "**Cut** from the front, along the lines that the crop marks point to."
    yield f"{cut} Cut the {listed(outlined, ' and ')} along the outline." if outlined else cut
    for title, numbers in tiled.items():
        yield (
            f"**Join** the tiles of the {title} ({_numbers(numbers)}). The small map on each page shows "
            "where it goes. Trim one edge of each overlap, lay it on its neighbour so that the marks meet, "
            "and glue."
        )


def _assembling(sheets: Sequence[Sheet]) -> Iterator[ParagraphBlock]:
    """What each component, or else its layouts, says about folding and gluing."""
    found: dict[tuple[Component, Assembly], list[int]] = {}
    for number, sheet in enumerate(sheets, 1):
        for piece in (p.laid.piece for p in sheet.placements if p.laid and sheet.side != "back"):
            own = piece.component.assembly
            notes = [own] if own else [layout.assembly for layout in (piece.layout, piece.back) if layout]
            if note := next(filter(None, notes), None):
                found.setdefault((piece.component, note), []).append(number)
    for (component, note), numbers in found.items():
        if note.text:
            title = Span(capitalised(component.title), component.place, bold=True)
            yield ParagraphBlock((title, Span(f" ({_numbers(numbers)}): {note.text}", note.place)))


def _marks(inventory: Inventory, laid_out: Sequence[LaidOutPiece]) -> Iterator[str]:
    marked = next((laid.mark for laid in laid_out if laid.mark), "")
    showing = {id(laid.piece) for laid in laid_out if laid.mark}
    optional = {id(laid.piece): laid.piece for laid in laid_out if laid.piece.marks}
    unmarked = listed(
        (piece.component.title for key, piece in optional.items() if key not in showing), " and "
    )
    if not (marked or unmarked):
        return
    options = [name.replace("_", " ") for name in varying(inventory.variants)]
    what = "player counts" if options == ["players"] else f"variants ({listed(options, ' and ')})"
    how_many = "the parts list says how many to use"
    if marked:
        exception = f", except for the {unmarked}: {how_many}" if unmarked else ""
        yield (
            f"**Sort** before each game. A small mark on a front, such as “{marked}”, names the {what} that "
            f"use that piece: leave it out of other games. Pieces with no mark are always used{exception}."
        )
    else:
        yield f"**Sort** before each game. Not all {what} use all of the {unmarked}: {how_many}."
