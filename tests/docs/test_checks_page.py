"""The worked examples in docs/checks.md give what the page says."""

import re

import pytest

from punchboard.core.values import as_text
from support.catalogues import open_game
from support.cli import run
from support.paths import REPO

PAGE = (REPO / "docs" / "checks.md").read_text(encoding="utf-8")
SPEC = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]


def test_every_example_has_the_value_beside_it(tmp_path):
    game = open_game(tmp_path, SPEC)
    examples = re.findall(r"^\| `(.+?)` \| ([-0-9., ]+) \|", PAGE, re.MULTILINE)
    assert len(examples) > 30
    for source, shown in examples:
        value = game.value(source, players=2)
        if "." in shown:
            assert value == pytest.approx(float(shown), abs=0.0005), source
        else:
            assert as_text(value) == shown, source
    assert {result.status for result in game.check()} == {"passed", "waived"}
    assert game.found == []


def test_every_deck_function_has_an_example(tmp_path):
    functions = open_game(tmp_path, SPEC).catalogue.scope({"players": 2}).functions
    assert [name for name in functions if not re.search(rf"\b{name}\(", PAGE)] == []


def test_solving_works_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, body in re.findall(r"^```\w+ file=(\S+)\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE):
        (tmp_path / name).write_text(body, encoding="utf-8")
    assert f"$ punchboard solve .\n{run('solve', '.').output}```" in PAGE


def test_the_failure_reads_as_shown(tmp_path):
    game = open_game(tmp_path, re.sub(r" +waived:.*\n", "", SPEC))
    game.check()
    assert f"game.yaml:{game.only.line}: error[check-failed]: {game.only.message}\n" in PAGE
