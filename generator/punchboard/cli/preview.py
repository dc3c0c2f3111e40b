"""`punchboard preview`."""

import os
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from punchboard.cli.options import GAME, Loader, source_options
from punchboard.cli.terminal import counted, say, show_diagnostics, tell

if TYPE_CHECKING:
    from punchboard.pipeline.results import CheckReport


@click.command("preview")
@click.argument("game", type=GAME)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8765, or the next that is free."
)
@click.option("--open/--no-open", "browse", default=None, help="Open a browser. Default: from a terminal.")
@source_options
def command(game: str, port: int | None, browse: bool | None, load: Loader) -> None:
    """Show a game in the browser, and again each time you save.

    The page has the faces, backs, sheets and rulebook, with the checks and faults beside them.
    Only this computer can reach it, and nothing is written.

    \b
    Examples:
      punchboard preview my-game
      punchboard preview cards.csv --size tarot --port 9000 --no-open
    """
    import webbrowser

    from punchboard.editor.server import serving
    from punchboard.editor.session import Session

    session = Session(game, load)
    # Ctrl-C is how a preview is meant to end.
    with serving(session, port) as address, suppress(KeyboardInterrupt):
        say(f"Previewing {game} at {address}", "It follows each save. Press Ctrl-C to stop.")
        last = session.report.diagnostics
        show_diagnostics(last)

        def told(report: "CheckReport") -> None:
            nonlocal last
            if report.diagnostics != last:
                last = report.diagnostics
                show_diagnostics(last)
                tell(f"Now {counted(len(last), 'fault') if last else 'no faults'}.")

        if _at_a_desktop() if browse is None else browse:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        session.follow(threading.Event(), told)


def _at_a_desktop() -> bool:
    """Without a display, Python would start a text browser in this terminal."""
    display = sys.platform in ("win32", "darwin") or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
    return display and sys.stdout is not None and sys.stdout.isatty()
