"""What a build says when it is done: what it wrote, and how to print it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from punchboard.cli.terminal import counted
from punchboard.core.files import shown
from punchboard.impose.model import Imposition
from punchboard.manifest.model import entry_name
from punchboard.pipeline.build.plan import Plan
from punchboard.pipeline.build.printers import Printer
from punchboard.pipeline.build.request import Request
from punchboard.pipeline.build.steps import Outcome
from punchboard.spec.printing import PIECE, paper_title

_LISTED = 30
_CUT_NAMED = 5
_REASONS = {
    "changed": "the old version",
    "surplus": "more than the game needs",
    "dropped": "no longer in the game",
}


def summary(outcome: Outcome, request: Request) -> Iterator[str]:
    report, plan, output, moved_save = outcome
    if not plan.printed:
        change = "nothing new to print" if plan.to_remove else "nothing changed"
        yield f"{plan.kit.label}: {change} since {request.since}."
    elif plan.imposition:
        paper = " and ".join(map(paper_title, plan.imposition.papers))
        pages = counted(report.pages, "page")
        if plan.imposition.papers != (PIECE,):
            pages += f", {counted(report.sheets, 'sheet')} of {paper} paper"
        yield f"{plan.kit.label}: {counted(report.pieces, 'piece')} on {pages}."
    else:
        yield f"{plan.kit.label}: {counted(report.pieces, 'piece')}."
    for top, files in _tops(output.written).items():
        if top.endswith("/"):
            yield f"  {shown(output.folder / top)}/ ({counted(files, 'file')})"
        elif top == f"{plan.kit.name}-rules.pdf":
            yield f"  {shown(output.folder / top)} (the rulebook, {counted(len(plan.rulebook), 'page')})"
        else:
            yield f"  {shown(output.folder / top)}"
    if removed := [path for path in output.removed if path.endswith(".pdf")]:
        yield f"Removed, as no longer right: {', '.join(removed)}"
    for edition, paths in output.displaced.items():
        tops = ", ".join(_tops(paths))
        yield f"Replaced the files of the edition {edition}: {tops}. To keep both, give each its own `--out`."
    if output.kept:
        yield f"Left as earlier builds wrote them: {', '.join(_tops(output.kept))}"
    if request.since is not None:
        yield from _changes(plan, request)
    if request.save is not None:
        yield f"Saved this box as `{request.save}`, for a later `--since`."
    if moved_save:
        yield f"The box that had that name is now `{moved_save}`."
    if not report.ok:
        yield "This is a draft: the game has errors, and any faulty pieces are marked."
    if plan.imposition:
        yield from _printing(plan.imposition, plan.printer, request)


def _tops(paths: Iterable[str]) -> Counter[str]:
    """Files by their own names, or by the top folder that they are in."""
    return Counter("".join(path.partition("/")[:2]) for path in paths)


def _changes(plan: Plan, request: Request) -> Iterator[str]:
    printed = Counter[tuple[str, str]]()
    for laid in plan.printed:
        printed[laid.piece.component.name, entry_name(laid.piece)] += laid.copies
    if printed:
        yield "New for the box:"
        for (component, name), copies in list(printed.items())[:_LISTED]:
            yield f"  {copies} × {name} ({component})"
        if len(printed) > _LISTED:
            yield f"  and {len(printed) - _LISTED:,} more"
    # This list is never cut short, since no sheet shows it.
    if plan.to_remove:
        yield "Take out of the box:"
        for old in plan.to_remove:
            elsewhere = ", or not in this variant" if old.reason == "dropped" and request.options else ""
            yield f"  {old.copies} × {old.name} ({old.component}): {_REASONS[old.reason]}{elsewhere}"


def _printing(imposition: Imposition, printer: Printer | None, request: Request) -> Iterator[str]:
    sides = {sheet.side for sheet in imposition.sheets}
    if any(sheet.cutter for sheet in imposition.sheets):
        yield "The text file in cut/ has the steps and settings for your machine."
        if request.cutter == "cricut":  # its own software prints the sheets
            return
    if imposition.papers == (PIECE,):
        bleed = imposition.sheets[0].trim.x if imposition.sheets[0].trim else 0
        note = f"{bleed:g} mm of bleed" if bleed else "no bleed; most shops ask for `--bleed 3`"
        yield f"Each page is one side of one piece, with {note}."
        return
    edge = imposition.sides.replace("-", " ")
    how = f"on both sides, flipping on the {edge}" if "back" in sides else "on one side"
    yield f'Print at actual size (100%, not "fit to page"), {how}.'
    if "fold" in sides:
        yield "Fold each page that has a fold line, and glue it before you cut."
    for title, cut in groupby(imposition.cut_by_seams, key=lambda pair: pair[0]):
        texts = [f"“{text[:30]}”" for _, text in cut]
        more = f" and {len(texts) - _CUT_NAMED:,} more" if texts[_CUT_NAMED:] else ""
        yield f"On this paper, a seam of `{title}` has to run through {', '.join(texts[:_CUT_NAMED])}{more}."
    if printer:
        right, down = printer.offsets[imposition.sides]
        across = f"{abs(right):g} mm {'left' if right < 0 else 'right'}"
        along = f"{abs(down):g} mm {'up' if down < 0 else 'down'}"
        yield f"The printer profile `{printer.name}` moves the backs {across} and {along}."
