"""`punchboard read`."""

import click

from punchboard.cli.options import GAME, Loader, format_option, source_options
from punchboard.cli.running import GAME_HAS_ERRORS
from punchboard.cli.terminal import say, say_json, show_diagnostics
from punchboard.spec.reading import ROLES


@click.command("read")
@click.argument("game", type=GAME)
@format_option("text", "json")
@source_options
def command(game: str, form: str, load: Loader) -> None:
    """Say how each table was understood: what each column is, and which rows and sheets are left out.

    \b
    Examples:
      punchboard read cards.xlsx
      punchboard read cards.csv --column Notes=flavor --keep-row 14
    """
    from punchboard.cli.reading_text import at_length
    from punchboard.pipeline.readings import readings

    loaded = load(game)
    account, diagnostics = readings(loaded)
    show_diagnostics(diagnostics)
    if form == "json":
        say_json(account)
    elif account["tables"] or account["data_tables"]:
        how = (
            "pass `--column HEADING=ROLE`" if loaded.document is None else "write `columns: {HEADING: ROLE}`"
        )
        say(*at_length(account), f"To change a role, {how}. The roles are:", f"  {', '.join(ROLES)}")
    else:
        say(f"{loaded.title} has no tables.")
    if any(fault.severity == "error" for fault in diagnostics):
        raise click.exceptions.Exit(GAME_HAS_ERRORS)
