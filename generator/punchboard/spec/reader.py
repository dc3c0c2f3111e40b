"""What the readers of a spec's parts share: the root, the report, and carrying on after a fault."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeVar

from punchboard.core.diagnostics import GameError, Report, error
from punchboard.core.files import Root
from punchboard.core.values import BadValueError, quote, read_number
from punchboard.spec.nodes import Node
from punchboard.spec.yaml import read_yaml

FORMAT = 1
T = TypeVar("T")


class Reader(NamedTuple):
    root: Root
    report: Report
    offline: bool = False

    def attempt(self, node: Node, what: str, read: Callable[[Node], T], otherwise: T) -> T:
        """`read(node)`. A fault goes to the report, and `otherwise` stands in so that loading goes on."""
        try:
            return read(node)
        except BadValueError as fault:
            self.report.extend(fault.at(node.place, context=what).diagnostics)
        except GameError as fault:
            self.report.extend(fault.diagnostics)
        return otherwise

    def get(self, keys: Mapping[str, Node], key: str, read: Callable[[Node], T], otherwise: T) -> T:
        """An optional key. One that is left blank counts as absent."""
        node = keys.get(key)
        return (
            otherwise if node is None or node.value == "" else self.attempt(node, f"`{key}`", read, otherwise)
        )

    def text(self, keys: Mapping[str, Node], key: str, otherwise: str = "") -> str:
        return self.get(keys, key, lambda node: node.text(f"`{key}`").strip(), otherwise)

    def each(self, node: Node, what: str, read: Callable[[str, Node], T]) -> dict[str, T]:
        """`read(name, entry)` for each entry of a mapping, without those that have a fault."""
        found: dict[str, T] = {}
        for name, entry in node.mapping(what).items():
            try:
                found[name] = read(name, entry)
            except BadValueError as fault:
                self.report.extend(fault.at(entry.place, context=f"`{name}`").diagnostics)
            except GameError as fault:
                self.report.extend(fault.diagnostics)
        return found

    def several(self, node: Node, what: str, read: Callable[[Node], T]) -> list[T]:
        """`read(entry)` for a list or for one value alone, without those that have a fault."""
        entries = node.value if isinstance(node.value, list) else [node]
        return [found for entry in entries for found in self.attempt(entry, what, lambda n: [read(n)], [])]

    def path(self, node: Node, what: str) -> Path:
        """The file or folder that a value names. It exists, inside the root."""
        return self.root.find(node.text(what), node.folder, node.place)

    def document(self, node: Node, what: str) -> Node:
        """The YAML file that a value names."""
        document = read_yaml(self.path(node, what), self.root, node.place, self.report)
        check_format(document)
        return document


def check_format(document: Node) -> None:
    """Refuse a later format before anything else, since its other keys may mean something new."""
    node = document.value.get("format") if isinstance(document.value, dict) else None
    if node is None or node.value == "":
        return
    number = read_number(node.data())
    if number is not None and number > FORMAT:
        message = f"this file is in format {node.value}, and this Punchboard reads only format {FORMAT}"
        raise GameError(error("newer-format", message, node.place, "upgrade Punchboard"))
    if number != FORMAT:
        message = f"{quote(node.data())} is not a format"
        raise GameError(error("bad-value", message, node.place, f"write `format: {FORMAT}`"))
