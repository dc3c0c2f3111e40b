"""The faces of one component: each distinct one is drawn once, with its preflight."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Report
from punchboard.core.expression import Scope
from punchboard.core.geometry import rotation, then, translation
from punchboard.core.values import BadValueError, Value, is_true
from punchboard.inventory.model import Piece
from punchboard.layout import keys, preflight
from punchboard.layout.compiler import check_given
from punchboard.layout.easel import Easel, StopDrawingError
from punchboard.layout.face import Face, Mark, Proof
from punchboard.layout.findings import Finding
from punchboard.layout.frame import Frame
from punchboard.layout.legibility import illegible
from punchboard.layout.roles import Roles, assign_roles, card_values
from punchboard.layout.stamps import draft_mark, variant_mark
from punchboard.spec.layouts import Layout, LetScope
from punchboard.spec.model import Component, Game, game_facts

#: The work that a face may do without drawing on the run's budget: some 400 elements.
_ALLOWANCE = 4000
_PER_COPY = frozenset(["piece.copy", "piece.serial"])


class _Side(NamedTuple):
    face: Face
    findings: list[Finding]
    lettering: list[preflight.Lettering]
    layout: Layout
    scope: Scope
    frame: Frame


class Deck:
    def __init__(self, game: Game, pieces: list[Piece], easel: Easel, report: Report, draft: bool) -> None:
        self._game, self._easel, self._report, self._draft = game, easel, report, draft
        self._component: Component = pieces[0].component
        self._pieces = pieces
        self._roles: Roles | None = None
        self._faces: dict[Hashable, Face] = {}
        self._backs: dict[Hashable, _Side] = {}
        self._frames: dict[Hashable, Frame] = {}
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

    def proofs(self, piece: Piece) -> Iterator[tuple[Proof, list[Finding]]]:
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
            if not fault and self._easel.compiler.broken & {front.layout, back and back.layout}:
                fault = "layout"
            if fault and self._draft:
                face = self._face(
                    front.frame, (*face.marks, *draft_mark(fault, front.frame, self._easel.typesetter))
                )
            yield Proof(piece, face, back.face if back else None, copies, bool(fault), shown), findings
            if self.stopped:
                return

    def _front(self, piece: Piece, copy: int) -> _Side:
        if piece.layout:
            return self._draw(piece.layout, piece, copy, {}, 1)
        table, layouts = self._component.table, self._game.layouts
        if table.pictures:
            return self._finished(piece.fields["image"], piece, 1)
        self._roles = self._roles or assign_roles(self._pieces)
        small = min(piece.size) < 38 or self._component.shape != "rect"
        values = card_values(piece, self._roles, self._easel.typesetter)
        return self._draw(layouts["automatic-token" if small else "automatic"], piece, copy, values, 1)

    def _finished(self, name: str, piece: Piece, way: int) -> _Side:
        """A picture that is the whole face. One that lies the other way from the piece is turned."""
        table = self._component.table
        try:
            picture = self._easel.pictures.load(table.folder / name, piece.place)
            turned = (picture.width - picture.height) * (piece.size[0] - piece.size[1]) < 0
        except GameError:
            turned = False  # drawing it reports the fault
        values = {"image": name, "image_bleed": self._component.image_bleed, "turn": -90 * way * turned}
        return self._draw(self._game.layouts["picture"], piece, 1, values, way)

    def _back(self, piece: Piece, copy: int) -> _Side | None:
        table = self._component.table
        if piece.back is None and not (table.back and self._component.back is None):
            return None
        key: list[Hashable] = [piece.back, piece.size]
        for name in (piece.back.names | self._given) if piece.back else ():
            if name in _PER_COPY or name in ("piece.number", "item"):
                key += [id(piece), copy]
            elif "." not in name:
                value = _value_of(name, piece.scope)
                key.append((name, repr(value) if isinstance(value, str | int | float) else id(value)))
        if (known := self._backs.get(frozen := tuple(key))) is None:
            drawn = (
                self._draw(piece.back, piece, copy, {}, -1)
                if piece.back
                else self._finished(table.back, piece, -1)
            )
            known = self._backs[frozen] = drawn
        return known

    def _draw(self, layout: Layout, piece: Piece, copy: int, values: Mapping[str, Value], way: int) -> _Side:
        """`way` is 1 for a front and -1 for a back, which turns the other way to share its top edge."""
        easel = self._easel
        easel.clear()
        piece.scope.work.allow(_ALLOWANCE)
        root = easel.compiler.root(layout)
        scope, frame = self._scope(piece, copy, piece.size), self._frame(piece, 0)
        try:
            try:
                instance = easel.evaluate(root, self._bind(layout, scope, values))
                wanted = instance.values.get("orientation") if instance else None
                if wanted == ("landscape" if piece.size[0] <= piece.size[1] else "portrait"):
                    scope, frame = self._scope(piece, copy, piece.size[::-1]), self._frame(piece, -90 * way)
                    instance = easel.evaluate(root, self._bind(layout, scope, values))
                if instance and frame.trim:
                    scope = instance.scope
                    easel.place(instance, frame.trim, frame)
                if easel.lettering:
                    easel.findings += illegible(easel.lettering, easel.marks, scope.work)
                    easel.findings += preflight.overlaps(easel.lettering, scope.work)
            except GameError as fault:
                easel.failed(fault)
        except StopDrawingError:
            self.stopped = True
        face = self._face(frame, tuple(easel.marks))
        return _Side(face, easel.findings, easel.lettering, layout, scope, frame)

    def _bind(self, layout: Layout, scope: Scope, values: Mapping[str, Value]) -> Scope:
        if layout in self._easel.compiler.broken and not self._easel.compiler.root(layout).lets:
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

    def _frame(self, piece: Piece, turn: int) -> Frame:
        if (piece.size, turn) not in self._frames:
            frame = Frame(piece.size, self._component.shape, self._component.table.folder)
            if turn:
                shift = translation(0, piece.size[1]) if turn < 0 else translation(piece.size[0], 0)
                frame = frame.but(transform=then(rotation(turn), shift))
            self._frames[piece.size, turn] = frame
        return self._frames[piece.size, turn]

    def _face(self, frame: Frame, marks: tuple[Mark, ...]) -> Face:
        """The one face with these marks."""
        turn = round(90 * frame.transform[1])
        return self._faces.setdefault((frame, marks), Face(*frame.size, marks, frame.shape, turn))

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
                assert side.frame.trim is not None
                box = keys.resolve_box(
                    keys.box(side.layout.setting(written["box"]).evaluate(side.scope)), side.frame.trim
                )
        except BadValueError as fault:
            findings += map(Finding, fault.at(place, context="`mark`").diagnostics)
        except GameError as fault:
            findings += map(Finding, fault.diagnostics)
        under = (side.face.marks, side.lettering)
        marks, found = self._easel.remember(
            (side.face, text, box),
            lambda: variant_mark(text, box, place, under, side.frame, self._easel.typesetter),
        )
        findings += found
        return self._face(side.frame, (*side.face.marks, *marks))


def _value_of(name: str, scope: Scope) -> Value:
    try:
        return scope[name]
    except KeyError:
        return None  # a name of the layout's own
