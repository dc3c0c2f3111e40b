"""YAML to `Node`s. Every value stays as it was typed: `No` is not false, and `010` is not 8."""

import gc
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import yaml

from punchboard.core import limits
from punchboard.core.decoding import decode
from punchboard.core.diagnostics import Diagnostic, GameError, Place, Report, error, warning
from punchboard.core.files import Root, shown
from punchboard.core.patterns import regex
from punchboard.core.tuples import new
from punchboard.spec import json_escapes, yaml_hints
from punchboard.spec.nodes import Node

if TYPE_CHECKING or yaml.__with_libyaml__:
    from yaml import CSafeLoader as SafeLoader
else:
    from yaml import SafeLoader

_STANDARD = "tag:yaml.org,2002:"
_TAGS = frozenset(_STANDARD + name for name in ("str", "int", "float", "bool", "null", "map", "seq"))
_CONTROL = regex("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
#: A text with fewer structural characters than this is too shallow and too small to harm the composer.
_HARMLESS = 2_000


class Loader(SafeLoader):
    """Guesses no types. That is most of the time of composing, and we keep the text anyway."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        return self.DEFAULT_SCALAR_TAG


def read_yaml(path: Path, root: Root, place: Place, report: Report, *, data: bool | None = False) -> Node:
    """The document in a file that `place` names. A file that cannot be read raises `GameError`.

    With `data` it is a table of items, where `null` is a word and a repeated key only warns.
    None decides by the content: a list is data.
    """
    return parse_yaml(root.read(path, place), shown(path), path.parent, report, data=data)


def parse_yaml(content: bytes, file: str, folder: Path, report: Report, *, data: bool | None = False) -> Node:
    # A large file makes millions of objects and no garbage. Collecting meanwhile takes most of the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _parsed(decoded(content, file)[0], file, folder, report, data)
    finally:
        if collecting:
            gc.enable()


def _parsed(text: str, file: str, folder: Path, report: Report, data: bool | None) -> Node:
    text = json_escapes.as_yaml(text) if file.lower().endswith(".json") else text
    try:
        if sum(map(text.count, "[{-?:,")) > _HARMLESS:
            _measure(text, file)
        document = yaml.compose(text, Loader)
    except RecursionError:
        raise _too_deep(Place(file, 1)) from None
    except yaml.MarkedYAMLError as fault:
        if "nesting depth" in (fault.problem or ""):  # later PyYAMLs have a limit of their own
            raise _too_deep(Place(file, fault.problem_mark.line + 1 if fault.problem_mark else 1)) from None
        raise GameError(yaml_hints.explain(fault, text, file)) from None
    if document is None:
        return Node("", Place(file, 1, 1), folder)
    table = isinstance(document, yaml.SequenceNode) if data is None else data
    builder = _Builder(text, file, folder, report, table)
    return builder.node(document, (), table)


def decoded(content: bytes, file: str) -> tuple[str, str]:
    """The text, and its encoding."""
    wide = ("utf-16-le" if content[0] else "utf-16-be") if b"\0" in content[:2] else None
    text, encoding = decode(content, file, wide, doubt=False)
    if found := _CONTROL.search(text):
        at = Place(file, text.count("\n", 0, found.start()) + 1)
        message = f"this line holds the control character U+{ord(found[0]):04X}"
        raise GameError(error("bad-yaml", message, at, "retype the line, and save the file as UTF-8 text"))
    return text, encoding


def _measure(text: str, file: str) -> None:
    """Refuse a document before it is composed: PyYAML 6.0.3 overflows the C stack on deep nesting."""
    values = 0
    # The start of each open list or mapping, with what the one around it holds so far.
    opened: list[tuple[yaml.Event, list[object]]] = []
    held: list[object] = []
    for event in yaml.parse(text, Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            if len(held) > 2 * limits.LOAD_FAULTS and isinstance(event, yaml.MappingEndEvent):
                _check_repeats(held[::2], _place(file, opened[-1][0]))
            held = opened.pop()[1]
            continue
        values += 1
        if values > limits.YAML_VALUES:
            raise _too_many(_place(file, event))
        held.append(getattr(event, "value", values))
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event, held))
            held = []
            if len(opened) > limits.NESTING:
                raise _too_deep(_place(file, event))


def _check_repeats(keys: list[object], place: Place) -> None:
    if len(keys) - len(set(keys)) > limits.LOAD_FAULTS:
        hint = "its keys are given again and again; in a list, start each item with `- `"
        raise limits.exceeded("this mapping", limits.LOAD_FAULTS, "faults", place, hint)


def _too_deep(place: Place) -> GameError:
    hint = "flatten it; an alias may not stand inside its own anchor"
    return limits.exceeded("this YAML", limits.NESTING, "levels of nesting", place, hint)


def _too_many(place: Place) -> GameError:
    hint = "an alias counts each time it is used; keep long lists in a CSV file"
    return limits.exceeded("this YAML", limits.YAML_VALUES, "values", place, hint)


def _place(file: str, node: yaml.Node | yaml.Event) -> Place:
    mark = node.start_mark
    return Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)


class _Built(NamedTuple):
    """A list or mapping, kept so that an alias costs no second walk."""

    value: list[Node] | dict[str, Node]
    size: int
    height: int


class _Builder:
    def __init__(self, text: str, file: str, folder: Path, report: Report, table: bool) -> None:
        self.text, self.file, self.folder, self.report, self.table = text, file, folder, report, table
        self.size = self.deepest = self.faults = 0
        self.built: dict[tuple[int, bool], _Built] = {}
        self.may_lose_text = bool(yaml_hints.LOST_TO_COMMENT.search(text))

    @cached_property
    def lines(self) -> list[str]:
        return yaml_hints.split_lines(self.text)

    def node(self, node: yaml.Node, path: tuple[str, ...], data: bool, key: Place | None = None) -> Node:
        start, end = node.start_mark, node.end_mark
        place = new(Place, (self.file, start.line + 1, start.column + 1))
        past = new(Place, (self.file, end.line + 1, end.column + 1))
        return new(Node, (self.value(node, path, data), place, self.folder, key, past))

    def value(self, node: yaml.Node, path: tuple[str, ...], data: bool) -> str | list[Node] | dict[str, Node]:
        """`path` holds the keys that lead to the node, and `data` says whether it is inside items."""
        if node.tag not in _TAGS:
            message = f"`{node.tag.replace(_STANDARD, '!!')}` reads as a YAML tag, and tags are not allowed"
            self.add(error("bad-yaml", message, _place(self.file, node), yaml_hints.QUOTE))
        if isinstance(node, yaml.ScalarNode):
            self.size += 1 + len(node.value) // 64
            text: str = node.value
            if node.style:
                return text
            if self.may_lose_text:
                self.check_comment(node)
            return "" if text == "~" or (not data and text in ("null", "Null", "NULL")) else text
        depth = len(path) + 1
        if built := self.built.get((id(node), data)):
            self.size += built.size
        elif depth <= limits.NESTING:
            size, deepest, self.deepest = self.size, self.deepest, depth
            self.size += 1
            if isinstance(node, yaml.SequenceNode):
                value: str | list[Node] | dict[str, Node] = self.sequence(node, path, data)
            else:
                value = self.mapping(node, path, data)
            height, self.deepest = self.deepest - depth, deepest
            if isinstance(value, str):
                return value
            built = self.built[id(node), data] = _Built(value, self.size - size, height)
        if not built or depth + built.height > limits.NESTING:
            raise _too_deep(_place(self.file, node))
        if self.size > limits.YAML_VALUES:
            raise _too_many(_place(self.file, node))
        self.deepest = max(self.deepest, depth + built.height)
        return built.value

    def add(self, diagnostic: Diagnostic) -> None:
        if diagnostic.severity == "warning":  # the same slip in every row of a table is one warning
            self.report.add(diagnostic, group=(self.file, diagnostic.hint), subject=f"line {diagnostic.line}")
            return
        self.report.add(diagnostic)
        self.faults += 1
        if self.faults > limits.LOAD_FAULTS:
            at, hint = Place(self.file, diagnostic.line), "mend those above, and run it again"
            raise limits.exceeded("this YAML", limits.LOAD_FAULTS, "faults", at, hint)

    def sequence(self, node: yaml.Node, path: tuple[str, ...], data: bool) -> list[Node]:
        inner = (*path, "")
        return [self.node(entry, inner, data) for entry in node.value]

    def mapping(self, node: yaml.Node, path: tuple[str, ...], data: bool) -> str | dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, entry in node.value:
            if not isinstance(key, yaml.ScalarNode):
                return self.unquoted_template(node)
            name, at = key.value, _place(self.file, key)
            self.size += 1 + len(name) // 64
            inside = data or (name == "items" and len(path) == 2 and path[0] == "components")
            value = self.node(entry, (*path, name), inside, at)
            if name == "<<" and not key.style:
                merged = self.merged(value) | merged
            elif value.value == "" and self.lacks_colon(node, key):
                message = f"`{name}` has no value, or a comma has cut it off from the text before it"
                hint = "inside `{ }`, put text or an expression that holds a comma in quotes"
                self.add(error("bad-yaml", message, at, hint))
            else:
                if name in own:
                    self.repeated(name, own[name], at)
                own[name] = value
        return merged | own if merged else own

    def merged(self, value: Node) -> dict[str, Node]:
        found: dict[str, Node] = {}
        for source in value.value if isinstance(value.value, list) else [value]:
            if not isinstance(source.value, dict):
                hint = "write `<<: *name`, where `&name` marks a mapping"
                self.add(
                    error("bad-yaml", "`<<` can merge only mappings", value.key_place or value.place, hint)
                )
                continue
            for name, entry in source.value.items():
                found.setdefault(name, entry)
        return found

    def repeated(self, name: str, first: Node, at: Place) -> None:
        message = f"`{name}` is given twice; the first is at line {(first.key_place or first.place).line}"
        if self.table:
            hint = "the last one is used; remove one, or start a new item with `- `"
            self.add(warning("repeated-key", message, at, hint))
        else:
            self.add(error("repeated-key", message, at, "remove or rename one of them"))

    def lacks_colon(self, node: yaml.Node, key: yaml.Node) -> bool:
        if not (isinstance(node, yaml.MappingNode) and node.flow_style):
            return False
        return not yaml_hints.COLON.match(self.lines[key.end_mark.line], key.end_mark.column)

    def check_comment(self, node: yaml.Node) -> None:
        found = yaml_hints.LOST_TO_COMMENT.match(self.lines[node.end_mark.line], node.end_mark.column)
        if not found:
            return
        at, lost = _place(self.file, node), found[0].strip()[:20]
        if found["color"] and not node.value:
            message = f"`{lost}` reads as a comment, so this value is blank"
            self.add(error("bad-yaml", message, at, f'put the colour in quotes: "{lost}"'))
        else:
            message = f"`{lost}` starts a comment, so the rest of the line is left out"
            hint = "put the whole value in quotes; if it is a comment, put a space after the `#`"
            self.add(warning("yaml-comment", message, at, hint))

    def unquoted_template(self, node: yaml.Node) -> str:
        """`{{ name }}` is a mapping whose key is a mapping. Its text stands in, to spare further errors."""
        start, end, at = node.start_mark, node.end_mark, _place(self.file, node)
        line = self.lines[start.line]
        if start.line == end.line and line.startswith("{{", start.column):
            source = line[start.column : end.column]
            message = "a value that starts with `{{` needs quotes"
            self.add(error("bad-yaml", message, at, f'put it in quotes: "{source[:80]}"'))
            return source
        self.add(error("bad-yaml", "a key here is a list or a mapping", at, yaml_hints.QUOTE))
        return ""
