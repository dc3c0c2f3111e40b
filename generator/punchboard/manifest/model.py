"""What a manifest records: the box, the pages, and the files that builds have written."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.core.values import Value


class Entry(NamedTuple):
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


class Manifest(NamedTuple):
    game: str
    title: str
    version: str
    options: Mapping[str, Value]
    box: Sequence[Entry]
    pages: Sequence[Page] = ()
