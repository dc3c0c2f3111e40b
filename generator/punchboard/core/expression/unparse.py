"""A parsed expression back to text, so that a message can quote one part of it."""

from jinja2 import nodes

SYMBOLS = {
    "eq": "==",
    "ne": "!=",
    "lt": "<",
    "lteq": "<=",
    "gt": ">",
    "gteq": ">=",
    "in": "in",
    "notin": "not in",
}
_BINDING = {"or": 1, "and": 2, "not": 3, "+": 5, "-": 5, "*": 7, "/": 7, "//": 7, "%": 7, "**": 8}
_COMPARE, _CONCAT, _SIGN, _ATOM = 4, 6, 9, 10


def unparse(node: nodes.Node | None, binding: int = 0) -> str:
    """`binding` is how tightly the surroundings hold; a looser expression gets brackets."""
    text, own = _text(node) if node else ("", _ATOM)
    return f"({text})" if own < binding else text


def _text(node: nodes.Node) -> tuple[str, int]:
    if isinstance(node, nodes.BinExpr):
        own = _BINDING[node.operator]
        return f"{unparse(node.left, own)} {node.operator} {unparse(node.right, own + 1)}", own
    if isinstance(node, nodes.Not):
        return f"not {unparse(node.node, _BINDING['not'])}", _BINDING["not"]
    if isinstance(node, nodes.UnaryExpr):
        return node.operator + unparse(node.node, _SIGN), _SIGN
    if isinstance(node, nodes.Compare):
        steps = "".join(f" {SYMBOLS[step.op]} {unparse(step.expr, _COMPARE + 1)}" for step in node.ops)
        return unparse(node.expr, _COMPARE + 1) + steps, _COMPARE
    if isinstance(node, nodes.Concat):
        return " ~ ".join(unparse(part, _CONCAT + 1) for part in node.nodes), _CONCAT
    if isinstance(node, nodes.CondExpr):
        otherwise = f" else {unparse(node.expr2)}" if node.expr2 else ""
        return f"{unparse(node.expr1, 1)} if {unparse(node.test, 1)}{otherwise}", 0
    if isinstance(node, nodes.Filter | nodes.Test):
        link = "|" if isinstance(node, nodes.Filter) else "is"
        arguments = f"({_arguments(node)})" if node.args or node.kwargs else ""
        return f"{unparse(node.node, _SIGN)} {link} {node.name}{arguments}", _SIGN
    return _atom(node), _ATOM


def _atom(node: nodes.Node) -> str:
    if isinstance(node, nodes.Name):
        return node.name
    if isinstance(node, nodes.Const):
        return repr(node.value) if isinstance(node.value, str) else str(node.value).lower()
    if isinstance(node, nodes.Getattr):
        return f"{unparse(node.node, _ATOM)}.{node.attr}"
    if isinstance(node, nodes.Getitem):
        return f"{unparse(node.node, _ATOM)}[{unparse(node.arg)}]"
    if isinstance(node, nodes.Slice):
        return ":".join(map(unparse, (node.start, node.stop, node.step))).removesuffix(":")
    if isinstance(node, nodes.Call):
        return f"{unparse(node.node, _ATOM)}({_arguments(node)})"
    if isinstance(node, nodes.Pair):
        return f"{unparse(node.key)}: {unparse(node.value)}"
    inner = ", ".join(map(unparse, node.iter_child_nodes()))
    return f"{{{inner}}}" if isinstance(node, nodes.Dict) else f"[{inner}]"


def _arguments(node: nodes.Call | nodes.Filter | nodes.Test) -> str:
    return ", ".join([*map(unparse, node.args), *(f"{kw.key}={unparse(kw.value)}" for kw in node.kwargs)])
