"""Spans to paragraphs of shaped chunks, which hold at any size."""

import re
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate, groupby
from typing import NamedTuple

from punchboard.core.tuples import new
from punchboard.icons.model import Icon
from punchboard.text.bidi import embedding_levels
from punchboard.text.characters import SPACES, split_at_breaks
from punchboard.text.decoration import as_drawn, padded, pills_tied
from punchboard.text.model import PLAIN, Span, Word
from punchboard.text.shaping import Chunk, Part, Shaper

#: In em: an inline icon's height, the clear room at each side of it, and its greatest width.
ICON_HEIGHT = 0.95
ICON_MARGIN = 0.06
_ICON_WIDTH = 6.0

ShaperFor = Callable[[Span], Shaper]


class Paragraph(NamedTuple):
    chunks: list[Chunk]
    #: For each chunk, its word if it is just one word in the style's first font.
    words: tuple[Word | None, ...] = ()
    right_to_left: bool = False
    #: Whether any of it runs from right to left.
    reordered: bool = False
    #: Whether any of it is larger than the text around it.
    tall: bool = False
    #: For a list's entry: its bullet, the room before its lines, and how far the bullet hangs into that.
    marker: Chunk | None = None
    indent: float = 0.0
    hang: float = 0.0

    @property
    def missing(self) -> str:
        chunks = () if self.words and all(self.words) else [*self.chunks, self.marker]
        return "".join([chunk.missing for chunk in chunks if chunk])


def plain_paragraph(text: str, shaper: Shaper) -> Paragraph:
    """A paragraph without emphasis or icons."""
    text = text.rstrip(SPACES)
    if not text or (not text.isascii() and embedding_levels(text)):
        return marked_paragraph([Span(text)], lambda span: shaper, None)
    chunks = list(map(shaper.__getitem__, split_at_breaks(text)))
    return new(
        Paragraph, (chunks, tuple([chunk.word for chunk in chunks]), False, False, False, None, 0.0, 0.0)
    )


def lines_of(spans: list[Span]) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for span in spans:
        if "\n" in span.text:
            first, *others = ([span._replace(text=text)] if text else [] for text in span.text.split("\n"))
            lines[-1] += first
            lines += others
        else:
            lines[-1].append(span)
    return lines


def marked_paragraph(spans: list[Span], shaper_for: ShaperFor, ties: re.Pattern[str] | None) -> Paragraph:
    if all(span.style is PLAIN for span in spans):
        return _shaped(spans, "".join([span.text for span in spans]), shaper_for, ties)
    spans = [drawn for span in spans for drawn in as_drawn(span)]
    paragraph = _shaped(spans, pills_tied(spans), shaper_for, ties)
    if any(span.style.pill for span in spans):
        paragraph = paragraph._replace(chunks=list(map(padded, paragraph.chunks)))
    return paragraph._replace(tall=any(span.style.scale * span.style.icon_size > 1 for span in spans))


def _shaped(spans: list[Span], tied: str, shaper_for: ShaperFor, ties: re.Pattern[str] | None) -> Paragraph:
    """`tied` is the text as the search for breaks is to see it."""
    text = "".join([span.text for span in spans]).rstrip(SPACES)
    if not text:
        return Paragraph([])
    tied = (ties.sub(lambda match: "x" * len(match[0]), tied) if ties else tied)[: len(text)]
    ends = list(accumulate(map(len, split_at_breaks(tied))))
    tokens = [text[start:end] for start, end in zip([0, *ends], ends, strict=False)]
    if directions := embedding_levels(text):
        return _reordered(spans, tokens, *directions, shaper_for)
    chunks: list[Chunk] = []
    # The start of a chunk that runs on into the next span, as `**Toll**:` does.
    begun: list[Chunk] = []
    start = 0
    for span in spans:
        shaper, stop = shaper_for(span), min(start + len(span.text), len(text))
        while start < stop:
            done = len(chunks)
            if not (begun or span.icon) and (whole := bisect_right(ends, stop)) > done:
                chunks += map(shaper.__getitem__, tokens[done:whole])
                start = ends[whole - 1]
                continue
            end = min(ends[done], stop)
            begun.append(_icon(span.icon, shaper, 0) if span.icon else shaper[text[start:end]])
            if end == ends[done]:
                chunks.append(joined(begun))
                begun = []
            start = end
    font = shaper_for(Span("")).font
    return Paragraph(chunks, tuple([c.word if c.word and c.parts[0].font is font else None for c in chunks]))


def _reordered(
    spans: list[Span],
    tokens: list[str],
    levels: list[int],
    right_to_left: bool,
    shaper_for: ShaperFor,
) -> Paragraph:
    text = "".join(tokens)
    owners = [number for number, span in enumerate(spans) for _ in span.text]
    # Spaces are parts of their own here, since those at the end of a line must go before it is reordered.
    kinds = [(owner, level, c in SPACES) for owner, level, c in zip(owners, levels, text, strict=False)]
    chunks = []
    start = 0
    for token in tokens:
        pieces: list[Chunk] = []
        for (owner, level, is_space), group in groupby(kinds[start : start + len(token)]):
            span, stop = spans[owner], start + len(list(group))
            shaper = shaper_for(span)
            before = pieces[-1].parts[-1] if pieces and pieces[-1].parts else None
            if span.icon:
                pieces.append(_icon(span.icon, shaper, level))
            elif is_space and before and before.word.text[-1:].isalpha() and " " in before.font.characters:
                # In the font of the word before it, a space lets the line stay one run.
                pieces.append(shaper.space(before.font, text[start:stop], level))
            else:
                piece = shaper.directed(text[start:stop], level)
                pieces.append(piece if is_space else _without_slack(piece))
            start = stop
        chunks.append(joined(pieces))
    return Paragraph(chunks, (), right_to_left, True)


def _without_slack(chunk: Chunk) -> Chunk:
    """Reordering may leave a word's last letter spacing inside the line, so it counts as width."""
    parts = tuple([part._replace(slack=0.0) if part.slack else part for part in chunk.parts])
    return Chunk(parts, chunk.missing, chunk.hyphen and chunk.hyphen._replace(slack=0.0))


def joined(pieces: list[Chunk]) -> Chunk:
    parts = tuple([part for piece in pieces for part in piece.parts])
    return Chunk(parts, "".join([piece.missing for piece in pieces]), pieces[-1].hyphen)


def _icon(icon: Icon, shaper: Shaper, level: int) -> Chunk:
    width = min(ICON_HEIGHT * icon.view.width / icon.view.height, _ICON_WIDTH) * shaper.style.icon_size
    return Chunk((Part(shaper.font, Word("", (), width + 2 * ICON_MARGIN), 0.0, level, icon, shaper.style),))
