"""Undo and redo. A step holds whole files, and is taken back only if nothing else has changed them."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from punchboard.editor.messages import RefusedError
from punchboard.editor.project import Project
from punchboard.editor.saving import FileChange, save

_MOST_BYTES = 256 * 2**20


class Step(NamedTuple):
    label: str
    files: Mapping[Path, FileChange]
    #: They differ where the step gave a bare table a spec.
    before: Project
    after: Project

    def reversed(self) -> "Step":
        files = {path: FileChange(after, before) for path, (before, after) in self.files.items()}
        return Step(self.label, files, self.after, self.before)

    @property
    def size(self) -> int:
        return sum(len(data or b"") for change in self.files.values() for data in change)


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def add(self, step: Step, *, join: bool = False) -> None:
        """With `join`, a step that carries on from the last one becomes part of it."""
        last = self.done[-1] if self.done and join and not self.undone else None
        if last and last.label == step.label and _carries_on(last, step):
            files = {path: FileChange(last.files[path].before, new.after) for path, new in step.files.items()}
            self.done[-1] = last._replace(files=files)
        else:
            self.done.append(step)
        self.undone.clear()
        while len(self.done) > 1 and sum(step.size for step in self.done) > _MOST_BYTES:
            del self.done[0]

    def undo(self) -> Step:
        """Gives what was done to the files."""
        if not self.done:
            raise RefusedError("There is nothing to undo.")
        save((step := self.done[-1].reversed()).files)
        self.undone.append(self.done.pop())
        return step

    def redo(self) -> Step:
        if not self.undone:
            raise RefusedError("There is nothing to redo.")
        save((step := self.undone[-1]).files)
        self.done.append(self.undone.pop())
        return step


def _carries_on(last: Step, step: Step) -> bool:
    return {path: change.after for path, change in last.files.items()} == {
        path: change.before for path, change in step.files.items()
    }
