"""What kind of thing a character is: where lines may break, and what belongs together."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from punchboard.core import limits
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, quote

SOFT_HYPHEN = "\xad"
#: Stands in the text for an icon, as Unicode intends.
OBJECT = "\ufffc"

#: Unicode's default-ignorable characters, which print nothing and which no font needs to have.
_IGNORABLE = frozenset(
    "\xad\u034f\u061c\u17b4\u17b5\u180b\u180c\u180d\u180e\ufeff"
    + "".join(
        chr(code)
        for first, last in ((0x200B, 0x200F), (0x202A, 0x202E), (0x2060, 0x206F), (0xFE00, 0xFE0F))
        for code in range(first, last + 1)
    )
)
#: The spaces at which a line may break. The no-break ones are U+00A0, U+2007 and U+202F.
SPACES = " \u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000"
_DASHES = "-\u2010\u2012\u2013\u2014/\u05be"
_NEVER_FIRST = frozenset(
    ")]}!?,.:;%…’”»、。，．：；！？）］｝〉》」』】〕〗〙々〻ー・ゝゞヽヾ〜～"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
)
_NEVER_LAST = frozenset("([{‘“«（［｛〈《「『【〔〖〘")
_GLUE = frozenset("\xa0\u2007\u202f\u2060\ufeff\u200d")
#: Text that has none of these breaks only at plain spaces, dashes, slashes and between icons.
_INTRICATE = regex("[^ -~\xc0-\u02ff\u0370-\u0482\u048a-\u052f‘’“”„…•·°−–—←-↓★♠-♧\ufffc]")
_HYPHEN_BREAK = regex(r"[-/–—](?<=[^ (\[{/-].)(?=[^\W_]|[(\[\ufffc])(?!(?<=[0-9].)[0-9])")
#: A spaced dash and French punctuation stay with the word before them.
_CLINGING = "–—»!?:;"
_BREAK_BEFORE_CLINGING = regex(f"\0(?=[{_CLINGING}][,.]?(?: |$))")
#: A number stays with the icon that it counts.
_BREAK_BEFORE_COUNTED = regex(f"(?<=\\d )\0(?={OBJECT})")
_FLAG = regex("[\U0001f1e6-\U0001f1ff]{2}")
_EMOJI = regex("[\U0001f1e6-\U0001faff\ufe0f\u26a1\u2728\u2b50]")
#: So many emoji in a row stay on one line, as a cost should.
_EMOJI_KEPT = 5
_SPACE_BREAK = regex(" (?=[^ ])")
_WORD = regex(" *[^ ]+ *")
_CONTROLS = {
    **dict.fromkeys((*range(0x20), *range(0x7F, 0xA0))),
    **dict.fromkeys(map(ord, "\n\r\v\f\x85\u2028\u2029"), "\n"),
    ord("\t"): " ",
}


def check_text_length(text: str, length: int = 0) -> None:
    """`length` is what it comes to, if that is more than was typed."""
    if len(text) > limits.TEXT_CHARACTERS or length > limits.TEXT_CHARACTERS:
        message = f"the text {quote(text)} is over the limit of {limits.TEXT_CHARACTERS:,} characters"
        raise BadValueError(message, "shorten it, or share it among several pieces", "limit-exceeded")


def tidy(text: str) -> str:
    """One kind of newline, a space for a tab, and no other control character."""
    if text.isprintable() or text.replace("\n", "").isprintable():
        return text
    text = text.replace("\r\n", "\n").translate(_CONTROLS)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def character_name(character: str) -> str:
    return f"U+{ord(character):04X}, {unicodedata.name(character, 'a control character')}"


def is_ignorable(character: str) -> bool:
    return character in _IGNORABLE or "\U000e0000" <= character <= "\U000e0fff"


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def is_cjk(character: str) -> bool:
    """Whether it belongs to a script that is written without spaces between square characters."""
    return character >= "\u2e80" and (
        character <= "\ua4cf"
        or "\uac00" <= character <= "\ud7a3"
        or "\uf900" <= character <= "\ufaff"
        or "\uff00" <= character <= "\uff9f"
        or "\U00020000" <= character <= "\U0003ffff"
    )


def _continues(before: str, character: str) -> bool:
    return (
        is_mark(character)
        or is_ignorable(character)
        or before == "\u200d"
        or "\U0001f3fb" <= character <= "\U0001f3ff"  # skin tones
        or "\u1160" <= character <= "\u11ff"  # the later parts of a Hangul syllable
    )


def clusters(text: str) -> Iterator[str]:
    """Each character with the marks and joiners that belong to it."""
    start = 0
    for index in range(1, len(text)):
        if not (_continues(text[index - 1], text[index]) or _FLAG.fullmatch(text, start, index + 1)):
            yield text[start:index]
            start = index
    if text:
        yield text[start:]


def split_at_breaks(text: str) -> list[str]:
    """A paragraph in the parts between which a line may break. Each keeps the spaces that follow it."""
    is_ascii = text.isascii()
    if not is_ascii and _INTRICATE.search(text):
        text = "\0".join(map(_with_breaks, _WORD.findall(text))).replace("« \0", "« ")
    else:
        if "-" in text or "/" in text or "–" in text or "—" in text:
            text = _HYPHEN_BREAK.sub(lambda match: match[0] + "\0", text)
        if "  " in text or text[0] == " ":
            indent = len(text) - len(text.lstrip(" "))
            text = text[:indent] + _SPACE_BREAK.sub(" \0", text[indent:])
        else:
            text = text.replace(" ", " \0")
        if OBJECT * 2 in text:
            text = re.sub(f"{OBJECT}(?={OBJECT})", f"{OBJECT}\0", text)
    if not is_ascii or "?" in text or "!" in text or ":" in text or ";" in text:
        text = _BREAK_BEFORE_CLINGING.sub("", text)
    if not is_ascii and OBJECT in text:
        text = _BREAK_BEFORE_COUNTED.sub("", text)
    return text.split("\0")


@lru_cache(maxsize=2**15)
def _with_breaks(word: str) -> str:
    indent = len(word) - len(word.lstrip(SPACES))
    cuts = [index for index in range(indent + 1, len(word)) if _breaks(word, index)]
    if len(emoji := _emoji_after_emoji(word)) >= _EMOJI_KEPT:
        cuts = sorted({*cuts, *emoji})
    return "\0".join(word[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True))


def _emoji_after_emoji(word: str) -> list[int]:
    """Where each starts."""
    found, start, follows = [], 0, False
    for cluster in clusters(word) if len(word) > _EMOJI_KEPT and _EMOJI.search(word) else ():
        is_emoji = bool(_EMOJI.search(cluster))
        found += [start] * (is_emoji and follows)
        start, follows = start + len(cluster), is_emoji
    return found


def _breaks(word: str, index: int) -> bool:
    before, after = word[index - 1], word[index]
    if after in SPACES or after in _GLUE or before in _GLUE or _continues(before, after):
        return False
    if before in SPACES or before in (SOFT_HYPHEN, "\u200b"):
        return True
    if before in _DASHES:
        # Not in -1, 3–4, 1/2, +1/+1 or http://.
        earlier = word[index - 2] if index > 1 else "("
        opens = after.isalnum() or after in ("(", "[", OBJECT)
        return opens and earlier not in " ([{/-" and not (earlier.isdigit() and after.isdigit())
    if before == after == OBJECT:
        return True
    return (is_cjk(before) or is_cjk(after)) and after not in _NEVER_FIRST and before not in _NEVER_LAST
