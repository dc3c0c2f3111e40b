"""What the readers of a spec's parts share: the root, the report, and carrying on after a fault."""

from collections.abc import Callable, Hashable, Mapping, Sized
from pathlib import Path
from typing import TypeVar

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, Report, error
from punchboard.core.expression.source import is_template
from punchboard.core.files import Root
from punchboard.core.values import BadValueError, quote, read_number
from punchboard.spec.model import Table
from punchboard.spec.nodes import Node
from punchboard.spec.yaml import read_yaml

FORMAT = 1
#: Starting to compile an expression takes as long as this many more characters would.
_OVERHEAD = 30
T = TypeVar("T")


class Halt(Exception):
    """The game is past a limit, and reading on would only take longer. `attempt` lets this through."""

    def __init__(self, fault: GameError) -> None:
        super().__init__(fault)
        self.diagnostics = fault.diagnostics


class Reader:
    """One load of one game."""

    def __init__(self, root: Root, report: Report, offline: bool) -> None:
        self.root, self.report, self.offline = root, report, offline
        #: Each table that has been read, so that components can share one.
        self.tables: dict[Hashable, Table] = {}
        self._characters = 0

    def attempt(self, node: Node, what: str, read: Callable[[Node], T], otherwise: T) -> T:
        """`read(node)`. A fault goes to the report, and `otherwise` stands in so that loading goes on."""
        if self.report.count >= limits.LOAD_FAULTS and self.report.failed:
            hint = "mend those above, and run it again"
            raise Halt(limits.exceeded("the game", limits.LOAD_FAULTS, "faults", node.place, hint))
        try:
            return read(node)
        except BadValueError as fault:
            self.report.extend(fault.at(node.place, context=what).diagnostics)
        except GameError as fault:
            self.report.extend(fault.diagnostics)
        return otherwise

    def metered(self, node: Node) -> Node:
        """Count an expression, or the templates in a list or mapping, before they are compiled."""
        bare = isinstance(node.value, str) and not is_template(node.value)
        self._characters += len(node.value) + _OVERHEAD if bare else _template_characters(node)
        if self._characters > limits.EXPRESSION_CHARACTERS:
            limit, hint = (
                limits.EXPRESSION_CHARACTERS,
                "keep data in tables and `vars`, and share the expressions",
            )
            raise Halt(limits.exceeded("the game", limit, "characters of expressions", node.place, hint))
        return node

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

        def pair(name: str, entry: Node) -> list[tuple[str, T]]:
            return self.attempt(entry, f"`{name}`", lambda n: [(name, read(name, n))], [])

        return dict(found for name, entry in node.mapping(what).items() for found in pair(name, entry))

    def several(self, node: Node, what: str, read: Callable[[Node], T]) -> list[T]:
        """`read(entry)` for a list or for one value alone, without those that have a fault."""
        entries = node.value if isinstance(node.value, list) else [node]
        return [
            found for entry in entries for found in self.attempt(entry, what, lambda n: [read(n)], list[T]())
        ]

    def path(self, node: Node, what: str) -> Path:
        """The file or folder that a value names. It exists, inside the root."""
        return self.root.find(node.text(what), node.folder, node.place)

    def document(self, node: Node, what: str) -> Node:
        """The YAML file that a value names."""
        document = read_yaml(self.path(node, what), self.root, node.place, self.report)
        check_format(document)
        return document


def _template_characters(node: Node) -> int:
    if isinstance(node.value, str):
        return len(node.value) + _OVERHEAD if is_template(node.value) else 0
    return sum(map(_template_characters, node.value if isinstance(node.value, list) else node.value.values()))


def check_few(entries: Sized, what: str, place: Place) -> None:
    if len(entries) > limits.DEFINITIONS:
        raise Halt(
            limits.exceeded("the game", limits.DEFINITIONS, what, place, "split it into several games")
        )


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
