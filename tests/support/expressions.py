"""Runs one expression or template on plain values."""

import pytest

from punchboard.core.diagnostics import GameError, Place
from punchboard.core.expression import Scope, compile_expression, compile_template

HERE = Place("game.yaml", 7, 3)


def calc(source, /, **names):
    return compile_expression(source, HERE)(Scope(names))


def fill(source, /, **names):
    return compile_template(source, HERE)(Scope(names))


def refusal(run, /, *args, **names):
    """The one diagnostic that `run(*args, **names)` raises."""
    with pytest.raises(GameError) as caught:
        run(*args, **names)
    (diagnostic,) = caught.value.diagnostics
    return diagnostic
