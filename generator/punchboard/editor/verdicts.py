"""Why a check fails, without the formulas that it was written in."""

import re
from collections.abc import Iterator

from punchboard.core.expression.parse import Condition, parse_condition
from punchboard.editor.wording import plain
from punchboard.spec.model import Check
from punchboard.stats.bars import percent

_NUMBER = r"\d+(?:\.\d+)?(?:e-?\d+)?"
_CHANCE = re.compile(r"(?:chance|share)\([^()]*\)")


def plain_verdict(check: Check, message: str) -> str:
    """`players=2: count(cards) is 13, expected 12` is "With 2 players: it is 13, but should be 12"."""
    sources = {part.expression.source for part in _parts(parse_condition(check.expect))}
    for source in sorted(sources, key=len, reverse=True):
        stated = rf"(?<![\w.]){re.escape(source)} is "
        if _CHANCE.fullmatch(source):
            message = re.sub(rf"{stated}({_NUMBER})(, expected [a-z ]*)({_NUMBER})", _as_chance, message)
        field = re.fullmatch(r"item\.(\w+)", source)
        message = re.sub(stated, f"its {field[1].replace('_', ' ')} is " if field else "it is ", message)
    message = re.sub(r"\bplayers=(\d+(?:(?:–|, )\d+)*)", r"with \1 players", message)
    return plain(
        message.replace(", expected it ", ", but is meant ").replace(", expected ", ", but should be ")
    )


def _parts(condition: Condition) -> Iterator[Condition]:
    """Those whose values a failure states."""
    if not condition.operators and condition.expression.names:
        yield condition
    for operand in condition.operands:
        yield from _parts(operand)


def _as_chance(found: re.Match[str]) -> str:
    return f"the chance is {percent(float(found[1]))}{found[2]}{percent(float(found[3]))}".replace(".0%", "%")
