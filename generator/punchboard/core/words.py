"""The words that Punchboard itself prints on paper: headings, assembly notes and sheet labels.

Each is a whole phrase, given as a literal to a call named `say`, which is how `translate` finds it.
"""

from typing import Protocol

from punchboard.core.patterns import regex

PLACEHOLDER = regex(r"\{\{ *(\w+) *\}\}")


class Say(Protocol):
    def __call__(self, source: str, /, **values: object) -> str:
        """The phrase in the edition's language, with a value for each `{{ name }}`."""


def untranslated(source: str, /, **values: object) -> str:
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), source) if values else source
