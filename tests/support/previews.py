"""A preview that runs in this process, on a port of its own."""

import os
import threading
from contextlib import contextmanager
from pathlib import Path

import punchboard
from punchboard.editor.server import serving
from punchboard.editor.session import Session

TITLE = "Tom & <script>x</script>"
SPEC = f"""\
title: {TITLE}
options: {{players: [2, 3]}}
rulebook: rules.md
components:
  cards: {{items: cards.csv, where: players >= least, layout: card, back: back}}
layouts:
  card:
    elements:
      ground: {{shape: rect, fill: "{{{{ color }}}}"}}
      name: {{text: "{{{{ name }}}}", box: [5, 5, 50, 10], color: white}}
  back:
    elements:
      ground: {{shape: rect, fill: black}}
checks:
  - {{name: One card each, expect: count(cards) >= players}}
"""
CARDS = "name,color,least\nAxe,navy,2\nBow,green,2\n<b>Cod</b>,maroon,3\n"


def write_game(folder):
    for name, text in (("game.yaml", SPEC), ("cards.csv", CARDS), ("rules.md", "Deal the cards.")):
        save(folder / name, text)
    return folder


def save(path, text):
    """As careful editors do: to another file, which then takes this one's name."""
    spare = Path(path).with_name(".saving")
    spare.parent.mkdir(parents=True, exist_ok=True)
    spare.write_text(text, encoding="utf-8")
    os.replace(spare, path)


@contextmanager
def previewing(game):
    """Gives the address."""
    session, stop = Session(str(game), punchboard.load), threading.Event()
    follower = threading.Thread(target=session.follow, args=(stop, lambda report: None))
    with serving(session, 0) as address:
        follower.start()
        try:
            yield address
        finally:
            stop.set()
            follower.join()
