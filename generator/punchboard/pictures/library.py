"""The pictures of one run. Each file is decoded once to check it, then let go until it is printed."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, Report, error
from punchboard.core.files import Root, shown
from punchboard.core.geometry import whole_pixels
from punchboard.core.values import BadValueError
from punchboard.fonts.families import Families
from punchboard.pictures.model import ROUGH_SIDE, SAMPLE_SIDE, Part, Picture, Source, rough_copy
from punchboard.pictures.work import on_every_core

__all__ = ["Picture", "Pictures"]

#: What drawing any SVG takes, in bytes.
_SVG_WEIGHT = 4 * 2**20
#: A file of up to this size is kept, since its sample takes as much.
_SMALL_FILE = 64 * 2**10
#: A picture of more pixels is slow to decode, and so keeps a rough copy.
_LARGE = 1_000_000


class _Opened(NamedTuple):
    """A picture that is read but not yet decoded. `finish` reads no file, so any thread may call it."""

    finish: Callable[[], Picture]
    #: The memory that finishing takes, in bytes.
    weight: int = 0


class Pictures:
    def __init__(self, root: Root, families: Families | None = None) -> None:
        self.root, self._families = root, families or Families(None, Report())
        #: Whether pictures keep every pixel. Set it before any is loaded.
        self.exact = False
        self._by_path: dict[tuple[Path, Part | None], Picture | BadValueError | MemoryError] = {}
        self._by_digest: dict[str, Picture] = {}

    def load(self, path: Path, place: Place, part: Part | None = None) -> Picture:
        """Raises GameError: missing-file, outside-root, bad-picture, limit-exceeded or out-of-memory."""
        if (path, part) not in self._by_path:
            self._keep((path, part), _outcome(self._open_file(path, place, part)))
        return _or_raise(self._by_path[path, part], Source(_name(path, part), place, bytes))

    def from_bytes(self, data: bytes, name: str, place: Place) -> Picture:
        """A picture that is no file of its own, such as one in a workbook. Raises GameError, as `load`."""
        source = Source(name, place, lambda: data)
        found = _or_raise(_outcome(self._open(data, source, self.root.folder, None)), source)
        return self._by_digest.setdefault(found.digest, found)

    def read_ahead(self, wanted: Iterable[tuple[Path, Place]]) -> None:
        """Check on every core the files that `load` will be asked for. It is `load` that reports faults."""

        def opened() -> Iterator[tuple[Path, _Opened]]:
            seen = set()
            for path, place in wanted:
                if path not in seen and (path, None) not in self._by_path:
                    seen.add(path)
                    with suppress(GameError):
                        yield path, self._open_file(path, place, None)

        done = on_every_core(lambda job: _outcome(job[1]), opened(), lambda job: job[1].weight)
        for (path, _), found in done:
            if not isinstance(found, MemoryError):  # it may yet fit by itself
                self._keep((path, None), found)

    def _keep(self, key: tuple[Path, Part | None], found: Picture | BadValueError | MemoryError) -> None:
        self._by_path[key] = (
            self._by_digest.setdefault(found.digest, found) if isinstance(found, Picture) else found
        )

    def _open_file(self, path: Path, place: Place, part: Part | None) -> _Opened:
        def read() -> bytes:
            return self.root.read(path, place, limits.BINARY_FILE_BYTES)

        return self._open(read(), Source(_name(path, part), place, read), path.parent, part)

    def _open(self, data: bytes, source: Source, folder: Path, part: Part | None) -> _Opened:
        from punchboard.pictures import raster

        try:
            if raster.format_of(data) == "svg":
                return self._open_svg(data, source, folder, part)
            if part:
                raise BadValueError("only an SVG has parts", f"take `#{part.id}` off its name")
            return self._open_raster(data, source)
        except (BadValueError, MemoryError) as fault:
            refusal = fault

        def refuse() -> Picture:
            raise refusal

        return _Opened(refuse)

    def _open_raster(self, data: bytes, source: Source) -> _Opened:
        from punchboard.pictures import raster

        digest = _digest(data)
        if known := self._by_digest.get(digest):
            return _Opened(lambda: known)
        kind, source = raster.format_of(data), _unchanging(source, data, digest)

        stored = raster.size_of(data)
        large = stored[0] * stored[1] > _LARGE

        def finish() -> Picture:
            pixels, size, plain = raster.decode(data, ROUGH_SIDE if large else SAMPLE_SIDE)
            sample = raster.resized(pixels, whole_pixels(size, min(SAMPLE_SIDE, max(size)))).convert("RGBA")
            rough, lossy = rough_copy(pixels) if large else (), raster.is_lossy(data)
            return Picture(digest, *size, kind, source, plain, sample, lossy, self.exact, rough=rough)

        return _Opened(finish, len(data) + raster.memory_for(kind, stored))

    def _open_svg(self, data: bytes, source: Source, folder: Path, part: Part | None) -> _Opened:
        from punchboard.pictures import svg

        def prepare(data: bytes) -> svg.Prepared:
            return svg.prepare(
                data, lambda name: self._linked(name, folder, source.place), self._families, part
            )

        art = prepare(data)
        if known := self._by_digest.get(art.digest):
            return _Opened(lambda: known)
        again = source._replace(read=lambda: prepare(source.read()).data)
        again = _unchanging(again, art.data, _digest(art.data))

        def finish() -> Picture:
            sample = svg.draw(art.data, whole_pixels(art.size, SAMPLE_SIDE), art.fonts).convert("RGBA")
            return Picture(
                art.digest, *art.size, "svg", again, False, sample, False, self.exact, art.fonts, art.faults
            )

        return _Opened(finish, _SVG_WEIGHT + 8 * len(art.data))

    def _linked(self, name: str, folder: Path, place: Place) -> bytes:
        """A file that an SVG links to. Any fault is the SVG's, which itself is not missing."""
        try:
            return self.root.read(self.root.locate(name, folder, place), place, limits.BINARY_FILE_BYTES)
        except GameError as fault:
            cause = fault.diagnostics[0]
            raise BadValueError(f"it links to a picture, but {cause.message}", cause.hint) from None


def _name(path: Path, part: Part | None) -> str:
    return shown(path) + (f"#{part.id}" if part else "")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _unchanging(source: Source, data: bytes, digest: str) -> Source:
    """A source that gives these very bytes, or fails: what prints must be what was checked."""
    if len(data) <= _SMALL_FILE:
        return source._replace(read=lambda: data)

    def read() -> bytes:
        with suppress(BadValueError):
            if _digest(again := source.read()) == digest:
                return again
        message = f"`{source.name}` changed while the game was being built"
        raise GameError(error("bad-picture", message, source.place, "build it again"))

    return source._replace(read=read)


def _outcome(opened: _Opened) -> Picture | BadValueError | MemoryError:
    try:
        return opened.finish()
    except (BadValueError, MemoryError) as fault:
        fault.__context__ = None
        return fault.with_traceback(None)  # its frames would hold on to the pixels


def _or_raise(found: Picture | BadValueError | MemoryError, source: Source) -> Picture:
    if isinstance(found, Picture):
        return found
    raise source.failure(found)
