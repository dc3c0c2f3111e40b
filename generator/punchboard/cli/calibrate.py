"""`punchboard calibrate`."""

from pathlib import Path

import click

from punchboard.cli.terminal import say
from punchboard.core.files import shown
from punchboard.core.lengths import PAPERS
from punchboard.pipeline.choices import FLIP_EDGES, ArgumentError


@click.command("calibrate")
@click.option(
    "--paper", type=click.Choice(sorted(PAPERS), case_sensitive=False), default="a4", help="Default: a4."
)
@click.option("--sides", type=click.Choice(FLIP_EDGES), default="long-edge", help="Default: long-edge.")
@click.option("--out", type=click.Path(), metavar="DIR", help="Where to write. Default: output/calibration.")
@click.option("--save", metavar="NAME", help="Store a profile. The one named default applies by itself.")
@click.option("--right", type=float, metavar="MM", help="How far to move the backs right; negative for left.")
@click.option("--down", type=float, metavar="MM", help="How far to move the backs down; negative for up.")
def command(
    paper: str, sides: str, out: str | None, save: str | None, right: float | None, down: float | None
) -> None:
    """Line the backs up with the fronts on your printer.

    First print the test sheet on both sides and read its two scales. Then save those readings.

    \b
    Examples:
      punchboard calibrate --paper letter
      punchboard calibrate --save default --right 1.5 --down -0.5
    """
    readings = right is not None or down is not None
    if readings and save is None:
        raise ArgumentError("`--right` and `--down` need `--save NAME`, such as `--save default`")
    if save is None:
        from punchboard.pipeline.build.calibration import write_test_sheet

        path = write_test_sheet(Path(out or "output/calibration"), paper, sides)
        say(
            f"Wrote {shown(path)}: 2 pages, 1 sheet of {paper.capitalize()} paper.",
            f"Print it at actual size on both sides, flipping on the {sides.replace('-', ' ')}.",
            f"Read it, then run: punchboard calibrate --sides {sides} --save default --right MM --down MM",
        )
        return
    if not readings:
        raise ArgumentError("`--save` needs the readings from the test sheet: `--right MM --down MM`")
    from punchboard.pipeline.build.printers import DEFAULT, save_printer

    path, before = save_printer(save, sides, right or 0.0, down or 0.0)
    say(f"Saved `{save}` in {shown(path)}: for {sides}, right {right or 0:g} mm and down {down or 0:g} mm.")
    if before:
        say(f"Before, it had right {before[0]:g} mm and down {before[1]:g} mm.")
    say(
        "Every build applies it."
        if save == DEFAULT
        else f"Apply it with `punchboard build GAME --printer {save}`."
    )
