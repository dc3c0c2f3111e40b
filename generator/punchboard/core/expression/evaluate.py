"""Turns the tree that Jinja parses into closures. Only the kinds of node listed here can run."""

from collections.abc import Callable, Mapping
from typing import Any

from jinja2 import nodes

from punchboard.core.diagnostics import Place, suggest
from punchboard.core.expression import builtins, costs
from punchboard.core.expression.operators import (
    COMPARISONS,
    LETTERS_A_STEP,
    arithmetic,
    bounded,
    entries,
    look_up,
    repetition,
    weight,
)
from punchboard.core.expression.scope import Call, Exposed, Scope, UndefinedError
from punchboard.core.expression.source import Evaluator, read_name
from punchboard.core.values import (
    BadValueError,
    Value,
    as_number,
    as_text,
    as_whole,
    check_length,
    is_true,
    joined,
    quote,
    read_number,
)

Arguments = Callable[[Scope], tuple[list[Value], dict[str, Value]]]
_WEIGHTLESS = (int, float, bool)


class Compiler:
    """Compiles one expression, and notes the names that it reads (`players`, `piece.copy`)."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.names: set[str] = set()
        self.size = 0

    def compile(self, node: nodes.Node) -> Evaluator:
        self.size += 1
        if isinstance(node, nodes.BinExpr) and not isinstance(node, (nodes.And, nodes.Or)):
            symbol, left, right = node.operator, self.compile(node.left), self.compile(node.right)
            written = node.left.value if isinstance(node.left, nodes.Const) else None
            if symbol == "*" and isinstance(written, str) and read_number(written) is None:
                return lambda scope: repetition(
                    written, right(scope), scope.work
                )  # a word in quotes is no slip
            return lambda scope: arithmetic(symbol, left(scope), right(scope), scope.work)
        method: Callable[[Any], Evaluator] | None = getattr(self, f"_{type(node).__name__.lower()}", None)
        if method is None:
            raise BadValueError("this kind of expression is not allowed", "see docs/expressions.md")
        return method(node)

    def _const(self, node: nodes.Const) -> Evaluator:
        value = "" if node.value is None else node.value
        if isinstance(value, (int, float)):
            bounded(value)
        elif not value.isascii() and any("\ud800" <= letter <= "\udfff" for letter in value):
            raise BadValueError("this text holds half a character", "type the character itself, not its code")
        return lambda scope: value

    def _name(self, node: nodes.Name) -> Evaluator:
        self.names.add(node.name)
        return read_name(node.name)

    def _list(self, node: nodes.List | nodes.Tuple) -> Evaluator:
        parts = [self.compile(part) for part in node.items]
        return lambda scope: _paid(scope, [part(scope) for part in parts])

    _tuple = _list

    def _dict(self, node: nodes.Dict) -> Evaluator:
        pairs = [(self.compile(pair.key), self.compile(pair.value)) for pair in node.items]

        def plain(key: Value) -> Value:
            if not isinstance(key, (str, int, float)):
                raise BadValueError(f"{quote(key)} cannot be a key", "use a name or a number")
            return key

        return lambda scope: _paid(scope, {plain(key(scope)): value(scope) for key, value in pairs})

    def _getattr(self, node: nodes.Getattr) -> Evaluator:
        holder, key = self.compile(node.node), node.attr
        if isinstance(node.node, nodes.Name):
            self.names.add(f"{node.node.name}.{key}")
        return lambda scope: look_up(holder(scope), key)

    def _getitem(self, node: nodes.Getitem) -> Evaluator:
        holder = self.compile(node.node)
        if isinstance(node.arg, nodes.Slice):
            ends = [end and self.compile(end) for end in (node.arg.start, node.arg.stop, node.arg.step)]

            def cut(scope: Scope) -> Value:
                whole = holder(scope)
                whole = as_text(whole) if isinstance(whole, (str, int, float)) else list(entries(whole))
                start, stop, step = (as_whole(end(scope)) if end else None for end in ends)
                return _paid(scope, whole)[start : stop : step or None]

            return cut
        if isinstance(node.node, nodes.Name) and isinstance(node.arg, nodes.Const):
            self.names.add(f"{node.node.name}.{node.arg.value}")
        key = self.compile(node.arg)
        return lambda scope: look_up(holder(scope), key(scope))

    def _and(self, node: nodes.And) -> Evaluator:
        left, right = self.compile(node.left), self.compile(node.right)
        return lambda scope: right(scope) if is_true(value := left(scope)) else value

    def _or(self, node: nodes.Or) -> Evaluator:
        left, right = self.compile(node.left), self.compile(node.right)
        return lambda scope: value if is_true(value := left(scope)) else right(scope)

    def _not(self, node: nodes.Not) -> Evaluator:
        operand = self.compile(node.node)
        return lambda scope: not is_true(operand(scope))

    def _neg(self, node: nodes.Neg) -> Evaluator:
        operand = self.compile(node.node)
        return lambda scope: -as_number(operand(scope))

    def _pos(self, node: nodes.Pos) -> Evaluator:
        operand = self.compile(node.node)
        return lambda scope: as_number(operand(scope))

    def _concat(self, node: nodes.Concat) -> Evaluator:
        parts = [self.compile(part) for part in node.nodes]

        def text(scope: Scope, value: Value) -> str:
            written = as_text(value)
            scope.work.spend(weight(value) + (0 if written is value else len(written)))
            return written

        return lambda scope: joined("", (text(scope, part(scope)) for part in parts))

    def _condexpr(self, node: nodes.CondExpr) -> Evaluator:
        test, yes = self.compile(node.test), self.compile(node.expr1)
        no = self.compile(node.expr2 or nodes.Const(""))
        return lambda scope: yes(scope) if is_true(test(scope)) else no(scope)

    def _compare(self, node: nodes.Compare) -> Evaluator:
        first = self.compile(node.expr)
        steps = [(COMPARISONS[step.op], self.compile(step.expr)) for step in node.ops]

        def compare(scope: Scope) -> bool:
            left = _paid(scope, first(scope))
            for holds, operand in steps:
                right = _paid(scope, operand(scope))
                if not holds(left, right):
                    return False
                left = right
            return True

        return compare

    def _filter(self, node: nodes.Filter) -> Evaluator:
        assert node.node is not None
        run = self._applied(builtins.FILTERS, "filter", node)
        operand = self.compile(node.node)
        if node.name == "default":
            operand = _forgiving(operand, "")
        return lambda scope: run(scope, operand(scope))

    def _test(self, node: nodes.Test) -> Evaluator:
        operand = self.compile(node.node)
        if node.name in ("defined", "undefined"):
            found, wanted = _forgiving(operand, None), node.name == "defined"
            return lambda scope: (found(scope) is not None) == wanted
        run = self._applied(builtins.TESTS, "test", node)
        return lambda scope: run(scope, operand(scope))

    def _applied(
        self, table: Mapping[str, builtins.Builtin], kind: str, node: nodes.Filter | nodes.Test
    ) -> Callable[[Scope, Value], Value]:
        name, function, arguments = node.name, builtins.named(table, node.name, kind), self._arguments(node)

        def run(scope: Scope, value: Value) -> Value:
            args, kwargs = arguments(scope)
            return _builtin(scope, name, function, [value, *args], kwargs)

        return run

    def _call(self, node: nodes.Call) -> Evaluator:
        arguments, place = self._arguments(node), self.place
        if isinstance(node.node, nodes.Getattr):
            return self._method(self.compile(node.node.node), node.node.attr, arguments)
        if not isinstance(node.node, nodes.Name):
            raise BadValueError("only a function can be called", "see docs/expressions.md for the list")
        name = node.node.name

        def call(scope: Scope) -> Value:
            if name in scope.functions:
                args, kwargs = arguments(scope)
                return _invoke(name, scope.functions[name], [Call(scope, place), *args], kwargs)
            if name in builtins.FUNCTIONS:
                return _builtin(scope, name, builtins.FUNCTIONS[name], *arguments(scope))
            hint = suggest(name, [*scope.functions, *builtins.FUNCTIONS])
            raise BadValueError(f"there is no function `{name}`", hint, "undefined-name")

        return call

    def _method(self, owner: Evaluator, name: str, arguments: Arguments) -> Evaluator:
        def call(scope: Scope) -> Value:
            holder, (args, kwargs) = owner(scope), arguments(scope)
            if not isinstance(holder, Exposed):
                method = builtins.named(builtins.METHODS, name, "method")
                return _builtin(scope, name, method, [holder, *args], kwargs)
            if name not in holder.exposed:
                raise UndefinedError(f"{quote(holder)} has no `{name}`", name, lambda: iter(holder.exposed))
            if not callable(method := getattr(holder, name)):
                raise BadValueError(f"`{name}` takes no brackets", f"write `.{name}`")
            return _invoke(name, method, args, kwargs)

        return call

    def _arguments(self, node: nodes.Call | nodes.Filter | nodes.Test) -> Arguments:
        if node.dyn_args or node.dyn_kwargs:
            raise BadValueError("`*` and `**` arguments are not allowed", "name each argument")
        args = [self.compile(arg) for arg in node.args]
        kwargs = [(str(keyword.key), self.compile(keyword.value)) for keyword in node.kwargs]
        if len(dict(kwargs)) < len(kwargs):
            raise BadValueError(
                "an argument is given twice", "give it once; a list matches any of its values"
            )
        if not kwargs:
            return (lambda scope: ([arg(scope) for arg in args], {})) if args else lambda scope: ([], {})
        return lambda scope: ([arg(scope) for arg in args], {key: arg(scope) for key, arg in kwargs})


def _forgiving(operand: Evaluator, otherwise: Value) -> Evaluator:
    def attempt(scope: Scope) -> Value:
        try:
            return operand(scope)
        except UndefinedError:
            return otherwise

    return attempt


def _paid(scope: Scope, value: Value) -> Value:
    kind = type(value)
    if kind not in _WEIGHTLESS and (kind is not str or len(value) >= LETTERS_A_STEP):
        scope.work.spend(weight(value))
    return value


def _builtin(scope: Scope, name: str, function: builtins.Builtin, args: list[Value], kwargs: Value) -> Value:
    if name in costs.FREE:
        return _invoke(name, function, args, kwargs)
    scope.work.spend(costs.cost(name, args, kwargs))
    result = _invoke(name, function, args, kwargs)
    if isinstance(result, str):
        check_length(len(result))
    return _paid(scope, result)


def _invoke(name: str, function: builtins.Builtin, args: list[Value], kwargs: Value) -> Value:
    try:
        return function(*args, **kwargs)
    except (TypeError, ValueError, LookupError, ArithmeticError):
        given = ", ".join(quote(arg) for arg in (*args, *kwargs.values()) if not isinstance(arg, Call))
        message = f"`{name}` cannot work with {given or 'no arguments'}"
        raise BadValueError(message, "see docs/expressions.md for its arguments") from None
