"""`punchboard solve`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from punchboard.cli.options import GAME, Loader, format_option, source_options
from punchboard.cli.running import GAME_HAS_ERRORS
from punchboard.cli.terminal import columns, say, say_json, show_diagnostics, tell
from punchboard.core import limits
from punchboard.core.files import shown
from punchboard.pipeline.choices import ArgumentError

if TYPE_CHECKING:
    from punchboard.checks.solve.solver import Solution

_COPIES = click.IntRange(0, limits.PIECES)


@click.command("solve")
@click.argument("name", metavar="GAME", type=GAME)
@click.option("--only", metavar="COMPONENT", multiple=True, help="Change only this component. Repeatable.")
@click.option("--min", "least", type=_COPIES, metavar="N", help="The fewest copies of an item. Default: 1.")
@click.option("--max", "most", type=_COPIES, metavar="N", help="The most copies of an item.")
@click.option("--write", is_flag=True, help="Change the numbers in the game's files.")
@format_option("text", "json")
@source_options
def command(
    name: str, only: Sequence[str], least: int | None, most: int | None, write: bool, form: str, load: Loader
) -> None:
    """Find the fewest copies to add or remove so that every check passes.

    \b
    Examples:
      punchboard solve game.yaml
      punchboard solve game.yaml --only cards --max 4 --write
    """
    from punchboard.checks.solve.solver import solve
    from punchboard.pipeline.build.request import check_components

    if least is not None and most is not None and least > most:
        raise ArgumentError("`--min` is more than `--max`")
    game = load(name)
    check_components(game, only)
    show_diagnostics(game.warnings)
    solution = solve(game, only=only, least=least, most=most)
    notes = []
    if solution.changes:
        from punchboard.checks.solve.edits import file_of
        from punchboard.pipeline.solving import write_changes

        by_hand = [change for change in solution.changes if file_of(game, change) is None]
        if write:
            notes += [f"Wrote {shown(path)}." for path in write_changes(game, solution.changes)]
        elif len(by_hand) < len(solution.changes):
            notes.append("To change your files, run it again with `--write`.")
        if by_hand:
            cells = ", ".join(f"{q.cell or q.place} to {to}" for q, to in by_hand)
            notes.append(f"A workbook or a Google sheet is never rewritten. Set {cells} yourself.")
        _show_side_effects(solution)
    if form == "json":
        say_json(_json(solution))
        tell(*notes if write else ())
    else:
        say(*_answer(solution) if solution.solved else _no_answer(solution))
        say(*(f'Not checked, as it reads a simulation: "{name}"' for name in solution.unchecked), *notes)
    if not solution.solved:
        raise click.exceptions.Exit(GAME_HAS_ERRORS)


def _show_side_effects(solution: "Solution") -> None:
    """A rulebook's parts list may state the old counts."""
    from dataclasses import replace

    from punchboard.core.diagnostics import GameError, Report
    from punchboard.inventory.catalogue import Catalogue

    if solution.game.rulebook:
        from punchboard.rulebook.parts_list import check_parts_list

        try:
            check_parts_list(solution.game, Catalogue(solution.game, report := Report()), report)
        except GameError:
            return  # `check` will tell
        faults = (fault for fault in report.diagnostics if fault.code == "parts-mismatch")
        show_diagnostics(replace(fault, message=f"with the new counts, {fault.message}") for fault in faults)


def _copies(number: int) -> str:
    return "1 copy" if number == 1 else f"{number:,} copies"


def _answer(solution: "Solution") -> Iterator[str]:
    every = "Every other check" if solution.unchecked else "Every check"
    if not solution.changes:
        yield f"{every} passes. There is nothing to change."
        return
    rows = []
    for q, to in solution.changes:
        where = f"{q.place.file} {q.cell}" if q.cell else str(q.place)
        rows.append([q.name, q.component.name, where, f"{q.copies:>4}", f"{to:>4}", f"{to - q.copies:>+6}"])
    yield from columns([["Item", "Component", "Where", "From", "  To", "Change"], *rows])
    moved = _copies(sum(abs(to - quantity.copies) for quantity, to in solution.changes))
    proof = "No smaller change does."
    if not solution.minimal:
        proof = (
            f"It is not proved the smallest: any answer needs more than {_copies(solution.ruled_out or 0)}."
        )
    yield f"{every} passes with this change of {moved}. {proof}"


def _no_answer(solution: "Solution") -> Iterator[str]:
    what = "this check" if len(solution.conflict) == 1 else "these checks together"
    if solution.ruled_out is None:
        yield f"No counts satisfy {what}:"
    else:
        yield f"No answer was found. No change of up to {_copies(solution.ruled_out)} satisfies {what}:"
    yield from (f'  {check.place}: "{check.name}"' for check in solution.conflict)
    if not solution.quantities:
        yield "There is no quantity to change: it must be typed as a number, and for one item alone."
    else:
        yield "Loosen a check, or allow more with `--min 0`, a higher `--max` or no `--only`."


def _json(solution: "Solution") -> dict[str, Any]:
    changes = [
        {"component": q.component.name, "name": q.name, "file": q.place.file, "line": q.place.line}
        | {"from": q.copies, "to": to}
        | ({"cell": q.cell} if q.cell else {})
        for q, to in solution.changes
    ]
    found = {"solved": solution.solved, "minimal": solution.minimal, "unchecked": solution.unchecked}
    why = {"conflict": [check.name for check in solution.conflict], "ruled_out": solution.ruled_out}
    return found | {"changes": changes} | ({} if solution.solved else why)
