"""A YAML or JSON file that is a list of items, or holds such lists under keys."""

from collections.abc import Collection, Iterator
from functools import partial

from punchboard.core.diagnostics import GameError, error
from punchboard.spec.columns.words import means, plain, words
from punchboard.spec.model import Table
from punchboard.spec.nodes import Node
from punchboard.spec.tables.items import table_from_nodes
from punchboard.spec.tables.source import SheetReader, TableSource
from punchboard.spec.yaml import parse_yaml

#: Keys that only a spec, a checks file, a layout file or a manifest has.
_NOT_DATA = frozenset(("components", "layouts", "checks", "options", "vars", "tables", "format", "rulebook"))
#: Lists in a spec that has lost its `components`.
_NOT_ITEMS = frozenset(("designers", "silence", "icons", "fonts", "minutes", "component", "items"))
_NOT_FIELDS = frozenset(("items", "combine", "layout", "elements", "extends", "fields"))
#: A longer list in an entry is a deck of its own.
_MOST_ON_A_CARD = 12


def sheets(source: TableSource) -> list[SheetReader]:
    # In JSON `null` is nothing, where a YAML table may mean the word.
    as_data = not (source.options.guess and source.path.suffix.lower() == ".json")
    document = parse_yaml(source.data, source.name, source.path.parent, source.report, data=as_data)
    return document_sheets(document, guess=source.options.guess)


def document_sheets(document: Node, *, guess: bool) -> list[SheetReader]:
    lists = item_lists(document)
    if guess and None not in lists and isinstance(document.value, dict) and len(document.value) > bool(lists):
        lists |= dict(_deeper_lists(document, lists))
    groups = {key: _groups(key, node) for key, node in lists.items()} if guess else {}
    lists = {
        name: some for key, node in lists.items() for name, some in (groups.get(key) or {key: node}).items()
    }
    lists = lists or {None: document}
    if document.value and not isinstance(next(iter(lists.values())).value, list):
        hint = "start each item with `- `, as in `- name: Sword`"
        raise GameError(error("bad-table", "a YAML table must be a list of items", document.place, hint))
    # Beside lists of items, one of words is likelier to be tags or authors, so it is read only by name.
    bare_lists = [
        key
        for key, node in lists.items()
        if not any(isinstance(e.value, dict) for e in node.entries("a table"))
        and not any(key in some for some in groups.values())
    ]
    return [
        SheetReader(key, partial(_read, key, node), hidden=key in bare_lists) for key, node in lists.items()
    ]


def _read(key: str | None, node: Node, source: TableSource) -> Table:
    table = table_from_nodes(
        node.entries("a table"), source.path.parent, node.place, source.report, source.path
    )
    return table._replace(origin=table.origin._replace(sheet=key))


def holds_items(document: Node) -> bool:
    """Whether a file is a table, and no spec."""
    if item_lists(document):
        return True
    if not isinstance(document.value, dict) or not (_NOT_DATA | _NOT_ITEMS).isdisjoint(document.value):
        return False
    lists = (node.entries("a table") for _, node in _deeper_lists(document, ()))
    return any(len(some) > 1 and all(_is_item(entry) for entry in some) for some in lists)


def _is_item(entry: Node) -> bool:
    return isinstance(entry.value, dict) and _NOT_FIELDS.isdisjoint(entry.value)


def item_lists(document: Node) -> dict[str | None, Node]:
    """The lists of items in a document, by their keys. A spec has none."""
    if isinstance(document.value, list):
        return {None: document}
    if not isinstance(document.value, dict) or not _NOT_DATA.isdisjoint(document.value):
        return {}
    if named := _by_name(document):
        return {None: named}
    found: dict[str | None, Node] = {}
    for key, node in document.value.items():
        if (
            isinstance(node.value, list)
            and node.value
            and (key not in _NOT_ITEMS or len(document.value) == 1)
        ):
            found[key] = node
        elif named := _by_name(node):
            found[key] = named
        elif isinstance(node.value, dict) and _NOT_FIELDS.isdisjoint(node.value) and len(document.value) == 1:
            found |= item_lists(node)
    return found


def _deeper_lists(node: Node, known: Collection[str | None], path: str = "") -> Iterator[tuple[str, Node]]:
    """The lists that lie in groups, such as `staff.sales`, and are not among those that are `known`."""
    for key, entry in node.value.items() if isinstance(node.value, dict) else ():
        if path + key in known:
            continue
        if found := entry if isinstance(entry.value, list) and entry.value else _by_name(entry):
            yield from [(path + key, found)] * bool(path)
        else:
            yield from _deeper_lists(entry, known, f"{path}{key}.")


def _groups(key: str | None, node: Node) -> dict[str | None, Node]:
    """Where each entry is a deck, as `{name: Red, cards: […]}` is: their cards, by the deck's name."""
    decks = [entry.value for entry in node.entries("a table") if isinstance(entry.value, dict)]
    for inner in decks[0] if decks and len(decks) == len(node.entries("a table")) else ():
        lists = [cards for deck in decks if inner in deck and isinstance(cards := deck[inner].value, list)]
        if len(lists) < len(decks):
            continue
        many = sum(map(len, lists)) > _MOST_ON_A_CARD * len(lists) and len(decks[0]) < 5
        of_items = all(isinstance(card.value, dict) for cards in lists for card in cards)
        if any(lists) and (many or (of_items and plain(inner) in words("members"))):
            found: dict[str | None, Node] = {}
            for number, deck in enumerate(decks, 1):
                labels = sorted(deck, key=lambda name: not means(name, "title", "type"))
                name = next((text for label in labels if isinstance(text := deck[label].value, str)), "")
                found[name if name and name not in found else f"{key or inner} {number}"] = deck[inner]
            return found
    return {}


def _by_name(node: Node) -> Node | None:
    """`Sword: {cost: 2}` and its like, as a list in which each key is its item's name."""
    if not isinstance(node.value, dict) or len(node.value) < 2:
        return None
    items = []
    for key, entry in node.value.items():
        if not isinstance(entry.value, dict) or not _NOT_FIELDS.isdisjoint(entry.value):
            return None
        if not any(isinstance(field.value, str) for field in entry.value.values()):
            return None
        place = entry.key_place or entry.place
        named = any(field.lower() in ("name", "title") for field in entry.value)
        own = {"key" if named else "name": Node(key, place, entry.folder)}
        items.append(entry._replace(value=own | entry.value, place=place))
    return node._replace(value=items)
