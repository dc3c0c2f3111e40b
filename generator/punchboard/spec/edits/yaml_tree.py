"""YAML as it was written: the span and style of each value, with aliases left as aliases."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import yaml

from punchboard.core.values import Value, as_text
from punchboard.spec.yaml import Loader

_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
#: An anchor or a tag before a value. They stay when the value changes.
_PREFIX = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:\s|#.*)*+)*")
_TO_DASH = re.compile(r"(?:\s|#.*)*+")


class Entry(NamedTuple):
    #: Where its key or dash starts; in a flow list, its value.
    start: int
    key: "Written | None"
    value: "Written"


@dataclass(eq=False)
class Written:
    kind: Literal["scalar", "list", "mapping", "alias"]
    #: As a `Place` gives it: line and column from 1, at any anchor.
    at: tuple[int, int]
    #: With and without any anchor or tag.
    outer: int
    start: int
    end: int
    #: A scalar's text, or an alias's name.
    text: str = ""
    #: A scalar's quote or block sign, or `flow` for brackets.
    style: str = ""
    entries: list[Entry] = field(default_factory=list)
    #: What an alias stands for, and whether any alias stands for this.
    target: "Written | None" = None
    shared: bool = False

    def data(self) -> Any:
        """For comparing: text, lists, lists of pairs, and an alias as a set of its name."""
        if self.kind == "mapping":
            return tuple((key.data(), value.data()) for _, key, value in self.entries if key)
        if self.kind == "list":
            return [entry.value.data() for entry in self.entries]
        if self.kind == "alias":
            return {self.text}
        return "" if not self.style and self.text in ("~", "null", "Null", "NULL") else self.text

    def walk(self, path: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Entry]]:
        for index, entry in enumerate(self.entries):
            inner = (*path, entry.key.text if entry.key else index)
            yield inner, entry
            yield from entry.value.walk(inner)


def as_data(value: Value) -> Any:
    """What `Written.data` gives once this value is written."""
    if isinstance(value, Mapping):
        return tuple((as_text(key), as_data(entry)) for key, entry in value.items())
    return [as_data(entry) for entry in value] if isinstance(value, list | tuple) else as_text(value)


@lru_cache(maxsize=4)  # the text that one edit reads back is what the next starts from
def read_written(text: str) -> Written:
    """Raises `yaml.YAMLError`. An empty document is a blank scalar at the end of the text."""
    body = text.removeprefix("\ufeff")
    starts = [len(text) - len(body), *(found.end() for found in _BREAK.finditer(text)), len(text)]
    top = Written("list", (0, 0), 0, 0, 0, style="flow")
    opened: list[tuple[Written, list[Written]]] = [(top, [])]
    anchors: dict[str, Written] = {}

    def offset(mark: Any) -> int:
        return min(starts[mark.line] + int(mark.column), len(text))

    for event in yaml.parse(body, Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            holder, held = opened.pop()
            holder.entries = _entries(holder, held, text)
            holder.end = offset(event.end_mark) if holder.style else held[-1].end
        elif isinstance(event, yaml.NodeEvent):
            assert event.start_mark
            outer, end = offset(event.start_mark), offset(event.end_mark)
            prefix = _PREFIX.match(text, outer, end)
            at = (event.start_mark.line + 1, event.start_mark.column + 1)
            opened[-1][1].append(
                found := Written("scalar", at, outer, prefix.end() if prefix else outer, end)
            )
            if isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise yaml.YAMLError(f"nothing is marked &{event.anchor}")
                found.kind, found.text, found.target = "alias", event.anchor, anchors[event.anchor]
                anchors[event.anchor].shared = True
                continue
            if event.anchor:
                anchors[event.anchor] = found
            if isinstance(event, yaml.ScalarEvent):
                found.text, found.style = event.value, event.style or ""
                if found.style in ("|", ">"):  # its end takes in the blank lines after it
                    found.end = found.start + len(text[found.start : end].rstrip())
            elif isinstance(event, yaml.CollectionStartEvent):
                found.kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
                found.style = "flow" if event.flow_style else ""
                opened.append((found, []))
    return opened[0][1][0] if opened[0][1] else Written("scalar", (1, 1), len(text), len(text), len(text))


def _entries(holder: Written, held: list[Written], text: str) -> list[Entry]:
    if holder.kind == "mapping":
        return [Entry(key.outer, key, value) for key, value in zip(held[::2], held[1::2], strict=True)]
    if holder.style:
        return [Entry(value.outer, None, value) for value in held]
    gaps = [_TO_DASH.match(text, after) for after in (holder.start, *(value.end for value in held))]
    return [Entry(gap.end(), None, value) for gap, value in zip(gaps, held, strict=False) if gap]
