"""A spreadsheet's count of days as the date or time that a format code shows."""

from datetime import datetime, timedelta
from typing import NamedTuple

DATE_CODE = r"am/pm|a/p|y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]"

# Not from `calendar`, whose names follow the machine's locale.
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_EPOCH = datetime(1899, 12, 30)
_DAYS_TO_1904 = 1462
_LAST_DAY = 2_957_000
_SECONDS = {"h": 3600, "m": 60, "s": 1}


class Token(NamedTuple):
    """A piece of a format code. `code` is in lower case, and blank where `text` is only to be printed."""

    code: str
    text: str


def serial_number(moment: datetime) -> float:
    return (moment.replace(tzinfo=None) - _EPOCH) / timedelta(days=1)


def show_date(days: float, tokens: list[Token], from_1904: bool) -> str | None:
    """None for a number that is no date."""
    if not 0 <= days < _LAST_DAY:
        return None
    codes = [token.code for token in tokens]
    decimals = min(codes.count("0"), 3)
    seconds, fraction = divmod(round(days * 86400 * 10**decimals), 10**decimals)
    # Excel counts a 29 February 1900 that never was, so earlier days are one out.
    moment = _EPOCH + timedelta(days=_DAYS_TO_1904 if from_1904 else int(days < 60), seconds=seconds)
    digits = iter(str(fraction).zfill(decimals))
    twelve_hours = "am/pm" in codes or "a/p" in codes
    texts = []
    for index, (code, text) in enumerate(tokens):
        if code == "0":
            text = next(digits, "0")
        elif code in ("am/pm", "a/p"):
            text = text.split("/")[moment.hour >= 12]
        elif code.startswith("["):
            text = str(seconds // _SECONDS.get(code[1], 1)).zfill(len(code) - 2)
        elif code in ("m", "mm") and _is_minutes(codes, index):
            text = str(moment.minute).zfill(len(code))
        elif code.startswith(("y", "m", "d", "h", "s")):
            text = _part(moment, code, twelve_hours)
        texts.append(text)
    return "".join(texts)


def _is_minutes(codes: list[str], index: int) -> bool:
    """`m` is the month, except after hours or before seconds."""
    before = [code.strip("[]")[0] for code in codes[:index] if code.strip("[]").isalpha()]
    after = [code.strip("[]")[0] for code in codes[index + 1 :] if code.strip("[]").isalpha()]
    return before[-1:] == ["h"] or after[:1] == ["s"]


def _part(moment: datetime, code: str, twelve_hours: bool) -> str:
    letter, length = code[0], len(code)
    if letter == "y":
        return str(moment.year)[-2 if length <= 2 else 0 :]
    if letter in "md" and length > 2:
        name = _MONTHS.split()[moment.month - 1] if letter == "m" else _DAYS.split()[moment.weekday()]
        return name[:3] if length == 3 else name[0] if code == "mmmmm" else name
    hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
    number = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[letter]
    return str(number).zfill(min(length, 2))
