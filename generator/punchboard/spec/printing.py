"""The `print` key of a game or a component, and the names of papers."""

import re
from collections.abc import Collection

from punchboard.core import limits
from punchboard.core.diagnostics import suggest
from punchboard.core.lengths import PAPERS, Size, distance, piece_size
from punchboard.core.values import BadValueError, Value, quote
from punchboard.spec.model import SIDES, PrintSettings
from punchboard.spec.nodes import Node
from punchboard.spec.reader import Reader

PRINT_KEYS = ("paper", "sides", "bleed", "margin")
#: In place of a paper: each page is the size of the one face that it holds.
PIECE = "piece"
_LEAST_PAPER_MM = 50
_MARK_POINTS = (3, 24)


def read_print(node: Node, reader: Reader) -> PrintSettings:
    keys = node.keys("`print`", PRINT_KEYS, reader.report)
    return PrintSettings(
        paper=reader.get(keys, "paper", lambda n: paper_name(n.text("a paper")), None),
        sides=reader.get(keys, "sides", lambda n: read_choice(n, "way to print sides", SIDES), None),
        bleed=reader.get(keys, "bleed", lambda n: read_bleed(n.data()), None),
        margin=reader.get(keys, "margin", lambda n: distance(n.data()), None),
    )


def paper_name(text: str) -> str:
    """A named paper, `piece`, or a size in mm such as `320x450`, however it was typed."""
    word = text.strip().lower()
    if word in (*PAPERS, PIECE):
        return word
    if not re.fullmatch(r"[0-9.][^x×]*[x×][^x×]+", word):
        otherwise = f"use one of {', '.join(PAPERS)}, `{PIECE}`, or a size in mm such as `320x450`"
        raise BadValueError(f"{quote(text)} is not a paper", suggest(word, (*PAPERS, PIECE), otherwise))
    width, height = (round(side, 2) for side in piece_size(word))
    if min(width, height) < _LEAST_PAPER_MM:
        hint = "sizes are mm unless they name a unit, as in `13x19in`"
        raise BadValueError(f"the paper {quote(text)} has a side under {_LEAST_PAPER_MM} mm", hint)
    return next((name for name, size in PAPERS.items() if size == (width, height)), f"{width:g}x{height:g}")


def paper_size(name: str) -> Size:
    """Of any result of `paper_name` but `piece`."""
    return PAPERS.get(name) or piece_size(name)


def paper_title(name: str) -> str:
    """ "A4", "Letter" or "320 × 450 mm"."""
    if name == PIECE:
        return "piece-sized"
    return name.capitalize() if name in PAPERS else f"{name.replace('x', ' × ')} mm"


def read_mark_size(node: Node) -> float:
    size, (least, most) = node.data(), _MARK_POINTS
    if isinstance(size, int | float) and least <= size <= most:
        return float(size)
    raise BadValueError(f"{quote(size)} is not a size for marks", f"write a number of pt, {least} to {most}")


def read_choice(node: Node, what: str, known: Collection[str]) -> str:
    word = node.text(f"a {what}").strip().lower()
    if word not in known:
        raise BadValueError(f"{quote(node.data())} is not a {what}", suggest(word, known))
    return word


def read_bleed(value: Value) -> float:
    mm = distance(value)
    if mm > limits.BLEED_MM:
        message = f"{quote(value)} is over the limit of {limits.BLEED_MM} mm"
        raise BadValueError(message, "print shops ask for about 3 mm", "limit-exceeded")
    return mm
