"""The engine's messages as sentences for someone who has never seen the game's source."""

import re
from pathlib import PurePath

from punchboard.core.diagnostics import Diagnostic
from punchboard.core.word_lists import folded

_PLACE = re.compile(r"(?<! is),? (?:at|in) (?:line \d+|\S+\.\w+:\d+)")
_FORMULA = re.compile(r"\bin `[^`]*`: ")
_CODE = re.compile(r"`([^`]*)`")
#: A hint that tells what to type in a spec or a terminal.
_TECHNICAL = re.compile(r"`[^`]*(?:--|: |[{\[(]|punchboard )[^`]*`|`\w+:`|under `|\S+\.\w+:\d+")
_HINTS = {
    "text-overflow": "Shorten the text, or give it more room.",
    "text-off-piece": "Move the text further in.",
    "text-near-cut": "Move the text further in, or a slip of the scissors may cut it.",
    "text-overlap": "Move one of them.",
    "text-hidden": "Move one of them, or bring the text forward.",
    "off-piece": "Move it back onto the piece.",
    "low-contrast": "Choose a lighter or darker colour for one of them.",
    "missing-picture": "Drop the picture onto this page.",
    "missing-glyph": "Use another character or an icon.",
    "larger-cards": "Shorten the text, or choose a size yourself.",
    "html-tags": "Take the tags out. Bold and italics have buttons under the words.",
    "check-failed": "Change the counts, or the check.",
    "quantity-column": "If it is, make it the number of copies under “How it is read”.",
    "stale-simulation": "New results take the simulate command, in a terminal.",
    "repeated-key": "The last one is used.",
    "unclear-header": "Say where the headings are under “How it is read”.",
    "unread-sheet": "Tick those that you want to print.",
}


def plain(message: str) -> str:
    text = _CODE.sub(r"“\1”", _PLACE.sub("", _FORMULA.sub("", message))).strip()
    text = re.sub(r'(?<![^\s(\[“])"(?=\S)', "“", text).replace('"', "”")
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".") if text else ""


def plain_fault(fault: Diagnostic) -> str:
    """With what the place of a fault tells those who read the source."""
    if _FORMULA.match(fault.message):
        return plain(f"a formula cannot be worked out: {fault.message}")
    where = f"Row {fault.line} of “{PurePath(fault.file).name}”"
    return (
        re.sub(r"^This row\b", lambda _: where, plain(fault.message)) if fault.line else plain(fault.message)
    )


def plain_hint(fault: Diagnostic) -> str:
    hint = re.sub(r" \((?:for|in) `.*\)$", "", fault.hint)
    return _HINTS.get(fault.code) or ("" if _TECHNICAL.search(hint) else plain(hint))


def with_advice(fault: Diagnostic) -> str:
    return f"{plain_fault(fault)} {plain_hint(fault)}".strip()


def findable(text: str) -> str:
    """For Find: without case, accents or curled quotes."""
    return folded(text).translate(_ALIKE)


_ALIKE = str.maketrans(
    dict.fromkeys("’‘‚ʼ`", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("–—‐−", "-")
    | {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
)


def matches(text: str, find: str) -> bool:
    text = findable(text)
    return all(word in text for word in findable(find).split())
