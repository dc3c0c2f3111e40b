"""JSON is YAML but for one thing: it writes an emoji as two escapes, where YAML has one."""

import re

from punchboard.core.patterns import regex

_STRING = regex(r'"(?:[^"\\\n]++|\\.)*+"?')
_PAIR = regex(r"(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


def as_yaml(json: str) -> str:
    """Spaces after each string that is shortened keep the rest of the text in its place."""
    if not _PAIR.search(json):
        return json
    return _STRING.sub(lambda string: _PAIR.sub(_joined, string[0]).ljust(len(string[0])), json)


def _joined(pair: re.Match[str]) -> str:
    return f"\\U{ord(bytes.fromhex(pair[1] + pair[2]).decode('utf-16-be')):08x}"
