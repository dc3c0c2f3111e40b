"""Programs written against a release go on working, and an upgrade reprints none of its games."""

import io
import json
import os
import subprocess
import zipfile
from pathlib import Path

import pytest

from stored.release import json_keys, printed, surface, takes
from support.paths import REPO

RELEASES = {
    path.stem: json.loads(path.read_text()) for path in sorted(Path(__file__).parent.glob("release-*.json"))
}


@pytest.fixture(scope="module")
def games_of(tmp_path_factory):
    """The games as a release had them, from the history. PUNCHBOARD_REQUIRE_HISTORY=1 forbids skipping."""

    def unpacked(name):
        if not (folder := tmp_path_factory.getbasetemp() / name).exists():
            command = [
                "git",
                "archive",
                "--format=zip",
                RELEASES[name]["commit"],
                "components",
                "seeds",
                "docs",
            ]
            try:
                archive = subprocess.run(command, cwd=REPO, capture_output=True, check=True).stdout
            except (OSError, subprocess.CalledProcessError):
                if os.environ.get("PUNCHBOARD_REQUIRE_HISTORY") == "1":
                    raise
                pytest.skip("this is not a clone with the project's history")
            zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        return folder

    return unpacked


@pytest.mark.parametrize("name", RELEASES)
def test_every_command_flag_and_python_name_is_still_there(name):
    gone = set(RELEASES[name]["surface"]) - set(surface())
    assert [line for line in gone if line.count(" ") != 2 or not takes(line)] == []


@pytest.mark.parametrize("name", RELEASES)
def test_json_keeps_its_keys(name, games_of):
    for game, keys in RELEASES[name]["json"].items():
        assert set(keys) - set(json_keys(games_of(name) / game)) == set()


@pytest.mark.parametrize(
    ("name", "game"), [(name, game) for name in RELEASES for game in RELEASES[name]["printed"]]
)
def test_a_released_game_prints_the_same_pieces(name, game, games_of):
    assert printed(games_of(name) / game) == RELEASES[name]["printed"][game]
