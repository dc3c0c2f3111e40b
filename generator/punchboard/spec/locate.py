"""What a GAME argument names: a spec, a folder, a bundled game, a bare table or a link."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from punchboard.core.diagnostics import GameError, Place, error, suggest
from punchboard.core.files import Root, bundled_root, shown
from punchboard.core.patterns import regex
from punchboard.core.storage import DISK, Storage
from punchboard.spec.columns.contents import is_picture
from punchboard.spec.tables import TABLE_SUFFIXES, is_link

SPEC_NAMES = ("game.yaml", "game.yml")
_YAML = (".yaml", ".yml", ".json")
_PATTERN = regex(r"[*?[]")


class PictureFiles(str):
    """Several pictures that are one game, as a shell gives them for `art/*.png`. It reads as the first."""

    paths: tuple[str, ...]

    def __new__(cls, paths: Sequence[str]) -> "PictureFiles":
        named = super().__new__(cls, f"{paths[0]} …" if len(paths) > 1 else paths[0])
        named.paths = tuple(paths)
        return named


def with_pictures_gathered(games: Sequence[str]) -> list[str]:
    """The GAME arguments of a command, in which all that name pictures have become one."""
    pictures = [name for name in games if is_picture(name) and not is_link(name) and DISK.is_file(Path(name))]
    gathered = set(pictures)
    others = [name for name in games if name not in gathered]
    return [PictureFiles(pictures), *others] if len(pictures) > 1 else [*games]


class GameSource(NamedTuple):
    id: str
    kind: Literal["yaml", "table", "tables", "pictures", "link"]
    #: Absolute. For a link, a name in the working folder, where its pictures are looked for.
    path: Path
    #: How messages name it.
    place: Place
    #: Which of the pictures below `path` are meant, if not all that lie in it: a pattern, or each one.
    pattern: str = ""
    files: tuple[str, ...] = ()

    @property
    def folder(self) -> Path:
        return self.path if self.kind in ("pictures", "tables") else self.path.parent


def bundled_games() -> dict[str, Path]:
    """The spec of each bundled game, by id."""
    return {path.stem: path for path in sorted((bundled_root() / "components").glob("*.yaml"))}


def game_id(game: str | Path, storage: Storage = DISK) -> str:
    """The name that a game's output goes by. The game need not exist."""
    if is_link(str(game)):
        key = re.search(r"/d/(?:e/)?([\w-]+)", str(game), re.ASCII)
        tab = re.search(r"gid=([1-9][0-9]*)", str(game)) or re.search(r"[?&#]sheet=([\w-]{1,30})", str(game))
        return "-".join(["sheet", *([key[1][-8:]] if key else []), *([tab[1]] if tab else [])])
    path = picked.path if (picked := _picked_pictures(game, storage)) else Path(os.path.abspath(game))
    if storage.is_folder(path):
        return path.name or "game"
    return (path.parent.name if path.name in SPEC_NAMES else path.stem) or "game"


def locate(game: str | Path, storage: Storage = DISK) -> GameSource:
    name = str(game)
    if is_link(name):
        return GameSource(game_id(name), "link", Path.cwd() / game_id(name), Place(name))
    if picked := _picked_pictures(game, storage):
        return picked
    path = Path(os.path.abspath(name))
    inside = storage.names(path)
    if spec := next((spec for spec in SPEC_NAMES if spec in inside), None):
        path /= spec
    elif any(is_picture(entry) and entry[0] != "." for entry in inside):
        return GameSource(game_id(path, storage), "pictures", path, Place(shown(path)))
    elif not storage.is_file(path):
        games = bundled_games()
        if name not in games and tables_in(path, storage):
            return GameSource(game_id(path, storage), "tables", path, Place(shown(path)))
        if name not in games:
            raise _not_found(name, path, games, storage)
        path = games[name]
    kind: Literal["yaml", "table"] = "yaml" if path.suffix.lower() in _YAML else "table"
    return GameSource(game_id(path, storage), kind, path, Place(shown(path)))


def _picked_pictures(game: str | Path, storage: Storage) -> GameSource | None:
    """One picture, several, or a pattern. The game goes by the folder that holds them all."""
    path = Path(os.path.abspath(game))
    if isinstance(game, PictureFiles) or (is_picture(path.name) and storage.is_file(path)):
        paths = [Path(os.path.abspath(name)) for name in getattr(game, "paths", [path])]
        folder = Path(os.path.commonpath([file.parent for file in paths]))
        files = tuple(dict.fromkeys(file.relative_to(folder).as_posix() for file in paths))
        return GameSource(folder.name or "game", "pictures", folder, Place(str(game)), files=files)
    if not _PATTERN.search(str(game)) or storage.exists(path) or path.suffix.lower() in TABLE_SUFFIXES:
        return None
    folder = next(parent for parent in path.parents if storage.is_folder(parent))
    pattern = path.relative_to(folder).as_posix()
    return GameSource(folder.name or "game", "pictures", folder, Place(str(game)), pattern)


def tables_in(folder: Path, storage: Storage) -> list[str]:
    """The files directly in it that may be tables. Office programs keep their locks under `~$` and `.`."""
    names = (name for name in storage.names(folder) if not name.startswith((".", "~$")))
    return [
        name for name in names if name.lower().endswith(TABLE_SUFFIXES) and storage.is_file(folder / name)
    ]


def _not_found(name: str, path: Path, games: dict[str, Path], storage: Storage) -> GameError:
    if storage.is_folder(path):
        message, hint = (
            "this folder holds no game.yaml, no table and no pictures",
            "start a game with `punchboard new`",
        )
        return GameError(error("missing-file", message, Place(name), hint))
    known = [*storage.names(path.parent), *(games if Path(name).name == name else ())]
    hint = suggest(
        path.name, known, "name a spec, a table or a folder; `punchboard games` lists the bundled games"
    )
    return GameError(
        error("missing-file", f"`{name}` is neither a file nor a bundled game", Place(name), hint)
    )


def root_of(source: GameSource, wider: str | Path | None, storage: Storage = DISK) -> Root:
    """The game's folder, or its parent if that is `components`. `wider` is `--root`."""
    folder = source.folder
    root = Root(folder.parent if folder.name == "components" else folder, storage)
    if wider is None:
        return root
    given = Root(Path(wider), storage)
    if not (storage.is_folder(given.folder) and Root(folder).folder.is_relative_to(given.folder)):
        message = f"`--root {wider}` is not a folder that holds the game"
        raise GameError(error("outside-root", message, source.place, "name a folder above the game's own"))
    return root if given.folder.is_relative_to(root.folder) else given
