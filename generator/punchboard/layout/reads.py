"""What a face really read as it was drawn, and faces kept under just that."""

import os
from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from hashlib import blake2b
from typing import Any, Generic, NamedTuple, TypeVar

from punchboard.core.cache import Cache
from punchboard.core.diagnostics import GameError
from punchboard.core.expression import Expression, Scope
from punchboard.core.lengths import Size
from punchboard.core.values import BadValueError, Value
from punchboard.inventory.model import Piece
from punchboard.inventory.stock import Entry, Stock

Drawn = TypeVar("Drawn")
_UNDEFINED = None


class Reads(Scope):
    """All that one copy of a piece shows to a layout. `asked` has each name that was read, in order."""

    __slots__ = ("_facts", "asked")
    parent: Scope

    def __init__(self, piece: Piece, copy: int, game: Mapping[str, Value]) -> None:
        self.asked: dict[str, Value] = {}
        self._facts: dict[str, Value] = {
            "number": piece.number,
            "of": piece.of,
            "copy": copy,
            "serial": piece.serial + copy - 1,
            "width": piece.size[0],
            "height": piece.size[1],
            "shape": piece.component.shape,
        }
        super().__init__({"game": game, "piece": _PieceFacts(self._facts, self.asked)}, piece.scope)

    def __missing__(self, name: str) -> Value:
        self.asked[name] = _UNDEFINED
        try:
            value = self[name] = self.asked[name] = self.parent[name]
        except GameError:
            self.asked[name] = object()  # like no other value, so that no other face stands in for this one
            raise
        return value

    def at_cause(self, expression: Expression, fault: BadValueError, scope: Scope) -> None:
        """A face may be shared, so `blame` finds the causes of its faults."""

    def again(self, name: str) -> Value:
        """Read a name that another face's `asked` holds."""
        holder, _, key = name.rpartition(".")
        with suppress(KeyError, GameError):
            (self[holder] if holder else self)[key]
        return self.asked[name]

    def resize(self, size: Size) -> None:
        """For a layout that is turned on its piece."""
        self._facts["width"], self._facts["height"] = size

    @property
    def per_copy(self) -> bool:
        return "piece.copy" in self.asked or "piece.serial" in self.asked


class _PieceFacts(Mapping[str, Value]):
    """No dict, so that nothing can read a value unnoticed. Size and shape are part of every face's key."""

    def __init__(self, facts: dict[str, Value], asked: dict[str, Value]) -> None:
        self._facts, self._asked = facts, asked

    def __getitem__(self, name: str) -> Value:
        value = self._facts[name]
        if name not in ("width", "height", "shape"):
            self._asked[f"piece.{name}"] = value
        return value

    def __contains__(self, name: object) -> bool:
        return name in self._facts

    def __iter__(self) -> Iterator[str]:
        return iter(self._facts)

    def __len__(self) -> int:
        return len(self._facts)


class Fingerprints:
    """Small keys, equal only for values that no layout can tell apart, in this run or another."""

    def __init__(self) -> None:
        #: By identity. Each value is held, so that no other takes its address.
        self._known: dict[int, tuple[Value, bytes]] = {}

    def of(self, value: Value) -> Hashable:
        if type(value) is str or value is None:
            return value
        if isinstance(value, (str, int, float)):  # 1, 1.0 and true are equal, and a cell may hide a number
            return type(value).__name__, repr(value), repr(getattr(value, "__dict__", None))
        if id(value) not in self._known:
            text = repr(self._parts(value)).encode(errors="backslashreplace")
            self._known[id(value)] = value, blake2b(text, digest_size=16).digest()
        return self._known[id(value)][1]

    def _parts(self, value: Value) -> list[Any]:
        if isinstance(value, Mapping):
            copies = (
                [value.component.name, getattr(value, "copies", None)] if isinstance(value, Entry) else []
            )
            return ["mapping", copies, *[(self.of(key), self.of(entry)) for key, entry in value.items()]]
        if isinstance(value, Stock):
            return ["component", str(value), value.title, _size(value), *map(self.of, value)]
        if isinstance(value, (list, tuple, range)):
            return ["list", *map(self.of, value)]
        return [os.urandom(16)]


def _size(stock: Stock) -> Size | None:
    try:
        return stock.width, stock.height
    except (GameError, BadValueError):
        return None


class _Fork(NamedTuple):
    """The name that is read next, and what follows from each of its values."""

    name: str
    by_value: dict[Hashable, Any]


class FacesByReads(Generic[Drawn]):
    """Faces that have read the same so far read the same name next, so together they make a tree."""

    def __init__(self) -> None:
        self._trees: Cache[Hashable, Any] = Cache()
        self.count = 0

    def find(self, key: Hashable, reads: Reads, prints: Fingerprints) -> Drawn | None:
        """`key` holds all that the face depends on besides what it reads."""
        found = self._trees.get(key)
        while type(found) is _Fork:
            found = found.by_value.get(prints.of(reads.again(found.name)))
        return found

    def put(self, key: Hashable, reads: Reads, prints: Fingerprints, drawn: Drawn) -> None:
        holder: dict[Hashable, Any] = self._trees
        left = dict(reads.asked)
        while type(fork := holder.get(key)) is _Fork:
            holder, key = fork.by_value, prints.of(reads.again(fork.name))
            left.pop(fork.name, None)
        for name, value in left.items():
            holder[key] = fork = _Fork(name, {})
            holder, key = fork.by_value, prints.of(value)
        holder[key] = drawn
        self.count += 1
