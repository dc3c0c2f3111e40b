"""Lengths, and the named sizes of pieces and paper. All results are mm."""

import re
from functools import lru_cache

from punchboard.core import limits
from punchboard.core.diagnostics import suggest
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, Value, as_text, quote

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72

Size = tuple[float, float]

PIECE_SIZES: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (70, 120),
    "square": (70, 70),
    "euro": (59, 92),
    "us-standard": (56, 87),
    "mini-us": (41, 63),
    "mini-euro": (44, 68),
}
PAPERS: dict[str, Size] = {
    "a3": (297, 420),
    "a4": (210, 297),
    "a5": (148, 210),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}

_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": MM_PER_INCH, "pt": MM_PER_POINT, "px": MM_PER_INCH / 300}
_TERM = regex(r" *([-+]?) *(-?(?:[0-9]{1,12}\.?[0-9]*|\.[0-9]+)(?:e-[0-9]+)?) *(mm|cm|in|pt|px|%|) *")


def relative_length(value: Value) -> tuple[float, float]:
    """A length such as `100% - 5`, as mm and a share of the room around it."""
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        return _bounded(value, value), 0.0
    return _typed_length(value) if type(value) is str and len(value) < 100 else _length_in(value)


def _length_in(value: Value) -> tuple[float, float]:
    text = " ".join(as_text(value).lower().split())
    mm = share = 0.0
    position = 0
    while position == 0 or position < len(text):
        term = _TERM.match(text, position)
        if not term or (position and not term[1]):
            hint = "write a number of mm, or add `cm`, `in`, `pt` or `px`"
            raise BadValueError(f"{quote(value)} is not a length", hint)
        amount = -float(term[2]) if term[1] == "-" else float(term[2])
        if term[3] == "%":
            share += amount / 100
        else:
            mm += amount * _UNITS[term[3]]
        position = term.end()
    return _bounded(mm, value), _bounded(share, value)


_typed_length = lru_cache(maxsize=1024)(_length_in)


def _bounded(mm: float, value: Value) -> float:
    if not abs(mm) <= limits.SIDE_MM:
        message = f"the length {quote(value)} is over the limit of {limits.SIDE_MM:,} mm"
        raise BadValueError(message, "lengths are mm unless they name a unit", "limit-exceeded")
    return float(mm)


def length(value: Value) -> float:
    mm, share = relative_length(value)
    if share:
        raise BadValueError(f"{quote(value)} is a share, with nothing to be a share of", "write it in mm")
    return mm


def distance(value: Value) -> float:
    if (mm := length(value)) < 0:
        raise BadValueError(f"{quote(value)} is negative", "use 0 or more")
    return mm


def piece_size(value: Value) -> Size:
    """A preset, `[width, height]`, `63x88`, or one length for both sides."""
    if isinstance(value, (list, tuple)):
        sides = list(value)
    else:
        text = as_text(value).strip().lower()
        if (name := re.sub("[ _]", "-", text)) in PIECE_SIZES:
            return PIECE_SIZES[name]
        if not re.match(r"[-0-9.]", text):
            otherwise = f"write `[width, height]` in mm, or one of: {', '.join(sorted(PIECE_SIZES))}"
            raise BadValueError(f"{quote(value)} is not a size", suggest(name, PIECE_SIZES, otherwise))
        sides = re.split("(?<!p)x|[×,]", text)
        if len(sides) == 1:
            sides *= 2
        elif (unit := re.search("(cm|in|pt|px)$", text)) and not re.search("[a-z]", sides[0]):
            sides[0] += unit[1]  # 2.5x3.5in
    if len(sides) != 2:
        raise BadValueError(f"{quote(value)} is not a size", "write `[width, height]` or a preset")
    width, height = length(sides[0]), length(sides[1])
    if min(width, height) < 1:
        raise BadValueError(
            f"the size {quote(value)} has a side under 1 mm", "sizes are mm unless they name a unit"
        )
    return width, height
