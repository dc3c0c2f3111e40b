"""Finds a variant's stored results, and says when the game has outgrown them."""

from collections.abc import Collection, Iterator
from functools import cache, partial

from punchboard.core.cache import Cache
from punchboard.core.diagnostics import GameError, Place, Report, error, warning
from punchboard.core.files import shown
from punchboard.core.fingerprints import fingerprint
from punchboard.core.values import Value, is_true
from punchboard.inventory.runs import Runs, runs_of
from punchboard.inventory.sampling import Sampling
from punchboard.inventory.simulations.inputs import input_names, record
from punchboard.inventory.simulations.stored import (
    Results,
    read_if_there,
    read_results,
    results_for,
    results_path,
)
from punchboard.inventory.variant_scope import VariantScope
from punchboard.spec.model import Game, Simulation

_ROW_STEPS = 20
_RUN_IT = "run `punchboard simulate` on this game, and commit the results"


class SimulationTables:
    def __init__(self, game: Game, report: Report) -> None:
        self._game, self._report = game, report
        self._stored: dict[str, list[Results] | GameError] = {}
        self._tables: dict[int, Runs] = {}
        self._fingerprint = cache(self._file_fingerprint)
        self._names = set(input_names(game))
        #: Each holds its value, so that no other takes its address.
        self._digests: Cache[tuple[object, ...], tuple[Value, str]] = Cache()
        self._open: set[str] = set()
        self.sampling = Sampling()
        self.readers = {name: partial(self._table, one) for name, one in game.simulations.items()}

    def _table(self, simulation: Simulation, scope: VariantScope) -> Runs:
        results = self.results(scope, simulation)
        if id(results) not in self._tables:
            place = Place(shown(results_path(simulation)))
            self._tables[id(results)] = runs_of(
                simulation.name, results.columns, results.rows, place, self.sampling
            )
        # Like the rows of a table, stored rows earn the work of looking through them.
        scope.work.allow(_ROW_STEPS * len(results.rows))
        return self._tables[id(results)]

    def results(self, scope: VariantScope, simulation: Simulation) -> Results:
        """Raises `GameError` if the variant has none."""
        name = simulation.name
        if not self.is_played(scope, simulation):
            message = f"`{name}` is not played in this variant"
            hint = "give what reads it the same `when`"
            raise GameError(error("no-simulation", message, simulation.place, hint))
        stored = self._read(simulation)
        for option in {option for results in stored for option in results.options} & scope.variant.keys():
            scope[option]  # so that variants with other results are told apart
        if (results := results_for(stored, scope.variant)) is None:
            message = f"`{name}` has no stored results" + (" for this variant" if stored else "")
            raise GameError(error("no-simulation", message, simulation.place, _RUN_IT))
        if changed := ", ".join(self._changes(scope, simulation, results)):
            message = f"the results of `{name}` are from before a change to {changed}"
            self._report.add(warning("stale-simulation", message, simulation.place, _RUN_IT), group=name)
        return results

    def is_played(self, scope: VariantScope, simulation: Simulation) -> bool:
        if simulation.when is None:
            return True
        if simulation.name in self._open:
            message = f"`when` cannot read the results of `{simulation.name}` itself"
            raise GameError(error("bad-value", message, simulation.when.place, "let it read only options"))
        self._open.add(simulation.name)
        try:
            return is_true(simulation.when(scope))
        finally:
            self._open.discard(simulation.name)

    def _read(self, simulation: Simulation) -> list[Results]:
        if simulation.name not in self._stored:
            try:
                self._stored[simulation.name] = read_results(self._game, simulation)
            except GameError as fault:
                self._stored[simulation.name] = fault
        if isinstance(stored := self._stored[simulation.name], GameError):
            raise GameError(*stored.diagnostics)
        return stored

    def _changes(self, scope: VariantScope, simulation: Simulation, results: Results) -> Iterator[str]:
        if results.runs != simulation.runs:
            yield "`runs`"
        for file in dict.fromkeys([simulation.script.name, *results.files]):
            if self._fingerprint(simulation.name, file) != results.files.get(file):
                yield file
        for name, then in results.values.items():
            if self._digest(scope, name, then.get("fields", ())) != then["digest"]:
                yield f"`{name}`"

    def _digest(self, scope: VariantScope, name: str, fields: Collection[str]) -> str:
        """Variants and checks share most of their values, as the same objects."""
        value = scope[name] if name in self._names else None
        if (known := self._digests.get(key := (id(value), *fields))) is None:
            known = self._digests[key] = value, record(self._game, scope, name, fields)["digest"]
        return known[1]

    def _file_fingerprint(self, name: str, file: str) -> str:
        simulation = self._game.simulations[name]
        data = read_if_there(self._game, simulation.script.parent / file, simulation.place)
        return "" if data is None else fingerprint(data)
