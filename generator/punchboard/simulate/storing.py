"""Writes a simulation's results beside its script, or compares them with those that are there."""

from collections.abc import Sequence

from punchboard.core import limits
from punchboard.core.diagnostics import Diagnostic, GameError, Place, error
from punchboard.core.files import shown
from punchboard.inventory.model import Variant
from punchboard.inventory.simulations.stored import (
    Results,
    read_if_there,
    read_results,
    results_for,
    results_json,
    results_path,
)
from punchboard.inventory.variants import describe
from punchboard.pipeline.output.disk import replace_file
from punchboard.spec.model import Game, Simulation


def earlier_results(game: Game, simulation: Simulation) -> list[Results]:
    """A damaged file holds none. One from a later release is refused, so that it is not lost."""
    try:
        return read_results(game, simulation)
    except GameError as fault:
        if fault.diagnostics[0].code != "no-simulation":
            raise
        return []


def store(game: Game, simulation: Simulation, played: list[Results], variants: Sequence[Variant]) -> bool:
    """Those of `variants` that were not played keep their results. Says whether the file has changed."""
    earlier = earlier_results(game, simulation)
    wanted = (results_for(played, variant) or results_for(earlier, variant) for variant in variants)
    kept = list({id(results): results for results in wanted if results}.values())
    if any(results_for(kept, v) is not (results_for(played, v) or results_for(kept, v)) for v in variants):
        # The script reads more options than it did, so older results would answer for the new.
        kept.sort(key=lambda results: results not in played)
    path, data = results_path(simulation), results_json(kept)
    if len(data) > limits.TEXT_FILE_BYTES:
        hint = "let `play` give fewer or rounder values, so that more runs end alike"
        what = f"`{shown(path)}`"
        raise limits.exceeded(what, limits.TEXT_FILE_BYTES, "bytes", simulation.place, hint)
    if (read_if_there(game, path, simulation.place) or b"").replace(b"\r\n", b"\n") == data:
        return False
    replace_file(path, data)
    return True


def differences(
    game: Game, simulation: Simulation, played: list[Results], variants: Sequence[Variant]
) -> list[Diagnostic]:
    stored = read_results(game, simulation)
    causes: dict[str, list[Variant]] = {}
    for variant in variants:
        then, now = results_for(stored, variant), results_for(played, variant)
        if then is None or now is None:
            cause = "none are stored"
        elif (then.columns, then.rows) != (now.columns, now.rows):
            cause = "the runs end differently"
        elif then != now:
            cause = "the runs end alike, but the script or what it reads has changed"
        else:
            continue
        causes.setdefault(cause, []).append(variant)
    found = []
    for cause, some in causes.items():
        where = f" for {describe(some, variants)}" if len(some) < len(variants) else ""
        message = f"the results of `{simulation.name}`{where} are out of date: {cause}"
        place = Place(shown(results_path(simulation))) if stored else simulation.place
        hint = "run `punchboard simulate` without `--check`, and commit the results"
        found.append(error("results-differ", message, place, hint))
    return found
