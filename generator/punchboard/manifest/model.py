"""What a manifest records: the box, the pages, and the files that builds have written."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.core.values import Value, quote
from punchboard.inventory.model import Piece


class BoxEntry(NamedTuple):
    """Copies of one piece that look the same."""

    component: str
    name: str
    digest: str
    #: How many the game needs. 0 for an old piece that is still in the box.
    copies: int
    #: How many are on paper once this build is printed. Fewer than `copies` after `--only` or `--where`.
    printed: int


class Page(NamedTuple):
    side: str
    #: The index in the box of each piece on the page, once for each copy.
    pieces: Sequence[int]


class Written(NamedTuple):
    """A file in the output folder, as a build left it."""

    #: Files of one group are replaced together.
    group: str
    digest: str
    #: Such as "lang=de", for a file whose path is the same in every edition.
    edition: str = ""


class Manifest(NamedTuple):
    game: str
    title: str
    version: str
    options: Mapping[str, Value]
    box: Sequence[BoxEntry]
    pages: Sequence[Page] = ()


def entry_name(piece: Piece) -> str:
    """What to look for in the box. A row number is of no use there, so such a piece is quoted too."""
    label = piece.label
    if not (label.startswith("row ") and label[4:].isdigit()):
        return label
    texts = (value for value in piece.fields.values() if isinstance(value, str) and value.strip())
    return f"{label} {quote(text)}" if (text := next(texts, "")) else label
