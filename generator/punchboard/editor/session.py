"""A game that is read again after each save, and the last reading of it that was fit to show."""

import gc
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from punchboard.core.diagnostics import GameError
from punchboard.editor.pictures import PictureStore
from punchboard.editor.watch import Watch, nearby
from punchboard.pipeline.checking import check_run
from punchboard.pipeline.results import CheckReport
from punchboard.pipeline.run import Run
from punchboard.spec.locate import locate, root_of
from punchboard.spec.model import Game

#: These say that the rules and the pieces disagree. The pictures are still true, so they go on changing.
_DISAGREEMENTS = ("check-failed", "parts-mismatch")
#: How long a large game's reading keeps the page waiting at a time, in seconds.
_TURN = 0.1


class _OvertakenError(Exception):
    """A file was saved again while the game was being read."""


class Session:
    """Raises `GameError` only if `name` names nothing. Hold `lock` to use a run or the pictures."""

    def __init__(self, name: str, load: Callable[[str], Game]) -> None:
        self.source = locate(name)
        self._name, self._load, self._watch = name, load, Watch()
        self.lock = threading.Lock()
        self.album = PictureStore()
        #: The latest reading, if the game loaded, and the last whose pieces had no error.
        self.latest: Run | None = None
        self.good: Run | None = None
        self.report = CheckReport(ok=False, checks=(), diagnostics=())
        #: Changes with each reading, and differs from that of any earlier run.
        self.version = ""
        self.reading = False
        self.refresh()

    def refresh(self) -> None:
        with self.lock:
            self._watch.begin()
            self._turn_ends = time.monotonic() + 10 * _TURN
            try:
                game = self._load(self._name)
            except GameError as failure:
                self.latest = None
                self.report = CheckReport(ok=False, checks=(), diagnostics=failure.diagnostics)
                self._watch.follow(self._suspects())
            else:
                run = Run(game, draft=True, progress=self._give_way)
                try:
                    self.report = check_run(run)
                except _OvertakenError:
                    return
                self.latest, run.progress = run, None
                if all(f.severity != "error" or f.code in _DISAGREEMENTS for f in self.report.diagnostics):
                    self.good = self.latest
                self._watch.follow({self.source.path, *game.root.touched})
            self.album.turn_over()
            self.version = f"{time.time_ns():x}"

    def _give_way(self, task: str, done: int, total: int) -> None:
        """Between pieces, let the page be served, and drop a reading that a later save has overtaken."""
        if time.monotonic() < self._turn_ends:
            return
        self.lock.release()
        try:
            time.sleep(0.002)
        finally:
            self.lock.acquire()
        if self._watch.changed():
            raise _OvertakenError
        self._turn_ends = time.monotonic() + _TURN

    def _suspects(self) -> set[Path]:
        """A game that does not load cannot say what it reads, so any file near it may hold the remedy."""
        paths = {self.source.path, *(Path(os.path.abspath(fault.file)) for fault in self.report.diagnostics)}
        with suppress(GameError):
            paths.update(nearby(root_of(self.source, None).folder))
        return paths | (self.good.game.root.touched if self.good else set())

    def follow(self, stop: threading.Event, told: Callable[[CheckReport], None]) -> None:
        """Read the game again after each save, until `stop` is set."""
        quiet = 0
        while not stop.wait(0.05):
            quiet += 1
            if self._watch.changed():
                self.reading = True
                self._watch.settle()
                self.refresh()
                self.reading = False
                told(self.report)
                quiet = 0
            elif quiet == 20:
                gc.collect()  # a reading is full of cycles, and commands seldom look for those
