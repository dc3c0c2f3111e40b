"""`punchboard edit`."""

import click

from punchboard.cli.options import GAME, Loader, source_options
from punchboard.cli.serving import serve, server_options


@click.command("edit")
@click.argument("game", type=GAME, required=False)
@server_options
@source_options
def command(game: str | None, port: int | None, browse: bool | None, load: Loader) -> None:
    """Make and change a game in the browser, by pointing.

    Each change is saved in the game's own files, and can be undone. With no GAME, the page
    offers to start one in this folder. Only this computer can reach it.

    \b
    Examples:
      punchboard edit cards.xlsx
      punchboard edit my-game --port 9000 --no-open
      punchboard edit
    """
    serve(game, load, port, browse, editable=True)
