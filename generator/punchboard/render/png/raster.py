"""Sheets as pixels, drawn by pdfium from our own PDF, so that they cannot differ from it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

import pypdfium2
from PIL import Image

from punchboard.core.lengths import MM_PER_INCH
from punchboard.host.parallel import in_threads
from punchboard.impose.model import Sheet
from punchboard.render.pdf.document import write_pdf
from punchboard.render.pdfium import PDFIUM

_PAGES_AT_ONCE = 250
_PIXELS_IN_HAND = 60_000_000

Task = TypeVar("Task")


class View(NamedTuple):
    """A sheet, stretched over exactly this many pixels."""

    sheet: Sheet
    size: tuple[int, int]


def rasters(views: Iterable[View]) -> Iterator[Image.Image]:
    """Each view in RGB, on white paper."""
    waiting = iter(views)
    while batch := list(islice(waiting, _PAGES_AT_ONCE)):
        dpi = MM_PER_INCH * max(max(size[0] / page.width, size[1] / page.height) for page, size in batch)
        pdf = write_pdf([view.sheet for view in batch], title="", picture_dpi=dpi)
        with PDFIUM:
            document = pypdfium2.PdfDocument(pdf)
        try:
            for index, view in enumerate(batch):
                yield _draw(document, index, view.size)
        finally:
            with PDFIUM:
                document.close()


def _draw(document: pypdfium2.PdfDocument, index: int, size: tuple[int, int]) -> Image.Image:
    raw = pypdfium2.raw
    with PDFIUM:
        page = document[index]
        bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        pixels = Image.frombytes("RGB", size, bitmap.buffer, "raw", "BGRX", bitmap.stride)
        bitmap.close()
        page.close()
    return pixels


def encode_all(
    encode: Callable[[Task, Image.Image], bytes], work: Iterable[tuple[Task, Image.Image]]
) -> Iterator[tuple[Task, bytes]]:
    """Encodes on every core while the next pictures are drawn, and gives the results in order."""
    done = in_threads(
        lambda job: encode(*job), work, lambda job: job[1].width * job[1].height, _PIXELS_IN_HAND
    )
    return ((task, data) for (task, _), data in done)
