"""What an element takes over from those around it."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any

from punchboard.core.colors import Color
from punchboard.core.geometry import IDENTITY, Box, Matrix, Outline, inverse, moved_box
from punchboard.core.lengths import Size


@dataclass(eq=False, repr=False)
class Context:
    """Equal contexts are one object, so a context is a cheap part of a cache key. None is ever changed."""

    size: Size
    shape: str
    #: The folder of the component's table.
    folder: Path
    #: From the coordinates that elements use to those of the face.
    transform: Matrix = IDENTITY
    clips: tuple[Outline, ...] = ()
    opacity: float = 1.0
    fonts: tuple[str, ...] = ()
    font_size: float = 9.0
    color: Color = Color(26, 26, 26)  # noqa: RUF009 (a tuple)
    #: Below 1 where a row or column has to shrink its text.
    squeeze: float = 1.0
    silenced: frozenset[str] = frozenset()
    _derived: dict[tuple[tuple[str, Any], ...], "Context"] = field(
        default_factory=dict, init=False, repr=False
    )

    def but(self, **changes: Any) -> "Context":
        key = tuple(changes.items())
        if (found := self._derived.get(key)) is None:
            own = dict(zip(_FIELDS, _values(self), strict=True))
            changed = own | changes
            found = self._derived[key] = self if changed == own else Context(**changed)
        return found

    @cached_property
    def trim(self) -> Box | None:
        """The cut piece in this context's coordinates. None if it is turned by other than a right angle."""
        a, b = self.transform[:2]
        return None if a and b else moved_box(Box(0, 0, *self.size), inverse(self.transform))

    @cached_property
    def safe(self) -> float:
        """How far text stays inside the cut: further on cards than on counters."""
        return 3.0 if min(self.size) >= 40 else 1.5


_FIELDS = [each.name for each in fields(Context) if each.init]
_values = attrgetter(*_FIELDS)
