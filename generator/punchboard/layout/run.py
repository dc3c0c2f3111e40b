"""Lays out every piece of an inventory."""

from collections.abc import Callable
from itertools import groupby

from punchboard.core import limits
from punchboard.core.diagnostics import Report
from punchboard.inventory.model import Inventory, Piece
from punchboard.layout.compiler import LayoutCompiler
from punchboard.layout.component import ComponentFaces
from punchboard.layout.face import LaidOutPiece
from punchboard.layout.findings import Finding
from punchboard.layout.painter import Painter
from punchboard.spec.model import Game


class LayoutRun:
    """One for each run over a game. It holds the fonts, pictures and compiled layouts."""

    def __init__(self, game: Game, report: Report) -> None:
        self._game, self._report = game, report
        self._compiler = LayoutCompiler(report)
        self._painter = Painter(game, self._compiler, report)
        self.typesetter, self.pictures = self._painter.typesetter, self._painter.pictures
        for layout in game.layouts.values():
            if not layout.bundled:
                self._compiler.root(layout)

    def lay_out(
        self, inventory: Inventory, *, draft: bool = False, progress: Callable[[int, int], None] | None = None
    ) -> list[LaidOutPiece]:
        _check_area(inventory)
        laid_out: list[LaidOutPiece] = []
        done = 0

        def tell(count: int) -> None:
            if progress:
                progress(done + count, len(inventory.pieces))

        for _, group in groupby(inventory.pieces, key=lambda piece: piece.component):
            pieces = list(group)
            laid_out += self._component(pieces, draft, tell)
            done += len(pieces)
        return laid_out

    def _component(self, pieces: list[Piece], draft: bool, tell: Callable[[int], None]) -> list[LaidOutPiece]:
        painter = self._painter
        painter.held, painter.smallest = {}, {}
        while True:
            deck = ComponentFaces(self._game, pieces, painter, self._report, draft)
            drawn: list[tuple[LaidOutPiece, list[Finding]]] = []
            for count, piece in enumerate(pieces, 1):
                drawn += deck.laid_out(piece)
                tell(count)
                if deck.stopped:
                    break
            painter.forget()
            if painter.held or not painter.smallest or deck.stopped:
                break
            painter.held = dict(painter.smallest)  # once more, with `same_size` text held to the smallest
        for laid, findings in drawn:
            for finding in findings:
                finding.report(laid.piece, self._report)
        return [laid for laid, _ in drawn]


def _check_area(inventory: Inventory) -> None:
    """Pages are counted only once every face is drawn, so a box that is far too large is refused here."""
    area = 0.0
    for piece in inventory.pieces:
        area += piece.size[0] * piece.size[1] * piece.copies / 1e6
        if area > limits.AREA_M2:
            what, hint = f"the box, up to `{piece.component.name}`,", "lower the counts or the sizes"
            raise limits.exceeded(what, limits.AREA_M2, "m² of pieces", piece.component.place, hint)
