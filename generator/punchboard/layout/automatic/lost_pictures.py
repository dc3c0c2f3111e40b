"""A table that has come without its pictures still makes cards, on which emblems and words stand in."""

from collections.abc import Collection

from punchboard.core.diagnostics import Report, warning
from punchboard.core.values import as_text
from punchboard.inventory.model import Piece
from punchboard.layout.findings import Finding
from punchboard.spec.columns.contents import is_picture
from punchboard.spec.model import Component


def done_without(component: Component) -> list[str]:
    """The fields of lost pictures. Where nothing else tells cards apart, labelled placeholders must."""
    reading, lost = component.reading, component.table.origin.lost
    worded = reading.field("title") or reading.field("text")
    spared = ("none", "art", "icon", "line") if worded and "art" not in component.given else ("none",)
    return [column.field for column in reading.columns if column.field in lost and column.role in spared]


def in_words(name: str) -> str:
    """`icons/dark_wood.png` is "dark wood"."""
    if not is_picture(name):
        return name
    return name.replace("\\", "/").rpartition("/")[2].rpartition(".")[0].replace("_", " ").strip()


def warn_of_lost(piece: Piece, fields: Collection[str], report: Report) -> None:
    reading = piece.component.reading
    for field in fields:
        name = as_text(piece.fields[field]).strip()
        if not (is_picture(name) or (name and field == reading.field("art"))):
            continue
        is_back = any(column.field == field for column in reading.having("none"))
        reason, hint = (
            ("is a link", "pictures are never fetched: save it beside the table, and give its file name")
            if "://" in name
            else ("is missing", "put the pictures beside the table, or in a folder there")
        )
        message = f"is printed without {'its back' if is_back else 'its picture'}, as `{name[:100]}` {reason}"
        fault = warning("missing-picture", message, piece.place, hint)
        Finding(fault, of_item=True, group=(reason, is_back)).report(piece, report)
