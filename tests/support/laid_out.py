"""Laid-out pieces built by hand, and a way to impose them, for tests that need no spec."""

from functools import cache
from pathlib import Path

from punchboard.core.colors import Color
from punchboard.core.diagnostics import Place, Report
from punchboard.core.geometry import Box, rectangle
from punchboard.impose.sheets import impose
from punchboard.inventory.model import Piece
from punchboard.layout.face import Face, LaidOutPiece, Shape
from punchboard.spec.model import Component, Game, PrintSettings, Table
from punchboard.text.typesetter import Typesetter

POKER = (63.5, 88.9)
PLACE = Place("game.yaml", 3)
#: Every painted face has a square of this colour, 2 to 6 mm from its top left corner.
CORNER = Color(0, 0, 255)


@cache
def typesetter():
    return Typesetter(None, Report())


def component(name, shape="rect", **settings):
    table = Table((), {}, Path(), PLACE)
    return Component(name, name, PLACE, table, shape=shape, print=PrintSettings(**settings))


def painted(size, color, shape="rect"):
    """One colour that runs 10 mm past the cut, as real faces do, with a mark in one corner."""
    ground = Shape(rectangle(Box(0, 0, *size).grown(10)), color)
    return Face(*size, (ground, Shape(rectangle(Box(2, 2, 4, 4)), CORNER)), shape)


def laid(owner, front, back=None, copies=1, number=1):
    size = (front.width, front.height)
    piece = Piece(
        owner, f"{owner.name} {number}", PLACE, {}, size, None, None, copies, (), number, 1, 1, None
    )
    return LaidOutPiece(piece, front, back, copies)


def deck(count, size=POKER, *, name="cards", backs=False, shape="rect", copies=1, **settings):
    """`count` pieces, each with a colour of its own on either side."""
    owner = component(name, shape, **settings)
    return [
        laid(
            owner,
            painted(size, Color(255, index * 8 % 200, len(name) * 16 % 200), shape),
            painted(size, Color(index * 8 % 200, 255, len(name) * 16 % 200), shape) if backs else None,
            copies,
            index + 1,
        )
        for index in range(count)
    ]


def imposed(laid_out, *, label="Test 1.0", offset=(0.0, 0.0), report=None, game_print=None, **command):
    game = Game("test", "Test", Path("game.yaml"), None, {}, {}, print=PrintSettings(**game_print or {}))
    return impose(laid_out, game, PrintSettings(**command), label, typesetter(), report or Report(), offset)
