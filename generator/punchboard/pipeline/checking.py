"""Finds all that a build would, in every variant, and writes nothing."""

import os
import signal
import sys
from collections.abc import Callable, Sequence

from punchboard.core.diagnostics import GameError
from punchboard.inventory.variants import describe
from punchboard.pipeline.results import CheckReport
from punchboard.pipeline.workshop import Progress, Workshop, nothing_to_print
from punchboard.rules.checks import CheckResult
from punchboard.spec.model import Game, PrintSettings


def check_workshop(workshop: Workshop, *, strict: bool = False) -> CheckReport:
    """The full box of an edition holds every piece of its variants, so one pass serves them all."""
    checks: tuple[CheckResult, ...] = ()
    with workshop.collecting():
        checks = workshop.checks()
        _check_for_empty_variants(workshop)
        for edition in workshop.catalogue.editions():
            with workshop.collecting():
                kit = workshop.kit(edition)
                if kit.proofs:
                    kit.rulebook(kit.impose(PrintSettings()), faults_only=True)
    diagnostics = workshop.report.diagnostics
    ok = not (diagnostics if strict else workshop.report.failed)
    return CheckReport(ok=ok, checks=checks, diagnostics=diagnostics)


def _check_for_empty_variants(workshop: Workshop) -> None:
    game, catalogue = workshop.game, workshop.catalogue
    empty = [
        variant
        for variant in catalogue.variants
        if not any(catalogue.stock(variant, name).total for name in game.components)
    ]
    # After an error, a variant may be empty only because its counts could not be worked out.
    if empty and not workshop.report.failed:
        some = describe(empty, catalogue.variants) if len(empty) < len(catalogue.variants) else ""
        workshop.report.add(nothing_to_print(game, some))


def check_game(load: Callable[[], Game], *, strict: bool, progress: Progress | None = None) -> CheckReport:
    try:
        game = load()
    except GameError as failure:
        return CheckReport(ok=False, checks=(), diagnostics=failure.diagnostics)
    return check_workshop(Workshop(game, progress=progress), strict=strict)


def check_games(
    loads: Sequence[Callable[[], Game]], *, strict: bool, progress: Progress | None = None
) -> list[CheckReport]:
    """A report for each game, in order, on as many cores as help. `loads` must pickle."""
    if (workers := min(len(loads), _cores())) > 1 and (
        reports := _in_parallel(loads, strict, workers, progress)
    ):
        return reports
    return [check_game(load, strict=strict, progress=progress) for load in loads]


def _cores() -> int:
    # Only a forked worker starts in less time than a game takes to check.
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return 1


def _in_parallel(
    loads: Sequence[Callable[[], Game]], strict: bool, workers: int, progress: Progress | None
) -> list[CheckReport] | None:
    """None where the system gives no more processes."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    reports, others = [], set(active_children())
    try:
        # Ctrl-C reaches the workers too, but it is their parent that stops them and says so.
        with ProcessPoolExecutor(
            workers, get_context("fork"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
        ) as pool:
            try:
                for future in [pool.submit(check_game, load, strict=strict) for load in loads]:
                    reports.append(future.result())
                    if progress:
                        progress("Checking games", len(reports), len(loads))
            except BaseException:
                for worker in set(active_children()) - others:
                    worker.kill()
                raise
    except (OSError, NotImplementedError, BrokenProcessPool):
        return None
    return reports
