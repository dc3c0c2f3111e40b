"""Soft hyphens from a language's dictionary. Some dictionaries are under the GPL, so they are an extra."""

import re
from collections.abc import Callable
from functools import lru_cache

from punchboard.core.diagnostics import suggest
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, Value, as_text, quote
from punchboard.host import IN_BROWSER
from punchboard.host.desktop import only_on_desktop
from punchboard.text.characters import SOFT_HYPHEN

_WORD = regex(r"(?:[^\W\d_]|\xad){6,100}")


def language(value: Value) -> str:
    """The name of the dictionary for `de` or `pt-BR`. `false` is none."""
    if (name := as_text(value).strip()).lower() == "false":
        return ""
    if IN_BROWSER:
        raise BadValueError(only_on_desktop("hyphenation works"), "put soft hyphens in the long words")
    try:
        import pyphen
    except ImportError:
        hint = 'run `pip install "punchboard[hyphenation]"`, or put soft hyphens in the long words'
        raise BadValueError("hyphenation is not installed", hint) from None
    if found := pyphen.language_fallback(name):
        return str(found)
    hint = suggest(name, pyphen.LANGUAGES, "give the code of a language, such as en, de or pt_BR")
    raise BadValueError(f"there is no hyphenation for {quote(name)}", hint)


@lru_cache(maxsize=8)
def hyphenator(name: str) -> Callable[[str], str]:
    """A word that has soft hyphens of its own keeps just those."""
    import pyphen

    dictionary = pyphen.Pyphen(lang=name, left=2, right=3)

    def word(match: re.Match[str]) -> str:
        if SOFT_HYPHEN in (text := match[0]):
            return text
        # A break that changes the spelling, as in Hungarian, would show where the line does not break.
        cuts = [at for at in dictionary.positions(text) if not at.data]
        return SOFT_HYPHEN.join(text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True))

    return lambda text: _WORD.sub(word, text)
