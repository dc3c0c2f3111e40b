"""One edit in the making: splices to files in memory, which are then saved together or not at all."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path

from punchboard.core.files import shown
from punchboard.core.values import Value
from punchboard.editor import starting
from punchboard.editor.history import Step
from punchboard.editor.messages import Json, Message, QuestionError, RefusedError
from punchboard.editor.revision import Revision
from punchboard.editor.saving import FileChange, check_allowed
from punchboard.editor.session import Session
from punchboard.editor.snapshot import Snapshot, real
from punchboard.spec.edits.splice import EncodingError
from punchboard.spec.edits.yaml import KeyPath, YamlFile
from punchboard.spec.model import Game
from punchboard.spec.nodes import Node


class Change:
    def __init__(self, session: Session, message: Message) -> None:
        self.session, self._message = session, message
        #: What undo calls it.
        self.label = "Edit"
        #: Something that the designer should be told, and what else the page gets back.
        self.note = ""
        self.result: Json = {}
        #: Whether it is saved even if the game then does not load.
        self.may_break = False
        #: The components whose cells or columns it changes.
        self.tables: set[str] = set()
        self._project = session.project
        self._files: dict[Path, FileChange] = {}
        self._parsed: dict[Path, YamlFile] = {}

    @property
    def revision(self) -> Revision:
        """The game before this change."""
        if self.session.failure:
            raise RefusedError("The game does not load at present. Mend its error first.")
        return self.session.revision()

    @property
    def game(self) -> Game:
        return self.revision.game

    @property
    def outdated(self) -> bool:
        """Whether another program has changed a file since the page last looked."""
        return self._message.whole("seen", self.session.version) < self.session.changed_elsewhere

    def reloaded(self) -> Game:
        """The game with this change, as far as it has come."""
        return self._project.load(
            Snapshot({path: file.after or b"" for path, file in self._files.items()}, self.session.snapshot)
        )

    def read(self, path: Path) -> bytes:
        path = real(path)
        data = self._files[path].after if path in self._files else self.session.snapshot.contents.get(path)
        if data is None:
            raise RefusedError(f"“{path.name}” is not a file of this game.")
        return data

    def write(self, path: Path, data: bytes) -> None:
        """Over a file that the game has read."""
        path, before = real(path), self.read(path)
        if path not in self._files:
            check_allowed(path, self.session.root, new=False)
        self._files[path] = self._files.get(path, FileChange(before, None))._replace(after=data)

    def create(self, path: Path, data: bytes) -> None:
        check_allowed(real(path), self.session.root, new=True)
        self._files[real(path)] = FileChange(None, data)

    def creates(self, path: Path) -> bool:
        return real(path) in self._files

    def encoded(self, path: Path, make: Callable[..., bytes]) -> None:
        """Write what `make(to_utf8=…)` gives, and ask first if that takes another encoding."""
        try:
            self.write(path, make(to_utf8="convert" in self._message))
        except EncodingError:
            text = (
                f"“{path.name}” is saved in an older encoding, which lacks a character that you typed. "
                "Convert the file to UTF-8, which has them all?"
            )
            raise QuestionError("convert", text, {"yes": "Convert to UTF-8"}) from None

    @property
    def has_spec(self) -> bool:
        """Whether the game has a spec, or gets one by this change."""
        return self.game.document is not None or self._project is not self.session.project

    @cached_property
    def spec(self) -> Path:
        """The game's spec. A bare table gets one now."""
        if self.game.document is not None:
            return self.game.path
        path, data = starting.spec_for(self.session)
        self.create(path, data)
        self._project = self._project.with_spec(path)
        self.note = f"Your design is kept in “{path.name}”, beside your table."
        return path

    def yaml(self, path: Path) -> YamlFile:
        data = self.read(path)
        if path not in self._parsed or self._parsed[path].data is not data:
            self._parsed[path] = YamlFile(data, shown(path))
        return self._parsed[path]

    def original(self, path: Path) -> YamlFile:
        """The file before this change, in which the game's nodes still have their places."""
        before = self._files[path].before if path in self._files else None
        return self.yaml(path) if before is None else YamlFile(before, shown(path))

    def splice(self, path: Path, edit: Callable[..., YamlFile], *arguments: object) -> None:
        """`edit` is a method of `YamlFile`."""

        def make(file: YamlFile, to_utf8: bool) -> bytes:
            self._parsed[path] = edit(file, *arguments, to_utf8=to_utf8)
            return self._parsed[path].data

        self.encoded(path, partial(make, self.yaml(path)))

    def put(self, path: Path, keys: KeyPath, value: Value | None) -> None:
        """Set a value, or with None remove it. If an alias shares it, ask where the change is meant."""
        if value is None and self.yaml(path).node(keys) is None:
            return
        shared = self.yaml(path).is_shared(keys)
        if shared and not self.everywhere("This value is shared with another place.", "alias"):
            self._unshare(path, keys)
            # If it is the original, those that take from it get copies of their own.
            trial = self.yaml(path).set(keys, "changed", to_utf8=True)
            for other in list(_differences(self.yaml(path).node(()), trial.node(()), ())):
                if other != keys[: len(other)]:
                    self._unshare(path, other)
        if value is None:
            self.splice(path, YamlFile.remove, keys)
        else:
            self.splice(path, YamlFile.set, keys, value)

    def _unshare(self, path: Path, keys: KeyPath) -> None:
        before = None
        while before != (before := self.read(path)):
            self.splice(path, YamlFile.unshared, keys)

    def everywhere(self, why: str, topic: str) -> bool:
        """Whether an edit to something shared is meant for all that share it."""
        if "reach" not in self._message:
            choices = {"here": "Only here", "everywhere": "Everywhere"}
            raise QuestionError("reach", f"{why} Where should it change?", choices, topic)
        return self._message.text("reach") == "everywhere"

    def commit(self) -> Json:
        files = {path: change for path, change in self._files.items() if change.before != change.after}
        if files:
            step = Step(self.label, files, self.session.project, self._project)
            self.session.commit(step, may_break=self.may_break, join=self._message.flag("join"))
        return self.result | {"note": self.note}


def _differences(old: Node | None, new: Node | None, keys: KeyPath) -> Iterator[KeyPath]:
    one, other = old and old.value, new and new.value
    if isinstance(one, dict) and isinstance(other, dict):
        for key in other:
            yield from _differences(one.get(key), other[key], (*keys, key))
    elif isinstance(one, list) and isinstance(other, list):
        for index, pair in enumerate(zip(one, other, strict=False)):
            yield from _differences(*pair, (*keys, index))
    elif one != other:
        yield keys
