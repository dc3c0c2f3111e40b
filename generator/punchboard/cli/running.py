"""How a command ends: with a message and an exit status, never a traceback."""

import atexit
import gc
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import click

from punchboard.cli.terminal import clean, show_diagnostics, tell
from punchboard.core.diagnostics import GameError
from punchboard.pipeline.choices import ArgumentError

GAME_HAS_ERRORS, WRONG_COMMAND_LINE, INTERRUPTED = 1, 2, 130


@contextmanager
def clean_exits() -> Iterator[None]:
    try:
        with _terminate_as_interrupt(), _few_collections():
            yield
    except GameError as failure:
        show_diagnostics(failure.diagnostics)
        raise click.exceptions.Exit(GAME_HAS_ERRORS) from None
    except ArgumentError as fault:
        tell(f"Error: {fault}")
        raise click.exceptions.Exit(WRONG_COMMAND_LINE) from None
    except click.UsageError as fault:
        # Click repeats what was typed, which a shell's wildcard may have taken from a file's name.
        if (message := clean(fault.format_message())) != fault.format_message() and fault.ctx:
            raise click.UsageError(message, fault.ctx) from None
        raise
    except KeyboardInterrupt:
        tell("", "Interrupted.")
        raise click.exceptions.Exit(INTERRUPTED) from None


@contextmanager
def _terminate_as_interrupt() -> Iterator[None]:
    """A cancelled CI job then tidies up as Ctrl-C does."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def _few_collections() -> Iterator[None]:
    """Nearly all that a run makes lives until its end, so looking for cycles often is time lost."""
    before = gc.get_threshold()
    gc.set_threshold(2_000_000)
    atexit.register(gc.freeze)  # spares the last look, as the interpreter exits
    try:
        yield
    finally:
        # By way of the frozen set, all that the run made counts as old, and is not looked through now.
        gc.freeze()
        gc.unfreeze()
        gc.set_threshold(*before)


def keep_everything() -> None:
    """Look for no cycles until the command ends, as it has no earlier game to let go of."""
    gc.set_threshold(0)
