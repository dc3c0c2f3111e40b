"""The `punchboard` program, and `python -m punchboard`."""

import atexit
import os
import sys
from contextlib import suppress

from punchboard.cli import main

#: These run no script of the user's, and have closed every file when they end.
_TIDY = (["build"], ["check"])


def run() -> None:
    ended: list[int] = []
    if sys.argv[1:2] in _TIDY:
        atexit.register(_leave, ended)  # before any other, so it runs after them
    try:
        main(prog_name="punchboard")
    except SystemExit as end:
        ended += [end.code] if isinstance(end.code, int) else []
        raise


def _leave(ended: list[int]) -> None:
    """Skip taking the interpreter apart, which is a twentieth of a small build."""
    for status in ended:
        with suppress(OSError, ValueError, AttributeError):  # Python then reports it, as it always does
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)


if __name__ == "__main__":
    run()
