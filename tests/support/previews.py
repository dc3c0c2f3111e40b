"""An editor or a preview that runs in this process, on a port of its own."""

import os
import threading
from contextlib import contextmanager
from pathlib import Path

from punchboard.editor.engine import Engine
from punchboard.editor.server import serving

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
      name: {{text: "{{{{ name }}}}", box: [5, 5, 50, 10], color: white, markup: false}}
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
def served(game, *, home=None, editable=True, **flags):
    """Gives the address. With no game, the page offers to start one in `home`."""
    engine, stop = Engine(home or Path.cwd(), editable=editable), threading.Event()
    if game is not None:
        engine.open(str(game), flags)
    with serving(engine, 0) as server:
        follower = threading.Thread(target=server.follow, args=(stop, lambda report: None))
        follower.start()
        try:
            yield server.address
        finally:
            stop.set()
            follower.join()


def previewing(game):
    return served(game, editable=False)
