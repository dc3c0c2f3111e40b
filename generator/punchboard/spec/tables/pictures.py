"""A folder or glob of finished pictures as a table."""

import os
import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, Report, error, warning
from punchboard.core.files import Root, shown
from punchboard.core.values import typed
from punchboard.spec.columns.contents import PICTURE_SUFFIXES
from punchboard.spec.model import Item, Table
from punchboard.spec.origin import Origin
from punchboard.spec.tables.cells import clean
from punchboard.spec.tables.guess.picture_pairs import Sides, paired
from punchboard.spec.tables.source import TableOptions

#: Files that may well be meant as cards, so leaving them out deserves a word.
_OTHER_ART = (".pdf", ".psd", ".ai", ".eps", ".heic", ".avif", ".xcf")


def read_pictures(
    source: str, folder: Path, root: Root, place: Place, options: TableOptions, report: Report
) -> Table:
    base, pattern = _split(source, folder, root, place)
    return picture_table(_matches(base, pattern, root, place), source, base, root, place, options, report)


def picture_table(
    paths: Iterable[PurePosixPath],
    source: str,
    base: Path,
    root: Root,
    place: Place,
    options: TableOptions,
    report: Report,
) -> Table:
    """Of these files below `base`, which the user named as `source`."""
    faces: list[PurePosixPath] = []
    for path in sorted(paths, key=_natural):
        if path.suffix.lower() in _OTHER_ART:
            message = f"`{path}` is left out: {path.suffix} files cannot be printed"
            fault = warning("skipped-file", message, place, "export it as PNG, JPEG or SVG")
            report.add(fault, group=source, subject=str(path))
        elif path.suffix.lower() in PICTURE_SUFFIXES:
            try:
                root.locate(str(path), base, place)
                faces.append(path)
            except GameError as outside:
                report.extend(outside.diagnostics)
    if options.guess and "all" not in options.keep_rows:
        cards, backs = paired(faces)
    else:
        backs = [path for path in faces if path.stem.lower() == "back"]
        cards = [Sides(path.stem, path, None) for path in faces if path.stem.lower() != "back"]
    if not cards:
        hint = "name a table, or a folder or pattern of " + ", ".join(PICTURE_SUFFIXES) + " files"
        raise GameError(error("missing-file", f"`{source}` gives no pictures of fronts", place, hint))
    if len(backs) > 1:
        message = f"both `{backs[0]}` and `{backs[1]}` could be the back"
        report.add(error("several-backs", message, place, "keep one, and rename or move the others"))
    where, fields = (
        PurePosixPath(shown(base)),
        ["name", "image", *["back"] * any(card.back for card in cards)],
    )
    rows = ((typed(clean(_printable(name))), str(front), str(back or "")) for name, front, back in cards)
    items = tuple(Item(dict(zip(fields, row, strict=False)), Place(str(where / row[1]))) for row in rows)
    origin = Origin("pictures", numbers={name: number for number, name in enumerate(fields, 1)})
    back = str(backs[0]) if backs else ""
    return Table(items, {name: name for name in fields}, base, place, pictures=True, back=back, origin=origin)


def _split(source: str, folder: Path, root: Root, place: Place) -> tuple[Path, tuple[str, ...]]:
    """The folder that the search starts in, and the pattern for each step below it."""
    parts = PurePosixPath(source.replace("\\", "/")).parts
    fixed = len(parts)
    # Brackets are a pattern only where no folder has them in its name.
    while fixed and not root.storage.is_folder(folder.joinpath(*parts[:fixed])):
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
        root.touch(real)
        entries = [name for name in root.storage.names(real) if not name.startswith(".")]
        looked_at += len(entries) + 1
        if looked_at > limits.PIECES:
            raise limits.exceeded("the search for pictures", limits.PIECES, "files", place, "narrow it")
        if pattern[step] == "**":
            folders = (name for name in entries if root.storage.is_folder(real / name))
            pending += [(below / name, step) for name in folders if not os.path.islink(real / name)]
            pending.append((below, step + 1))
            continue
        for name in entries:
            if fnmatchcase(clean(name).lower(), clean(pattern[step]).lower()):
                is_folder, is_last = root.storage.is_folder(real / name), step + 1 == len(pattern)
                if is_last and not is_folder:
                    found.add(below / name)
                elif is_folder and not is_last:
                    pending.append((below / name, step + 1))
    return found


def _printable(name: str) -> str:
    """A file's name may hold bytes that are not text."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def _natural(path: PurePosixPath) -> tuple[list[list[str | int]], str]:
    """`card2` before `card10`, whatever the capitals."""
    steps = [re.split(r"([0-9]+)", clean(step).casefold()) for step in (*path.parent.parts, path.stem)]
    return [[int(run) if index % 2 else run for index, run in enumerate(runs)] for runs in steps], str(path)
