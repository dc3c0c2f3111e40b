"""What a build says when it is done: what it wrote, and how to print it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from punchboard.cli.terminal import counted
from punchboard.core.files import shown
from punchboard.pipeline.building import Outcome
from punchboard.pipeline.request import Request

_LISTED = 30
_REASONS = {"changed": "the old version", "surplus": "no longer needed", "dropped": "dropped from the game"}


def summary(outcome: Outcome, request: Request) -> Iterator[str]:
    report = outcome.report
    if not outcome.printed:
        change = "nothing new to print" if outcome.to_remove else "nothing changed"
        yield f"{outcome.label}: {change} since {request.since}."
    else:
        line = f"{outcome.label}: {counted(report.pieces, 'piece')}"
        if outcome.imposition:
            paper = outcome.imposition.paper.capitalize()
            line += (
                f" on {counted(report.pages, 'page')}, {counted(report.sheets, 'sheet')} of {paper} paper."
            )
        yield line
    yield from _files(outcome)
    if request.since is not None:
        yield from _changes(outcome)
    if outcome.imposition:
        yield from _printing(outcome)
    yield from _earlier_files(outcome)
    if request.save is not None:
        yield f"Saved this box as `{request.save}`: `--since {request.save}` prints what changes from here."
    if outcome.moved_save:
        yield f"The box that had that name is now `{outcome.moved_save}`."
    if not report.ok:
        yield "This is a draft: the game has errors, and any faulty pieces are marked."


def _files(outcome: Outcome) -> Iterator[str]:
    notes = (
        {outcome.rulebook[0].name: f"the rulebook, {counted(outcome.rulebook[1], 'page')}"}
        if outcome.rulebook
        else {}
    )
    written = _tops(path.relative_to(outcome.folder).as_posix() for path in outcome.report.files)
    for top, files in written.items():
        if top == "saved/":
            continue
        if top.endswith("/"):
            yield f"  {shown(outcome.folder / top)}/ ({counted(files, 'file')})"
        else:
            yield f"  {shown(outcome.folder / top)}" + (f" ({notes[top]})" if top in notes else "")


def _tops(paths: Iterable[str]) -> Counter[str]:
    """Files by their own names, or by the top folder that they are in."""
    return Counter("".join(path.partition("/")[:2]) for path in paths)


def _changes(outcome: Outcome) -> Iterator[str]:
    printed = Counter[tuple[str, str]]()
    for proof in outcome.printed:
        printed[proof.piece.component.name, proof.piece.label] += proof.copies
    if printed:
        yield "New for the box:"
        for (component, name), copies in list(printed.items())[:_LISTED]:
            yield f"  {copies} × {name} ({component})"
        if len(printed) > _LISTED:
            yield f"  and {len(printed) - _LISTED:,} more"
    # This list is never cut short, since no sheet shows it.
    if outcome.to_remove:
        yield "Take out of the box:"
        for old in outcome.to_remove:
            yield f"  {old.copies} × {old.name} ({old.component}): {_REASONS[old.reason]}"


def _printing(outcome: Outcome) -> Iterator[str]:
    assert outcome.imposition
    sides = [sheet.side for sheet in outcome.imposition.sheets]
    if "back" in sides:
        how = f"on both sides, flipping on the {outcome.imposition.sides.replace('-', ' ')}"
    else:
        how = "on one side"
    yield f'Print at actual size (100%, not "fit to page"), {how}.'
    if "fold" in sides:
        yield "Fold each page that has a fold line, and glue it before you cut."
    if outcome.printer:
        name, (right, down) = outcome.printer
        across = f"{abs(right):g} mm {'left' if right < 0 else 'right'}"
        along = f"{abs(down):g} mm {'up' if down < 0 else 'down'}"
        yield f"The printer profile `{name}` moves the backs {across} and {along}."


def _earlier_files(outcome: Outcome) -> Iterator[str]:
    if removed := [path for path in outcome.removed if path.endswith(".pdf")]:
        yield f"Removed, since they no longer apply: {', '.join(removed)}"
    if outcome.kept:
        yield f"Left as earlier builds wrote them: {', '.join(_tops(outcome.kept))}"
