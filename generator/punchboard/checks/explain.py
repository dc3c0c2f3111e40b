"""Says why a condition is false, with the value of each side."""

from itertools import pairwise

from punchboard.core.diagnostics import GameError
from punchboard.core.expression import Scope
from punchboard.core.expression.operators import COMPARISONS
from punchboard.core.expression.parse import Condition
from punchboard.core.expression.unparse import SYMBOLS
from punchboard.core.values import Value, is_true, quote, read_number

_HOLDS = {symbol: COMPARISONS[name] for name, symbol in SYMBOLS.items()}
_EXPECTED = {
    "==": "",
    "!=": "anything but ",
    "<": "less than ",
    "<=": "at most ",
    ">": "more than ",
    ">=": "at least ",
    "in": "one of ",
    "not in": "none of ",
}
_OPPOSITE = {
    "==": "!=",
    "!=": "==",
    "<": ">=",
    ">=": "<",
    ">": "<=",
    "<=": ">",
    "in": "not in",
    "not in": "in",
}
_MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}


def explain(condition: Condition, scope: Scope, wanted: bool = True) -> list[str]:
    """The parts of a condition that keep it from being `wanted`."""
    operators, operands = condition.operators, condition.operands
    if operators == ("not",):
        return explain(operands[0], scope, not wanted)
    if operators in (("and",), ("or",)):
        return _explain_parts(condition, scope, wanted)
    if not operators:
        return [f"{condition.expression.source} is {_show(condition.expression(scope))}"]
    reasons = []
    left = operands[0].expression(scope)
    for index, symbol in enumerate(operators):
        right = operands[index + 1].expression(scope)
        holds = _HOLDS[symbol](left, right)
        if holds != wanted:
            sides = (operands[index], left), (operands[index + 1], right)
            reasons.append(_sides(*sides, symbol if wanted else _OPPOSITE[symbol]))
        if not holds:
            break
        left = right
    return reasons


def shortfall(condition: Condition, scope: Scope) -> float:
    """How far a condition is from true: 0 if it holds, and up to 1 for each comparison that does not."""
    operators, operands = condition.operators, condition.operands
    try:
        if is_true(condition.expression(scope)):
            return 0
        if operators in (("and",), ("or",)):
            parts = [shortfall(part, scope) for part in operands]
            return sum(parts) if operators == ("and",) else min(parts)
        sides = [read_number(part.expression(scope)) for part in operands] if operators != ("not",) else []
    except GameError:
        return 1
    gaps = (
        abs(left - right) / (abs(left) + abs(right) + 0.1) + 1e-6
        for symbol, (left, right) in zip(operators, pairwise(sides), strict=False)
        if left is not None and right is not None and symbol in _MIRRORED and not _HOLDS[symbol](left, right)
    )
    return sum(gaps) or 1


def _explain_parts(condition: Condition, scope: Scope, wanted: bool) -> list[str]:
    reasons: list[str] = []
    for part in condition.operands:
        try:
            if is_true(part.expression(scope)) != wanted:
                reasons += explain(part, scope, wanted)
        except GameError:
            break  # the first part guards this one, which the check itself never reached
    return reasons


def _sides(left: tuple[Condition, Value], right: tuple[Condition, Value], symbol: str) -> str:
    if _is_literal(left[0]) and not _is_literal(right[0]):
        if symbol not in _MIRRORED:
            wish = "to hold" if symbol == "in" else "not to hold"
            return f"{right[0].expression.source} is {_show(right[1])}, expected it {wish} {_show(left[1])}"
        left, right, symbol = right, left, _MIRRORED[symbol]
    return f"{left[0].expression.source} is {_show(left[1])}, expected {_EXPECTED[symbol]}{_show(right[1])}"


def _is_literal(side: Condition) -> bool:
    return not side.expression.names and "(" not in side.expression.source


def _show(value: Value) -> str:
    return "blank" if value == "" else quote(value)
