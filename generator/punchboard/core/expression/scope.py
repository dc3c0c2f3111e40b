"""What an expression can see, and how much work it may do."""

from collections.abc import Callable, Iterator, Mapping
from typing import ClassVar, NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import Place, suggest
from punchboard.core.values import BadValueError, Value


class UndefinedError(BadValueError):
    """A name or key is not there. Only `default` and `is defined` forgive it."""

    def __init__(self, message: str, name: str, known: Callable[[], Iterator[str]]) -> None:
        super().__init__(message, "", "undefined-name")
        self._name, self._known = name, known

    def remedy(self) -> str:
        return suggest(self._name, self._known())


class Work:
    """A budget of steps. Loops and operations on lists or text spend it; plain arithmetic is free."""

    def __init__(self) -> None:
        self.left = limits.EXPRESSION_STEPS

    def allow(self, steps: int) -> None:
        """Top the budget up for one more piece or variant, so that only the costly ones drain it."""
        self.left = min(self.left + steps, limits.EXPRESSION_STEPS)

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            message = f"the work in this expression is over the limit of {limits.EXPRESSION_STEPS:,} steps"
            raise BadValueError(message, "use shorter loops and lists", "limit-exceeded")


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
        work: Work | None = None,
    ) -> None:
        dict.__init__(self, values)
        self.parent = parent
        self.functions: Mapping[str, Function] = functions or ({} if parent is None else parent.functions)
        self.work: Work = work or (Work() if parent is None else parent.work)

    def __missing__(self, name: str) -> Value:
        if self.parent is None:
            raise KeyError(name)
        return self.parent[name]

    def names(self) -> Iterator[str]:
        yield from self
        if self.parent is not None:
            yield from self.parent.names()
