"""`minutes`: how long a game takes to play."""

from typing import NamedTuple

from punchboard.core.values import BadValueError, quote
from punchboard.spec.nodes import Node

_MOST = 100_000


class Minutes(NamedTuple):
    least: int
    most: int

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"


def read_minutes(node: Node) -> Minutes:
    value = node.data()
    ends = value if isinstance(value, list) else [value, value]
    whole = [int(end) for end in ends if isinstance(end, int) and not isinstance(end, bool)]
    if len(ends) == len(whole) == 2 and 0 < whole[0] <= whole[1] <= _MOST:
        return Minutes(*whole)
    hint = "write whole minutes, such as `45`, or the least and the most, such as `[30, 60]`"
    raise BadValueError(f"{quote(value)} is not a playing time", hint)
