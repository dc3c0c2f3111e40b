"""Where the value of a name in a layout came from."""

from collections.abc import Mapping
from typing import NamedTuple

from jinja2 import nodes

from punchboard.core.expression import Expression, Scope
from punchboard.core.values import Value
from punchboard.spec.layouts import LetScope
from punchboard.spec.nodes import Node

#: The keys that are to be looked up in a value, one after another.
Keys = tuple[Value, ...]


class Origin(NamedTuple):
    """An expression or a layout's value, the scope that it is worked out in, and the part that is meant."""

    written: nodes.Node | Node
    scope: Scope
    keys: Keys = ()


class Bound(Scope):
    """Names that a template sets, with their origins."""

    __slots__ = ("origins",)

    def __init__(
        self, values: Mapping[str, Value], parent: Scope | None, origins: Mapping[str, Origin]
    ) -> None:
        super().__init__(values, parent)
        self.origins = dict(origins)


class _Without(Scope):
    """Within its own value, a `let` name means the outer one."""

    __slots__ = ("name",)

    def __init__(self, name: str, lets: Scope) -> None:
        super().__init__({}, lets)
        self.name = name

    def beyond(self, name: str) -> Scope | None:
        return self.parent.parent if self.parent is not None and name == self.name else self.parent

    def __missing__(self, name: str) -> Value:
        if (outer := self.beyond(name)) is None:
            raise KeyError(name)
        return outer[name]


def tree_of(expression: Expression) -> nodes.Node:
    return (
        expression.tree if isinstance(expression.tree, nodes.Node) else nodes.Name(expression.source, "load")
    )


def origin_of(name: str, start: Scope) -> Origin | None:
    """None for data, such as a cell or a var."""
    scope: Scope | None = start
    while scope is not None:
        if isinstance(scope, Bound) and name in scope.origins:
            return scope.origins[name]
        if isinstance(scope, LetScope) and scope.definition(name):
            return _defined(name, scope)
        if name in scope:
            break
        scope = scope.beyond(name) if isinstance(scope, _Without) else scope.parent
    return None


def _defined(name: str, scope: LetScope) -> Origin | None:
    setting, outer = scope.definition(name) or (None, scope)
    if setting is None:
        return None
    if outer is scope:
        return Origin(setting.node, _Without(name, scope))
    if (loop := scope.definition("loop")) is None or loop[0] is not setting:
        return Origin(setting.node, outer)
    # A turn of `repeat`. Only the entries of a list can be followed further.
    if name == "loop" or type(setting.evaluate(outer)) is not list:
        return None
    node = setting.node
    if isinstance(setting.source, Expression):  # written without braces
        node = node._replace(value=f"{{{{ {node.value} }}}}")
    return Origin(node, outer, (scope["loop"]["index0"],))
