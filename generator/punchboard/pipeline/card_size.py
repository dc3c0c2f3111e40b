"""A bare table with more to say than a poker card holds gets larger cards, unless it was given a size."""

from dataclasses import replace
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, warning
from punchboard.core.values import as_text, quote, read_number
from punchboard.pipeline.run import Run
from punchboard.spec.model import Component, Game, Item
from punchboard.spec.nodes import Node, compile_setting

#: Tarot, and then the jumbo card of print shops. Four of either fit on A4 or Letter.
_LARGER = ("tarot", "89x127")
#: In letters: a card with less than this surely fits, and each value takes so many beyond its own.
_SAFE, _PER_VALUE = 600, 30
#: So many of the fullest rows are tried.
_TRIED = 8


class _Trial(NamedTuple):
    overflowing: list[Item]
    too_small: list[Item]


def with_room(game: Game) -> Game:
    for component in game.components.values():
        if not (component.size or component.table.pictures or component.reading.field("front")):
            game = _fitted(game, component)
    return game


def _fitted(game: Game, component: Component) -> Game:
    """Cards grow if one cannot be printed at all, or if a third of them would be hard to read."""
    fields = [c.field for c in component.reading.columns if c.role not in ("none", "count", "art", "color")]
    printed = (
        item
        for item in component.table.items
        if read_number(item.fields.get(component.quantity or "", 1)) != 0
    )
    items = sorted(printed, key=lambda item: -_load(item, fields))
    if not items or _load(items[0], fields) < _SAFE:
        return game
    typical = items[len(items) // 3]
    tried = [*items[:_TRIED], *([typical] if len(items) // 3 >= _TRIED else [])]
    poker = _try(game, component, tried)
    if not (causes := poker.overflowing or [typical] * (typical in poker.too_small)):
        return game
    printable = []
    for size in _LARGER:
        larger = replace(component, size=compile_setting(Node(size, component.place, component.table.folder)))
        if not (trial := _try(game, larger, tried)).overflowing:
            printable.append((size, larger))
            if typical not in trial.too_small:
                break
    if not printable:
        return game
    size, larger = printable[-1]
    name = as_text(causes[0].fields.get(component.title_column, ""))
    larger_cards = f"{size} size" if size.isalpha() else f"{size.replace('x', ' × ')} mm"
    message = f"{quote(name) if name else 'this row'} has too much text for a poker card"
    message += f"{component.table.origin.on_sheet}, so all cards are {larger_cards}"
    hint = f"to accept that, pass `--size {size}`; or shorten the text, or pass `--column HEADING=none`"
    said = warning("larger-cards", message, causes[0].place, hint)
    return replace(game, components={**game.components, larger.name: larger}, warnings=(*game.warnings, said))


def _load(item: Item, fields: list[str]) -> int:
    texts = filter(None, (as_text(item.fields[field]) for field in fields))
    breaks = ("\n", "\\n", "<br")
    return sum(
        len(text.encode(errors="replace")) + _PER_VALUE * (1 + sum(map(text.count, breaks))) for text in texts
    )


def _try(game: Game, component: Component, items: list[Item]) -> _Trial:
    run = Run(replace(game, components={**game.components, component.name: component}), draft=True)
    faults: dict[int, set[str]] = {}
    wanted = {item.place: index for index, item in enumerate(items)}
    try:
        inventory = run.kit({}).inventory
        for piece in inventory.pieces:
            if piece.component is component and (index := wanted.get(piece.place)) is not None:
                sides = (run.layout_run.one_side(inventory, piece, back=back) for back in (False, True))
                faults[index] = {found.diagnostic.code for side in sides if side for found in side.findings}
    except GameError:
        return _Trial([], [])  # the build will report it
    return _Trial(
        *([items[n] for n in sorted(faults) if code in faults[n]] for code in ("text-overflow", "small-text"))
    )
