"""The text of a file whose encoding nobody has stated."""

import codecs
import re

from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.patterns import regex

# UTF-32 comes first: its little-endian byte order mark starts with that of UTF-16.
_MARKS = {
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
    "utf-8": codecs.BOM_UTF8,
}
_NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape", "utf-7"}
_LEGACY = ("windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "mac-roman")
_LEGACY_WIDE = ("cp850", "shift_jis", "gbk", "big5", "euc-kr")

#: What other encodings look like when they are read as Windows-1252, and Western text does not.
_GARBLED = regex(
    r"""[\ufffdƒˆ˜ŠšŽžŸÐðÝýÞþ¤¦¨¯¸]          # unassigned or rare here, everyday letters elsewhere
      | [À-ÿ]{4} | (?<![A-Za-z])(?!××)[À-ÿ]{2,3}(?![A-Za-z])   # a word of another script
      | [a-z][À-ÖØ-ÞŒ]                        # a capital in the middle of a word
      | [A-Za-zÀ-ÿ][‚„†‡‰¡¢£¥§©¬±²³¶¹¼½¾¿][A-Za-zÀ-ÿ]   # a sign in the middle of one
      | [a-z]{2}[³¹¿¡] | [£¥][a-z]{2}
      | ‚[^ -~] | [¢-©¬®-´¶-¹¼-¾][À-ÖØ-öø-ÿ] | [À-ÖØ-öø-ÿ][¡-§¬°-¹¼-¿]   # halves of two-byte characters
    """,
    re.VERBOSE,
)
_UTF8_SEQUENCE = regex(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\x9f][\x80-\xbf]")


def decode(data: bytes, file: str, encoding: str | None = None, *, doubt: bool = True) -> tuple[str, str]:
    """The text and its encoding. A byte order mark decides, then `encoding`, then how the bytes look.

    What is not Unicode is Windows-1252, which Notepad saved for decades; with `doubt`, only if it reads well.
    """
    marked = next((name for name, mark in _MARKS.items() if data.startswith(mark)), None)
    if encoding := marked or encoding or _wide_encoding(data[:2000]):
        return _decode_as(encoding, data, file).removeprefix("\ufeff"), encoding
    try:
        return data.decode("utf-8"), "utf-8"
    except UnicodeDecodeError as cause:
        text = data.decode("windows-1252", "replace")
        if doubt:
            _check_western(text, data, file, cause.start)
        return text.replace("\ufffd", "\x81"), "windows-1252"


def _wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark, known by where the zero bytes of its ASCII characters fall."""
    zeros = [start[offset::4].count(0) / max(len(start[offset::4]), 1) for offset in range(4)]
    if zeros[1] > 0.2 and zeros[2] > 0.9:
        return "utf-32-le" if zeros[3] > zeros[0] else "utf-32-be"
    even, odd = zeros[0] + zeros[2], zeros[1] + zeros[3]
    if max(even, odd) > 0.3 and min(even, odd) < 0.05 and start.count(0) > 3:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_as(encoding: str, data: bytes, file: str) -> str:
    try:
        if codecs.lookup(encoding).name not in _NOT_FOR_FILES:
            return data.decode(encoding)
    except UnicodeDecodeError as cause:
        line = _last_line(data[: cause.start].decode(encoding, "replace"))
        hint = "save the file as UTF-8, or name a table's true encoding with `--encoding`"
        message = f"this line is not valid {encoding}"
        raise GameError(error("bad-encoding", message, Place(file, line), hint)) from None
    except (LookupError, ValueError):
        pass
    hint = "give `--encoding` a name such as utf-8, windows-1252, windows-1251 or shift_jis"
    raise GameError(error("bad-encoding", f"{encoding!r} is not a text encoding", Place(file), hint))


def _check_western(text: str, data: bytes, file: str, first_bad: int) -> None:
    if re.search(rb"[\x00-\x08]", data[:2000]):
        hint = "export the table as CSV or XLSX; if it is text, name its encoding with `--encoding`"
        raise GameError(error("bad-table", "this file is not text", Place(file), hint))
    lenient = data.decode("utf-8", "replace")
    if len(_UTF8_SEQUENCE.findall(data[:100_000])) * 4 > lenient.count("\ufffd", 0, 100_000):
        message = "the file is partly UTF-8, but this line is in another encoding"
        hint = "retype its accented letters and save the file as UTF-8, or pass `--encoding`"
        raise GameError(error("bad-encoding", message, Place(file, _last_line(text[:first_bad])), hint))
    garbled = _GARBLED.search(text, 0, first_bad + 1_000_000)
    if not garbled:
        return
    message = "the file is not UTF-8, and could be in several older encodings"
    hint = "save it as UTF-8, or pass the `--encoding` that reads right: " + _readings(data, garbled.start())
    raise GameError(error("bad-encoding", message, Place(file, _last_line(text[: garbled.start()])), hint))


def _readings(data: bytes, position: int) -> str:
    """The word at `position` as each likely encoding reads it."""
    word = rb"[@-{}~\x80-\xff]{0,20}"  # The second byte of a wide character may be a sign.
    before = re.findall(word, data[max(position - 20, 0) : position][::-1])[0][::-1]
    sample = before + re.findall(word, data[position : position + 20])[0]
    found: dict[str, str] = {}
    for encoding in _LEGACY + _LEGACY_WIDE:
        try:
            reading = codecs.getincrementaldecoder(encoding)().decode(sample)
        except UnicodeDecodeError:
            continue
        if reading.isprintable():
            found.setdefault(reading, encoding)
    return ", ".join(f'{encoding} "{reading}"' for reading, encoding in found.items()) or ", ".join(_LEGACY)


def _last_line(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n") + 1
