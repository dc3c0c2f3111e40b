"""The example in docs/simulations.md gives what the page says."""

import re

import pytest

from punchboard.spec.simulations import SIMULATION_KEYS
from support.cli import run
from support.paths import REPO

PAGE = (REPO / "docs" / "simulations.md").read_text(encoding="utf-8")


def test_the_example_works_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, body in re.findall(r"^```\w+ file=(\S+)\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE):
        (tmp_path / name).write_text(body, encoding="utf-8")
    command, shown = re.search(r"\$ punchboard (.*?)\n(.*?)```", PAGE, re.DOTALL).groups()
    assert re.fullmatch("(?:.*\n)+".join(map(re.escape, shown.split("...\n"))), run(*command.split()).output)
    examples = re.findall(r"^\| `(\w+\(.+?)` \| ([0-9.]+) \|", PAGE, re.MULTILINE)
    assert len(examples) == 6
    for source, value in examples:
        [found] = run("calc", ".", source, "--players", 2, "--format", "json").json()
        assert found["value"] == pytest.approx(float(value), abs=0.0005), source


def test_the_page_has_each_key():
    section = PAGE.split("## Keys of a simulation")[1].split("\n## ")[0]
    assert tuple(re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE)) == SIMULATION_KEYS
