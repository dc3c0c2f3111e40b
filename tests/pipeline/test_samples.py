"""Other people's card lists, where they lie beside the checkout."""

import re
import shutil
from pathlib import Path

import pytest

from support.builds import edit, pdf_text
from support.cli import run
from support.paths import SHARED, needs_shared

pytestmark = needs_shared


def test_harbour_checks_and_builds_unchanged():
    assert run("check", SHARED / "examples/harbour", "--strict").exit_code == 0
    assert run("build", SHARED / "examples/harbour", "--players", 3).exit_code == 0
    assert pdf_text("output/harbour/harbour.pdf").count("Schooner") == 4
    assert "Shuffle the 12 ship cards" in pdf_text("output/harbour/harbour-rules.pdf")


def test_harbour_with_three_schooners_fails_for_three_and_four_players():
    shutil.copytree(SHARED / "examples/harbour", "harbour", copy_function=shutil.copyfile)
    edit("harbour/ships.csv", "Schooner,4", "Schooner,3")
    report = run("check", "harbour", "--format", "json").json()
    assert [check["options"]["players"] for check in report["checks"] if check["status"] == "failed"] == [
        3,
        4,
    ]
    assert "players=3: count(ships) is 11, expected 12" in report["diagnostics"][0]["message"]
    assert run("build", "harbour").exit_code == 1
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("file", "flags", "cards", "warnings"),
    [
        ("cult-following-rite.csv", (), 30, ["missing-picture"]),
        ("moba-champions.csv", (), 19, ["missing-picture"]),
        ("spyfall-de.csv", (), 56, ["unclear-row", "missing-picture"]),
        ("jonysegal-cards.tsv", (), 87, ["skipped-row", "missing-picture"]),
        ("bolt-rats.xlsx", (), 14, ["unread-sheet"]),
        ("mobiles-fr.yml", (), 71, ["repeated-key", "missing-picture"]),
        ("wais.xlsx", ("--all-sheets",), 145, ["skipped-row"]),
        ("budovy-cz.csv", ("--no-header", "--column", "1=count"), 34, ["missing-picture"]),
        ("hardware.yaml", (), 30, []),
    ],
)
def test_a_real_list_builds_with_no_spec(file, flags, cards, warnings):
    result = run("build", SHARED / "real" / file, "--out", "out", *flags)
    assert result.exit_code == 0, result.output
    assert f": {cards} pieces" in result.stdout
    assert re.findall(r"warning\[(.+?)\]", result.stderr) == warnings
    assert '"row ' not in result.stderr
    assert f" {-(-cards // 9)} sheets of " in result.stdout
