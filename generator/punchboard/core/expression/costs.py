"""What a call of a builtin costs. It is paid before the call, so that a refusal comes at once."""

from collections.abc import Mapping, Sequence

from punchboard.core import limits
from punchboard.core.expression.operators import entries, look_up, weight
from punchboard.core.values import Value

#: These make no pass over their input.
FREE = frozenset(("default", "get", "len", "length"))
#: These work on a text whole. Any other builtin visits it letter by letter.
_ON_TEXT = frozenset(
    (
        *("capitalize", "count", "endswith", "first", "last", "lines", "lower", "emblem", "paragraphs"),
        *("replace", "split", "startswith", "string", "strip", "trim", "upper"),
    )
)
_ON_COLORS = {"deepen": 100, "mix": 10, "readable": 10, "shade": 10, "tint": 10}
#: The builtins that look into each entry, and where among their arguments `attribute` can stand.
_ATTRIBUTE_AT = {
    **dict.fromkeys(("groupby", "rejectattr", "selectattr", "sum", "unique"), 1),
    **dict.fromkeys(("join", "sort"), 2),
    **dict.fromkeys(("count", "index", "max", "min", "reject", "select"), None),
}
_SELECTORS = frozenset(("select", "reject", "selectattr", "rejectattr"))


def cost(name: str, args: Sequence[Value], kwargs: Mapping[str, Value]) -> int:
    """The steps for a call. The first of `args` is the value that a filter or method works on."""
    steps = _ON_COLORS.get(name, 0) + sum(map(weight, (*args, *kwargs.values()) if kwargs else args))
    if name not in _ON_TEXT:
        for arg in args if name == "zip" else args[:1]:
            steps += 5 * len(arg) if isinstance(arg, str) else 0
    if (
        not (name == "map" or name in _ATTRIBUTE_AT)
        or not args
        or not isinstance(args[0], (Sequence, Mapping))
    ):
        return steps
    if name == "map" and len(args) > 1 and isinstance(args[1], str):
        for entry in entries(args[0]):
            steps += 3 + cost(args[1], [entry, *args[2:]], {})
            if steps > limits.EXPRESSION_STEPS:
                break
    elif name in _ATTRIBUTE_AT and not isinstance(args[0], str):
        position = _ATTRIBUTE_AT[name]
        attribute = args[position] if position and position < len(args) else kwargs.get("attribute")
        values = entries(args[0])
        looked_at = list(values) if attribute is None else [look_up(value, attribute) for value in values]
        steps += weight(looked_at, into_items=True)
        if name in _SELECTORS:
            steps += len(values) * sum(map(weight, args[1:])) // 4
    return steps
