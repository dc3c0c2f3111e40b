"""What editions are called on a page, and the language that they speak."""

import re
from collections.abc import Sequence

from punchboard.core.values import Value, as_text
from punchboard.core.words import Say, untranslated
from punchboard.inventory.model import Variant
from punchboard.pipeline.run import Kit
from punchboard.rulebook.document import capitalised

_LANGUAGE_OPTIONS = ("lang", "language")
#: Each in its own words, since that is what its readers look for.
_LANGUAGES = {
    "ar": "العربية",
    "bg": "Български",
    "ca": "Català",
    "cs": "Čeština",
    "da": "Dansk",
    "de": "Deutsch",
    "el": "Ελληνικά",
    "en": "English",
    "es": "Español",
    "et": "Eesti",
    "fa": "فارسی",
    "fi": "Suomi",
    "fr": "Français",
    "he": "עברית",
    "hi": "हिन्दी",
    "hr": "Hrvatski",
    "hu": "Magyar",
    "it": "Italiano",
    "id": "Bahasa Indonesia",
    "ja": "日本語",
    "ko": "한국어",
    "lt": "Lietuvių",
    "lv": "Latviešu",
    "nb": "Norsk",
    "nl": "Nederlands",
    "no": "Norsk",
    "pl": "Polski",
    "pt": "Português",
    "ro": "Română",
    "ru": "Русский",
    "sk": "Slovenčina",
    "sl": "Slovenščina",
    "sr": "Српски",
    "sv": "Svenska",
    "th": "ไทย",
    "tr": "Türkçe",
    "uk": "Українська",
    "ur": "اردو",
    "vi": "Tiếng Việt",
    "zh": "中文",
}


def edition_names(editions: Sequence[Variant]) -> list[str]:
    """ "Deutsch, 3 players". Only options in which they differ are named."""
    differing = [name for name in editions[0] if len({as_text(edition[name]) for edition in editions}) > 1]
    return [", ".join(_named(name, edition[name]) for name in differing) for edition in editions]


def language(edition: Variant) -> str:
    """The rules' language for a screen reader, where an option gives it."""
    code = next((as_text(edition[name]) for name in _LANGUAGE_OPTIONS if name in edition), "")
    return code if re.fullmatch(r"[a-z]{2,3}(-[A-Za-z]{2,4})?", code) else ""


def page_words(kit: Kit) -> Say:
    """A translation has the description and the assembly notes only if a rulebook prints them."""
    return kit.say if kit.game.rulebook else untranslated


def players(counts: str) -> str:
    return f"{counts} player{'s' * (counts != '1')}"


def _named(option: str, value: Value) -> str:
    text = as_text(value)
    if option == "players":
        return players(text)
    if option in _LANGUAGE_OPTIONS:
        code, _, region = text.replace("_", "-").partition("-")
        if name := _LANGUAGES.get(code.lower()):
            return f"{name} ({region})" if region else name
        return capitalised(text)
    words = option.replace("_", " ")
    if text.lower() in ("true", "yes", "false", "no"):
        return f"With {words}" if text.lower() in ("true", "yes") else f"Without {words}"
    return f"{capitalised(words)}: {text.replace('_', ' ')}"
