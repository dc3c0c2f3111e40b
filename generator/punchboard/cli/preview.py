"""`punchboard preview`."""

import click

from punchboard.cli.options import GAME, Loader, source_options
from punchboard.cli.serving import serve, server_options


@click.command("preview")
@click.argument("game", type=GAME)
@server_options
@source_options
def command(game: str, port: int | None, browse: bool | None, load: Loader) -> None:
    """Show a game in the browser, and again each time you save.

    The page is that of `edit`, but nothing can be changed in it, and nothing is written.
    Only this computer can reach it.

    \b
    Examples:
      punchboard preview my-game
      punchboard preview cards.csv --size tarot --port 9000 --no-open
    """
    serve(game, load, port, browse, editable=False)
