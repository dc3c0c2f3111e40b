"""A bound on a mean or a share is a bound on one sum, which rules out far more than one case."""

import math
from fractions import Fraction

from punchboard.checks.solve.forms import Box
from punchboard.checks.solve.watch import Ratio, Reads, VariedEntry
from punchboard.core.expression import Scope
from punchboard.core.expression.operators import COMPARISONS
from punchboard.core.expression.parse import Condition
from punchboard.core.expression.unparse import SYMBOLS
from punchboard.core.values import Value, read_number
from punchboard.inventory.stock import copies_of

_HOLDS = {symbol: COMPARISONS[name] for name, symbol in SYMBOLS.items()}
_LARGEST_SCALE = 10_000


def failing_range(condition: Condition, scope: Scope, reads: Reads) -> Box | None:
    """Where a condition is sure to fail, if it now does so by comparing such a ratio with a fixed number."""
    if condition.operators == ("and",):
        return next(filter(None, (failing_range(part, scope, reads) for part in condition.operands)), None)
    for index, symbol in enumerate(condition.operators):
        pair = condition.operands[index : index + 2]
        if symbol not in ("<", "<=", ">", ">=", "=="):
            continue
        values, fixed, ratios = [], [], list[Ratio]()
        for side in pair:
            reads.box, reads.ratio = {}, None
            values.append(value := side.expression(scope))
            if reads.ratio and reads.ratio.value is value and reads.ratio.reads == reads.box:
                ratios.append(reads.ratio)
            elif not reads.box:
                fixed.append(value)
        if ratios and fixed and not _HOLDS[symbol](*values):
            bound = _fraction(fixed[0])
            terms = [(item, _fraction(value)) for item, value in ratios[0].terms]
            if bound is not None and all(value is not None for _, value in terms):
                excess = [(item, (value or 0) - bound) for item, value in terms]
                return _range(excess, symbol, (values[0] is ratios[0].value) == (symbol[0] == "<"), reads)
    return None


def _range(excess: list[tuple[Value, Fraction]], symbol: str, capped: bool, reads: Reads) -> Box | None:
    """`excess` is what each copy has over the bound. `capped` says that their sum must not be too high."""
    if (scale := math.lcm(*(value.denominator for _, value in excess))) > _LARGEST_SCALE:
        return None
    now = int(sum(value * copies_of(item) for item, value in excess) * scale)
    sign = 1 if (now > 0 if symbol == "==" else capped) else -1
    weights: dict[int, int] = {}
    for item, value in excess:
        if isinstance(item, VariedEntry):
            weights[item.index] = weights.get(item.index, 0) + sign * int(value * scale)
    spare = sign * now - (symbol not in ("<", ">"))
    if spare < 0 or not any(weights.values()):
        return None
    form = reads.forms.weighted(weights)
    return {form: (form.of(reads.shift) - spare // math.gcd(*weights.values()), math.inf)}


def _fraction(value: Value) -> Fraction | None:
    if (number := read_number(value)) is None or abs(number) > 1_000:
        return None
    near = Fraction(number).limit_denominator(_LARGEST_SCALE)
    return near if abs(near - number) < 1e-13 else None
