"""Where files are: on the disk, or in memory over it."""

import errno
import os
import stat
from collections.abc import Callable, Hashable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from punchboard.core.diagnostics import Report

T = TypeVar("T")


class Storage:
    """The disk, under the files of `memory`. Those need no folder on the disk, and hide any of their name."""

    def __init__(self, memory: Mapping[Path, bytes] | None = None) -> None:
        self._memory = {Path(os.path.realpath(path)): data for path, data in (memory or {}).items()}
        self._folders: dict[Path, set[str]] = {}
        for path in self._memory:
            for below in (path, *path.parents[:-1]):
                self._folders.setdefault(below.parent, set()).add(below.name)

    def plus(self, memory: Mapping[Path, bytes]) -> "Storage":
        return Storage({**self._memory, **memory})

    def remember(self, key: Hashable, work_out: Callable[[Report], T], report: Report) -> T:
        """A result that depends on `key` alone. An editor's storage keeps it for its next reading."""
        return work_out(report)

    def is_file(self, path: Path) -> bool:
        return self._held(path) in self._memory or os.path.isfile(path)

    def is_folder(self, path: Path) -> bool:
        return self._held(path) in self._folders or os.path.isdir(path)

    def exists(self, path: Path) -> bool:
        return self.is_file(path) or self.is_folder(path) or os.path.exists(path)

    def names(self, folder: Path) -> list[str]:
        """What a folder holds, sorted. Nothing, if it cannot be read."""
        try:
            found = os.listdir(folder)
        except (OSError, ValueError):
            found = []
        return sorted({*found, *self._folders.get(self._held(folder), ())})

    def walk(self, top: Path) -> Iterator[tuple[Path, list[str]]]:
        """Each folder from `top` down with the names in it. Hidden and linked folders are passed over."""
        waiting = [top]
        while waiting:
            folder = waiting.pop()
            yield folder, (names := self.names(folder))
            below = (folder / name for name in reversed(names) if not name.startswith("."))
            waiting += [path for path in below if self.is_folder(path) and not os.path.islink(path)]

    def size(self, path: Path) -> int:
        """Raises `OSError` for anything but a plain file, since reading a pipe would never end."""
        if (data := self._memory.get(self._held(path))) is not None:
            return len(data)
        if self._held(path) in self._folders or not stat.S_ISREG((status := path.stat()).st_mode):
            raise IsADirectoryError(errno.EISDIR, "not a file")
        return status.st_size

    def read(self, path: Path) -> bytes:
        data = self._memory.get(self._held(path))
        return path.read_bytes() if data is None else data

    def version(self, path: Path) -> Hashable:
        """Changes when a file is saved, or a folder gains or loses an entry. None if nothing is there."""
        if (data := self._memory.get(self._held(path))) is not None:
            return data
        if self.is_folder(path):
            return tuple(self.names(path))
        try:
            status = os.stat(path)
        except (OSError, ValueError):
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def _held(self, path: Path) -> Path:
        try:
            return Path(os.path.realpath(path)) if self._memory else path
        except (OSError, ValueError):
            return path


DISK = Storage()
