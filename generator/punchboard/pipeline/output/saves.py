"""Earlier boxes: keeping one under a name, and finding the one that `--since` means."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from punchboard.core.diagnostics import GameError, Place, error, suggest
from punchboard.core.files import shown
from punchboard.core.names import is_safe_name
from punchboard.manifest.document import read_box
from punchboard.manifest.model import BoxEntry
from punchboard.pipeline.choices import ArgumentError
from punchboard.pipeline.output.disk import disk_errors
from punchboard.pipeline.output.folder import MANIFEST, Output

SAVED = "saved"


def find_earlier(since: str, folders: Sequence[Path]) -> Path:
    """A name saved in one of the output `folders`, else a file, else the manifest in a folder."""
    saved = [folder / SAVED / f"{since}.json" for folder in folders] if is_safe_name(since) else []
    for path in (*saved, Path(since), Path(since, MANIFEST)):
        if os.path.isfile(path):
            return path
    names = [path.stem for folder in folders for path in (folder / SAVED).glob("*.json")]
    hint = suggest(since, names) if names else "give the manifest or the PDF of an earlier build"
    raise ArgumentError(
        f"`{since}` is neither a file nor a name saved in {shown(folders[0] / SAVED)}; {hint}"
    )


def read_earlier(path: Path) -> list[BoxEntry]:
    with disk_errors(path, "read"):
        data = path.read_bytes()
    if data.startswith(b"%PDF-"):
        from punchboard.render.pdf.attachment import read_attachment

        if (attached := read_attachment(data)) is None:
            hint = (
                "give the PDF of sheets as the build wrote it, its `manifest.json`, or a name from `--save`"
            )
            raise GameError(error("bad-manifest", "this PDF holds no manifest", Place(shown(path)), hint))
        data = attached
    return read_box(data, shown(path))


def save(output: Output, name: str, box: bytes) -> str | None:
    """Keep a box under a name. If that held another, gives the name that the other moves to."""
    path = output.folder / SAVED / f"{name}.json"
    moved = None
    if os.path.isfile(path):
        with disk_errors(path, "read"):
            before = path.read_bytes()
        if before != box:
            names = (f"{name}.{number}" for number in count(1))
            moved = next(free for free in names if not os.path.lexists(path.with_name(f"{free}.json")))
            output.add_for_good(f"{SAVED}/{moved}.json", before)
    output.add_for_good(f"{SAVED}/{name}.json", box)
    return moved
