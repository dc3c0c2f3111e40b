"""Finds all that a build would, in every variant, and writes nothing."""

from collections.abc import Callable, Sequence
from functools import partial

from punchboard.checks.run import CheckResult
from punchboard.core.diagnostics import GameError
from punchboard.host.parallel import in_processes
from punchboard.inventory.variants import describe
from punchboard.pipeline.results import CheckReport
from punchboard.pipeline.run import Progress, Run, nothing_to_print
from punchboard.spec.model import Game, PrintSettings


def check_run(run: Run, *, strict: bool = False) -> CheckReport:
    """The full box of an edition holds every piece of its variants, so one pass serves them all."""
    checks: tuple[CheckResult, ...] = ()
    with run.collecting():
        checks = run.checks()
        _check_for_empty_variants(run)
        for edition in run.catalogue.editions():
            with run.collecting():
                kit = run.kit(edition)
                if kit.laid_out:
                    kit.rulebook(kit.impose(PrintSettings()), faults_only=True)
    diagnostics = run.report.diagnostics
    ok = not (diagnostics if strict else run.report.failed)
    return CheckReport(ok=ok, checks=checks, diagnostics=diagnostics)


def _check_for_empty_variants(run: Run) -> None:
    game, catalogue = run.game, run.catalogue
    empty = [
        variant
        for variant in catalogue.variants
        if not any(catalogue.stock(variant, name).total for name in game.components)
    ]
    # After an error, a variant may be empty only because its counts could not be worked out.
    if empty and not run.report.failed:
        some = describe(empty, catalogue.variants) if len(empty) < len(catalogue.variants) else ""
        run.report.add(nothing_to_print(game, some))


def check_game(load: Callable[[], Game], *, strict: bool, progress: Progress | None = None) -> CheckReport:
    try:
        game = load()
    except GameError as failure:
        return CheckReport(ok=False, checks=(), diagnostics=failure.diagnostics)
    return check_run(Run(game, progress=progress), strict=strict)


def check_games(
    loads: Sequence[Callable[[], Game]], *, strict: bool, progress: Progress | None = None
) -> list[CheckReport]:
    """A report for each game, in order, on as many cores as help. `loads` must pickle."""
    if len(loads) == 1:
        return [check_game(loads[0], strict=strict, progress=progress)]
    reports = []
    for report in in_processes(partial(check_game, strict=strict), loads):
        reports.append(report)
        if progress:
            progress("Checking games", len(reports), len(loads))
    return reports
