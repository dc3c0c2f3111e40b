"""The size of a bare table's cards, where none is given."""

import pytest

from punchboard.pipeline.run import Run
from support.tables import bare

RULES = "Draw two cards, then give one of them to the player on your left. "


def laid_out(folder, *lengths, **flags):
    rows = "|".join(f'Card {n},"{RULES * length}"' for n, length in enumerate(lengths))
    run = Run(bare(folder, f"name,text|{rows}", **flags).game)
    sizes = {laid.piece.size for laid in run.kit({}).laid_out}
    return sizes, [(said.code, said.line) for said in run.report.diagnostics]


@pytest.mark.parametrize(
    ("lengths", "size", "said"),
    [
        ((1, 12, 2), (63.5, 88.9), []),
        ((1, 28, 2, 1), (63.5, 88.9), [("small-text", 3)]),
        ((28, 28, 2), (70, 120), [("larger-cards", 3)]),
        ((1, 40, 2), (70, 120), [("larger-cards", 3)]),
        ((1, 150, 2), (63.5, 88.9), [("text-overflow", 3)]),
    ],
)
def test_cards_grow_only_if_they_must_and_only_if_that_helps(tmp_path, lengths, size, said):
    assert laid_out(tmp_path, *lengths) == ({size}, said)


def test_a_size_that_is_given_holds(tmp_path):
    assert laid_out(tmp_path, 1, 40, size="poker") == ({(63.5, 88.9)}, [("text-overflow", 3)])
