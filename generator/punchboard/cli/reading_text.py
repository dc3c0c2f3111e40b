"""How a table was understood, in words: at length for `read`, and in a line or two for `build`."""

import shlex
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from punchboard.cli.terminal import columns, counted
from punchboard.core.values import as_text
from punchboard.spec.columns.words import mentions
from punchboard.spec.model import Component, Game
from punchboard.spec.quantity import could_count
from punchboard.spec.tables.header import known_headings

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "pipes"}
_LISTED = 6


def at_length(account: dict[str, Any]) -> Iterator[str]:
    """`account` is what `pipeline.readings` gives."""
    for table in account["tables"]:
        yield f"{table['component']}: {counted(table['pieces'], 'piece')} from {_source(table)}"
        rows = [("  #", "Heading", "Role", "")]
        for column in table["columns"]:
            remark = column.get("why", "") if column["guessed"] else "As you said."
            rows.append((f"  {column['index']}", _short(column["heading"]), column["role"], remark))
        yield from columns(rows)
        if not table["automatic"]:
            yield "  It has a layout of its own, which decides what is printed."
        elif any(column["role"] == "front" for column in table["columns"]):
            yield f"  The pictures are {_fit(table['size'], table['image_bleed'])}."
        yield from _left_out(table["left_out"])
        yield ""
    for table in account["data_tables"]:
        yield f"{table['name']}: a data table of {_source(table)}"
        yield from (*_left_out(table["left_out"]), "")
    if account["unread_sheets"]:
        yield "Not read:"
        for sheet in account["unread_sheets"]:
            name = f"{sheet['file']}, sheet {sheet['sheet']}" if sheet["sheet"] else sheet["file"]
            yield f"  {name} ({counted(sheet['rows'], 'row')})"
        yield ""


def _source(table: dict[str, Any]) -> str:
    facts = [f"sheet {table['sheet']}" if table["sheet"] else "", table["encoding"]]
    facts.append(table["separator"] and _SEPARATORS.get(table["separator"], table["separator"]))
    said = ", ".join(filter(None, facts))
    return f"{counted(table['items'], 'row')} of {table['file']}" + (f" ({said})" if said else "")


def _left_out(rows: list[dict[str, Any]]) -> Iterator[str]:
    by_reason: dict[str, list[int]] = {}
    for row in rows:
        by_reason.setdefault(row["why"], []).append(row["line"])
    for why, lines in by_reason.items():
        runs = ([line for _, line in run] for _, run in groupby(enumerate(lines), lambda p: p[1] - p[0]))
        spans = ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs)
        yield f"  Left out, {'line' if len(lines) == 1 else 'lines'} {spans}: {why}"


def _fit(size: str | None, bleed: float) -> str:
    return f"{size or 'poker'} size, with {f'{bleed:g} mm of' if bleed else 'no'} bleed"


def summed_up(game: Game, name: str) -> Iterator[str]:
    """Nothing for a spec, which says it itself. `name` is the game as it was typed."""
    if game.document is not None:
        return
    for component in game.components.values():
        among = f" of {component.title}" if len(game.components) > 1 else ""
        yield "Read " + "; ".join(filter(None, _facts(component, among))) + "."
    unread = [s.sheet or s.file for part in game.components.values() for s in part.table.origin.unread_sheets]
    said = f"Not read: {_some(unread)}. " if unread else ""
    if any(not component.table.pictures for component in game.components.values()):
        yield f"{said}`punchboard read {shlex.quote(name)}` shows each guess, and how to change it."
    elif said:
        yield said.strip()


def _facts(component: Component, among: str) -> Iterator[str]:
    table, reading = component.table, component.reading
    size = as_text(component.size.node.data()) if component.size else None
    if table.pictures:
        backs = sum(bool(item.fields.get("back") or table.back) for item in table.items)
        yield counted(len(table.items), "front") + (f", {backs:,} with a back" if backs else "")
        yield _fit(size, component.image_bleed)
        return
    legacy = table.origin.encoding if table.origin.encoding == "windows-1252" else ""
    yield counted(len(table.items), "row") + among + (f" as {legacy}" if legacy else "")
    headings = list(table.columns.values())
    headed = table.origin.format != "yaml" and all(item.place != table.place for item in table.items[:1])
    if headed and not known_headings(headings):
        yield f"line {table.place.line} as the header, unless you pass `--no-header`"
    for role, label in (("title", "titles"), ("count", "quantities"), ("front", "fronts"), ("back", "backs")):
        yield "".join(f"{label} in `{_short(column.heading)}`" for column in reading.having(role))
    if (title := reading.field("title")) and (nameless := sum(i.fields[title] == "" for i in table.items)):
        yield f"no title in {counted(nameless, 'row')}"
    yield _fit(size, component.image_bleed) if reading.field("front") else ""
    if backs_said := [f"`{_short(column.heading)}`" for column in reading.having("back-text")]:
        yield f"on the backs: {_some(backs_said)}"
    if not component.quantity:
        strange = (c for c in reading.having("stat") if c.guessed and not mentions(c.heading, "stat", "cost"))
        maybe = [f"`{_short(column.heading)}`" for column in strange if could_count(table, column.field)]
        yield "one copy of each" + (
            f", unless `--count` names {_some(maybe, ' or ')}" if 0 < len(maybe) < 3 else ""
        )
    filled = (c for c in reading.having("none") if any(item.fields[c.field] != "" for item in table.items))
    if hidden := [f"`{_short(column.heading)}`" for column in filled]:
        yield f"not printed: {_some(hidden)}"
    if rows := len(reading.left_out):
        yield f"{counted(rows, 'row')} left out"


def _some(names: Iterable[str], between: str = ", ") -> str:
    names = list(names)
    return between.join(names[:_LISTED]) + (
        f" and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
    )


def _short(heading: str) -> str:
    return heading if len(heading) <= 40 else heading[:39] + "…"
