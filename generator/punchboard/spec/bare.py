"""A game that is only a table, a few tables, or pictures."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Report, error, warning
from punchboard.core.expression import compile_template
from punchboard.core.files import shown
from punchboard.core.values import Value, as_text
from punchboard.spec.assets import bundled_layouts
from punchboard.spec.components import read_size
from punchboard.spec.data_tables import count_rows
from punchboard.spec.flags import Flags
from punchboard.spec.font_flag import fonts_from_files
from punchboard.spec.game import title_from
from punchboard.spec.given_roles import add_role, column_named, read_role, unknown_column
from punchboard.spec.layouts import resolve_layouts
from punchboard.spec.locate import GameSource, tables_in
from punchboard.spec.model import Component, Game, Table
from punchboard.spec.names import RESERVED
from punchboard.spec.nodes import Node
from punchboard.spec.origin import UnreadSheet
from punchboard.spec.printing import read_bleed
from punchboard.spec.reader import Reader, check_few
from punchboard.spec.settling import with_pictures, with_quantity
from punchboard.spec.tables import TableOptions, read_tables
from punchboard.spec.tables.sheets import looks_like_deck, read_sheets
from punchboard.spec.tables.source import TableSource
from punchboard.spec.themes import THEME_BACK

#: Files of these kinds are tables wherever they lie. Others may be notes, or another program's settings.
_ALWAYS_TABLES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".ods")


class _Titled(NamedTuple):
    title: str
    table: Table
    #: As they hold for this table.
    options: TableOptions


def bare_game(source: GameSource, flags: Flags, reader: Reader, document: Node | None = None) -> Game:
    """`document` is the file's YAML, if that has been read to see whether it is a spec."""

    def written(value: Value) -> Node:
        sides = [written(side) for side in value] if isinstance(value, list | tuple) else None
        return Node(sides or as_text(value), source.place, source.folder)

    options = flags.table_options(offline=reader.offline)
    options = options._replace(roles=tuple((key, read_role(role)) for key, role in options.roles))
    tables = list(_tables(source, options, reader, document))
    check_few(tables, "tables", source.place)
    given = {"--size": flags.size, "--image-bleed": flags.image_bleed}
    keys = {flag: written(value) for flag, value in given.items() if value is not None}
    size = reader.get(keys, "--size", read_size, None)
    bleed = reader.get(keys, "--image-bleed", lambda n: read_bleed(n.data()), 0.0)
    back = compile_template(THEME_BACK, source.place) if flags.backs else None
    components: dict[str, Component] = {}
    for (title, table, _), roles in zip(tables, _roles(tables, options), strict=True):
        name = _name(title, components)
        component = Component(
            name, title, table.place, table, size=size, image_bleed=bleed, roles=roles, guess=True, back=back
        )
        prefix = f"{title}:" if len(tables) > 1 else ""
        component = with_quantity(component, partial(_remedy, prefix, options), reader.report)
        component = with_pictures(
            component, reader.root, options, reader.report, bleed_given="--image-bleed" in keys
        )
        components[name] = component
    layouts = resolve_layouts({}, bundled_layouts(reader.report), reader.report)
    title = "Google Sheet" if source.kind == "link" else title_from(source.id)
    fonts = fonts_from_files(flags.fonts, reader.root, source.place)
    return Game(
        source.id,
        title,
        source.path,
        reader.root,
        components,
        layouts,
        fonts=fonts,
        markup=flags.markup or "",
    )


def _remedy(prefix: str, options: TableOptions, column: str, role: str) -> str:
    if role == "count" and not prefix and re.fullmatch(r"[\w-]+", column):
        return f"pass `--count {column}`"
    return options.say_role(prefix + column, role)


def _tables(
    source: GameSource, options: TableOptions, reader: Reader, document: Node | None
) -> Iterator[_Titled]:
    root, place, report = reader.root, source.place, reader.report
    if source.kind == "tables":
        yield from _folder(source, options, reader)
        return
    if document is not None:
        from punchboard.spec.tables.yaml_list import document_sheets

        tables = read_sheets(
            document_sheets(document, guess=True),
            TableSource(b"", place.file, source.path, root, options, report),
        )
    elif source.files:
        from punchboard.spec.tables.pictures import picture_table

        tables = [
            picture_table(
                map(PurePosixPath, source.files), place.file, source.path, root, place, options, report
            )
        ]
    else:
        name = {"link": place.file, "pictures": source.pattern or "."}.get(source.kind, source.path.name)
        tables = read_tables(name, source.folder, root, place, options, report)
    if source.kind == "pictures" and not (source.files or source.pattern):
        tables = [_with_unread_tables(tables[0], source, options, reader)]
    for table in tables:
        sheet = table.origin.sheet
        yield _Titled(sheet if sheet and len(tables) > 1 else "cards", table, options.within(sheet))


def _folder(source: GameSource, options: TableOptions, reader: Reader) -> Iterator[_Titled]:
    """A table for each file. One of a kind that may be something else must look like a deck."""
    names = tables_in(source.path, reader.root.storage)
    check_few(names, "tables", source.place)
    reader.root.touch(source.path)
    found: list[_Titled] = []
    unread: list[UnreadSheet] = []
    for name in names:
        stem, own = PurePosixPath(name).stem, options.within(PurePosixPath(name).stem)
        if not name.lower().endswith(_ALWAYS_TABLES):
            if (glimpse := _glance(name, source, options, reader)) is None:
                continue
            if not looks_like_deck(glimpse):
                unread.append(UnreadSheet(shown(source.path / name), None, len(glimpse.items)))
                continue
        try:
            tables = read_tables(name, source.path, reader.root, source.place, own, reader.report)
        except GameError as fault:
            reader.report.extend(fault.diagnostics)
            continue
        count_rows([*tables, *(known.table for known in found)], source.place)
        for table in tables:
            sheet = table.origin.sheet
            found.append(_Titled(sheet if sheet and len(tables) > 1 else stem, table, own.within(sheet)))
    if not found and not reader.report.failed:
        message, hint = (
            "this folder holds no game.yaml, no table and no pictures",
            "start a game with `punchboard new`",
        )
        raise GameError(error("missing-file", message, source.place, hint))
    for title, table, own in found:
        origin = table.origin._replace(unread_sheets=(*table.origin.unread_sheets, *unread))
        yield _Titled(title, table._replace(origin=origin), own)
        unread = []


def _glance(name: str, source: GameSource, options: TableOptions, reader: Reader) -> Table | None:
    """What a file in the folder holds, if it is a table at all."""
    plain = TableOptions(encoding=options.encoding, guess=True, glance=True)
    try:
        return read_tables(name, source.path, reader.root, source.place, plain, Report())[0]
    except GameError:
        return None


def _with_unread_tables(pictures: Table, source: GameSource, options: TableOptions, reader: Reader) -> Table:
    unread = []
    for name in tables_in(source.path, reader.root.storage)[:20]:
        if (table := _glance(name, source, options, reader)) and looks_like_deck(table):
            unread.append(UnreadSheet(file := shown(source.path / name), None, len(table.items)))
            message = f"the pictures in this folder are printed as cards, though `{name}` looks like a deck"
            hint = f"to print the table, name it in place of the folder: `{file}`"
            reader.report.add(
                warning("unread-sheet", message, source.place, hint), group=source.path, subject=name
            )
    return pictures._replace(origin=pictures.origin._replace(unread_sheets=tuple(unread)))


def _roles(tables: list[_Titled], options: TableOptions) -> list[dict[str, str]]:
    """For each table, those of the given roles that it has a column for."""
    found: list[dict[str, str]] = [{} for _ in tables]
    for position, (key, role) in enumerate(options.roles if tables else ()):
        names = [column_named(own.roles[position][0], table) for _, table, own in tables]
        if not any(names):
            raise unknown_column(key, (table for _, table, _ in tables), tables[0].table.place)
        for roles, name, (_, table, _) in zip(found, names, tables, strict=True):
            if name:
                add_role(roles, name, role, table.place)
    return found


def _name(title: str, taken: dict[str, Component]) -> str:
    """One that an expression can read: `Hero Cards` is `hero_cards`."""
    stem = re.sub(r"\W+", "_", title.lower()).strip("_")
    if not stem.isidentifier() or stem in RESERVED:
        stem = f"cards_{stem}".rstrip("_")
    names = (f"{stem}_{number}" for number in range(2, len(taken) + 3))
    return next(name for name in (stem, *names) if name not in taken)
