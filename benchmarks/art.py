"""Write a deck with a picture to each card: `python benchmarks/art.py jpeg|alpha|600dpi COUNT FOLDER`.

A few pictures are encoded, and each file is one of those with a comment of its own. So every file is
distinct, and has to be decoded and embedded by itself.
"""

import random
import sys
import zlib
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from punchboard.render.png.files import encode_png

ENCODED = 3
SPEC = """\
components:
  cards: {items: cards.csv, layout: card}
layouts:
  card:
    elements:
      art: {image: "{{ art }}"}
      title: {text: "{{ name }}", box: [5, 4, 100% - 10, 8], font_size: 14, bold: true, color: white}
      rules: {text: "{{ text }}", box: [5, 64, 100% - 10, 20], fill: "#ffffffe0", padding: 2, radius: 2}
"""


def photograph(size: tuple[int, int], rng: random.Random) -> Image.Image:
    """Noise at every scale, as a landscape has, with a dusk sky at the top for the title."""
    picture = None
    for across, share in ((6, 1), (40, 0.4), (250, 0.25), (size[0] // 2, 0.1)):
        cells = across, across * 4 // 3
        noise = Image.frombytes("RGB", cells, rng.randbytes(3 * cells[0] * cells[1]))
        noise = noise.resize(size, Image.Resampling.BICUBIC)
        picture = Image.blend(picture, noise, share) if picture else noise
    dusk = Image.linear_gradient("L").point(lambda level: min(max(480 - 6 * level, 0), 170))
    picture.paste("#101030", mask=dusk.resize(size))
    return picture


def encoded(kind: str, rng: random.Random) -> bytes:
    picture, file = photograph((1500, 2100) if kind == "600dpi" else (3000, 4000), rng), BytesIO()
    if kind == "alpha":
        alpha = Image.new("L", (300, 400))
        ImageDraw.Draw(alpha).ellipse((-150, -400, 450, 380), fill=255)
        picture.putalpha(alpha.filter(ImageFilter.GaussianBlur(6)).resize(picture.size))
        return encode_png(picture, 300)  # whose one filter decodes three times as fast as Pillow's
    picture.save(file, "JPEG" if kind == "jpeg" else "PNG", quality=90, compress_level=1)
    return file.getvalue()


def with_comment(data: bytes, comment: bytes) -> bytes:
    if data.startswith(b"\xff\xd8"):
        return data[:2] + b"\xff\xfe" + (len(comment) + 2).to_bytes(2) + comment + data[2:]
    chunk = b"tEXtComment\0" + comment
    return data[:33] + (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + data[33:]


def main(kind: str, count: int, folder: Path) -> None:
    folder.mkdir(parents=True)
    rng = random.Random(1)
    files, rows = [encoded(kind, rng) for _ in range(ENCODED)], ["name,art,text"]
    for index in range(count):
        name = f"{index}.{'jpg' if kind == 'jpeg' else 'png'}"
        (folder / name).write_bytes(with_comment(files[index % ENCODED], str(index).encode()))
        rows.append(f"Card {index},{name},Draw {index % 5 + 1} cards.")
    (folder / "cards.csv").write_text("\n".join(rows), encoding="utf-8")
    (folder / "game.yaml").write_text(SPEC, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
