from dataclasses import replace
from types import SimpleNamespace

import pytest

from punchboard.core.colors import BLACK, Color
from punchboard.core.geometry import Box, rotation
from punchboard.layout.face import Face, Gradient, Image, LaidOutPiece, Shape, Text
from punchboard.manifest.digest import digests
from punchboard.text.model import Block, Run, Word

RED = Color(255, 0, 0)


def line(x=0.0):
    return (("M", (x, 0.0)), ("L", (10.0, 10.0)))


def text(words="Axe", x=5.0, left=1.0, size=9.0, font="serif", color=BLACK):
    run = Run(SimpleNamespace(digest=font), left, 3.0, 8.0, (Word(words, (), 1.0),))
    return Text(Block(words, size, (run,), (), 8.0, 4.0, True), x, 5.0, color)


def picture(digest="aa", box=(0, 0, 9, 9), opacity=1.0):
    return Image(SimpleNamespace(digest=digest), Box(*box), opacity)


def laid(*marks, size=(63.5, 88.9), shape="rect", back=None, faulty=False):
    return LaidOutPiece(None, Face(*size, marks, shape), back, 1, faulty)


def test_every_visible_difference_gives_another_digest():
    shape = Shape(line(), RED, BLACK, 0.3)
    fade = Gradient(False, (0, 0), (1, 1), ((0, RED), (1, BLACK)))
    changes = {
        "outline": line(0.05),
        "fill": Color(254, 0, 0),
        "stroke": RED,
        "stroke_width": 0.35,
        "dash": (1, 1),
        "rounded": True,
        "even_odd": True,
        "transform": rotation(1),
        "clips": (line(),),
    }
    laid_out = [
        laid(),
        laid(size=(63.5, 88)),
        laid(shape="hex"),
        laid(faulty=True),
        laid(back=Face(63.5, 88.9, (shape,))),
        laid(shape),
        *(laid(replace(shape, **{name: value})) for name, value in changes.items()),
        *(laid(replace(shape, fill=fill)) for fill in (RED.faded(0.5), fade, fade._replace(radial=True))),
        *map(laid, (text(), text("Axa"), text(x=6), text(size=9.5), text(font="sans"), text(color=RED))),
        *map(laid, (picture(), picture("bb"), picture(box=(1, 0, 9, 9)), picture(opacity=0.5))),
        laid(shape, text()),
        laid(text(), shape),
    ]
    assert len(set(digests(laid_out))) == len(laid_out)


@pytest.mark.parametrize("x", [0.0, 3.175, 31.75, 0.005])
def test_the_last_bits_of_a_float_change_nothing(x):
    assert len(set(digests([laid(Shape(line(x + noise), RED)) for noise in (-1e-12, 0, 1e-12)]))) == 1


def test_what_does_not_show_changes_nothing():
    empty = Text(Block("", 9, (), (), 0, 0, True), 1, 1, BLACK)
    same = [laid(text()), laid(text(x=4, left=2)), laid(text(), empty), laid(text())._replace(copies=5)]
    assert len(set(digests(same))) == 1


def test_digests_stay_as_saved_manifests_have_them():
    assert digests([laid(Shape(line(), RED), text(), picture())]) == ["5ab84605ef7b6f"]
