"""The outermost scope of a variant, and results shared by the variants that it cannot tell apart."""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

from punchboard.core.budget import Budget
from punchboard.core.diagnostics import GameError
from punchboard.core.expression import Expression, Function, Scope
from punchboard.core.values import BadValueError, Value, as_text
from punchboard.inventory.model import Variant
from punchboard.inventory.stock import Stock
from punchboard.spec.model import Game

T = TypeVar("T")


class ReportedError(GameError):
    """An expression read a component whose fault is already in the report. It has nothing to add."""


class VariantScope(Scope):
    """Options, then vars, then components. `read` gathers the options that have mattered so far."""

    __slots__ = ("_components", "_game", "_stock", "_vars", "read", "simulations", "variant")

    def __init__(
        self,
        game: Game,
        variant: Variant,
        variables: Mapping[str, Value],
        components: Mapping[str, object],
        stock: "Callable[[VariantScope, str], Stock]",
        functions: Mapping[str, Function],
        work: Budget,
    ) -> None:
        super().__init__({}, functions=functions, work=work)
        self.variant, self._vars, self._components, self._stock = variant, variables, components, stock
        self._game = game
        self.read: set[str] = set()
        #: What gives the table of each.
        self.simulations: Mapping[str, Callable[[VariantScope], Value]] = {}

    def __missing__(self, name: str) -> Value:
        if name in self.variant:
            self.read.add(name)
            value = self.variant[name]
        elif name in self._vars:
            value = self._vars[name]
        elif name in self._components:
            value = self._stock(self, name)
            if value.failed:
                raise ReportedError
        elif name in self.simulations:
            value = self.simulations[name](self)
        else:
            raise KeyError(name)
        self[name] = value
        return value

    def at_cause(self, expression: Expression, fault: BadValueError, scope: Scope) -> GameError | None:
        from punchboard.inventory.causes import at_cause

        return at_cause(expression, fault, scope, self._game)

    def names(self) -> Iterator[str]:
        yield from {**self.variant, **self._vars, **self._components, **self.simulations, **self}

    def options_read(self) -> Variant:
        return {name: value for name, value in self.variant.items() if name in self.read}


class VariantCache(Generic[T]):
    """Results, each kept under the values of the options that were read on the way to it."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, ...], dict[tuple[str, ...], T]] = {}

    def find(self, variant: Variant) -> tuple[T, tuple[str, ...]] | None:
        for read, results in self._kept.items():
            if (key := _values(variant, read)) in results:
                return results[key], read
        return None

    def keep(self, sight: VariantScope, result: T) -> tuple[T, tuple[str, ...]]:
        read = tuple(sorted(sight.read))
        self._kept.setdefault(read, {})[_values(sight.variant, read)] = result
        return result, read

    def __len__(self) -> int:
        return sum(map(len, self._kept.values()))


def _values(variant: Variant, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([as_text(variant[name]) for name in names])
