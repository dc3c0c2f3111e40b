"""File names made from users' text, safe on Linux, macOS and Windows and plain in a URL."""

import re
import unicodedata

from punchboard.core.patterns import regex

#: File systems allow 255 bytes, but Windows allows a whole path only 260 characters.
_LONGEST = 60
_DEVICE = regex(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])(\.|$)", re.IGNORECASE)


def dashed(text: str, keep: str = ".+-") -> str:
    """The text with a dash for each run of all but letters, digits, `_` and what is to `keep`."""
    return "-".join(re.findall(rf"[\w{re.escape(keep)}]+", text)).strip("-.")


def safe_name(text: str) -> str:
    """Letters and digits of any script, with `_` and `-`. Never empty, and with no dot, so add any suffix."""
    text = unicodedata.normalize("NFC", text[:1000]).replace("'", "").replace("’", "")
    name = dashed(text, "".join(char for char in text if unicodedata.category(char)[0] == "M"))
    name = name.encode()[:_LONGEST].decode(errors="ignore").rstrip("-")
    return f"{name}_" if _DEVICE.match(name) else name or "unnamed"


def is_safe_name(name: str) -> bool:
    """Whether a name that a user chose can be a file's as it stands."""
    return 0 < len(name) <= _LONGEST and dashed(name) == re.sub(" +", "-", name) and not _DEVICE.match(name)


class Names:
    """Hands out safe names for one folder. They differ even where a file system ignores case."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def claim(self, text: str) -> str:
        """`Ace`, then `ace-2` for a later `ace`."""
        name = base = safe_name(text)
        while _folded(name) in self._uses:
            self._uses[_folded(base)] += 1
            name = f"{base}-{self._uses[_folded(base)]}"
        self._uses[_folded(name)] = 1
        return name


def _folded(name: str) -> str:
    # Windows compares in upper case, which joins `ı` and `i`; macOS folds and decomposes.
    return unicodedata.normalize("NFD", name.upper().casefold())
