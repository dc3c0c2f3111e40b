"""Words in braces, which other card makers fill in: `{coin}`, `{{ name }}`."""

import re
from bisect import bisect
from collections.abc import Iterator, Mapping

from punchboard.core.patterns import regex
from punchboard.core.values import Value, as_text

#: `{G}` and `{2}` are no words, and read better as they are.
_WORD = r"[^\W\d_][\w -]{1,28}[^\W_]"
_TOKEN = rf"(?<![{{\]])(?:\{{\{{ ?({_WORD}) ?\}}\}}|\{{({_WORD})\}})(?!\}})"
_ONE, _RUN = regex(_TOKEN), regex(rf"(?:{_TOKEN})+")


def named_in(text: str) -> Iterator[str]:
    return (double or single for double, single in _ONE.findall(text))


def set_apart(words: str, match: re.Match[str], *, bold: bool = True) -> str:
    """The words that take a match's place, with a space where they would touch a letter or digit."""
    text = match.string
    before, after = text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
    stars = "**" if bold and "*" not in (before, after) else ""  # beside a sign for "times", they would print
    return f"{' ' * before.isalnum()}{stars}{words}{stars}{' ' * after.isalnum()}"


def unbraced(text: str, values: Mapping[str, Value]) -> str:
    """Each that has a value becomes that, and each other is its word in bold."""

    def filled(match: re.Match[str]) -> str:
        return as_text(values.get(match[1] or match[2], "")) or match[0]

    def in_bold(match: re.Match[str]) -> str:
        words = " ".join(named_in(match[0])).replace("_", " ")
        return set_apart(words, match, bold=bisect(stars, match.start()) % 2 == 0)

    text = _ONE.sub(filled, text) if values else text
    stars = [match.start() for match in re.finditer(r"\*+", text)]
    return _RUN.sub(in_bold, text)
