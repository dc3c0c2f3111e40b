"""The first screen's pictures, drawn by Punchboard itself, and its type."""

import csv
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

from builder.work import WEB
from punchboard.core.storage import DISK, Storage
from punchboard.editor.starting import theme_files
from punchboard.host.fonts import emoji_file, font_file
from punchboard.inventory.labels import listed
from punchboard.layout.face import Face
from punchboard.pipeline.run import Kit, Run
from punchboard.site.cover import cover, fronts
from punchboard.site.editions import players
from punchboard.site.files import face_pixels
from punchboard.spec.load import load_game
from punchboard.spec.locate import bundled_games
from punchboard.spec.themes import THEMES

Json = dict[str, Any]
_EXAMPLE = WEB.parent / "docs/gallery/dragon-fair.csv"
_EXAMPLE_ROWS, _EXAMPLE_COLUMNS = 4, 6
#: In pixels: about twice what the page shows.
_CARD_HEIGHT, _COVER_SIZE = 500, (720, 480)


def first_screen(put: Callable[[str, bytes], str]) -> Json:
    """`put` writes a file, and gives its address."""

    def shot(name: str, pixels: Image.Image) -> Json:
        pixels.save(file := BytesIO(), "WEBP", quality=80)
        return {
            "file": put(f"pictures/{name}.webp", file.getvalue()),
            "width": pixels.width,
            "height": pixels.height,
        }

    def card(name: str, face: Face) -> Json:
        return shot(name, face_pixels(face, _CARD_HEIGHT))

    themes = []
    for index, (name, theme) in enumerate(THEMES.items()):
        files = {WEB / name / file: data for file, data in theme_files(name, theme.title).items()}
        faces = _faces(_kit(WEB / name, Storage(files)))
        themes.append({"name": name, "picture": card(name, faces[index % len(faces)])} | theme._asdict())
    kits = []
    for name, path in bundled_games().items():
        kit = _kit(path)
        picture = shot(name, cover(kit.laid_out).resize(_COVER_SIZE, Image.Resampling.LANCZOS))
        about = {"title": kit.game.title, "description": kit.game.description, "facts": _facts(kit)}
        kits.append({"name": name, "picture": picture} | about)
    text = _EXAMPLE.read_text(encoding="utf-8")
    rows = [row[:_EXAMPLE_COLUMNS] for row in csv.reader(text.splitlines())][: _EXAMPLE_ROWS + 1]
    # Not every system has a font for these.
    drawings = {sign: emoji_file(f"{ord(sign):x}") for sign in sorted({*str(rows)}) if not sign.isascii()}
    emoji = {sign: put(f"pictures/{ord(sign):x}.svg", svg) for sign, svg in drawings.items() if svg}
    cards = [card(f"example-{at}", face) for at, face in enumerate(_faces(_kit(_EXAMPLE))[:_EXAMPLE_ROWS])]
    example = {"name": _EXAMPLE.name, "text": text, "rows": rows, "emoji": emoji, "cards": cards}
    return {"example": example, "themes": themes, "kits": kits}


def typeface(style: str) -> bytes:
    """The Latin letters of Fira Sans, as WOFF."""
    font = TTFont(
        BytesIO(font_file("fontpkg_fira_sans", f"files/FiraSans-{style}.ttf")), recalcTimestamp=False
    )
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"]))
    cutter.populate(unicodes=[*range(0x20, 0x100), *map(ord, "–’“”…")])
    cutter.subset(font)
    font.flavor = "woff"
    font.save(file := BytesIO())
    return file.getvalue()


def _kit(game: Path, storage: Storage = DISK) -> Kit:
    return Run(load_game(game, storage=storage)).kit({})


def _faces(kit: Kit) -> list[Face]:
    return [laid.front for laid in fronts(kit.laid_out)]


def _facts(kit: Kit) -> str:
    game = kit.game
    counts = players(listed(game.options["players"].values, " or ")) if "players" in game.options else ""
    time = f"{'about ' * game.minutes_estimated}{game.minutes} minutes" if game.minutes else ""
    return " · ".join(filter(None, (counts, time)))
