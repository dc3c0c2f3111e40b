"""One side of one piece, drawn at the cost of just that, with its elements and its faults."""

from collections import Counter

from punchboard.core.colors import Color
from punchboard.core.diagnostics import Report
from punchboard.core.geometry import box_around, then
from punchboard.editor.drawn import Drawn, Side, draw_side, find_element, index_for_row, pieces_of, row_of
from punchboard.editor.messages import Json, Message
from punchboard.editor.pictures import upright
from punchboard.editor.revision import Revision
from punchboard.editor.session import Session
from punchboard.editor.templating import columns_of
from punchboard.editor.views.faults import describe, element_at
from punchboard.editor.views.properties import look, properties
from punchboard.editor.views.table import cells_of, why_locked
from punchboard.inventory.model import Piece
from punchboard.layout.context import Context
from punchboard.layout.face import Face
from punchboard.layout.keys import resolve_point

#: The cells of a board can be thousands, and the first few of each element serve to point at it.
_MOST_REPEATS = 150
_MOST_COLORS = 9


def piece(session: Session, message: Message) -> Json:
    """It is named by its `index` among its component's pieces, or by the `row` that gives it."""
    revision = session.revision(message)
    inventory, component = revision.kit(message).inventory, revision.component(message)
    pieces = pieces_of(inventory, component)
    index = min(max(message.whole("index"), 0), len(pieces) - 1) if pieces else None
    if "row" in message:
        index = index_for_row(pieces, message.whole("row"))
    if index is None:
        return {"component": component.name, "index": None, "of": len(pieces)}
    side = draw_side(revision, inventory, pieces[index], message.flag("back"))
    face = side.drawing.face if side.drawing else Face(*side.piece.size, (), component.shape)
    picture = session.pictures.face(face)
    turn, _ = upright(face.width, face.height, face.turn)
    selected = find_element(side, message)
    return {
        "component": component.name,
        "index": index,
        "of": len(pieces),
        "row": row_of(side.piece),
        "label": side.piece.label,
        "copies": side.piece.copies,
        "back": side.back,
        "blank": side.drawing is None,
        "size": side.piece.size,
        "shape": face.shape,
        "safe": Context(side.piece.size, face.shape, session.root).safe,
        "picture": picture._asdict()
        | {"svg": None if message.text("have") == picture.key else session.pictures.svg(picture.key)},
        "columns": list(columns_of(side.piece).items()),
        "cells": _cells(side.piece),
        "colors": _colors(face),
        "elements": [
            _element(drawn) | {"matrix": then(drawn.placed.context.transform, turn)}
            for drawn in side.elements[1:]
            if drawn.nth < _MOST_REPEATS
        ],
        "selected": properties(selected, side, revision.game) if selected else None,
        "look": look(side),
        "faults": _faults(session, revision, side, index),
    }


def _cells(piece: Piece) -> list[tuple[str, str]]:
    table = piece.component.table
    if why_locked(table) or not table.columns or piece.component.combine:
        return []
    return list(zip(table.columns, cells_of(table, row_of(piece)), strict=True))


def _colors(face: Face) -> list[str]:
    """Those that it uses most."""
    paints = (getattr(mark, key, None) for mark in face.marks for key in ("fill", "stroke", "color"))
    used = Counter(paint for paint in paints if isinstance(paint, Color) and paint.alpha == 1)
    return [color.hex for color, _ in used.most_common(_MOST_COLORS)]


def _element(drawn: Drawn) -> Json:
    values = drawn.placed.instance.values
    points = [resolve_point(point, drawn.placed.box) for point in values.get("points", ())]
    return {
        "id": drawn.id,
        "nth": drawn.nth,
        "names": drawn.names,
        "kind": drawn.kind,
        "box": drawn.placed.box,
        "ink": box_around(points) if points and "view" not in values else None,
        "ground": "fill" in values or "stroke" in values,
    }


def _faults(session: Session, revision: Revision, side: Side, index: int) -> list[Json]:
    found = []
    for finding in side.drawing.findings if side.drawing else ():
        finding.report(side.piece, report := Report(revision.game.silence))
        where = {"component": side.piece.component.name, "index": index, "back": side.back}
        where |= {"row": row_of(side.piece), "element": element_at(side, finding)}
        found += [describe(session, fault) | {"piece": where} for fault in report.diagnostics]
    return found
