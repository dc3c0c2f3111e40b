"""Which paper, sides, bleed and margin each component is printed with."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from punchboard.core.diagnostics import Report, warning
from punchboard.spec.model import Component, Game, PrintSettings

DUPLEX = ("long-edge", "short-edge")

_T = TypeVar("_T")


class Settings(NamedTuple):
    paper: str = "a4"
    sides: str = "long-edge"
    bleed: float = 0.0
    margin: float = 6.35


def _first(choices: Iterable[_T | None], default: _T) -> _T:
    return next((choice for choice in choices if choice is not None), default)


def settle(*wishes: PrintSettings) -> Settings:
    """Each setting from the first that gives it."""
    default = Settings()
    return Settings(
        _first((wish.paper for wish in wishes), default.paper),
        _first((wish.sides for wish in wishes), default.sides),
        _first((wish.bleed for wish in wishes), default.bleed),
        _first((wish.margin for wish in wishes), default.margin),
    )


def flip_edge(backed: Mapping[Component, Settings], game: Game, report: Report) -> str:
    """The one edge that the whole PDF flips on, given the components that have backs."""
    edges = {component: chosen.sides for component, chosen in backed.items() if chosen.sides in DUPLEX}
    edge = settle(game.print).sides
    if edge not in edges.values():
        edge = next(iter(edges.values()), DUPLEX[0])
    for component, wanted in edges.items():
        if wanted != edge:
            message = (
                f"`{component.name}` asks for {wanted}, but a PDF is printed with one flip edge, "
                f"so its backs are placed for {edge} like the rest"
            )
            hint = f"remove its `sides`, or build it alone with `--only {component.name}`"
            report.add(warning("mixed-flip-edges", message, component.place, hint))
    return edge
