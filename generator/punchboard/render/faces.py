"""Faces taken one at a time: their file names, and a page that holds just one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from punchboard.core.geometry import Box, piece_outline, rotation, then, translation
from punchboard.core.lengths import Size
from punchboard.core.names import Names
from punchboard.impose.model import Placement, Sheet
from punchboard.inventory.model import Piece
from punchboard.layout.face import Face, LaidOutPiece


class NamedFace(NamedTuple):
    #: `<component>/<name>`, with no suffix.
    path: str
    face: Face
    #: The first piece that has it.
    piece: Piece
    is_back: bool


class Turned(NamedTuple):
    face: Face
    #: Degrees clockwise.
    turn: int = 0

    @staticmethod
    def as_read(face: Face) -> "Turned":
        """The way that its layout was drawn, whichever way the piece lies."""
        return Turned(face, -face.turn)

    @property
    def size(self) -> Size:
        face = self.face
        return (face.height, face.width) if self.turn % 180 else (face.width, face.height)

    @property
    def wide(self) -> bool:
        return self.size[0] > self.size[1]

    def lying(self, wide: bool, turn: int = 90) -> "Turned":
        """Turned further, unless it lies that way already, or is square."""
        return (
            self if self.wide == wide or self.size[0] == self.size[1] else Turned(self.face, self.turn + turn)
        )

    def sheet(self, width: float, height: float) -> Sheet:
        """A page with the face in its middle."""
        centred = translation((width - self.face.width) / 2, (height - self.face.height) / 2)
        placed = then(centred, rotation(self.turn, (width / 2, height / 2))) if self.turn else centred
        return Sheet(width, height, (Placement(self.face, placed),))


def by_component(laid_out: Iterable[LaidOutPiece]) -> Iterator[tuple[str, list[LaidOutPiece]]]:
    """Each component's safe name, and its pieces."""
    groups: dict[str, list[LaidOutPiece]] = {}
    for laid in laid_out:
        groups.setdefault(laid.piece.component.name, []).append(laid)
    names = Names()
    return ((names.claim(name), group) for name, group in groups.items())


def named_faces(laid_out: Iterable[LaidOutPiece]) -> list[NamedFace]:
    """Each component's distinct fronts and backs: `07-Galleon`, `07-Galleon-back`, or one `back` for all."""
    found = []
    for folder, group in by_component(laid_out):
        names, seen = Names(), set()
        one_back = len({laid.back for laid in group}) == 1
        for laid in group:
            for face, is_back in ((laid.front, False), (laid.back, True)):
                if face and (face, is_back) not in seen:
                    seen.add((face, is_back))
                    name = "back" if is_back and one_back else _name(laid.piece, is_back, names)
                    found.append(NamedFace(f"{folder}/{name}", face, laid.piece, is_back))
    return found


def _name(piece: Piece, is_back: bool, names: Names) -> str:
    number = str(piece.number).zfill(len(str(piece.of)))
    return names.claim(f"{number} {piece.label[:40]}{' back' if is_back else ''}")


def face_sheet(face: Face, bleed: float = 0.0, *, cut: bool = False) -> Sheet:
    """A page the size of the face and its bleed. With `cut`, nothing shows outside the piece's shape."""
    clip = piece_outline(face.shape, Box(0, 0, face.width, face.height), bleed) if cut else None
    across, down = bleed, bleed
    if face.shape == "hex":  # its points move out further than its sides
        across, down = (bleed * side / min(face.width, face.height) for side in (face.width, face.height))
    placement = Placement(face, translation(across, down), clip)
    return Sheet(face.width + 2 * across, face.height + 2 * down, (placement,))
