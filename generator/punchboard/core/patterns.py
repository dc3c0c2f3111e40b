"""`regex` is `re.compile`, put off until the first use. Most runs need few of the package's patterns."""

import re
from typing import TYPE_CHECKING, Any


class _Pattern:
    def __init__(self, source: Any, flags: int = 0) -> None:
        self.__source = source, flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        found = vars(self)[name] = getattr(re.compile(*self.__source), name)
        return found


if TYPE_CHECKING:
    regex = re.compile
else:
    regex = _Pattern
