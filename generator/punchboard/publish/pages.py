"""Fills the HTML templates. Every value is escaped, so a game's text stays text."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@cache
def environment() -> Environment:
    pages = Environment(
        loader=PackageLoader("punchboard.publish"),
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
    """A file of `templates/`, filled in. A page gets the shared styles with `{% include "base.css" %}`."""
    return environment().get_template(template).render(values)
