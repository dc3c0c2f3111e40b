"""A bare table as a game: a copy of it and its pictures, a spec that reads it, and checks that fit it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from punchboard.core.diagnostics import GameError
from punchboard.core.expression.source import is_template
from punchboard.core.values import as_text, read_number
from punchboard.inventory.model import Piece
from punchboard.pipeline.queries import calculate
from punchboard.pipeline.run import Run, nothing_to_print
from punchboard.scaffold.files import CHECKS, RULES, SPEC, Files, filled
from punchboard.scaffold.table_spec import font_files, table_spec
from punchboard.spec.columns.contents import is_picture
from punchboard.spec.flags import Flags
from punchboard.spec.locate import SPEC_NAMES, GameSource
from punchboard.spec.model import Component, Game
from punchboard.spec.tables import TABLE_SUFFIXES


def table_copy(game: Game, source: GameSource, title: str, flags: Flags) -> Files:
    """`flags` are those that `game` was loaded with."""
    run = Run(game)
    kit = run.kit({})
    if run.report.failed:
        raise GameError(*run.report.diagnostics)
    if not kit.inventory.pieces:
        raise GameError(nothing_to_print(game))
    with run.collecting():
        # Only for the files that it reads. A card that is too full can be mended in the copy.
        run.layout_run.lay_out(kit.inventory)
    named, copies = _copies(game, source)
    fonts = {path: f"fonts/{path.name}" for path in font_files(game)}
    copies |= {name: path if path.is_file() else game.root.storage.read(path) for path, name in fonts.items()}
    claims = (
        claim
        for component in game.components.values()
        for claim in _claims(component, [p for p in kit.inventory.pieces if p.component is component], game)
    )
    return {
        SPEC: table_spec(game, flags, title, named, fonts, with_rules=True),
        **copies,
        CHECKS: filled(f"table-{CHECKS}", checks={name: test for name, test in claims if _holds(game, test)}),
        RULES: filled(f"table-{RULES}", components=list(game.components)),
    }


def _copies(game: Game, source: GameSource) -> tuple[dict[str, str], Files]:
    """What each component's `items` names, and the files to copy, which keep their places to one another."""
    folder = Path(os.path.realpath(source.folder))
    tables = {
        name: part.table.origin.path for name, part in game.components.items() if part.table.origin.path
    }
    read = {
        path
        for path in game.root.touched
        if os.path.isfile(path) and path.suffix.lower() not in TABLE_SUFFIXES
    }
    read -= {*font_files(game), *(Path(os.path.realpath(path)) for path in tables.values())}
    pictures = sorted(read | set(_named_pictures(game, folder)))
    top = Path(os.path.commonpath([folder, *(path.parent for path in pictures)]))
    if source.kind == "pictures":
        art = Path("art")
        files: Files = {(art / path.relative_to(top)).as_posix(): path for path in pictures}
        deep = any("/" in item.fields["image"] for item in game.components["cards"].table.items)
        return {"cards": (art / folder.relative_to(top)).as_posix() + "/**" * deep}, files
    files = {path.relative_to(top).as_posix(): path for path in pictures}
    if source.kind == "link":
        return dict.fromkeys(game.components, source.place.file), files
    names: dict[Path, str] = {}
    for component, path in tables.items():
        names.setdefault(path, (folder.relative_to(top) / _file_name(path, component)).as_posix())
    return {name: names[path] for name, path in tables.items()}, {
        **{n: path for path, n in names.items()},
        **files,
    }


def _file_name(path: Path, component: str) -> str:
    """Its own, unless the new game needs that, or `items` would misread it."""
    name = path.name
    if (
        name.lower() in (*SPEC_NAMES, CHECKS, RULES)
        or is_template(name)
        or "\\" in name
        or name != name.strip()
    ):
        return f"{component}{'' if component == 'cards' else '-table'}{path.suffix}"
    return name


def _named_pictures(game: Game, folder: Path) -> Iterator[Path]:
    """Also those that no card shows yet: in a second column, or in a row with a count of 0."""
    for table in (component.table for component in game.components.values()):
        cells = {as_text(value).strip() for item in table.items for value in item.fields.values()}
        for name in filter(is_picture, (*cells, table.back)):
            with suppress(GameError):
                path = Path(os.path.normpath(folder / name.replace("\\", "/")))
                if os.path.isfile(game.root.locate(name, folder, table.place)) and os.path.isfile(path):
                    yield path


def _claims(component: Component, pieces: list[Piece], game: Game) -> Iterator[tuple[str, str]]:
    """The name and expression of each check that would catch a slip in a table like this."""
    deck, reading = component.name, component.reading
    among = f" in {deck}" if len(game.components) > 1 else ""
    total = sum(piece.copies for piece in pieces)
    yield f"The deck {deck + ' ' if among else ''}is complete", f"count({deck}) == {total}"
    if title := reading.field("title") or ("name" if component.table.pictures else ""):
        yield f"Each row{among} has a name of its own", f"distinct({deck}, {title!r}) == len({deck})"
    if kind := reading.field("type"):
        kinds = {as_text(piece.fields[kind]) for piece in pieces} - {""}
        yield f"No {kind}{among} is misspelt", f"distinct({deck}, {kind!r}) == {len(kinds)}"
    if cost := reading.field("cost"):
        numbers = [number for piece in pieces if (number := read_number(piece.fields[cost])) is not None]
        if numbers:
            most = as_text(max(numbers))
            yield f"No {cost}{among} is over {most}", f"highest({deck}, {cost!r}) <= {most}"


def _holds(game: Game, expect: str) -> bool:
    try:
        values, _ = calculate(game, expect, {})
    except GameError:
        return False
    return all(value is True for _, value in values)
