"""Write the benchmark game: `python workload.py CARDS DIR [COPIES]` makes game.yaml, cards.csv and art/."""

import csv
import random
import sys
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageDraw

COLORS = ["#b03a2e", "#1f618d", "#1e8449", "#b7950b", "#6c3483", "#34495e"]
COMMON = """the a of card to you may your if each draw player this from then and discard when until end turn
gain lose two three gold attack defend target creature hand deck opponent enters play reveal shuffle token
move space do pay cards"""
ONSETS = "b br c ch cl d dr f fl g gr h j k l m n p pr qu r s sh st t th tr v w"
VOWELS = "a e i o u ea ou"
ENDINGS = "n r s t l d m ng ck st"
VOCABULARY = 4000
SPEC = """\
components:
  cards: {items: cards.csv, layout: unit}
layouts:
  unit:
    elements:
      frame: {shape: rect, box: [2, 2, 59.5, 84.9], radius: 3, stroke: "{{ color }}", stroke_width: 1.5}
      title: {text: "{{ name }}", box: [5, 5, 44, 6], font_size: 11}
      cost: {text: "{{ cost }}", box: [50, 5, 8.5, 6], font_size: 11, align: right}
      art: {image: "{{ art }}", box: [4.75, 12, 54, 36], fit: cover}
      body: {text: "{{ text }}", box: [5, 50, 53.5, 34], font_size: 8}
"""


def paint(seed: int) -> Image.Image:
    rng = random.Random(seed)
    picture = Image.frombytes("RGB", (6, 4), rng.randbytes(72)).resize((600, 400))
    draw = ImageDraw.Draw(picture)
    for _ in range(30):
        x, y, size = rng.randrange(600), rng.randrange(400), rng.randrange(10, 90)
        draw.ellipse((x, y, x + size, y + size), fill=tuple(rng.randbytes(3)))
    return picture


def vocabulary(rng: random.Random) -> list[str]:
    """The usual words of rules text, then made-up ones."""
    words = dict.fromkeys(COMMON.split())
    while len(words) < VOCABULARY:
        syllables = (
            rng.choice(ONSETS.split()) + rng.choice(VOWELS.split()) for _ in range(rng.randint(1, 3))
        )
        words["".join(syllables) + rng.choice(ENDINGS.split())] = None
    return list(words)


def write_game(cards: int, folder: Path, copies: int = 1) -> None:
    (folder / "art").mkdir(parents=True, exist_ok=True)
    for seed in range(20):
        paint(seed).save(folder / "art" / f"{seed}.jpg", quality=85)
    (folder / "game.yaml").write_text(SPEC)
    rng = random.Random(1)
    words = vocabulary(rng)
    zipf = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    with (folder / "cards.csv").open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "cost", "color", "art", "text", "qty"])
        for index in range(cards):
            name = f"{rng.choice(words).title()} {index + 1}"
            text = " ".join(rng.choices(words, cum_weights=zipf, k=35)).capitalize() + "."
            rows.writerow([name, rng.randrange(10), COLORS[index % 6], f"art/{index % 20}.jpg", text, copies])


if __name__ == "__main__":
    write_game(int(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else 1)
