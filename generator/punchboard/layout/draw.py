"""Set text and icons as marks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from punchboard.core.colors import Color, contrast
from punchboard.core.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    fitting,
    moved_box,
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


def run_frames(text: Text) -> Iterator[tuple[Run, Matrix]]:
    """Each run, with the matrix that takes mm from the left end of its baseline to the face."""
    turns = text.block.turns
    for index, run in enumerate(text.block.runs):
        frame = translation(text.x + run.x, text.y + run.y)
        yield run, then(then(rotation(turns[index]), frame) if turns else frame, text.transform)


def reads_on_any_ground(text: Text) -> bool:
    """Whether its outline is wide, solid and different enough to be the ground of its letters."""
    if text.outline is None:
        return False
    color, width = text.outline
    wide = width >= 0.04 * text.block.size * MM_PER_POINT
    return wide and color.alpha > 0.9 and contrast(text.color.over(color), color) >= 3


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
    if not (block.styles or block.icons):
        return [Text(block, x, y, color, transform, clips)]

    def shown(own: Color | None) -> Color:
        return own.faded(color.alpha) if own else color

    placed = then(translation(x, y), transform)
    marks: list[Mark] = [
        Shape(
            bar,
            None if width else shown(own),
            shown(own) if width else None,
            width,
            transform=placed,
            clips=clips,
        )
        for bar, own, width in block.bars
    ]
    marks += [Text(part, x, y, shown(own), transform, clips) for part, own in _stretches(block)]
    for index, (icon, box) in enumerate(block.icons, len(block.runs)):
        style, box = block.styles[index] if block.styles else PLAIN, Box(x + box.x, y + box.y, *box[2:])
        turned = then(rotation(block.turns[index], box.center), transform) if block.turns else transform
        marks += icon_marks(icon, box, shown(style.icon_color or style.color), turned, clips)
    return marks


def _stretches(block: Block) -> Iterator[tuple[Block, Color | None]]:
    """In the order of reading, which is then the order in which a PDF is copied. The first has the icons."""
    if not (block.styles and block.runs):
        yield block, None
        return
    start, count = 0, len(block.runs)
    for (scale, color, _), group in groupby(block.styles[:count], lambda s: (s.scale, s.color, s.pill)):
        stop = start + len(list(group))
        runs, icons = block.runs[start:stop], () if start else block.icons
        turns = block.turns[start:stop] + block.turns[count : count + len(icons)]
        styles = block.styles[start:stop] + block.styles[count : count + len(icons)]
        text = "".join([word.text for run in runs for word in run.words])
        part = Block(text, block.size * scale, runs, icons, block.width, block.height, block.fits)
        yield part._replace(turns=turns, styles=styles, bars=block.bars), color
        start = stop
