"""A rulebook's template in another language, passage by passage. Its marks of structure stay as they are."""

import re
from collections.abc import Iterator

from punchboard.core.diagnostics import GameError, Place
from punchboard.core.expression import compile_template
from punchboard.core.patterns import regex
from punchboard.rulebook.template.markdown import FENCE, TABLE_RULE
from punchboard.translation.language import Language
from punchboard.translation.table import Row

USE = "rulebook"
_TAG = regex(r"\{%(?:(?!\{%).)*?%\}|\{#(?:(?!\{#).)*?#\}|\{\{(?:(?!\{\{).)*?\}\}", re.DOTALL)
#: These stand for each character of a tag and of a figure, so that nothing in them is taken for Markdown.
_STATEMENT, _FIGURE = "\x01", "\x02"
_MARKER = regex(r"[ \t>\x01]*(?:#{1,6}[ \t]+|(?:[-+*]|[0-9\x02]{1,40}[.)])[ \t]+)")
_MARGIN = regex(r"[ \t>]*")
_NO_PASSAGE = regex(r"[ \t>\x01]*(?:[-*_=] *)*")
_CELL = regex(r"(?:\\.|[^|\\])+")
_PICTURE = regex(r"!\[([^\[\]]*)\]\([^()]*\)")
_WRAP = regex(r"(?<![ \t])[ \t]*\n[ \t>]*")


def translated(text: str, file: str, language: Language) -> tuple[str, list[Place]]:
    """The template, and where each of its lines was written."""
    masked, out, places = _masked(text), [], [Place(file, 1)]
    position, line = 0, 1

    def keep(until: int) -> None:
        nonlocal line
        out.append(text[position:until])
        places.extend(Place(file, line + n + 1) for n in range(out[-1].count("\n")))
        line += out[-1].count("\n")

    for start, end, in_cell in _passages(masked):
        source = _WRAP.sub(" ", text[start:end])
        if (row := language.row(source, USE)) and _sound(source, row, language):
            keep(start)
            words = _WRAP.sub(" ", row.translation)
            bars = [bar.start() for bar in re.finditer(r"(?<!\\)\|", _masked(words))] if in_cell else []
            out.append("\\".join(words[a:b] for a, b in zip([0, *bars], [*bars, None], strict=True)))
            places[-1], position, line = row.place, end, line + text.count("\n", start, end)
    keep(len(text))
    return "".join(out), places


def _masked(text: str) -> str:
    return _TAG.sub(lambda tag: (_FIGURE if tag[0][1] == "{" else _STATEMENT) * len(tag[0]), text)


def _passages(masked: str) -> Iterator[tuple[int, int, bool]]:
    """The start and end of each paragraph, heading, entry, cell and caption, and if it is in a table."""
    for start, end, in_cell in _blocks(masked):
        words = masked[start:end]
        if _PICTURE.search(words) and not _PICTURE.sub("", words).strip(" \t\n>" + _STATEMENT):
            yield from (
                (start + m.start(1), start + m.end(1), in_cell) for m in _PICTURE.finditer(words) if m[1]
            )
        elif words.strip():
            yield end - len(words.lstrip()), start + len(words.rstrip()), in_cell


def _blocks(masked: str) -> list[tuple[int, int, bool]]:
    found: list[tuple[int, int, bool]] = []
    lines = masked.split("\n")
    start, fenced, in_table, open_ended = 0, False, False, False
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        end, goes_on = start + len(line), False
        in_table = bool(line.strip(" \t>")) and (in_table or bool(TABLE_RULE.match(below)))
        if FENCE.match(line):
            fenced = not fenced
        elif _NO_PASSAGE.fullmatch(line) or TABLE_RULE.match(line):
            pass
        elif in_table and not fenced:
            margin = len(line) - len(line.lstrip(" \t>"))
            found += [
                (start + cell.start(), start + cell.end(), True) for cell in _CELL.finditer(line, margin)
            ]
        else:
            marker = None if fenced else _MARKER.match(line)
            prefix = (marker or _MARGIN.match(line) or [""])[0]
            words_end = end - line.endswith("\\")
            if open_ended and not marker:
                found[-1] = (found[-1][0], words_end, False)
            else:
                found.append((start + len(prefix), words_end, False))
            goes_on = not (fenced or "#" in prefix or line.endswith(("\\", "  ")))
            goes_on = goes_on and (">" in prefix or not below.lstrip().startswith(">"))
        start, open_ended = end + 1, goes_on
    return found


def _sound(source: str, row: Row, language: Language) -> bool:
    """A broken tag is reported at its row, and must not take the rest of the rulebook with it."""
    if "{" not in source + row.translation:
        return True
    ours, theirs = (_parts(text) for text in (source, row.translation))
    try:
        names = compile_template(source, row.place, document=True).names
    except GameError:  # an `if` or a `for` that goes on in another passage
        if ours[0] != theirs[0]:
            language.fault(
                "this translation changes the {% %} tags", row, "keep them as in the source, in order"
            )
            return False
        source, translation = ours[1], theirs[1]
    else:
        translation = row.translation
    try:
        names = compile_template(source, row.place).names if "{#" not in source else frozenset()
        used = compile_template(translation, row.place).names
    except GameError as fault:
        language.report.extend(fault.diagnostics)
        return False
    language.compare(names, used, row)
    return True


def _parts(text: str) -> tuple[list[str], str]:
    """Its tags, and what is left without them."""
    tags = [tag for tag in _TAG.findall(text) if tag[1] == "%"]
    return ["".join(tag.split()) for tag in tags], _TAG.sub(lambda tag: tag[0] * (tag[0][1] == "{"), text)
