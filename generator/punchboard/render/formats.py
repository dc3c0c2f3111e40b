"""The output formats. A new one is a function from a job to its files, and a line in `FORMATS`."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # `--help` reads this list
    from punchboard.impose.model import Sheet
    from punchboard.layout.face import LaidOutPiece


class RenderJob(NamedTuple):
    #: The PDF's stem.
    name: str
    title: str
    author: str
    laid_out: Sequence["LaidOutPiece"]
    sheets: Sequence["Sheet"]
    sides: str | None
    manifest: bytes
    #: Where the files will be, for a format that must name them in full. Nothing here writes to it.
    out: Path
    dpi: float = 300
    #: For single faces, in mm. Sheets have theirs already.
    bleed: float = 0.0
    live_text: bool = False
    shop: str | None = None
    base_url: str | None = None
    #: Called with how much is done, and the total.
    progress: Callable[[int, int], None] | None = None


class Format(NamedTuple):
    #: In `render/`, and imported only when used. Each yields files' paths and bytes, or raises GameError.
    functions: str
    #: Whether it holds `pages`, single `faces` or both. A `table` is no use in part, so never an update.
    holds: tuple[str, ...]
    #: The arguments of a build that mean nothing to other formats.
    arguments: tuple[str, ...] = ()

    def files(self, job: RenderJob) -> Iterator[tuple[str, bytes]]:
        for function in self.functions.split():
            yield from resolve_name(f"punchboard.render.{function}")(job)


FORMATS = {
    "pdf": Format("pdf.document:pdf_files cutting.files:cut_files", ("pages",), ("cutter",)),
    "svg": Format("svg:svg_files", ("pages", "faces"), ("live_text",)),
    "png": Format("png.files:png_files", ("faces",), ("shop",)),
    "tts": Format("tabletop.tts:tts_files", ("faces", "table"), ("base_url",)),
    "vtt": Format("tabletop.vtt:vtt_files", ("faces", "table")),
    "atlas": Format("tabletop.atlas:atlas_files", ("faces", "table"), ("base_url",)),
}
