"""Lines that start with a bullet or a number, whose later lines hang clear of it."""

from collections.abc import Callable, Sequence

from punchboard.core.patterns import regex
from punchboard.text.model import Span
from punchboard.text.paragraphs import Paragraph, joined

_MARKER = regex(r"( *)(?:[-*•]|([0-9]{1,3}[.)])) +")
#: In em: the least room for a marker, and the gap after it.
_NARROWEST, _GAP = 0.5, 0.4


def hanging(
    lines: Sequence[list[Span]], bullet: Sequence[Span], shaped: Callable[[list[Span]], Paragraph]
) -> list[Paragraph]:
    """Markers of one kind and depth get the same room. Two spaces before one put it a level deeper."""
    found: list[tuple[Paragraph, tuple[int, bool] | None]] = []
    rooms: dict[tuple[int, bool], float] = {}
    for spans in lines:
        if not (match := _MARKER.match(spans[0].text) if spans else None):
            found.append((shaped(spans), None))
            continue
        first, rest = spans[0], spans[0].text[match.end() :]
        paragraph = shaped([first._replace(text=rest), *spans[1:]] if rest else spans[1:])
        number = match[2] and "\N{RIGHT-TO-LEFT MARK}" * paragraph.right_to_left + match[2]
        chunks = shaped([first._replace(text=number)] if number else list(bullet)).chunks
        if not (chunks and paragraph.chunks):
            found.append((shaped(spans), None))
            continue
        marker, kind = joined(chunks), (min(len(match[1]) // 2, 5), bool(match[2]))
        rooms[kind] = max(rooms.get(kind, 0.0), max(marker.ink, _NARROWEST) + _GAP)
        found.append((paragraph._replace(words=(), marker=marker), kind))
    step = max(rooms.values(), default=0.0)
    return [
        paragraph._replace(indent=kind[0] * step + rooms[kind], hang=rooms[kind]) if kind else paragraph
        for paragraph, kind in found
    ]
