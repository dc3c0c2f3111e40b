"""What the editor has open: a GAME argument, and the flags that say how to read it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.core.storage import Storage
from punchboard.pipeline.loading import load_checked
from punchboard.spec.locate import GameSource, locate
from punchboard.spec.model import Game


class Project(NamedTuple):
    #: An absolute path, or a link.
    name: str
    source: GameSource
    #: The keyword arguments of `punchboard.load`.
    flags: Mapping[str, Any]

    def load(self, storage: Storage, *, fetch: bool = False) -> Game:
        """Without `fetch`, a Google sheet is read from its last copy."""
        flags = {**self.flags, "offline": self.flags.get("offline") or not fetch}
        return load_checked(self.name, storage=storage, **flags)

    def with_spec(self, path: Path) -> "Project":
        """The same game, once a spec says what the flags did."""
        flags = {name: value for name, value in self.flags.items() if name in ("root", "offline")}
        return Project(str(path), locate(path, Storage({path: b""})), flags)


def find_project(name: str, flags: Mapping[str, Any]) -> Project:
    """Raises `GameError` if `name` names nothing. Its paths outlast the working folder."""
    source = locate(name)
    if flags.get("root") is not None:
        flags = {**flags, "root": os.path.abspath(flags["root"])}
    if source.pattern or source.files:
        return Project(os.path.abspath(name), source, flags)
    return Project(name if source.kind == "link" else str(source.path), source, flags)
