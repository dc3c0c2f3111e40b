"""`--font FILE`: what `fonts` would say in a spec."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.files import Root
from punchboard.core.patterns import regex
from punchboard.spec.model import FileName

_STYLED = regex(r"(.+?)[-_ ]?(?:regular|(bold)?[-_ ]?(italic|oblique)?)", re.IGNORECASE)


def fonts_from_files(files: Iterable[str | Path], root: Root, place: Place) -> dict[str, dict[str, FileName]]:
    """`Story-Regular.ttf` and `Story-Bold.ttf` are two styles of the family Story."""
    families: dict[str, dict[str, FileName]] = {}
    for file in files:
        path = _within(Path(os.path.realpath(file)), str(file), root, place)
        named = _STYLED.fullmatch(Path(file).stem)
        family, bold, italic = named.groups() if named else ("Font", None, None)
        style = "_".join(["bold"] * bool(bold) + ["italic"] * bool(italic)) or "regular"
        families.setdefault(family, {})[style] = FileName(path, place)
    return {
        family: styles if "regular" in styles else {"regular": next(iter(styles.values())), **styles}
        for family, styles in families.items()
    }


def _within(path: Path, name: str, root: Root, place: Place) -> Path:
    """The user named it, and not the game, so it may lie anywhere. The game then sees a copy in its root."""
    if not root.storage.is_file(path):
        hint = "give the path of a TTF, OTF or TTC file"
        raise GameError(error("missing-file", f"the font `{name}` does not exist", place, hint))
    if path.is_relative_to(root.folder):
        return path
    data = Root(path.parent, root.storage).read(path, place, limits.BINARY_FILE_BYTES)
    copy = root.folder / "fonts" / path.name
    root.storage = root.storage.plus({copy: data})
    return copy
