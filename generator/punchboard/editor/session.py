"""One open game: it is read again after each save, whoever made that."""

import os
import time
from collections.abc import Hashable, Mapping
from pathlib import Path

from punchboard.core.diagnostics import Diagnostic, GameError
from punchboard.editor.history import History, Step
from punchboard.editor.messages import Message, RefusedError
from punchboard.editor.pictures import PictureStore
from punchboard.editor.project import Project
from punchboard.editor.revision import Revision
from punchboard.editor.saving import save
from punchboard.editor.snapshot import Snapshot, real
from punchboard.editor.wording import plain
from punchboard.layout.kept import Kept
from punchboard.pipeline.choices import ArgumentError
from punchboard.pipeline.results import CheckReport
from punchboard.spec.locate import root_of

#: How long a change must stand before it is read: a program may empty or remove a file before it writes it.
_SETTLE_SECONDS = 0.03


class Session:
    def __init__(self, project: Project, pictures: PictureStore) -> None:
        self.project, self.pictures, self.history, self._kept = project, pictures, History(), Kept()
        #: The newest revision that loaded, and the newest whose pieces had no error.
        self.latest: Revision | None = None
        self.good: Revision | None = None
        #: Why the files do not load as they are now.
        self.failure: tuple[Diagnostic, ...] = ()
        #: Of the last check that came to its end.
        self.report = CheckReport(ok=False, checks=(), diagnostics=())
        #: It rises with each reading, also from run to run. The other was it at the last outside change.
        self.version = self.changed_elsewhere = 0
        self._unsettled: tuple[float, Mapping[Path, Hashable]] | None = None
        self._next_look, self.snapshot = 0.0, Snapshot()
        self.read(fetch=True)

    @property
    def root(self) -> Path:
        return root_of(self.project.source, self.project.flags.get("root")).folder

    @property
    def checking(self) -> bool:
        return not self.failure and self.latest is not None and self.latest.report is None

    def revision(self, message: Message | None = None) -> Revision:
        """The one to show. A message may ask for the last good one."""
        if (
            message
            and message.flag("good")
            and self.good
            and self.good is not self.latest
            and not self.checking
        ):
            return self.good.apart
        if self.latest is None:
            raise RefusedError("The game does not load yet.")
        return self.latest

    def read(self, *, fetch: bool = False) -> None:
        snapshot = Snapshot(earlier=self.snapshot)
        try:
            self._adopt(snapshot, self._load(self.project, snapshot, fetch), ())
        except GameError as failure:
            self._adopt(snapshot, None, failure.diagnostics)
        except ArgumentError:
            if self.version == 0 or os.path.isdir(self.project.flags.get("root") or "."):
                raise
            self.project = self.project._replace(flags={**self.project.flags, "root": None})  # it has gone
            self.read()

    def _load(self, project: Project, snapshot: Snapshot, fetch: bool = False) -> Revision:
        try:
            return Revision(project.load(snapshot, fetch=fetch), snapshot, self._kept)
        except GameError as failure:
            if fetch or all(fault.code != "no-offline-copy" for fault in failure.diagnostics):
                raise
            return self._load(project, snapshot, fetch=True)

    def _adopt(self, snapshot: Snapshot, revision: Revision | None, failure: tuple[Diagnostic, ...]) -> None:
        self.snapshot, self.latest, self.failure = snapshot, revision or self.latest, failure
        if failure:
            self.report = CheckReport(ok=False, checks=(), diagnostics=failure)
        self._unsettled = None
        self.pictures.turn_over()
        self.version = max(self.version + 1, time.time_ns() // 1_000_000)

    def give_up(self, fault: Diagnostic) -> None:
        """After work that broke off halfway: the game does not load, until it is read again or undone."""
        self._kept = Kept()
        self._adopt(self.snapshot, None, (fault,))

    def catch_up(self) -> None:
        """Read the game again if another program has changed a file."""
        if self.snapshot.look():
            self.read()
            self.changed_elsewhere = self.version

    def work(self, seconds: float) -> bool:
        """Notice saves, and check the game for about this long. True if there is more to do."""
        if (now := time.monotonic()) >= self._next_look:
            changes = self.snapshot.look()
            # A game of many thousand pictures is looked over less often.
            self._next_look = now + 10 * (time.monotonic() - now)
            if not changes:
                self._unsettled = None
            elif self._unsettled is None or self._unsettled[1] != changes:
                self._unsettled = now, changes
            elif now - self._unsettled[0] >= _SETTLE_SECONDS:
                self.catch_up()
        if self.latest and self.checking and not self._unsettled:
            self.latest.work(seconds)
            if self.latest.report:
                self.report = self.latest.report
                self.good = self.latest if self.latest.sound else self.good
        return self.checking

    def finish(self) -> None:
        while self.work(1):
            pass

    def commit(self, step: Step, *, may_break: bool = False, join: bool = False) -> None:
        """Save a change. Unless it `may_break` the game, one after which that would not load is refused."""
        written = {path: change.after for path, change in step.files.items() if change.after is not None}
        snapshot, revision = Snapshot(written, self.snapshot), None
        failure: tuple[Diagnostic, ...] = ()
        try:
            revision = self._load(step.after, snapshot)
        except GameError as fault:
            failure = fault.diagnostics
            if not may_break:
                first = next((found for found in failure if found.severity == "error"), failure[0])
                raise RefusedError(
                    f"That would break the game, so it was not done. {plain(first.message)}"
                ) from None
        save(step.files)
        snapshot.saved(written)
        self.history.add(step, join=join)
        self.project = step.after
        self._adopt(snapshot, revision, failure)

    def travel(self, back: bool) -> str:
        """Undo or redo. Gives the label of that step."""
        step = self.history.undo() if back else self.history.redo()
        self.project = step.after
        self.read()
        return step.label

    def file_name(self, path: str | Path) -> str:
        """How the page names a file: by its path in the game's root."""
        full, root = real(path), self.root
        return full.relative_to(root).as_posix() if full.is_relative_to(root) else str(path)
