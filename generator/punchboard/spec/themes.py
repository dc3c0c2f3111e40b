"""The looks of the automatic layout, and the files under `layouts/themes/` that draw them."""

from typing import NamedTuple

from punchboard.core.diagnostics import suggest
from punchboard.core.values import BadValueError, quote
from punchboard.spec.model import Component, Game
from punchboard.spec.nodes import Node


class Theme(NamedTuple):
    title: str
    description: str


THEMES = {
    "modern": Theme("Modern", "Slanted bands of colour, heavy sans titles and pictures from edge to edge."),
    "fantasy": Theme("Fantasy", "Parchment in a jewelled frame, with a scroll for the title."),
    "scifi": Theme("Sci-fi", "A dark console with cut corners, bright traces and square letters."),
    "comic": Theme("Comic", "Sunbursts, thick outlines and loud capitals, for party and family games."),
    "meadow": Theme("Meadow", "Cream paper, soft hills and leaves, like a seed packet."),
    "plain": Theme("Plain", "Type and a few fine lines on bare paper. It takes almost no ink."),
}
DEFAULT_THEME = "modern"
#: As a component's `back`, it stands for the back of whichever theme the component has.
THEME_BACK = "theme-back"


def read_theme(node: Node) -> str:
    typed = node.text("`theme`")
    name = typed.strip().lower().replace("-", "")
    if name not in THEMES:
        hint = suggest(name, THEMES, "use one of: " + ", ".join(THEMES))
        raise BadValueError(f"there is no theme called {quote(typed)}", hint)
    return name


def theme_of(game: Game, component: Component) -> str:
    return component.theme or game.theme or DEFAULT_THEME


def front_layout(theme: str) -> str:
    return f"theme-{theme}"


def back_layout(theme: str) -> str:
    return f"theme-{theme}-back"
