"""File names made from users' text, safe on Linux, macOS and Windows and plain in a URL."""

import re
import unicodedata

#: File systems allow 255 bytes, but Windows allows a whole path only 260 characters.
_LONGEST_BYTES = 60
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def safe_name(text: str) -> str:
    """Letters and digits of any script, with `_` and `-`. Never empty, and with no dot, so add any suffix."""
    kept = "".join(
        char if char == "_" or unicodedata.category(char)[0] in "LNM" else " "
        for char in unicodedata.normalize("NFC", text[:1000]).replace("'", "").replace("’", "")
    )
    name = "-".join(kept.split()).encode()[:_LONGEST_BYTES].decode(errors="ignore").rstrip("-")
    return f"{name}_" if _DEVICE.fullmatch(name) else name or "unnamed"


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
