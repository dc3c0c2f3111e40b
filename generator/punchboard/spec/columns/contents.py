"""What a column's cells look like."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice, pairwise

from punchboard.core.patterns import regex
from punchboard.core.values import Number, Value, as_text, read_number
from punchboard.spec.columns.words import color_named, is_yes_no, truth

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg")
#: The most characters in a cost, or in another value that fits a badge.
SHORT = 5
#: The most characters in a title.
LINE = 60

_TEMPLATE = regex(r"\S.*\.(?:html?|css|js|json|psd|xcf|ai|tex|hbs|njk|j2|jinja2?|tres|tscn)", re.IGNORECASE)
_LINK = regex(r"(?:(?:https?://|www\.)\S++\s*+)++")
_HEX = regex(r"#(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})|(?:rgb|hsl)a?\(.*", re.IGNORECASE)
_COLOR_VALUE = regex(r"(?i)\((?:[rgba]=[0-9.]+,? ?){3,4}\)|0x[0-9a-f]{6,8}|color8?\([0-9., ]+\)")
_EMOJI = regex("[\U0001f300-\U0001faff\u2600-\u27bf\u2b50]\ufe0f?")
_ASSET = regex(
    r"(?:res|uid)://\S+|\S+\.(?:wav|mp3|ogg|mp4|prefab|asset|gd|lua|py|cs|ttf|otf|fbx|glb)"
    r"|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{24,64}",
    re.IGNORECASE,
)
_CODE = regex(
    r"""\[\s*[\[{]|\{\s*["']\w+["']\s*:|\{\w+: |[a-z][\w.]+\((?!s\))[^()]*\)\s*(?:[;,|&]|$)"""
    r"|.*(?:==|&&)"
)
_KEY = regex(r"(?:[A-Za-z][A-Za-z0-9]*+(?:[_.:=][A-Za-z0-9+-]++)++(?:[,;|] ?|$))++|[a-z]+(?:[A-Z][a-z]+)+")
_SAMPLE = 60


def is_picture(text: str) -> bool:
    return text[-5:].lower().endswith(PICTURE_SUFFIXES) and "\n" not in text


class Contents:
    """The cells of one column. Each fact is worked out when it is first asked for."""

    def __init__(self, values: Iterable[Value]) -> None:
        self.values = list(values)
        self.texts = [as_text(value) for value in self.values if value != "" and value != []]
        self.distinct = dict.fromkeys(self.texts)
        self.longest = max(map(len, self.distinct), default=0)

    def _share(self, test: Callable[[str], object]) -> float:
        sample = list(islice(self.distinct, _SAMPLE))
        return sum(bool(test(text)) for text in sample) / max(len(sample), 1)

    @property
    def filled(self) -> float:
        """The share of rows that have a value."""
        return len(self.texts) / max(len(self.values), 1)

    @property
    def variety(self) -> float:
        """1 if every row has a value of its own."""
        return len(self.distinct) / max(len(self.values), 1)

    @property
    def nested(self) -> bool:
        return any(isinstance(value, list | dict) for value in self.values[:_SAMPLE])

    @property
    def records(self) -> bool:
        """Whether a cell holds mappings, each of which takes a line."""
        cells = (value if isinstance(value, list) else [value] for value in self.values)
        return any(isinstance(entry, dict) for cell in cells for entry in cell)

    @property
    def constant(self) -> bool:
        """One value, in each of enough rows for that to be no chance."""
        return len(self.texts) == len(self.values) > 5 and len(self.distinct) == 1

    @cached_property
    def mean_length(self) -> float:
        return sum(map(len, self.texts)) / max(len(self.texts), 1)

    @cached_property
    def mean_width(self) -> float:
        """In letters, of which a Chinese or Japanese character says as much as three."""
        sample = "".join(self.texts[:_SAMPLE])
        return self.mean_length * (
            1 + 2 * sum("\u3040" <= c <= "\u9fff" for c in sample) / max(len(sample), 1)
        )

    @cached_property
    def numeric(self) -> bool:
        return bool(self.texts) and all(read_number(text) is not None for text in self.distinct)

    @cached_property
    def whole_numbers(self) -> list[int]:
        """Its values, if all are whole numbers from 0 up."""
        found: list[Number] = [read_number(text) or 0 for text in self.texts] if self.numeric else []
        whole = all(n >= 0 and n == int(n) for n in found) and not any("%" in text for text in self.distinct)
        return list(map(int, found)) if whole else []

    @cached_property
    def figures(self) -> bool:
        """Short values that are mostly numbers: `3`, `+1`, `2d6`, `X`."""
        long = sum(len(text) > SHORT for text in self.texts) if SHORT < self.longest < 2 * SHORT else 0
        short = (0 < self.longest <= SHORT or 0 < 10 * long <= len(self.texts)) and not self.mostly_yes_no
        return short and self._share(lambda text: re.search("[0-9]", text)) >= 0.5

    @property
    def counts_up(self) -> bool:
        """As the numbers of rows do."""
        numbers = self.whole_numbers
        return len(numbers) > 1 and all(a < b for a, b in pairwise(numbers))

    @cached_property
    def yes_no(self) -> bool:
        return is_yes_no(islice(self.distinct, _SAMPLE))

    @cached_property
    def mostly_yes_no(self) -> bool:
        """Ticks, with at most a few other values among them."""
        said = {
            text for text in islice(self.distinct, _SAMPLE) if text.strip("-–—") and truth(text) is not None
        }
        return self.yes_no or (
            is_yes_no(said) and 4 * sum(text in said for text in self.texts) > 3 * len(self.texts)
        )

    @cached_property
    def links(self) -> bool:
        return self._share(_LINK.fullmatch) > 0.7

    @cached_property
    def pictures(self) -> bool:
        return self._share(is_picture) >= 0.5

    @cached_property
    def emoji(self) -> bool:
        """One in each cell."""
        return self._share(_EMOJI.fullmatch) > 0.9 and not self.mostly_yes_no

    @cached_property
    def templates(self) -> bool:
        return self._share(lambda text: len(text) < 200 and _TEMPLATE.fullmatch(text)) == 1

    @cached_property
    def assets(self) -> bool:
        """A program's sounds, scripts and the like, or its long keys."""
        return self._share(_ASSET.fullmatch) > 0.9

    @cached_property
    def code(self) -> bool:
        """`[["draw", 2]]`, `deal(3)`, `gain_gold:2`, or YAML mappings with no names or sentences."""
        lists = [value for value in self.values if isinstance(value, list) and value]
        if lists and all(isinstance(value[0], dict) for value in lists):
            cells = (cell for value in lists for cell in value[0].values() if isinstance(cell, str))
            return not any(" " in cell or cell.istitle() for cell in cells)
        return self._share(lambda text: _CODE.match(text[:200]) or _KEY.fullmatch(text[:200])) > 0.6

    @cached_property
    def sentences(self) -> bool:
        """Words for people to read, such as rules are."""
        odd = self.code or self.links or self.pictures or self.numeric
        return not odd and self._share(lambda text: text.count(" ") > 1 or not text.isascii()) > 0.5

    @cached_property
    def punctuated(self) -> bool:
        """Whole sentences, which names seldom are."""
        return self._share(lambda text: text.endswith(tuple(".?!。？！")) and len(text) > SHORT) > 0.6

    @cached_property
    def color_codes(self) -> bool:
        return self._share(_HEX.fullmatch) == 1

    @cached_property
    def color_values(self) -> bool:
        """As programs write them, and no theme reads them: `(R=255,G=0,B=0)`, `0xFF0000`."""
        return self._share(_COLOR_VALUE.fullmatch) == 1

    @cached_property
    def drawings(self) -> bool:
        """ASCII art: several lines, and more strokes than letters."""

        def drawn(text: str) -> bool:
            strokes = sum(map(text.count, "/\\|_-=^~()<>'`.#"))
            return text.replace("\\n", "\n").count("\n") > 1 and strokes > 2 * sum(map(str.isalnum, text))

        return self._share(drawn) > 0.7

    @cached_property
    def colors(self) -> bool:
        return not self.numeric and self._share(color_named) >= 0.5

    @property
    def worded(self) -> bool:
        """Short words, such as could be a title."""
        odd = self.numeric or self.mostly_yes_no or self.pictures or self.links or self.color_codes
        return self.one_line and not odd

    @cached_property
    def one_line(self) -> bool:
        """Among many names a few may run long."""
        if not LINE < self.longest <= 2 * LINE:
            return 0 < self.longest <= LINE
        return self.mean_length < LINE / 2 and 20 * sum(len(t) > LINE for t in self.texts) <= len(self.texts)
