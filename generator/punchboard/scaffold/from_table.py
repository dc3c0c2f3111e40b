"""A bare table as a game: a copy of it and its pictures, a spec that reads it, and checks that fit it."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from punchboard.core.diagnostics import GameError
from punchboard.core.expression.source import is_template
from punchboard.core.values import as_text, read_number
from punchboard.inventory.model import Piece
from punchboard.layout.automatic.roles import assign_roles
from punchboard.pipeline.queries import calculate
from punchboard.pipeline.run import Run, nothing_to_print
from punchboard.scaffold.files import CHECKS, RULES, SPEC, Files, filled
from punchboard.spec.columns import PICTURE_SUFFIXES
from punchboard.spec.locate import SPEC_NAMES, GameSource
from punchboard.spec.model import Game


def table_copy(game: Game, source: GameSource, title: str, flags: Mapping[str, Any]) -> Files:
    """`flags` are the keyword arguments that `game` was loaded with."""
    run = Run(game)
    kit = run.kit({})
    if run.report.failed:
        raise GameError(*run.report.diagnostics)
    if not kit.inventory.pieces:
        raise GameError(nothing_to_print(game))
    with run.collecting():
        # Only for the files that it reads. A card that is too full can be mended in the copy.
        run.layout_run.lay_out(kit.inventory)
    file, copies = _copies(game, source)
    reading = {key: flags[key] for key in ("sheet", "encoding", "separator", "count") if flags.get(key)}
    spec = filled(
        f"table-{SPEC}",
        title=title,
        file=file,
        reading=reading if flags.get("header", True) else reading | {"header": False},
        size=flags.get("size") or "poker",
        image_bleed=flags.get("image_bleed"),
        pictures=source.kind == "pictures",
    )
    checks = {name: expect for name, expect in _claims(list(kit.inventory.pieces)) if _holds(game, expect)}
    return {
        SPEC: spec,
        **copies,
        CHECKS: filled(f"table-{CHECKS}", checks=checks),
        RULES: filled(f"table-{RULES}"),
    }


def _copies(game: Game, source: GameSource) -> tuple[str, Files]:
    """What `items` names, and the files to copy. They keep their places relative to one another."""
    folder = Path(os.path.realpath(source.folder))
    read = {path for path in game.root.touched if os.path.isfile(path)} - {
        Path(os.path.realpath(source.path))
    }
    pictures = sorted(read | set(_named_pictures(game, folder)))
    top = Path(os.path.commonpath([folder, *(path.parent for path in pictures)]))
    if source.kind == "pictures":
        art = Path("art")
        files: Files = {(art / path.relative_to(top)).as_posix(): path for path in pictures}
        return (art / folder.relative_to(top)).as_posix(), files
    files = {path.relative_to(top).as_posix(): path for path in pictures}
    if source.kind == "link":
        return source.place.file, files
    name = source.path.name
    if name.lower().endswith(".json"):
        name = f"{source.path.stem}.yaml"  # `items` goes by the suffix, and JSON is YAML
    if (
        name.lower() in (*SPEC_NAMES, CHECKS, RULES)
        or is_template(name)
        or "\\" in name
        or name != name.strip()
    ):
        name = f"cards{Path(name).suffix}"
    file = (folder.relative_to(top) / name).as_posix()
    return file, {file: source.path, **files}


def _named_pictures(game: Game, folder: Path) -> Iterator[Path]:
    """Also those that no card shows yet: in a second column, or in a row with a count of 0."""
    table = game.components["cards"].table
    cells = {as_text(value).strip() for item in table.items for value in item.fields.values()}
    for name in (*cells, table.back):
        if name.lower().endswith(PICTURE_SUFFIXES):
            with suppress(GameError):
                path = Path(os.path.normpath(folder / name.replace("\\", "/")))
                if os.path.isfile(game.root.locate(name, folder, table.place)) and os.path.isfile(path):
                    yield path


def _claims(pieces: list[Piece]) -> Iterator[tuple[str, str]]:
    """The name and expression of each check that would catch a slip in a table like this."""
    total, columns = sum(piece.copies for piece in pieces), assign_roles(pieces).named
    yield "The deck is complete", f"count(cards) == {total}"
    if title := columns.get("title"):
        yield "Each row has a name of its own", f"distinct(cards, {title!r}) == len(cards)"
    if kind := columns.get("kind"):
        kinds = {as_text(piece.fields[kind]) for piece in pieces} - {""}
        yield f"No {kind} is misspelt", f"distinct(cards, {kind!r}) == {len(kinds)}"
    if cost := columns.get("cost"):
        numbers = [number for piece in pieces if (number := read_number(piece.fields[cost])) is not None]
        if numbers:
            most = as_text(max(numbers))
            yield f"No {cost} is over {most}", f"highest(cards, {cost!r}) <= {most}"


def _holds(game: Game, expect: str) -> bool:
    try:
        values, _ = calculate(game, expect, {})
    except GameError:
        return False
    return all(value is True for _, value in values)
