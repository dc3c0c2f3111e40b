"""Which pictures are the backs of which, going by their names."""

import re
from pathlib import PurePosixPath
from typing import NamedTuple

from punchboard.spec.columns.words import means, plain, words

_GAP = r"[\s_.\-\[\]()]"
_LAST_WORD = re.compile(rf"(.*?(?:[0-9]|(?={_GAP})|[a-z](?=[A-Z]))){_GAP}*([^\W\d_]+){_GAP}*")
_FIRST_WORD = re.compile(rf"([^\W\d_]+)(?:{_GAP}+|(?=[0-9]))(.+)")


class Sides(NamedTuple):
    name: str
    front: PurePosixPath
    back: PurePosixPath | None


def paired(paths: list[PurePosixPath]) -> tuple[list[Sides], list[PurePosixPath]]:
    """The cards, and any backs for all that have none of their own. `Fall Back.png` alone is a card."""
    sides = {path: _side(path) for path in paths}
    fronts = {key for side, _, key in sides.values() if side != "back"}
    backs: dict[tuple[str, ...], PurePosixPath] = {}
    for path, (side, _, key) in sides.items():
        if side == "back" and key in fronts:
            backs.setdefault(key, path)
    taken = set(backs.values())
    common = [path for path in paths if path not in taken and means(path.stem, "back")]
    # `Retro.png` is a card beside `back.png`.
    common = [path for path in common if "back" in plain(path.stem)] or common
    taken.update(common)
    cards = [
        Sides(name if key in backs else path.stem, path, backs.get(key) if side != "back" else None)
        for path, (side, name, key) in sides.items()
        if path not in taken
    ]
    return cards, common


def _side(path: PurePosixPath) -> tuple[str, str, tuple[str, ...]]:
    """`front`, `back` or blank; the name without that word; and what both sides of a card share."""
    stem, folders = path.stem, path.parent.parts
    splits = [(match[2], match[1], folders) for match in [_LAST_WORD.fullmatch(stem)] if match]
    splits += [(match[1], match[2], folders) for match in [_FIRST_WORD.fullmatch(stem)] if match]
    splits += [(folder, stem, folders[:-1]) for folder in folders[-1:]]
    for word, name, above in splits:
        for side in ("back", "front"):
            if name and plain(word) in words(side):
                return side, name, (*above, name.casefold())
    return "", stem, (*folders, stem.casefold())
