import shutil

import punchboard
from punchboard.scaffold.from_bundled import bundled_copy
from support.paths import REPO

STORED = REPO / "tests/stored/simulation-1"


def test_a_copy_of_a_bundled_game_has_its_scripts_and_their_results_are_fresh(tmp_path):
    spec, checks = (STORED / "game.yaml").read_text().split("simulations:")
    shutil.copytree(STORED, tmp_path / "seeds/dash", ignore=shutil.ignore_patterns("*.yaml"))
    (tmp_path / "seeds/dash.yaml").write_text("simulations:" + checks.replace("race.py", "dash/race.py"))
    (tmp_path / "components").mkdir()
    (tmp_path / "components/dash.yaml").write_text(spec + "checks: ../seeds/dash.yaml\n")
    (copy := tmp_path / "copy").mkdir()
    for name, content in bundled_copy(tmp_path / "components/dash.yaml").items():
        (copy / name).write_bytes(content if isinstance(content, bytes) else content.read_bytes())
    assert {path.name for path in copy.iterdir()} == {
        "game.yaml",
        "checks.yaml",
        "race.py",
        "race.results.json",
    }
    report = punchboard.check(copy, strict=True)
    assert (report.diagnostics, [check.status for check in report.checks]) == ((), ["passed", "passed"])
