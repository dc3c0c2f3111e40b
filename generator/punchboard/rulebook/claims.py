"""Reads the totals that a rulebook's own parts list states: "Twelve asteroid counters"."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from punchboard.core.patterns import regex
from punchboard.rulebook.template.markdown import TABLE_RULE, Line, unshield
from punchboard.spec.model import Component

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORTH = {word: n for n, word in enumerate(_SMALL)} | {word: 20 + 10 * n for n, word in enumerate(_TENS)}
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_SMALL[1:10])})\b)?|{'|'.join(_SMALL)})\b"
_NUMBER = (
    rf"(?:[0-9]{{1,3}}(?:,[0-9]{{3}})+|[0-9]{{1,9}}|(?:a|{_BELOW_100}) dozen"
    rf"|(?:a|{_BELOW_100}) hundred(?: (?:and )?{_BELOW_100})?|{_BELOW_100})"
)
_COUNT_FIRST = regex(rf"(?:[x×] ?)?({_NUMBER})(?: ?[x×](?= )| ?×|(?= )) ?(.+)")
_COUNT_LAST = regex(
    rf"(.+?)(?: ?[:=–—] ?[x×]?| - | \([x×]?| [x×] ?|×)"
    rf"({_NUMBER})[x×]?\)?((?: |[.,;]( |$)).*|)"
)
_COUNT_CELL = regex(rf"[x×]? ?({_NUMBER}) ?[x×]?(?: \((?![^)]*player)[^)]*\))?")
_NEXT_PART = regex(rf"(?:[,;] (?:and )?|(?<!hundred) and | plus )(?={_NUMBER}[x×]? )")
_REMARK = regex(r" ?[(,;:.–—]| - | (?:with|in|for|numbered|marked|showing|that|which|used|to|per|each)\b")
_SHARE = regex(
    r"\W*(?:per\b|apiece|each\W*$|(?:(?:for|in|of|to) )?(?:each|every) (?:player|team|colou?r|side|suit|of\b)"
    r"|(?:for|in|of|to) (?:each|every)\b"
    r"|(?:(?:with|for|in|at) )?(?:an? )?[-–0-9a-z,+]+(?: or \w+)?[- ]players?\b"
    r"|(?:[-–+/×x*]|to|or) ?[0-9])"
)
_SHARED_OUT = regex(r"\b(?:per|each|every) (?:player|team|colou?r)|[0-9]\+?[- ]players?\b|\beach$")
_KINDS = ("card", "token", "counter", "tile", "marker", "piece")
#: A heading or a lead-in under which numbers say what is dealt or laid out, and not what is in the box.
_IN_PLAY = regex(
    r"^(?:[0-9.]+ )?(?:(?:the|game|table|initial|solo|player|your|an?|for|to|during|at|in) )*"
    r"(?:(?:set(?:ting)?[- ]?up|prepar(?:e|ing|ations?)|getting (?:started|ready)|how to play"
    r"|before (?:you|play|the)|start(?:ing)? (?:hands?|positions?|of|the|with))"
    rf"\b(?! (?:{'|'.join(_KINDS)})s?\b)"
    r"|(?:start|deal(?:ing)?|(?:game ?)?play(?:ing)?|turns?|rounds?|scoring|examples?)(?: of play)?:?$)"
)
_PARTS_HEADING = regex(
    r"(?:[0-9.]+ )?(?:(?:the|game|box|kit|list of|your) )*"
    r"(?:components?|contents|parts|pieces|materials?|equipment|inventory"
    r"|(?:what(?:['’]s| is) )?in (?:the|this) (?:box|kit)"
    r"|what you (?:need|get))(?: list| of the (?:box|game|kit)| (?:and|&) .*| \(.*\))?[:?]?"
)
_HEADING = regex(r" {0,3}(#{1,6})[ \t]+(.*)")
_DECORATION = regex(r"!\[[^\]]*\]\([^)]*\)|\]\([^)]*\)|(?<!\w):[A-Za-z][\w-]*:|[*`\[]|(?<!\w)_+|_+(?!\w)")
_MARKER = regex(r"[ \t>]*(?:(?:[-+*•]|[0-9]{1,3}[.)])[ \t]+)?")
#: "1 deck" counts the collection, and not its pieces.
_COLLECTIONS = ("deck", "set", "pack", "pile", "stack", "pad", "bag", "supply")
_IRREGULAR = {
    "dice": "die",
    "men": "man",
    "mice": "mouse",
    "oxen": "ox",
    "geese": "goose",
    "people": "person",
}


class Claim(NamedTuple):
    line: int
    component: str
    number: int
    #: Whether more is said of them ("with cannons"), so that it may count only some.
    qualified: bool


class ClaimReader:
    def __init__(self, components: Mapping[str, Component]) -> None:
        #: Each way to name a component, with whether it is a loose one. None if it names several.
        self._names: dict[tuple[str, ...], tuple[str, bool] | None] = {}
        self._read: dict[str, list[tuple[str, int, bool]]] = {}
        names = [(_stems(c.name), c.name) for c in components.values()]
        titles = [(_stems(c.title), c.name) for c in components.values()]
        loose = [
            ((*words, kind), name)
            for words, name in titles
            if words[-1:] and words[-1] not in _KINDS
            for kind in _KINDS
        ]
        for ways in (loose, names, titles):
            owners: dict[tuple[str, ...], set[str]] = {}
            for words, name in ways:
                owners.setdefault(words, set()).add(name)
            self._names |= {
                w: (min(own), ways is loose) if len(own) == 1 else None for w, own in owners.items() if w
            }

    def claims(self, lines: Sequence[Line]) -> Iterator[Claim]:
        for number, text in _statements(lines):
            if text not in self._read:
                self._read[text] = list(self._statement(text))
            yield from (Claim(number, *found) for found in self._read[text])

    def _statement(self, text: str) -> Iterator[tuple[str, int, bool]]:
        if not _COUNT_FIRST.match(text):
            if (last := _COUNT_LAST.fullmatch(text)) and not _SHARE.match(last[3]):
                yield from self._named(last[1], last[2])
            return
        # What follows a colon or a bracket breaks the total down, and is not one itself.
        head = re.split(r"[:(–—]| - ", text)[0]
        parts = _NEXT_PART.split(head)
        parts[-1] += text[len(head) :]
        for index, part in enumerate(parts):
            if first := _COUNT_FIRST.fullmatch(part):
                yield from self._named(first[2], first[1], index > 0)

    def _named(self, text: str, count: str, qualified: bool = False) -> Iterator[tuple[str, int, bool]]:
        # The longest name wins, since a title may itself hold "of" or a comma.
        for end in [len(text), *reversed([match.start() for match in _REMARK.finditer(text)][:8])]:
            words, remark, number = _stems(text[:end]), text[end:], _value(count)
            if found := self._names.get(words):
                if not _SHARE.match(remark) and not (words[-1] in _COLLECTIONS and number < 5):
                    yield found[0], number, qualified or found[1] or bool(remark.strip(" .,;"))
                return


def parts_end(lines: Sequence[Line]) -> int:
    """The source line at which the last parts list has surely ended. 0 if there is none."""
    level = end = 0
    for line, below in zip(lines, [*(line.text for line in lines[1:]), ""], strict=True):
        end = max(end, line.number) if level else end
        if (heading := _heading(line.text, below)) and (heading[0] <= level or not level):
            level = heading[0] if _PARTS_HEADING.fullmatch(heading[1]) else 0
    return end


def _statements(lines: Sequence[Line]) -> Iterator[tuple[int, str]]:
    """The lines under a parts heading, in plain lower case. A table's row comes as "name: count"."""
    level, fenced, shared_out = 0, False, False
    aside = 0  # the level of a heading within the list that is about play
    header: list[str] = []
    for index, (text, number, _) in enumerate(lines):
        below = lines[index + 1].text if index + 1 < len(lines) else ""
        fenced ^= text.lstrip().startswith(("```", "~~~"))
        if fenced or not text.strip():
            header = []
        elif heading := _heading(text, below):
            if heading[0] <= level or not level:
                level = heading[0] if _PARTS_HEADING.fullmatch(heading[1]) else 0
            if heading[0] <= aside or not aside:
                aside = heading[0] if 0 < level < heading[0] and _IN_PLAY.search(heading[1]) else 0
            shared_out = bool(_SHARED_OUT.search(heading[1]))
        elif not level or aside or TABLE_RULE.match(text):
            pass
        elif TABLE_RULE.match(below):
            header = _cells(text)
        elif header:
            yield from ((number, row) for row in _row(header, _cells(text)) if not shared_out)
        else:
            plain = _plain(_MARKER.sub("", text[:500], count=1))
            if plain.endswith(":") and not _COUNT_FIRST.match(plain):
                shared_out = bool(_SHARED_OUT.search(plain) or _IN_PLAY.search(plain))  # "Each player takes:"
            elif not shared_out:
                yield number, plain


def _heading(text: str, below: str) -> tuple[int, str] | None:
    if match := _HEADING.match(text):
        return len(match[1]), _plain(match[2].rstrip("# "))
    if re.fullmatch(r" {0,3}(=+|-{2,}) *", below) and not text.lstrip().startswith(("-", "*", "|")):
        return 1 if "=" in below else 2, _plain(text)
    if re.fullmatch(r"\*\*[^*0-9]+\*\*:? *", text):  # a bold line, as word processors export a heading
        return 7, _plain(text)
    return None


def _row(header: Sequence[str], cells: Sequence[str]) -> Iterable[str]:
    columns = list(zip(header, cells, strict=False))
    counts = [(head, match[1]) for head, cell in columns if (match := _COUNT_CELL.fullmatch(cell))]
    if not counts:
        return [cell for head, cell in columns if cell and not _SHARED_OUT.search(head)][:1]
    totals = [
        c
        for c in counts
        if re.fullmatch(r"|#|no\.?|count|qty\.?|quantity|number|total|copies|amount|how many", c[0])
    ]
    names = [cell for cell in cells if cell and not _COUNT_CELL.fullmatch(cell)]
    totals = [count for count in totals if count[0] == "total"] or totals
    return [f"{names[0]}: {totals[0][1]}"] if names and len(totals) == 1 else []


def _cells(text: str) -> list[str]:
    return [_plain(cell) for cell in re.split(r"(?<!\\)\|", text.strip(" >").strip("|"))]


def _plain(text: str) -> str:
    return " ".join(_DECORATION.sub("", unshield(text[:2000])[:500]).lower().split())


def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, re.findall(r"[^\W_]+", text.lower().replace("'", "").replace("’", ""))))


def _stem(word: str) -> str:
    """One spelling for a singular and its plural. It need not be a word."""
    word = _IRREGULAR.get(word, word)
    if word in _KINDS or word in _COLLECTIONS:
        return word
    if word.endswith("s") and (word[:-1] in _KINDS or word[:-1] in _COLLECTIONS):
        return word[:-1]
    word = re.sub("(?:ves?|fe)$", "f", re.sub("ies?$", "y", word))
    return re.sub("s*e?s*$", "", word, count=1) or word


def _value(number: str) -> int:
    if number[0].isdigit():
        return int(number.replace(",", ""))
    total = 0
    for word in re.split("[- ]", number):
        if word in ("hundred", "dozen"):
            total = (total or 1) * (100 if word == "hundred" else 12)
        else:
            total += _WORTH.get(word, 0)
    return total
