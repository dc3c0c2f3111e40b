"""`cut/`: a file for each page that a machine cuts, and a note on how to use them."""

from collections.abc import Iterator

from punchboard.core.lengths import MM_PER_INCH
from punchboard.impose.cutters import ARM, INSET, LINE
from punchboard.impose.model import Sheet
from punchboard.inventory.labels import listed
from punchboard.render.cutting.cuts import cuts_on, extent
from punchboard.render.formats import RenderJob

#: Each page's number and path, with no suffix.
Pages = list[tuple[int, str, Sheet]]


def cut_files(job: RenderJob) -> Iterator[tuple[str, bytes]]:
    digits = max(2, len(str(len(job.sheets))))
    for cutter, write in (("silhouette", _silhouette), ("cricut", _cricut)):
        pages = [
            (number, f"{job.name}-{number:0{digits}}", sheet)
            for number, sheet in enumerate(job.sheets, 1)
            if sheet.cutter and sheet.cutter.name == cutter
        ]
        if pages:
            note: list[str] = []
            yield from ((f"cut/{name}", data) for name, data in write(pages, note))
            yield f"cut/{job.name}.txt", "\n".join([*note, *_by_hand(job), ""]).encode()


def _by_hand(job: RenderJob) -> list[str]:
    """Backs are named too, since for a Cricut nothing else of the PDF is printed."""
    rest = {number: sheet.side for number, sheet in enumerate(job.sheets, 1) if not sheet.cutter}
    if not rest:
        return []
    how = "on one side"
    if "back" in rest.values():
        how = f"on both sides, flipping on the {(job.sides or '').replace('-', ' ')}"
    return [
        "",
        f"Cut these pages of {job.name}.pdf by hand: {listed(rest)}.",
        f"Print them at actual size, {how}.",
    ]


def _silhouette(pages: Pages, note: list[str]) -> Iterator[tuple[str, bytes]]:
    from punchboard.render.cutting.dxf import write_dxf

    alike: dict[bytes, Pages] = {}
    for page in pages:
        if (sheet := page[2]).side != "back":
            data = write_dxf(cuts_on(sheet), sheet.height)
            alike.setdefault(data, []).append(page)
            yield f"{page[1]}.dxf", data
    note += [
        "In Silhouette Studio:",
        "1. Set the page to the size of your paper, with its top as printed.",
        f"2. Turn on registration marks of type 1: inset {_both(INSET)}, length {_both(ARM)}, "
        f"thickness {_both(LINE)}.",
        "3. Set DXF files to open as they are, in mm. Open the page's file, group it and centre it.",
        "4. Check its size against the list below. Load the sheet front up, and cut.",
        "",
    ]
    for same in alike.values():
        _, name, sheet = same[0]
        numbers = f"page{'s' * (len(same) > 1)} {listed(number for number, _, _ in same)}"
        note.append(f"{name}.dxf: {_size(sheet)}; cuts {numbers}")


def _cricut(pages: Pages, note: list[str]) -> Iterator[tuple[str, bytes]]:
    from punchboard.render.cutting.cricut import cricut_png, cricut_svg

    note += [
        "In Cricut Design Space:",
        "1. Upload a PNG as a Print Then Cut image, and keep its clear background.",
        "2. Set its width from the list below, since the software picks a size of its own.",
        "3. Print it from there, with bleed on. The software adds its own marks.",
        "The SVG of the same name holds only the outlines, for card that has no printing.",
        "Backs are sheets of their own: cut them too, then glue or sleeve them behind their fronts.",
        "",
    ]
    for _, name, sheet in pages:
        if cuts := cuts_on(sheet):
            yield f"{name}.png", cricut_png(sheet, cuts)
            yield f"{name}.svg", cricut_svg(cuts, name)
            note.append(f"{name}.png: {_size(sheet)}{'; backs' * (sheet.side == 'back')}")


def _both(mm: float) -> str:
    return f"{mm:g} mm ({mm / MM_PER_INCH:.3f} in)"


def _size(sheet: Sheet) -> str:
    _, _, width, height = extent(cuts_on(sheet))
    return f"{width:.1f} × {height:.1f} mm ({width / MM_PER_INCH:.3f} × {height / MM_PER_INCH:.3f} in)"
