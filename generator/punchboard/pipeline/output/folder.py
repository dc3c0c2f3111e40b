"""The output folder, in which a build replaces or removes only what earlier builds wrote.

The manifest lists those files with a digest for each, so one that a user has edited is safe too.
"""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from punchboard.core.diagnostics import GameError
from punchboard.core.files import shown
from punchboard.manifest.document import manifest_json, read_files
from punchboard.manifest.model import Manifest, Written
from punchboard.pipeline.output.disk import disk_errors, in_the_way
from punchboard.pipeline.output.staging import Stage, open_stage

MANIFEST = "manifest.json"


@contextmanager
def open_output(folder: Path) -> Iterator["Output"]:
    """Nothing changes unless `commit` is reached inside the block."""
    with open_stage(folder) as stage:
        yield Output(stage)


class Output:
    def __init__(self, stage: Stage) -> None:
        self.folder, self._stage = stage.folder, stage
        self._earlier = _earlier_files(stage.folder / MANIFEST)
        self._record: dict[str, Written] = {}
        #: After `commit`: the files of earlier builds that went, and those that stay.
        self.removed: list[str] = []
        self.kept: list[str] = []
        #: And those that were replaced or removed though they were of another edition, by that edition.
        self.displaced: dict[str, list[str]] = {}

    @property
    def written(self) -> list[str]:
        return list(self._stage.staged)

    def add(self, path: str, data: bytes, group: str, edition: str = "") -> None:
        """Stage a file that later builds may replace."""
        digest = self._stage.put(path, data)
        if (present := self._stage.digest(path)) and present != digest:
            if path not in self._earlier:
                raise in_the_way(self.folder / path)
            if present != self._earlier[path].digest:
                raise in_the_way(self.folder / path, "it has been edited since a build wrote it")
        self._record[path] = Written(group, digest, edition)

    def add_for_good(self, path: str, data: bytes) -> None:
        """Stage a file that no later build replaces. The caller answers for what is there now."""
        self._stage.put(path, data)

    def commit(self, manifest: Manifest, groups: Collection[str]) -> None:
        """Put the staged files in place, and remove what is left of `groups` from earlier builds."""
        stage = self._stage
        for path, file in self._earlier.items():
            if path in stage.staged or not stage.is_plain(path) or not os.path.isfile(self.folder / path):
                continue
            if file.group not in groups:
                self._record[path] = file
                self.kept.append(path)
            elif stage.digest(path) == file.digest:
                self.removed.append(path)
        editions = {self._record[path].edition for path in stage.staged if path in self._record}
        for path in (*stage.staged, *self.removed):
            if (old := self._earlier.get(path)) and old.edition and old.edition not in editions:
                self.displaced.setdefault(old.edition, []).append(path)
        stage.put(MANIFEST, manifest_json(manifest, self._record))
        stage.commit(self.removed)


def _earlier_files(path: Path) -> dict[str, Written]:
    if not os.path.lexists(path):
        return {}
    if path.is_symlink() or not path.is_file():
        raise in_the_way(path)
    with disk_errors(path, "read"):
        data = path.read_bytes()
    try:
        return read_files(data, shown(path))
    except GameError as failure:
        if failure.diagnostics[0].code == "bad-manifest":
            raise in_the_way(path, "it is not a manifest that a build wrote") from None
        raise
