"""Write docs/gallery.md and its pictures from the examples in this folder: `python docs/gallery/make.py`."""

import tempfile
from pathlib import Path

from PIL import Image, ImageFilter

import punchboard

HERE = Path(__file__).resolve().parent
EXAMPLES = sorted(HERE.glob("*.yaml"))
HEAD = """# Gallery

Each example is a whole spec in [`gallery/`](gallery), and each picture is its output. The tests build
them all, and `python docs/gallery/make.py` writes this page.
"""
DPI, GAP, TABLE = 130, 24, (226, 222, 214)


def picture(example: Path, dpi: int = DPI) -> Image.Image:
    """Every distinct face of the example, in each language, side by side on a table."""
    faces = []
    for edition in [{}, *({"lang": lang} for lang in punchboard.load(example).translations)]:
        with tempfile.TemporaryDirectory() as out:
            punchboard.build(example, out=out, options=edition, formats=["png"], dpi=dpi)
            faces += [Image.open(path).convert("RGBA") for path in sorted(Path(out).glob("png/*/*.png"))]
    if sum(face.width for face in faces) < 4 * DPI and dpi == DPI:  # there is room to show them closely
        return picture(example, 2 * dpi)
    height = max(face.height for face in faces) + 2 * GAP
    table = Image.new("RGB", (sum(face.width + GAP for face in faces) + GAP, height), TABLE)
    x = GAP
    for face in faces:
        y = (height - face.height) // 2
        shadow = Image.new("L", table.size)
        shadow.paste(70, (x + 1, y + 3), face)
        table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(4)))
        table.paste(face, (x, y), face)
        x += face.width + GAP
    return table


def page() -> str:
    sections = [HEAD]
    for example in EXAMPLES:
        game = punchboard.load(example)
        source = example.read_text(encoding="utf-8").split("\n", 2)[2]
        image = f"![{game.title}](gallery/{example.stem}.png)"
        sections.append(f"## {game.title}\n\n{game.description}\n\n{image}\n\n```yaml\n{source}```\n")
    return "\n".join(sections)


if __name__ == "__main__":
    for example in EXAMPLES:
        picture(example).save(example.with_suffix(".png"), optimize=True)
    (HERE.parent / "gallery.md").write_text(page(), encoding="utf-8")
