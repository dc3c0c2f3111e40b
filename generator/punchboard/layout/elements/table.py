"""`table`: rows and columns of text, all at one size."""

import math
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from punchboard.core.colors import Color
from punchboard.core.expression.operators import is_list
from punchboard.core.geometry import Box
from punchboard.core.lengths import MM_PER_POINT, Size
from punchboard.core.values import BadValueError, Value, as_text
from punchboard.layout import keys
from punchboard.layout.context import Context
from punchboard.layout.element import ElementType, Instance
from punchboard.layout.elements.cells import rows_of
from punchboard.layout.elements.shape import paint_line
from punchboard.layout.elements.text import ALIGN, TYPE_KEYS, natural_size, put_block, set_text, text_style
from punchboard.layout.painter import Painter
from punchboard.text.model import Style

Row = tuple[str, ...]


def _rows(value: Value) -> tuple[Row, ...]:
    if isinstance(value, Mapping):
        value = [[key, entry] for key, entry in value.items()]
    elif is_list(value):
        value = [list(row.values()) if isinstance(row, Mapping) else row for row in value]
    return tuple(tuple(map(as_text, row)) for row in rows_of(value, "|"))


def _each(read: keys.Reader) -> keys.Reader:
    return lambda value: tuple(map(read, value if is_list(value) else [value]))


class _Plan(NamedTuple):
    rows: list[Row]
    widths: list[float]
    #: Whether the first row is a header.
    headed: bool
    padding: tuple[float, float]

    def style(self, base: Style, values: keys.Values, row: int, column: int) -> Style:
        aligns = values.get("align", ("left",))
        bold = base.bold or (self.headed and row == 0)
        return base._replace(bold=bold, align=aligns[min(column, len(aligns) - 1)], valign="middle")

    def heights(self, base: Style, instance: Instance, painter: Painter) -> list[float]:
        def height(y: int, x: int, text: str) -> float:
            room = max(self.widths[x] - 2 * self.padding[1], 0.1)
            return (
                natural_size(text, self.style(base, instance.values, y, x), room, instance, painter)[1]
                if text
                else 0.0
            )

        line = base.size * MM_PER_POINT
        return [
            max([line, *(height(y, x, text) for x, text in enumerate(row))]) + 2 * self.padding[0]
            for y, row in enumerate(self.rows)
        ]


def _plan(instance: Instance, width: float, context: Context, painter: Painter) -> tuple[_Plan, Style]:
    values = instance.values
    rows = [*values.get("header", ()), *values.get("table", ()), *[()] * values.get("blank_rows", 0)]
    columns = max(map(len, rows), default=0) or len(values.get("widths", [1]))
    painter.count(len(rows) * columns, instance.element, instance.scope)
    base = text_style({key: value for key, value in values.items() if key != "align"}, context)
    top, side = (span[0] for span in values.get("cell_padding", ((0.7, 0), (1.2, 0)))[:2])
    if "widths" in values:
        weights = [values["widths"][min(x, len(values["widths"]) - 1)] for x in range(columns)]
    else:  # each column in proportion to its longest text, but no long one starves the short ones
        bold = base._replace(bold=True)
        weights = [
            2 * side
            + 0.1
            + max(
                natural_size(row[x], bold, math.inf, instance, painter)[0]
                for row in [("",) * columns, *rows]
                if x < len(row)
            )
            for x in range(columns)
        ]
        left = width
        for done, x in enumerate(sorted(range(columns), key=weights.__getitem__)):
            weights[x] = min(weights[x], left / (columns - done))
            left -= weights[x]
    total = sum(weights) or 1.0
    widths = [weight * width / total for weight in weights] if width < math.inf else weights
    return _Plan(rows, widths, "header" in values, (top, side)), base


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    values = instance.values
    plan, base = _plan(instance, box.width, context, painter)
    if not plan.rows:
        return
    while (
        sum(heights := plan.heights(base, instance, painter)) > box.height + 1e-6
        and base.size > base.min_size
    ):
        base = base._replace(size=max(base.size - max(0.25, base.size // 20), base.min_size))
    if (spare := box.height - sum(heights)) < -1e-6:
        message = (
            f"its table needs {sum(heights):.1f} mm at {base.size:g} pt; the box is {box.height:.1f} mm high"
        )
        raise BadValueError(message, "shorten the table, or enlarge the box", "text-overflow")
    tops = list(accumulate((height + spare / len(heights) for height in heights), initial=box.y))
    lefts = list(accumulate(plan.widths, initial=box.x))
    for y in range(len(plan.rows)):
        key = "header_fill" if plan.headed and y == 0 else "stripe" if (y - plan.headed) % 2 else ""
        if key in values:
            painter.figure(
                "rect", Box(box.x, tops[y], box.width, tops[y + 1] - tops[y]), {"fill": values[key]}, context
            )
    _rules(tops, lefts, box, values, context, painter)
    heading = context.but(color=values.get("header_color", context.color))
    for y, row in enumerate(plan.rows):
        for x, text in enumerate(row):
            cell = Box(lefts[x], tops[y], plan.widths[x], tops[y + 1] - tops[y])
            cell = cell.centered(max(cell.width - 2 * plan.padding[1], 0.1), cell.height)
            block = set_text(text, plan.style(base, values, y, x), cell[2:], instance, painter)
            put_block(block, cell, instance, heading if plan.headed and y == 0 else context, painter)


def _rules(
    tops: list[float], lefts: list[float], box: Box, values: keys.Values, context: Context, painter: Painter
) -> None:
    rules = values.get("rules", "all")
    lines = [[(box.x, y), (box.right, y)] for y in (tops if rules == "all" else tops[1:-1])]
    lines += [[(x, box.y), (x, box.bottom)] for x in lefts] if rules == "all" else []
    style = {
        "stroke": values.get("rule_color", Color(150, 150, 150)),
        "stroke_width": values.get("rule_width", 0.2),
    }
    for line in lines if rules != "none" else ():
        painter.marks += paint_line(line, box, style, context)


def _measure(instance: Instance, room: Size, context: Context, painter: Painter) -> Size:
    plan, base = _plan(instance, room[0], context, painter)
    return sum(plan.widths), sum(plan.heights(base, instance, painter))


TABLE = ElementType(
    {
        "table": _rows,
        "header": lambda value: _rows([value]),
        "blank_rows": keys.whole(0, 1000),
        "widths": lambda value: _each(keys.number(0.001, 10_000))(value) or (1.0,),
        "align": lambda value: _each(ALIGN)(value) or ("left",),
        "cell_padding": keys.sides,
        "rules": keys.choice("all", "rows", "none"),
        "rule_color": keys.color,
        "rule_width": keys.distance,
        "header_fill": keys.color,
        "header_color": keys.color,
        "stripe": keys.color,
        **TYPE_KEYS,
    },
    _paint,
    _measure,
    cached=True,
    printed=("header", "table"),
)
