"""Results that are kept under a key. With `PUNCHBOARD_NO_CACHE=1` none is, and the output must not change."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

Key = TypeVar("Key")
Result = TypeVar("Result")
Made = TypeVar("Made")


class Cache(dict[Key, Result]):
    """A key must hold all that its result was worked out from. Never count on reading back what you put."""

    __slots__ = ()

    def __init__(self) -> None:
        if os.environ.get("PUNCHBOARD_NO_CACHE") == "1":
            self.__class__ = _NoCache

    def remember(self, key: Key, work_out: Callable[[], Made]) -> Made:
        result: Any = self.get(key, self)  # None may be a result
        if result is self:
            result = self[key] = work_out()
        return result  # type: ignore[no-any-return]


class _NoCache(Cache[Any, Any]):
    __slots__ = ()

    def __setitem__(self, key: Any, result: Any) -> None:
        pass

    def setdefault(self, key: Any, result: Any = None) -> Any:
        return result
