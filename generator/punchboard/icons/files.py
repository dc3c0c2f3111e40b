"""An icon from a picture of any kind. Plain SVG shapes become layers, and anything else stays a picture."""

from collections.abc import Callable
from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place
from punchboard.core.files import shown
from punchboard.core.geometry import Box
from punchboard.icons.model import Icon
from punchboard.pictures.library import Pictures
from punchboard.pictures.model import Part, Picture

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")


def icon_from_file(pictures: Pictures, name: str, path: Path, place: Place, part: Part | None) -> Icon:
    """Raises GameError."""
    if part or path.suffix.lower() != ".svg":
        return icon_from_picture(name, pictures.load(path, place, part))
    data = pictures.root.read(path, place, limits.BINARY_FILE_BYTES)
    return icon_from_svg(name, data, Place(shown(path), 1), lambda: pictures.load(path, place))


def icon_from_picture(name: str, picture: Picture) -> Icon:
    if picture.vector:
        return icon_from_svg(name, picture.source.read(), Place(picture.source.name), lambda: picture)
    return _holding(name, picture)


def icon_from_svg(name: str, data: bytes, place: Place, as_picture: Callable[[], Picture]) -> Icon:
    from punchboard.icons.drawing import read_icon

    try:
        return read_icon(name, data, place)
    except GameError as refusal:
        try:
            picture = as_picture()
        except GameError as fault:
            # Only the first message has the line at which the file is broken.
            raise refusal if "well-formed" in refusal.diagnostics[0].message else fault from None
        if not picture.sample.getbbox():
            raise
        return _holding(name, picture)


def _holding(name: str, picture: Picture) -> Icon:
    return Icon(name, Box(0, 0, picture.width, picture.height), (), picture)
