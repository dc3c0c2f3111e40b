"""What a value means: it prints as it was typed, and is a number wherever it reads as one.

A value is a string, a number, a boolean, a list or a mapping. Blank is the empty string.
"""

import math
import re
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.patterns import regex

Value: TypeAlias = Any
Number: TypeAlias = int | float

_PLAIN_NUMBER = regex(r"(?:0|-?[1-9][0-9]{0,14})|(-?(?:0|[1-9][0-9]{0,8})\.[0-9]{0,8}[1-9])")
_NUMBER = regex(r"([-+]?(?:[0-9]{1,40}(\.[0-9]{0,40})?|(\.[0-9]{1,40}))([eE][-+]?[0-9]{1,2})?) ?(%)?")
#: No number or truth is spelt longer than this, so a longer text need not be looked at.
_LONGEST_WORD = 200
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}


class BadValueError(Exception):
    """A value is wrong for its use. Whoever knows where it was written adds the place."""

    def __init__(self, message: str, hint: str, code: str = "") -> None:
        super().__init__(message)
        self.message, self._hint, self.code = message, hint, code

    def remedy(self) -> str:
        return self._hint

    def at(self, place: Place, code: str = "bad-value", context: str = "") -> GameError:
        """The error to report. `context` says what was being read: "`size`"."""
        message = f"{context}: {self.message}" if context else self.message
        return GameError(error(self.code or code, message, place, self.remedy()))


class Shown(str):
    """A workbook cell: the text that the sheet shows (5.33), and the number behind it (5.333…)."""

    number: Number

    def __new__(cls, text: str, number: Number = 0) -> "Shown":
        shown = super().__new__(cls, text)
        shown.number = number
        return shown


def typed(text: str) -> str | Number:
    """What a user typed: a number if it would print the same as one, else the text itself."""
    if text[:1] <= "9" and (match := _PLAIN_NUMBER.fullmatch(text)):
        if not match[1]:
            return int(text)
        if as_text(float(text)) == text:
            return float(text)
    return text


def field_name(heading: str) -> str:
    """The name that a column goes by: `Network Cost` is `network_cost`."""
    return "_".join(heading.lower().split())


def read_number(value: Value) -> Number | None:
    """The number that a value reads as (`007`, `+1`, `1.50`, `25%`), if any."""
    if not isinstance(value, str):
        return value if isinstance(value, (int, float)) else None
    if isinstance(value, Shown):
        return value.number
    return _number_in(value) if len(value) <= _LONGEST_WORD else None


@lru_cache(maxsize=4096)
def _number_in(text: str) -> Number | None:
    if match := _NUMBER.fullmatch(text.strip().replace("−", "-")):
        digits, point, bare_point, exponent, percent = match.groups()
        if percent:
            return float(digits) / 100
        return float(digits) if point or bare_point or exponent else int(digits)
    return None


def as_number(value: Value) -> Number:
    if (number := read_number(value)) is not None:
        return number
    if value == "":
        raise BadValueError("a blank is not a number", "fill it in, or put `| default(0)` after its name")
    if isinstance(value, str) and re.fullmatch(r"[-+]?[0-9.]+,[0-9,.]+", value[:_LONGEST_WORD]):
        raise BadValueError(f"{quote(value)} is not a number", "use a decimal point, and no other separator")
    raise BadValueError(f"{quote(value)} is not a number", "use a number here")


def as_whole(value: Value) -> int:
    number = as_number(value)
    if abs(number - round(number)) > 1e-9:
        raise BadValueError(f"{quote(value)} is not a whole number", "round it, or divide with `//`")
    return round(number)


def as_text(value: Value) -> str:
    if isinstance(value, str):
        return value
    if type(value) is int:
        return str(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{value + 0.0:.12g}"
    if isinstance(value, Mapping):
        return joined(", ", (f"{as_text(key)}: {as_text(entry)}" for key, entry in value.items()))
    if isinstance(value, (list, tuple)):
        return joined(", ", map(as_text, value))
    return str(value)


def joined(separator: str, texts: Any) -> str:
    """`str.join` that stops before the result outgrows the limit."""
    parts, length = [], 0
    for text in texts:
        if (length := length + len(text) + len(separator)) > limits.VALUE_LENGTH:
            check_length(length)
        parts.append(text)
    return separator.join(parts)


def check_length(length: int) -> None:
    if length > limits.VALUE_LENGTH:
        message = f"a value is over the limit of {limits.VALUE_LENGTH:,} characters or entries"
        raise BadValueError(message, "make the text or list shorter", "limit-exceeded")


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quote(value: Value) -> str:
    """A value as a message shows it: short, on one line, and in quotes unless it is a number."""
    text = ""
    for part in _opening(value):
        text += part
        if len(text) > _LONGEST_WORD:
            break
    text = shortened(" ".join(text.split()))
    if isinstance(value, (list, tuple)):
        return f"[{text}]"
    return f'"{text}"' if isinstance(value, str) else text


def _opening(value: Value) -> Iterator[str]:
    """The text of a value bit by bit, so that quoting a huge one costs no more than a small one."""
    if not isinstance(value, (Mapping, list, tuple)):
        yield as_text(value)[:_LONGEST_WORD]
        return
    for index, entry in enumerate(value):
        yield ", " if index else ""
        yield from _opening(entry)
        if isinstance(value, Mapping):
            yield ": "
            yield from _opening(value[entry])


def is_true(value: Value) -> bool:
    """Blank, `no`, `false`, 0 and empty lists are false."""
    if not isinstance(value, str) or not 0 < len(value) <= _LONGEST_WORD:
        return bool(value)
    truth = _TRUTHS.get(value.lower())
    return read_number(value) != 0 if truth is None else truth


def match_key(value: Value) -> Hashable:
    """Equal for equal values: `1.50` matches 1.5, and 0.1 + 0.2 matches 0.3."""
    if isinstance(value, (str, int, float)):
        return value if type(value) is int else _scalar_key(value)
    if isinstance(value, Mapping):
        return frozenset((match_key(key), match_key(entry)) for key, entry in value.items())
    return tuple(map(match_key, value)) if isinstance(value, (list, tuple)) else value


def _scalar_key(value: str | Number) -> Hashable:
    number = read_number(value)
    if number is None:
        return value
    return float(f"{number:.12g}") if isinstance(number, float) and math.isfinite(number) else number


def equal(left: Value, right: Value) -> bool:
    """`==`. It takes no longer than a pass over the smaller side."""
    if type(left) is int and type(right) is int:
        return left == right
    if type(left) is str and type(right) is str and left[:1] >= "A" and right[:1].isalpha():
        return left == right  # words, which cannot be one number spelt two ways
    if isinstance(left, (str, int, float)) and isinstance(right, (str, int, float)):
        if isinstance(right, bool):
            left, right = right, left
        if isinstance(left, bool) and isinstance(right, str):
            word = right[:_LONGEST_WORD].lower()
            return left == _TRUTHS.get(word, is_true(word) if word in ("", "0", "1") else None)
        return left == right or _scalar_key(left) == _scalar_key(right)
    if left is right:
        return True
    if isinstance(left, (list, tuple)) and isinstance(right, (list, tuple)):
        return len(left) == len(right) and all(map(equal, left, right))
    if isinstance(left, Mapping) and isinstance(right, Mapping):
        if len(left) != len(right):
            return False
        others = {match_key(key): entry for key, entry in right.items()}
        return all(match_key(k) in others and equal(entry, others[match_key(k)]) for k, entry in left.items())
    return bool(left == right)


def order(left: Value, right: Value) -> int:
    """-1, 0 or 1. Numbers compare as numbers and words as words; a mix is an error."""
    if type(left) is int and type(right) is int:
        return (left > right) - (left < right)
    both_words = all(isinstance(v, str) and v and read_number(v) is None for v in (left, right))
    a: Any = left if both_words else match_key(as_number(left))
    b: Any = right if both_words else match_key(as_number(right))
    return int(a > b) - int(a < b)


def sort_key(value: Value) -> tuple[int, Any]:
    """Numbers in order, then words."""
    number = read_number(value)
    return (1, as_text(value).lower()) if number is None else (0, number)
