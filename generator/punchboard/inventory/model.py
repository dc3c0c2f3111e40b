"""Pieces: what the items of a game come to, once options are chosen."""

from collections.abc import Mapping
from typing import NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.core.expression import Scope
from punchboard.core.lengths import Size
from punchboard.core.values import Value
from punchboard.spec.layouts import Layout
from punchboard.spec.model import Component

#: A value for every option.
Variant = Mapping[str, Value]


class Piece(NamedTuple):
    """One kind of thing to print, and how many of it."""

    component: Component
    #: What messages and file names call it: its name or title, else something like "hearts Q" or "row 7".
    label: str
    place: Place
    fields: Mapping[str, Value]
    size: Size
    #: None for the automatic layout.
    layout: Layout | None
    #: None for a blank back.
    back: Layout | None
    copies: int
    #: The variant mark of each copy ("8, 10–12", or "" for none). Empty when no copy has one.
    marks: tuple[str, ...]
    #: Its place among the component's pieces in the full box, from 1, and how many those are.
    number: int
    of: int
    #: The serial of its first copy within the component, in the full box, from 1.
    serial: int
    #: What its layouts see, in a variant that has it: options, vars, fields, `item` and components.
    scope: Scope
    #: The code of an error in its item. Only a draft has such pieces.
    fault: str = ""


class Inventory(NamedTuple):
    """The contents of one box: a single variant, or the full box over several."""

    #: The options that have one value here: those that were set, and those with a default.
    options: Variant
    #: The variants that it serves.
    variants: tuple[Variant, ...]
    #: In the order of the spec. None has a count of 0.
    pieces: tuple[Piece, ...]
