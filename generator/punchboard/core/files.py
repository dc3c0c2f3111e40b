"""Guarded file access: a game reads nothing outside its root."""

import os
from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, error, suggest
from punchboard.core.storage import DISK, Storage


def bundled_root() -> Path:
    """The folder that holds `components/`, `layouts/` and `seeds/`, in a wheel or in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]


def shown(path: Path) -> str:
    """A path as messages give it: from the working folder where it lies below that."""
    return _shown(os.path.abspath(path), os.getcwd())


@lru_cache(maxsize=256)
def _shown(path: str, here: str) -> str:
    full = Path(path)
    return (full.relative_to(here) if full.is_relative_to(here) else full).as_posix()


class Root:
    """The folder that a game may read. Ask `storage` what a path is, once `locate` has let it through."""

    def __init__(self, folder: Path, storage: Storage = DISK) -> None:
        self.folder, self.storage = Path(os.path.realpath(folder)), storage
        #: Every path that was asked for, so that a change to any can be noticed.
        self.touched: set[Path] = set()
        #: The version that each file had when it was first read.
        self.versions: dict[Path, Hashable] = {}

    def locate(self, name: str, folder: Path, place: Place) -> Path:
        """The real path of `name`, as written at `place` in a file in `folder`. It may not exist."""
        if len(name) > limits.PATH_CHARACTERS:
            raise limits.exceeded("this path", limits.PATH_CHARACTERS, "characters", place, "name a file")
        try:
            path = Path(os.path.realpath(folder / name.replace("\\", "/")))
        except (OSError, ValueError):
            raise GameError(
                error("missing-file", f"{name!r} is not a file name", place, "retype it")
            ) from None
        if not self.holds(path):
            hint = "move it into the game's folder, or widen the root with `--root DIR`"
            raise GameError(error("outside-root", f"`{name}` is outside the game's root", place, hint))
        self.touch(path)
        return path

    def holds(self, path: Path) -> bool:
        own = self.folder.parts
        # The second test is slow, but folds case where the system does.
        return path.parts[: len(own)] == own or path.is_relative_to(self.folder)

    def touch(self, path: Path) -> None:
        self.touched.add(path)

    def find(self, name: str, folder: Path, place: Place) -> Path:
        """Like `locate`, for a file or folder that must exist."""
        if not name.strip():
            raise GameError(error("missing-file", "this path is blank", place, "name a file"))
        path = self.locate(name, folder, place)
        if not self.storage.exists(path):
            raise self._missing(path, name, place)
        return path

    def read(self, path: Path, place: Place, limit: int = limits.TEXT_FILE_BYTES) -> bytes:
        """The bytes of a file in the root. `place` is where the game names it."""
        real = self.locate(str(path), self.folder, place)
        try:
            if self.storage.size(real) > limit:
                raise limits.exceeded(f"`{shown(path)}`", limit, "bytes", place, "split or shrink the file")
            self.versions.setdefault(real, self.storage.version(real))
            return self.storage.read(real)
        except IsADirectoryError:
            message = f"`{shown(path)}` is not a file"
            raise GameError(error("missing-file", message, place, "name a file")) from None
        except FileNotFoundError:
            raise self._missing(real, shown(path), place) from None
        except OSError as cause:
            message = f"`{shown(path)}` cannot be read: {cause.strerror}"
            raise GameError(error("missing-file", message, place, "check its name and permissions")) from None

    def _missing(self, path: Path, name: str, place: Place) -> GameError:
        siblings = self.storage.names(path.parent) if path != self.folder else []
        hint = suggest(path.name, siblings, "paths are relative to the file that names them")
        return GameError(error("missing-file", f"`{name}` does not exist", place, hint))
