import pytest

from punchboard.pipeline.run import Run
from support.games import load_text

SPEC = """
options: {players: [2, 3]}
layouts: {dot: {elements: {a: {text: A, align: center, inset: 3}}}}
components:
  own: {size: 20, count: players, layout: dot}
  automatic: {items: [{name: A}], count: players}
"""


@pytest.mark.parametrize(("setting", "sizes"), [("", [4.5, 6]), ("mark_size: 7", [7, 7])])
def test_a_variant_mark_grows_only_where_no_released_digest_changes(tmp_path, setting, sizes):
    laid_out = Run(load_text(tmp_path, setting + SPEC)).kit({}).laid_out
    assert [laid.front.marks[-1].block.size for laid in laid_out if laid.mark] == sizes
