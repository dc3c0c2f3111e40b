"""Statistics as one HTML file that needs no other."""

import os
import re
from contextlib import suppress
from functools import partial
from html import escape
from pathlib import Path

from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.files import shown
from punchboard.core.values import BadValueError
from punchboard.pipeline.output.disk import disk_errors, replace_file
from punchboard.render.html import render_page
from punchboard.rulebook.html import icon_html
from punchboard.stats.bars import ICON, percent
from punchboard.stats.figures import Stats

_SIGNATURE = b'<meta name="generator" content="Punchboard stats">'


def write_stats_page(stats: Stats, path: Path) -> None:
    """It replaces an earlier stats page, and no other file."""
    if os.path.lexists(path) and not _is_stats_page(path):
        message = "this would be replaced, but it is not a page that `stats` wrote"
        hint = "move it away, or give `--html` another name"
        raise GameError(error("output-in-the-way", message, Place(shown(path)), hint))
    page = render_page("stats.html", stats=stats, percent=percent, drawn=partial(_with_icons, stats))
    replace_file(path, page.encode(errors="replace"))


def _with_icons(stats: Stats, label: str) -> str:
    """As HTML. A name that is no icon, or a broken one, stays as typed: `check` reports it."""

    def drawn(match: re.Match[str]) -> str:
        with suppress(GameError, BadValueError):
            if icon := stats.find_icon(match[1]):
                return icon_html(icon)
        return match[0]

    return ICON.sub(drawn, escape(label))


def _is_stats_page(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with disk_errors(path, "read"), path.open("rb") as file:
        return _SIGNATURE in file.read(256)
