"""A component's automatic look, as the `layout`, `back` and `with` that a spec could give it."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from punchboard.core.diagnostics import Report
from punchboard.core.values import Value, as_text
from punchboard.icons.library import IconLibrary
from punchboard.layout.automatic.emblems import HUES, FindIcon, type_colors
from punchboard.layout.automatic.front import Front
from punchboard.layout.automatic.templates import LETTERS, Cells, joined, label, quoted, template
from punchboard.spec.columns.words import means, truth
from punchboard.spec.model import Component, Game
from punchboard.spec.reading import Column, Reading
from punchboard.spec.themes import back_layout, front_layout, theme_of

#: How many pieces are looked at for the roles of computed fields.
_SAMPLE = 200
#: The most letters in the name of a deck.
_DECK_NAME = 24


class Design(NamedTuple):
    layout: str
    #: The matching back, for a component that is to have one.
    back: str
    #: Templates over the table's columns, and lists and mappings of them.
    front_values: dict[str, Value]
    back_values: dict[str, Value]
    #: The field of the icon column, and its cells that name no icon.
    unknown_icons: tuple[str, Collection[str]]

    def given(self, *, back: bool) -> dict[str, Value]:
        """The `with` of a component that names `layout`, and perhaps `back`."""
        return self.front_values | self.back_values if back else self.front_values


def design_for(
    game: Game,
    component: Component,
    rows: Sequence[Mapping[str, Value]] | None = None,
    find_icon: FindIcon | None = None,
) -> Design:
    """`rows` are the fields of its pieces, which are needed only where `combine` or `fields` adds some."""
    computed = list(rows or ()) if component.combine or component.fields else []
    # The whole table decides, so that a card looks the same whichever others are printed with it.
    cells = Cells(game, [*(item.fields for item in component.table.items), *computed])
    reading = component.reading_with(computed[:_SAMPLE])
    placed = Front(reading, cells, find_icon or IconLibrary(game, Report()).find)
    front = placed.values()
    if not any(column.role != "count" for column in reading.columns):
        front["title"] = template(quoted(label(component.title)))
    shared: dict[str, Value] = {}
    if deck := list(game.components).index(component.name):
        shared["deck"] = deck + 1
    if fonts := list(game.fonts):
        shared |= {"title_font": fonts[0], "text_font": fonts[:2][-1]}
    back = dict(shared)
    if len(game.components) > 1:
        back["back_subtitle"] = template(quoted(label(component.title)))
    backs = [column.field for column in reading.having("back-text")]
    if len(backs) == 1 and _names_decks(cells.texts(backs[0]), reading, cells):
        back["back_title"] = template(f"{cells.words(backs[0])} | default({quoted(game.title)})")
        back["back_accent"] = template(cells.looked_up(backs[0], type_colors(cells.texts(backs[0]))))
    elif texts := [*map(partial(_answer, reading, cells), reading.having("back-text"))]:
        back["back_text"] = template(joined(texts))
    theme = theme_of(game, component)
    return Design(front_layout(theme), back_layout(theme), front | shared, back, placed.unknown_icons)


def _answer(reading: Reading, cells: Cells, column: Column) -> str:
    """A program counts the choices from 0, where the front letters them."""
    choices = next((c.field for c in reading.having("line") if cells.holds_choices(c)), "")
    numbers = cells.texts(column.field)
    if choices and means(column.heading, "answer") and "0" in numbers and all(map(str.isdecimal, numbers)):
        pairs = ((as_text(row[column.field]), row[choices]) for row in cells.rows if row[column.field] != "")
        if all(int(number) < len(listed) and number not in map(as_text, listed) for number, listed in pairs):
            answer = cells.cell(column.field)
            letter, words = (f"{listed}[{answer} | int]" for listed in (quoted(LETTERS), cells.cell(choices)))
            return f"({letter} ~ ': ' ~ {words} if {answer} != '')"
    return cells.prose(column.field)


def _names_decks(backs: list[str], reading: Reading, cells: Cells) -> bool:
    """A few words that each stand on many backs. Answers may be as few, but colour would give them away."""
    asks = any(means(column.heading, "question", "answer") for column in reading.columns)
    few = 0 < len(backs) <= min(len(HUES), len(cells.rows) / 5)
    return few and not asks and all(len(text) <= _DECK_NAME and truth(text) is None for text in backs)
