"""`punchboard site`."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from punchboard.cli.options import GAME, Loader, source_options
from punchboard.cli.running import GAME_HAS_ERRORS
from punchboard.cli.terminal import counted, progress_bar, say, show_diagnostics, tell
from punchboard.core.diagnostics import GameError
from punchboard.core.files import shown
from punchboard.pipeline.choices import ArgumentError


@click.command("site")
@click.argument("games", metavar="GAME...", type=GAME, nargs=-1, required=True)
@click.option(
    "--out",
    type=click.Path(),
    metavar="DIR",
    default="output/site",
    help="Where to write. Default: output/site.",
)
@click.option("--title", metavar="TEXT", default="Print-and-play games", help="The name of the site.")
@click.option("--editor-url", metavar="URL", default="", help="Link each page to the editor at this address.")
@source_options
def command(games: Sequence[str], out: str, title: str, editor_url: str, load: Loader) -> None:
    """Write a download site for playtest groups.

    Each game gets a page with pictures, its rules, and PDFs by player count, paper, sides and ink.

    \b
    Examples:
      punchboard site game.yaml
      punchboard site base.yaml expansion.yaml --out public --title "Thursday playtests"
    """
    from punchboard.pipeline.loading import check_ids
    from punchboard.site.game import Masthead, file_size
    from punchboard.site.write import INDEX, write_site

    if not out:
        raise ArgumentError("the output folder has no name; use `.` for the working folder")
    if not title.strip():
        raise ArgumentError("the title is blank; give one, or leave `--title` out")
    if not re.fullmatch(r"(?i)https?://[^\s/]\S*|[^\s:\\]*", editor_url):
        raise ArgumentError("`--editor-url` takes an http(s) address, or a path from the site's top folder")
    check_ids(games)
    try:
        with progress_bar() as progress:
            site = write_site(
                [partial(load, name) for name in games], Path(out), Masthead(title, editor_url), progress
            )
    except GameError as failure:
        show_diagnostics(failure.diagnostics)
        errors = sum(fault.severity == "error" for fault in failure.diagnostics)
        tell(f"{counted(errors, 'error')}, so nothing was written.")
        raise click.exceptions.Exit(GAME_HAS_ERRORS) from None
    show_diagnostics(site.warnings)
    pdfs = counted(sum(path.endswith(".pdf") for path in site.files), "PDF")
    say(
        f"{title}: {counted(len(games), 'game')}, {pdfs}, {file_size(sum(site.files.values()))} in all.",
        f"  {shown(Path(out, INDEX))}",
        "Open that in a browser, or copy the whole folder to any web host.",
    )
