"""Changes to a YAML file. Each is read back before it is given, so a wrong one is refused and never saved."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from punchboard.core.diagnostics import Place, Report
from punchboard.core.values import Value, as_text
from punchboard.spec.edits import yaml_splices as splices
from punchboard.spec.edits.splice import Splice, cannot_edit, encoded, line_end, spliced
from punchboard.spec.edits.yaml_text import is_holder
from punchboard.spec.edits.yaml_tree import Written, as_data, read_written
from punchboard.spec.nodes import Node
from punchboard.spec.yaml import decoded, parse_yaml

#: Keys and indexes from the top of the file.
KeyPath = tuple[str | int, ...]


class YamlFile:
    """Never changed: each edit gives a new one. Raises `GameError` for a file that does not parse.

    A path through an alias leads to the original, so an edit there shows everywhere; `unshared` comes first
    for an edit that is meant for one place.
    """

    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name = data, name
        self._document = parse_yaml(data, name, Path(), Report(), data=None)
        self._encoding = decoded(data, name)[1]
        self._text = data.decode(self._encoding)

    @cached_property
    def _top(self) -> Written:
        return read_written(self._text)

    def node(self, path: KeyPath) -> Node | None:
        node: Node | None = self._document
        for step in path:
            if node and isinstance(node.value, list) and isinstance(step, int):
                node = node.value[step] if 0 <= step < len(node.value) else None
            else:
                node = node.value.get(str(step)) if node and isinstance(node.value, dict) else None
        return node

    def path_at(self, place: Place) -> KeyPath | None:
        """Of the key typed there, or else of the value. `path_of` is exact where both start at one place."""
        at = (place.line, place.column)
        keyed = (path for path, entry in self._top.walk() if entry.key and entry.key.at == at)
        return next(keyed, None) or next((p for p, entry in self._top.walk() if entry.value.at == at), None)

    def path_of(self, node: Node) -> KeyPath | None:
        """Where a node of this file stands. None for one that the file does not hold."""
        if node.key_place:
            return self.path_at(node.key_place)
        kind = {str: "scalar", list: "list", dict: "mapping"}[type(node.value)]
        values = [((), self._top), *((path, entry.value) for path, entry in self._top.walk())]
        return next((path for path, v in values if (v.kind, *v.at) == (kind, *node.place[1:])), None)

    def is_shared(self, path: KeyPath) -> bool:
        """Whether an edit there would show in more than one place, or the value comes from another."""
        trail, borrowed = self._follow(path)
        return bool(borrowed) or any(written.shared for written in trail)

    def unshared(self, path: KeyPath, *, to_utf8: bool = False) -> "YamlFile":
        """The same data, in which the first value on the path that an alias or `<<` brings is a copy."""
        _, borrowed = self._follow(path)
        if not borrowed or (node := self.node(path[: borrowed[0] + 1])) is None:
            return self
        return self._put(path[: borrowed[0] + 1], node.data(), to_utf8)

    def set(self, path: KeyPath, value: Value, *, to_utf8: bool = False) -> "YamlFile":
        """A list or mapping that keeps its shape changes only in the entries that differ."""
        old, (trail, borrowed) = self.node(path), self._follow(path)
        if old and len(trail) > len(path) and len(path) - 1 not in borrowed:
            if as_data(_texts(old)) == as_data(value):
                return self
            if steps := _same_shape(old, value):
                file = self
                for step, entry in steps:
                    file = file.set((*path, step), entry, to_utf8=to_utf8)
                return file
        return self._put(path, value, to_utf8)

    def remove(self, path: KeyPath, *, to_utf8: bool = False) -> "YamlFile":
        holder, index = self._entry(path)
        ways = [splices.removal(self._text, holder, index)]
        return self._checked(ways, holder, lambda old: old[:index] + old[index + 1 :], to_utf8)

    def insert(self, path: KeyPath, index: int, value: Value, *, to_utf8: bool = False) -> "YamlFile":
        """A new entry of the list at `path`, before the one at `index`."""
        trail, _ = self._follow(path)
        holder = trail[-1]
        if len(trail) <= len(path) or holder.data() in ("", []):
            return self._put(path, [value], to_utf8)
        if holder.kind != "list":
            raise cannot_edit("this is not a list", self._place(holder))
        index = min(max(index, 0), len(holder.entries))
        ways = [splices.insertion(self._text, holder, index, None, value)]
        return self._checked(ways, holder, lambda old: [*old[:index], as_data(value), *old[index:]], to_utf8)

    def rename(self, path: KeyPath, key: str, *, to_utf8: bool = False) -> "YamlFile":
        holder, index = self._entry(path)
        old = holder.entries[index].key
        if old is None or (key != old.text and _index(holder, key) is not None):
            raise cannot_edit(f"there is a `{key}` here already", self._place(holder), "choose another name")
        ways = splices.scalar(self._text, old, key, bool(holder.style), 0)
        return self._checked(ways, old, lambda _: key, to_utf8)

    def move(self, path: KeyPath, index: int, *, to_utf8: bool = False) -> "YamlFile":
        """Puts an entry at this position among its fellows, with the comments that belong to it."""
        holder, old = self._entry(path)
        order = [n for n in range(len(holder.entries)) if n != old]
        order.insert(max(index, 0), old)
        ways = [splices.reordering(self._text, holder, order)]
        return self._checked(ways, holder, lambda data: type(data)(data[n] for n in order), to_utf8)

    def _put(self, path: KeyPath, value: Value, to_utf8: bool) -> "YamlFile":
        if not path:
            ways = splices.replacement(self._text, None, 0, self._top, value)
            return self._checked(ways, self._top, lambda _: as_data(value), to_utf8)
        trail, _ = self._follow(path[:-1])
        holder, step = trail[-1], path[-1]
        if len(trail) < len(path) or holder.data() in ("", ()):
            return self._put(path[:-1], {step: value}, to_utf8)
        if (index := _index(holder, step)) is not None:
            old = holder.entries[index].value
            ways = splices.replacement(self._text, holder, index, old, value)
            return self._checked(ways, old, lambda _: as_data(value), to_utf8)
        if holder.kind != "mapping":
            raise cannot_edit(f"there is no place for `{step}` here", self._place(holder))
        added = [splices.insertion(self._text, holder, len(holder.entries), str(step), value)]
        return self._checked(added, holder, lambda old: (*old, (str(step), as_data(value))), to_utf8)

    def _follow(self, path: KeyPath) -> tuple[list[Written], list[int]]:
        """The values along a path as far as it leads, and the steps at which an alias or `<<` brought one."""
        trail, borrowed = [self._top], []
        for depth, step in enumerate(path):
            holders = [(h, i) for h in _with_merged(trail[-1]) if (i := _index(h, step)) is not None]
            if not holders:
                break
            holder, index = holders[0]
            found = holder.entries[index].value
            if found.target or holder is not trail[-1]:
                borrowed.append(depth)
            trail.append(found.target or found)
        return trail, borrowed

    def _entry(self, path: KeyPath) -> tuple[Written, int]:
        trail, _ = self._follow(path[:-1])
        if len(trail) != len(path) or (index := _index(trail[-1], path[-1])) is None:
            raise cannot_edit(f"`{path[-1] if path else ''}` is not written here", self._place(trail[-1]))
        return trail[-1], index

    def _place(self, written: Written) -> Place:
        return Place(self.name, *written.at)

    def _checked(
        self, ways: Iterable[list[Splice]], changed: Written, change: Callable[[Any], Any], to_utf8: bool
    ) -> "YamlFile":
        """The first way of writing it after which the file differs by just that change."""
        wanted, ending = _expected(self._top, changed, change), line_end(self._text)
        for way in ways:
            text = spliced(self._text, [s._replace(text=re.sub(r"\r\n?|\n", ending, s.text)) for s in way])
            try:
                if read_written(text).data() != wanted:
                    continue
            except yaml.YAMLError:
                continue
            return YamlFile(encoded(text, self._encoding, self.name, to_utf8), self.name)
        raise cannot_edit("this change would alter or break another part of the file", self._place(changed))


def _index(holder: Written, step: str | int) -> int | None:
    if holder.kind == "list":
        return step if isinstance(step, int) and 0 <= step < len(holder.entries) else None
    found = [index for index, entry in enumerate(holder.entries) if entry.key and entry.key.text == str(step)]
    return found[-1] if found else None


def _with_merged(holder: Written) -> Iterator[Written]:
    yield holder
    if holder.kind == "mapping" and (index := _index(holder, "<<")) is not None:
        value = holder.entries[index].value
        for source in [entry.value for entry in value.entries] if value.kind == "list" else [value]:
            yield from _with_merged(source.target or source)


def _texts(node: Node) -> Value:
    if isinstance(node.value, list):
        return [_texts(entry) for entry in node.value]
    return {k: _texts(v) for k, v in node.value.items()} if isinstance(node.value, dict) else node.value


def _same_shape(old: Node, value: Value) -> list[tuple[str | int, Value]]:
    if isinstance(old.value, dict) and isinstance(value, Mapping):
        keys = list(map(as_text, value))
        return list(zip(keys, value.values(), strict=True)) if keys == list(old.value) else []
    same = isinstance(old.value, list) and is_holder(value) and not isinstance(value, Mapping)
    return list(enumerate(value)) if same and len(value) == len(old.value) else []


def _expected(written: Written, changed: Written, change: Callable[[Any], Any]) -> Any:
    if written is changed:
        return change(written.data())
    if not (written.entries and written.outer <= changed.outer <= written.end):
        return written.data()
    if written.kind == "list":
        return [_expected(entry.value, changed, change) for entry in written.entries]
    pairs = ((key, value) for _, key, value in written.entries if key)
    return tuple((_expected(key, changed, change), _expected(value, changed, change)) for key, value in pairs)
