"""The files as one reading of a game found them."""

import os
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path
from typing import Any, TypeVar, cast

from punchboard.core.cache import Cache
from punchboard.core.diagnostics import Diagnostic, Report
from punchboard.core.storage import DISK, Storage
from punchboard.spec.columns.contents import PICTURE_SUFFIXES

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
T = TypeVar("T")


class Snapshot(Storage):
    """Notes every path that is looked at, there or not, so that a change to any can be noticed.

    It keeps the bytes of all but pictures and fonts. So an older reading stays whole when a file is saved,
    and a splice starts from the very bytes that the game was read from.
    """

    def __init__(
        self, unsaved: Mapping[Path, bytes] | None = None, earlier: "Snapshot | None" = None
    ) -> None:
        """Tables that are as they were in the `earlier` one are not parsed again."""
        super().__init__(unsaved)
        self._versions: dict[Path, Hashable] = {}
        #: By real path.
        self.contents: dict[Path, bytes] = {}
        self._earlier = earlier._results if earlier else {}
        self._results: Cache[Hashable, tuple[Any, _Recorded]] = Cache()
        #: The pictures that were inside workbooks, and how often there have been any.
        self._unpacked: dict[Path, bytes] = {}
        self._unpackings = 0

    def plus(self, memory: Mapping[Path, bytes]) -> Storage:
        """Itself, so that what is read from now on is still noted."""
        self._unpacked |= {real(path): data for path, data in memory.items()}
        self._unpackings += 1
        super().__init__({**self._memory, **self._unpacked})
        return self

    def remember(self, key: Hashable, work_out: Callable[[Report], T], report: Report) -> T:
        if known := self._results.get(key) or self._earlier.get(key):
            self._results[key] = known
            known[1].repeat(report)
            return cast(T, known[0])
        recorded, unpackings = _Recorded(), self._unpackings
        try:
            result = work_out(recorded)
        finally:
            recorded.repeat(report)
        if unpackings == self._unpackings:
            self._results[key] = result, recorded
        return result

    def saved(self, files: Mapping[Path, bytes]) -> None:
        """These, which it was made with, are on the disk now."""
        super().__init__(self._unpacked)
        for path in self._versions:
            if any(file.is_relative_to(real(path)) for file in files):
                self._versions[path] = DISK.version(path)

    def look(self) -> dict[Path, Hashable]:
        """The paths that have changed since, each with its present version."""
        return {path: now for path, then in self._versions.items() if (now := DISK.version(path)) != then}

    def version(self, path: Path) -> Hashable:
        if path in self._unpacked:
            return self._unpacked[path]
        if path not in self._versions:
            self._versions[path] = DISK.version(path)
        return self._versions[path]

    def is_file(self, path: Path) -> bool:
        self.version(path)
        return path in self.contents or super().is_file(path)

    def names(self, folder: Path) -> list[str]:
        self.version(folder)
        return super().names(folder)

    def size(self, path: Path) -> int:
        self.version(path)
        return len(self.contents[path]) if path in self.contents else super().size(path)

    def read(self, path: Path) -> bytes:
        self.version(path)
        if path.name.lower().endswith((*PICTURE_SUFFIXES, *FONT_SUFFIXES)):
            return super().read(path)
        if path not in self.contents:
            self.contents[path] = super().read(path)
        return self.contents[path]


class _Recorded(Report):
    def __init__(self) -> None:
        super().__init__()
        self._added: list[tuple[Diagnostic, Hashable, str]] = []

    def add(self, diagnostic: Diagnostic, *, group: Hashable = None, subject: str = "") -> None:
        super().add(diagnostic, group=group, subject=subject)
        self._added.append((diagnostic, group, subject))

    def repeat(self, report: Report) -> None:
        for diagnostic, group, subject in self._added:
            report.add(diagnostic, group=group, subject=subject)


def real(path: str | Path) -> Path:
    """Also of a file as a diagnostic names it."""
    return Path(os.path.realpath(path))
