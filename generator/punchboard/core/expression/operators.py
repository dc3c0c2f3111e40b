"""Arithmetic, comparison and look-up on values that print as typed."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence

from punchboard.core import limits
from punchboard.core.budget import Budget
from punchboard.core.expression.scope import Exposed, UndefinedError
from punchboard.core.patterns import regex
from punchboard.core.values import (
    BadValueError,
    Number,
    Value,
    as_number,
    as_text,
    as_whole,
    check_length,
    equal,
    field_name,
    order,
    quote,
    read_number,
    typed,
)

_SYMBOLS = regex(r"\W{1,10}|:[\w-]+: ?")
LETTERS_A_STEP = 20
_LONGEST_KEY = 200
_LARGEST = 10**limits.NUMBER_DIGITS
_ARITHMETIC: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}


def weight(value: Value, *, into_items: bool = False) -> int:
    """The steps that one pass over a value costs, with all that is nested in it.

    An item in a list (a subclass of dict) is one step, unless the pass goes `into_items`.
    """
    if isinstance(value, str):
        return len(value) // LETTERS_A_STEP
    if type(value) in (int, float, bool):
        return 0
    if not isinstance(value, (list, tuple, dict)):
        return len(value) if isinstance(value, Exposed) and isinstance(value, Sequence) else 0
    steps = 0
    level = [value]
    for _ in range(limits.NESTING):
        inner = []
        for holder in level:
            steps += len(holder)
            check_length(steps)
            for entry in holder.values() if isinstance(holder, dict) else holder:
                kind = type(entry)
                if kind is int or kind is float:
                    continue
                if isinstance(entry, str):
                    steps += len(entry) // LETTERS_A_STEP
                elif kind in (list, tuple, dict) or (into_items and isinstance(entry, dict)):
                    inner.append(entry)
                elif isinstance(entry, Exposed):
                    steps += weight(entry)
        if not (level := inner):
            return steps
    message = f"a value is over the limit of {limits.NESTING} levels of nesting"
    raise BadValueError(message, "flatten it", "limit-exceeded")


def bounded(number: Number) -> Number:
    if not -_LARGEST < number < _LARGEST:
        message = f"a number is over the limit of {limits.NUMBER_DIGITS} digits"
        raise BadValueError(message, "use smaller numbers", "limit-exceeded")
    return number


def arithmetic(symbol: str, left: Value, right: Value, work: Budget) -> Value:
    if type(left) not in (int, float) or type(right) not in (int, float):
        if (built := _join_or_repeat(symbol, left, right, work)) is not None:
            return built
        left, right = as_number(left), as_number(right)
    if symbol == "**" and left and right * math.log10(abs(left)) > limits.NUMBER_DIGITS:
        return bounded(math.inf)
    try:
        result = _ARITHMETIC[symbol](left, right)
    except ZeroDivisionError:
        raise BadValueError("this divides by zero", "guard it: `a / b if b else 0`") from None
    if isinstance(result, complex):
        raise BadValueError(f"{left} ** {right} is not a real number", "take the root of a positive number")
    return bounded(result)


def _join_or_repeat(symbol: str, left: Value, right: Value, work: Budget) -> Value:
    def is_word(value: Value) -> bool:
        return isinstance(value, str) and value != "" and read_number(value) is None

    if symbol == "+" and is_word(left) and is_word(right):
        check_length(len(left) + len(right))
        work.spend(weight(left) + weight(right))
        return left + right
    if symbol == "+" and is_list(left) and is_list(right):
        check_length(len(left) + len(right))
        both = [*left, *right]
        work.spend(weight(both))
        return both
    if symbol == "*":
        # Lists and symbols ("★", ":heart: ") repeat. A word times a number is a slip in a numeric column.
        def repeats(value: Value) -> bool:
            return isinstance(value, list) or (is_word(value) and bool(_SYMBOLS.fullmatch(value)))

        repeated, times = (right, left) if repeats(right) else (left, right)
        if repeats(repeated):
            return repetition(repeated, times, work)
    return None


def repetition(repeated: str | list[Value], times: Value, work: Budget) -> Value:
    times = max(as_whole(times), 0)
    check_length(max(len(repeated), 1) * times)
    work.spend(weight(repeated) * times)
    return repeated * times


def is_list(value: Value) -> bool:
    return isinstance(value, list) or (not isinstance(value, str) and isinstance(value, Sequence))


def entries(value: Value) -> Sequence[Value]:
    """What a loop over the value visits. A blank has nothing in it."""
    if isinstance(value, (list, str, Sequence)):  # the first two only spare the slow test
        return value
    if isinstance(value, Mapping):
        return list(value)
    raise BadValueError(f"{quote(value)} is not a list", "use a list, or `range(n)` to count")


def contains(holder: Value, value: Value) -> bool:
    if isinstance(holder, (str, int, float)):
        return as_text(value) in as_text(holder) and value != ""
    return any(equal(value, entry) for entry in entries(holder))


COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    "eq": equal,
    "ne": lambda left, right: not equal(left, right),
    "lt": lambda left, right: order(left, right) < 0,
    "lteq": lambda left, right: order(left, right) <= 0,
    "gt": lambda left, right: order(left, right) > 0,
    "gteq": lambda left, right: order(left, right) >= 0,
    "in": lambda left, right: contains(right, left),
    "notin": lambda left, right: not contains(right, left),
}


def look_up(holder: Value, key: Value) -> Value:
    """`holder.key` and `holder[key]`, which are the same thing."""
    if type(holder) is dict and type(key) is str and key in holder:
        return holder[key]
    if type(holder) is list and type(key) is int and 0 <= key < len(holder):
        return holder[key]
    if not isinstance(key, (str, int, float)):
        raise BadValueError(f"{quote(key)} cannot be a key", "look up one name or number")
    if isinstance(holder, (dict, Mapping)):
        return _entry(holder, key)
    if isinstance(holder, Exposed) and read_number(key) is None:
        name = as_text(key)
        if name not in holder.exposed:
            raise UndefinedError(f"{quote(holder)} has no `{name}`", name, lambda: iter(holder.exposed))
        if callable(value := getattr(holder, name)):
            raise BadValueError(f"`{name}` needs brackets", f"write `.{name}(…)`")
        return value
    if isinstance(holder, Sequence) and read_number(key) is not None:
        index = as_whole(key)
        if -len(holder) <= index < len(holder):
            return holder[index]
        message = f"{quote(holder)} has no entry {index}; entries count from 0"
        raise UndefinedError(message, str(index), lambda: map(str, range(len(holder))))
    raise UndefinedError(f"{quote(holder)} has no `{as_text(key)[:_LONGEST_KEY]}`", "", lambda: iter(()))


def _entry(holder: Mapping[Value, Value], key: Value) -> Value:
    if key in holder:
        return holder[key]
    text = as_text(key)[:_LONGEST_KEY]
    for spelling in (text, typed(text), read_number(text), field_name(text)):
        if spelling in holder:
            return holder[spelling]
    raise UndefinedError(f"there is no field or key `{text}`", text, lambda: map(as_text, holder))
