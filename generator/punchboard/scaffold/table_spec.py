"""The spec that gives the same pieces as a bare table, and its flags, did."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from punchboard.core.values import Value, field_name, typed
from punchboard.scaffold.files import SPEC, filled
from punchboard.spec.flags import Flags
from punchboard.spec.given_roles import column_named
from punchboard.spec.locate import GameSource
from punchboard.spec.model import Component, Game
from punchboard.spec.tables.skipped import WARNED
from punchboard.spec.themes import THEME_BACK


class _Written(NamedTuple):
    file: str
    #: The other keys of its `items`.
    reading: dict[str, Value]
    columns: dict[str, str]
    settings: dict[str, Value]
    automatic: bool


def spec_in_place(game: Game, source: GameSource, flags: Flags, folder: Path) -> bytes:
    """For a file in `folder` that reads the tables, pictures and fonts where they are."""

    def relative(path: Path) -> str:
        return Path(os.path.relpath(path, folder)).as_posix()

    def named(component: Component) -> str:
        if source.kind != "pictures":
            return relative(path) if (path := component.table.origin.path) else source.place.file
        one = re.sub(r"[*?[]", r"[\g<0>]", source.files[0]) if len(source.files) == 1 else ""
        return relative(source.path / (one or source.pattern))

    files = {name: named(component) for name, component in game.components.items()}
    fonts = {path: relative(path) for path in font_files(game)}
    return table_spec(game, flags, game.title, files, fonts, with_rules=False)


def font_files(game: Game) -> list[Path]:
    return list(dict.fromkeys(file.path for styles in game.fonts.values() for file in styles.values()))


def table_spec(
    game: Game,
    flags: Flags,
    title: str,
    files: Mapping[str, str],
    fonts: Mapping[Path, str],
    *,
    with_rules: bool,
) -> bytes:
    """`files` says what each component's `items` is to name, and `fonts` what each font file is called."""
    return filled(
        f"table-{SPEC}",
        title=title,
        with_rules=with_rules,
        settings={key: value for key, value in (("theme", game.theme), ("markup", game.markup)) if value},
        fonts={
            family: {style: fonts[file.path] for style, file in styles.items()}
            for family, styles in game.fonts.items()
        },
        components={name: _written(part, files[name], flags) for name, part in game.components.items()},
    )


def _written(component: Component, file: str, flags: Flags) -> _Written:
    table = component.table
    options = flags.table_options(offline=False)
    options = options.within(table.origin.path.stem if table.origin.path else None).within(table.origin.sheet)
    lines = [typed(line) for line in options.keep_rows if ":" not in line]
    reading = {
        "sheet": table.origin.sheet if flags.sheets or flags.all_sheets else None,
        "encoding": flags.encoding,
        "separator": flags.separator,
        "decimal": flags.decimal,
        "header": flags.header_row or (None if flags.header else False),
        "keep_rows": "all" if "all" in lines else lines or None,
        "leave_out": [code for code in WARNED if any(row.code == code for row in table.origin.left_out)]
        or None,
    }
    # As the user named them, since a column that is named by its number may repeat a heading.
    keys = {name: key for key, _ in options.roles if (name := column_named(key, table))}
    size = component.size.node.data() if component.size else "poker"
    settings = {
        "title": component.title if field_name(component.title) != component.title else None,
        "size": size,
        "image_bleed": component.image_bleed
        if component.image_bleed or flags.image_bleed is not None
        else None,
        "back": THEME_BACK if flags.backs else None,
    }
    return _Written(
        file,
        {key: value for key, value in reading.items() if value is not None},
        {keys.get(name, name): role for name, role in component.roles.items()},
        {key: value for key, value in settings.items() if value is not None},
        automatic=not component.reading.field("front"),
    )
