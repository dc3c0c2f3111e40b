"""A folder or glob of finished pictures as a table."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, Report, error, warning
from punchboard.core.files import Root, shown
from punchboard.core.values import typed
from punchboard.spec.model import Item, Table
from punchboard.spec.origin import Origin
from punchboard.spec.tables.cells import clean

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg")
#: Files that may well be meant as cards, so leaving them out deserves a word.
_OTHER_ART = (".pdf", ".psd", ".ai", ".eps", ".heic", ".avif", ".xcf")


def read_pictures(source: str, folder: Path, root: Root, place: Place, report: Report) -> Table:
    base, pattern = _split(source, folder, root, place)
    faces: list[PurePosixPath] = []
    backs: list[PurePosixPath] = []
    for path in sorted(_matches(base, pattern, root, place), key=_natural):
        if path.suffix.lower() in _OTHER_ART:
            message = f"`{path}` is left out: {path.suffix} files cannot be printed"
            fault = warning("skipped-file", message, place, "export it as PNG, JPEG or SVG")
            report.add(fault, group=source, subject=str(path))
        elif path.suffix.lower() in _PICTURES:
            try:
                root.locate(str(path), base, place)
            except GameError as outside:
                report.extend(outside.diagnostics)
                continue
            (backs if path.stem.lower() == "back" else faces).append(path)
    if not faces:
        hint = "name a table, or a folder or pattern of " + ", ".join(_PICTURES) + " files"
        raise GameError(error("missing-file", f"`{source}` gives no pictures of fronts", place, hint))
    if len(backs) > 1:
        message = f"both `{backs[0]}` and `{backs[1]}` could be the back"
        report.add(error("several-backs", message, place, "keep one, and rename or move the others"))
    where = PurePosixPath(shown(base))
    items = tuple(
        Item({"name": typed(clean(_printable(path.stem))), "image": str(path)}, Place(str(where / path)))
        for path in faces
    )
    origin = Origin("pictures", numbers={"name": 1, "image": 2})
    back = str(backs[0]) if backs else ""
    return Table(
        items, {"name": "name", "image": "image"}, base, place, pictures=True, back=back, origin=origin
    )


def _split(source: str, folder: Path, root: Root, place: Place) -> tuple[Path, tuple[str, ...]]:
    """The folder that the search starts in, and the pattern for each step below it."""
    parts = PurePosixPath(source.replace("\\", "/")).parts
    fixed = len(parts)
    # Brackets are a pattern only where no folder has them in its name.
    while fixed and not os.path.isdir(folder.joinpath(*parts[:fixed])):
        fixed -= 1
    base = folder.joinpath(*parts[:fixed])
    root.locate(".", base, place)
    if ".." in parts[fixed:]:
        hint = "put `..` only at the start of a pattern"
        raise GameError(error("outside-root", f"`{source}` could lead outside the game's root", place, hint))
    return base, parts[fixed:] or ("*",)


def _matches(base: Path, pattern: tuple[str, ...], root: Root, place: Place) -> set[PurePosixPath]:
    """Not `glob`, which follows links out of the root and treats capitals differently on each system."""
    if pattern[-1] == "**":
        pattern += ("*",)
    found, seen, looked_at = set(), set(), 0
    pending = [(PurePosixPath(), 0)]
    while pending:
        below, step = pending.pop()
        real = Path(os.path.realpath(base / below))
        if (real, step) in seen or not real.is_relative_to(root.folder):
            continue
        seen.add((real, step))
        root.touched.add(real)
        entries = _visible_entries(real, place)
        looked_at += len(entries) + 1
        if looked_at > limits.PIECES:
            raise limits.exceeded("the search for pictures", limits.PIECES, "files", place, "narrow it")
        if pattern[step] == "**":
            pending += [(below / name, step) for name in entries if _is_plain_folder(real / name)]
            pending.append((below, step + 1))
            continue
        for name in entries:
            if fnmatchcase(clean(name).lower(), clean(pattern[step]).lower()):
                is_folder, is_last = os.path.isdir(real / name), step + 1 == len(pattern)
                if is_last and not is_folder:
                    found.add(below / name)
                elif is_folder and not is_last:
                    pending.append((below / name, step + 1))
    return found


def _is_plain_folder(path: Path) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)


def _visible_entries(folder: Path, place: Place) -> list[str]:
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError as cause:
        message = f"`{shown(folder)}` cannot be read: {cause.strerror}"
        raise GameError(error("missing-file", message, place, "check its name and permissions")) from None


def _printable(name: str) -> str:
    """A file's name may hold bytes that are not text."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def _natural(path: PurePosixPath) -> tuple[list[list[str | int]], str]:
    """`card2` before `card10`, whatever the capitals."""
    steps = [re.split(r"([0-9]+)", clean(step).casefold()) for step in (*path.parent.parts, path.stem)]
    return [[int(run) if index % 2 else run for index, run in enumerate(runs)] for runs in steps], str(path)
