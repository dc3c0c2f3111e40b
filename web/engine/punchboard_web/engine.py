"""The editor's engine, with each game in a home folder of its own, which the worker keeps in the browser."""

import json
import os
import traceback
from collections.abc import Callable
from pathlib import Path, PurePath

from punchboard.core.diagnostics import GameError, error
from punchboard.core.names import safe_name
from punchboard.editor import starting
from punchboard.editor.engine import Engine
from punchboard.editor.messages import Json, RefusedError, Reply
from punchboard.editor.pictures import PictureStore
from punchboard.editor.project import find_project
from punchboard.editor.session import Session
from punchboard.editor.wording import plain
from punchboard.spec.locate import SPEC_NAMES
from punchboard_web import zips

_DESKTOP = "save the project, and run `punchboard edit` on your computer"


class BrowserEngine:
    """Each method that gives a `Reply` gives one whatever happens."""

    def __init__(self, missed: Callable[[], str]) -> None:
        """`missed` says what could not be fetched since it was last called, if anything."""
        self._engine, self._missed = Engine(Path.cwd()), missed

    def answer(self, text: str, data: memoryview) -> Reply:
        # An answer that breaks off leaves the game as it was. The check cannot go on from where it broke.
        checking = json.loads(text)["type"] in ("status", "refresh", "undo", "redo")
        return self._guarded(lambda: self._engine.answer(text, bytes(data)), checking)

    def start(self, home: str, text: str, data: memoryview) -> Reply:
        """Answers a `start` message. Unless it is refused, `home` is the open game's from now on."""
        files = json.loads(text).get("files", [])
        zipped = [file["name"] for file in files if file["name"].lower().endswith(".zip")]
        if zipped and len(files) == 1:
            return self._in_home(home, lambda: self._open(_unpack(Path(home), zipped[0], bytes(data))))
        if len(zipped) == len(files) > 1:
            return self.refusal("Open one zip at a time.")
        return self._in_home(home, lambda: self._engine.answer(text, bytes(data)))

    def open(self, home: str, entry: str, crashed: bool) -> Reply:
        """A stored game. One whose check has `crashed` the worker is not checked until it changes."""
        reply = self._in_home(home, lambda: self._open(Path(home, entry)))
        if not crashed or self._engine.home != Path(home):
            return reply
        self._give_up("this game is more than the browser can manage", f"make it smaller, or {_DESKTOP}")
        return self._reply({"result": None})

    def close(self) -> Reply:
        self._engine.session = None
        return self._reply({"result": None})

    def save(self, home: str, entry: str) -> Reply:
        """The zip of a game, which need not be the open one."""
        return self._guarded(lambda: self._reply(*_saved(Path(home), Path(home, entry))))

    def refusal(self, sentence: str) -> Reply:
        return self._reply({"refused": sentence})

    def opened(self) -> str:
        """JSON: the open game's `home` and `title`, and its `entry` in that home or else its `kit`."""
        if (session := self._engine.session) is None:
            return "null"
        home, path, name = self._engine.home, Path(session.project.name), session.project.source.id
        where = {"entry": str(path.relative_to(home))} if path.is_relative_to(home) else {"kit": name}
        return json.dumps(
            where | {"home": str(home), "title": session.latest.game.title if session.latest else name}
        )

    def _open(self, path: Path) -> Reply:
        self._engine.open(str(path))
        return self._reply({"result": None})

    def _in_home(self, home: str, opening: Callable[[], Reply]) -> Reply:
        engine = self._engine
        earlier = engine.home, engine.session
        os.makedirs(home, exist_ok=True)
        os.chdir(home)
        engine.home, engine.session = Path(home), None
        answer = json.loads(self._guarded(opening).json)
        if "result" not in answer:
            engine.home, engine.session = earlier
            os.chdir(engine.home)
        return self._reply(answer)

    def _guarded(self, work: Callable[[], Reply], checking: bool = False) -> Reply:
        fault = None
        try:
            reply = work()
        except RefusedError as refusal:
            reply = self.refusal(str(refusal))
        except GameError as failure:
            reply = self.refusal(plain(failure.diagnostics[0].message))
        except (MemoryError, RecursionError):
            fault = "that is more than the browser can manage", f"use less, or {_DESKTOP}"
        except Exception as cause:
            traceback.print_exc()
            fault = f"Punchboard failed, with {type(cause).__name__}", _DESKTOP
        if missed := self._missed():
            # Work that carried on without the file may have kept a wrong result.
            checking |= fault is None
            fault = f"this needs {missed}, which could not be fetched", "go online, and try again"
        if fault is None:
            return reply
        if checking:
            self._give_up(*fault)
        return self.refusal(" ".join(map(plain, fault)))

    def _give_up(self, message: str, hint: str) -> None:
        if session := self._engine.session:
            session.give_up(error("limit-exceeded", message, session.project.source.place, hint))

    def _reply(self, answer: Json, data: bytes = b"") -> Reply:
        return Reply(json.dumps(answer | {"status": self._engine.status()}), data)


def _unpack(home: Path, name: str, data: bytes) -> Path:
    """Gives the game to open."""
    top, files = zips.unpacked(data)
    folder = home / safe_name(top or PurePath(name).stem)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    try:
        return Path(find_project(str(starting.game_in(folder, files)), {}).name)
    except GameError:
        raise RefusedError("This zip holds no game, table or picture.") from None


def _saved(home: Path, game: Path) -> tuple[Json, bytes]:
    """A bare table gains the spec that gives the same cards, so that the folder is a game."""
    folder = home / game.relative_to(home).parts[0]
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    session = Session(find_project(str(game), {}), PictureStore())
    if session.latest and session.latest.game.document is None:
        game, files[game] = starting.spec_for(session)
    named = {str(path.relative_to(folder)): data for path, data in files.items()}
    argument = game.parent if game.name in SPEC_NAMES else game
    about = {"name": f"{folder.name}.zip", "game": str(argument.relative_to(home)), "reopens": True}
    try:
        zips.check_limits([(name, len(data)) for name, data in named.items()])
    except RefusedError:
        about["reopens"] = False
    return {"result": about}, zips.packed(named)
