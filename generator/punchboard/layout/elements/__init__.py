"""The kinds of element. A new kind is one file here, and one line in `_FILES`."""

from importlib import import_module

from punchboard.core.cache import OnDemand
from punchboard.layout.element import ElementType

#: The file that defines each, under its name in capitals.
_FILES = {
    "shape": "shape",
    "text": "text",
    "image": "image",
    "icon": "icon",
    "qr": "qr",
    "group": "group",
    "row": "flow",
    "column": "flow",
    "use": "use",
    "grid": "grid",
    "track": "track",
    "network": "network",
    "table": "table",
}
ELEMENT_TYPES = OnDemand[ElementType](
    _FILES, lambda name: getattr(import_module(f"{__name__}.{_FILES[name]}"), name.upper())
)
