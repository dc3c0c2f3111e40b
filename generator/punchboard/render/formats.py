"""The output formats. A new one is a function from a job to its files, and a line in `FORMATS`."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from punchboard.impose.model import Sheet
from punchboard.layout.face import LaidOutPiece


class RenderJob(NamedTuple):
    #: The PDF's stem.
    name: str
    title: str
    author: str
    laid_out: Sequence[LaidOutPiece]
    sheets: Sequence[Sheet]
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


#: Yields each file's path in the output folder, and its bytes. It may raise GameError.
Format = Callable[[RenderJob], Iterator[tuple[str, bytes]]]


def _late(module: str, function: str) -> Format:
    """A build imports only the formats that it writes."""
    return lambda job: getattr(import_module(f"punchboard.render.{module}"), function)(job)


FORMATS: dict[str, Format] = {
    "pdf": _late("pdf.document", "pdf_files"),
    "svg": _late("svg", "svg_files"),
    "png": _late("png.files", "png_files"),
    "tts": _late("tabletop.tts", "tts_files"),
}
