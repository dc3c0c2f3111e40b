"""Changes many files of a folder all at once, or not at all.

New files gather in a staging folder inside it, and are renamed into place only when all are there.
A journal lets a change that stops halfway be undone: at once, or by the next run if this one is killed.
"""

import hashlib
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from punchboard.pipeline.output.disk import disk_errors, in_the_way

STAGING = ".punchboard-staging"
_DIGITS = 32


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGITS]


@contextmanager
def open_stage(folder: Path) -> Iterator["Stage"]:
    """Whatever is not committed inside the block leaves no trace, not even the folder."""
    made = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        with disk_errors(folder):
            if os.path.lexists(folder) and not folder.is_dir():
                raise in_the_way(folder, "it is not a folder")
            folder.mkdir(parents=True, exist_ok=True)
            with _locked(folder):
                stage = Stage(folder)
                stage.recover()
                try:
                    (folder / STAGING).mkdir()
                    yield stage
                finally:
                    stage.recover()
    finally:
        for path in made:
            with suppress(OSError):
                path.rmdir()


class Stage:
    """Paths are relative to the folder, with `/` between their parts."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._staging = folder / STAGING
        self._plain_folders = {""}
        #: Each path's new file, and the digest of that.
        self.staged: dict[str, tuple[Path, str]] = {}

    def is_plain(self, path: str) -> bool:
        """Whether a path stays inside the folder, and meets no link or file on its way."""
        parent, _, name = path.rpartition("/")
        if name in ("", ".", "..", STAGING) or path[0] == "/" or "\0" in name:
            return False
        if sys.platform == "win32" and ("\\" in name or ":" in name):
            return False
        if parent not in self._plain_folders:
            if parent.count("/") > 8 or not self.is_plain(parent) or os.path.isfile(self.folder / parent):
                return False
            self._plain_folders.add(parent)
        return not os.path.islink(self.folder / path)

    def digest(self, path: str) -> str | None:
        """That of the file which is there now, if there is one."""
        target = self.folder / path
        if not os.path.isfile(target):
            return None
        with disk_errors(target, "read"), target.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGITS]

    def put(self, path: str, data: bytes) -> str:
        """Stage a file, and give its digest."""
        target = self.folder / path
        if not self.is_plain(path):
            raise in_the_way(target, "a link or a file stands in its path")
        if os.path.lexists(target) and not os.path.isfile(target):
            raise in_the_way(target)
        staged = self.staged[path][0] if path in self.staged else self._staging / f"new-{len(self.staged)}"
        with disk_errors(target):
            staged.write_bytes(data)
        self.staged[path] = (staged, digest_of(data))
        return self.staged[path][1]

    def commit(self, remove: Sequence[str]) -> None:
        """Remove some files, and put the staged ones in place in the order that they came."""
        paths = [*remove, *self.staged]
        # A file with no forerunner is undone by removing it, and its digest shows that it is still ours.
        steps = (
            f"{'' if os.path.lexists(self.folder / path) else self.staged[path][1]} {path}" for path in paths
        )
        journal = self._staging / "journal"
        journal.write_bytes(os.fsencode("\0".join(steps)))
        for index, path in enumerate(paths):
            target, backup = self.folder / path, self._staging / f"old-{index}"
            with disk_errors(target):
                if path not in self.staged:
                    os.replace(target, backup)
                    continue
                if os.path.lexists(target):
                    try:
                        os.link(target, backup)  # so that a PDF viewer never finds the file missing
                    except OSError:
                        os.replace(target, backup)
                else:
                    target.parent.mkdir(parents=True, exist_ok=True)
                os.replace(self.staged[path][0], target)
        journal.unlink()
        self._prune(remove)

    def recover(self) -> None:
        """Undo a commit that did not finish, and clear the staging folder away."""
        if not os.path.lexists(self._staging):
            return
        if self._staging.is_symlink() or not self._staging.is_dir():
            raise in_the_way(self._staging)
        if (journal := self._staging / "journal").is_file():
            undone = []
            for index, step in enumerate(os.fsdecode(journal.read_bytes()).split("\0")):
                digest, _, path = step.partition(" ")
                if not self.is_plain(path):
                    continue
                if (backup := self._staging / f"old-{index}").is_file():
                    os.replace(backup, self.folder / path)
                elif digest:
                    undone.append(path)
                    if self.digest(path) == digest:
                        (self.folder / path).unlink()
            self._prune(undone)
        shutil.rmtree(self._staging)

    def _prune(self, gone: Sequence[str]) -> None:
        """Remove the subfolders that these files have left empty."""
        parents = {parent for path in gone for parent in Path(path).parents[:-1]}
        for parent in sorted(parents, reverse=True):
            with suppress(OSError):
                (self.folder / parent).rmdir()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Two builds into one folder take turns, where the system has locks that end with their process."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # some network disks have none
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
