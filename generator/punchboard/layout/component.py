"""The faces of one component: each distinct one is drawn once, with its preflight."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Report
from punchboard.core.expression import Scope
from punchboard.core.geometry import rotation, then, translation
from punchboard.core.values import BadValueError, Value, is_true
from punchboard.inventory.model import Piece
from punchboard.layout import keys
from punchboard.layout.automatic.choice import Automatic, Choice
from punchboard.layout.compiler import check_given
from punchboard.layout.context import Context
from punchboard.layout.face import Face, LaidOutPiece, Mark
from punchboard.layout.findings import Finding
from punchboard.layout.overlays import draft_mark, variant_mark
from punchboard.layout.painter import Painter, StopDrawingError
from punchboard.layout.preflight.legibility import illegible
from punchboard.layout.preflight.lettering import Lettering, overlaps
from punchboard.spec.layouts import Layout, LetScope
from punchboard.spec.model import Component, Game, game_facts

#: The work that a face may do without drawing on the run's budget: some 400 elements.
_ALLOWANCE = 4000
_PER_COPY = frozenset(["piece.copy", "piece.serial"])


class _Side(NamedTuple):
    face: Face
    findings: list[Finding]
    lettering: list[Lettering]
    layout: Layout
    scope: Scope
    context: Context


class ComponentFaces:
    def __init__(
        self, game: Game, pieces: list[Piece], painter: Painter, report: Report, draft: bool
    ) -> None:
        self._game, self._painter, self._report, self._draft = game, painter, report, draft
        self._component: Component = pieces[0].component
        self._pieces = pieces
        self._automatic = Automatic(game, pieces, painter.typesetter, painter.pictures)
        self._faces: dict[Hashable, Face] = {}
        self._backs: dict[Hashable, _Side] = {}
        self._contexts: dict[Hashable, Context] = {}
        self._about = game_facts(game)
        self._given = frozenset[str]().union(*(setting.names for setting in self._component.given.values()))
        #: Whether a limit was passed, so that the other pieces are not worth the wait.
        self.stopped = False
        used = dict.fromkeys(layout for piece in pieces for layout in (piece.layout, piece.back) if layout)
        try:
            if not any(
                template and template.names for template in (self._component.layout, self._component.back)
            ):
                automatic = [game.layouts["automatic"]] if pieces[0].layout is None else []
                check_given(self._component.given, [*used, *automatic])
        except GameError as fault:
            report.extend(fault.diagnostics)

    def laid_out(self, piece: Piece) -> Iterator[tuple[LaidOutPiece, list[Finding]]]:
        distinct = any(
            not _PER_COPY.isdisjoint(names)
            for names in (self._given, *(layout.names for layout in (piece.layout, piece.back) if layout))
        )
        marks = piece.marks or [""] * piece.copies
        runs = (
            [(mark, 1) for mark in marks]
            if distinct
            else [(m, len(list(same))) for m, same in groupby(marks)]
        )
        copy = 1
        for mark, copies in runs:
            if copy == 1 or distinct:
                front, back = self._front(piece, copy), self._back(piece, copy)
            copy += copies
            face, findings = front.face, front.findings + (back.findings if back else [])
            if mark:
                face = self._marked(front, mark, findings)
            shown = "" if face is front.face else mark
            fault = next((f.diagnostic.code for f in findings if f.diagnostic.severity == "error"), "")
            if not fault and self._painter.compiler.broken & {front.layout, back and back.layout}:
                fault = "layout"
            if fault and self._draft:
                face = self._face(
                    front.context, (*face.marks, *draft_mark(fault, front.context, self._painter.typesetter))
                )
            yield LaidOutPiece(piece, face, back.face if back else None, copies, bool(fault), shown), findings
            if self.stopped:
                return

    def _front(self, piece: Piece, copy: int) -> _Side:
        if piece.layout:
            return self._draw(piece.layout, piece, copy, {}, 1)
        layout, values = self._automatic.front(piece)
        return self._draw(layout, piece, copy, values, 1)

    def _back(self, piece: Piece, copy: int) -> _Side | None:
        chosen = Choice(piece.back, {}) if piece.back else self._automatic.back(piece)
        if chosen is None:
            return None
        key: list[Hashable] = [chosen.layout, repr(chosen.values), piece.size]
        for name in (piece.back.names | self._given) if piece.back else ():
            if name in _PER_COPY or name in ("piece.number", "item"):
                key += [id(piece), copy]
            elif "." not in name:
                value = _value_of(name, piece.scope)
                key.append((name, repr(value) if isinstance(value, str | int | float) else id(value)))
        if (known := self._backs.get(frozen := tuple(key))) is None:
            known = self._backs[frozen] = self._draw(chosen.layout, piece, copy, chosen.values, -1)
        return known

    def _draw(self, layout: Layout, piece: Piece, copy: int, values: Mapping[str, Value], way: int) -> _Side:
        """`way` is 1 for a front and -1 for a back, which turns the other way to share its top edge."""
        painter = self._painter
        painter.clear()
        piece.scope.work.allow(_ALLOWANCE)
        root = painter.compiler.root(layout)
        scope, context = self._scope(piece, copy, piece.size), self._context(piece, 0)
        try:
            try:
                instance = painter.evaluate(root, self._bind(layout, scope, values))
                wanted = instance.values.get("orientation") if instance else None
                if wanted == ("landscape" if piece.size[0] <= piece.size[1] else "portrait"):
                    scope, context = (
                        self._scope(piece, copy, piece.size[::-1]),
                        self._context(piece, -90 * way),
                    )
                    instance = painter.evaluate(root, self._bind(layout, scope, values))
                if instance and context.trim:
                    scope = instance.scope
                    painter.place(instance, context.trim, context)
                if painter.lettering:
                    painter.findings += illegible(painter.lettering, painter.marks, scope.work)
                    painter.findings += overlaps(painter.lettering, scope.work)
            except GameError as fault:
                painter.failed(fault)
        except StopDrawingError:
            self.stopped = True
        face = self._face(context, tuple(painter.marks))
        return _Side(face, painter.findings, painter.lettering, layout, scope, context)

    def _bind(self, layout: Layout, scope: Scope, values: Mapping[str, Value]) -> Scope:
        if layout in self._painter.compiler.broken and not self._painter.compiler.root(layout).lets:
            return scope
        bound = layout.bind(scope, self._component.given)
        return LetScope(layout.lets, {**values, **bound}, scope) if values else bound

    def _scope(self, piece: Piece, copy: int, size: tuple[float, ...]) -> Scope:
        facts = {
            "number": piece.number,
            "of": piece.of,
            "copy": copy,
            "serial": piece.serial + copy - 1,
            "width": size[0],
            "height": size[1],
            "shape": self._component.shape,
        }
        return Scope({"game": self._about, "piece": facts}, piece.scope)

    def _context(self, piece: Piece, turn: int) -> Context:
        if (piece.size, turn) not in self._contexts:
            context = Context(piece.size, self._component.shape, self._component.table.folder)
            if turn:
                shift = translation(0, piece.size[1]) if turn < 0 else translation(piece.size[0], 0)
                context = context.but(transform=then(rotation(turn), shift))
            self._contexts[piece.size, turn] = context
        return self._contexts[piece.size, turn]

    def _face(self, context: Context, marks: tuple[Mark, ...]) -> Face:
        """The one face with these marks."""
        turn = round(90 * context.transform[1])
        return self._faces.setdefault((context, marks), Face(*context.size, marks, context.shape, turn))

    def _marked(self, side: _Side, text: str, findings: list[Finding]) -> Face:
        node = self._component.mark or side.layout.keys.get("mark")
        place, box = node.place if node else self._component.place, None
        try:
            if (
                node
                and isinstance(node.value, str)
                and not is_true(side.layout.setting(node).evaluate(side.scope))
            ):
                return side.face
            if node and node.value != "true" and (written := node.keys("`mark`", ["box"], self._report)):
                assert side.context.trim is not None
                box = keys.resolve_box(
                    keys.box(side.layout.setting(written["box"]).evaluate(side.scope)), side.context.trim
                )
        except BadValueError as fault:
            findings += map(Finding, fault.at(place, context="`mark`").diagnostics)
        except GameError as fault:
            findings += map(Finding, fault.diagnostics)
        under = (side.face.marks, side.lettering)
        size = (self._game.mark_size, self._pieces[0].layout is None)
        marks, found = self._painter.remember(
            (side.face, text, box, size),
            lambda: variant_mark(text, box, place, under, side.context, self._painter.typesetter, *size),
        )
        findings += found
        return self._face(side.context, (*side.face.marks, *marks))


def _value_of(name: str, scope: Scope) -> Value:
    try:
        return scope[name]
    except KeyError:
        return None  # a name of the layout's own
