"""The benchmark game in protograf, which needs Python 3.13: `python with_protograf.py DIR OUT.pdf`."""

import csv
import sys
from pathlib import Path

import protograf as pg


def build(folder: Path, out: Path) -> None:
    with (folder / "cards.csv").open(newline="") as file:
        cards = list(csv.DictReader(file))
    sys.argv[1:] = ["--directory", str(out.parent)]  # protograf reads the command line itself
    pg.Create(filename=out.name, paper="A4", margin_left=0.9, margin_right=0.9)
    pg.Deck(cards=len(cards), width=6.35, height=8.89, stroke=None)
    for number, card in enumerate(cards, 1):
        pg.Card(
            str(number),
            pg.rectangle(
                x=0.2, y=0.2, width=5.95, height=8.49, rounding=0.3, stroke=card["color"], stroke_width=4
            ),
            pg.text(text=card["name"], x=0.5, y=0.9, font_size=11, align="left"),
            pg.text(text=card["cost"], x=5.85, y=0.9, font_size=11, align="right"),
            pg.image(str(folder / card["art"]), x=0.475, y=1.2, width=5.4, height=3.6),
            pg.text(
                text=card["text"], x=0.5, y=5, width=5.35, height=3.4, font_size=8, wrap=True, align="left"
            ),
        )
    pg.Save()


if __name__ == "__main__":
    build(Path(sys.argv[1]), Path(sys.argv[2]))
