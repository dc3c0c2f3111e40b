"""Which column of a table plays which part on a card, going by its name and its cells."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from punchboard.core.values import Value, as_text, read_number

#: The usual names of each role, best first, in English, French, German and Spanish.
ROLES = {
    "title": "name title card_name card_title card titre nom titel nombre título label",
    "cost": "cost price mana coût cout prix kosten preis coste",
    "kind": "type kind class category card_type typ catégorie tipo suit",
    "text": "text description rules rules_text card_text effect ability body texte effet beschreibung texto",
    "flavor": "flavor flavour flavor_text flavour_text lore quote",
    "art": "art image picture img illustration artwork photo bild imagen",
    "icon": "icon emblem symbol icône icono",
    "color": "color colour couleur farbe",
}
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
#: The most characters in a cost, or in another value that fits a badge.
SHORT = 5


class Columns(NamedTuple):
    #: Field names by role.
    named: dict[str, str]
    #: The length of each column's longest value.
    longest: dict[str, int]
    #: Columns of short values that are not all numbers.
    worded: list[str]


def read_columns(names: Iterable[str], rows: Sequence[Mapping[str, Value]]) -> Columns:
    columns = dict.fromkeys(names)
    texts = {name: [as_text(row[name]) for row in rows if row.get(name, "") != ""] for name in columns}
    longest = {name: max(map(len, found), default=0) for name, found in texts.items()}
    named: dict[str, str] = {}

    def take(role: str, candidates: list[str]) -> None:
        if role not in named and (name := next((name for name in candidates if name in columns), "")):
            named[role] = name
            del columns[name]

    for role, names in ROLES.items():
        limit = {"cost": SHORT, "kind": 60}.get(role, float("inf"))
        take(role, [name for name in names.split() if longest.get(name, 0) <= limit])
    pictured = [
        name for name in columns if any(text.lower().endswith(PICTURE_SUFFIXES) for text in texts[name][:50])
    ]
    take("art", pictured + [name for name in columns if re.search("image|picture", name)])
    worded = [
        name for name in columns if longest[name] <= 60 and any(read_number(t) is None for t in texts[name])
    ]
    take("title", [name for name in worded if re.search("name|title", name)] + worded)
    if "title" not in named and "text" not in named:
        take("title", [name for name in columns if longest[name] <= 60] or [*columns])
    wordy = [name for name in columns if longest[name] > 60]
    take("text", wordy if len(wordy) == 1 else [])
    return Columns(named, longest, worded)
