"""`punchboard list`."""

import io
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import click

from punchboard.cli.options import (
    GAME,
    Loader,
    format_option,
    selection_options,
    source_options,
    variant_options,
)
from punchboard.cli.terminal import counted, escaped, say, say_document, say_json, show_diagnostics
from punchboard.core.values import as_text, shortened
from punchboard.render.spreadsheet import as_cell

if TYPE_CHECKING:
    from punchboard.inventory.model import Piece
    from punchboard.pipeline.queries import PieceList


@click.command("list")
@click.argument("game", type=GAME)
@format_option("text", "json", "csv")
@variant_options
@selection_options
@source_options
def command(
    game: str, form: str, options: Mapping[str, str], only: Sequence[str], where: str | None, load: Loader
) -> None:
    """List the pieces in the box, and how many of each.

    \b
    Examples:
      punchboard list fox-and-weasel --players 8
      punchboard list cards.csv --where "cost >= 3" --format csv
    """
    from punchboard.pipeline.queries import list_pieces

    loaded = load(game)
    listing = list_pieces(loaded, options, only, where)
    show_diagnostics(listing.warnings)
    if form == "json":
        say_json(_json(loaded.title, listing))
    elif form == "csv":
        say_document(_csv(listing))
    else:
        say(*_text(loaded.title, listing))


def _total(pieces: Sequence["Piece"]) -> int:
    return sum(piece.copies for piece in pieces)


def _text(title: str, listing: "PieceList") -> Iterator[str]:
    from punchboard.inventory.variants import name_variant

    variant = f" ({name_variant(listing.options)})" if listing.options else ""
    yield f"{title}{variant}: {counted(sum(map(_total, listing.components.values())), 'piece')}"
    for component, pieces in listing.components.items():
        sizes = {piece.size for piece in pieces}
        size = ", {:g} × {:g} mm".format(*sizes.pop()) if len(sizes) == 1 else ""
        yield ""
        yield f"{component.name}: {counted(_total(pieces), 'piece')}{size}"
        for piece in pieces:
            fields = ", ".join(
                f"{name}: {shortened(' '.join(as_text(value).split()), 40)}"
                for name, value in piece.fields.items()
                if name != component.quantity and as_text(value) not in ("", piece.label)
            )
            yield f"{piece.copies:>5} × {piece.label}" + (f"  ({fields})" if fields else "")


def _json(title: str, listing: "PieceList") -> object:
    from punchboard.pipeline.queries import plain

    components = [
        {
            "name": component.name,
            "total": _total(pieces),
            "pieces": [{"count": piece.copies, "fields": plain(piece.fields)} for piece in pieces],
        }
        for component, pieces in listing.components.items()
    ]
    return {"title": title, "options": dict(listing.options), "components": components}


def _csv(listing: "PieceList") -> str:
    import csv

    pieces = [piece for pieces in listing.components.values() for piece in pieces]
    names = dict.fromkeys(
        name for piece in pieces for name in piece.fields if name != piece.component.quantity
    )
    header = ["component", "count"]
    for name in names:
        header.append(f"item.{name}" if name in header else name)
    buffer = io.StringIO()
    rows = csv.writer(buffer, lineterminator="\n")
    rows.writerow(map(_cell, header))
    for piece in pieces:
        cells = (piece.component.name, piece.copies, *(piece.fields.get(name, "") for name in names))
        rows.writerow([_cell(as_text(cell)) for cell in cells])
    return buffer.getvalue()


def _cell(text: str) -> str:
    return escaped(as_cell(text), "\n\t")
