"""What an expression can see."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from punchboard.core.budget import Budget
from punchboard.core.diagnostics import GameError, Place, suggest
from punchboard.core.values import BadValueError, Value

if TYPE_CHECKING:
    from punchboard.core.expression.source import Expression


class UndefinedError(BadValueError):
    """A name or key is not there. Only `default` and `is defined` forgive it."""

    def __init__(self, message: str, name: str, known: Callable[[], Iterator[str]]) -> None:
        super().__init__(message, "", "undefined-name")
        self._name, self._known = name, known

    def remedy(self) -> str:
        return suggest(self._name, self._known())


class Call(NamedTuple):
    """The first argument of every function: where it was called, and with what in sight."""

    scope: "Scope"
    place: Place


#: `function(call, *args, **kwargs)`. It raises `BadValueError` for arguments that it cannot use.
Function = Callable[..., Value]


class Exposed:
    """An object that expressions may look into, but only by the attributes and methods in `exposed`."""

    exposed: ClassVar[frozenset[str]] = frozenset()


class Scope(dict[str, Value]):
    """Names and their values. One that is not here is looked up in the parent.

    Functions have their own namespace, so that a field named `count` does not hide `count()`.
    """

    __slots__ = ("functions", "parent", "work")

    def __init__(
        self,
        values: Mapping[str, Value],
        parent: "Scope | None" = None,
        *,
        functions: Mapping[str, Function] | None = None,
        work: Budget | None = None,
    ) -> None:
        dict.__init__(self, values)
        self.parent = parent
        if functions is None:
            functions = {} if parent is None else parent.functions
        self.functions: Mapping[str, Function] = functions
        self.work: Budget = work or (Budget() if parent is None else parent.work)

    def __missing__(self, name: str) -> Value:
        if self.parent is None:
            raise KeyError(name)
        return self.parent[name]

    def at_cause(self, expression: "Expression", fault: BadValueError, scope: "Scope") -> GameError | None:
        """The fault of an expression that ran in `scope`, moved to where its value was typed, if known."""
        return None if self.parent is None else self.parent.at_cause(expression, fault, scope)

    def names(self) -> Iterator[str]:
        yield from self
        if self.parent is not None:
            yield from self.parent.names()
