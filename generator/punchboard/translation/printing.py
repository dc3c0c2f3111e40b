"""What a template prints in another language.

It follows the way by which words reach the paper: through `let` and `with`, lists, choices and filters
that only change the look of text. At the end of that way stands a source, which is looked up. All else,
such as a condition or a key, is worked out from the source words by the usual evaluator.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from jinja2 import nodes

from punchboard.core import limits
from punchboard.core.diagnostics import Place
from punchboard.core.expression import Expression, Scope, Template, builtins, compile_template, costs
from punchboard.core.expression.evaluate import Compiler
from punchboard.core.expression.operators import entries, look_up
from punchboard.core.expression.scope import UndefinedError
from punchboard.core.expression.source import Assignment, Body, Branch, Evaluator, Verbatim, is_template
from punchboard.core.values import (
    BadValueError,
    Value,
    as_text,
    as_whole,
    is_true,
    joined,
    read_number,
    typed,
)
from punchboard.spec.nodes import Node
from punchboard.translation.language import Language, in_place_of
from punchboard.translation.origins import Bound, Keys, Origin, origin_of, tree_of
from punchboard.translation.table import Row

#: Filters and methods that a text goes through after it is translated.
_AFTERWARDS = frozenset(
    ["upper", "lower", "title", "capitalize", "trim", "strip", "string", "replace", "format"]
)
#: Those that pass on the entries of a list as they are.
_ON_LISTS = frozenset(["join", "batch", "list", "reverse"])
_ICON_START, _ICON_END = re.compile(r"(?<![^\W\dn]):[\w-]*$"), re.compile(r"[\w-]*:")


class Printer:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._templates: dict[tuple[str, Place], Template] = {}
        self._evaluators: dict[int, tuple[nodes.Node, Evaluator]] = {}
        self._use = self._component = ""
        self._fields: Mapping[str, Value] = {}
        self._depth = 0
        #: While a translation is printed: its source. Words in quotes that it lacks are the translator's own.
        self._source: str | None = None
        #: The translations that the last text was made of.
        self.rows: list[Row] = []

    def value(self, node: Node, scope: Scope, use: str, component: str, fields: Mapping[str, Value]) -> Value:
        """Of a layout's key, for a piece of this component. Its source must have been worked out already."""
        self._use, self._component, self._fields, self.rows = use, component, fields, []
        return self._node(node, scope, ())

    def figure(self, expression: Expression, scope: Scope, use: str) -> Value:
        self._use, self._fields, self.rows = use, {}, []
        return self._expression(expression, scope, ())

    def _node(self, node: Node, scope: Scope, keys: Keys) -> Value:
        value = node.value
        if isinstance(value, str):
            return (
                self._template(value, node.place, scope, keys)
                if is_template(value)
                else self._data(typed(value), keys)
            )
        parts = value if isinstance(value, list) else {typed(key): entry for key, entry in value.items()}
        if keys:
            return self._node(look_up(parts, keys[0]), scope, keys[1:])
        if isinstance(parts, list):
            return [self._node(entry, scope, ()) for entry in parts]
        return {self._data(key, ()): self._node(entry, scope, ()) for key, entry in parts.items()}

    def _data(self, value: Value, keys: Keys, name: str = "") -> Value:
        """`name` is that of the column, if it may be a cell."""
        while keys and not isinstance(value, str):
            value, name, keys = look_up(value, keys[0]), as_text(keys[0]), keys[1:]
        if isinstance(value, str):
            cell = name in self._fields and self._fields[name] == value
            if row := self._language.row(value, f"{self._component}.{name}" if cell else self._use):
                self.rows.append(row)
                value = in_place_of(value, row.translation)
            return _picked(value, keys)
        if type(value) in (list, tuple):
            return [self._data(entry, ()) for entry in value]
        if type(value) is dict:
            return {self._data(key, ()): self._data(entry, ()) for key, entry in value.items()}
        return value

    def _template(self, source: str, place: Place, scope: Scope, keys: Keys) -> Value:
        template, outer = self._compiled(source, place), self._source
        if len(template.body) == 1 and isinstance(template.body[0], Expression):
            row = None
        elif row := self._language.row(source, self._use):
            names, template = template.names, self._compiled(in_place_of(source, row.translation), row.place)
            self._language.compare(names, template.names, row)
            self.rows.append(row)
        self._source = source if row else None
        try:
            if len(template.body) == 1 and isinstance(template.body[0], Expression):
                return self._expression(template.body[0], scope, keys)
            return _picked(joined("", self._body(template.body, Bound({}, scope, {}))), keys)
        finally:
            self._source = outer

    def _compiled(self, source: str, place: Place) -> Template:
        if (source, place) not in self._templates:
            self._templates[source, place] = compile_template(source, place)
        return self._templates[source, place]

    def _body(self, body: Body, scope: Bound) -> Iterator[str]:
        texts = [part.text if isinstance(part, Verbatim) else "" for part in body]
        for index, part in enumerate(body):
            if isinstance(part, Verbatim):
                yield part.text
            elif isinstance(part, Expression):
                yield as_text(part(scope) if _is_name(texts, index) else self._expression(part, scope, ()))
            elif isinstance(part, Branch):
                yield from self._body(part.then if is_true(part.test(scope)) else part.otherwise, scope)
            elif isinstance(part, Assignment):
                before = Bound(scope, scope.parent, scope.origins)
                scope[part.target] = part.value(scope)
                scope.origins[part.target] = Origin(tree_of(part.value), before, ())
            else:
                turns = part.turns(scope)
                in_order = part.test is None and type(part.over(scope)) in (list, tuple)
                for number, turn in enumerate(turns):
                    origins = {
                        name: Origin(
                            tree_of(part.over), scope, (number, at) if part.targets[1:] else (number,)
                        )
                        for at, name in enumerate(part.targets if in_order else ())
                    }
                    yield from self._body(part.body, Bound(turn, scope, origins))
                if not turns:
                    yield from self._body(part.otherwise, scope)

    def _expression(self, expression: Expression, scope: Scope, keys: Keys) -> Value:
        if read_number(source := expression(scope)) is not None and not keys:
            return source
        try:
            return self._printed(tree_of(expression), scope, keys)
        except BadValueError as fault:
            raise fault.at(expression.place, "bad-expression", f"in `{expression.source}`") from None

    def _worked_out(self, tree: nodes.Node, scope: Scope) -> Value:
        """From the source words."""
        if id(tree) not in self._evaluators:
            self._evaluators[id(tree)] = tree, Compiler(Place("")).compile(tree)
        return self._evaluators[id(tree)][1](scope)

    def _printed(self, tree: nodes.Node, scope: Scope, keys: Keys = ()) -> Value:
        scope.work.spend(1)
        self._depth += 1
        try:
            found = self._followed(tree, scope, keys) if self._depth < limits.NESTING else None
        finally:
            self._depth -= 1
        return self._data(self._worked_out(tree, scope), keys) if found is None else found

    def _followed(self, tree: Any, scope: Scope, keys: Keys) -> Value | None:
        """None where the way ends, and the value itself is the source."""
        source, printed = partial(self._worked_out, scope=scope), partial(self._printed, scope=scope)
        match tree:
            case nodes.Name():
                return self._name(tree.name, scope, keys)
            case nodes.Const(value=str()) if self._source is not None:
                own = not any(f"{mark}{tree.value}{mark}" in self._source for mark in "'\"")
                return _picked(tree.value, keys) if own else None
            case nodes.Getattr():
                return self._printed(tree.node, scope, (tree.attr, *keys))
            case nodes.Getitem(arg=nodes.Slice() as cut) if isinstance(source(tree.node), str):
                ends = (as_whole(source(end)) if end else None for end in (cut.start, cut.stop, cut.step))
                start, stop, step = ends
                return _picked(as_text(printed(tree.node))[start : stop : step or None], keys)
            case nodes.Getitem() if not isinstance(tree.arg, nodes.Slice):
                return self._printed(tree.node, scope, (source(tree.arg), *keys))
            case nodes.CondExpr():
                chosen = tree.expr1 if is_true(source(tree.test)) else tree.expr2
                return self._printed(chosen, scope, keys) if chosen else ""
            case nodes.And() | nodes.Or():
                left = is_true(source(tree.left)) == isinstance(tree, nodes.Or)
                return self._printed(tree.left if left else tree.right, scope, keys)
            case nodes.List() | nodes.Tuple():
                if keys:
                    return self._printed(look_up(tree.items, keys[0]), scope, keys[1:])
                return list(map(printed, tree.items))
            case nodes.Dict() if keys:
                pairs = {source(pair.key): pair.value for pair in tree.items}
                return self._printed(look_up(pairs, keys[0]), scope, keys[1:])
            case nodes.Add() if type(left := source(tree.left)) is list:
                if not keys:
                    return [*printed(tree.left), *printed(tree.right)]
                index = look_up(range(len(source(tree))), keys[0])
                side, index = (tree.left, index) if index < len(left) else (tree.right, index - len(left))
                return self._printed(side, scope, (index, *keys[1:]))
            case nodes.Concat():
                texts = [as_text(part.value) if isinstance(part, nodes.Const) else "" for part in tree.nodes]
                parts = (
                    (source if _is_name(texts, n) else printed)(part) for n, part in enumerate(tree.nodes)
                )
                return _picked(joined("", map(as_text, parts)), keys)
            case nodes.Filter() if tree.node:
                return self._filtered(tree, tree.name, tree.node, scope, keys)
            case nodes.Call(node=nodes.Getattr() as method) if method.attr in _AFTERWARDS:
                return self._filtered(tree, method.attr, method.node, scope, keys)
        return None

    def _filtered(self, call: Any, name: str, operand: nodes.Node, scope: Scope, keys: Keys) -> Value | None:
        if name == "default":
            try:
                kept = self._worked_out(operand, scope) == self._worked_out(call, scope)
            except UndefinedError:
                kept = False
            return (
                self._printed(operand if kept else call.args[0], scope, keys) if kept or call.args else None
            )
        if name in ("first", "last") and not isinstance(self._worked_out(operand, scope), Mapping):
            return self._printed(operand, scope, (0 if name == "first" else -1, *keys))
        named = {keyword.key: self._worked_out(keyword.value, scope) for keyword in call.kwargs}
        if name in _AFTERWARDS:
            value = self._printed(operand, scope)
        elif name in _ON_LISTS and not keys:
            whole, attribute = self._worked_out(operand, scope), named.pop("attribute", None)
            if len(call.args) > 1 and name == "join":
                return None
            if type(whole) is list and attribute is None:
                value = self._printed(operand, scope)
            else:
                picked = () if attribute is None else tuple(as_text(attribute).split("."))
                value = [self._data(entry, picked) for entry in entries(whole)]
        else:
            return None
        # What `replace` looks for is a token, which stays the same in every language.
        args = [
            self._worked_out(arg, scope) if name == "replace" and not n else self._printed(arg, scope)
            for n, arg in enumerate(call.args)
        ]
        scope.work.spend(costs.cost(name, [value, *args], named))
        try:
            return _picked(
                (builtins.FILTERS.get(name) or builtins.METHODS[name])(value, *args, **named), keys
            )
        except (TypeError, ValueError, LookupError):
            raise BadValueError(
                f"`{name}` cannot work with the translation", "keep its % marks as they are"
            ) from None

    def _name(self, name: str, scope: Scope, keys: Keys) -> Value:
        if (origin := origin_of(name, scope)) is None:
            return self._data(scope[name], keys, name)
        if isinstance(origin.written, Node):
            return self._node(origin.written, origin.scope, (*origin.keys, *keys))
        return self._printed(origin.written, origin.scope, (*origin.keys, *keys))


def _picked(value: Value, keys: Keys) -> Value:
    for key in keys:
        value = look_up(value, key)
    return value


def _is_name(texts: Sequence[str], index: int) -> bool:
    """Whether what stands between these texts is the name of an icon or a style."""
    before, after = "".join(texts[index - 1 : index]), "".join(texts[index + 1 : index + 2])
    return bool(_ICON_START.search(before[-200:]) and _ICON_END.match(after)) or before.endswith("]{")
