"""`punchboard stats`."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from punchboard.cli.options import GAME, Loader, source_options, variant_options
from punchboard.cli.terminal import say, show_diagnostics
from punchboard.core.files import shown


@click.command("stats")
@click.argument("game", type=GAME)
@variant_options
@click.option("--only", metavar="COMPONENT", multiple=True, help="Only this component. Repeatable.")
@click.option("--field", "fields", metavar="NAME", multiple=True, help="Chart just this field. Repeatable.")
@click.option(
    "--draw", type=click.IntRange(1, 1000), metavar="N", default=5, help="The size of a hand. Default: 5."
)
@click.option("--html", type=click.Path(), metavar="FILE", help="Write a page with charts instead.")
@source_options
def command(
    game: str,
    options: Mapping[str, str],
    only: Sequence[str],
    fields: Sequence[str],
    draw: int,
    html: str | None,
    load: Loader,
) -> None:
    """Chart the counts, fields and draw odds of each variant.

    \b
    Examples:
      punchboard stats cards.csv --draw 7
      punchboard stats fox-and-weasel --players 8 --html stats.html
    """
    from punchboard.stats.figures import game_stats
    from punchboard.stats.page import write_stats_page
    from punchboard.stats.text import stats_lines

    stats = game_stats(load(game), options, only, fields, draw)
    show_diagnostics(stats.warnings)
    if html is None:
        say(*stats_lines(stats, shutil.get_terminal_size().columns, blocks=can_show_blocks()))
    else:
        write_stats_page(stats, Path(html))
        say(f"Wrote {shown(Path(html))}.")


def can_show_blocks() -> bool:
    from punchboard.stats.bars import BLOCKS

    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    # The Linux console takes UTF-8, but its fonts lack the partial blocks.
    plain = os.environ.get("TERM") in ("dumb", "linux")
    return not plain and BLOCKS.encode(encoding, "ignore").decode(encoding) == BLOCKS
