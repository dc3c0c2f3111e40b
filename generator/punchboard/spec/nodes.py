"""YAML values that remember where they were written."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, Report, SourceSpan, error
from punchboard.core.expression import Scope, compile_template
from punchboard.core.expression.operators import weight
from punchboard.core.expression.source import Expression, Template, evaluator, is_template
from punchboard.core.key_hints import key_hint
from punchboard.core.values import BadValueError, Value, typed

_HOLDERS = frozenset((list, dict))
_NO_NAMES = frozenset[str]()


class Node(NamedTuple):
    """A scalar as it was typed (blank if it was left out), a list, or a mapping."""

    value: "str | list[Node] | dict[str, Node]"
    place: Place
    #: The folder of its file, which relative paths start from.
    folder: Path
    #: Where its key stands, if it is a value in a mapping.
    key_place: Place | None = None
    #: Just past its text. None for a value that no file holds, such as a flag's.
    end: Place | None = None

    @property
    def span(self) -> SourceSpan | None:
        """For an alias, or an entry that `<<` or `extends` brought in, that of the original."""
        return self.end and SourceSpan(self.place, self.end)

    def data(self) -> Value:
        """Plain data, in which nothing is a template."""
        if isinstance(self.value, str):
            return typed(self.value)
        if isinstance(self.value, list):
            return [entry.data() for entry in self.value]
        return {typed(key): entry.data() for key, entry in self.value.items()}

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self._wrong(what, "a single value", "if it is text, put it in quotes")
        return self.value

    def entries(self, what: str) -> "list[Node]":
        if self.value == "":
            return []
        if not isinstance(self.value, list):
            raise self._wrong(what, "a list", "write `[a, b]`, or start each entry with `- `")
        return self.value

    def mapping(self, what: str) -> "dict[str, Node]":
        if self.value == "":
            return {}
        if not isinstance(self.value, dict):
            raise self._wrong(what, "a mapping", "write `key: value` pairs, indented below it")
        return self.value

    def keys(
        self,
        what: str,
        known: Collection[str],
        report: Report,
        otherwise: str = "",
        hint_for: Callable[[str], str] | None = None,
    ) -> "dict[str, Node]":
        """Its entries under known keys. Each other key is reported, with the nearest known one.

        `otherwise` is the hint for a key that holds a mapping and is near none. `hint_for` gives every hint.
        """
        found = self.mapping(what)
        for key, entry in found.items():
            if key not in known and (report.count < limits.LOAD_FAULTS or not report.failed):
                at = entry.key_place or entry.place
                report.add(
                    error(
                        "unknown-key",
                        f"{what} has no key `{key}`",
                        at,
                        hint_for(key)
                        if hint_for
                        else key_hint(key, known, otherwise if isinstance(entry.value, dict) else ""),
                    )
                )
        return {key: entry for key, entry in found.items() if key in known}

    def _wrong(self, what: str, wanted: str, hint: str) -> GameError:
        return GameError(error("bad-value", f"{what} must be {wanted}", self.place, hint))


class Setting(NamedTuple):
    """A value that may hold templates at any depth. Call `evaluate` with a scope."""

    node: Node
    evaluate: Callable[[Scope], Value]
    names: frozenset[str]
    #: Whether it holds no template, and so is the same in every scope.
    fixed: bool
    #: What `evaluate` runs, where the value is one template or expression.
    source: Expression | Template | None = None


def setting_of(node: Node, source: Expression | Template) -> Setting:
    return Setting(node, evaluator(source), source.names, False, source)


def compile_setting(node: Node) -> Setting:
    value = node.value
    if isinstance(value, str):
        if is_template(value):
            return setting_of(node, compile_template(value, node.place))
        scalar = typed(value)
        return Setting(node, lambda scope: scalar, _NO_NAMES, True)
    parts = [compile_setting(entry) for entry in (value if isinstance(value, list) else value.values())]
    if all(part.fixed for part in parts):
        data = node.data()
        return Setting(node, lambda scope: data, _NO_NAMES, True)
    names = _NO_NAMES.union(*(part.names for part in parts))
    readers = [part.evaluate for part in parts]
    keys = None if isinstance(value, list) else [typed(key) for key in value]

    def evaluate(scope: Scope) -> Value:
        values = [read(scope) for read in readers]
        if not _HOLDERS.isdisjoint(map(type, values)):
            # Lists that hold each other can double at each step, as they can in an expression.
            try:
                scope.work.spend(weight(values))
            except BadValueError as fault:
                raise fault.at(node.place) from None
        return values if keys is None else dict(zip(keys, values, strict=True))

    return Setting(node, evaluate, names, fixed=False)
