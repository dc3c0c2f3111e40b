"""The automatic layout's reading of a table: which column plays which part on a card."""

import re
import zlib
from collections.abc import Mapping
from typing import NamedTuple

from punchboard.core.values import BadValueError, Value, as_text
from punchboard.inventory.model import Piece
from punchboard.layout import keys
from punchboard.spec.columns import PICTURE_SUFFIXES, SHORT, read_columns
from punchboard.text.typesetter import Typesetter

#: Colours that carry white text, each with an emblem, so that a type shows in grey too.
_LOOKS = (
    ("#24527a", "rhombus-split"),
    ("#8c2f39", "decagram"),
    ("#2e6b4a", "flower-poppy"),
    ("#5b3f8c", "star-four-points"),
    ("#92540f", "hexagon-multiple"),
    ("#1d6a73", "octagram"),
    ("#7d2e63", "flare"),
    ("#46505c", "circle-double"),
)
_LINE = 28


class Roles(NamedTuple):
    """Field names by role, and the headings of all the others."""

    named: dict[str, str]
    #: Columns of short values, shown in a strip.
    stats: dict[str, str]
    #: Columns shown as labelled lines. `Ability Name` takes the `Ability Description` after it along.
    details: list[tuple[str, str, str]]


def assign_roles(pieces: list[Piece]) -> Roles:
    """Decided for the whole component, from its table, so that its cards agree with each other."""
    component = pieces[0].component
    rows = [item.fields for item in component.table.items] + [piece.fields for piece in pieces[:200]]
    columns = {name: component.table.columns.get(name, name) for name in pieces[0].fields}
    named, longest, worded = read_columns(columns, rows)
    columns = {name: heading for name, heading in columns.items() if name not in named.values()}
    stats = [name for name in columns if longest[name] <= SHORT and name not in worded][:10]
    rest = [name for name in columns if name not in stats]
    details = []
    while rest:
        name, follower = rest.pop(0), ""
        if rest and longest[name] <= 60 and _describes(rest[0], name):
            follower = rest.pop(0)
        heading = re.sub("(?i)[ _]name$", "", columns[name]) if follower else columns[name]
        details.append((_label(heading), name, follower))
    return Roles(named, {name: _label(columns[name]) for name in stats}, details)


def _describes(follower: str, name: str) -> bool:
    stem, _, last = follower.rpartition("_")
    return bool(stem) and last in ("description", "text", "effect") and stem in name


def _label(heading: str) -> str:
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading.replace("_", " ")).strip()
    return (words[:1].upper() + words[1:]).replace("*", "\\*")


def card_values(piece: Piece, roles: Roles, typesetter: Typesetter) -> dict[str, Value]:
    """The `let` values of the automatic layout for one piece."""
    fields = piece.fields
    values: dict[str, Value] = {role: _text(fields.get(name, "")) for role, name in roles.named.items()}
    details = [
        _detail(label, fields.get(name, ""), fields.get(follower, ""))
        for label, name, follower in roles.details
    ]
    if not fields:
        values["title"] = _label(piece.component.title)
    look = _LOOKS[zlib.crc32((values.get("kind") or piece.component.name).lower().encode()) % len(_LOOKS)]
    try:
        accent = keys.color(color := values.pop("color", "") or look[0])
        values["accent"] = accent.hex if accent.alpha else look[0]
    except BadValueError:
        values["accent"] = look[0]
        details.append(_detail(_label(roles.named["color"]), color, ""))
    icon = values.get("icon", "").strip(":")
    if icon.lower().endswith(PICTURE_SUFFIXES) and not values.get("art"):
        values["art"], icon = icon, ""
    elif icon and not typesetter.find_icon(icon):
        details.append(_detail(_label(roles.named["icon"]), icon, ""))
        icon = ""
    # A card with no picture of its own shows the icon of its name or type, where there is one.
    names = () if icon or values.get("art") else (values.get("title", ""), values.get("kind", ""))
    slugs = ("-".join(name.lower().split()) for name in names if len(name) > 2)
    return values | {
        "icon": icon,
        "ornament": next((slug for slug in slugs if typesetter.find_icon(slug)), look[1]),
        "stats": [[label, fields[name]] for name, label in roles.stats.items() if fields.get(name, "") != ""],
        "details": "\n".join(filter(None, details)),
    }


def _text(value: Value) -> str:
    if isinstance(value, list) and any(
        len(as_text(entry)) > _LINE or isinstance(entry, Mapping) for entry in value
    ):
        return "\n".join(map(as_text, value))
    return as_text(value)


def _detail(label: str, value: Value, description: Value) -> str:
    if description == "":
        return f"**{label}:** {_text(value)}" if value not in ("", []) else ""
    name = (
        f" *{text}*"
        if (text := _text(value)) and "*" not in text and "\n" not in text
        else f" {text}".rstrip()
    )
    return f"**{label}:**{name}{' —' if name else ''} {_text(description)}"
