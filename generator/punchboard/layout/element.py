"""Compiled elements, and what a kind of element has to provide."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.core.expression import Scope
from punchboard.core.files import Root
from punchboard.core.geometry import Box
from punchboard.core.lengths import Size, relative_length
from punchboard.core.values import as_text
from punchboard.layout import keys
from punchboard.layout.context import Context
from punchboard.layout.entries import Columns
from punchboard.spec.layouts import Layout
from punchboard.spec.nodes import Node, Setting

if TYPE_CHECKING:
    from punchboard.layout.painter import Painter

#: Keys that decide whether and how often an element is drawn, and what it sees.
CONTROL_KEYS = ("if", "repeat", "as", "let")
#: Keys that pass from a layout or a container to all that is inside it.
STYLE_KEYS: dict[str, keys.Reader] = {"font": keys.words, "font_size": keys.font_size, "color": keys.color}
COMMON_KEYS: dict[str, keys.Reader] = {
    **STYLE_KEYS,
    "box": keys.box,
    "inset": keys.sides,
    "at": keys.point,
    "size": keys.size,
    "width": relative_length,
    "height": relative_length,
    "grow": keys.number(0, 1000),
    "min": relative_length,
    "max": relative_length,
    "nudge": keys.nudge,
    "rotate": keys.number(-36000, 36000),
    "opacity": keys.number(0, 1),
    "clip": keys.choice("rect", "circle", "hex", true="rect"),
    "silence": keys.silenced,
}
PAINT_KEYS: dict[str, keys.Reader] = {
    "fill": keys.paint,
    "stroke": keys.color,
    "stroke_width": keys.distance,
    "dash": keys.dash,
    "radius": relative_length,
}
PANEL_KEYS: dict[str, keys.Reader] = {**PAINT_KEYS, "padding": keys.sides}
#: Keys of a grid, track or network that are worked out for each cell.
CELL_KEYS: dict[str, keys.Reader] = {
    **PAINT_KEYS,
    "cell_shape": keys.choice("rect", "circle", "hex", square="rect"),
    "cell_if": keys.flag,
}


class ElementType(NamedTuple):
    """A kind of element. The key that names it is among `keys`, or is `holds`."""

    keys: Mapping[str, keys.Reader]
    paint: Callable[["Instance", Box, Context, "Painter"], None]
    #: Its natural size, given the width and height on offer (either may be infinite). None: it has none.
    measure: Callable[["Instance", Size, Context, "Painter"], Size | None] | None = None
    #: The key that holds its elements. With `cell`, it takes the `CELL_KEYS`.
    holds: str = ""
    #: Whether it takes the `PANEL_KEYS`, for a ground behind it.
    panel: bool = True
    #: Whether the same values in the same box always draw the same, and are hashable.
    cached: bool = False
    #: The keys whose words print, and so are translated.
    printed: tuple[str, ...] = ()


class Live(NamedTuple):
    """A key whose value holds a template."""

    key: str
    setting: Setting
    read: keys.Reader


@dataclass(eq=False, repr=False)
class Element:
    name: str
    place: Place
    kind: ElementType
    layout: Layout
    nodes: Mapping[str, Node]
    fixed: dict[str, Any] = field(default_factory=dict)
    live: list[Live] = field(default_factory=list)
    condition: Setting | None = None
    repeat: Setting | None = None
    alias: str = "each"
    #: How many parts of each entry `as` has names for. Those names are among its `lets`.
    named_parts: int = 0
    lets: dict[str, Setting] = field(default_factory=dict)
    children: tuple["Element", ...] = ()
    #: The ground of each cell of a grid, track or network.
    cell: "Element | None" = None
    #: For a `table` with `columns`.
    columns: Columns | None = None
    #: For `use`: the part's layout, and the values given to it.
    part: Layout | None = None
    given: dict[str, Setting] = field(default_factory=dict)

    def own_folder(self, key: str, root: Root) -> Path | None:
        """The folder that a path under this key starts from. None if it was written in the library."""
        folder = self.nodes[key].folder
        return folder if not self.layout.bundled and root.holds(folder) else None

    def where(self, key: str) -> Place:
        return self.nodes[key].place if key in self.nodes else self.place


class Instance(NamedTuple):
    """An element with its values worked out. A key that is blank is absent from `values`."""

    element: Element
    values: Mapping[str, Any]
    scope: Scope
    #: The values of its live keys, in order.
    signature: tuple[Any, ...] = ()

    @property
    def placed(self) -> bool:
        """Whether it says where it goes, and so stands outside any flow."""
        return "box" in self.values or "at" in self.values or "inset" in self.values

    def extent(self, room: Size) -> tuple[float | None, float | None]:
        """The width and height that it asks for. One `size` is a square, and a share of the shorter side."""
        values = self.values
        spans = values.get("size", ())
        width = height = None
        if len(spans) == 1:
            width = height = _within(spans[0], min(room))
        elif spans:
            width, height = _within(spans[0], room[0]), _within(spans[1], room[1])
        if "width" in values:
            width = _within(values["width"], room[0])
        if "height" in values:
            height = _within(values["height"], room[1])
        return width, height

    def box_in(self, parent: Box) -> Box:
        values = self.values
        box = keys.resolve_box(values["box"], parent) if "box" in values else parent
        if "inset" in values:
            box = keys.inset(box, values["inset"])
        if "size" in values or "width" in values or "height" in values or "at" in values:
            asked = self.extent(box[2:])
            width, height = (
                room if side is None else side for side, room in zip(asked, box[2:], strict=True)
            )
            x, y = keys.resolve_point(values["at"], box) if "at" in values else box.center
            box = Box(x - width / 2, y - height / 2, width, height)
        return box


def _within(span: keys.Relative, room: float) -> float | None:
    """None for a share of a room that has no end."""
    if not span[1]:
        return max(span[0], 0.0)
    return max(keys.resolve(span, room), 0.0) if room < float("inf") else None


def plain_text(value: Any) -> str:
    """A list prints one entry to a line."""
    return as_text(value) if not isinstance(value, list) else "\n".join(as_text(v) for v in value if v != "")
