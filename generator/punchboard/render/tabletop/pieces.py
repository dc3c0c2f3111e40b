"""What a piece is on an online table, where nothing is cut or folded."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from punchboard.layout.face import Face, LaidOutPiece, Text
from punchboard.render.faces import by_component

_LARGEST_COUNTER_MM = 38
_SMALLEST_SQUARE_CARD_MM = 60
_LARGEST_CARD_MM = 155

Kind = Literal["board", "card", "tile", "counter"]


class Alike(NamedTuple):
    """The pieces of one component that have one size."""

    #: Safe as a file's name. A component with several sizes has it several times.
    name: str
    kind: Kind
    laid_out: list[LaidOutPiece]

    @property
    def title(self) -> str:
        return self.laid_out[0].piece.component.title

    @property
    def copies(self) -> int:
        return sum(laid.copies for laid in self.laid_out)


def by_size(laid_out: Iterable[LaidOutPiece]) -> Iterator[Alike]:
    for name, group in by_component(laid for laid in laid_out if laid.copies):
        sizes: dict[tuple[float, float], list[LaidOutPiece]] = {}
        for laid in group:
            sizes.setdefault((laid.front.width, laid.front.height), []).append(laid)
        yield from (Alike(name, _kind(alike[0].front), alike) for alike in sizes.values())


def _kind(face: Face) -> Kind:
    short, long = sorted((face.width, face.height))
    if long > _LARGEST_CARD_MM:
        return "board"
    if long <= _LARGEST_COUNTER_MM:
        return "counter"
    small = short <= _LARGEST_COUNTER_MM or long < _SMALLEST_SQUARE_CARD_MM
    return "tile" if small or face.shape != "rect" else "card"


def wording(laid: LaidOutPiece) -> list[str]:
    """Each text on its front once, but for its name and its variant mark."""
    texts = (" ".join(mark.block.text.split()) for mark in laid.front.marks if isinstance(mark, Text))
    known = {"", laid.piece.label.casefold(), laid.mark.casefold()}
    return [text for text in dict.fromkeys(texts) if text.casefold() not in known]
