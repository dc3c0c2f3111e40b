"""What grids, tracks and networks share: cells, each with a ground and elements of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.colors import Color
from punchboard.core.expression import Scope
from punchboard.core.expression.builtins import lines
from punchboard.core.expression.operators import is_list
from punchboard.core.geometry import Box
from punchboard.core.values import Value, as_text, typed
from punchboard.layout import keys
from punchboard.layout.context import Context
from punchboard.layout.element import Instance
from punchboard.layout.painter import Painter

_RULE = Color(90, 90, 90)
#: Keys of the boards whose cells are joined by lines.
LINK_KEYS: dict[str, keys.Reader] = {"cell_size": keys.size, "link": keys.color, "link_width": keys.distance}


class BoardCell(NamedTuple):
    box: Box
    #: What its elements see as `cell`.
    facts: dict[str, Value]


def rows_of(value: Value, separator: str | None = None) -> list[Sequence[Value]]:
    """A list of rows, or a multi-line cell. Text is split at `separator`, or else at spaces."""

    def split(row: Value) -> Sequence[Value]:
        if is_list(row):
            return row  # type: ignore[no-any-return]
        return [typed(part.strip()) for part in as_text(row).split(separator)]

    return [split(row) for row in (value if is_list(value) else lines(value))]


def draw_cells(
    instance: Instance, cells: Sequence[BoardCell], usual: keys.Values, context: Context, painter: Painter
) -> list[BoardCell]:
    """Paint every ground, and then what is on each. Gives the cells that `cell_if` leaves in."""
    element = instance.element
    assert element.cell is not None
    if "fill" not in element.nodes and "stroke" not in element.nodes:
        usual = {"stroke": _RULE, **usual}
    kept = []
    for index, cell in enumerate(cells):
        facts = {"index": index + 1, "width": cell.box.width, "height": cell.box.height, **cell.facts}
        scope = Scope({"cell": facts}, instance.scope)
        ground = painter.evaluate(element.cell, scope)
        if ground and ground.values.get("cell_if", "cell_if" not in element.nodes):
            values = {**usual, **ground.values}
            painter.figure(values["cell_shape"], cell.box, values, context)
            kept.append((cell, scope))
    for cell, scope in kept:
        painter.draw(element.children, scope, cell.box, context)
    return [cell for cell, _ in kept]
