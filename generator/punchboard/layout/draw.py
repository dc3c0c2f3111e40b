"""Set text and icons as marks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, repeat
from typing import NamedTuple

from punchboard.core.colors import Color
from punchboard.core.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    Point,
    apply,
    fitting,
    moved_box,
    rectangle,
    rotation,
    then,
    translation,
)
from punchboard.core.lengths import MM_PER_POINT
from punchboard.icons.model import Icon
from punchboard.layout.face import Image, Mark, Shape, Text
from punchboard.text.model import PLAIN, Block, Run


@dataclass(eq=False, slots=True)
class TextEffect(Shape):
    """The paths of letters, painted before their text. It is neither a ground nor a figure of its own."""

    #: outline or shadow.
    kind: str = "outline"


class Letter(NamedTuple):
    text: str
    #: Of the box around its ink, on the face.
    corners: list[Point]
    color: Color
    #: The index of its run in the block.
    run: int


def run_frames(text: Text) -> Iterator[tuple[Run, Matrix]]:
    """Each run, with the matrix that takes mm from the left end of its baseline to the face."""
    turns = text.block.turns
    for index, run in enumerate(text.block.runs):
        frame = translation(text.x + run.x, text.y + run.y)
        yield run, then(then(rotation(turns[index]), frame) if turns else frame, text.transform)


def letters(text: Text) -> list[Letter]:
    """Each glyph that has ink."""
    em, found = text.block.size * MM_PER_POINT, []
    for index, (run, frame) in enumerate(run_frames(text)):
        pen = 0.0
        for glyph in (glyph for word in run.words for glyph in word.glyphs):
            ink = run.font.harfbuzz.get_glyph_extents(glyph.id)
            if ink and ink.height:
                unit = em / run.font.upem
                x, y = (pen + glyph.dx) * em + ink.x_bearing * unit, glyph.dy * em - ink.y_bearing * unit
                box = Box(x, y, ink.width * unit, -ink.height * unit)
                found.append(Letter(glyph.text, [apply(frame, at) for at in box.corners], text.color, index))
            pen += glyph.advance
    return found


def icon_marks(
    icon: Icon, box: Box, color: Color, transform: Matrix = IDENTITY, clips: tuple[Outline, ...] = ()
) -> list[Mark]:
    """The icon as large as the box holds it, centred."""
    view = icon.view
    scale = min(box.width / view.width, box.height / view.height)
    placed = then(fitting(view, box.centered(view.width * scale, view.height * scale)), transform)
    if picture := icon.picture_in(color):
        within = box.centered(view.width * scale, view.height * scale)
        return [Image(picture, within, color.alpha, transform, clips, icon=True)]
    shapes, extent = [], moved_box(view, placed)
    for layer in icon.layers:
        paint = (layer.color.faded(color.alpha) if layer.color else color).faded(layer.opacity)
        fill, stroke = (None, paint) if layer.stroke_width else (paint, None)
        shapes.append(
            Shape(
                layer.outline, fill, stroke, layer.stroke_width, (), True, layer.even_odd, placed, clips, True
            )
        )
        shapes[-1].known_extent = extent  # far cheaper than the bounds of each outline, and as good
    return [*shapes]


def text_marks(
    block: Block,
    x: float,
    y: float,
    color: Color,
    transform: Matrix = IDENTITY,
    clips: tuple[Outline, ...] = (),
) -> list[Mark]:
    """What lies behind the letters, a text for each stretch of one size and colour, and then the icons."""

    def shown(own: Color | None) -> Color:
        return own.faded(color.alpha) if own else color

    if not (block.styles or block.icons):
        return [Text(block, x, y, color, transform, clips)]
    marks: list[Mark] = [
        Shape(
            rectangle(Box(x + box.x, y + box.y, *box[2:]), radius),
            shown(own),
            transform=transform,
            clips=clips,
        )
        for box, radius, own in block.bars
    ]
    marks += [Text(part, x, y, shown(own), transform, clips) for part, own in _stretches(block)]
    for (icon, box), style in zip(
        block.icons, block.styles[len(block.runs) :] or repeat(PLAIN), strict=False
    ):
        marks += icon_marks(icon, Box(x + box.x, y + box.y, *box[2:]), shown(style.color), transform, clips)
    return marks


def _stretches(block: Block) -> Iterator[tuple[Block, Color | None]]:
    """In the order of reading, which is then the order in which a PDF is copied. The first has the icons."""
    if not (block.styles and block.runs):
        yield block, None
        return
    start = 0
    for (scale, color), group in groupby(block.styles[: len(block.runs)], lambda s: (s.scale, s.color)):
        stop = start + len(list(group))
        runs, icons = block.runs[start:stop], () if start else block.icons
        text = "".join([word.text for run in runs for word in run.words])
        turns = block.turns[start:stop]
        yield (
            Block(text, block.size * scale, runs, icons, block.width, block.height, block.fits, turns=turns),
            color,
        )
        start = stop
