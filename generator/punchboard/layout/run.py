"""Lays out every piece of an inventory."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import Report
from punchboard.core.values import as_text
from punchboard.inventory.model import Inventory, Piece
from punchboard.layout.compiler import LayoutCompiler
from punchboard.layout.component import ComponentFaces
from punchboard.layout.element import Element
from punchboard.layout.elements.picture_files import named_pictures
from punchboard.layout.face import Face, LaidOutPiece, Text
from punchboard.layout.findings import Finding
from punchboard.layout.kept import Kept
from punchboard.layout.painter import Painter, Placed
from punchboard.spec.model import Game

if TYPE_CHECKING:
    from punchboard.translation.language import Language


class OneSide(NamedTuple):
    face: Face
    findings: list[Finding]
    placed: list[Placed]


class LayoutRun:
    """One for each run over a game. It holds the fonts, pictures and compiled layouts."""

    def __init__(self, game: Game, report: Report, kept: Kept | None = None) -> None:
        self._report, self._kept = report, kept
        self._painter = kept.painter(game, report) if kept else Painter(game, LayoutCompiler(report), report)
        self._held = kept.held if kept else {}
        #: All that was found on faces, with the piece of each. The report merges those that are alike.
        self.findings: list[tuple[Piece, Finding]] = []
        #: By the value of the option `lang`. None for the language that the game is written in.
        self.languages: dict[str, Language | None] = {}
        self._game = game
        self.typesetter, self.pictures = self._painter.typesetter, self._painter.pictures
        for layout in game.layouts.own:
            self._painter.compiler.root(kept.layout(layout) if kept else layout)

    def language(self, inventory: Inventory) -> "Language | None":
        """That of a box, in which the painter and the typesetter work from now on."""
        name = as_text(inventory.options.get("lang", ""))
        if name in self._game.translations and name not in self.languages:
            from punchboard.translation.language import read_language

            self.languages[name] = read_language(self._game, name, self._report)
        language, painter = self.languages.get(name), self._painter
        if language is not (painter.translator and painter.translator.language):
            from punchboard.layout.translating import Translator

            painter.translator = Translator(language) if language else None
            self.typesetter.use_language(name if language else "", language.symbols() if language else None)
        return language

    def one_side(
        self, inventory: Inventory, piece: Piece, copy: int = 1, back: bool = False
    ) -> OneSide | None:
        """A side of one piece, at the cost of just that. None for a blank back.

        It has no variant mark, and its `same_size` texts are as large as in the last whole run.
        """
        pieces = [other for other in inventory.pieces if other.component is piece.component]
        self.language(inventory)
        self._painter.forget()
        held, self._painter.held = self._painter.held, self._held.get(piece.component.name, {})
        drawn = ComponentFaces(pieces, self._painter, self._report, False, self._kept).placed(
            piece, copy, back
        )
        self._painter.forget()
        self._painter.held = held  # `in_steps` may be halfway
        return drawn and OneSide(*drawn)

    def lay_out(
        self, inventory: Inventory, *, draft: bool = False, progress: Callable[[int, int], None] | None = None
    ) -> list[LaidOutPiece]:
        laid_out: list[LaidOutPiece] = []
        for done in self.in_steps(inventory, laid_out, draft):
            if progress:
                progress(done, len(inventory.pieces))
        return laid_out

    def in_steps(self, inventory: Inventory, laid_out: list[LaidOutPiece], draft: bool) -> Iterator[int]:
        """Fills `laid_out`. It pauses after each piece, and says how many are done."""
        _check_area(inventory)
        self.language(inventory)
        done = 0
        for _, group in groupby(inventory.pieces, key=lambda piece: piece.component):
            pieces = list(group)
            laid_out += yield from self._component(pieces, draft, done)
            done += len(pieces)

    def _component(
        self, pieces: list[Piece], draft: bool, done: int
    ) -> Generator[int, None, list[LaidOutPiece]]:
        painter = self._painter
        painter.forget()  # an earlier run may have been stopped halfway
        painter.held = {}
        painter.pictures.read_ahead(named_pictures(pieces, painter.game.root))
        while True:
            deck = ComponentFaces(pieces, painter, self._report, draft, self._kept)
            drawn: list[tuple[LaidOutPiece, list[Finding]]] = []
            for count, piece in enumerate(pieces, 1):
                drawn += deck.laid_out(piece)
                yield done + count
                if deck.stopped:
                    break
            painter.forget()
            if painter.held or deck.stopped or not (smallest := _smallest(laid for laid, _ in drawn)):
                break
            painter.held = smallest  # once more, with `same_size` text held to the smallest
        self._held[pieces[0].component.name] = painter.held
        for laid, findings in drawn:
            for finding in findings:
                finding.report(laid.piece, self._report)
                self.findings.append((laid.piece, finding))
        return [laid for laid, _ in drawn]


def _smallest(laid_out: Iterable[LaidOutPiece]) -> dict[Element, float]:
    """The smallest size that each `same_size` text came out at."""
    sizes: dict[Element, float] = {}
    for face in {face: None for laid in laid_out for face in (laid.front, laid.back) if face}:
        for mark in face.marks:
            if type(mark) is Text and mark.origin and mark.origin.values.get("same_size") and mark.block.fits:
                sizes[mark.origin.element] = min(
                    sizes.get(mark.origin.element, math.inf), mark.block.text_size
                )
    return sizes


def _check_area(inventory: Inventory) -> None:
    """Pages are counted only once every face is drawn, so a box that is far too large is refused here."""
    area = 0.0
    for piece in inventory.pieces:
        area += piece.size[0] * piece.size[1] * piece.copies / 1e6
        if area > limits.AREA_M2:
            what, hint = f"the box, up to `{piece.component.name}`,", "lower the counts or the sizes"
            raise limits.exceeded(what, limits.AREA_M2, "m² of pieces", piece.component.place, hint)
