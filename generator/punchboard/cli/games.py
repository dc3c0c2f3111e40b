"""`punchboard games`."""

import click

from punchboard.cli.options import format_option
from punchboard.cli.terminal import columns, say, say_json


@click.command("games")
@format_option("text", "json")
def command(form: str) -> None:
    """List the games that come with Punchboard.

    \b
    Example:
      punchboard games
    """
    from punchboard.inventory.variants import describe
    from punchboard.spec.load import bundled_games, load_game

    games = [load_game(path) for path in bundled_games().values()]
    players = {game.id: list(option.values) for game in games if (option := game.options.get("players"))}
    if form == "json":
        say_json(
            [{"id": game.id, "title": game.title, "players": players.get(game.id, [])} for game in games]
        )
        return
    rows = [("ID", "TITLE", "PLAYERS")]
    for game in games:
        variants = [{"players": count} for count in players.get(game.id, [])]
        counts = describe(variants, variants).removeprefix("players=") if variants else ""
        rows.append((game.id, game.title, counts))
    say(*columns(rows))
