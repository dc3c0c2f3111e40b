import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from punchboard import GameError
from punchboard.manifest.model import Manifest
from punchboard.pipeline.output.folder import open_output
from support.builds import manifest, snapshot, write

OUT = Path("out")


def publish(files, group="svg", folder=OUT):
    with open_output(folder) as output:
        for path, data in files.items():
            output.add(path, data, group)
        output.commit(Manifest("g", "G", "", {}, ()), {group})


def refusal(files, **arguments):
    before = snapshot(".")
    with pytest.raises(GameError) as failure:
        publish(files, **arguments)
    assert snapshot(".") == before
    return failure.value.diagnostics[0]


def test_stale_files_go_with_their_folders_and_all_others_stay():
    publish({"g.pdf": b"pdf"}, "pdf")
    publish({"svg/1.svg": b"1", "svg/2.svg": b"2", "svg/cards/a.svg": b"a", "svg/mine.svg": b"m"})
    write("out/svg/notes.txt", "mine")
    write("out/svg/mine.svg", "edited")
    publish({"svg/1.svg": b"new"})
    left = snapshot(OUT)
    del left["manifest.json"]
    assert left == {
        "g.pdf": b"pdf",
        "svg": False,
        "svg/1.svg": b"new",
        "svg/mine.svg": b"edited",
        "svg/notes.txt": b"mine",
    }
    assert [file["path"] for file in manifest(OUT)["files"]] == ["g.pdf", "svg/1.svg"]


@pytest.mark.parametrize(
    "obstacle", ["out/svg/1.svg", "out/svg", "out/svg/1.svg/inside", "out/manifest.json", "out"]
)
def test_a_file_that_no_build_wrote_is_never_replaced(obstacle):
    write(obstacle, '{"name": "mine"}')
    assert refusal({"svg/1.svg": b"1"}).code == "output-in-the-way"


def test_a_file_edited_since_the_build_is_never_replaced():
    publish({"a.svg": b"1"})
    write("out/a.svg", "an evening's work")
    assert "edited" in refusal({"a.svg": b"2"}).message


def test_a_file_that_already_has_the_right_bytes_is_no_obstacle():
    write("out/a.svg", "1")
    publish({"a.svg": b"1"})
    assert manifest(OUT)["files"][0]["path"] == "a.svg"


def test_nothing_is_written_through_a_link():
    write("elsewhere/keep", "mine")
    OUT.mkdir()
    Path("out/svg").symlink_to("../elsewhere")
    assert refusal({"svg/1.svg": b"1"}).code == "output-in-the-way"


@pytest.mark.parametrize(
    "claim", ["../elsewhere/keep", "link/keep", "a/../../elsewhere/keep", "{here}/elsewhere/keep", ""]
)
def test_paths_in_a_manifest_reach_nothing_outside_the_folder(claim, tmp_path):
    write("elsewhere/keep", "1")
    publish({"a/b.svg": b"1"})
    Path("out/link").symlink_to("../elsewhere")
    document = manifest(OUT)
    document["files"][0]["path"] = claim.format(here=tmp_path)
    write("out/manifest.json", json.dumps(document))
    publish({"c.svg": b"2"})
    assert Path("elsewhere/keep").exists()
    assert [file["path"] for file in manifest(OUT)["files"]] == ["c.svg"]


def test_a_manifest_from_a_newer_punchboard_stops_the_build():
    write("out/manifest.json", '{"format": 2}')
    assert refusal({"a.svg": b"1"}).code == "newer-format"


OLD = {"svg/1.svg": b"1", "svg/gone/2.svg": b"2"}
NEW = {"svg/1.svg": b"one", "svg/new/3.svg": b"3"}


def failing_rename(patch, step, act):
    real, calls = os.replace, iter(range(100))

    def replace(source, target):
        if next(calls) == step:
            act()
        real(source, target)

    patch.setattr(os, "replace", replace)


@pytest.mark.parametrize("step", range(4))
@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), PermissionError(errno.EACCES, "in use")], ids=repr)
def test_trouble_at_any_step_leaves_the_last_output_whole(monkeypatch, step, trouble):
    def act():
        raise trouble

    publish(OLD)
    before = snapshot(OUT)
    failing_rename(monkeypatch, step, act)
    with pytest.raises((KeyboardInterrupt, GameError)):
        publish(NEW)
    assert snapshot(OUT) == before


@pytest.mark.parametrize("step", range(4))
def test_the_next_build_recovers_from_one_that_was_killed(monkeypatch, step):
    publish(OLD)
    # A copy taken between two renames is what a killed process would leave.
    failing_rename(monkeypatch, step, lambda: shutil.copytree(OUT, "killed"))
    publish(NEW)
    publish({"svg/1.svg": b"third"}, folder=Path("killed"))
    assert set(snapshot("killed")) == {"manifest.json", "svg", "svg/1.svg"}


def test_a_full_disk_is_a_diagnostic_and_leaves_no_folder(monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    fault = refusal({"a.svg": b"1"}, folder=Path("new/deep"))
    assert (fault.code, fault.file) == ("disk-error", "new/deep/a.svg")
    assert "space" in fault.hint
