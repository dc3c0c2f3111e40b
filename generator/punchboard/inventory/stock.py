"""A component's items as expressions see them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from punchboard.core.cache import Cache
from punchboard.core.diagnostics import Place
from punchboard.core.expression import Exposed, Scope
from punchboard.core.lengths import Size
from punchboard.core.values import BadValueError, Value, as_text, shortened
from punchboard.spec.model import Component


class Entry(dict[str, Value]):
    """An item with its fields worked out, and the number of its copies."""

    __slots__ = ("_digest", "combination", "component", "copies", "fault", "place", "row")

    component: Component
    place: Place
    #: Its values from `combine`, as typed, and the index of its row.
    combination: tuple[Hashable, ...]
    row: int
    #: Unset until its `count` is worked out.
    copies: int
    #: In a draft, the code of an error that would otherwise have left it out.
    fault: str
    _digest: int

    @property
    def digest(self) -> int:
        """Stands for its fields where it is itself a field's value, so that nesting costs nothing."""
        if not hasattr(self, "_digest"):
            self._digest = hash(tuple(map(as_typed, self.values())))
        return self._digest

    @property
    def label(self) -> str:
        for name in ("name", "title"):
            if title := self._one_line(name):
                return shortened(title)
        values = [self.get(name, "") for name in self.component.combine]
        words = [value.label if isinstance(value, Entry) else as_text(value) for value in values]
        if title := self._one_line(self.component.title_column):
            words.append(title)
        elif len(self.component.table.items) > 1:
            words.append(self._traits() or f"row {self.place.line or self.row + 1}")
        return shortened(" ".join(words)) or self.component.title

    def _traits(self) -> str:
        """What tells a nameless item apart wherever its row moves: "drone, points 2"."""
        names = (name for name in self.component.table.columns if name != self.component.quantity)
        texts = ((name, self._one_line(name)) for name in names)
        short = ((name, text) for name, text in texts if 0 < len(text) <= 20 and text[0] != "#")
        return ", ".join(text if text[0].isalpha() else f"{name} {text}" for name, text in islice(short, 2))

    def _one_line(self, name: str) -> str:
        return " ".join(as_text(self.get(name, "")).replace("\\n", " ").split())

    def scope(self, parent: Scope, hidden: Iterable[str]) -> Scope:
        """Its fields over `parent`, but for the `hidden` ones, which an option or a var outranks."""
        scope = Scope(self, parent)
        for name in hidden:
            scope.pop(name, None)
        scope["item"] = self
        return scope


def as_typed(value: Value) -> Hashable:
    """Equal for values that print alike: `007` is not `7`."""
    if isinstance(value, str):
        return value
    if type(value) is int:
        return str(value)
    if isinstance(value, Entry):
        return value.digest
    if isinstance(value, dict):
        return (dict, *((as_text(key), as_typed(entry)) for key, entry in value.items()))
    return tuple(map(as_typed, value)) if isinstance(value, Sequence) else as_text(value)


class Pile(list[Mapping[str, Value]]):
    """Items that the deck functions work on, with what has been worked out about them."""

    def __init__(
        self, items: Iterable[Mapping[str, Value]], fields: Iterable[str], components: tuple[str, ...]
    ) -> None:
        super().__init__(items)
        self.fields = dict.fromkeys(fields)
        #: The components that the items came from.
        self.components = components
        self.known: Cache[Hashable, Any] = Cache()
        self.remember = self.known.remember

    @cached_property
    def total(self) -> int:
        return sum(map(copies_of, self))


def copies_of(item: Mapping[str, Value]) -> int:
    try:
        return item.copies if isinstance(item, Entry) else 1
    except AttributeError:
        hint = "`fields` and `where` come before `count`; read the quantity's own field, or count in a layout"
        raise BadValueError("this item's copies are not known yet", hint) from None


class ItemList(NamedTuple):
    """What a component comes to. Variants that agree on the options that it reads share one."""

    entries: list[Entry]
    pile: Pile
    #: Every item, before `where` and `count` apply.
    every: list[Entry]
    candidates: Pile
    #: The field that holds the quantity.
    quantity: str | None
    #: The fields that an option or a var outranks.
    hidden: tuple[str, ...]
    #: After a fault, `entries` holds only the sound items.
    failed: bool


class Stock(Sequence[Entry], Exposed):
    """A component in one variant. It iterates as those of its items that have copies."""

    exposed = frozenset({"title", "width", "height"})

    def __init__(self, component: Component, listing: ItemList, measure: Callable[[], Size]) -> None:
        self.component, self.listing, self._measure = component, listing, measure

    def __getitem__(self, index: Any) -> Any:
        return self.listing.entries[index]

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.listing.entries)

    def __len__(self) -> int:
        return len(self.listing.entries)

    def __str__(self) -> str:
        return self.component.name

    @property
    def total(self) -> int:
        return self.listing.pile.total

    @property
    def failed(self) -> bool:
        """Whether a fault, already reported, has left it incomplete."""
        return self.listing.failed

    @property
    def title(self) -> str:
        return self.component.title

    @property
    def width(self) -> float:
        """Of its widest piece, in mm."""
        return self._measure()[0]

    @property
    def height(self) -> float:
        return self._measure()[1]
