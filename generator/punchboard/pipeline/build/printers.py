"""Printer profiles: how far to move the backs so that they land behind the fronts."""

import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Place, error, suggest
from punchboard.core.files import shown
from punchboard.pipeline.choices import FLIP_EDGES, ArgumentError
from punchboard.pipeline.output.disk import disk_errors, replace_file
from punchboard.pipeline.output.names import check_stored_name

FORMAT = 1
#: No working printer is out by more, so a larger figure is a slip of the finger.
MAX_OFFSET_MM = 20
DEFAULT, NONE = "default", "none"


class Printer(NamedTuple):
    name: str
    path: Path
    #: Flip edge to mm right and down. Paper takes another path for each edge, so each has its own.
    offsets: dict[str, tuple[float, float]]


def profile_folder() -> Path:
    if custom := os.environ.get("PUNCHBOARD_CONFIG_DIR"):
        return Path(custom, "printers")
    home = os.path.expanduser("~")
    if sys.platform == "win32":
        base = Path(os.environ.get("APPDATA") or home)
    elif sys.platform == "darwin":
        base = Path(home, "Library", "Application Support")
    else:
        base = Path(os.environ.get("XDG_CONFIG_HOME") or Path(home, ".config"))
    return base / "punchboard" / "printers"


def find_printer(name: str | None) -> Printer | None:
    """The profile of that name. With no name, the one called `default`, if there is one."""
    if name == NONE:
        return None
    path = _path(name or DEFAULT)
    if os.path.isfile(path):
        return _read(path)
    if name is None:
        return None
    known = [profile.stem for profile in path.parent.glob("*.json")]
    hint = suggest(name, known, "make one with `punchboard calibrate`")
    raise ArgumentError(f"there is no printer profile `{name}`; {hint}")


def save_printer(name: str, sides: str, right: float, down: float) -> tuple[Path, tuple[float, float] | None]:
    """Store the offset for one flip edge. Gives the file, and the offset that it held before."""
    if name == NONE:
        raise ArgumentError("`none` cannot name a printer, since `--printer none` turns profiles off")
    if not _plausible(right, down):
        raise ArgumentError(f"an offset is in mm, from -{MAX_OFFSET_MM} to {MAX_OFFSET_MM}")
    path = _path(name)
    before = _read(path).offsets if os.path.isfile(path) else {}
    offsets = {edge: {"right": x, "down": y} for edge, (x, y) in (before | {sides: (right, down)}).items()}
    replace_file(path, (json.dumps({"format": FORMAT, "offsets": offsets}, indent=2) + "\n").encode())
    return path, before.get(sides)


def _path(name: str) -> Path:
    check_stored_name(name, "a printer")
    return profile_folder() / f"{name}.json"


def _plausible(*offsets: float) -> bool:
    return all(abs(offset) <= MAX_OFFSET_MM for offset in offsets)


def _read(path: Path) -> Printer:
    with disk_errors(path, "read"):
        data = path.read_bytes()
    place = Place(shown(path))
    try:
        profile = json.loads(data)
        if profile["format"] > FORMAT:
            message = (
                f"this profile has format {profile['format']}, and this Punchboard reads format {FORMAT}"
            )
            raise GameError(error("newer-format", message, place, "upgrade Punchboard"))
        offsets = {edge: (float(by["right"]), float(by["down"])) for edge, by in profile["offsets"].items()}
        if all(edge in FLIP_EDGES and _plausible(*offset) for edge, offset in offsets.items()):
            return Printer(path.stem, path, offsets)
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        pass
    hint = "delete it, and save it again with `punchboard calibrate`"
    raise GameError(error("bad-printer", "this printer profile is damaged", place, hint))
