"""A number as a spreadsheet shows it under a format code, such as `#,##0.00` or `0%`."""

import math
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from punchboard.core.patterns import regex
from punchboard.spec.tables.date_format import DATE_CODE, Token, show_date

#: The formats that a workbook names only by number. The short dates (14, 22) follow the settings of
#: whoever opens the file, so they are given in the one order that every country reads alike.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys([14, *range(27, 32), 36, *range(50, 59)], "yyyy-mm-dd"),
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    **dict.fromkeys([37, 38], "#,##0;(#,##0)"),
    **dict.fromkeys([39, 40], "#,##0.00;(#,##0.00)"),
    41: "#,##0;(#,##0);-",
    42: "$#,##0;$(#,##0);$-",
    43: "#,##0.00;(#,##0.00);-",
    44: "$#,##0.00;$(#,##0.00);$-",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}

_LONGEST_CODE = 255
_TOKEN = regex(
    r'"(?P<quoted>[^"]*)"?|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|(?P<gap>_.)|\*.'
    r"|\[(?P<test>[<>=]{1,2})(?P<bound>-?[0-9]+(?:\.[0-9]+)?)\]"
    rf"|(?P<code>general|e[-+]|{DATE_CODE}|[0#?.,%/@;])|\[[^\]]*\]|(?P<plain>.)",
    re.IGNORECASE | re.DOTALL,
)
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_DIGITS = ("0", "#", "?")
# Wide enough for any float with as many decimals as a code can ask for.
_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)


class _Section(NamedTuple):
    """The part of a code between semicolons."""

    tokens: list[Token]
    condition: tuple[str, float] | None
    is_date: bool


def show_number(number: float, code: str, *, from_1904: bool = False) -> tuple[str, bool]:
    """The text, and whether it is a date or time. Padding is left out, since it only aligns columns."""
    if not math.isfinite(number):
        raise ValueError(number)
    sections = [section for section in _sections(code)[:3] if Token("@", "@") not in section.tokens]
    if not sections:
        return general(number), False
    section, signed = _choose(sections, number)
    if section.is_date:
        date = show_date(number, section.tokens, from_1904)
        return (general(number), False) if date is None else (date.strip(), True)
    text = " ".join(filter(None, _show(abs(number), section.tokens).split(" ")))
    return ("-" if signed and number < 0 and re.search("[1-9]", text) else "") + text, False


def show_text(text: str, code: str) -> str:
    """Text under a code such as `"Level "@`."""
    if text and "@" in code:
        for section in _sections(code):
            if section.tokens.count(Token("@", "@")) == 1:
                return "".join(text if token.code == "@" else token.text for token in section.tokens).strip()
    return text


def general(number: float) -> str:
    """The default format: whole numbers in full, and others to ten significant digits."""
    if abs(number) >= 1e15 or 0 < abs(number) < 1e-9:
        return f"{number:.6G}"
    if number.is_integer():
        return str(int(number))
    text = _fixed(_decimal(number), max(10 - len(str(int(abs(number)))), 0))
    return text.rstrip("0").rstrip(".") if "." in text else text


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
    if len(code) > _LONGEST_CODE or code.lower() in ("", "general"):
        return []
    parts: list[list[Token]] = [[]]
    conditions = {}
    for match in _TOKEN.finditer(code):
        if match["test"]:
            conditions[len(parts) - 1] = match["test"], float(match["bound"])
        elif match["code"] == ";":
            parts.append([])
        elif match["code"]:
            parts[-1].append(Token(match["code"].lower(), match["code"]))
        elif match.lastgroup:
            parts[-1].append(Token("", " " if match["gap"] else match[match.lastgroup]))
    return [
        _Section(tokens, conditions.get(index), any(re.fullmatch(DATE_CODE, token.code) for token in tokens))
        for index, tokens in enumerate(parts)
    ]


def _choose(sections: list[_Section], number: float) -> tuple[_Section, bool]:
    """The section for a number, and whether a minus sign is ours to add."""
    if any(section.condition for section in sections):
        for section in sections:
            if not section.condition:
                return section, True
            test, bound = section.condition
            if _TESTS.get(test, operator.ne)(number, bound):
                return section, not (test.startswith("<") and bound <= 0)
        return _Section([Token("general", "")], None, False), True
    if number < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if number == 0 and len(sections) > 2 else 0], True


def _show(number: float, tokens: list[Token]) -> str:
    codes = [token.code for token in tokens]
    if not any(code in _DIGITS for code in codes):
        return "".join(general(number) if token.code == "general" else token.text for token in tokens)
    value = _decimal(number).scaleb(2 * codes.count("%"))
    if "/" in codes[1:] and codes[codes.index("/") - 1] in _DIGITS:
        return _fraction(Fraction(value), tokens, codes.index("/"))
    for index, code in enumerate(codes):
        if code in ("e+", "e-"):
            return _scientific(value, tokens[:index], tokens[index], tokens[index + 1 :])
    return _positional(value, tokens)


def _positional(value: Decimal, tokens: list[Token]) -> str:
    codes = [token.code for token in tokens]
    point = codes.index(".") if "." in codes else len(codes)
    places = [index for index, code in enumerate(codes) if code in _DIGITS] or [len(codes)]
    last_whole = max((index for index in places if index < point), default=0)
    commas = [index for index, code in enumerate(codes) if code == "," and index > places[0]]
    grouped = any(index < last_whole for index in commas)
    # A comma straight after the last digit counts in thousands.
    scaling = [index for index in commas if index > last_whole and codes[index - 1] in (*_DIGITS, ",")]
    value = value.scaleb(-3 * len(scaling))
    silent = {*scaling, *(index for index in commas if index < last_whole)}
    tokens = [Token("", "") if index in silent else token for index, token in enumerate(tokens)]
    before, after = tokens[:point], tokens[point + 1 :]
    whole, _, decimals = _fixed(value, sum(token.code in _DIGITS for token in after)).partition(".")
    digits = iter(decimals.rstrip("0"))
    tail = "".join(next(digits, code.strip("#?")) if code in _DIGITS else text for code, text in after)
    return _whole(whole.lstrip("0"), before, grouped) + ("." + tail if "." in codes else "")


def _whole(digits: str, tokens: list[Token], grouped: bool) -> str:
    """Deal digits into their places from the right. The first place takes all that are left."""
    places = [index for index, token in enumerate(tokens) if token.code in _DIGITS]
    texts = ["" if token.code in _DIGITS else token.text for token in tokens]
    if not places:
        return "".join(texts) + digits
    digits = digits.zfill(sum(tokens[index].code == "0" for index in places))
    for power, digit in enumerate(reversed(digits)):
        place = places[max(len(places) - 1 - power, 0)]
        texts[place] = digit + ("," if grouped and power and power % 3 == 0 else "") + texts[place]
    return "".join(texts)


def _scientific(value: Decimal, mantissa: list[Token], letter: Token, power: list[Token]) -> str:
    whole, _, decimals = "".join(code for code, _ in mantissa if code in (*_DIGITS, ".")).partition(".")
    step = max(len(whole), 1)
    exponent = value.adjusted() // step * step if value else 0
    if Decimal(_fixed(value.scaleb(-exponent), len(decimals))) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else letter.code[1].strip("-")
    digits = _whole(str(abs(exponent)), power, grouped=False)
    return _positional(value.scaleb(-exponent), mantissa) + letter.text[0] + sign + digits


def _fraction(value: Fraction, tokens: list[Token], slash: int) -> str:
    start, end = slash, slash + 1
    while start and tokens[start - 1].code in _DIGITS:
        start -= 1
    while end < len(tokens) and re.fullmatch("[0-9#?]", tokens[end].text):
        end += 1
    below = "".join(token.text for token in tokens[slash + 1 : end])
    if below.isdigit() and int(below):
        denominator = int(below)
    else:
        denominator = value.limit_denominator(10 ** max(len(below), 1) - 1).denominator
    numerator = math.floor(value * denominator + Fraction(1, 2))
    head = [token for token in tokens[:start] if token.code != ","]
    mixed = any(token.code in _DIGITS for token in head)
    whole, numerator = divmod(numerator, denominator) if mixed else (0, numerator)
    tail = "".join(token.text for token in tokens[end:])
    if mixed and not numerator:
        return _whole(str(whole), head, grouped=False).rstrip() + tail
    return f"{_whole(str(whole or ''), head, grouped=False)}{numerator}/{denominator}{tail}"


def _decimal(number: float) -> Decimal:
    """Spreadsheets keep 15 digits, so 1.005 rounds up, although the float lies just below it."""
    return Decimal(f"{number:.15g}")


def _fixed(value: Decimal, decimals: int) -> str:
    return f"{value.quantize(Decimal(1).scaleb(-decimals), context=_EXACT):f}"
