"""Draws the elements of one face after another, and remembers what it has drawn before."""

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from punchboard.core import limits
from punchboard.core.cache import Cache
from punchboard.core.diagnostics import GameError, Report, error, warning
from punchboard.core.expression import Scope
from punchboard.core.geometry import Box, moved, rotation, then
from punchboard.core.lengths import Size
from punchboard.core.tuples import new
from punchboard.core.values import BadValueError, is_true
from punchboard.fonts.families import Families
from punchboard.inventory.model import Piece
from punchboard.layout import keys
from punchboard.layout.bleed import covers
from punchboard.layout.context import Context
from punchboard.layout.element import Element, Instance
from punchboard.layout.entries import in_parts, turns
from punchboard.layout.face import Mark, Origin
from punchboard.layout.findings import OF_VALUES, Finding
from punchboard.layout.outlines import clip_outline, paint_figure
from punchboard.pictures.library import Pictures
from punchboard.spec.layouts import LetScope
from punchboard.spec.model import Game
from punchboard.text.model import Block, Style
from punchboard.text.typesetter import Typesetter

if TYPE_CHECKING:
    from punchboard.layout.compiler import LayoutCompiler
    from punchboard.layout.translating import Translator

#: What drawing one element takes from the budget of work.
_STEPS = 10
_NO_PADDING = ((0.0, 0.0),) * 4
_INHERITED = frozenset(["font", "font_size", "color", "opacity", "silence", "rotate"])


class Placed(NamedTuple):
    instance: Instance
    box: Box
    context: Context
    #: 1 for a face's layout, 2 for its elements, and so on. What holds an element comes before it.
    depth: int


class StopDrawingError(Exception):
    """A face has passed a limit, so the rest of it is not drawn."""


class Painter:
    def __init__(self, game: Game, compiler: "LayoutCompiler", report: Report) -> None:
        self.game, self.compiler = game, compiler
        self.typesetter = Typesetter(game, report)
        self.pictures = Pictures(game.root, Families(game, report))
        self.translator: Translator | None = None
        #: The size that each `same_size` text is held to.
        self.held: dict[Element, float] = {}
        #: Set text, by its words, style, width and height.
        self.blocks: Cache[tuple[str, Style, float, float], Block] = Cache()
        #: The style of a text, by its element, its context and the values of its live keys.
        self.styles: Cache[Hashable, Style] = Cache()
        self._memo: Cache[Hashable, Any] = Cache()
        self._contexts: Cache[Hashable, Context] = Cache()
        #: For this face, by the identity of an instance. Each holds it, so that no other takes its address.
        self._children: Cache[int, tuple[Instance, list[Instance]]] = Cache()
        self._sizes: Cache[tuple[int, Size, Context], tuple[Instance, Size | None]] = Cache()
        self.remember = self._memo.remember
        self.clear(None)

    def clear(self, piece: Piece | None) -> None:
        """Start a new face."""
        self._piece = piece
        #: Set it to a list, to learn where each element of this face goes.
        self.placed: list[Placed] | None = None
        self.marks: list[Mark] = []
        self.findings: list[Finding] = []
        self._drawn = self._depth = 0
        self._element: Element | None = None
        self._children.clear()
        self._sizes.clear()

    def forget(self) -> None:
        self._memo.clear()
        self._contexts.clear()
        self.blocks.clear()
        self.styles.clear()

    def note(self, finding: Finding, context: Context) -> None:
        found = finding.diagnostic
        if found.severity == "error" or found.code not in context.silenced:
            self.findings.append(finding)

    def draw(self, elements: Iterable[Element], scope: Scope, parent: Box, context: Context) -> None:
        for element in elements:
            for instance in self.instances(element, scope):
                if element.kind.cached:  # as `place`, but one that was drawn before needs no box
                    key = (instance.signature, element, parent, context)
                    self.reuse(key, self._place_in, instance, parent, context)
                else:
                    self._place_in(instance, parent, context)

    def _place_in(self, instance: Instance, parent: Box, context: Context) -> None:
        box, values = instance.box_in(parent), instance.values
        # Text has a check of its own.
        if "box" in values and "text" not in values and instance.element.repeat is None:
            self._check_on_piece(instance, box, parent, context)
        self._guarded(self._paint, instance, box, context)

    def _check_on_piece(self, instance: Instance, box: Box, parent: Box, context: Context) -> None:
        # A pattern runs off the edge on purpose, but then its holder does too.
        exempt = "rotate" in instance.values or box.width < 0 or box.height < 0
        if (trim := context.trim) and not exempt and box.misses(trim) and covers(trim, parent):
            element = instance.element
            hint = "a `box` is x, y, width and height in mm, from the top left of what holds it"
            self.note(
                Finding(
                    warning("off-piece", f"`{element.name}` lies outside the piece", element.place, hint)
                ),
                context,
            )

    def instances(self, element: Element, scope: Scope) -> list[Instance]:
        """The element, as often as `repeat` and `if` say."""
        found, inner = [], scope
        try:
            for inner in (scope,) if element.repeat is None else self._turns(element, scope):
                if element.lets:
                    inner = LetScope(element.lets, {}, inner)
                wanted = element.condition is None or is_true(element.condition.evaluate(inner))
                if wanted and (instance := self.evaluate(element, inner)):
                    if self.translator and element.kind.printed and self._piece:
                        instance = self.translator.instance(instance, self._piece)
                    found.append(instance)
        except GameError as fault:
            first = len(self.findings)
            self.failed(fault)
            self._blame(first, element, "", inner)
        return found

    def children(self, instance: Instance) -> list[Instance]:
        """All that it holds. A row or column asks each time that it is measured, and when it is drawn."""
        if (known := self._children.get(id(instance))) is None:
            found = [
                each for child in instance.element.children for each in self.instances(child, instance.scope)
            ]
            known = self._children[id(instance)] = instance, found
        return known[1]

    def _turns(self, element: Element, scope: Scope) -> list[Scope]:
        assert element.repeat is not None
        try:
            value = element.repeat.evaluate(scope)
            values = in_parts(value, element.named_parts) if element.named_parts else keys.listed(value)
        except BadValueError as fault:
            self.bad_value(fault, element, "repeat", scope)
            return []
        self.count(len(values), element, scope)
        return turns(values, element.alias, element.repeat, scope)

    def evaluate(self, element: Element, scope: Scope) -> Instance | None:
        """None if one of its values is at fault."""
        if not element.live:
            return new(Instance, (element, element.fixed, scope, ()))
        values, signature = element.fixed.copy(), []
        for key, setting, read in element.live:
            try:
                value = setting.evaluate(scope)
                if value != "":
                    value = values[key] = read(value)
            except BadValueError as fault:
                self.bad_value(fault, element, key, scope)
                return None
            except GameError as fault:
                first = len(self.findings)
                self.failed(fault)
                self._blame(first, element, key, scope)
                return None
            signature.append(value)
        return new(Instance, (element, values, scope, tuple(signature)))

    def count(self, more: int, element: Element, scope: Scope) -> None:
        """Charge for drawing `more` elements or cells."""
        self._drawn += more
        try:
            if self._drawn > limits.FACE_ELEMENTS:
                hint = f"repeat `{element.name}` less often"
                raise limits.exceeded("this face", limits.FACE_ELEMENTS, "elements", element.place, hint)
            scope.work.charge(more * _STEPS, f"drawing `{element.name}`", element.place)
        except GameError as fault:
            self.failed(fault)

    def failed(self, fault: GameError) -> None:
        self.findings += map(Finding, fault.diagnostics)
        if any(found.code == "limit-exceeded" for found in fault.diagnostics):
            raise StopDrawingError

    def bad_value(self, fault: BadValueError, element: Element, key: str, scope: Scope) -> None:
        place, live = element.where(key), bool(key or element.live)
        what = f"`{key}` of `{element.name}`" if key else f"`{element.name}`"
        if live:
            message, hint = f"cannot be drawn: {fault.message}", f"{fault.remedy()} (for {what} at {place})"
        else:
            message, hint = f"{what}: {fault.message}", fault.remedy()
        self.findings.append(Finding(error(fault.code or "bad-value", message, place, hint), of_item=live))
        self._blame(len(self.findings) - 1, element, key, scope)

    def _blame(self, first: int, element: Element, key: str, scope: Scope) -> None:
        """Look for the cause of the findings from `first` on."""
        from punchboard.layout.blame import blamed

        for index, finding in enumerate(self.findings[first:], first):
            if self._piece and not finding.blamed and finding.diagnostic.code in OF_VALUES:
                self.findings[index] = blamed(finding, element, key, scope, self._piece, self.game)

    def place(self, instance: Instance, box: Box, context: Context) -> None:
        element = instance.element
        if not element.kind.cached:
            self._guarded(self._paint, instance, box, context)
            return
        self.reuse(
            (element, instance.signature, box, context), self._guarded, self._paint, instance, box, context
        )

    def reuse(self, key: Hashable, draw: Callable[..., Any], *args: Any) -> None:
        """Call `draw`, unless it was called for this key before: then its very marks are used again."""
        if (known := self._memo.get(key)) is not None:
            self.marks += known[0]
            self.findings += known[1]
            return
        marks, findings = len(self.marks), len(self.findings)
        draw(*args)
        if len(self.findings) > findings and any(finding.blamed for finding in self.findings[findings:]):
            return  # the same wrong value may have been typed somewhere else for the next piece
        self._memo[key] = (self.marks[marks:], self.findings[findings:] or ())

    def _guarded(self, step: Callable[..., Any], instance: Instance, *args: Any) -> Any:
        element, first = instance.element, len(self.findings)
        self._depth += 1
        try:
            if self._depth > limits.NESTING:
                hint = "does a layout `use` itself?"
                raise limits.exceeded(
                    f"`{element.name}`", limits.NESTING, "levels of nesting", element.place, hint
                )
            if not element.kind.cached:
                self.count(1, element, instance.scope)
            return step(instance, *args)
        except BadValueError as fault:
            self.bad_value(fault, element, "", instance.scope)
        except GameError as fault:
            self.failed(fault)
        finally:
            self._depth -= 1
            if len(self.findings) > first:
                self._blame(first, element, "", instance.scope)
        return None

    def _paint(self, instance: Instance, box: Box, context: Context) -> None:
        element, values = instance.element, instance.values
        kind = element.kind
        if "nudge" in values:
            right, down, wider, higher = values["nudge"]
            box = Box(box.x + right, box.y + down, max(box.width + wider, 0.0), max(box.height + higher, 0.0))
        if box.width < 0 or box.height < 0:
            message = f"its box comes to {box.width:.4g} × {box.height:.4g} mm"
            raise BadValueError(message, "`box` is x, y, width and height, and the last two are 0 or more")
        context = self.inside(instance, box, context)
        first, outer, self._element = len(self.marks), self._element, element
        if self.placed is not None:
            self.placed.append(Placed(instance, box, context, self._depth))
        origin = new(Origin, (element, values, box, context))
        if kind.panel and "mask" not in values and ("fill" in values or "stroke" in values):
            self.figure("rect", box, values, context)
        if "clip" in values:
            outline = moved(clip_outline(values["clip"], box, values, context), context.transform)
            context = context.but(clips=(*context.clips, outline))
        kind.paint(
            instance, keys.inset(box, values["padding"]) if "padding" in values else box, context, self
        )
        self._element = outer
        for mark in self.marks[first:]:
            if mark.origin is None:
                mark.origin = origin

    def figure(self, shape: str, box: Box, values: Any, context: Context) -> None:
        """A rect, circle or hex, painted as the `PAINT_KEYS` among `values` say."""
        paint = tuple(map(values.get, ("fill", "stroke", "stroke_width", "dash", "radius")))
        self.reuse(
            (self._element, shape, box, paint, context),
            lambda: self.marks.extend(paint_figure(shape, box, values, context)),
        )

    def measure(self, instance: Instance, room: Size, context: Context) -> Size | None:
        """The size that an element would like, padding included. None if any size will do."""
        if (known := self._sizes.get(key := (id(instance), room, context))) is None:
            known = self._sizes[key] = instance, self._guarded(self._measure, instance, room, context)
        return known[1]

    def _measure(self, instance: Instance, room: Size, context: Context) -> Size | None:
        measure = instance.element.kind.measure
        if measure is None:
            return None
        (top, _), (right, _), (bottom, _), (left, _) = instance.values.get("padding", _NO_PADDING)
        inner = (max(room[0] - left - right, 0.0), max(room[1] - top - bottom, 0.0))
        size = measure(instance, inner, self.inside(instance, None, context), self)
        return size and (size[0] + left + right, size[1] + top + bottom)

    def inside(self, instance: Instance, box: Box | None, context: Context) -> Context:
        values = instance.values
        if _INHERITED.isdisjoint(values):
            return context
        if "rotate" in values:
            return self._inside(instance, box, context)
        key = (instance.element, context, *map(values.get, _INHERITED))
        if (inner := self._contexts.get(key)) is None:
            inner = self._contexts[key] = self._inside(instance, None, context)
        return inner

    def _inside(self, instance: Instance, box: Box | None, context: Context) -> Context:
        values = instance.values
        changes = {key: values[key] for key in ("font_size", "color") if key in values}
        if "font" in values:
            changes["fonts"] = self._families(instance.element, values["font"])
        if "opacity" in values:
            changes["opacity"] = context.opacity * values["opacity"]
        if "silence" in values:
            changes["silenced"] = context.silenced.union(values["silence"])
        if box and values.get("rotate"):
            changes["transform"] = then(rotation(values["rotate"], box.center), context.transform)
        return context.but(**changes)

    def _families(self, element: Element, names: tuple[str, ...]) -> tuple[str, ...]:
        def find() -> tuple[str, ...]:
            folder = element.own_folder("font", self.game.root) or self.game.path.parent
            return tuple(self.typesetter.family(name, folder, element.where("font")) for name in names)

        return self.remember((element, names), find)
