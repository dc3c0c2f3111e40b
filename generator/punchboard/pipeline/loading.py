"""Loading, with wrong arguments told apart from wrong games."""

import os
from collections.abc import Sequence
from typing import Any

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.lengths import piece_size
from punchboard.core.values import BadValueError
from punchboard.pipeline.choices import ArgumentError
from punchboard.spec.load import game_id, load_game
from punchboard.spec.model import Game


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
    return load_game(game, **source)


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
