"""A project as a zip, and back. A zip may come from a stranger, so it is checked before it is unpacked."""

import io
import stat
import time
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from unicodedata import normalize

from punchboard.core import limits
from punchboard.editor.messages import RefusedError

MOST_FILES = 5_000
_LONGEST_NAME = 255
_DEEPEST = 20
_ON_THE_DESKTOP = "Unpack it, and open it with “punchboard edit” on your computer."
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError)
_LOCKED, _UTF_8 = 0x1, 0x800
#: These are compressed already.
_DENSE = (".png", ".jpg", ".jpeg", ".webp", ".xlsx", ".xlsm", ".ods")


def packed(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as zipped:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name, time.localtime()[:6])
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            zipped.writestr(
                entry, data, zipfile.ZIP_STORED if name.lower().endswith(_DENSE) else zipfile.ZIP_DEFLATED
            )
    return archive.getvalue()


def unpacked(data: bytes) -> tuple[str, dict[str, bytes]]:
    """The folder that holds everything, if there is one, and the files from within that. None is hidden."""
    # Reading a list of millions would take minutes. Stored zips within it, such as workbooks, count here too.
    if data.count(b"PK\x01\x02") > 20 * MOST_FILES:
        raise _too_many()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            named = [(_path(entry), entry) for entry in zipped.infolist()]
            wanted = [(path, entry) for path, entry in named if not (entry.is_dir() or _is_hidden(path))]
            check_limits([(str(path), entry.file_size) for path, entry in wanted])
            _check_distinct(path for path, _ in wanted)
            files = {path: _content(zipped, entry) for path, entry in wanted}
    except _DAMAGE:
        raise RefusedError("This zip is damaged, or is no zip. Pack the game’s folder again.") from None
    tops = {path.parts[0] if len(path.parts) > 1 else "" for path in files}
    top = tops.pop() if len(tops) == 1 else ""
    return top, {str(path.relative_to(top)): content for path, content in files.items()}


def check_limits(sizes: list[tuple[str, int]]) -> None:
    if len(sizes) > MOST_FILES:
        raise _too_many()
    if sum(size for _, size in sizes) > limits.UNPACKED_BYTES:
        most = limits.UNPACKED_BYTES // 2**20
        raise RefusedError(f"Unpacked, this zip is over the limit of {most} MB. {_ON_THE_DESKTOP}")
    for name, size in sizes:
        if size > limits.BINARY_FILE_BYTES:
            most = limits.BINARY_FILE_BYTES // 2**20
            raise RefusedError(f"“{name}” in this zip is over the limit of {most} MB for one file.")


def _too_many() -> RefusedError:
    return RefusedError(f"This zip is over the limit of {MOST_FILES:,} files. {_ON_THE_DESKTOP}")


def _path(entry: zipfile.ZipInfo) -> PurePosixPath:
    name = entry.orig_filename.replace("\\", "/")
    if not entry.flag_bits & _UTF_8:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    path, shown = PurePosixPath(name), name[:80]
    if path.is_absolute() or ".." in path.parts or name[1:2] == ":":
        raise RefusedError(f"“{shown}” in this zip leads out of its folder, so the zip was not opened.")
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise RefusedError(f"“{shown}” in this zip is a link. Pack the file itself in its place.")
    too_long = len(path.parts) > _DEEPEST or any(len(part.encode()) > _LONGEST_NAME for part in path.parts)
    if too_long or any(character < " " for character in name) or not (path.parts or entry.is_dir()):
        raise RefusedError(
            f"“{shown}” in this zip cannot be the name of a file. Rename it, and pack it again."
        )
    return path


def _is_hidden(path: PurePosixPath) -> bool:
    return any(part.startswith(".") or part in ("__MACOSX", "__pycache__") for part in path.parts)


def _check_distinct(paths: Iterable[PurePosixPath]) -> None:
    """Windows and macOS would unpack two such names into one."""
    seen: dict[str, tuple[PurePosixPath, bool]] = {}
    for file in paths:
        for path in (file, *file.parents[:-1]):
            key, is_file = normalize("NFC", str(path)).casefold(), path is file
            if key in seen and (is_file or seen[key] != (path, False)):
                other = seen[key][0]
                what = (
                    f"“{path}” twice"
                    if other == path
                    else f"“{other}” and “{path}”, which differ only in case"
                )
                raise RefusedError(f"This zip holds {what}. Rename one, and pack it again.")
            seen[key] = path, is_file


def _content(zipped: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # Other methods unpack a whole block at once, whatever size is asked for.
    if entry.flag_bits & _LOCKED or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise RefusedError(
            "This zip has a password, or a rare kind of compression. Pack it again as a plain zip."
        )
    with zipped.open(entry) as file:
        content = file.read(entry.file_size)
        if file.read(1) or len(content) != entry.file_size:  # this read also compares the checksum
            raise zipfile.BadZipFile
    return content
