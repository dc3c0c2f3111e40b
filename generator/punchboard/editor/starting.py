"""The ways into a game: a bundled kit, a theme, dropped files, and the spec that a bare table grows."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from punchboard.core import limits
from punchboard.core.diagnostics import GameError
from punchboard.core.names import safe_name
from punchboard.core.storage import DISK
from punchboard.editor.messages import Message, RefusedError
from punchboard.editor.saving import OTHER_SUFFIXES, TEXT_SUFFIXES, FileChange, check_allowed, free_path, save
from punchboard.editor.session import Session
from punchboard.editor.snapshot import real
from punchboard.spec.columns.contents import PICTURE_SUFFIXES
from punchboard.spec.edits.yaml import YamlFile
from punchboard.spec.flags import Flags
from punchboard.spec.locate import SPEC_NAMES, bundled_games
from punchboard.spec.tables import TABLE_SUFFIXES
from punchboard.spec.themes import THEME_BACK, THEMES

_FIRST_CARDS = """\
name,type,cost,icon,text,count
Tidal Wave,Water,4,waves,Every player returns a card to their hand.,2
Watchtower,Building,3,chess-rook,Look at the top **two** cards of the deck.,3
Star Chart,Magic,2,creation,"Draw two cards, then discard a card.",3
Fireball,Fire,5,fire,Deal **3** damage to any Building.,2
Old Oak,Nature,1,tree,Gain **1** coin for each Nature card that you have.,4
Ranger,Hero,2,bow-arrow,Take a card from the discard pile.,4
"""


def start(home: Path, message: Message) -> str:
    """Gives the game to open. Nothing that is in `home` is replaced."""
    if "kit" in message:
        return str(bundled_games()[message.choice("kit", bundled_games())])
    if "theme" in message:
        title = message.text("title").strip() or "My game"
        files = theme_files(message.choice("theme", THEMES), title)
        return str(_write(free_path(home / safe_name(title).lower()), files))
    files = _dropped(message.files())
    tables = _tables(files)
    if not (tables or any(name.lower().endswith(PICTURE_SUFFIXES) for name in files)):
        raise RefusedError("There is no table or picture among these. Drop a CSV, XLSX or ODS file.")
    title = message.text("title") or (PurePosixPath(tables[0]).stem if len(tables) == 1 else "my-game")
    return str(game_in(_write(free_path(home / safe_name(title)), files), files))


def game_in(folder: Path, names: Iterable[str]) -> Path:
    """What to open among these files of a folder: the outermost spec, or its one table, or else all of it."""
    tables = _tables(names)
    specs = [name for name in tables if PurePosixPath(name).name in SPEC_NAMES]
    specs = specs or [name for name in tables if _is_spec(folder / name)]
    if specs:
        return folder / min(specs, key=lambda name: (name.count("/"), name))
    return folder / tables[0] if len(tables) == 1 else folder


def _tables(names: Iterable[str]) -> list[str]:
    return [name for name in names if name.lower().endswith(TABLE_SUFFIXES)]


def _is_spec(path: Path) -> bool:
    with suppress(GameError):
        if path.suffix.lower() in (".yaml", ".yml", ".json"):
            return YamlFile(path.read_bytes(), path.name).node(("components",)) is not None
    return False


def theme_files(theme: str, title: str) -> dict[str, bytes]:
    cards = {"items": {"file": "cards.csv", "guess": True}, "back": THEME_BACK}
    spec = YamlFile(b"format: 1\n", SPEC_NAMES[0])
    for key, value in {"title": title, "theme": theme, "components": {"cards": cards}}.items():
        spec = spec.set((key,), value)
    return {SPEC_NAMES[0]: spec.data, "cards.csv": _FIRST_CARDS.encode()}


def _dropped(files: Sequence[tuple[str, bytes]]) -> dict[str, bytes]:
    """Those that a game can read. A folder may hold others."""
    kept: dict[str, bytes] = {}
    folded: set[str] = set()
    for name, data in files:
        path = PurePosixPath(name.replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts or "\0" in name or name.casefold() in folded:
            raise RefusedError(f"“{name}” cannot be the name of a file in the game’s folder.")
        if len(data) > limits.BINARY_FILE_BYTES:
            raise RefusedError(f"“{name}” is over the limit of {limits.BINARY_FILE_BYTES // 2**20} MB.")
        if name.lower().endswith((*TEXT_SUFFIXES, *OTHER_SUFFIXES)) and all(
            part[0] != "." for part in path.parts
        ):
            kept[path.as_posix()] = data
            folded.add(name.casefold())
    return kept


def _write(folder: Path, files: Mapping[str, bytes]) -> Path:
    for name in files:
        check_allowed(real(folder / name), real(folder), new=True)
    save({real(folder / name): FileChange(None, data) for name, data in files.items()})
    return folder


def copy_kit(home: Path, name: str) -> Path:
    from punchboard.scaffold.start import start_game

    start_game(str(folder := free_path(home / name)), str(bundled_games()[name]), {})
    return folder


def spec_for(session: Session) -> tuple[Path, bytes]:
    """A spec that gives the same cards as the bare table does, and a place for it beside that."""
    from punchboard.scaffold.table_spec import spec_in_place

    path = next((path for path in _spec_places(session) if not os.path.lexists(path)), None)
    path = path or free_path(_spec_places(session)[-1])
    project = session.project
    return path, spec_in_place(session.revision().game, project.source, Flags.of(project.flags), path.parent)


def spec_beside(session: Session) -> Path | None:
    """The spec that was written for this bare table before. Flags that say how to read it overrule that."""
    project, game = session.project, session.latest.game if session.latest else None
    if game is None or game.document is not None or Flags.of(project.flags) != Flags():
        return None
    tables = {component.table.place.file for component in game.components.values()}
    for path in (project.source.folder / SPEC_NAMES[0], *_spec_places(session)):
        with suppress(GameError):
            other = (
                project.with_spec(path).load(DISK) if path.is_file() and path != project.source.path else None
            )
            if (
                other
                and other.document
                and any(part.table.place.file in tables for part in other.components.values())
            ):
                return path
    return None


def _spec_places(session: Session) -> list[Path]:
    """`game.yaml` makes the folder the game, which suits only a folder that holds no other table."""
    source = session.project.source
    if source.path.is_dir():
        return [source.path / SPEC_NAMES[0]]
    others = [
        name
        for name in DISK.names(source.folder)
        if name != source.path.name and name.lower().endswith(TABLE_SUFFIXES)
    ]
    named = [source.folder / f"{source.id}.yaml", source.folder / f"{source.id}-game.yaml"]
    return named if others or source.kind == "link" else [source.folder / SPEC_NAMES[0], *named]
