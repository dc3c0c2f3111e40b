"""Lays out every piece of an inventory."""

from collections.abc import Callable
from itertools import groupby

from punchboard.core import limits
from punchboard.core.diagnostics import Report
from punchboard.inventory.model import Inventory, Piece
from punchboard.layout.compiler import Compiler
from punchboard.layout.deck import Deck
from punchboard.layout.easel import Easel
from punchboard.layout.face import Proof
from punchboard.layout.findings import Finding
from punchboard.spec.model import Game


class Studio:
    """One for each run over a game. It holds the fonts, pictures and compiled layouts."""

    def __init__(self, game: Game, report: Report) -> None:
        self._game, self._report = game, report
        self._compiler = Compiler(report)
        self._easel = Easel(game, self._compiler, report)
        self.typesetter, self.pictures = self._easel.typesetter, self._easel.pictures
        for layout in game.layouts.values():
            if not layout.bundled:
                self._compiler.root(layout)

    def lay_out(
        self, inventory: Inventory, *, draft: bool = False, progress: Callable[[int, int], None] | None = None
    ) -> list[Proof]:
        _check_area(inventory)
        proofs: list[Proof] = []
        done = 0

        def tell(count: int) -> None:
            if progress:
                progress(done + count, len(inventory.pieces))

        for _, group in groupby(inventory.pieces, key=lambda piece: piece.component):
            pieces = list(group)
            proofs += self._component(pieces, draft, tell)
            done += len(pieces)
        return proofs

    def _component(self, pieces: list[Piece], draft: bool, tell: Callable[[int], None]) -> list[Proof]:
        easel = self._easel
        easel.held, easel.smallest = {}, {}
        while True:
            deck = Deck(self._game, pieces, easel, self._report, draft)
            drawn: list[tuple[Proof, list[Finding]]] = []
            for count, piece in enumerate(pieces, 1):
                drawn += deck.proofs(piece)
                tell(count)
                if deck.stopped:
                    break
            easel.forget()
            if easel.held or not easel.smallest or deck.stopped:
                break
            easel.held = dict(easel.smallest)  # once more, with `same_size` text held to the smallest
        for proof, findings in drawn:
            for finding in findings:
                finding.report(proof.piece, self._report)
        return [proof for proof, _ in drawn]


def _check_area(inventory: Inventory) -> None:
    """Pages are counted only once every face is drawn, so a box that is far too large is refused here."""
    area = 0.0
    for piece in inventory.pieces:
        area += piece.size[0] * piece.size[1] * piece.copies / 1e6
        if area > limits.AREA_M2:
            what, hint = f"the box, up to `{piece.component.name}`,", "lower the counts or the sizes"
            raise limits.exceeded(what, limits.AREA_M2, "m² of pieces", piece.component.place, hint)
