"""Finds the cell, var or option that made a sound expression fail."""

from contextlib import suppress
from itertools import islice

from punchboard.core.diagnostics import GameError, error
from punchboard.core.expression import Expression, Scope
from punchboard.core.values import BadValueError
from punchboard.inventory.tracing import item_in, named_in, trace_names
from punchboard.spec.model import Game

#: How many other rows are looked at, and how many of their values are tried.
_ROWS, _VALUES = 200, 3


def at_cause(expression: Expression, fault: BadValueError, scope: Scope, game: Game) -> GameError | None:
    """The fault at the line where its value was typed. None if the expression itself may be what is wrong."""
    if fault.code == "limit-exceeded" or fault.message.endswith("is not defined"):
        return None
    typed = [value for value in trace_names(expression.names, scope, game) if value.node or value.own]
    cause = named_in(fault.message, typed)
    if cause is None or (cause.own and not _others_pass(expression, cause.name, scope)):
        return None
    hint = f"{fault.remedy()} (`{expression.source}` reads it, at {expression.place})"
    return GameError(
        error(fault.code or "bad-expression", f"`{cause.name}`: {fault.message}", cause.place, hint)
    )


def _others_pass(expression: Expression, field: str, scope: Scope) -> bool:
    """Whether it would do with another row's value, so that this row's is the odd one out."""
    item = item_in(scope)
    assert item is not None
    values = {repr(row.fields[field]): row.fields[field] for row in item.component.table.items[:_ROWS]}
    values.pop(repr(item[field]), None)
    for value in islice(values.values(), _VALUES):
        with suppress(BadValueError, GameError):
            expression.evaluate(Scope({field: value, "item": {**item, field: value}}, scope))
            return True
    return False
