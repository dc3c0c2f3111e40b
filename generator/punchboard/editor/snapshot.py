"""The files as one reading of a game found them."""

import os
from collections.abc import Hashable, Mapping
from pathlib import Path

from punchboard.core.storage import DISK, Storage
from punchboard.spec.columns.contents import PICTURE_SUFFIXES

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


class Snapshot(Storage):
    """Notes every path that is looked at, there or not, so that a change to any can be noticed.

    It keeps the bytes of all but pictures and fonts. So an older reading stays whole when a file is saved,
    and a splice starts from the very bytes that the game was read from.
    """

    def __init__(self, unsaved: Mapping[Path, bytes] | None = None) -> None:
        super().__init__(unsaved)
        self._versions: dict[Path, Hashable] = {}
        #: By real path.
        self.contents: dict[Path, bytes] = {}

    def saved(self, files: Mapping[Path, bytes]) -> None:
        """These, which it was made with, are on the disk now."""
        super().__init__()
        for path in self._versions:
            if any(file.is_relative_to(real(path)) for file in files):
                self._versions[path] = DISK.version(path)

    def look(self) -> dict[Path, Hashable]:
        """The paths that have changed since, each with its present version."""
        return {path: now for path, then in self._versions.items() if (now := DISK.version(path)) != then}

    def version(self, path: Path) -> Hashable:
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


def real(path: str | Path) -> Path:
    """Also of a file as a diagnostic names it."""
    return Path(os.path.realpath(path))
