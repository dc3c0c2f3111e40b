"""The files of one edition, each with what a group needs to know about that very file."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Place
from punchboard.core.files import shown
from punchboard.impose.model import Sheet
from punchboard.impose.settings import DUPLEX
from punchboard.pipeline.run import inked, paper_used
from punchboard.render.tabletop.vtt import write_vtt
from punchboard.rulebook.assembly import Instructions, instructions
from punchboard.site.editions import page_words
from punchboard.site.files import File, Folder
from punchboard.site.plan import BoxChoice, Edition


class Downloads(NamedTuple):
    """One box on one paper, for one kind of printer."""

    paper: str
    sheets: int
    two_sided: bool
    folded: bool
    #: The printers that it is the right file for: `both` sides, `one`, or either.
    printers: tuple[str, ...]
    full: File
    low: File
    rules: File | None
    rule_pages: int
    instructions: Instructions

    @property
    def sides(self) -> str:
        return "both sides" if self.two_sided else "one side"


class Offer(NamedTuple):
    label: str
    pieces: int
    papers: list[Downloads]


def write_offers(edition: Edition, folder: Folder, box_done: Callable[[], None]) -> list[Offer]:
    """The full box comes first."""
    offers: list[Offer] = []
    boxes = (edition.full, *edition.smaller)
    # All at once, so that each face and picture is redrawn only once.
    pale = iter(inked([s for box in boxes for p in box.printings for s in p.imposition.sheets], "low"))
    for box in boxes:
        papers = list(_downloads(box, pale, folder)) or offers[0].papers
        offers.append(Offer(box.label, sum(laid.copies for laid in box.kit.laid_out), papers))
        box_done()
    return offers


def write_table(edition: Edition, folder: Folder) -> File | None:
    """One file for VirtualTabletop.io, with a table for each box. None if the game is too much for one."""
    kit = edition.full.kit
    variants = {box.label: box.kit.laid_out for box in edition.smaller}
    variants["Full box" if variants else ""] = kit.laid_out
    try:
        return folder.download(
            kit.name, ".vtt", write_vtt(variants, kit.label, ", ".join(kit.game.designers))
        )
    except GameError:
        return None


def sheet_range(offers: Sequence[Offer]) -> str:
    """ "7–22 sheets", from the smallest file to the largest."""
    counts = [paper.sheets for offer in offers for paper in offer.papers]
    least, most = min(counts), max(counts)
    return f"{least:,}–{most:,} sheets" if least < most else f"{most:,} sheet{'s' * (most > 1)}"


def _downloads(box: BoxChoice, pale: Iterator[Sheet], folder: Folder) -> Iterator[Downloads]:
    """It takes its own sheets in low ink from the front of `pale`."""
    kit, with_fold = box.kit, {each.imposition.paper for each in box.printings if each.folded}
    for imposition, rulebook, folded in box.printings:
        sheets, paper, sides = imposition.sheets, imposition.paper, imposition.sides
        low = imposition._replace(sheets=tuple(islice(pale, len(sheets))))
        # Cut short here, so that the end of a long name still says what the file is.
        words = [
            kit.name[: 23 if folded else 28],
            re.sub(r"\W+", "-", box.label)[:16],
            paper,
            "fold" * folded,
        ]
        stem = "-".join(filter(None, words))
        yield Downloads(
            paper=paper.capitalize(),
            sheets=paper_used(sheets),
            two_sided=sides in DUPLEX,
            folded=folded,
            printers=("one",) if folded else ("both",) if paper in with_fold else ("both", "one"),
            full=folder.download(stem, ".pdf", kit.pdf(imposition)),
            low=folder.download(f"{stem}-low-ink", ".pdf", kit.pdf(low)),
            rules=folder.download(f"{stem}-rules", ".pdf", kit.rulebook_pdf(rulebook)) if rulebook else None,
            rule_pages=len(rulebook),
            instructions=instructions(
                sheets,
                paper,
                sides,
                kit.inventory,
                kit.laid_out,
                Place(shown(kit.game.path)),
                page_words(kit),
            ),
        )
