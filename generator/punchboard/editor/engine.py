"""Answers the page's messages. It knows nothing of HTTP or threads, and takes one message at a time.

    engine = Engine(home)
    engine.open("cards.csv")
    engine.answer('{"type": "status"}').json

An answer is `{"result": …}`, `{"refused": SENTENCE}` or `{"question": …}`, always with the `status`.
Only `status` messages move the check of the whole game on, a little each.
"""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from punchboard.core.diagnostics import GameError
from punchboard.core.values import BadValueError
from punchboard.editor import starting
from punchboard.editor.change import Change
from punchboard.editor.edits.themed import follow_tables
from punchboard.editor.messages import Download, Json, Message, QuestionError, RefusedError, Reply, malformed
from punchboard.editor.pictures import PictureStore
from punchboard.editor.project import find_project
from punchboard.editor.saving import is_bundled
from punchboard.editor.session import Session
from punchboard.editor.snapshot import real
from punchboard.editor.views import choices
from punchboard.editor.wording import plain, with_advice
from punchboard.pipeline.choices import ArgumentError

#: How long one `status` message works on the check, in seconds. An edit waits no longer than this.
STEP_SECONDS = 0.03
#: Each type of message, with its function in `views/`.
VIEWS = {
    "game": "game:overview",
    "reading": "reading:reading",
    "table": "table:table",
    "piece": "piece:piece",
    "gallery": "gallery:gallery",
    "faults": "faults:faults",
    "icons": "choices:icons",
    "fonts": "choices:fonts",
    "themes": "choices:themes",
    "charts": "checks:charts",
    "try-check": "checks:try_check",
    "solve": "checks:solve",
    "sheets": "printing:sheets",
    "download": "printing:download",
    "source": "source:source",
}
#: Likewise in `edits/`.
EDITS = {
    "set-cells": "table:set_cells",
    "add-row": "table:add_row",
    "remove-rows": "table:remove_rows",
    "add-column": "table:add_column",
    "rename-column": "table:rename_column",
    "remove-column": "table:remove_column",
    "copy-to-csv": "table:copy_to_csv",
    "add-files": "art:add_files",
    "set-role": "reading:set_role",
    "set-header": "reading:set_header",
    "keep-row": "reading:keep_row",
    "tick-sheet": "reading:tick_sheet",
    "set-property": "elements:set_property",
    "move-element": "moving:move_element",
    "pin-element": "moving:pin_element",
    "add-element": "elements:add_element",
    "copy-element": "elements:copy_element",
    "remove-element": "elements:remove_element",
    "order-element": "ordering:order_element",
    "accept-warning": "elements:accept_warning",
    "set-game": "components:set_game",
    "set-component": "components:set_component",
    "set-look": "components:set_look",
    "add-component": "components:add_component",
    "remove-component": "components:remove_component",
    "add-check": "checks:add_check",
    "remove-check": "checks:remove_check",
    "apply-solution": "checks:apply_solution",
    "remember-print": "printing:remember_print",
    "set-source": "source:set_source",
    "add-rulebook": "source:add_rulebook",
}


class Engine:
    def __init__(self, home: Path, *, editable: bool = True) -> None:
        """New games, and copies of bundled ones, are made in `home`."""
        self.home, self.editable = real(home), editable
        self.session: Session | None = None
        self.pictures = PictureStore()

    def open(self, name: str, flags: Mapping[str, Any] | None = None) -> None:
        """Raises `GameError` only if `name` names nothing. `flags` are arguments of `punchboard.load`."""
        session = Session(find_project(name, flags or {}), self.pictures)
        if self.editable and (spec := starting.spec_beside(session)):
            session = Session(session.project.with_spec(spec), self.pictures)
        self.session = session

    def work(self, seconds: float | None = None) -> bool:
        """Notice saves, and check the game for about this long. True if there is more to do."""
        self._find_working_folder()
        return self.session is not None and self.session.work(seconds or STEP_SECONDS)

    def answer(self, text: str, data: bytes = b"") -> Reply:
        self._find_working_folder()
        answer: Json
        carried = b""
        try:
            result = self._result(_parsed(text, data))
            if isinstance(result, Download):
                result, carried = result
            answer = {"result": result}
        except QuestionError as question:
            answer = {"question": question.json}
        except RefusedError as refusal:
            answer = {"refused": str(refusal)}
        except GameError as failure:
            first = min(failure.diagnostics, key=lambda fault: fault.severity != "error", default=None)
            answer = {"refused": with_advice(first) if first else "Mend the game’s errors first."}
        except BadValueError as fault:
            answer = {"refused": f"{plain(fault.message)} {plain(fault.remedy())}"}
        except ArgumentError as fault:
            answer = {"refused": plain(str(fault))}
        return Reply(json.dumps(answer | {"status": self.status()}), carried)

    def _result(self, message: Message) -> Json | Download | None:
        kind = message.text("type")
        if kind == "status":
            self.work()
            return None
        if kind == "picture":
            return {"svg": self.pictures.svg(message.text("key"))}
        if kind == "starts":
            return choices.starts()
        if kind == "sample":
            return choices.sample(self.pictures, message)
        if kind in VIEWS:
            view: Callable[[Session, Message], Json] = resolve_name(f"punchboard.editor.views.{VIEWS[kind]}")
            return view(self._session(), message)
        if kind == "refresh":
            self._session().read(fetch=True)
            return None
        if not self.editable:
            raise RefusedError("This is a preview, so nothing can be changed here.")
        if kind == "start":
            self.open(starting.start(self.home, message))
            return None
        if kind in ("undo", "redo"):
            return {"label": self._session().travel(back=kind == "undo")}
        if kind == "copy-kit":
            return self._edit(lambda change, message: None, message)
        if kind not in EDITS:
            raise malformed("type")
        return self._edit(resolve_name(f"punchboard.editor.edits.{EDITS[kind]}"), message)

    def _edit(self, edit: Callable[[Change, Message], None], message: Message) -> Json:
        session, note = self._session(), ""
        if is_bundled(real(session.project.source.path)):
            folder = starting.copy_kit(self.home, session.project.source.id)
            self.open(str(folder))
            session, note = (
                self._session(),
                f"You are working on your own copy, in the folder “{folder.name}”.",
            )
        session.catch_up()
        change = Change(session, message)
        change.note = note
        edit(change, message)
        follow_tables(change)
        return change.commit()

    def _session(self) -> Session:
        if self.session is None:
            raise RefusedError("No game is open.")
        return self.session

    def status(self) -> Json:
        status: Json = {"editable": self.editable, "open": self.session is not None, "version": 0}
        if session := self.session:
            done, undone = session.history.done, session.history.undone
            status |= {
                "version": session.version,
                "checking": session.checking,
                "progress": session.latest.progress if session.latest else 0,
                "loads": not session.failure,
                "undo": done[-1].label if done else "",
                "redo": undone[-1].label if undone else "",
            }
        return status

    def _find_working_folder(self) -> None:
        """It goes when the game's folder is replaced, and faults name their files from it."""
        try:
            os.getcwd()
        except OSError:
            os.chdir(next(folder for folder in (self.home, *self.home.parents) if folder.is_dir()))


def _parsed(text: str, data: bytes) -> Message:
    try:
        entries = json.loads(text)
    except (ValueError, RecursionError):
        entries = None
    if not isinstance(entries, dict):
        raise malformed("message")
    return Message(entries, data)
