"""The faces of one component: each distinct one is drawn once, with its preflight."""

from collections.abc import Hashable, Iterator
from itertools import groupby
from typing import NamedTuple

from punchboard.core.cache import Cache
from punchboard.core.diagnostics import GameError, Report
from punchboard.core.expression import Scope
from punchboard.core.geometry import rotation, then, translation
from punchboard.core.tuples import new
from punchboard.core.values import BadValueError, Value, is_true
from punchboard.inventory.model import Piece
from punchboard.layout import keys
from punchboard.layout.automatic.choice import Automatic, Choice, asks_for_theme
from punchboard.layout.compiler import check_given
from punchboard.layout.context import Context
from punchboard.layout.face import Face, LaidOutPiece, Mark
from punchboard.layout.findings import Finding
from punchboard.layout.kept import Kept
from punchboard.layout.painter import Painter, Placed, StopDrawingError
from punchboard.layout.preflight.check import Preflight
from punchboard.layout.reads import FacesByReads, Fingerprints, Reads
from punchboard.spec.layouts import LetScope
from punchboard.spec.model import Component, game_facts
from punchboard.spec.nodes import Node

#: The work that a face may do without drawing on the run's budget: some 400 elements.
_ALLOWANCE = 4000


class _Side(NamedTuple):
    face: Face
    findings: list[Finding]
    choice: Choice
    context: Context


class ComponentFaces:
    def __init__(
        self, pieces: list[Piece], painter: Painter, report: Report, draft: bool, kept: Kept | None
    ) -> None:
        self._painter, self._report, self._draft, self._kept = painter, report, draft, kept
        game, component = painter.game, pieces[0].component
        self._component: Component = component
        self._automatic = Automatic(game, pieces, painter.typesetter, painter.pictures, report)
        self._faces: Cache[Hashable, Face] = Cache()
        self._backs: FacesByReads[_Side] = FacesByReads()
        self._preflight = Preflight()
        self._contexts: dict[Hashable, Context] = {}
        self._about, self._prints = game_facts(game), Fingerprints()
        given = repr({name: setting.node for name, setting in component.given.items()}) if kept else ""
        language = painter.translator and painter.translator.language.key
        #: What all of its faces depend on.
        self._key = (
            component.name,
            component.shape,
            component.table.folder,
            given,
            language,
            *painter.held.items(),
        )
        #: Whether a limit was passed, so that the other pieces are not worth the wait.
        self.stopped = False
        used = dict.fromkeys(layout for piece in pieces for layout in (piece.layout, piece.back) if layout)
        try:
            if not any(template and template.names for template in (component.layout, component.back)):
                automatic = [self._automatic.layout] if pieces[0].layout is None else []
                check_given(component.given, [*used, *automatic])
        except GameError as fault:
            report.extend(fault.diagnostics)

    def laid_out(self, piece: Piece) -> Iterator[tuple[LaidOutPiece, list[Finding]]]:
        """Copies are alike until their variant mark changes, unless a side reads which copy it is."""
        copy, per_copy = 1, True
        runs = [(m, len(list(same))) for m, same in groupby(piece.marks)] if piece.marks else []
        for mark, left in runs or [("", piece.copies)]:
            if mark and (translator := self._painter.translator):
                mark = translator.language.mark(mark)
            while left:
                if per_copy:
                    front, back, per_copy = self._sides(piece, copy)
                face, findings, copies = front.face, list(front.findings), 1 if per_copy else left
                if mark:
                    reads = Reads(piece, copy, self._about)
                    face = self._marked(front, mark, reads, findings)
                    copies = 1 if reads.per_copy else copies
                yield self._finished(
                    piece, copies, "" if face is front.face else mark, face, front, back, findings
                )
                copy, left = copy + copies, left - copies
                if self.stopped:
                    return

    def placed(self, piece: Piece, copy: int, back: bool) -> tuple[Face, list[Finding], list[Placed]] | None:
        """One side drawn afresh, with where each element went. None for a blank back."""
        if (choice := self._choice(piece, back)) is None:
            return None
        placed: list[Placed] = []
        side = self._draw(choice, piece, Reads(piece, copy, self._about), back, placed)
        return side.face, side.findings, placed

    def _finished(
        self,
        piece: Piece,
        copies: int,
        mark: str,
        face: Face,
        front: _Side,
        back: _Side | None,
        findings: list[Finding],
    ) -> tuple[LaidOutPiece, list[Finding]]:
        faults = piece.fault or self._fault(front, findings), back and self._fault(back, back.findings)
        reverse = back and back.face
        if self._draft and faults[0]:
            face = self._drafted(face, faults[0], front.context)
        if self._draft and back and faults[1]:
            reverse = self._drafted(back.face, faults[1], back.context)
        laid = new(LaidOutPiece, (piece, face, reverse, copies, any(faults), mark))
        if piece.fault:  # whatever else is wrong with it may only follow from that
            return laid, []
        return laid, findings + back.findings if back else findings

    def _fault(self, side: _Side, findings: list[Finding]) -> str:
        for finding in findings:
            if finding.diagnostic.severity == "error":
                return finding.diagnostic.code
        return "layout" if side.choice.layout in self._painter.compiler.broken else ""

    def _drafted(self, face: Face, fault: str, context: Context) -> Face:
        painter = self._painter
        from punchboard.layout.overlays import draft_mark

        marks = painter.remember((fault, context), lambda: draft_mark(fault, context, painter.typesetter))
        return self._face(context, (*face.marks, *marks))

    def _sides(self, piece: Piece, copy: int) -> tuple[_Side, _Side | None, bool]:
        """The front, the back, and whether either has read which copy it is."""
        front, per_copy = self._side(piece, copy, False)
        back, back_per_copy = self._side(piece, copy, True)
        assert front
        return front, back, per_copy or back_per_copy

    def _choice(self, piece: Piece, back: bool) -> Choice | None:
        if (layout := piece.back if back else piece.layout) and not asks_for_theme(layout):
            choice: Choice | None = Choice(layout, {})
        else:
            choice = self._automatic.back(piece) if back else self._automatic.front(piece)
        return choice._replace(layout=self._kept.layout(choice.layout)) if choice and self._kept else choice

    def _side(self, piece: Piece, copy: int, back: bool) -> tuple[_Side | None, bool]:
        if (choice := self._choice(piece, back)) is None:
            return None, False
        reads = Reads(piece, copy, self._about)
        if not (back or self._kept):  # fronts seldom repeat within one run
            return self._draw(choice, piece, reads, back), reads.per_copy
        key = (choice.layout, piece.size, back, self._prints.of(choice.values or None), self._key)
        kept = self._kept.faces(choice.layout) if self._kept else self._backs
        side = kept.find(key, reads, self._prints) or self._backs.find(key, reads, self._prints)
        if side is None:
            told = self._report.calls
            side = self._draw(choice, piece, reads, back)
            # A later run would miss what went straight to the report, and the line of a fault may move.
            lasting = told == self._report.calls and not any(map(_may_move, side.findings))
            (kept if lasting else self._backs).put(key, reads, self._prints, side)
        return side, reads.per_copy

    def _draw(
        self, choice: Choice, piece: Piece, reads: Reads, back: bool, placed: list[Placed] | None = None
    ) -> _Side:
        painter = self._painter
        painter.clear(piece)
        painter.placed = placed
        piece.scope.work.allow(_ALLOWANCE)
        root, context = painter.compiler.root(choice.layout), self._context(piece, 0)
        try:
            try:
                instance = painter.evaluate(root, self._bind(choice, reads))
                wanted = instance.values.get("orientation") if instance else None
                if wanted == ("landscape" if piece.size[0] <= piece.size[1] else "portrait"):
                    # A back turns the other way, so that both sides share their top edge.
                    context = self._context(piece, 90 if back else -90)
                    reads.resize((piece.size[1], piece.size[0]))
                    instance = painter.evaluate(root, self._bind(choice, reads))
                if instance and context.trim:
                    painter.place(instance, context.trim, context)
                painter.findings += self._preflight.findings(painter.marks, reads.work)
            except GameError as fault:
                painter.failed(fault)
        except StopDrawingError:
            self.stopped = True
        findings = [finding._replace(back=True) for finding in painter.findings] if back else painter.findings
        return new(_Side, (self._face(context, tuple(painter.marks)), findings, choice, context))

    def _bind(self, choice: Choice, scope: Scope) -> Scope:
        layout, given = choice.layout, self._component.given
        if layout in self._painter.compiler.broken and not self._painter.compiler.root(layout).lets:
            return scope
        bound = layout.bind(scope, given)
        sources = {**choice.sources, **given} if self._painter.translator else given
        return LetScope(layout.lets, {**choice.values, **bound}, scope, sources) if choice.values else bound

    def _context(self, piece: Piece, turn: int) -> Context:
        if (context := self._contexts.get((piece.size, turn))) is None:
            context = Context(piece.size, self._component.shape, self._component.table.folder)
            if turn:
                shift = translation(0, piece.size[1]) if turn < 0 else translation(piece.size[0], 0)
                context = context.but(transform=then(rotation(turn), shift))
            self._contexts[piece.size, turn] = context
        return context

    def _face(self, context: Context, marks: tuple[Mark, ...]) -> Face:
        """The one face with these marks."""
        turn = round(90 * context.transform[1])
        return self._faces.setdefault((context, marks), Face(*context.size, marks, context.shape, turn))

    def _marked(self, side: _Side, text: str, reads: Reads, findings: list[Finding]) -> Face:
        layout = side.choice.layout
        node = self._component.mark or layout.keys.get("mark")
        place, box = node.place if node else self._component.place, None
        assert side.context.trim is not None
        reads.resize((side.context.trim.width, side.context.trim.height))

        def value(node: Node) -> Value:
            return layout.setting(node).evaluate(self._bind(side.choice, reads))

        try:
            if node and isinstance(node.value, str) and not is_true(value(node)):
                return side.face
            if node and node.value != "true" and (written := node.keys("`mark`", ["box"], self._report)):
                box = keys.resolve_box(keys.box(value(written["box"])), side.context.trim)
        except BadValueError as fault:
            findings += map(Finding, fault.at(place, context="`mark`").diagnostics)
        except GameError as fault:
            findings += map(Finding, fault.diagnostics)
        under = side.face.marks
        size = (self._painter.game.mark_size, self._component.layout is None)
        from punchboard.layout.overlays import variant_mark

        marks, found = self._painter.remember(
            (side.face, text, box, size, place),
            lambda: variant_mark(text, box, place, under, side.context, self._painter.typesetter, *size),
        )
        findings += found
        return self._face(side.context, (*side.face.marks, *marks))


def _may_move(finding: Finding) -> bool:
    """Whether it names a line outside its layout, or may have come of a limit on the whole run."""
    return finding.diagnostic.severity == "error" or not finding.of_pieces
