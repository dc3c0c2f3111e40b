"""The kinds of element. A new kind is one file here, and one line in `ELEMENT_TYPES`."""

from punchboard.layout.element import ElementType
from punchboard.layout.elements import (
    flow,
    grid,
    group,
    icon,
    image,
    network,
    qr,
    shape,
    table,
    text,
    track,
    use,
)

ELEMENT_TYPES: dict[str, ElementType] = {
    "shape": shape.SHAPE,
    "text": text.TEXT,
    "image": image.IMAGE,
    "icon": icon.ICON,
    "qr": qr.QR,
    "group": group.GROUP,
    "row": flow.ROW,
    "column": flow.COLUMN,
    "use": use.USE,
    "grid": grid.GRID,
    "track": track.TRACK,
    "network": network.NETWORK,
    "table": table.TABLE,
}
