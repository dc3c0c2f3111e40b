import os

import pytest

from punchboard.core.files import Root, shown
from support.expressions import HERE, refusal


@pytest.fixture
def root(tmp_path):
    for name in ("game/art/ship.txt", "game-two/secret.txt"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(name)
    return Root(tmp_path / "game")


def test_a_file_in_the_root_is_read_and_noted(root):
    path = root.find("art\\..\\art\\ship.txt", root.folder, HERE)
    assert root.read(path, HERE) == b"game/art/ship.txt"
    assert root.touched == {root.folder / "art/ship.txt"}


@pytest.mark.parametrize(
    "name",
    [
        "../game-two/secret.txt",
        "..\\game-two\\secret.txt",
        "{outside}/secret.txt",
        "link/secret.txt",
        "link/none",
    ],
)
def test_a_path_cannot_leave_the_root(root, name):
    outside = root.folder.parent / "game-two"
    (root.folder / "link").symlink_to(outside)
    name = name.format(outside=outside)
    for fault in (refusal(root.find, name, root.folder, HERE), refusal(root.read, root.folder / name, HERE)):
        assert fault.code == "outside-root"
        assert "--root" in fault.hint


def test_a_missing_file_suggests_its_neighbour(root):
    assert "`ship.txt`" in refusal(root.read, root.folder / "art/Ship.text", HERE).hint


@pytest.mark.parametrize("name", ["art", "art/ship.txt/x", "a\0b", "x" * 300, "loop"])
def test_what_is_no_file_is_a_diagnostic(root, name):
    (root.folder / "loop").symlink_to("loop")
    assert refusal(root.read, root.folder / name, HERE).code == "missing-file"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_pipe_is_not_waited_for(root):
    os.mkfifo(root.folder / "pipe")
    assert "not a file" in refusal(root.read, root.folder / "pipe", HERE).message


def test_files_and_paths_have_limits(root):
    assert "5 bytes" in refusal(root.read, root.folder / "art/ship.txt", HERE, 5).message
    assert refusal(root.locate, "a/" * 3000, root.folder, HERE).code == "limit-exceeded"


def test_a_path_is_shown_from_the_working_folder(root, monkeypatch):
    monkeypatch.chdir(root.folder)
    assert shown(root.folder / "art/ship.txt") == "art/ship.txt"
    assert shown(root.folder.parent) == root.folder.parent.as_posix()
