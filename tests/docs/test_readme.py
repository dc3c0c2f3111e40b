import re

from support.cli import run
from support.paths import REPO

README = (REPO / "README.md").read_text(encoding="utf-8")


def test_the_example_spec_fails_as_shown_when_a_galleon_is_missing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.yaml").write_text(re.search(r"```yaml\n(.*?)```", README, re.S)[1])
    (tmp_path / "ships.csv").write_text(
        "name,qty,min_players\nDinghy,4,2\nCutter,4,2\nSchooner,4,3\nGalleon,3,4\n"
    )
    shown = re.search(r"\$ punchboard check game.yaml\n(.*)", README)[1]
    assert run("check", "game.yaml").stdout.splitlines()[0] == shown
