"""A rulebook's content, before it is set on pages or written as HTML."""

from typing import NamedTuple, TypeAlias

from punchboard.core.diagnostics import Place
from punchboard.layout.face import Face
from punchboard.pictures.library import Picture
from punchboard.text.markup import parse
from punchboard.text.model import Span as Span

Spans: TypeAlias = tuple[Span, ...]


class Heading(NamedTuple):
    #: From 1, which is the highest level that the rulebook uses below its title.
    level: int
    spans: Spans


class ParagraphBlock(NamedTuple):
    spans: Spans


class Figure(NamedTuple):
    #: None for a picture that is missing.
    art: Face | Picture | None
    #: What it shows, in words: a piece's label or a file's name.
    name: str
    place: Place
    caption: Spans = ()
    #: In mm, if the author gave one.
    width: float | None = None


class Figures(NamedTuple):
    figures: tuple[Figure, ...]


class ListBlock(NamedTuple):
    #: The first number, or None for bullets.
    start: int | None
    entries: "tuple[Parts, ...]"
    place: Place


class CallOut(NamedTuple):
    parts: "Parts"


class TableBlock(NamedTuple):
    #: left, center or right, for each column.
    aligns: tuple[str, ...]
    head: "tuple[Parts, ...]"
    rows: "tuple[tuple[Parts, ...], ...]"


class Code(NamedTuple):
    lines: Spans


class Rule(NamedTuple):
    pass


Part: TypeAlias = Heading | ParagraphBlock | Figures | ListBlock | CallOut | TableBlock | Code | Rule
Parts: TypeAlias = tuple[Part, ...]


class Document(NamedTuple):
    title: Spans
    parts: Parts


def plain(spans: Spans) -> str:
    """The words, without icons."""
    return " ".join("".join(span.text for span in spans if not span.icon).split())


def paragraph(text: str, place: Place) -> ParagraphBlock:
    """Our own words, with `**bold**`."""
    return ParagraphBlock(tuple(parse([(Span(text, place), True)], lambda name: None)[0]))
