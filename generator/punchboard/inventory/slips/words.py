"""What a column's values show to be a slip: a near miss, a "no" that counts as yes, a tag within a tag."""

import re
from collections.abc import Collection, Iterable

from punchboard.core.patterns import regex
from punchboard.core.values import Value, as_text, is_true

_NO_WORDS = """n f no false off none n/a na nope nein falsch non faux falso nee onwaar nej nei ei nie ne
nem nu não nao hayır tidak нет ні ложь όχι いいえ 否 不 아니오 아니요 לא لا - – — ✗ ✘ ❌ ☐ 0"""
_YES_WORDS = """y t x j s o yes true on ja wahr oui vrai si sí sì sim verdadero vero waar kyllä tak ano
igen da evet ya да так истина ναι はい 是 예 네 כן نعم + ✓ ✔ ✅ ☑ ☒ 1"""
_NO, _YES = frozenset(_NO_WORDS.split()), frozenset(_YES_WORDS.split())
#: Each pair is no and yes in some language, but the letters also stand for other things.
_LETTER_PAIRS = ({"n", "s"}, {"n", "y"}, {"n", "j"}, {"n", "o"}, {"n", "t"}, {"f", "t"}, {"n", "x"})
_SEPARATOR = regex(r"[,;/|·•+\n]")
_LONGEST_TAG = 30


def truth_words(values: Iterable[Value]) -> tuple[list[str], list[str]]:
    """The words for yes and for no in a column that holds nothing else."""
    words = {text: text.strip().lower() for text in map(as_text, values) if text.strip()}
    letters = {word for word in words.values() if len(word) == 1 and word.isascii() and word.isalpha()}
    if not all(word in _NO or word in _YES for word in words.values()):
        return [], []
    if letters and not any(letters <= pair for pair in _LETTER_PAIRS):
        return [], []  # north, south and so on
    return [t for t, word in words.items() if word in _YES], [t for t, word in words.items() if word in _NO]


def false_friend(values: Iterable[Value]) -> str:
    """A word for no that a condition takes as true."""
    yes, no = truth_words(values)
    # Alone, a dash or "none" may be there to be printed.
    return next((w for w in no if is_true(w) and (yes or w.lower() not in ("-", "–", "—", "none"))), "")


def near_miss(word: str, known: Iterable[str]) -> str:
    """The known word that this one would be, but for its case or a slip of a finger."""
    folded = word.strip().casefold()
    slips = 0 if len(folded) < 3 else 1 if len(folded) < 8 else 2
    best = (slips + 1, "")
    for other in known:
        theirs = other.strip().casefold()
        if abs(len(theirs) - len(folded)) > slips or _digits(theirs) != _digits(folded):
            continue  # `level 3` is no misspelling of `level 2`
        if theirs == folded:
            return other
        if len(theirs) > 3 and len(set(theirs) ^ set(folded)) <= 2 * slips:
            best = min(best, (_distance(folded[:_LONGEST_TAG], theirs[:_LONGEST_TAG]) or slips + 1, other))
    return best[1] if best[0] <= slips else ""


def _digits(word: str) -> str:
    return "".join(filter(str.isdigit, word))


def _distance(one: str, other: str) -> int:
    """Letters to add, drop, change or swap."""
    before: list[int] = []
    row = list(range(len(other) + 1))
    for i, letter in enumerate(one, 1):
        new = [i]
        for j, theirs in enumerate(other, 1):
            cost = min(row[j] + 1, new[-1] + 1, row[j - 1] + (letter != theirs))
            swapped = i > 1 and j > 1 and letter == other[j - 2] and one[i - 2] == theirs
            new.append(min(cost, before[j - 2] + 1) if swapped else cost)
        before, row = row, new
    return row[-1]


def tags_of(cell: Value) -> list[str]:
    parts = map(as_text, cell) if isinstance(cell, list) else _SEPARATOR.split(as_text(cell))
    return [part.strip() for part in parts if part.strip()]


def longer_tag(part: str, field: str, values: Collection[Value]) -> str:
    """In a column of tags, one that is matched by `part` though that is only a piece of one of its words."""
    if not part[:1].isalnum() or not part[-1:].isalnum() or field in ("name", "title"):
        return ""
    cells = [as_text(value) for value in values if not isinstance(value, list)]
    whole = rf"(?<!\w){re.escape(part)}(?!\w)"
    partial = next(
        (cell for cell in cells if part in cell and part != cell and not re.search(whole, cell)), None
    )
    if partial is None or not all(map(_could_be_tags, cells)):
        return ""
    named = field.removesuffix("s") in ("tag", "keyword", "trait")
    if (
        named
        or any(map(_SEPARATOR.search, cells))
        or (" " in "".join(cells) and any(re.search(whole, cell) for cell in cells))
    ):
        return next((tag for tag in tags_of(partial) if part in tag), "")
    return ""


def _could_be_tags(cell: str) -> bool:
    short = all(len(tag) <= _LONGEST_TAG and tag.count(" ") < 4 for tag in tags_of(cell))
    return short and not cell.rstrip().endswith((".", "!", "?", "。"))
