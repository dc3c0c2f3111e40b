"""Small file operations whose failures are diagnostics."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.files import shown


@contextmanager
def disk_errors(path: Path, verb: str = "written") -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        if cause.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            hint = "free some space, or use another disk"
        else:
            hint = "check the path and its permissions, and close any program that has the file open"
        message = f"this cannot be {verb}: {cause.strerror or cause}"
        raise GameError(error("disk-error", message, Place(shown(path)), hint)) from None


def replace_file(path: Path, data: bytes) -> None:
    """Write one file, so that it is never seen half written."""
    with disk_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.{os.getpid()}.part")
        try:
            partial.write_bytes(data)
            os.replace(partial, path)
        finally:
            partial.unlink(missing_ok=True)


def in_the_way(path: Path, why: str = "no build wrote it") -> GameError:
    hint = "move it away, or choose another folder with `--out`"
    return GameError(
        error("output-in-the-way", f"this would be replaced, but {why}", Place(shown(path)), hint)
    )
