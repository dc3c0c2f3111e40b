"""The text to cut and to put for each change to YAML. Of several ways, the best comes first."""

import re
from collections.abc import Iterator, Sequence

from punchboard.core.values import Value, as_text
from punchboard.spec.edits.splice import Splice
from punchboard.spec.edits.yaml_text import after_key, block, double_quoted, is_holder, one_line
from punchboard.spec.edits.yaml_tree import Written

_REST_OF_LINE = re.compile(r"[^\r\n]*")
_BLANK_LINE = re.compile(r"\n\r?\n\w")


def replacement(
    text: str, holder: Written | None, index: int, old: Written, value: Value
) -> Iterator[list[Splice]]:
    """`old` is the value of the holder's entry at `index`, or else the whole document."""
    if holder is None:
        lead = "\n" if _column(text, old.start) and old.start == old.end else ""
        new = block(value, 0) if is_holder(value) and value else one_line(value, False)
        yield [Splice(old.start, old.end, lead + new + "\n" * (old.end == len(text)))]
        return
    entry, in_brackets = holder.entries[index], bool(holder.style)
    column, gap = _column(text, entry.start), " " * (old.start == old.end and text[old.start - 1] != " ")
    if old.kind == "scalar" and not is_holder(value) and not gap:
        if "{{" in old.text and not isinstance(value, str):  # the quotes were there for the formula
            yield [Splice(old.start, old.end, one_line(value, in_brackets))]
        yield from scalar(text, old, as_text(value), in_brackets, column)
    elif in_brackets or old.style == "flow" or not entry.key:
        yield [Splice(old.start, old.end, gap + one_line(value, in_brackets))]
    else:
        # Any comment after the key stays on the key's line.
        colon = text.index(":", entry.key.end) + 1
        start = colon + len(text[colon : old.start].partition("#")[0].rstrip())
        line, newline, below = after_key(value, column, _column(text, start)).partition("\n")
        if old.start > (line_end := _line_end(text, start)):
            yield [Splice(start, start, line), Splice(line_end, _line_end(text, old.end), newline + below)]
        else:
            after = _line_end(text, old.end)
            yield [Splice(start, old.end, line), Splice(after, after, newline + below)]


def scalar(text: str, old: Written, new: str, in_brackets: bool, column: int) -> Iterator[list[Splice]]:
    """In the old value's style, where that can hold the new text. `column` is that of its key."""
    ways = [double_quoted(new)]
    if not old.style:
        ways.insert(0, one_line(new, in_brackets))
    elif old.style == "'" and new.isprintable():
        ways.insert(0, "'" + new.replace("'", "''") + "'")
    elif old.style in ("|", ">"):
        head, *lines = re.split(r"\r\n?|\n", text[old.start : old.end])
        comment = head.lstrip("|>+-0123456789")
        indent = next((len(line) - len(line.lstrip()) for line in lines if line.strip()), column + 2)
        body = "".join("\n" + (line and " " * indent + line) for line in new.removesuffix("\n").split("\n"))
        ways = [sign + "-" * (new[-1:] != "\n") + comment + body for sign in (old.style, "|")]
        ways.append(double_quoted(new) + comment)
    return ([Splice(old.start, old.end, way)] for way in ways)


def insertion(text: str, holder: Written, index: int, key: str | None, value: Value) -> list[Splice]:
    """A new entry before that at `index`, in a list or mapping that has some."""
    entries, last = holder.entries, index == len(holder.entries)
    column = _column(text, entries[min(index, len(entries) - 1)].start)
    if holder.style:
        new = one_line(value, True) if key is None else f"{one_line(key, True)}: {one_line(value, True)}"
        at = entries[-1].value.end if last else entries[index].start
        comma = ",\n" + " " * column if all(_starts_line(text, e.start) for e in entries[-2:]) else ", "
        return [Splice(at, at, comma + new if last else new + comma)]
    new, newline = block([value] if key is None else {key: value}, column), "\n" + " " * column
    if key is None and isinstance(value, dict) and value and entries[0].value.kind == "mapping":
        new = new if entries[0].value.style else "- " + block(value, column + 2)  # as the others are written
    if index == 0:
        return [Splice(entries[0].start, entries[0].start, new + newline)]
    at = _line_end(text, entries[index - 1].value.end)
    if key and not column and "\n" in new and _BLANK_LINE.search(text):
        newline = "\n" + newline  # a section, in a file that sets those apart
    return [Splice(at, at, newline + new)]


def removal(text: str, holder: Written, index: int) -> list[Splice]:
    """A comment on the entry's own line goes with it, and any other stays."""
    entries = holder.entries
    start, end = entries[index].start, entries[index].value.end
    if len(entries) == 1:
        empty = "[]" if holder.kind == "list" else "{}"
        if holder.style:
            return [Splice(holder.start, holder.end, empty)]
        before = len(text[:start].rstrip())
        if "#" not in text[_line_start(text, before) : before] and before:
            return [Splice(before, _line_end(text, end), " " + empty)]
        return [Splice(start, _line_end(text, end), "  " * bool(before) + empty)]
    if not holder.style and _starts_line(text, start):
        after = re.compile(r"[^\r\n]*(\r\n?|\n)?").match(text, end)
        assert after
        if after[1]:
            return [Splice(_line_start(text, start), after.end(), "")]
        return [Splice(len(text[:start].rstrip(" ").removesuffix("\n").removesuffix("\r")), after.end(), "")]
    if index + 1 < len(entries):
        return [Splice(start, entries[index + 1].start, "")]
    return [Splice(entries[index - 1].value.end, end, "")]


def reordering(text: str, holder: Written, order: Sequence[int]) -> list[Splice]:
    spans, floor = [], holder.entries[0].start
    for start, _, value in holder.entries:
        end = value.end
        if not holder.style:
            end, column = _line_end(text, end), _column(text, start)
            comments = re.search(rf"(?m)(?:^ {{{column}}}#[^\r\n]*\r?\n)+ {{{column}}}\Z", text[floor:start])
            start = floor + comments.start() + column if comments else start
        spans.append((start, floor := end))
    return [Splice(*spans[n], text[slice(*spans[source])]) for n, source in enumerate(order) if n != source]


def _line_start(text: str, offset: int) -> int:
    return max(text.rfind("\n", 0, offset) + 1, text.rfind("\r", 0, offset) + 1, text.startswith("\ufeff"))


def _line_end(text: str, offset: int) -> int:
    found = _REST_OF_LINE.match(text, offset)
    return found.end() if found else offset


def _column(text: str, offset: int) -> int:
    return offset - _line_start(text, offset)


def _starts_line(text: str, offset: int) -> bool:
    return not text[_line_start(text, offset) : offset].strip()
