"""Writes a solution into a game's own files."""

import errno
import os
import stat
from collections.abc import Sequence
from pathlib import Path

from punchboard.checks.solve.edits import edited_files
from punchboard.checks.solve.solver import Change
from punchboard.core.diagnostics import Place
from punchboard.core.files import shown
from punchboard.pipeline.output.disk import disk_errors, replace_file
from punchboard.spec.edits.splice import cannot_edit
from punchboard.spec.model import Game


def write_changes(game: Game, changes: Sequence[Change]) -> list[Path]:
    """Nothing is written if any file of the game has changed since it was read."""
    _refuse_changed(game)
    files = edited_files(game, changes)
    modes = {}
    for path in files:
        with disk_errors(path):
            modes[path] = stat.S_IMODE(path.stat().st_mode)
            if not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    _refuse_changed(game)
    for path, data in files.items():
        replace_file(real := Path(os.path.realpath(path)), data)
        with disk_errors(path):
            real.chmod(modes[path])
    return list(files)


def _refuse_changed(game: Game) -> None:
    for path, version in game.root.versions.items():
        if game.root.storage.version(path) != version:
            message = "this file has changed since it was read, so nothing is written"
            raise cannot_edit(message, Place(shown(path)), "run `solve` again")
