"""What a GAME argument names: a spec, a folder, a bundled game, a bare table or a link."""

import os
import re
from pathlib import Path
from typing import Literal, NamedTuple

from punchboard.core.diagnostics import GameError, Place, error, suggest
from punchboard.core.files import Root, bundled_root, shown
from punchboard.core.storage import DISK, Storage
from punchboard.spec.tables import is_link

SPEC_NAMES = ("game.yaml", "game.yml")
_YAML = (".yaml", ".yml", ".json")
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg")


class GameSource(NamedTuple):
    id: str
    kind: Literal["yaml", "table", "pictures", "link"]
    #: Absolute. For a link, a name in the working folder, where its pictures are looked for.
    path: Path
    #: How messages name it.
    place: Place

    @property
    def folder(self) -> Path:
        return self.path if self.kind == "pictures" else self.path.parent


def bundled_games() -> dict[str, Path]:
    """The spec of each bundled game, by id."""
    return {path.stem: path for path in sorted((bundled_root() / "components").glob("*.yaml"))}


def game_id(game: str | Path, storage: Storage = DISK) -> str:
    """The name that a game's output goes by. The game need not exist."""
    if is_link(str(game)):
        key = re.search(r"/d/(?:e/)?([\w-]+)", str(game), re.ASCII)
        tab = re.search(r"gid=([1-9][0-9]*)", str(game))
        return "-".join(["sheet", *([key[1][-8:]] if key else []), *([tab[1]] if tab else [])])
    path = Path(os.path.abspath(game))
    if storage.is_folder(path):
        return path.name or "game"
    return (path.parent.name if path.name in SPEC_NAMES else path.stem) or "game"


def locate(game: str | Path, storage: Storage = DISK) -> GameSource:
    name = str(game)
    if is_link(name):
        return GameSource(game_id(name), "link", Path.cwd() / game_id(name), Place(name))
    path = Path(os.path.abspath(name))
    inside = storage.names(path)
    if spec := next((spec for spec in SPEC_NAMES if spec in inside), None):
        path /= spec
    elif any(entry.lower().endswith(_PICTURES) and entry[0] != "." for entry in inside):
        return GameSource(game_id(path, storage), "pictures", path, Place(shown(path)))
    elif not storage.is_file(path):
        games = bundled_games()
        if name not in games:
            raise _not_found(name, path, games, storage)
        path = games[name]
    kind: Literal["yaml", "table"] = "yaml" if path.suffix.lower() in _YAML else "table"
    return GameSource(game_id(path, storage), kind, path, Place(shown(path)))


def _not_found(name: str, path: Path, games: dict[str, Path], storage: Storage) -> GameError:
    if storage.is_folder(path):
        files = [
            entry
            for entry in storage.names(path)
            if entry.lower().endswith((*_YAML, ".csv", ".tsv", ".xlsx", ".ods"))
        ]
        hint = (
            f"name a file in it, such as `{shown(path / files[0])}`"
            if files
            else "start a game with `punchboard new`"
        )
        return GameError(
            error("missing-file", "this folder holds no game.yaml and no pictures", Place(name), hint)
        )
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
