"""Results that are kept under a key. With `PUNCHBOARD_NO_CACHE=1` none is, and the output must not change."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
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


class OnDemand(Mapping[str, Result]):
    """Things by name, each made when it is first asked for."""

    def __init__(self, names: Iterable[str], make: Callable[[str], Result]) -> None:
        self._names, self._make = dict.fromkeys(names), cache(make)

    def __getitem__(self, name: str) -> Result:
        if name not in self._names:
            raise KeyError(name)
        return self._make(name)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Deferred(Mapping[str, Result]):
    """Things by name, all made when any is first asked for."""

    def __init__(self, make: Callable[[], Mapping[str, Result]]) -> None:
        self._make = make

    @cached_property
    def _made(self) -> Mapping[str, Result]:
        return self._make()

    def __getitem__(self, name: str) -> Result:
        return self._made[name]

    def __contains__(self, name: object) -> bool:
        return name in self._made

    def __iter__(self) -> Iterator[str]:
        return iter(self._made)

    def __len__(self) -> int:
        return len(self._made)
