"""The `print` key of a game or a component."""

from collections.abc import Collection

from punchboard.core import limits
from punchboard.core.diagnostics import suggest
from punchboard.core.lengths import PAPERS, length
from punchboard.core.values import BadValueError, Value, quote
from punchboard.spec.model import SIDES, PrintSettings
from punchboard.spec.nodes import Node
from punchboard.spec.reader import Reader


def read_print(node: Node, reader: Reader) -> PrintSettings:
    keys = node.keys("`print`", PrintSettings._fields, reader.report)
    return PrintSettings(
        paper=reader.get(keys, "paper", lambda n: read_choice(n, "paper", PAPERS), None),
        sides=reader.get(keys, "sides", lambda n: read_choice(n, "way to print sides", SIDES), None),
        bleed=reader.get(keys, "bleed", lambda n: read_bleed(n.data()), None),
        margin=reader.get(keys, "margin", lambda n: _distance(n.data()), None),
    )


def read_choice(node: Node, what: str, known: Collection[str]) -> str:
    word = node.text(f"a {what}").strip().lower()
    if word not in known:
        raise BadValueError(f"{quote(node.data())} is not a {what}", suggest(word, known))
    return word


def read_bleed(value: Value) -> float:
    mm = _distance(value)
    if mm > limits.BLEED_MM:
        message = f"{quote(value)} is over the limit of {limits.BLEED_MM} mm"
        raise BadValueError(message, "print shops ask for about 3 mm", "limit-exceeded")
    return mm


def _distance(value: Value) -> float:
    mm = length(value)
    if mm < 0:
        raise BadValueError(f"{quote(value)} is negative", "use 0 or more")
    return mm
