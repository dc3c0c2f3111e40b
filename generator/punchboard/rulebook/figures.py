"""Finds what a picture's address names: a file, or a face of one of the game's own pieces."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from urllib.parse import unquote

from punchboard.core.diagnostics import GameError, Place, Report, suggest, warning
from punchboard.core.geometry import Matrix, moved, then
from punchboard.core.lengths import length
from punchboard.core.values import BadValueError, Value, as_text, equal, field_name, match_key, quote
from punchboard.layout.face import Face, LaidOutPiece, Text
from punchboard.pictures.library import Pictures
from punchboard.rulebook.model import Figure
from punchboard.rulebook.template.fill import RulebookSource
from punchboard.spec.model import Game


class FigureFinder:
    def __init__(
        self,
        game: Game,
        source: RulebookSource,
        laid_out: Sequence[LaidOutPiece],
        pictures: Pictures,
        report: Report,
    ) -> None:
        self._game, self._source, self._pictures, self._report = game, source, pictures, report
        self._indexes: dict[tuple[str, str], dict[Hashable, list[LaidOutPiece]]] = {}
        self.laid_out: dict[str, list[LaidOutPiece]] = {}
        for laid in laid_out:
            self.laid_out.setdefault(laid.piece.component.name, []).append(laid)

    def figure(self, address: str, place: Place) -> Figure | None:
        """None for a piece that only other variants have. A fault is reported, and gives a placeholder."""
        name, _, query = address.partition("?")
        pairs = (pair.partition("=") for pair in query.split("&") if pair)
        wanted = {field_name(unquote(key)): unquote(value) for key, _, value in pairs}
        try:
            width = length(wanted.pop("width")) if "width" in wanted else None
            if width is not None and width < 1:
                raise BadValueError("a picture cannot be under 1 mm wide", "give `width` in mm")
            if name.startswith("piece:"):
                figure = self._piece(unquote(name.removeprefix("piece:")), wanted, place)
            else:
                figure = self._file(unquote(name), place)
        except BadValueError as fault:
            self._report.extend(fault.at(place).diagnostics)
            return Figure(None, unquote(address), place)
        return figure and figure._replace(width=width)

    def _file(self, name: str, place: Place) -> Figure:
        if re.match(r"[A-Za-z][-+.\w]+:|//", name):
            message = f"the picture {quote(name)} is not a file, and pictures are never fetched"
            self._report.add(warning("missing-picture", message, place, "save it beside the rulebook"))
            return Figure(None, name, place)
        try:
            path = self._game.root.locate(name, self._source.folders[place.file], place)
            return Figure(self._pictures.load(path, place), name, place)
        except GameError as fault:
            for found in fault.diagnostics:
                missing = found.code in ("missing-file", "outside-root")
                self._report.add(
                    warning("missing-picture", found.message, place, found.hint) if missing else found
                )
            return Figure(None, name, place)

    def _piece(self, name: str, wanted: dict[str, str], place: Place) -> Figure | None:
        if name not in self._game.components:
            raise _unknown(f"there is no component `{name}`", suggest(name, self._game.components))
        # A field may be called `side` too, and then any other value is the field's.
        side = wanted.pop("side") if wanted.get("side") in ("front", "back") else "front"
        matching = self._matching(name, wanted)
        if not matching:
            self._require_elsewhere(name, wanted)
            return None
        for laid in matching:
            if face := laid.back if side == "back" else laid.front:
                label = f"{laid.piece.label}, back" if side == "back" else laid.piece.label
                return Figure(upright(face), label, place)
        raise _unknown(
            f"this piece of `{name}` has a blank back", "give the component a `back`, or show its front"
        )

    def _matching(self, name: str, wanted: Mapping[str, str]) -> list[LaidOutPiece]:
        """Looked up by the first field, so that a picture of every card of a deck is no quadratic search."""
        laid_out = self.laid_out.get(name, [])
        if not wanted:
            return laid_out
        key, value = next(iter(wanted.items()))
        if (name, key) not in self._indexes:
            index = self._indexes[name, key] = {}
            for laid in laid_out:
                index.setdefault(match_key(as_text(laid.piece.fields.get(key, ""))), []).append(laid)
        candidates = self._indexes[name, key].get(match_key(value), laid_out)
        return [laid for laid in candidates if _matches(laid.piece.fields, wanted)]

    def _require_elsewhere(self, name: str, wanted: Mapping[str, str]) -> None:
        catalogue = self._source.catalogue
        values: dict[str, dict[str, None]] = {}
        for variant in catalogue.variants:
            stock = catalogue.stock(variant, name)
            if stock.failed:  # its own fault is reported, and may be why the piece is gone
                return
            for item in stock:
                if _matches(item, wanted):
                    return
                for key, value in item.items():
                    values.setdefault(key, {})[as_text(value)] = None
        for key, value in wanted.items():
            if key not in values:
                hint = (
                    "write `side=front` or `side=back`" if key == "side" else suggest(key, [*values, "width"])
                )
                raise _unknown(f"`{name}` has no field `{key}`", hint)
            if not any(equal(known, value) for known in values[key]):
                raise _unknown(
                    f"no piece of `{name}` has `{key}` {quote(value)}", suggest(value, values[key])
                )
        asked = " and ".join(f"`{key}` {quote(value)}" for key, value in wanted.items())
        message = f"no piece of `{name}` has {asked}" if asked else f"`{name}` has no pieces"
        raise _unknown(message, "`punchboard list` shows the pieces")


def _unknown(message: str, hint: str) -> BadValueError:
    return BadValueError(message, hint, "unknown-piece")


def _matches(fields: Mapping[str, Value], wanted: Mapping[str, str]) -> bool:
    return all(key in fields and equal(fields[key], value) for key, value in wanted.items())


def upright(face: Face) -> Face:
    """A face turned as a player holds it, if nearly all its text runs up or down the piece."""
    letters = {-1: 0, 0: 0, 1: 0}
    for mark in face.marks:
        if isinstance(mark, Text):
            a, b = mark.transform[:2]
            letters[0 if abs(a) > 1e-6 else 1 if b > 0 else -1] += len(mark.block.text)
    turn = max((0, 1, -1), key=letters.__getitem__)
    if not turn or letters[turn] < 0.8 * sum(letters.values()):
        return face
    back: Matrix = (0, -1, 1, 0, 0, face.width) if turn > 0 else (0, 1, -1, 0, face.height, 0)
    marks = tuple(
        replace(mark, transform=then(mark.transform, back), clips=tuple(moved(c, back) for c in mark.clips))
        for mark in face.marks
    )
    return Face(face.height, face.width, marks, face.shape)
