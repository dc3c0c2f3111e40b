"""A face: a flat list of placed paths, glyph runs and pictures, in mm from the top left of the cut piece.

Whatever touches the cut edge is drawn `limits.BLEED_MM` past it, whatever the bleed will be, so
whoever paints a face must clip it. Faces of one deck share the marks and outlines that they have in
common, as the same objects, so renderers can cache by identity.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from punchboard.core.colors import Color
from punchboard.core.edges import Edges
from punchboard.core.geometry import IDENTITY, Box, Matrix, Outline, Point, bounds, moved_box
from punchboard.inventory.model import Piece
from punchboard.pictures.library import Picture
from punchboard.text.model import Block, Halo

if TYPE_CHECKING:
    from punchboard.layout.context import Context
    from punchboard.layout.element import Element


class Origin(NamedTuple):
    """The element that made a mark, with its values, its box, and what it took over from those around it."""

    element: "Element"
    values: Mapping[str, Any]
    box: Box
    context: "Context"


class Gradient(NamedTuple):
    """From `start` to `end`, in the coordinates of its outline. A radial one is centred on `start`."""

    radial: bool
    start: Point
    end: Point
    #: Offsets that rise from 0 to 1.
    stops: tuple[tuple[float, Color], ...]

    def at(self, point: Point) -> Color:
        (x, y), (dx, dy) = ((to[0] - self.start[0], to[1] - self.start[1]) for to in (point, self.end))
        if self.radial:
            share = math.hypot(x, y) / (math.hypot(dx, dy) or 1.0)
        else:
            share = (x * dx + y * dy) / (dx * dx + dy * dy or 1.0)
        for (before, one), (after, other) in pairwise(self.stops):
            if share <= after:
                return one.mixed(other, max(share - before, 0.0) / (after - before or 1.0))
        return self.stops[-1][1]


class Pen(NamedTuple):
    """The ends and corners of a stroke in SVG art, in SVG's words."""

    cap: str
    join: str
    miter_limit: float
    dash_offset: float


#: In the order in which PDF numbers them.
CAPS, JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")


@dataclass(eq=False, slots=True)
class Shape:
    """The outline and stroke width are in its own coordinates, which `transform` takes to the face's."""

    outline: Outline
    fill: Color | Gradient | None = None
    stroke: Color | None = None
    stroke_width: float = 0.0
    dash: tuple[float, ...] = ()
    #: Round caps and joins, else butt and mitre.
    rounded: bool = False
    even_odd: bool = False
    transform: Matrix = IDENTITY
    #: It shows only inside all of these, which are in the face's coordinates.
    clips: tuple[Outline, ...] = ()
    #: Whether it is (part of) an icon: a figure to be read like text, where other shapes are ground.
    icon: bool = False
    #: In place of `rounded`. No face has one: it is for the shapes that renderers find in SVG art.
    pen: Pen | None = field(default=None, kw_only=True)
    #: None for what no element drew, such as a cut mark.
    origin: Origin | None = field(default=None, repr=False, kw_only=True)
    #: Worked out when first asked for.
    known_extent: Box | None = field(default=None, init=False, repr=False)
    known_edges: Edges | None = field(default=None, init=False, repr=False)

    @property
    def extent(self) -> Box:
        """The box on the face that holds all of it."""
        if self.known_extent is None:
            reach = self.stroke_width / 2 if self.stroke else 0.0
            self.known_extent = moved_box(bounds(self.outline).grown(reach), self.transform)
        return self.known_extent


@dataclass(eq=False, slots=True)
class Text:
    """The runs of a block, with the top left of its box at (x, y). Its icons are separate shapes."""

    block: Block
    x: float
    y: float
    color: Color
    transform: Matrix = IDENTITY
    clips: tuple[Outline, ...] = ()
    origin: Origin | None = field(default=None, repr=False, kw_only=True)
    #: What lies directly around its letters. An earlier mark paints it.
    outline: Halo | None = None


@dataclass(eq=False, slots=True)
class Image:
    """The whole picture, upright, stretched over `box`. Cropping is done by `clips`."""

    picture: Picture
    box: Box
    opacity: float = 1.0
    transform: Matrix = IDENTITY
    clips: tuple[Outline, ...] = ()
    #: As for a shape.
    icon: bool = False
    origin: Origin | None = field(default=None, repr=False, kw_only=True)


#: Marks never change once their element is drawn. They are not `frozen` only because that triples their cost.
Mark = Shape | Text | Image


@dataclass(eq=False, slots=True)
class Face:
    """Pieces that look the same on one side share one `Face` object, which never changes."""

    width: float
    height: float
    marks: tuple[Mark, ...]
    shape: str = "rect"
    #: Degrees clockwise by which a landscape layout was turned onto its piece.
    turn: int = 0


class LaidOutPiece(NamedTuple):
    """Copies of a piece that look the same. Serial numbers and variant marks split a piece into several."""

    piece: Piece
    front: Face
    back: Face | None
    copies: int
    #: Whether an error was found in it. Only a draft prints it, marked.
    faulty: bool = False
    #: The variant mark that its front shows, if any.
    mark: str = ""
