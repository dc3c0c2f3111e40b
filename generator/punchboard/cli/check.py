"""`punchboard check`."""

from collections.abc import Sequence
from functools import partial

import click

from punchboard.cli.options import GAME, Loader, format_option, source_options
from punchboard.cli.running import GAME_HAS_ERRORS
from punchboard.cli.terminal import progress_bar
from punchboard.core.diagnostics import GameError


@click.command("check")
@click.argument("games", metavar="GAME...", type=GAME, nargs=-1, required=True)
@format_option("text", "json", "junit", "github")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@source_options
def command(games: Sequence[str], form: str, strict: bool, load: Loader) -> None:
    """Find every fault in every variant, and write nothing.

    \b
    Examples:
      punchboard check game.yaml
      punchboard check base.yaml expansion.yaml --strict --format github
    """
    from punchboard.cli.check_formats import WRITERS
    from punchboard.pipeline.checking import check_games
    from punchboard.pipeline.loading import check_ids
    from punchboard.pipeline.results import CheckReport
    from punchboard.spec.load import game_id

    try:
        check_ids(games)
    except GameError as failure:
        reports = {"punchboard": CheckReport(ok=False, checks=(), diagnostics=failure.diagnostics)}
    else:
        with progress_bar() as progress:
            found = check_games([partial(load, name) for name in games], strict=strict, progress=progress)
        reports = dict(zip(map(game_id, games), found, strict=True))
    WRITERS[form](reports, strict)
    if not all(report.ok for report in reports.values()):
        raise click.exceptions.Exit(GAME_HAS_ERRORS)
