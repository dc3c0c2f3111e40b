"""Plain data as YAML that a person would have typed."""

import re
from collections.abc import Mapping

from punchboard.core.values import Value, as_text

_WIDTH = 110
_PLAIN = re.compile(r"(?:\w|[-+.](?=\w))(?:[\w .%+/*()'=<>!~-]*(?<! ))?")
#: Outside brackets, commas and brackets are text too.
_PLAIN_IN_BLOCK = re.compile(r"(?:\w|[-+.(](?=\w))(?:[^\s#:]| (?=[^\s#:]))*")
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
_UNPRINTABLE = '[\\\\"\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]'


def is_holder(value: Value) -> bool:
    return isinstance(value, Mapping | list | tuple)


def double_quoted(text: str) -> str:
    escaped = re.sub(_UNPRINTABLE, lambda found: _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04x}", text)
    return f'"{escaped}"'


def one_line(value: Value, in_brackets: bool) -> str:
    if isinstance(value, Mapping):
        pairs = (f"{one_line(key, True)}: {one_line(entry, True)}" for key, entry in value.items())
        return "{" + ", ".join(pairs) + "}"
    if is_holder(value):
        return "[" + ", ".join(one_line(entry, True) for entry in value) + "]"
    text = as_text(value)
    plain = (_PLAIN if in_brackets else _PLAIN_IN_BLOCK).fullmatch(text) and text.isprintable()
    return text if plain and text.lower() != "null" else double_quoted(text)


def after_key(value: Value, column: int, used: int) -> str:
    """What follows the colon of a key that starts at `column`, when `used` characters stand on its line."""
    line = " " + one_line(value, False)
    entries = value.values() if isinstance(value, Mapping) else value if is_holder(value) else ()
    nested = any(isinstance(entry, Mapping) and entry for entry in entries)
    if not entries or (used + len(line) <= _WIDTH and not nested):
        return line
    return "\n" + " " * (column + 2) + block(value, column + 2)


def block(value: Value, column: int) -> str:
    """A list or mapping with an entry on each line. The first is to be put at `column`."""
    if isinstance(value, Mapping):
        keys = [one_line(key, False) + ":" for key in value]
        lines = [k + after_key(v, column, column + len(k)) for k, v in zip(keys, value.values(), strict=True)]
    else:
        lines = ["- " + _after_dash(entry, column + 2) for entry in value]
    return ("\n" + " " * column).join(lines)


def _after_dash(value: Value, column: int) -> str:
    line = after_key(value, column, column)
    return block(value, column) if line.startswith("\n") else line[1:]
