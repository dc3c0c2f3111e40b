"""Small games on disk, and what a build of one leaves behind."""

import json
from pathlib import Path

import pypdfium2


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def page_texts(pdf):
    """The text of each page, as pdfium reads it."""
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    return [page.get_textpage().get_text_range() for page in document]


def pdf_text(pdf):
    return " ".join(" ".join(page_texts(pdf)).split())


def snapshot(folder):
    """Every file and folder under `folder`, with each file's bytes."""
    paths = sorted(Path(folder).rglob("*"))
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in paths}


def manifest(folder):
    return json.loads(Path(folder, "manifest.json").read_text())


def ferry():
    """A game with variants, backs, checks and a rulebook, in `ferry/` under the working folder.

    With 2 players it has 3 boats and 4 coins; with 3 players, 5 boats and 6 coins.
    """
    write(
        "ferry/game.yaml",
        """\
title: Ferry
version: "1"
options: {players: [2, 3]}
rulebook: rules.md
components:
  boats:
    items: boats.csv
    where: players >= seats
    back: sea
  coins:
    size: [20, 20]
    items: [{name: Gold}]
    count: 2 * players
layouts:
  sea:
    elements:
      word: {text: Seaside, box: [5, 38, 53.5, 12], align: center}
checks:
  - name: Boats for all
    expect: count(boats) == 2 * players - 1
""",
    )
    write("ferry/boats.csv", "name,qty,seats\nPunt,3,2\nBarge,2,3\n")
    write("ferry/rules.md", "# Ferry\n\nShuffle the {{ count(boats) }} boats.\n")
    return Path("ferry")


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))
