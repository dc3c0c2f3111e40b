"""Notices saves. It compares what `stat` says of each path, so a save by renaming counts like any other."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

#: None for a path that is not there.
Stamp = tuple[int, ...] | None

_MOST_NEARBY = 2000
#: A file's clock may lag the system's by a tick.
_TICK_NS = 20_000_000


class Watch:
    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}
        self._began = 0

    def begin(self) -> None:
        """Call it before the files are read, so that a save during the reading is not missed."""
        self._began = time.time_ns() - _TICK_NS
        self._stamps = self._look()

    def follow(self, paths: Iterable[Path]) -> None:
        """Watch these from now on. One that is new here counts as changed if it was saved since `begin`."""

        def first(path: Path) -> Stamp:
            stamp = _stamp(path)
            return () if stamp and stamp[0] >= self._began else stamp

        self._stamps = {path: self._stamps[path] if path in self._stamps else first(path) for path in paths}

    def changed(self) -> bool:
        return self._look() != self._stamps

    def settle(self, pause: float = 0.03, tries: int = 10) -> None:
        """Wait for a save to end: an editor may empty or remove a file before it writes it."""
        seen = self._look()
        for _ in range(tries):
            time.sleep(pause)
            if seen == (seen := self._look()):
                return

    def _look(self) -> dict[Path, Stamp]:
        return {path: _stamp(path) for path in self._stamps}


def _stamp(path: Path) -> Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def nearby(folder: Path) -> list[Path]:
    """The folder and what lies in it, the nearest first, up to a limit. Hidden entries are left out."""
    found = [folder]
    for path in found:
        if len(found) >= _MOST_NEARBY:
            break
        if path == folder or not os.path.islink(path):
            with suppress(OSError, ValueError):
                found += [path / name for name in sorted(os.listdir(path)) if not name.startswith(".")]
    return found[:_MOST_NEARBY]
