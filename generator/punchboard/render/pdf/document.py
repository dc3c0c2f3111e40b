"""Sheets as a PDF."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from punchboard.core.lengths import MM_PER_POINT
from punchboard.impose.model import Sheet
from punchboard.render.bitmaps import PRINT, Detail
from punchboard.render.numbers import numbers
from punchboard.render.pdf.attachment import attach
from punchboard.render.pdf.content import ContentWriter
from punchboard.render.pdf.objects import Objects, text_string
from punchboard.render.survey import Survey

if TYPE_CHECKING:
    from punchboard.render.formats import RenderJob

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def pdf_files(job: "RenderJob") -> Iterator[tuple[str, bytes]]:
    yield (
        f"{job.name}.pdf",
        write_pdf(
            job.sheets,
            title=job.title,
            author=job.author,
            sides=job.sides,
            attachment=job.manifest,
            progress=job.progress,
        ),
    )


def write_pdf(
    sheets: Sequence[Sheet],
    *,
    title: str,
    author: str = "",
    sides: str | None = None,
    attachment: bytes | None = None,
    picture_dpi: float | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> bytes:
    """`sides` presets the print dialog; None leaves that to the reader. `attachment` is the manifest.

    `picture_dpi` is for a PDF that will become pixels at that resolution.
    """
    detail = Detail(picture_dpi, picture_dpi, for_pixels=True) if picture_dpi else PRINT
    objects = Objects()
    painter = ContentWriter(objects, Survey(sheets), detail)
    tree = objects.reserve()
    pages = []
    for sheet in sheets:
        content = painter.page(sheet)
        size = numbers((sheet.width / MM_PER_POINT, sheet.height / MM_PER_POINT), 4)
        entries = f"/Type/Page/Parent {tree}/MediaBox[0 0 {size}]{objects.resources_of(content)}"
        if trim := sheet.trim:
            corners = (trim.x, sheet.height - trim.bottom, trim.right, sheet.height - trim.y)
            entries += f"/BleedBox[0 0 {size}]/TrimBox[{numbers([mm / MM_PER_POINT for mm in corners], 4)}]"
        pages.append(objects.put(f"{entries}/Contents {objects.stream('', content.encode('latin-1'))}"))
        if progress:
            progress(len(pages), len(sheets))
    painter.text.embed_fonts()
    objects.put(f"/Type/Pages/Count {len(pages)}/Kids[{' '.join(pages)}]", tree)

    preferences = "/PrintScaling/None/DisplayDocTitle true"
    if sides:
        # Without back pages, duplex would print one sheet's fronts behind another's.
        backed = any(sheet.side == "back" for sheet in sheets)
        preferences += f"/Duplex/{_DUPLEX.get(sides, 'Simplex') if backed else 'Simplex'}"
    catalog = f"/Pages {tree}/ViewerPreferences<<{preferences}>>{_bookmarks(objects, sheets, pages)}"
    if attachment:
        catalog += attach(objects, attachment)
    info = f"/Title{text_string(title)}/Creator(Punchboard)/Producer(Punchboard and ReportLab)"
    return objects.finish(catalog, info + (f"/Author{text_string(author)}" if author else ""))


def _bookmarks(objects: Objects, sheets: Sequence[Sheet], pages: list[str]) -> str:
    targets = [(name, page) for sheet, page in zip(sheets, pages, strict=True) for name in sheet.bookmarks]
    if not targets:
        return ""
    root, *items = (objects.reserve() for _ in range(len(targets) + 1))
    for index, (name, page) in enumerate(targets):
        before = f"/Prev {items[index - 1]}" if index else ""
        after = f"/Next {items[index + 1]}" if index + 1 < len(items) else ""
        objects.put(f"/Title{text_string(name)}/Parent {root}/Dest[{page}/Fit]{before}{after}", items[index])
    objects.put(f"/Type/Outlines/First {items[0]}/Last {items[-1]}/Count {len(items)}", root)
    return f"/Outlines {root}"
