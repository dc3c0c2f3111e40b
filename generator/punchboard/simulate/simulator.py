"""Plays a game's simulations on every core, and gathers the results."""

import os
import pickle
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from punchboard.core.diagnostics import GameError, Place, Report, error
from punchboard.core.files import shown
from punchboard.core.values import as_text
from punchboard.host.workers import Stopped, Workers
from punchboard.inventory.catalogue import Catalogue
from punchboard.inventory.model import Variant
from punchboard.inventory.simulations.inputs import input_names, is_table, plain, record, table_rows
from punchboard.inventory.simulations.stored import Results, results_for
from punchboard.inventory.variants import name_variant
from punchboard.simulate.messages import LOADING, Batch, Fault, Played, Row, Setup
from punchboard.simulate.view import Reads
from punchboard.spec.model import Game, Simulation

#: A variant's runs are cut into this many batches, however many cores there are, unless they get too long.
_BATCHES, _LONGEST_BATCH = 64, 5_000
#: At most one run in this many is played twice.
_REPEAT_EVERY = 50


class RunError(GameError):
    """A run failed or did not end."""

    printed = ""


class Simulator(Workers):
    """Use it in a `with`, which ends its processes. `command` starts the line that replays a run."""

    def __init__(self, game: Game, command: str) -> None:
        super().__init__("punchboard.simulate.player")
        self._game, self._command = game, command
        self.report = Report(game.silence)
        self.report.extend(game.warnings)
        self.catalogue = Catalogue(game, self.report)

    def variants(self, simulation: Simulation) -> list[Variant]:
        """Those in which it is played."""
        catalogue = self.catalogue
        for variant in catalogue.variants:
            for name in self._game.components:
                catalogue.stock(variant, name)
        if self.report.failed:
            raise GameError(*self.report.diagnostics)
        return [
            v for v in catalogue.variants if catalogue.simulations.is_played(catalogue.scope(v), simulation)
        ]

    def play(
        self,
        simulation: Simulation,
        variants: Sequence[Variant],
        progress: Callable[[str, int, int], None] | None = None,
    ) -> list[Results]:
        """Variants that differ only in what the script does not read are played once."""
        found: list[Results] = []
        runs = simulation.runs
        size = min(-(-runs // _BATCHES), _LONGEST_BATCH)
        parts = [range(start, min(start + size, runs + 1)) for start in range(1, runs + 1, size)]
        repeat = -(-_REPEAT_EVERY // size)
        for index, variant in enumerate(variants):
            if results_for(found, variant):
                continue
            setup = self._setup(simulation, variant)
            batches = [Batch(setup, part, number % repeat == 0) for number, part in enumerate(parts)]
            counts, files = Counter[Row](), dict[str, str]()
            reads: Reads = {}
            for part, played in zip(parts, self._played(simulation, variant, batches), strict=True):
                counts.update(played.counts)
                files = played.files | files
                for name, fields in played.reads.items():
                    reads.setdefault(name, set()).update(fields)
                if progress:
                    progress(f"Playing {simulation.name}", index * runs + part[-1], len(variants) * runs)
            scope = self.catalogue.scope(variant)
            values = {name: record(self._game, scope, name, fields) for name, fields in reads.items()}
            options = {name: as_text(value) for name, value in scope.options_read().items()}
            folder = simulation.script.parent
            paths = {Path(os.path.relpath(path, folder)).as_posix(): digest for path, digest in files.items()}
            found.append(Results(options, paths, values, *_table(counts)))
        return found

    def replay(self, simulation: Simulation, variant: Variant, run: int) -> tuple[dict[str, Any], str]:
        """What one run gives, and what it prints."""
        batch = Batch(self._setup(simulation, variant), range(run, run + 1), listen=True)
        [played] = self._played(simulation, variant, [batch])
        return dict(*played.counts), played.printed

    def _setup(self, simulation: Simulation, variant: Variant) -> bytes:
        scope = self.catalogue.scope(variant)
        inputs = {name: scope[name] for name in input_names(self._game)}
        values = {name: plain(value) for name, value in inputs.items() if not is_table(value)}
        tables = {name: table_rows(value) for name, value in inputs.items() if name not in values}
        return pickle.dumps(Setup(str(simulation.script), str(self._game.root.folder), values, tables))

    def _played(self, simulation: Simulation, variant: Variant, batches: list[Batch]) -> Iterator[Played]:
        for answer in self.map(batches, simulation.seconds):
            if not isinstance(answer, Played):
                raise self._failure(simulation, variant, answer, replaying=batches[0].listen)
            yield answer

    def _failure(
        self, simulation: Simulation, variant: Variant, answer: Fault | Stopped, *, replaying: bool
    ) -> RunError:
        endless, fault = isinstance(answer, Stopped) and answer.status is None, answer
        if isinstance(fault, Stopped):
            where = fault.last_words or Fault(0, "", "", str(simulation.script), None, "")
            if endless:
                message = f"stopped after {as_text(simulation.seconds)} s without an end"
                hint = "end the game after a number of turns, or give the simulation more `seconds`"
            else:
                message = f"Python itself ended, with the status {fault.status}"
                hint = "see whether the script exits, or runs out of memory"
            fault = where._replace(run=fault.step, message=message, hint=hint)
        hints, message = [fault.hint], f"{fault.message[:500]}, while loading `{simulation.name}`"
        if fault.run > LOADING:
            of = f"`{simulation.name}`" + (f" with {name_variant(variant)}" if variant else "")
            message = f"{fault.message[:500]}, in run {fault.run} of {of}"
            if not replaying:
                command = self._replay(simulation, variant, fault.run)
                hints.append(f"to see that run alone, with what it prints: {command}")
        hint = "; ".join(filter(None, hints)) or "correct the script"
        at = message, Place(shown(Path(fault.file)), fault.line), hint
        failure = RunError(error("endless-run", *at) if endless else error("script-error", *at))
        failure.printed = fault.printed
        return failure

    def _replay(self, simulation: Simulation, variant: Variant, run: int) -> str:
        words = ["--only", simulation.name] if len(self._game.simulations) > 1 else []
        for name, value in variant.items():
            words += ["--set", quoted(f"{name}={as_text(value)}")]
        return f"`{' '.join([self._command, *words])} --replay {run}`"


def quoted(word: str) -> str:
    """For a shell. Double quotes are the only kind that every system's shell knows."""
    return word if all(letter.isalnum() or letter in "=._-/:" for letter in word) else f'"{word}"'


def _table(counts: Counter[Row]) -> tuple[list[str], list[list[Any]]]:
    """Sorted, so that a small change to the game is a small change to the file."""
    columns = list(dict.fromkeys(name for row in counts for name, _ in row))
    merged = Counter[tuple[Any, ...]]()
    for row, count in counts.items():
        merged[tuple(map(dict(row).get, columns))] += count
    rows = sorted(merged, key=_order)
    return columns, [[merged[row], *(list(v) if type(v) is tuple else v for v in row)] for row in rows]


def _order(value: Any) -> tuple[int, Any]:
    if isinstance(value, tuple):
        return 3, tuple(map(_order, value))
    return (0, 0) if value is None else (2, value) if isinstance(value, str) else (1, value)
