"""`solve`, in memory."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from punchboard.checks.run import run_checks
from punchboard.checks.solve.forms import Leeway, OutOfStepsError, Shift
from punchboard.checks.solve.quantities import Quantity, quantities
from punchboard.checks.solve.search import Search
from punchboard.checks.solve.trials import Trials
from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Report
from punchboard.core.expression import compile_expression
from punchboard.inventory.catalogue import Catalogue
from punchboard.spec.model import Check, Game


class Change(NamedTuple):
    quantity: Quantity
    to: int


class Solution(NamedTuple):
    solved: bool
    #: Whether no answer moves fewer copies.
    minimal: bool
    changes: list[Change]
    #: The game with the changes.
    game: Game
    #: The checks that read a simulation, and so were left out.
    unchecked: list[str]
    #: How many numbers could be changed.
    quantities: int
    #: No answer moves this many copies or fewer. None if there is no answer at all.
    ruled_out: int | None = None
    #: Without an answer: checks that none satisfies together, as far as `ruled_out`.
    conflict: Sequence[Check] = ()


def solve(
    game: Game,
    *,
    only: Sequence[str] = (),
    least: int | None = None,
    most: int | None = None,
    steps: int = limits.SOLVE_STEPS,
) -> Solution:
    """`only` names components, and `least` and `most` bound each quantity of those. Nothing is written.

    Raises `GameError` for faults that no counts can mend.
    """
    sampled = [check for check in game.checks if _reads_simulation(game, check)]
    checks = [check for check in game.checks if check not in sampled and not check.waived]
    _refuse_faults(game, checks)
    varied = quantities(game, only)
    leeways = [_leeway(quantity.copies, least, most) for quantity in varied]
    forced = sum(abs(leeway.start - q.copies) for q, leeway in zip(varied, leeways, strict=True))
    trials = Trials(game, checks, varied, leeways)
    checks += [_stays_sound(game, name) for name in trials.derived]
    search = Search(trials, {check.name for check in checks})
    furthest = sum(max(leeway.down, leeway.up) for leeway in leeways)
    shift, ruled_out = _smallest(search, trials, min(furthest, limits.SOLVE_COPIES), steps)
    minimal = shift is not None
    if shift is None and ruled_out < min(furthest, limits.SOLVE_COPIES):
        shift = _any(search, trials, ruled_out, steps)
        minimal = shift is not None and sum(map(abs, shift.values())) == ruled_out + 1
    unchecked = [check.name for check in sampled]
    if shift is None:
        proved = ruled_out >= furthest or any(demand.never_holds for demand in search.demands)
        conflict, reached = _conflict(search, trials, ruled_out, steps // 2)
        named = [check for check in checks if check.name in conflict]
        far = None if proved and reached == ruled_out else max(reached, 0) + forced
        return Solution(False, False, [], game, unchecked, len(varied), far, named)
    copies = [leeway.start + shift.get(index, 0) for index, leeway in enumerate(leeways)]
    changes = [Change(q, number) for q, number in zip(varied, copies, strict=True) if number != q.copies]
    return Solution(
        True, minimal, changes, trials.game_with(shift), unchecked, len(varied), ruled_out + forced
    )


def _reads_simulation(game: Game, check: Check) -> bool:
    return any(not e.names.isdisjoint(game.simulations) for e in (check.expect, check.when, check.each) if e)


def _refuse_faults(game: Game, checks: Sequence[Check]) -> None:
    """A check that draws more cards than there are is no such fault."""
    report = Report(game.silence)
    catalogue = Catalogue(game, report)
    for variant in catalogue.variants:
        for name in game.components:
            catalogue.stock(variant, name)
    if report.failed:
        raise GameError(*report.diagnostics)
    run_checks(replace(game, checks=tuple(checks)), catalogue, report)
    if faults := [
        fault for fault in report.diagnostics if fault.code in ("undefined-name", "limit-exceeded")
    ]:
        raise GameError(*faults)


def _leeway(copies: int, least: int | None, most: int | None) -> Leeway:
    most = limits.PIECES if most is None else most
    least = min(copies, 1, most) if least is None else least
    start = min(max(copies, least), most)
    return Leeway(start, start - least, most - start)


def _stays_sound(game: Game, name: str) -> Check:
    """New counts must not break a component that is worked out from them."""
    place = game.components[name].place
    expect = replace(compile_expression("true", place), evaluate=lambda scope: scope[name] is not None)
    return Check(f"`{name}` can be worked out", place, expect)


def _distances(furthest: int) -> Iterator[int]:
    """A near answer is looked for first, since far fewer cases are near."""
    most = 0
    while most < furthest:
        yield most
        most += 1 + most // 3
    yield furthest


def _smallest(search: Search, trials: Trials, furthest: int, steps: int) -> tuple[Shift | None, int]:
    """The answer, and the most copies that are known to be too few."""
    trials.steps.left, ruled_out = steps, -1
    with suppress(OutOfStepsError):
        for most in _distances(furthest):
            if (shift := search.within(most)) is not None:
                return shift, sum(map(abs, shift.values())) - 1
            ruled_out = most
    return None, ruled_out


def _any(search: Search, trials: Trials, ruled_out: int, steps: int) -> Shift | None:
    shift = None
    for most in (2 * ruled_out + 8, limits.SOLVE_COPIES):
        trials.steps.left = steps // 2
        with suppress(OutOfStepsError):
            shift = search.within(most, hasty=True)
        if shift is not None:
            trials.steps.left = steps
            with suppress(OutOfStepsError):
                return search.trimmed(shift)
            break
    return shift


def _conflict(search: Search, trials: Trials, ruled_out: int, steps: int) -> tuple[set[str], int]:
    """Each check is left out in turn, and stays out if the rest have no answer about as far away."""
    if hopeless := [demand.check for demand in search.demands if demand.never_holds]:
        return set(hopeless[:1]), ruled_out
    suspects = list(dict.fromkeys(demand.check for demand in search.demands))
    needed, far = set(suspects), ruled_out
    for name in reversed(suspects):
        if len(needed) > 1:
            shift, reached = _smallest(
                Search(trials, needed - {name}), trials, far, 2 * steps // len(suspects)
            )
            if shift is None and reached >= ruled_out // 2:
                needed.remove(name)
                far = reached
    return needed, far
