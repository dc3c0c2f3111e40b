"""What `edit` and `preview` share."""

import os
import sys
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from punchboard.cli.options import Command, Loader
from punchboard.cli.terminal import counted, say, show_diagnostics, tell

if TYPE_CHECKING:
    from punchboard.core.diagnostics import Diagnostic
    from punchboard.pipeline.results import CheckReport


def server_options(command: Command) -> Command:
    click.option(
        "--open/--no-open", "browse", default=None, help="Open a browser. Default: from a terminal."
    )(command)
    return click.option(
        "--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8765, or the next that is free."
    )(command)


def serve(game: str | None, load: Loader, port: int | None, browse: bool | None, *, editable: bool) -> None:
    import webbrowser

    from punchboard.editor.engine import Engine
    from punchboard.editor.server import serving

    engine = Engine(Path.cwd(), editable=editable)
    if game is not None:
        assert isinstance(load, partial)
        engine.open(game, load.keywords)
    last: tuple[Diagnostic, ...] | None = None

    def told(report: "CheckReport") -> None:
        nonlocal last
        if report.diagnostics != last:
            show_diagnostics(report.diagnostics)
            if last is not None:
                tell(
                    f"Now {counted(len(report.diagnostics), 'fault') if report.diagnostics else 'no faults'}."
                )
            last = report.diagnostics

    # Ctrl-C is how it is meant to end.
    with serving(engine, port) as server, suppress(KeyboardInterrupt):
        if editable:
            say(
                f"Editing {game or 'a new game'} at {server.address}",
                "Each change is saved. Press Ctrl-C to stop.",
            )
        else:
            say(f"Previewing {game} at {server.address}", "It follows each save. Press Ctrl-C to stop.")
        if _at_a_desktop() if browse is None else browse:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.follow(threading.Event(), told)


def _at_a_desktop() -> bool:
    """Without a display, Python would start a text browser in this terminal."""
    display = sys.platform in ("win32", "darwin") or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
    return display and sys.stdout is not None and sys.stdout.isatty()
