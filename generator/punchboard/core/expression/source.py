"""Compiled expressions and templates, each with the place where it was written."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from punchboard.core.diagnostics import Place
from punchboard.core.expression.operators import entries
from punchboard.core.expression.scope import Scope, UndefinedError
from punchboard.core.values import BadValueError, Value, as_text, is_true, joined, quote

Evaluator = Callable[[Scope], Value]

#: An expression or template up to this size costs nothing but what its loops and lists cost.
_FREE_SIZE = 100


def read_name(name: str) -> Evaluator:
    def read(scope: Scope) -> Value:
        try:
            return scope[name]
        except KeyError:
            raise UndefinedError(f"`{name}` is not defined", name, scope.names) from None

    return read


@dataclass(eq=False, repr=False, slots=True)
class Expression:
    """Call it with a scope for its value. A fault raises `GameError` at `place`."""

    source: str
    place: Place
    #: The names it reads, and for `piece.copy` both `piece` and `piece.copy`.
    names: frozenset[str]
    evaluate: Evaluator
    #: How many nodes it has: what one more run of it costs in a loop.
    size: int = 1
    #: As Jinja parsed it. None for a bare name.
    tree: object = None

    def __call__(self, scope: Scope) -> Value:
        try:
            if self.size > _FREE_SIZE:
                scope.work.spend(self.size)
            return self.evaluate(scope)
        except BadValueError as fault:
            if moved := scope.at_cause(self, fault, scope):
                raise moved from None
            alone = fault.code == "undefined-name" and self.source in self.names
            raise fault.at(self.place, "bad-expression", "" if alone else f"in `{self.source}`") from None


class Verbatim(NamedTuple):
    text: str
    line: int


class Branch(NamedTuple):
    """`{% if %}`. An `elif` is a branch inside `otherwise`."""

    test: Expression
    then: "Body"
    otherwise: "Body"


class Loop(NamedTuple):
    """`{% for %}`, with its optional `if` and `else`."""

    targets: tuple[str, ...]
    over: Expression
    test: Expression | None
    body: "Body"
    otherwise: "Body"
    size: int

    def turns(self, scope: Scope) -> list[Scope]:
        """The scope of each turn of the loop."""
        try:
            values = entries(self.over(scope))
            scope.work.spend(len(values) * self.size)
            turns = [Scope(_unpacked(self.targets, value), scope) for value in values]
        except BadValueError as fault:
            raise fault.at(self.over.place, "bad-expression", f"in `{self.over.source}`") from None
        turns = [turn for turn in turns if self.test is None or is_true(self.test(turn))]
        for index, turn in enumerate(turns):
            turn["loop"] = loop_facts(index, len(turns))
        return turns


class Assignment(NamedTuple):
    """`{% set %}`."""

    target: str
    value: Expression


Body: TypeAlias = tuple[Verbatim | Expression | Branch | Loop | Assignment, ...]


def loop_facts(index: int, length: int) -> dict[str, Value]:
    last = index == length - 1
    return {"index": index + 1, "index0": index, "length": length, "first": index == 0, "last": last}


def _unpacked(targets: Sequence[str], value: Value) -> dict[str, Value]:
    values = [value] if len(targets) == 1 else entries(value)
    if len(values) != len(targets):
        raise BadValueError(f"{quote(value)} does not have {len(targets)} parts", "loop with one name")
    return dict(zip(targets, values, strict=True))


@dataclass(eq=False, repr=False, slots=True)
class Template:
    """Text with `{{ }}`, `{% if %}` and `{% for %}`. One that is a single `{{ }}` keeps its type."""

    body: Body
    place: Place
    names: frozenset[str]
    size: int = 1
    #: Whether it has a `{% set %}`, and so needs a scope of its own.
    assigns: bool = False

    def __call__(self, scope: Scope) -> Value:
        body = self.body
        if len(body) == 1 and isinstance(body[0], Expression):
            return body[0](scope)
        try:
            if self.size > _FREE_SIZE:
                scope.work.spend(self.size)
            return joined("", _render(body, Scope({}, scope) if self.assigns else scope))
        except BadValueError as fault:
            raise fault.at(self.place, "bad-expression") from None


def _render(body: Body, scope: Scope) -> Iterator[str]:
    for part in body:
        if isinstance(part, Verbatim):
            yield part.text
        elif isinstance(part, Expression):
            yield as_text(part(scope))
        elif isinstance(part, Branch):
            yield from _render(part.then if is_true(part.test(scope)) else part.otherwise, scope)
        elif isinstance(part, Assignment):
            scope[part.target] = part.value(scope)
        else:
            turns = part.turns(scope)
            for turn in turns:
                yield from _render(part.body, turn)
            if not turns:
                yield from _render(part.otherwise, scope)


def evaluator(source: Expression | Template) -> Evaluator:
    """The same as a method, which Python calls at a third of the cost of calling an object."""
    if isinstance(source, Template) and len(source.body) == 1 and isinstance(source.body[0], Expression):
        source = source.body[0]
    return source.__call__


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text
