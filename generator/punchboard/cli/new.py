"""`punchboard new`."""

import os
import shlex
from functools import partial
from typing import Any

import click

from punchboard.cli.options import GAME, source_options
from punchboard.cli.terminal import columns, counted, progress_bar, say, show_diagnostics


@click.command("new")
@click.argument("name", type=click.Path())
@click.option("--from", "origin", type=GAME, metavar="GAME|TABLE", help="A bundled game or a table to copy.")
@source_options
def command(name: str, origin: str | None, load: "partial[Any]") -> None:
    """Start a game in a folder, with checks, a rulebook and a CI workflow.

    Without --from you get a small card game to change. No file is ever replaced.

    \b
    Examples:
      punchboard new my-game
      punchboard new my-game --from cards.xlsx --size tarot
      punchboard new my-wormhole --from wormhole
    """
    from punchboard.pipeline.checking import check_game
    from punchboard.pipeline.loading import load_checked
    from punchboard.scaffold.start import start_game

    written = start_game(name, origin, load.keywords)
    with progress_bar() as progress:
        copy = partial(load_checked, name, offline=load.keywords["offline"])
        faults = check_game(copy, strict=True, progress=progress).diagnostics
    show_diagnostics(faults)
    entries = list(dict.fromkeys("".join(path.partition("/")[:2]) for path in written))
    listed = ", ".join(entries if len(entries) <= 12 else [*entries[:10], "…"])
    game = _typed(name)
    steps = [
        (f"  punchboard preview {game}", "shows the pieces while you edit"),
        (f"  punchboard check {game}", "finds every fault"),
        (f"  punchboard build {game}", "writes the PDFs"),
    ]
    say(
        f"Started {name}: {listed}",
        *([f"The copy has {counted(len(faults), 'fault')} to mend."] if faults else []),
        "Next:",
        *columns(steps),
    )


def _typed(name: str) -> str:
    """The folder as an argument for the user's shell."""
    name = os.path.join(".", name) if name.startswith("-") else name
    return f'"{name}"' if os.name == "nt" else shlex.quote(name)
