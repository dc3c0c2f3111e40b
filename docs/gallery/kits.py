"""Draw the README's picture of the nine kits from their real output: `python docs/gallery/kits.py`."""

import tempfile
from pathlib import Path

from PIL import Image, ImageFilter

import punchboard

#: For each game: a piece to lie behind, and those to fan out on it.
SHOWN = {
    "fox-and-weasel": (
        "snare_slips/*",
        ["deck/back*", "deck/*hearts-7*", "deck/*spades-J*", "deck/*hearts-K*"],
    ),
    "wormhole": ("board/back*", ["upgrades/*Nova-Bomb.png", "formations/01*back*", "pilot_cards/1-A.png"]),
    "yut-kart-racing": ("board/*", ["item_cards/back*", "item_cards/*Missile*", "item_cards/*Banana*"]),
    "darker-days": (
        "board/*",
        ["dark_development/back*", "dark_development/*Market*", "dark_development/*Greed*"],
    ),
    "king-of-the-mountain": ("setup_map/*", ["hexes/*wood-1*", "hexes/*sheep-1*", "hexes/*ore-1*"]),
    "ddos": ("targets/1-*l.png", ["computers/back*", "upgrades/01*", "masters/1-*l.png"]),
    "game-changer": ("board/*", ["game_changers/back*", "movement/05*", "game_changers/01*"]),
    "free-peoples": ("map/*", ["special/back*", "combat/03*", "factions/*Rohan*"]),
    "one-rule-word-game": ("example_card/*", [f"letters/*-{letter}.png" for letter in "RULE"]),
}
PANEL, TABLE = (560, 420), (226, 222, 214)


def lay(
    table: Image.Image, path: Path, room: tuple[int, int], centre: tuple[float, float], turn: float
) -> None:
    face = Image.open(path).convert("RGBA")
    face.thumbnail(room, Image.Resampling.LANCZOS)
    face = face.rotate(turn, Image.Resampling.BICUBIC, expand=True)
    x, y = round(centre[0] - face.width / 2), round(centre[1] - face.height / 2)
    shadow = Image.new("L", table.size)
    shadow.paste(110, (x + 2, y + 5), face)
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(7)))
    table.paste(face, (x, y), face)


def panel(game: str) -> Image.Image:
    """At twice its size, so that turned edges come out smooth."""
    table = Image.new("RGB", (2 * PANEL[0], 2 * PANEL[1]), TABLE)
    behind, fan = SHOWN[game]
    with tempfile.TemporaryDirectory() as out:
        punchboard.build(game, out=out, formats="png", dpi=160)
        lay(table, min(Path(out, "png").glob(behind)), (960, 600), (560, 330), 0)
        for index, pattern in enumerate(fan):
            side = index - (len(fan) - 1) / 2
            centre = (560 + side * 690 / len(fan), 590 + 14 * side**2)
            lay(table, min(Path(out, "png").glob(pattern)), (300, 380), centre, -7 * side)
    return table.resize(PANEL, Image.Resampling.LANCZOS)


if __name__ == "__main__":
    picture = Image.new("RGB", (3 * PANEL[0], 3 * PANEL[1]))
    for number, game in enumerate(SHOWN):
        picture.paste(panel(game), (number % 3 * PANEL[0], number // 3 * PANEL[1]))
    picture.save(Path(__file__).with_suffix(".jpg"), quality=88, subsampling=0)
