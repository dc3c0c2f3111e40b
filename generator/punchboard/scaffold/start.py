"""Starts a game in a folder. It replaces nothing, and a failure leaves nothing behind."""

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.files import shown
from punchboard.pipeline.choices import ArgumentError
from punchboard.pipeline.loading import load_checked
from punchboard.pipeline.output.disk import disk_errors
from punchboard.scaffold.files import IGNORE, Files, starter_game, with_tooling
from punchboard.scaffold.from_bundled import bundled_copy
from punchboard.scaffold.from_table import table_copy
from punchboard.spec.flags import Flags
from punchboard.spec.game import title_from
from punchboard.spec.locate import SPEC_NAMES, bundled_games, locate


def start_game(name: str, origin: str | None, flags: Mapping[str, Any]) -> list[str]:
    """Write a game into the folder `name`, and give the paths written within it.

    `origin` is a bundled game or a bare table, and `flags` are the keyword arguments of `punchboard.load`.
    """
    if not name.strip() or not name.isprintable():
        raise ArgumentError("the game needs a name that can be printed, such as `punchboard new my-game`")
    folder = Path(os.path.abspath(name))
    title = title_from(folder.name)
    if origin is not None:
        files = _copy_of(origin, title, flags)
    elif Flags.of(flags) != Flags() or flags.get("root") or flags.get("offline"):
        raise ArgumentError("the flags that say how to read a table need `--from TABLE`")
    else:
        files = starter_game(title)
    files = _not_yet_there(folder, with_tooling(files))
    _write(folder, files)
    return list(files)


def _copy_of(origin: str, title: str, flags: Mapping[str, Any]) -> Files:
    game, source = load_checked(origin, **flags), locate(origin)
    if source.path in bundled_games().values():
        return bundled_copy(source.path)
    if game.document is not None:
        raise ArgumentError(
            f"`{origin}` is a game already, so copy its folder; `--from` takes a table or a bundled game"
        )
    return table_copy(game, source, title, Flags.of(flags))


def _not_yet_there(folder: Path, files: Files) -> Files:
    """A table that already lies in the folder stays as it is, and so does a repository's ignore file."""

    def stays(name: str, content: bytes | Path) -> bool:
        if isinstance(content, Path):
            return os.path.realpath(content) == os.path.realpath(folder / name)
        return name == IGNORE and os.path.lexists(folder / name)

    files = {name: content for name, content in files.items() if not stays(name, content)}
    taken = [folder / name for name in (*SPEC_NAMES, *files) if os.path.lexists(folder / name)]
    if os.path.lexists(folder) and not os.path.isdir(folder):
        taken = [folder]
    if taken:
        message, hint = "this exists, and `new` replaces nothing", "choose another name, or move it away"
        raise GameError(error("already-exists", message, Place(shown(taken[0])), hint))
    return files


def _write(folder: Path, files: Files) -> None:
    def remove(path: Path) -> None:
        with suppress(OSError):
            path.rmdir() if path.is_dir() else path.unlink()

    with ExitStack() as undo:
        for name, content in files.items():
            path = folder / name
            with disk_errors(path):
                for parent in reversed(path.parents):
                    if not parent.is_dir():
                        parent.mkdir()
                        undo.callback(remove, parent)
                with path.open("xb") as file:
                    undo.callback(remove, path)
                    if isinstance(content, bytes):
                        file.write(content)
                    else:
                        with content.open("rb") as original:
                            shutil.copyfileobj(original, file)
        undo.pop_all()
