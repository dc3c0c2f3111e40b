"""The `simulations` of a spec or a checks file. Their scripts are only named here, never run."""

from collections.abc import Iterable

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, error
from punchboard.core.expression import compile_expression
from punchboard.core.values import BadValueError, as_number, as_whole
from punchboard.spec.model import Simulation
from punchboard.spec.nodes import Node
from punchboard.spec.reader import Reader, check_few

SIMULATION_KEYS = ("script", "runs", "when", "seconds")
_RUNS, _SECONDS = 10_000, 10.0


def read_simulations(sections: Iterable[Node | None], reader: Reader) -> dict[str, Simulation]:
    def section(node: Node) -> dict[str, Simulation]:
        check_few(node.mapping("`simulations`"), "simulations", node.place)
        return reader.each(node, "`simulations`", lambda name, entry: _simulation(name, entry, reader))

    found: dict[str, Simulation] = {}
    for node in filter(None, sections):
        found |= reader.attempt(node, "`simulations`", section, dict[str, Simulation]())
    return found


def _simulation(name: str, node: Node, reader: Reader) -> Simulation:
    place = node.key_place or node.place
    if not name.isidentifier():
        hint = "use letters, digits and `_`, starting with a letter"
        raise GameError(error("bad-name", f"`{name}` cannot name a simulation and its results", place, hint))
    alone = isinstance(node.value, str)
    keys = {"script": node} if alone else node.keys("a simulation", SIMULATION_KEYS, reader.report)
    if "script" not in keys or keys["script"].value == "":
        hint = f"add one, such as `script: {name}.py`"
        raise GameError(error("missing-key", "this simulation has no `script`", place, hint))
    return Simulation(
        name,
        place,
        reader.path(keys["script"], "`script`"),
        reader.get(keys, "runs", _runs, _RUNS),
        reader.get(keys, "seconds", _seconds, _SECONDS),
        reader.get(
            keys, "when", lambda n: compile_expression(reader.metered(n).text("`when`"), n.place), None
        ),
    )


def _runs(node: Node) -> int:
    if (runs := as_whole(node.data())) < 1:
        raise BadValueError(f"{runs} is too few", "give 1 or more")
    if runs > limits.SIMULATION_RUNS:
        raise limits.exceeded("this simulation", limits.SIMULATION_RUNS, "runs", node.place, "lower `runs`")
    return runs


def _seconds(node: Node) -> float:
    if (seconds := as_number(node.data())) <= 0:
        raise BadValueError(f"{seconds} is no time at all", "give the longest that one run may take")
    return seconds
