"""What a build will print. All of it is decided before the output folder is touched."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from punchboard.core.diagnostics import Place, Report, warning
from punchboard.core.files import shown
from punchboard.impose.model import Imposition, Sheet
from punchboard.inventory.model import Piece
from punchboard.layout.face import LaidOutPiece
from punchboard.manifest.changes import Removal, compare
from punchboard.manifest.model import BoxEntry, Manifest, Page, entry_name
from punchboard.pipeline.build.printers import Printer
from punchboard.pipeline.build.request import Request
from punchboard.pipeline.build.selection import none_selected, pick
from punchboard.pipeline.choices import FLIP_EDGES, ArgumentError
from punchboard.pipeline.run import Kit, nothing_to_print
from punchboard.render.formats import FORMATS


class Plan(NamedTuple):
    kit: Kit
    manifest: Manifest
    #: What `only` and `where` leave, and of that what is not on paper yet.
    selected: list[LaidOutPiece]
    printed: list[LaidOutPiece]
    to_remove: list[Removal]
    #: None when no format has pages, or nothing is to be printed.
    imposition: Imposition | None
    #: The profile that moved the backs.
    printer: Printer | None
    rulebook: tuple[Sheet, ...]


def make_plan(
    kit: Kit, request: Request, earlier: Sequence[BoxEntry] | None, printer: Printer | None
) -> Plan | None:
    """None if there is nothing to print, and then the report says why. `earlier` is the box of `since`."""
    report = kit.run.report
    try:
        pieces = pick(kit.inventory, request.only, request.where)
    except ArgumentError:
        if report.failed:  # the game's own fault may be why a field is missing
            return None
        raise
    # All is laid out even when a part is printed: a deck shares its text sizes, and the manifest
    # and the rulebook tell of the whole box.
    laid_out, picked = kit.laid_out, set(map(id, pieces))
    selection = [id(laid.piece) in picked for laid in laid_out]
    if not any(selection):
        if not report.failed:
            report.add(none_selected(kit.game) if laid_out else nothing_to_print(kit.game))
        return None

    changes = compare(earlier or (), kit.manifest.box, selection, _reach(request, pieces))
    indexes = [index for index, copies in enumerate(changes.to_print) if copies]
    printed = [_with_copies(laid_out[index], changes.to_print[index]) for index in indexes]
    if request.shop:
        from punchboard.render.png.shops import check_safe_zone

        check_safe_zone(request.shop, printed, report)
    imposition, moved_by, note = None, None, "" if earlier is None else kit.say("update")
    if printed and any("pages" in FORMATS[kind].holds for kind in request.formats):
        imposition = kit.impose(request.print, printed, note=note)
        # Only now is it known whether there are backs, and over which edge they flip.
        if printer and (offset := _offset(printer, imposition.sides, report)):
            imposition, moved_by = kit.impose(request.print, printed, offset=offset, note=note), printer
    rulebook: tuple[Sheet, ...] = ()
    if "pdf" in request.formats and kit.game.rulebook:
        with kit.run.collecting():
            # An update's few pages are no guide to assembling the game.
            rulebook = kit.rulebook(
                imposition if imposition and earlier is None else kit.impose(request.print)
            )

    index_of = dict(zip(map(id, printed), indexes, strict=True))
    pages = [_page(sheet, index_of) for sheet in imposition.sheets] if imposition else []
    return Plan(
        kit=kit,
        manifest=kit.manifest._replace(box=changes.box, pages=pages),
        selected=[laid for laid, wanted in zip(laid_out, selection, strict=True) if wanted],
        printed=printed,
        to_remove=changes.to_remove,
        imposition=imposition,
        printer=moved_by,
        rulebook=rulebook,
    )


def _with_copies(laid: LaidOutPiece, copies: int) -> LaidOutPiece:
    return laid if copies == laid.copies else laid._replace(copies=copies)


def _reach(request: Request, pieces: Sequence[Piece]) -> Callable[[BoxEntry], bool]:
    """Which old pieces the selection speaks for."""
    if request.where is None:
        return lambda entry: not request.only or entry.component in request.only
    names = {(piece.component.name, entry_name(piece)) for piece in pieces}
    return lambda entry: (entry.component, entry.name) in names


def _offset(printer: Printer, sides: str, report: Report) -> tuple[float, float] | None:
    if sides in FLIP_EDGES and sides not in printer.offsets:
        message = f"the printer `{printer.name}` is not calibrated for {sides}, so no back is moved"
        hint = f"run `punchboard calibrate --sides {sides}`"
        report.add(warning("printer-edge", message, Place(shown(printer.path)), hint))
    return printer.offsets.get(sides)


def _page(sheet: Sheet, index_of: dict[int, int]) -> Page:
    # A folded page holds both sides of each piece, which still count as one.
    side = "back" if sheet.side == "back" else "front"
    return Page(sheet.side, [index_of[id(at.laid)] for at in sheet.placements if at.laid and at.side == side])
