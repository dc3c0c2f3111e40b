"""The chosen functions, filters, tests and methods. Nothing else can be called."""

import math
import re
from collections.abc import Callable, Mapping, Sequence

from punchboard.core.colors import WHITE, contrast, deepen, mix, parse_color
from punchboard.core.diagnostics import suggest
from punchboard.core.expression.operators import COMPARISONS, entries, is_list, look_up, weight
from punchboard.core.expression.scope import UndefinedError
from punchboard.core.patterns import regex
from punchboard.core.values import (
    BadValueError,
    Number,
    Value,
    as_number,
    as_text,
    as_whole,
    check_length,
    equal,
    is_true,
    joined,
    match_key,
    read_number,
    sort_key,
    typed,
)

Builtin = Callable[..., Value]

_BLANK_LINES = regex(r"(?:(?:\n|(?<!\\)\\n)[ \t]*+){2,}")
#: Up to three words and a colon that start a line, before more on that line.
_LEAD_IN = regex(r"^[^\W\d_][\w'’-]{1,20}(?: [\w'’-]{1,20}){0,2}:(?= \S)", re.MULTILINE)


def _range(*bounds: Value) -> list[int]:
    numbers = range(*map(as_whole, bounds))
    check_length((numbers.stop - numbers.start) // numbers.step)
    return list(numbers)


def _round(value: Value, precision: Value = 0, method: str = "common") -> Number:
    scale: Number = 10 ** max(-12, min(as_whole(precision), 12))
    scaled = round(as_number(value) * scale, 9)
    if method == "common":  # halves go away from zero, as in a spreadsheet
        whole = int(math.copysign(math.floor(abs(scaled) + 0.5), scaled))
    else:
        whole = {"ceil": math.ceil, "floor": math.floor}[method](scaled)
    return whole if scale == 1 else whole / scale


def _fixed(value: Value, places: Value = 1) -> str:
    return f"{_round(value, places):.{max(0, min(as_whole(places), 12))}f}"


def _format(pattern: Value, *values: Value) -> str:
    """printf, with widths of two digits at most."""
    rest = list(values)

    def fill(match: re.Match[str]) -> str:
        if match[1] == "%":
            return "%"
        return match[0] % (as_text if match[1] == "s" else as_number)(rest.pop(0))

    return re.sub(r"%[-+0 ]?[0-9]{0,2}(?:\.[0-9]{1,2})?([dfsg%])", fill, as_text(pattern))


def _replace(text: Value, old: Value, new: Value) -> str:
    text, old, new = as_text(text), as_text(old), as_text(new)
    check_length(len(text) + text.count(old) * len(new))
    return str(text.replace(old, new))


def _split(text: Value, separator: Value = None) -> list[Value]:
    parts = as_text(text).split(None if separator is None else as_text(separator)) if text != "" else []
    return [typed(part.strip()) for part in parts]


def lines(text: Value) -> list[Value]:
    """The lines of a cell that hold something. A typed `\\n` ends a line too."""
    return [typed(line.strip()) for line in as_text(text).replace("\\n", "\n").split("\n") if line.strip()]


def _picked(values: Value, attribute: Value) -> Sequence[Value]:
    return entries(values) if attribute is None else [look_up(v, attribute) for v in entries(values)]


def _extreme(pick: Builtin) -> Builtin:
    def extreme(*values: Value, attribute: Value = None) -> Value:
        def key(entry: Value) -> Value:
            return entry if attribute is None else look_up(entry, attribute)

        among = [v for v in (entries(values[0]) if len(values) == 1 else values) if key(v) != ""]
        if not among:
            raise BadValueError("the list is empty", "guard it: `… if list else 0`")
        return pick(among, key=lambda entry: sort_key(key(entry)))

    return extreme


def _sum(values: Value, attribute: Value = None, start: Value = 0) -> Value:
    if is_list(start):
        parts = [entries(part) for part in _picked(values, attribute)]
        check_length(len(start) + sum(map(len, parts)))
        return [*start, *(entry for part in parts for entry in part)]
    return sum((as_number(v) for v in _picked(values, attribute) if v != ""), as_number(start))


def _sort(values: Value, reverse: Value = False, attribute: Value = None) -> list[Value]:
    pairs = zip(_picked(values, attribute), entries(values), strict=True)
    return [entry for _, entry in sorted(pairs, key=lambda p: sort_key(p[0]), reverse=is_true(reverse))]


def _unique(values: Value, attribute: Value = None) -> list[Value]:
    first: dict[Value, Value] = {}
    for key, entry in zip(_picked(values, attribute), entries(values), strict=True):
        first.setdefault(match_key(key), entry)
    return list(first.values())


def _group_by(values: Value, attribute: Value) -> list[Value]:
    groups: dict[Value, list[Value]] = {}
    for key, entry in zip(_picked(values, attribute), entries(values), strict=True):
        groups.setdefault(match_key(key), [key, []])[1].append(entry)
    return list(groups.values())


def _batch(values: Value, size: Value) -> list[Value]:
    every, step = list(entries(values)), as_whole(size)
    return [every[start : start + step] for start in range(0, len(every), step)]


def named(table: Mapping[str, Builtin], name: str, kind: str) -> Builtin:
    if name not in table:
        raise BadValueError(f"there is no {kind} `{name}`", suggest(name, table), "undefined-name")
    return table[name]


def _map(values: Value, name: Value = None, *args: Value, attribute: Value = None) -> list[Value]:
    if name is None:
        return list(_picked(values, attribute))
    convert, results, length = named(FILTERS, as_text(name), "filter"), [], 0
    for value in entries(values):
        results.append(result := convert(value, *args))
        check_length(length := length + (len(result) if isinstance(result, str) else 1 + weight(result)))
    return results


def _selector(keep: bool, by_attribute: bool) -> Builtin:
    def select(values: Value, *args: Value) -> list[Value]:
        attribute = args[0] if by_attribute else None
        name, *rest = args[int(by_attribute) :] or ["true"]
        test = named(TESTS, as_text(name), "test")
        pairs = zip(_picked(values, attribute), entries(values), strict=True)
        return [entry for key, entry in pairs if test(key, *rest) == keep]

    return select


def _get(holder: Value, key: Value, otherwise: Value = "") -> Value:
    try:
        return look_up(holder, key)
    except UndefinedError:
        return otherwise


def _mix(color: Value, other: Value, share: Value = 0.5) -> str:
    return mix(as_text(color), as_text(other), max(0, min(as_number(share), 1)))


def _emblem(words: Value, language: Value = "en", rules: Value = False, sure: Value = False) -> str:
    from punchboard.core.emblems import LANGUAGES, emblem

    if language not in LANGUAGES:
        raise BadValueError(f"`emblem` has no words in `{language}`", "use one of: " + ", ".join(LANGUAGES))
    return emblem(as_text(words), language, rules=is_true(rules), sure=is_true(sure))


def _unbraced(text: Value, values: Value = None) -> str:
    from punchboard.core.tokens import unbraced

    if not isinstance(values := values or {}, Mapping):
        raise BadValueError("`unbraced` takes a mapping", "write `text | unbraced({'name': name})`")
    return unbraced(_paragraphs(text), values)


def _untex(text: Value) -> str:
    from punchboard.core.tex import from_tex

    return from_tex(as_text(text))


def _paragraphs(value: Value) -> str:
    text = "\n".join(map(as_text, value)) if is_list(value) else as_text(value)
    if "\n" in text or "\\n" in text:
        text = _BLANK_LINES.sub("\n", text)
    return _LEAD_IN.sub(r"**\g<0>**", text) if ": " in text and "*" not in text else text


def _length(value: Value) -> int:
    if isinstance(value, Mapping):
        return len(value)
    return len(as_text(value) if isinstance(value, int | float) else entries(value))


def _text_filter(change: Callable[[str], str]) -> Builtin:
    return lambda value: change(as_text(value))


_SHARED: dict[str, Builtin] = {
    "abs": lambda value: abs(as_number(value)),
    "ceil": lambda value: _round(value, 0, "ceil"),
    "floor": lambda value: _round(value, 0, "floor"),
    "float": lambda value: float(as_number(value)),
    "int": lambda value: int(as_number(value)),
    "max": _extreme(max),
    "min": _extreme(min),
    "round": _round,
    "sum": _sum,
}
FUNCTIONS: dict[str, Builtin] = {
    **_SHARED,
    "all": lambda values: all(map(is_true, entries(values))),
    "any": lambda values: any(map(is_true, entries(values))),
    "atan2": lambda y, x: math.degrees(math.atan2(as_number(y), as_number(x))),
    "cos": lambda degrees: round(math.cos(math.radians(as_number(degrees))), 12),
    "len": _length,
    "range": _range,
    "sin": lambda degrees: round(math.sin(math.radians(as_number(degrees))), 12),
    "sqrt": lambda value: math.sqrt(as_number(value)),
    "zip": lambda *lists: [list(row) for row in zip(*map(entries, lists), strict=False)],
}
_ON_TEXT: dict[str, Builtin] = {
    "capitalize": _text_filter(str.capitalize),
    "lower": _text_filter(str.lower),
    "replace": _replace,
    "split": _split,
    "title": _text_filter(lambda text: re.sub(r"[^\s\-(]+", lambda word: word[0].capitalize(), text)),
    "upper": _text_filter(str.upper),
}
_ON_MAPPINGS: dict[str, Builtin] = {
    "items": lambda holder: [[key, look_up(holder, key)] for key in entries(holder)],
    "keys": lambda holder: list(entries(holder)),
    "values": lambda holder: [look_up(holder, key) for key in entries(holder)],
}
FILTERS: dict[str, Builtin] = {
    **_SHARED,
    **_ON_TEXT,
    **_ON_MAPPINGS,
    "batch": _batch,
    "deepen": lambda color, ratio=4.5: deepen(as_text(color), as_number(ratio)),
    "default": lambda value, otherwise="", falsy=False: (
        otherwise if value == "" or (falsy and not is_true(value)) else value
    ),
    "emblem": _emblem,
    "first": lambda values: look_up(entries(values), 0),
    "fixed": _fixed,
    "format": _format,
    "groupby": _group_by,
    "join": lambda values, separator="", attribute=None: joined(
        as_text(separator), map(as_text, _picked(values, attribute))
    ),
    "last": lambda values: look_up(entries(values), -1),
    "length": _length,
    "lines": lines,
    "list": lambda values: list(entries(values)),
    "map": _map,
    "mix": _mix,
    "paragraphs": _paragraphs,
    "percent": lambda value, places=0: _fixed(as_number(value) * 100, places) + "%",
    "readable": lambda color: "#ffffff" if contrast(parse_color(as_text(color)), WHITE) >= 3.5 else "#1a1a1a",
    "reject": _selector(keep=False, by_attribute=False),
    "rejectattr": _selector(keep=False, by_attribute=True),
    "reverse": lambda values: values[::-1] if isinstance(values, str) else list(entries(values))[::-1],
    "select": _selector(keep=True, by_attribute=False),
    "selectattr": _selector(keep=True, by_attribute=True),
    "shade": lambda color, share=0.3: _mix(color, "#000", share),
    "signed": lambda value: (
        ("+" if as_number(value) > 0 else "") + as_text(as_number(value)).replace("-", "−")
    ),
    "sort": _sort,
    "string": as_text,
    "tint": lambda color, share=0.85: _mix(color, "#fff", share),
    "trim": _text_filter(str.strip),
    "unbraced": _unbraced,
    "unique": _unique,
    "untex": _untex,
}
METHODS: dict[str, Builtin] = {
    **_ON_TEXT,
    **_ON_MAPPINGS,
    "count": lambda values, value: (
        values.count(as_text(value))
        if isinstance(values, str)
        else sum(equal(entry, value) for entry in entries(values))
    ),
    "endswith": lambda text, end: as_text(text).endswith(as_text(end)),
    "get": _get,
    "index": lambda values, value: [match_key(entry) for entry in entries(values)].index(match_key(value)),
    "join": lambda separator, values: joined(as_text(separator), map(as_text, entries(values))),
    "startswith": lambda text, start: as_text(text).startswith(as_text(start)),
    "strip": FILTERS["trim"],
}
TESTS: dict[str, Builtin] = {
    **{
        name: COMPARISONS[comparison]
        for comparison, names in {
            "eq": "eq == equalto",
            "ne": "ne !=",
            "lt": "lt <",
            "lteq": "le <=",
            "gt": "gt >",
            "gteq": "ge >=",
            "in": "in",
        }.items()
        for name in names.split()
    },
    "blank": lambda value: value == "",
    "defined": lambda value: True,
    "divisibleby": lambda value, divisor: as_number(value) % as_number(divisor) == 0,
    "even": lambda value: as_whole(value) % 2 == 0,
    "false": lambda value: not is_true(value),
    "list": is_list,
    "mapping": lambda value: isinstance(value, Mapping),
    "none": lambda value: value == "",
    "number": lambda value: read_number(value) is not None,
    "odd": lambda value: as_whole(value) % 2 == 1,
    "string": lambda value: isinstance(value, str),
    "true": is_true,
    "undefined": lambda value: False,
}
