"""Gapless grids of fronts and backs, with an index, for online tables that take pictures."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from punchboard.core.names import Names
from punchboard.render.faces import Turned
from punchboard.render.formats import RenderJob
from punchboard.render.spreadsheet import csv_bytes
from punchboard.render.tabletop.images import FaceGrid, blank, cell_size, drawn, hosted
from punchboard.render.tabletop.pieces import Alike, by_size

#: A piece's name, front and back.
Cell = tuple[str, Turned, Turned | None]


def atlas_files(job: RenderJob) -> Iterator[tuple[str, bytes]]:
    paths: dict[FaceGrid, list[str]] = {}

    def add(grid: FaceGrid, stem: str) -> str:
        paths.setdefault(grid, []).append(stem + grid.suffix)
        return stem + grid.suffix

    names, index = Names(), []
    for alike in by_size(job.laid_out):
        name, cells = names.claim(alike.name), _cells(alike)
        waiting, no_back = list(cells), blank(alike.laid_out[0].front)
        first = waiting[0][1]
        pixels, most_columns, most_rows = cell_size(first)
        for number, start in enumerate(range(0, len(waiting), most_columns * most_rows), 1):
            chunk = waiting[start : start + most_columns * most_rows]
            rows = -(-len(chunk) // most_columns)
            columns = -(-len(chunk) // rows)
            sides = {"fronts": tuple(front for _, front, _ in chunk)}
            if any(back for _, _, back in chunk):
                sides["backs"] = tuple(back or Turned(no_back).lying(first.wide) for _, _, back in chunk)
            entry: dict[str, Any] = {"component": alike.laid_out[0].piece.component.name, "backs": None}
            for side, faces in sides.items():
                grid = FaceGrid(faces, pixels, (columns, rows), "cut")
                entry[side] = add(grid, f"{name}-{number}-{side}-{columns}x{rows}")
            entry |= {"columns": columns, "rows": rows, "cell_pixels": pixels, "cell_mm": first.size}
            index.append(entry | {"cells": [{"name": cell[0], "count": cells[cell]} for cell in chunk]})
        if job.base_url:
            table, single = [("label", "image", "back")], Names()
            urls: dict[Turned | None, str] = {None: ""}
            for (label, front, back), copies in cells.items():
                for face, stem in ((front, label), (back, f"{label} back")):
                    if face and face not in urls:
                        urls[face] = hosted(
                            job.base_url, add(FaceGrid.of(face, "cut"), f"{name}/{single.claim(stem)}")
                        )
                table += [(label, urls[front], urls[back])] * copies
            yield f"atlas/{name}.csv", csv_bytes(table)
    for grid, data in drawn(paths, job.progress):
        yield from ((f"atlas/{path}", data) for path in paths[grid])
    document = json.dumps({"format": 1, "title": job.title, "sheets": index}, indent=1)
    yield "atlas/index.json", document.encode()


def _cells(alike: Alike) -> Counter[Cell]:
    """All lie as the first is read, since a grid has one shape of cell."""
    wide, cells = Turned.as_read(alike.laid_out[0].front).wide, Counter[Cell]()
    for laid in alike.laid_out:
        back = Turned.as_read(laid.back).lying(wide) if laid.back else None
        cells[laid.piece.label, Turned.as_read(laid.front).lying(wide), back] += laid.copies
    return cells
