"""The only code of the editor that writes a game's files: what it may write, and how."""

import csv
import errno
import io
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from punchboard.core.files import bundled_root
from punchboard.editor.messages import RefusedError
from punchboard.editor.snapshot import FONT_SUFFIXES, real
from punchboard.spec.columns.contents import PICTURE_SUFFIXES

TEXT_SUFFIXES = (".yaml", ".yml", ".json", ".csv", ".tsv", ".tab", ".txt", ".md", ".markdown")
#: These may be brought into a game, and are never changed.
OTHER_SUFFIXES = (*PICTURE_SUFFIXES, *FONT_SUFFIXES, ".xlsx", ".xlsm", ".ods")


class FileChange(NamedTuple):
    """None stands for no file."""

    before: bytes | None
    after: bytes | None


def check_allowed(path: Path, root: Path, new: bool) -> None:
    """`path` is a real path."""
    if not path.is_relative_to(root) or path == root:
        raise RefusedError(f"“{path.name}” is outside the game’s folder, so it is left alone.")
    if any(part.startswith(".") for part in path.relative_to(root).parts):
        raise RefusedError(f"“{path.name}” is hidden or in a hidden folder, so it is left alone.")
    if not path.name.lower().endswith((*TEXT_SUFFIXES, *(OTHER_SUFFIXES if new else ()))):
        raise RefusedError(f"“{path.name}” is not a kind of file that the editor writes.")
    if is_bundled(path):
        raise RefusedError(f"“{path.name}” is part of Punchboard, so it is left alone.")


def is_bundled(path: Path) -> bool:
    return any(
        path.is_relative_to(real(bundled_root() / part)) for part in ("components", "layouts", "seeds")
    )


def numbered(path: Path) -> Iterator[Path]:
    """`art.png`, `art-2.png`, and so on."""
    yield path
    yield from (path.with_name(f"{path.stem}-{number}{path.suffix}") for number in count(2))


def free_path(path: Path) -> Path:
    return next(free for free in numbered(path) if not os.path.lexists(free))


def csv_bytes(rows: list[list[str]]) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def save(changes: Mapping[Path, FileChange]) -> None:
    """All or none. Each file must still be as `before` says, and is never seen half written."""
    try:
        with ExitStack() as undo:
            for path, (before, after) in changes.items():
                _replace(path, before, after)
                undo.callback(_restore, path, after, before)
            undo.pop_all()
    except OSError as cause:
        full = cause.errno in (errno.ENOSPC, errno.EDQUOT)
        remedy = "Free some space" if full else "Check its permissions, close any program that has it open"
        raise RefusedError(
            f"“{path.name}” cannot be saved: {cause.strerror}. {remedy}, and try again."
        ) from None


def _restore(path: Path, now: bytes | None, then: bytes | None) -> None:
    with suppress(OSError, RefusedError):
        _replace(path, now, then)


def _replace(path: Path, before: bytes | None, after: bytes | None) -> None:
    if after is None:
        _expect(path, before)
        path.unlink()
        return
    if before is not None and path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with partial.open("xb") as file:
            file.write(after)
            file.flush()
            os.fsync(file.fileno())
        _expect(path, before)
        if before is not None:
            shutil.copymode(path, partial)
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def _expect(path: Path, data: bytes | None) -> None:
    unchanged = not os.path.lexists(path) if data is None else path.is_file() and path.read_bytes() == data
    if not unchanged or real(path) != path:
        raise RefusedError(f"“{path.name}” was changed in another program, so it is left as it is there.")
