"""Loading, with wrong arguments told apart from wrong games."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.lengths import piece_size
from punchboard.core.values import BadValueError
from punchboard.pipeline.choices import ArgumentError
from punchboard.spec.columns.contents import is_picture
from punchboard.spec.flags import Flags
from punchboard.spec.given_roles import read_role
from punchboard.spec.load import game_id, load_game
from punchboard.spec.locate import PictureFiles
from punchboard.spec.model import Game
from punchboard.spec.nodes import Node
from punchboard.spec.tables.numbers import DECIMAL_MARKS
from punchboard.spec.themes import read_theme


def load_checked(game: str, **source: Any) -> Game:
    """`source` holds the keyword arguments of `punchboard.load`."""
    if not game:
        raise ArgumentError("the game has no name; use `.` for the working folder")
    if (size := source.get("size")) is not None:
        try:
            piece_size(size)
        except BadValueError as fault:
            raise ArgumentError(f"{fault.message}; {fault.remedy()}") from None
    if (root := source.get("root")) is not None and not os.path.isdir(root):
        raise ArgumentError(f"the root `{root}` is not a folder")
    if (encoding := source.get("encoding")) is not None:
        try:
            "a".encode(encoding)
        except (LookupError, ValueError):
            raise ArgumentError(f"unknown encoding `{encoding}`; try utf-8, utf-16 or cp1252") from None
    if not 0 <= (source.get("image_bleed") or 0) <= limits.SIDE_MM:
        raise ArgumentError(f"the image bleed must be from 0 to {limits.SIDE_MM:,} mm")
    _check_flags(Flags.of(source))
    loaded = load_game(game, **source)
    if loaded.document is not None:
        return loaded
    from punchboard.pipeline.card_size import with_room

    return with_room(loaded)


def _check_flags(flags: Flags) -> None:
    try:
        for heading, role in flags.columns:
            if not heading:
                raise ArgumentError(f"`--column {role}` is not HEADING=ROLE, such as `--column Name=title`")
            read_role(role)
        if flags.theme:
            read_theme(Node(flags.theme, Place(""), Path()))
    except BadValueError as fault:
        raise ArgumentError(f"{fault.message}; {fault.remedy()}") from None
    for line in flags.keep_rows:
        if not re.fullmatch(r"(.+:)? *(all|[1-9][0-9]{0,8})", line):
            raise ArgumentError(f"`--keep-row {line}` is not a line's number, nor `all`")
    if flags.sheets and flags.all_sheets:
        raise ArgumentError("give `--sheet` or `--all-sheets`, not both")
    if flags.header_row is not None and not flags.header:
        raise ArgumentError("give `--header-row` or `--no-header`, not both")
    if flags.decimal not in (None, *DECIMAL_MARKS):
        raise ArgumentError(f"the decimal mark is `comma` or `point`, not `{flags.decimal}`")
    if flags.markup not in (None, "html"):
        raise ArgumentError(f"`{flags.markup}` is not a kind of markup; use `html`")


def picture_files(paths: Sequence[str | os.PathLike[str]]) -> str:
    """Several files as the name of one game."""
    names = [os.fspath(path) for path in paths]
    if not names or not all(map(is_picture, names)):
        raise ArgumentError("several files are one game only if they are all pictures")
    return PictureFiles(names)


def check_ids(games: Sequence[str]) -> None:
    """Two games with one id would share an output folder, and their check results could not be told apart."""
    first: dict[str, int] = {}
    faults = []
    for index, game in enumerate(games):
        name = game_id(game)
        # Folded, because most disks outside Linux fold the names of folders.
        if (earlier := first.setdefault(name.casefold(), index)) != index:
            message = f"this game and `{games[earlier]}` both have the id `{name}`"
            faults.append(
                error("duplicate-game", message, Place(game), "rename one, or run them one at a time")
            )
    if faults:
        raise GameError(*faults)
