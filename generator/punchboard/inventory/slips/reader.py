"""Follows fields through an expression without running it, so that no variant or `or` can hide a slip."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from punchboard.core.diagnostics import Diagnostic, Place
from punchboard.core.expression import Expression, Template
from punchboard.core.expression.source import Assignment, Body, Branch, Loop
from punchboard.core.values import Value, as_text, read_number
from punchboard.inventory.slips import columns
from punchboard.inventory.slips.columns import Cells, Column, Items, Literal, Meaning, Rounded
from punchboard.inventory.slips.sources import Sources

#: A node of Jinja's tree. It is known by the name of its class, since most games never import Jinja.
Tree = Any
#: What a name stands for, given where it is read.
Names = Callable[[str, Place], Meaning]

_KEEP_ITEMS = frozenset(["default", "list", "reverse", "sort", "unique"])
_ON_TEXT: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "upper": str.upper,
    "capitalize": str.capitalize,
    "trim": str.strip,
    "strip": str.strip,
    "string": str,
}
_ON_NUMBERS = frozenset(["abs", "ceil", "floor", "float", "int", "round", "sqrt", "sum", "fixed", "percent"])
_BOUNDS = frozenset(["at_least", "at_most", "above", "below", "between"])
_ARITHMETIC = frozenset(["Add", "Sub", "Mul", "Div", "FloorDiv", "Mod", "Pow", "Neg", "Pos"])
_TESTS = {"==": "eq", "equalto": "eq", "!=": "ne"}
_ORDERS = frozenset(["lt", "lteq", "le", "gt", "gteq", "ge", "<", "<=", ">", ">="])


def with_names(outer: Names, bound: Mapping[str, Meaning]) -> Names:
    return lambda name, place: bound[name] if name in bound else outer(name, place)


class Reader:
    """`strict` is for checks, where a filter that matches nothing is a slip even with no near miss."""

    def __init__(self, sources: Sources, warn: Callable[[Diagnostic], None], strict: bool = False) -> None:
        self._sources, self._warn, self._strict = sources, warn, strict
        self._place = Place("")

    def read(self, source: object, names: Names) -> Meaning:
        """Look through an expression or a template, and give what it stands for."""
        if isinstance(source, Template):
            return self._body(source.body, names)
        if not isinstance(source, Expression):
            return None
        self._place = source.place
        return self._meaning(source.tree, names) if source.tree else names(source.source, source.place)

    def condition(self, source: object, names: Names) -> None:
        self._truth(self.read(source, names))

    def _body(self, body: Body, names: Names) -> Meaning:
        meaning = None
        for part in body:
            if isinstance(part, Branch):
                self.condition(part.test, names)
                self._body(part.then, names)
                self._body(part.otherwise, names)
            elif isinstance(part, Assignment):
                names = with_names(names, {part.target: self.read(part.value, names)})
            elif isinstance(part, Loop):
                each = each_of(self.read(part.over, names)) if len(part.targets) == 1 else None
                inner = with_names(names, {"loop": None} | dict.fromkeys(part.targets, each))
                self.condition(part.test, inner)
                self._body(part.body, inner)
                self._body(part.otherwise, names)
            else:
                meaning = self.read(part, names)
        return meaning if len(body) == 1 else None

    def _note(self, found: Diagnostic | None) -> None:
        if found:
            self._warn(found)

    def _meaning(self, node: Tree, names: Names) -> Meaning:
        kind = type(node).__name__
        if kind == "Const":
            return Literal(node.value)
        if kind == "Name":
            return names(node.name, self._place)
        if kind == "Getattr":
            return self._entry(self._meaning(node.node, names), node.attr)
        if kind in ("Filter", "Test", "Call"):
            return self._applied(kind, node, names)
        if kind == "Compare":
            left = self._meaning(node.expr, names)
            for step in node.ops:
                self._compared(left, step.op, left := self._meaning(step.expr, names))
            return None
        parts = [self._meaning(child, names) for child in node.iter_child_nodes()]
        if kind in ("And", "Or", "Not", "CondExpr"):
            self._truth(parts[0])
            return parts[1] if kind in ("And", "Or") and isinstance(parts[1], Column) else None
        if kind == "Getitem":
            key = parts[1].value if isinstance(parts[1], Literal) else None
            by_name = isinstance(key, str) or isinstance(parts[0], Literal)
            return self._entry(parts[0], key) if by_name else each_of(parts[0])
        if kind in ("List", "Tuple") and all(isinstance(part, Literal) for part in parts):
            return Literal([part.value for part in parts if isinstance(part, Literal)])
        if kind in _ARITHMETIC:
            self._numbers(parts)
            if kind == "Add" and isinstance(parts[0], Items) and isinstance(parts[1], Items):
                return Items(tuple(dict.fromkeys(parts[0].sources + parts[1].sources)))
        return None

    def _entry(self, holder: Meaning, key: Value) -> Meaning:
        if isinstance(holder, Literal) and isinstance(holder.value, dict) and isinstance(key, str | int):
            return Literal(holder.value[key]) if key in holder.value else None
        return (
            self._sources.field(holder, key) if isinstance(holder, Items) and isinstance(key, str) else None
        )

    def _applied(self, kind: str, node: Tree, names: Names) -> Meaning:
        """A filter, test, function or method. What it works on comes first among its arguments."""
        if kind != "Call":
            name, first = node.name, [node.node]
        elif type(node.node).__name__ == "Getattr":
            name, first = node.node.attr, [node.node.node]
        else:
            name, first = getattr(node.node, "name", ""), []
        args = [self._meaning(arg, names) for arg in (*first, *node.args)]
        keywords = {word.key: self._meaning(word.value, names) for word in node.kwargs}
        subject, *rest = args or [None]
        given = [arg.value if isinstance(arg, Literal) else None for arg in rest]
        if kind == "Test":
            self._tested(subject, [Literal(name), *rest])
        elif name in ("selectattr", "rejectattr"):
            self._tested(self._entry(subject, given[0]) if rest else None, rest[1:], self._strict)
            return subject
        elif name in ("select", "reject"):
            if kind == "Filter":
                self._tested(each_of(subject), rest, self._strict)
            return subject
        elif name == "get" and rest:
            return self._entry(subject, given[0])
        elif name == "values" and rest:
            return _cells(self._entry(subject, given[0]))
        elif name == "map" and isinstance(attribute := keywords.get("attribute"), Literal):
            return _cells(self._entry(subject, attribute.value))
        elif name in ("any", "all"):
            self._truth(each_of(subject))
        elif name in _ON_NUMBERS or name in _BOUNDS:
            self._numbers(args)
            return Rounded() if name == "percent" else None
        elif name in _ON_TEXT and isinstance(subject, Column):
            return subject.changed(lambda value: _ON_TEXT[name](as_text(value)))
        elif name == "split" and isinstance(subject, Column) and None not in given:
            mark = (as_text(given[0]) if given else "") or None
            return subject.changed(lambda value: [part.strip() for part in as_text(value).split(mark)])
        elif name in ("first", "last", "max", "min"):
            return each_of(subject)
        elif name in _KEEP_ITEMS and not isinstance(subject, Literal):
            return subject
        return None

    def _tested(self, subject: Meaning, test: Sequence[Meaning], strict: bool = False) -> None:
        """`test` is its name and its arguments, or nothing for a test of truth."""
        name = as_text(test[0].value) if test and isinstance(test[0], Literal) else ""
        if not test or name in ("true", "false"):
            self._truth(subject)
        elif len(test) > 1:
            self._compared(subject, _TESTS.get(name, name), test[1], strict)

    def _truth(self, meaning: Meaning) -> None:
        if isinstance(meaning, Column):
            self._note(columns.taken_as_true(meaning, self._place))

    def _numbers(self, meanings: Sequence[Meaning]) -> None:
        if any(isinstance(meaning, Rounded) for meaning in meanings):
            self._warn(columns.rounded_number(self._place))

    def _compared(self, left: Meaning, operator: str, right: Meaning, strict: bool = False) -> None:
        if operator in _ORDERS:
            self._numbers([left, right])
        elif operator in ("eq", "ne"):
            for one, other in ((left, right), (right, left)):
                if isinstance(one, Column) and isinstance(other, Literal):
                    self._equals(one, [other.value], strict)
                elif isinstance(other, Literal) and isinstance(other.value, int | float):
                    self._numbers([one])  # to compare it with "37%" is to check what the rules print
        elif operator in ("in", "notin"):
            if isinstance(left, Column) and isinstance(right, Literal) and isinstance(right.value, list):
                self._equals(left, right.value, strict=False)  # such a list may allow more than there is
            elif isinstance(left, Literal) and isinstance(right, Column):
                self._holds(right, left.value)
            elif isinstance(left, Literal) and isinstance(right, Cells):
                self._equals(right.column, [left.value], strict=False)

    def _equals(self, column: Column, wanted: Sequence[Value], strict: bool) -> None:
        for value in wanted:
            if isinstance(value, bool):
                self._note(columns.never_that_truth(column, value, self._place))
            elif not isinstance(value, str | int | float) or value == "" or column.has(value):
                continue
            elif strict and column.values:
                self._warn(columns.unmatched(column, value, self._place))
            elif isinstance(value, str) and read_number(value) is None:
                others = (text for text in column.texts if text not in wanted)
                found = columns.misspelt(column, value, others, self._place)
                self._note(found if found and not self._sources.anywhere(column, value) else None)

    def _holds(self, column: Column, part: Value) -> None:
        if not isinstance(part, str | int) or part == "":
            return
        text = as_text(part)
        if text in column.tags or any(text in cell for cell in column.values if isinstance(cell, str)):
            self._note(columns.within_a_tag(column.name, part, column.values, self._place))
        elif not self._sources.anywhere(column, text):
            self._note(columns.misspelt(column, text, column.tags, self._place))


def each_of(meaning: Meaning) -> Meaning:
    """What a loop over it visits."""
    if isinstance(meaning, Cells):
        return meaning.column
    return meaning if isinstance(meaning, Items) else None


def _cells(meaning: Meaning) -> Cells | None:
    return Cells(meaning) if isinstance(meaning, Column) else None
