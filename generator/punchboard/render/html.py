"""Fills the HTML templates. Every value is escaped, so a game's text stays text."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

_PACKAGE = Path(__file__).parents[1]
_WITH_PAGES = ("render", "site", "stats", "editor")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@cache
def environment() -> Environment:
    pages = Environment(
        loader=FileSystemLoader([_PACKAGE / part / "templates" for part in _WITH_PAGES]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    pages.filters["counted"] = counted
    return pages


def render_page(template: str, /, **values: object) -> str:
    """A file of a `templates/` folder, filled in. The shared styles come with `{% include "base.css" %}`."""
    return environment().get_template(template).render(values)
