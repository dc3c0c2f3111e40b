"""Gives each column that prints a place among the values of a theme."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NamedTuple

from punchboard.core.emblems import emblem
from punchboard.core.patterns import regex
from punchboard.core.values import Value, as_text
from punchboard.layout.automatic.emblems import FindIcon, language_of, namesake, type_colors, type_icon
from punchboard.layout.automatic.lines import Lines
from punchboard.layout.automatic.templates import (
    MOST_LISTED,
    Cells,
    first_of,
    in_words,
    joined,
    label,
    labelled,
    quoted,
    says_nothing,
    template,
)
from punchboard.spec.columns.contents import is_picture
from punchboard.spec.columns.words import color_named, means
from punchboard.spec.reading import Column, Reading
from punchboard.text.characters import is_cjk

#: Cards get emblems only if this share of them has one, so that the deck looks even.
_MOST_CARDS = 0.5
#: In letters: the most that a card with room to spare holds, and what each value takes beyond its own.
_SPARSE, _PER_VALUE = 150, 20
#: How many rows show what a deck is like.
_SAMPLE = 200
#: No more values than this can be told apart by colour.
_MOST_COLORS = 12
_ICON_NAME = regex(r":?[a-z][\w /:-]{2,60}", re.IGNORECASE)


class _Source(NamedTuple):
    """A column whose words may call an icon to mind."""

    field: str
    language: str
    rules: bool = False

    def emblem(self, row: Mapping[str, Value]) -> str:
        return emblem(as_text(row.get(self.field, "")), self.language, rules=self.rules, sure=True)

    def expression(self, cells: Cells) -> str:
        arguments = [quoted(self.language)] * (self.language != "en") + [
            "rules=true" if self.rules else "sure=true"
        ]
        return f"{cells.cell(self.field)} | emblem({', '.join(arguments)})"


class Front:
    def __init__(self, reading: Reading, cells: Cells, find_icon: FindIcon) -> None:
        self._reading, self._cells, self._find_icon = reading, cells, find_icon
        self._lines = Lines(reading, cells)
        #: The field of the icon column, and its cells that name no icon. `values` finds them.
        self.unknown_icons: tuple[str, Collection[str]] = ("", ())

    def values(self) -> dict[str, Value]:
        lines, (icon, icon_picture), art = self._lines, self._icon(), self._words("art")
        if art and icon_picture:
            lines.badges.append(template(icon_picture))
        cost, stats, emblems = self._words("cost"), self._stats(), self._emblems()
        if not cost and len(stats) == 1 and not stats[0][0]:
            cost = stats.pop()[1]  # with no label to show, the corner suits it best
        title = self._words("title")
        expressions = {
            "title": self._or_color(title),
            "kind": self._kind(),
            "cost": cost,
            "text": joined([*map(self._said, lines.texts)]),
            "flavor": joined([*map(self._said, self._reading.having("flavor"))]),
            "art": art or icon_picture,
            "icon": icon,
            "title_icon": emblems,
            "initial": f"({title} | string)[:1] | upper"
            if emblems and title and not self._titles_alone
            else "",
            "ornament": self._by_type({kind: type_icon(kind, self._language) for kind in self._types}),
            "accent": first_of(self._color(), self._color_of_kind()),
        }
        values = {name: template(expression) for name, expression in expressions.items() if expression} | {
            "large_title": "true" if title and not emblems and self._is_sparse() else "",
            "letter_width": 1.8 if self._is_square_script() else "",
            "stats": labelled([(name, template(value)) for name, value in stats]),
            "stat_icons": self._stat_icons([name for name, _ in stats]),
            "facts": labelled(lines.facts),
            "sections": labelled(lines.sections),
            "entries": template(lines.choices) if lines.choices else labelled(lines.entries),
            "entries_label": template(quoted(lines.entries_label)) if lines.entries_label else "",
            "badges": lines.badges,
            "tags": lines.tags.get("", []),
            "keywords": template(" + ".join(lines.tag_lists)) if lines.tag_lists else "",
            "tag_groups": {group: tags for group, tags in lines.tags.items() if group},
        }
        return {name: value for name, value in values.items() if value}

    def _words(self, role: str) -> str:
        return joined([self._cells.words(column.field) for column in self._reading.having(role)])

    def _or_color(self, title: str) -> str:
        """A card that is only its colour says so, for a grey print and for those who see colours alike."""
        color, said = self._reading.field("color"), self._reading.having("title") + self._lines.texts
        if not (title and color) or self._pictured or not all(map(str.isalpha, self._cells.texts(color))):
            return title
        if all(any(row.get(column.field, "") != "" for column in said) for row in self._cells.rows):
            return title
        texts = " ~ ".join(self._cells.words(column.field) for column in said)
        return f"{title} if {texts} != '' else {self._cells.words(color)}"

    def _said(self, column: Column) -> str:
        """Where there is no title, even a dash may be the card."""
        cells, field = self._cells, column.field
        return cells.said(field) if self._reading.field("title") else cells.prose(field)

    def _texts(self, role: str) -> list[str]:
        return self._cells.texts(field) if (field := self._reading.field(role)) else []

    def _kind(self) -> str:
        """The type, and after it what else belongs in small print at the foot."""
        cells, lines = self._cells, self._lines
        parts = [self._type(column.field) for column in self._reading.having("type")]
        parts += [cells.said(lines.subtype.field)] if lines.subtype else []
        if lines.serial:
            serial, bare = (
                cells.words(lines.serial.field),
                all(map(str.isdecimal, cells.texts(lines.serial.field))),
            )
            parts.append(f"('#' ~ {serial} if {serial} != '')" if bare else serial)
        return f"[{', '.join(parts)}] | reject('blank') | join(' · ')" if len(parts) > 1 else "".join(parts)

    def _type(self, field: str) -> str:
        """On one line, and in words where a frame's picture stands for it."""
        cells, kinds = self._cells, self._cells.texts(field)
        if 0 < len(kinds) <= MOST_LISTED and all(map(is_picture, kinds)):
            return cells.looked_up(field, {kind: in_words(kind) for kind in kinds})
        words = cells.prose(field)
        broken = any("\n" in kind or "\\n" in kind for kind in kinds)
        return f"({words} | replace('\\\\n', '\\n') | lines | join(', '))" if broken else words

    def _stats(self) -> list[tuple[str, str]]:
        """Among many numbers, as in a cost of five goods, a column that is mostly 0 shows only the others."""
        cells, found = self._cells, []
        placed = (*self._lines.amounts, self._lines.serial)
        columns = [column for column in self._reading.having("stat") if column not in placed]
        for column in columns:
            name, values = label(column.heading), cells.column(column.field)
            rare = name and len(columns) > 3 and 2 * values.count("0") >= len(values) > 3
            shown = cells.only(column.field, lambda text: text != "0") if rare else None
            found.append((name, shown or (cells.said(column.field) if name else cells.words(column.field))))
        return found

    def _stat_icons(self, labels: list[str]) -> dict[str, str]:
        """Only those that tell one number from the others."""
        icons = {name: emblem(name, self._language, sure=True) for name in labels if len(name.split()) == 1}
        used = list(icons.values())
        icons = {name: icon for name, icon in icons.items() if icon and used.count(icon) == 1}
        return icons if 2 * len(icons) >= len(labels) else {}

    @property
    def _pictured(self) -> bool:
        return bool(self._reading.having("art") or self._reading.having("icon"))

    def _is_sparse(self) -> bool:
        """Whether most cards have little to say and no picture, and so leave room for a larger title."""
        if self._pictured:
            return False
        loads = sorted(map(self._load, self._sample))
        return bool(loads) and loads[len(loads) // 2] <= _SPARSE

    def _load(self, row: Mapping[str, Value]) -> int:
        printed = (c for c in self._reading.columns if c.role in ("text", "flavor", "line", "stat"))
        return sum(len(text) + _PER_VALUE for c in printed if (text := as_text(row.get(c.field, ""))))

    @cached_property
    def _sample(self) -> list[Mapping[str, Value]]:
        rows = self._cells.rows
        return list(rows[:: len(rows) // _SAMPLE + 1])

    def _is_square_script(self) -> bool:
        columns = [column for column in self._reading.columns if column.role in ("text", "flavor", "line")]
        text = "".join(as_text(row.get(c.field, ""))[:40] for row in self._sample for c in columns)
        return not text.isascii() and 2 * sum(map(is_cjk, text)) > len(text)

    @cached_property
    def _language(self) -> str:
        labels = [column.heading for column in self._reading.having("stat")]
        rules = [text for field in self._rules_fields for text in self._cells.texts(field)]
        return language_of([*labels, *self._types, *self._texts("title")], rules)

    @property
    def _rules_fields(self) -> list[str]:
        return [column.field for column in self._lines.texts[:1]] or self._lines.section_fields[:1]

    @cached_property
    def _types(self) -> list[str]:
        return kinds if len(kinds := self._texts("type")) <= MOST_LISTED else []

    def _by_type(self, table: Mapping[str, str]) -> str:
        known = {kind: value for kind, value in table.items() if value}
        return self._cells.looked_up(self._reading.field("type"), known)

    def _color_of_kind(self) -> str:
        """By type. In a deck of one type or none, by whatever else sorts its cards, such as their rarity."""
        cells, titles = self._cells, self._texts("title")
        if 1 < len(titles) <= _MOST_COLORS and all(map(color_named, titles)):
            return cells.looked_up(self._reading.field("title"), type_colors(titles))
        for column in self._reading.columns if len(self._types) < 2 else ():
            sorts = column.role in ("line", "stat") and means(column.heading, "subtype", "class", "type")
            kinds = cells.texts(column.field) if sorts and not column.yes_no else []
            if 1 < len(kinds) <= min(_MOST_COLORS, len(cells.rows) / 2):
                return cells.looked_up(column.field, type_colors(kinds, self._language))
        return self._by_type(type_colors(self._types, self._language))

    def _icon(self) -> tuple[str, str]:
        """The cells of the icon column that name an icon, and those that name a picture."""
        if not (columns := self._reading.having("icon")):
            return "", ""
        cells, column, field = self._cells, columns[0], columns[0].field
        names = [text for text in cells.texts(field) if not is_picture(text)]
        known = {text for text in names if self._find_icon(text.strip(": "))}
        # `Fe` or `+` is a symbol to print, where `broken-tablet` is from another set of icons.
        unknown = {text for text in names if text not in known and _ICON_NAME.fullmatch(text)}
        icon, picture = cells.only(field, known.__contains__), cells.only(field, is_picture)
        if icon is None or picture is None:
            icon, picture, unknown = "", picture or "", unknown | known
        self.unknown_icons = field, unknown - known
        other = {*names} - known - unknown
        self._lines.keep_as_fact(column, cells.only(field, other.__contains__))
        bare = not any(text.startswith(":") or text.endswith(":") for text in known)
        return icon if bare or not icon else f"{icon} | replace(':', '')", picture

    @cached_property
    def _titles_alone(self) -> bool:
        return all(column.role in ("title", "count", "none") for column in self._reading.columns)

    def _emblems(self) -> str:
        """The icon that a card's name calls to mind, or else its rules or its type."""
        reading, cells, language = self._reading, self._cells, self._language
        title, titles = reading.field("title"), self._texts("title")
        named = bool(self.unknown_icons[1])
        if not named and (
            not titles or self._lines.entries or self._lines.choices or reading.having("back-text")
        ):
            return ""  # a picture could give the answer away
        few = titles if len(titles) <= MOST_LISTED else []
        same = {t: icon for t in few if (icon := self._namesake(t))}
        if self._titles_alone:  # a picture on only some of them would be a hint
            whole = few and all(t in same or (" " not in t and emblem(t, language, sure=True)) for t in few)
            own = _Source(title, language).expression(cells)
            return first_of(cells.looked_up(title, same), own) if whole else ""
        sources = [
            _Source(reading.field("icon") if named else "", "en"),
            _Source(title, language),
            *(_Source(field, language, rules=True) for field in self._rules_fields),
            _Source(reading.field("type"), language),
        ]
        sources = [source for source in sources if source.field]
        with_one = sum(
            as_text(row.get(title, "")) in same or any(source.emblem(row) for source in sources)
            for row in self._sample
        )
        if with_one < _MOST_CARDS * len(self._sample) and not self._pictured:
            return ""
        return first_of(cells.looked_up(title, same), *(source.expression(cells) for source in sources))

    def _namesake(self, title: str) -> str:
        """The built-in icons have English names, so in another language our own words come first."""
        icon, meant = namesake(title, self._find_icon), emblem(title, self._language, sure=True)
        return "" if icon == meant or (meant and self._language != "en") else icon

    def _color(self) -> str:
        if not (columns := self._reading.having("color")):
            return ""
        cells, field = self._cells, columns[0].field
        others = {text: color or "" for text in cells.texts(field) if (color := color_named(text)) != text}
        if len(others) > MOST_LISTED:
            self._lines.keep_as_fact(columns[0], None)
            return ""
        self._lines.keep_as_fact(
            columns[0], cells.only(field, lambda text: not (color_named(text) or says_nothing(text)))
        )
        return cells.looked_up(field, others, cells.cell(field))
