"""Icon sets in Iconify's JSON format."""

import json
from collections.abc import Sequence
from typing import Any

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.geometry import Box, Matrix, moved, moved_box, rotation, then
from punchboard.icons.files import icon_from_svg
from punchboard.icons.model import Icon
from punchboard.pictures.library import Pictures

_FRAME = {"left": 0, "top": 0, "width": 16, "height": 16}
_HINT = "use a file in Iconify's format, such as the `icons.json` of an @iconify-json package"


class IconSet:
    def __init__(self, data: bytes, place: Place, pictures: Pictures) -> None:
        self._place, self._pictures = place, pictures
        try:
            document = json.loads(data)
        except (ValueError, RecursionError) as cause:
            where = place._replace(line=getattr(cause, "lineno", None))
            raise GameError(error("bad-icon", "the icon set is not valid JSON", where, _HINT)) from None
        if not isinstance(document, dict) or not isinstance(document.get("icons"), dict):
            raise self._fault("the icon set has no `icons`")
        aliases = document.get("aliases")
        self._entries: dict[str, Any] = (aliases if isinstance(aliases, dict) else {}) | document["icons"]
        self._frame = {key: document.get(key, default) for key, default in _FRAME.items()}
        self.names = list(self._entries)

    def icon(self, name: str) -> Icon:
        lineage = self._lineage(name)
        merged = self._frame | {key: value for entry in reversed(lineage) for key, value in entry.items()}
        turns = [entry.get("rotate", 0) for entry in lineage]
        frame = [merged[key] for key in _FRAME]
        if not all(type(number) in (int, float) and abs(number) < 1e9 for number in frame + turns):
            raise self._fault(f"the size or rotation of icon `{name}` is not a number")
        # An alias's flips and turns add to those of its parent.
        across, down = ((-1.0) ** sum(bool(e.get(flip)) for e in lineage) for flip in ("hFlip", "vFlip"))
        flipped: Matrix = (across, 0.0, 0.0, down, 0.0, 0.0)
        matrix = then(flipped, rotation(90 * round(sum(turns))))
        view, body = moved_box(Box(*frame), matrix), lineage[-1]["body"]
        turned = _svg(view, f'<g transform="matrix({" ".join(map(str, matrix))})">{body}</g>')
        icon = icon_from_svg(
            name, _svg(frame, body), self._place, lambda: self._pictures.from_bytes(turned, name, self._place)
        )
        if icon.picture:
            return icon
        return Icon(
            name, view, tuple(layer._replace(outline=moved(layer.outline, matrix)) for layer in icon.layers)
        )

    def _lineage(self, name: str) -> list[dict[str, Any]]:
        """The entry of an icon, then its parents, up to the one with a body."""
        lineage: list[dict[str, Any]] = []
        entry = self._entries[name]
        while isinstance(entry, dict) and len(lineage) < limits.NESTING:
            lineage.append(entry)
            if isinstance(entry.get("body"), str):
                return lineage
            entry = self._entries.get(str(entry.get("parent")))
        raise self._fault(f"icon `{name}` has no `body`, and no `parent` that leads to one")

    def _fault(self, message: str) -> GameError:
        return GameError(error("bad-icon", message, self._place, _HINT))


def _svg(view: Sequence[float], body: str) -> bytes:
    head = f'<svg xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="{" ".join(map(str, view))}">'
    return f"{head}{body}</svg>".encode(errors="replace")
