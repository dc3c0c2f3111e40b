"""A file as text that can be changed in places and stored again as it was found."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Place, error

#: By the index of the item and the name of the field.
Cells = Mapping[tuple[int, str], str]
Rows = Sequence[Mapping[str, str]]
_MARK = "\ufeff"


class EncodingError(GameError):
    """The file's encoding lacks a character. The same edit with `to_utf8` converts the file."""


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """The splices do not overlap. Those at one point go in in the order given."""
    parts, position = [], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        parts += [text[position:start], new]
        position = end
    return "".join([*parts, text[position:]])


def line_end(text: str) -> str:
    found = re.search(r"\r\n?|\n", text)
    return found[0] if found else "\n"


def encoded(text: str, encoding: str, file: str, to_utf8: bool) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as cause:
        character = text[cause.start]
    if "\ud800" <= character <= "\udfff":
        raise cannot_edit("the new text holds half a character", Place(file), "type it again")
    if to_utf8:  # without the mark, Excel would go on reading it in the old encoding
        return (_MARK + text.removeprefix(_MARK)).encode()
    message = f"this file is saved as {encoding}, which has no {character}"
    raise EncodingError(error("bad-encoding", message, Place(file), "convert it to UTF-8"))


def cannot_edit(message: str, place: Place, hint: str = "change it in a text editor") -> GameError:
    return GameError(error("cannot-edit", message, place, hint))
