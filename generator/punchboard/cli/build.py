"""`punchboard build`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from punchboard.cli.options import GAME, LENGTH, Loader, selection_options, source_options, variant_options
from punchboard.cli.running import GAME_HAS_ERRORS, keep_everything
from punchboard.cli.terminal import counted, progress_bar, say, show_diagnostics, tell
from punchboard.core.diagnostics import GameError
from punchboard.core.lengths import PAPERS
from punchboard.pipeline.choices import CUTTERS, INKS, PICTURES, SHOPS
from punchboard.render.formats import FORMATS
from punchboard.spec.model import SIDES


def _choice(names: Iterable[str]) -> click.Choice[str]:
    return click.Choice(list(names), case_sensitive=False)


@click.command("build")
@click.argument("games", metavar="GAME...", type=GAME, nargs=-1, required=True)
@click.option("--out", type=click.Path(), metavar="DIR", help="Where to write. Default: output/<id>.")
@click.option("--format", "formats", type=_choice(FORMATS), multiple=True, help="Repeatable. Default: pdf.")
@variant_options
@click.option(
    "--paper",
    metavar="PAPER",
    shell_complete=lambda _, __, typed: [name for name in (*PAPERS, "piece") if name.startswith(typed)],
    help=f"{', '.join(PAPERS)}, mm such as 320x450, or piece. Default: the game's, else a4.",
)
@click.option(
    "--sides", type=_choice(SIDES), help="How backs are printed. Default: the game's, else long-edge."
)
@click.option("--bleed", type=LENGTH, metavar="MM", help="Default: the game's, else 0, for shared cut lines.")
@click.option("--margin", type=LENGTH, metavar="MM", help="Default: the game's, else 6.35.")
@click.option("--ink", type=_choice(INKS), default="full", help="Default: full.")
@click.option(
    "--pictures", type=_choice(PICTURES), default="print", help="exact keeps every pixel. Default: print."
)
@click.option("--printer", metavar="NAME", help="A profile from `calibrate`, or none. Default: default.")
@click.option("--cutter", type=_choice(CUTTERS), help="Lay sheets out for this machine, and write its files.")
@click.option("--corners", type=LENGTH, metavar="MM", help="With --cutter: the radius of round corners.")
@selection_options
@click.option("--save", metavar="NAME", help="Keep a record of this box, for --since.")
@click.option(
    "--since",
    type=click.Path(),
    metavar="NAME|FILE",
    help="Print what changed since a name, manifest or PDF.",
)
@click.option("--draft", is_flag=True, help="Write in spite of errors, and mark the faulty pieces.")
@click.option("--dpi", type=int, metavar="N", default=300, help="PNG: the resolution. Default: 300.")
@click.option("--shop", type=_choice(SHOPS), help="PNG: use this print shop's size and bleed.")
@click.option("--live-text", is_flag=True, help="SVG: text that can be edited, in place of outlines.")
@click.option("--base-url", metavar="URL", help="TTS and atlas: where the images will be hosted.")
@source_options
def command(
    games: Sequence[str], load: Loader, out: str | None, formats: Sequence[str], **flags: Any
) -> None:
    """Check a game, then write sheets to print and cut.

    GAME is a spec, a folder with a game.yaml, a bundled game's id, a table, or a folder of pictures.
    With an option left unset you get the full box, which serves every variant.

    \b
    Examples:
      punchboard build cards.csv
      punchboard build fox-and-weasel --players 8 --paper letter
      punchboard build game.yaml --since monday --save friday
    """
    from punchboard.cli.reading_text import summed_up
    from punchboard.cli.summary import summary
    from punchboard.pipeline.build.request import Request
    from punchboard.pipeline.build.steps import Build
    from punchboard.pipeline.loading import check_ids
    from punchboard.spec.faulty_cells import loaded

    request = Request(out=out, formats=formats or ("pdf",), **flags)
    check_ids(games)
    if len(games) == 1:
        keep_everything()
    builds, failed = [], False
    for name in games:
        try:
            game = loaded(partial(load, name), request.draft)
            folder = Path(out, game.id) if out is not None and len(games) > 1 else out
            builds.append((name, Build(game, replace(request, out=folder))))
        except GameError as failure:
            _refuse(name, failure)
            failed = True
    for index, (name, build) in enumerate(builds):
        try:
            with progress_bar() as progress:
                outcome = build.run(progress)
        except GameError as failure:
            _refuse(name, failure)
            failed = True
            continue
        show_diagnostics(outcome.report.diagnostics)
        say(*([""] if index else []), *summary(outcome, request), *summed_up(outcome.plan.kit.game, name))
        failed = failed or not outcome.report.ok
    if failed:
        raise click.exceptions.Exit(GAME_HAS_ERRORS)


def _refuse(name: str, failure: GameError) -> None:
    show_diagnostics(failure.diagnostics)
    errors = sum(fault.severity == "error" for fault in failure.diagnostics)
    tell(f"{name}: {counted(errors, 'error')}, so nothing was written.")
