"""What the page and the engine say to each other: a JSON object, with bytes beside it if it carries files."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

Json = dict[str, Any]
T = TypeVar("T")


class Reply(NamedTuple):
    json: str
    data: bytes = b""


class Download(NamedTuple):
    """An answer that carries a file."""

    about: Json
    data: bytes


class RefusedError(Exception):
    """Nothing was done. Its text is a sentence for the designer."""


class QuestionError(Exception):
    """Nothing was done yet. The page asks, and sends the message again with the choice under `key`."""

    def __init__(self, key: str, text: str, choices: Mapping[str, str], topic: str = "") -> None:
        """`choices` maps each answer to its label. One answer may serve all questions of a `topic`."""
        super().__init__(text)
        self.json = {"key": key, "text": text, "choices": list(choices.items()), "topic": topic}


class Message:
    """A message from the page. An entry of the wrong type is refused, and one left out has its default."""

    def __init__(self, entries: Mapping[str, Any], data: bytes = b"") -> None:
        self.entries, self._data = entries, data

    def __contains__(self, key: str) -> bool:
        return self.entries.get(key) is not None

    def text(self, key: str, default: str = "") -> str:
        return self._get(key, str, default)

    def flag(self, key: str) -> bool:
        return self._get(key, bool, False)

    def whole(self, key: str, default: int = 0) -> int:
        return self._get(key, int, default)

    def number(self, key: str, default: float = 0.0) -> float:
        value = self.entries.get(key)
        return default if value is None else _finite(key, value)

    def choice(self, key: str, known: Collection[str], default: str = "") -> str:
        if (value := self.text(key, default)) not in known:
            raise malformed(key)
        return value

    def each(self, key: str, kind: type[T]) -> list[T]:
        values = self._get(key, list, [])
        if not all(type(value) is kind for value in values):
            raise malformed(key)
        return values

    def numbers(self, key: str, length: int) -> list[float]:
        if len(values := self._get(key, list, [])) != length:
            raise malformed(key)
        return [_finite(key, value) for value in values]

    def texts(self, key: str) -> dict[str, str]:
        values = self._get(key, dict, {})
        if not all(isinstance(value, str) for value in values.values()):
            raise malformed(key)
        return values

    def inner(self, key: str) -> "Message":
        return Message(self._get(key, dict, {}))

    def files(self) -> Sequence[tuple[str, bytes]]:
        """`files` gives the name and size of each, and their bytes follow one another."""
        found, start = [], 0
        for file in map(Message, self.each("files", dict)):
            end = start + file.whole("size")
            found.append((file.text("name"), self._data[start:end]))
            start = end
        if start != len(self._data):
            raise malformed("files")
        return found

    def _get(self, key: str, kind: type[T], default: T) -> T:
        value = self.entries.get(key)
        if value is None:
            return default
        if type(value) is not kind:
            raise malformed(key)
        return value


def _finite(key: str, value: object) -> float:
    if not isinstance(value, int | float) or not abs(value) < 1e15 or math.isnan(value):
        raise malformed(key)
    return value


def malformed(key: str) -> RefusedError:
    return RefusedError(f"The page sent a wrong “{key}”. Reload it, and try again.")
