"""However a game is broken, a run ends in a result or in diagnostics."""

from pathlib import Path

import pytest

import punchboard
from punchboard.core.diagnostics import GameError
from punchboard.render.formats import FORMATS
from support.games import write_game
from support.mangling import FILES, mangled


def written(folder, files):
    return write_game(folder, files["game.yaml"], files)


def test_the_game_is_sound_before_it_is_mangled(tmp_path):
    assert punchboard.check(written(tmp_path, FILES)).diagnostics == ()


@pytest.mark.parametrize("seed", range(40))
def test_a_mangled_game_gives_a_result_or_diagnostics(tmp_path, seed):
    spec = written(tmp_path, mangled(seed))
    report = punchboard.check(spec)
    assert report.ok == all(found.severity == "warning" for found in report.diagnostics)
    assert all(found.file and found.message and found.hint for found in report.diagnostics)
    if seed % 10:
        return
    ink, out = ("full", "low", "grey")[seed % 3], tmp_path / "out"
    try:
        built = punchboard.build(spec, out=out, formats=FORMATS, dpi=30, ink=ink, draft=True)
    except GameError as failure:
        assert not report.ok and not out.exists()
        assert any(found.severity == "error" for found in failure.diagnostics)
    else:
        assert built.ok == report.ok and all(map(Path.is_file, built.files))
