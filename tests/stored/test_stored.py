"""Files that users stored with a release must open in every later one. Add folders here; never edit one."""

from pathlib import Path

import pytest

import punchboard
from support.cli import run

RELEASES = sorted(Path(__file__).parent.glob("format-*"))
each_release = pytest.mark.parametrize("stored", RELEASES, ids=lambda path: path.name)


@each_release
def test_a_stored_spec_checks_with_its_layouts_and_checks(stored):
    report = punchboard.check(stored, strict=True)
    assert (report.ok, [check.status for check in report.checks]) == (True, ["passed", "passed"])


@each_release
@pytest.mark.parametrize("earlier", ["manifest.json", "printed.pdf"])
def test_nothing_has_changed_since_a_stored_build(stored, earlier, tmp_path):
    assert punchboard.build(stored, out=tmp_path / "all", printer="none").pieces == 6
    assert punchboard.build(stored, out=tmp_path / "new", since=stored / earlier, printer="none").pieces == 0


@each_release
def test_a_stored_printer_profile_still_moves_the_backs(stored, tmp_path):
    config = {"PUNCHBOARD_CONFIG_DIR": str(stored / "config")}
    result = run("build", stored, "--out", tmp_path, "--printer", "old", env=config)
    assert result.exit_code == 0
    assert "1.5 mm" in result.stdout and "0.5 mm" in result.stdout
