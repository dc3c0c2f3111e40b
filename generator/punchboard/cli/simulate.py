"""`punchboard simulate`."""

import shutil
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import click

from punchboard.cli.options import GAME, Loader, format_option, source_options, variant_options
from punchboard.cli.terminal import counted, progress_bar, say, say_json, show_diagnostics
from punchboard.core import limits
from punchboard.core.diagnostics import Diagnostic, GameError, Place, error, suggest
from punchboard.core.files import shown
from punchboard.core.values import as_text, equal
from punchboard.pipeline.choices import ArgumentError

if TYPE_CHECKING:
    from punchboard.inventory.model import Variant
    from punchboard.simulate.simulator import Simulator
    from punchboard.spec.model import Game, Simulation

_RUNS = click.IntRange(1, limits.SIMULATION_RUNS)


@click.command("simulate")
@click.argument("name", metavar="GAME", type=GAME)
@variant_options
@click.option("--only", metavar="SIMULATION", multiple=True, help="Only this simulation. Repeatable.")
@click.option("--check", is_flag=True, help="Write nothing, and fail if the stored results differ.")
@click.option("--runs", type=_RUNS, metavar="N", help="Try it with this many runs, and write nothing.")
@click.option("--replay", type=_RUNS, metavar="RUN", help="Play just this run, and show what it prints.")
@format_option("text", "json")
@source_options
def command(
    name: str,
    options: Mapping[str, str],
    only: Sequence[str],
    check: bool,
    runs: int | None,
    replay: int | None,
    form: str,
    load: Loader,
) -> None:
    """Play a game's Python scripts many times, and store the results.

    This is the only command that runs a game's own code. Use it only on a game that you trust.

    \b
    Examples:
      punchboard simulate game.yaml
      punchboard simulate game.yaml --players 3 --replay 17
      punchboard simulate game.yaml --check
    """
    from punchboard.cli.stats import can_show_blocks
    from punchboard.inventory.simulations.stored import results_path
    from punchboard.inventory.variants import choose
    from punchboard.pipeline.build.request import chosen_options
    from punchboard.simulate.simulator import Simulator, quoted
    from punchboard.simulate.storing import differences, earlier_results, store
    from punchboard.stats.simulations import results_lines, summarise, summary_json

    if check + bool(runs) + bool(replay) > 1:
        raise ArgumentError("give only one of `--check`, `--runs` and `--replay`")
    game = load(name)
    chosen_options(game, options)
    chosen = choose(game, options)
    simulations = _simulations(game, only, may_be_none=check)
    faults: list[Diagnostic] = []
    summaries = []
    with Simulator(game, f"punchboard simulate {quoted(name)}") as simulator:
        every = {simulation: simulator.variants(simulation) for simulation in simulations}
        show_diagnostics(simulator.report.diagnostics)
        wanted = {
            simulation: [v for v in variants if all(equal(v[key], value) for key, value in chosen.items())]
            for simulation, variants in every.items()
        }
        if replay:
            _replay(simulator, wanted, replay, form)
            return
        for simulation, variants in wanted.items():
            earlier_results(game, simulation)
            with progress_bar() as progress:
                played = simulator.play(simulation._replace(runs=runs or simulation.runs), variants, progress)
            summary = summarise(simulation, played)
            summaries.append(summary)
            lines = [*results_lines(summary, shutil.get_terminal_size().columns, blocks=can_show_blocks())]
            file = shown(results_path(simulation))
            if not played:
                lines = [f"{simulation.name}: its `when` leaves nothing to play."]
            elif check:
                found = differences(game, simulation, played, variants)
                faults += found
                lines = [] if found else [f"{file} is up to date ({counted(len(variants), 'variant')})."]
            elif runs:
                lines += ["", "With `--runs`, nothing is stored."]
            else:
                changed = store(game, simulation, played, every[simulation])
                lines += ["", f"Wrote {file}." if changed else f"{file} is unchanged."]
            if form == "text":
                say(*[""] * (len(summaries) > 1 and not check), *lines)
    if form == "json":
        say_json({"ok": not faults, "simulations": [summary_json(summary) for summary in summaries]})
    elif not simulations:
        say(f"{game.id} has no simulations.")
    if faults:
        raise GameError(*faults)


def _simulations(game: "Game", only: Sequence[str], *, may_be_none: bool) -> list["Simulation"]:
    for name in only:
        if name not in game.simulations:
            raise ArgumentError(f"{game.id} has no simulation `{name}`; {suggest(name, game.simulations)}")
    if not game.simulations and not may_be_none:
        hint = "add `simulations: {race: {script: race.py}}`, with `def play(game, random)` in that file"
        raise GameError(error("no-simulation", "this game has no simulations", Place(shown(game.path)), hint))
    return [simulation for name, simulation in game.simulations.items() if not only or name in only]


def _replay(
    simulator: "Simulator", wanted: Mapping["Simulation", Sequence["Variant"]], run: int, form: str
) -> None:
    from punchboard.inventory.variants import name_variant
    from punchboard.simulate.simulator import RunError

    replays = []
    for simulation, variants in wanted.items():
        for variant in variants:
            if form == "text":
                say(", ".join(filter(None, [simulation.name, name_variant(variant), f"run {run}:"])))
            try:
                result, printed = simulator.replay(simulation, variant, run)
            except RunError as failure:
                say(*failure.printed.splitlines() if form == "text" else ())
                raise
            replays.append(
                {"name": simulation.name, "options": variant, "result": result, "printed": printed}
            )
            if form == "text":
                ending = ", ".join(f"{name}={as_text(value)}" for name, value in result.items())
                say(*printed.splitlines(), f"It gives {ending}.")
    if form == "json":
        say_json({"ok": True, "run": run, "simulations": replays})
