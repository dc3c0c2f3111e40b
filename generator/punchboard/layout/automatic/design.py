"""A component's automatic look, as the `layout`, `back` and `with` that a spec could give it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.core.diagnostics import Report
from punchboard.core.values import Value, as_text
from punchboard.icons.library import IconLibrary
from punchboard.layout.automatic.emblems import FindIcon, title_icon, type_colors, type_icon
from punchboard.layout.automatic.templates import MOST_LISTED, Cells, label, quoted, template
from punchboard.spec.columns.contents import LINE, is_picture
from punchboard.spec.columns.words import color_named, truth
from punchboard.spec.model import Component, Game
from punchboard.spec.reading import Column, Reading
from punchboard.spec.themes import DEFAULT_THEME, back_layout, front_layout

#: A column whose values are this short on average stands beside others, and a longer one has a paragraph.
_FACT = 20
#: Cards show the icons of their names only if this share of them has one, so that the deck looks even.
_MOST_TITLES = 0.6
#: In letters: the most that a card with room to spare holds, and what each value takes beyond its own.
_SPARSE, _PER_VALUE = 150, 20
#: How many pieces are looked at for the roles of computed fields.
_SAMPLE = 200

Labelled = list[tuple[str, Value]]


class Design(NamedTuple):
    layout: str
    #: The matching back, for a component that is to have one.
    back: str
    #: Templates over the table's columns, and lists and mappings of them.
    front_values: dict[str, Value]
    back_values: dict[str, Value]

    def given(self, *, back: bool) -> dict[str, Value]:
        """The `with` of a component that names `layout`, and perhaps `back`."""
        return self.front_values | self.back_values if back else self.front_values


def theme_of(game: Game, component: Component) -> str:
    return component.theme or game.theme or DEFAULT_THEME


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
    front = _Front(reading, cells, find_icon or IconLibrary(game, Report()).find).values()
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
    if texts := [cells.words(column.field) for column in reading.having("back-text")]:
        back["back_text"] = template(_joined(texts))
    theme = theme_of(game, component)
    return Design(front_layout(theme), back_layout(theme), front | shared, back)


def _joined(expressions: Sequence[str]) -> str:
    if len(expressions) < 2:
        return "".join(expressions)
    return f"[{', '.join(expressions)}] | reject('blank') | join('\\n')"


def _first_of(*expressions: str) -> str:
    return " or ".join(filter(None, expressions))


class _Front:
    """Gives each column that prints a place among the values of a theme."""

    def __init__(self, reading: Reading, cells: Cells, find_icon: FindIcon) -> None:
        self._reading, self._cells, self._find_icon = reading, cells, find_icon
        self._facts: Labelled = []
        self._sections: Labelled = []
        self._badges: list[str] = []
        #: By the name of their group, which is blank for most.
        self._tags: dict[str, list[str]] = {}

    def values(self) -> dict[str, Value]:
        having, cells = self._reading.having, self._cells
        self._place_lines()
        icon, icon_picture = self._icon()
        art = self._words("art")
        if art and icon_picture:
            self._badges.append(template(icon_picture))
        expressions = {
            "title": self._words("title"),
            "kind": self._words("type"),
            "cost": self._words("cost"),
            "text": self._words("text"),
            "flavor": self._words("flavor"),
            "art": art or icon_picture,
            "icon": icon,
            "title_icon": "" if art or icon or icon_picture else self._title_icons(),
            "ornament": self._by_type({kind: type_icon(kind) for kind in self._types()}),
            "accent": _first_of(self._color(), self._by_type(type_colors(self._types()))),
        }
        stats = [(label(column.heading), template(cells.words(column.field))) for column in having("stat")]
        values = {name: template(expression) for name, expression in expressions.items() if expression} | {
            "large_title": "true" if expressions["title"] and self._is_sparse() else "",
            "stats": _labelled(stats),
            "facts": _labelled(self._facts),
            "sections": _labelled(self._sections),
            "badges": self._badges,
            "tags": self._tags.pop("", []),
            "tag_groups": self._tags,
        }
        return {name: value for name, value in values.items() if value}

    def _words(self, role: str) -> str:
        return _joined([self._cells.words(column.field) for column in self._reading.having(role)])

    def _is_sparse(self) -> bool:
        """Whether most cards have little to say and no picture, and so leave room for a larger title."""
        if self._reading.having("art") or self._reading.having("icon"):
            return False
        loads = sorted(map(self._load, self._cells.rows))
        return bool(loads) and loads[len(loads) // 2] <= _SPARSE

    def _load(self, row: Mapping[str, Value]) -> int:
        printed = (c for c in self._reading.columns if c.role in ("text", "flavor", "line", "stat"))
        return sum(len(text) + _PER_VALUE for c in printed if (text := as_text(row.get(c.field, ""))))

    def _types(self) -> list[str]:
        kinds = self._cells.texts(field) if (field := self._reading.field("type")) else []
        return kinds if len(kinds) <= MOST_LISTED else []

    def _by_type(self, table: Mapping[str, str]) -> str:
        known = {kind: value for kind, value in table.items() if value}
        return self._cells.looked_up(self._reading.field("type"), known)

    def _place_lines(self) -> None:
        cells, waiting = self._cells, self._reading.having("line")
        while waiting:
            column = waiting.pop(0)
            texts, words = cells.texts(column.field), cells.words(column.field)
            longest = max(map(len, texts), default=0)
            if column.yes_no or self._mostly_yes_no(column):
                self._add_tag(column, texts)
                self._keep_as_fact(column, cells.only(column.field, lambda text: truth(text) is None))
            elif texts and all(map(is_picture, texts)):
                self._badges.append(template(words))
            elif waiting and longest <= LINE and _describes(waiting[0].field, column.field):
                name = (
                    f"'**' ~ {words} ~ '** '"
                    if not any("*" in t or "\n" in t for t in texts)
                    else f"{words} ~ ' '"
                )
                paragraph = f"(({name} if {words} != '') ~ {cells.words(waiting.pop(0).field)}) | trim"
                self._sections.append(
                    (label(re.sub("(?i)[ _]name$", "", column.heading)), template(paragraph))
                )
            else:
                short = longest <= 2 * _FACT and sum(map(len, texts)) <= _FACT * len(texts)
                is_fact = short and not any("\n" in text for text in texts)
                (self._facts if is_fact else self._sections).append((label(column.heading), template(words)))

    def _mostly_yes_no(self, column: Column) -> bool:
        """As where the last rows of a sheet use a column of ticks for something else."""
        said = Counter(truth(cell) for row in self._cells.rows if (cell := row.get(column.field, "")) != "")
        return bool(said[True] and said[False]) and said[None] < said.total() / 4

    def _add_tag(self, column: Column, texts: list[str]) -> None:
        if ayes := [text for text in texts if truth(text)]:
            group, _, name = column.heading.rpartition(": ")
            tag = f"{quoted(label(name) or ayes[0])} if {self._cells.is_among(column.field, ayes)}"
            self._tags.setdefault(label(group), []).append(template(tag))

    def _keep_as_fact(self, column: Column, expression: str | None) -> None:
        """For the cells that are not what their column should hold. None stands for all."""
        if expression := self._cells.words(column.field) if expression is None else expression:
            self._facts.append((label(column.heading), template(expression)))

    def _icon(self) -> tuple[str, str]:
        """The cells of the icon column that name an icon, and those that name a picture."""
        if not (columns := self._reading.having("icon")):
            return "", ""
        cells, field = self._cells, columns[0].field
        known = {t for t in cells.texts(field) if not is_picture(t) and self._find_icon(t.strip(": "))}
        icon, picture = cells.only(field, known.__contains__), cells.only(field, is_picture)
        other = cells.only(field, lambda text: text not in known and not is_picture(text))
        if icon is None or picture is None or other is None:
            self._keep_as_fact(columns[0], None)
            return "", ""
        self._keep_as_fact(columns[0], other)
        bare = not any(text.startswith(":") or text.endswith(":") for text in known)
        return icon if bare else f"{icon} | replace(':', '')", picture

    def _title_icons(self) -> str:
        field = self._reading.field("title")
        titles = self._cells.texts(field) if field else []
        if not 0 < len(titles) <= MOST_LISTED:
            return ""
        # Where the word is the whole card, a picture on only some of them would be a hint.
        alone = all(column.role in ("title", "count", "none") for column in self._reading.columns)
        spare = 0 if alone else len(titles) * (1 - _MOST_TITLES)
        icons = {}
        for title in titles:
            if icon := title_icon(title, self._find_icon):
                icons[title] = icon
            elif (spare := spare - 1) < 0:
                return ""
        return self._cells.looked_up(field, icons)

    def _color(self) -> str:
        if not (columns := self._reading.having("color")):
            return ""
        cells, field = self._cells, columns[0].field
        others = {text: color or "" for text in cells.texts(field) if (color := color_named(text)) != text}
        if len(others) > MOST_LISTED:
            self._keep_as_fact(columns[0], None)
            return ""
        self._keep_as_fact(columns[0], cells.only(field, lambda text: not color_named(text)))
        return cells.looked_up(field, others, cells.cell(field))


def _describes(follower: str, name: str) -> bool:
    """As `ability_description` does `ability_name`."""
    stem, _, last = follower.rpartition("_")
    return bool(stem) and last in ("description", "text", "effect") and stem in name


def _labelled(pairs: Labelled) -> Value:
    """A mapping, which reads better in a spec, unless a label is missing or repeats."""
    mapping = dict(pairs)
    if len(mapping) == len(pairs) and "" not in mapping:
        return mapping
    return [[template(quoted(name)) if "{" in name else name, value] for name, value in pairs]
