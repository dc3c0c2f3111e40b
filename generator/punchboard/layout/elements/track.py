"""`track`: numbered spaces in a line, a snake, a loop, a spiral or a ring, or along a curve."""

import math
from itertools import pairwise

from punchboard.core import limits
from punchboard.core.colors import WHITE
from punchboard.core.geometry import Box, Outline, polyline
from punchboard.core.values import BadValueError
from punchboard.layout import keys
from punchboard.layout.context import Context
from punchboard.layout.element import ElementType, Instance
from punchboard.layout.elements.cells import LINK_KEYS, BoardCell, draw_cells
from punchboard.layout.elements.shape import SHAPE, given_points, shape_outline
from punchboard.layout.elements.text import put_block
from punchboard.layout.outlines import paint_outline, smoothed
from punchboard.layout.painter import Painter
from punchboard.text.model import Style

Spot = tuple[int, int]


def _rim(left: int, top: int, right: int, bottom: int) -> list[Spot]:
    """Clockwise from the top left."""
    walk = [(x, top) for x in range(left, right + 1)] + [(right, y) for y in range(top, bottom + 1)]
    walk += [(x, bottom) for x in range(right, left - 1, -1)] + [
        (left, y) for y in range(bottom, top - 1, -1)
    ]
    return list(dict.fromkeys(walk))


def _spots(form: str, count: int, box: Box, columns: int | None) -> tuple[list[Spot], int, int]:
    """Each space's column and row, and how many columns and rows there are."""
    if form == "line":
        columns = count if box.width >= box.height else 1
    elif form == "loop":
        if count % 2 or count < 4:
            raise BadValueError(
                f"a loop cannot have {count} spaces", "use an even number from 4, or `track: ring`"
            )
        half = count // 2 + 2
        columns = max(2, min(columns or round(half * box.width / (box.width + box.height)), half - 2))
        return _rim(0, 0, columns - 1, half - columns - 1), columns, half - columns
    columns = min(columns or max(round(math.sqrt(count * box.width / box.height)), 1), count)
    rows = math.ceil(count / columns)
    if form == "spiral":
        turns = range((min(columns, rows) + 1) // 2)
        return (
            [spot for n in turns for spot in _rim(n, n, columns - 1 - n, rows - 1 - n)][:count],
            columns,
            rows,
        )
    places = (divmod(index, columns) for index in range(count))
    return [(columns - 1 - x if y % 2 and form == "snake" else x, y) for y, x in places], columns, rows


def _boxes(values: keys.Values, count: int, box: Box) -> list[Box]:
    form, gap = values.get("track", "line"), values.get("gap", 0.0)
    if form == "ring":
        reach, sine = min(box[2:]), math.sin(math.pi / max(count, 2))
        side = (reach * sine - gap) / (1 + sine)
        turns = (2 * math.pi * index / count for index in range(count))
        across, down = (box.width - side) / 2, (box.height - side) / 2
        return [
            Box(box.x + across * (1 + math.sin(t)), box.y + down * (1 - math.cos(t)), side, side)
            for t in turns
        ]
    spots, columns, rows = _spots(form, count, box, values.get("columns"))
    width, height = (box.width + gap) / columns - gap, (box.height + gap) / rows - gap
    corner = values.get("from", "top-left")
    spots = [
        (columns - 1 - x if "right" in corner else x, rows - 1 - y if "bottom" in corner else y)
        for x, y in spots
    ]
    return [Box(box.x + x * (width + gap), box.y + y * (height + gap), width, height) for x, y in spots]


def _curve(values: keys.Values, box: Box) -> Outline:
    if "d" in values:
        return shape_outline("path", box, values)
    if "points" not in values:
        raise BadValueError("a track of `path` has no route", "give it `points`, or SVG path data in `d`")
    points = given_points(box, values)
    closed = len(points) > 3 and points[0] == points[-1]
    return (
        smoothed(points[:-1] if closed else points, closed)
        if values.get("smooth", True)
        else polyline(points)
    )


def _along(values: keys.Values, count: int, box: Box) -> tuple[Outline, list[Box], list[float]]:
    """The curve, and the box and heading of each space. They stand evenly, from one end to the other."""
    from punchboard.core.route import Route

    outline = _curve(values, box)
    route = Route(outline)
    pace = route.length / max(count - (not route.closed), 1)
    steps = [route.at(index * pace) for index in range(count)]
    # On a bend, neighbours are nearer than the way between them is long.
    ring = [*steps, steps[0]] if route.closed and count > 1 else steps
    nearest = min((math.dist(a.point, b.point) for a, b in pairwise(ring)), default=min(pace, *box[2:]))
    side = nearest - values.get("gap", nearest / 8)
    size = (
        keys.resolve_size(values["cell_size"], (nearest, nearest)) if "cell_size" in values else (side, side)
    )
    return (
        outline,
        [Box(*step.point, 0, 0).centered(*size) for step in steps],
        [step.heading for step in steps],
    )


def _on_grid(values: keys.Values, count: int, box: Box) -> tuple[Outline, list[Box], list[float]]:
    """As `_along`, for the other forms."""
    boxes = _boxes(values, count, box)
    if "cell_size" in values:
        boxes = [each.centered(*keys.resolve_size(values["cell_size"], each[2:])) for each in boxes]
    route = [each.center for each in boxes]
    route += route[:1] if values.get("track") in ("loop", "ring") else []
    legs = ((route[ahead - 1], route[ahead]) for ahead in (min(n + 1, len(route) - 1) for n in range(count)))
    return polyline(route), boxes, [math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) for a, b in legs]


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    element, values = instance.element, instance.values
    if "spaces" not in element.nodes:
        raise BadValueError("a track has no `spaces`", "give their number, or a list of what is on each")
    spaces = values.get("spaces", ())
    if not spaces or min(box[2:]) <= 0:
        return
    painter.count(len(spaces), element, instance.scope)
    form = values.get("track")
    route, boxes, headings = (_along if form == "path" else _on_grid)(values, len(spaces), box)
    if min(boxes[0][2:]) <= 0:
        raise BadValueError("its spaces have no room", "use a larger box, or a smaller `gap`")
    if "link" in values and len(route) > 1:
        style = {"stroke": values["link"], "stroke_width": values.get("link_width", 2.0)}
        painter.marks += paint_outline(route, box, style | {"rounded": len(route) > 2}, context)
    cells = []
    for index, (place, value, heading) in enumerate(zip(boxes, spaces, headings, strict=True)):
        facts = {"value": value, "number": index + values.get("start", 1), "last": index + 1 == len(spaces)}
        cells.append(BoardCell(place, facts | {"heading": round(heading, 6)}))
    usual = {"cell_shape": "circle" if form in ("ring", "path") else "rect"}
    cells = draw_cells(
        instance, cells, usual | ({"fill": WHITE} if "link" in values else {}), context, painter
    )
    if (numbers := values.get("numbers", "corner" if element.children else "center")) != "false":
        for cell in cells:
            _number(cell, numbers, instance, context, painter)


def _number(cell: BoardCell, where: str, instance: Instance, context: Context, painter: Painter) -> None:
    box = cell.box.grown(-min(1.2, min(cell.box[2:]) / 10))
    align, valign = {"corner": ("left", "top"), "top": ("center", "top")}.get(where, ("center", "middle"))
    style = Style(
        context.fonts, context.font_size, min(context.font_size, 5), bold=True, align=align, valign=valign
    )
    block = painter.typesetter.set(str(cell.facts["number"]), style, box.width, box.height)
    put_block(block, box, instance, context, painter)


TRACK = ElementType(
    {
        "track": keys.choice("line", "rows", "snake", "loop", "spiral", "ring", "path", curve="path"),
        **{key: SHAPE.keys[key] for key in ("points", "d", "view", "smooth")},
        "spaces": keys.listed,
        "columns": keys.whole(1, limits.FACE_ELEMENTS),
        "from": keys.choice("top-left", "top-right", "bottom-left", "bottom-right"),
        "start": keys.whole(-(10**6), 10**6),
        "numbers": keys.choice("center", "corner", "top", "false", no="false", true="center"),
        "gap": keys.distance,
        **LINK_KEYS,
    },
    _paint,
    holds="cell",
    panel=False,
)
