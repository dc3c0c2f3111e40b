"""Draw the README's opening picture and that of the themes: `python docs/gallery/themes.py`."""

import csv
import json
import tempfile
from pathlib import Path

from kits import TABLE, lay
from PIL import Image

import punchboard
from punchboard.spec.themes import THEMES

HERE = Path(__file__).resolve().parent
DECK = HERE / "dragon-fair.csv"
#: The row of the deck that each theme shows.
SHOWN = (1, 0, 2, 3, 4, 5)
QUESTION = "Who at this table would last longest as a dragon’s butler?"
#: A window with the table in it, as a spreadsheet program would show it.
WINDOW = """
components:
  window: {size: [150, 62], layout: window}
  terminal: {size: [104, 13], layout: terminal}
layouts:
  terminal:
    elements:
      command: {text: "$ punchboard build {{ file }}  :arrow-right-thick:", fill: "#22252b",
                color: white, font_size: 15, font: Fira Sans Medium, align: center}
  window:
    font: [Fira Sans, Twemoji]
    elements:
      bar: {shape: rect, box: [0, 0, 100%, 10], fill: "#1e6b43"}
      name: {text: ":table: {{ file }}", box: [4, 3, 100, 4.5], font_size: 11, bold: true, color: white}
      letters: {shape: rect, box: [0, 10, 100%, 5], fill: "#eceeed"}
      numbers: {shape: rect, box: [0, 10, 6, 100% - 10], fill: "#eceeed"}
      lines:
        box: [0, 10, 100%, 100% - 10]
        silence: [text-near-cut]
        column:
          line:
            repeat: rows
            as: cells
            let: {number: "{{ loop.index0 }}"}
            height: "{{ 47 / (rows | length - 1) if number else 5 }}"
            row:
              cell:
                repeat: cells
                let: {ruler: "{{ loop.first or not number }}"}
                width: "{{ widths[loop.index0] }}"
                text: "{{ each }}"
                stroke: "#c9cdcb"
                stroke_width: 0.15
                padding: [0, 1]
                font_size: "{{ 6.5 if ruler else 8 }}"
                line_height: 1
                markup: false
                bold: "{{ number == 1 and not ruler }}"
                align: "{{ 'center' if ruler else 'right' if each is number else 'left' }}"
                valign: middle
                color: "{{ '#666666' if ruler else '#1a1a1a' }}"
"""
WIDTHS = [6, 18, 12, 9, 11, 9, 54, 11, 9, 11]


def pieces(folder: Path, game: object, dpi: int) -> list[Path]:
    """The fronts in their order, then the backs."""
    punchboard.build(game, out=folder, formats="png", dpi=dpi)
    return sorted(folder.glob("png/*/*.png"), key=lambda path: ("back" in path.stem, path))


def written(path: Path, text: str) -> Path:
    path.write_text(text, encoding="utf-8")
    return path


def windows(folder: Path) -> list[Path]:
    with DECK.open(encoding="utf-8") as file:
        table = list(csv.reader(file))
    rows = [["", *"ABCDEFGHI"], *([str(number), *row] for number, row in enumerate(table, 1))]
    values = json.dumps({"file": DECK.name, "rows": rows, "widths": WIDTHS}, ensure_ascii=False)
    return pieces(folder / "window", written(folder / "window.yaml", f"vars: {values}{WINDOW}"), 300)


def opening(folder: Path) -> Image.Image:
    table = Image.new("RGB", (3360, 1560), TABLE)
    terminal, sheet = windows(folder)
    lay(table, sheet, (1620, 900), (880, 640), 1.5)
    lay(table, terminal, (1120, 200), (1090, 1170), 1.5)
    for index, card in enumerate(pieces(folder / "deck", DECK, 220)):
        row, side = divmod(index, 3)
        centre = (2540 + (side - 1) * 515, 405 + row * 730 + 14 * abs(side - 1))
        lay(table, card, (490, 690), centre, -3 * (side - 1))
    return table.resize((1680, 780), Image.Resampling.LANCZOS)


def themes(folder: Path) -> Image.Image:
    table = Image.new("RGB", (560 * len(THEMES), 2340), TABLE)
    question = written(folder / "question.csv", f"Text\n{QUESTION}\n")
    for column, theme in enumerate(THEMES):
        deck = pieces(folder / theme, punchboard.load(DECK, theme=theme, backs=True), 220)
        (asked,) = pieces(folder / f"{theme}-question", punchboard.load(question, theme=theme), 220)
        for row, card in enumerate((deck[SHOWN[column]], asked, deck[-1])):
            lay(table, card, (510, 714), (280 + 560 * column, 400 + 770 * row), 0)
    return table.resize((table.width // 2, table.height // 2), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    for draw in (opening, themes):
        with tempfile.TemporaryDirectory() as scratch:
            draw(Path(scratch)).save(HERE / f"{draw.__name__}.jpg", quality=88, subsampling=0)
