"""The output folder, changed all at once or not at all.

New files gather in a staging folder inside it, and are renamed into place only when all are there.
The manifest lists what builds wrote, with a digest for each file, and nothing else is ever replaced
or removed.
"""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from punchboard.core.diagnostics import GameError
from punchboard.core.files import shown
from punchboard.manifest.document import read_files
from punchboard.manifest.model import Written
from punchboard.pipeline.files import disk_errors, in_the_way

MANIFEST = "manifest.json"
STAGING = ".punchboard-staging"
_DIGITS = 32


@contextmanager
def open_output(folder: Path) -> Iterator["Output"]:
    """Whatever is not committed inside the block leaves no trace, not even the folder."""
    staging = folder / STAGING
    made = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        with disk_errors(folder):
            if os.path.lexists(folder) and not folder.is_dir():
                raise in_the_way(folder, "it is not a folder")
            folder.mkdir(parents=True, exist_ok=True)
            with _locked(folder):
                _recover(folder)
                staging.mkdir()
                try:
                    yield Output(folder)
                finally:
                    _recover(folder)
    finally:
        for path in made:
            with suppress(OSError):
                path.rmdir()


class Output:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._staging = folder / STAGING
        self._earlier = _earlier_files(folder)
        self._plain_folders = {""}
        #: Path to the staged file that will go there.
        self._staged: dict[str, Path] = {}
        self._written: dict[str, Written] = {}
        #: After `commit`: the files of earlier builds that went, and those that stay.
        self.removed: list[str] = []
        self.kept: list[str] = []

    @property
    def written(self) -> list[str]:
        return list(self._staged)

    def add(self, path: str, data: bytes, group: str) -> None:
        """Stage a file that later builds may replace."""
        written = Written(group, hashlib.sha256(data).hexdigest()[:_DIGITS])
        self._check_way(path)
        if (present := self._digest(path)) and present != written.digest:
            if path not in self._earlier:
                raise in_the_way(self.folder / path)
            if present != self._earlier[path].digest:
                raise in_the_way(self.folder / path, "it has been edited since a build wrote it")
        self._stage(path, data)
        self._written[path] = written

    def add_for_good(self, path: str, data: bytes) -> None:
        """Stage a file that no later build replaces. The caller answers for what is there now."""
        self._check_way(path)
        self._stage(path, data)

    def commit(self, groups: Collection[str], manifest: Callable[[Mapping[str, Written]], bytes]) -> None:
        """Put the staged files in place, and remove what is left of `groups` from earlier builds."""
        record = dict(self._written)
        for path, file in self._earlier.items():
            if path in self._staged or not self._is_plain(path) or not os.path.isfile(self.folder / path):
                continue
            if file.group not in groups:
                record[path] = file
                self.kept.append(path)
            elif self._digest(path) == file.digest:
                self.removed.append(path)
        self._stage(MANIFEST, manifest(record))

        # The journal lets `_recover` undo the rest, here or in the next run if this one is killed.
        paths = [*self.removed, *self._staged]
        (self._staging / "journal").write_bytes(b"\0".join(map(os.fsencode, paths)))
        for index, path in enumerate(paths):
            target, staged = self.folder / path, self._staged.get(path)
            with disk_errors(target):
                _swap(target, staged, self._staging / f"old-{index}", self._staging / f"none-{index}")
        (self._staging / "journal").unlink()
        _prune(self.folder, self.removed)

    def _stage(self, path: str, data: bytes) -> None:
        staged = self._staged.setdefault(path, self._staging / f"new-{len(self._staged)}")
        with disk_errors(self.folder / path):
            staged.write_bytes(data)

    def _is_plain(self, path: str) -> bool:
        return _is_plain(self.folder, path, self._plain_folders)

    def _check_way(self, path: str) -> None:
        target = self.folder / path
        if not self._is_plain(path):
            raise in_the_way(target, "a link or a file stands in its path")
        if os.path.lexists(target) and not os.path.isfile(target):
            raise in_the_way(target)

    def _digest(self, path: str) -> str | None:
        target = self.folder / path
        if not os.path.isfile(target):
            return None
        with disk_errors(target, "read"), target.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGITS]


def _earlier_files(folder: Path) -> dict[str, Written]:
    path = folder / MANIFEST
    if not os.path.lexists(path):
        return {}
    if path.is_symlink() or not path.is_file():
        raise in_the_way(path)
    try:
        with disk_errors(path, "read"):
            data = path.read_bytes()
        return read_files(data, shown(path))
    except GameError as failure:
        if failure.diagnostics[0].code == "bad-manifest":
            raise in_the_way(path, "it is not a manifest that a build wrote") from None
        raise


def _is_plain(folder: Path, path: str, known: set[str]) -> bool:
    """Whether a path stays in the folder and meets no link. `known` holds subfolders that do."""
    parent, _, name = path.rpartition("/")
    if name in ("", ".", "..", STAGING) or path[0] == "/" or "\0" in name:
        return False
    if sys.platform == "win32" and ("\\" in name or ":" in name):
        return False
    if parent not in known:
        if not _is_plain(folder, parent, known) or os.path.isfile(folder / parent):
            return False
        known.add(parent)
    return not os.path.islink(folder / path)


def _swap(target: Path, staged: Path | None, backup: Path, marker: Path) -> None:
    """Leaves the old file as `backup`, or a `marker` that says which file is ours to take back."""
    if staged is None:
        os.replace(target, backup)
        return
    if os.path.lexists(target):
        try:
            os.link(target, backup)  # so that a PDF viewer never finds the file missing
        except OSError:
            os.replace(target, backup)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        marker.write_bytes(_identity(staged))
    os.replace(staged, target)


def _identity(path: Path) -> bytes:
    status = path.stat()
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns}".encode()


def _recover(folder: Path) -> None:
    """Undo a commit that did not finish, and clear the staging folder away."""
    staging = folder / STAGING
    if not os.path.lexists(staging):
        return
    if staging.is_symlink() or not staging.is_dir():
        raise in_the_way(staging)
    if (journal := staging / "journal").is_file():
        paths, known = list(map(os.fsdecode, journal.read_bytes().split(b"\0"))), {""}
        undone = []
        for index, path in reversed(list(enumerate(paths))):
            target, backup, marker = folder / path, staging / f"old-{index}", staging / f"none-{index}"
            if not _is_plain(folder, path, known):
                continue
            if backup.is_file():
                os.replace(backup, target)
            elif marker.is_file():
                undone.append(path)
                if target.is_file() and marker.read_bytes() == _identity(target):
                    target.unlink()
        _prune(folder, undone)
    shutil.rmtree(staging)


def _prune(folder: Path, gone: list[str]) -> None:
    """Remove the subfolders that these files have left empty."""
    parents = {parent for path in gone for parent in Path(path).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()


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
