"""The one question: is each letter or icon on the piece, uncovered, and distinct from what lies behind it?

The paint around a figure is narrowed to its box, to each line and to each letter, and the search ends as soon
as what is left is plainly harmless. Only a letter that an edge or a picture passes through has its ink tried
point by point.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from punchboard.core.colors import BLACK, WHITE, Color, contrast, luminance
from punchboard.core.edges import Bounds, Edges, area, common, middle
from punchboard.core.geometry import Point
from punchboard.layout.face import Image
from punchboard.layout.preflight.figures import Figure, IconFigure, Inks, Sign
from punchboard.layout.preflight.layers import Layer, Patch

Cause = Literal["off the piece", "clipped", "covered", "faint"]

#: The share of its ink that a letter, and an icon, can lose to each cause and still be read.
_LETTER: dict[Cause, float] = {"off the piece": 1.0, "clipped": 0.25, "covered": 0.35, "faint": 0.45}
_ICON: dict[Cause, float] = {"off the piece": 0.15, "clipped": 0.15, "covered": 0.55, "faint": 0.6}
#: The share of a QR code that may be covered. Whoever sets its `correction` means to put a logo on it.
_CODE, _CODE_WITH_CORRECTION = 0.05, 0.3
#: Below this share of the wanted contrast, one letter is enough. Above it, it takes half a line.
_LOST = 0.7
#: The share of its ink that a letter can lose to all causes together.
_RUINED = 0.6
#: The share of a line's ink that a busy ground may swallow.
_BUSY = 0.2
#: An outline is the letters' ground if it is this wide, as a share of the widest line that they can bear.
_HALO = 0.2


class Fault(NamedTuple):
    cause: Cause
    #: The contrast that is left, as a share of what is wanted.
    left: float = 0.0
    #: What covers it, or lies behind it. None is the paper.
    layer: Layer | None = None
    ink: Color = WHITE
    ground: Color = WHITE
    #: The word in which it shows.
    word: str = ""


class View(NamedTuple):
    """What bears on some box of a figure. Layers are listed from the top down."""

    above: Sequence[Patch]
    below: Sequence[Patch]
    #: The outlines that it shows within, unless the box is wholly inside them.
    windows: Sequence[tuple[Edges, Cause]]

    def within(self, bounds: Bounds) -> "View":
        windows = [w for w in self.windows if w[0].cross(bounds) or not w[0].hold(middle(bounds))]
        return View(_narrowed(self.above, bounds), _narrowed(self.below, bounds), windows)

    @property
    def cost(self) -> int:
        layers = sum([patch.layer.cost for patch in (*self.above, *self.below)])
        return layers + sum([1 + len(window.outline) // 40 for window, _ in self.windows])

    @property
    def uniform(self) -> bool:
        return not self.windows and all(patch.color for patch in (*self.above, *self.below))

    def ground(self, point: Point) -> tuple[Color, Layer | None]:
        result, top = WHITE, None
        for color, layer in reversed(_colors(self.below, point)):
            result, top = color.over(result), layer
        return result, top


def view_of(above: Iterable[Layer], below: Iterable[Layer], windows: Sequence[tuple[Edges, Cause]]) -> View:
    def patches(layers: Iterable[Layer]) -> list[Patch]:
        return [Patch(layer, None, layer.darkest, layer.lightest, False) for layer in layers]

    return View(patches(above), patches(below), windows)


def _narrowed(patches: Sequence[Patch], bounds: Bounds) -> list[Patch]:
    found = []
    for patch in patches:
        if narrow := patch if patch.color else patch.layer.within(bounds):
            found.append(narrow)
            if narrow.solid:
                break
    return found


def _colors(patches: Sequence[Patch], point: Point) -> list[tuple[Color, Layer]]:
    found = []
    for patch in patches:
        if color := patch.color or patch.layer.at(point):
            found.append((color, patch.layer))
            if color.alpha == 1:
                break
    return found


class Look:
    """One figure on one face. With `shadow`, a ground has to be poor along half a line to matter.

    `pay` is told of the work before it is done.
    """

    def __init__(
        self,
        figure: Figure,
        inks: Inks,
        pay: Callable[[int], None],
        halo: Color | None = None,
        shadow: bool = False,
    ) -> None:
        self._figure, self._inks, self._shadow = figure, inks, shadow
        self._is_icon = isinstance(figure, IconFigure)
        self._bearable = _LETTER if figure.written else _ICON
        if isinstance(figure, IconFigure) and figure.colorful:
            self._bearable = self._bearable | {"faint": 0.95}
        self._is_code = "qr" in (keys := figure.origin.element.nodes)
        if self._is_code:
            self._bearable = _ICON | {"covered": _CODE_WITH_CORRECTION if "correction" in keys else _CODE}
        if (text := figure.text) and (outline := text.mark.outline):
            halo = outline.color if outline.width >= _HALO * text.thin else halo
        ink = figure.colors[0]
        self._ringed = bool(halo and halo.alpha > 0.8 and contrast(ink.over(halo), halo) >= figure.wanted)
        self._pay = pay

    def faults(self, view: View) -> list[Fault]:
        """The first of each cause."""
        if self._harmless(view := self._within(view, self._figure.core)):
            return []
        found: dict[Cause, Fault] = {}
        for bounds, signs in self._figure.rows(self._inks):
            if not self._harmless(near := self._within(view, bounds)):
                for fault in self._row(near, signs):
                    found.setdefault(fault.cause, fault)
            if found and view.uniform:
                break
        return list(found.values())

    def _within(self, view: View, bounds: Bounds) -> View:
        self._pay(view.cost)
        return view.within(bounds)

    def _harmless(self, view: View) -> bool:
        if view.above or view.windows:
            return False
        figure, below = self._figure, view.below
        if self._ringed:
            return True
        if view.uniform:
            ground = view.ground((0.0, 0.0))[0]
            return any(self._strength(ink.over(ground), ground) >= 1 for ink in figure.colors)
        if figure.light_enough <= 1 and all(patch.darkest >= figure.light_enough for patch in below):
            return True
        return below[-1].solid and all(patch.lightest <= figure.dark_enough for patch in below)

    def _strength(self, ink: Color, ground: Color) -> float:
        """1 is just enough."""
        ratio = contrast(ink, ground)
        if self._is_icon and min(luminance(ink), luminance(ground)) > 0.1:
            # Paper keeps pale tones and hues apart far better than it does dark ones.
            return max(ratio / 1.1, math.dist(ink[:3], ground[:3]) / 80)
        return ratio / self._figure.wanted

    def _row(self, view: View, signs: Iterable[Sign]) -> Iterator[Fault]:
        """A cover or a clip counts at once. A poor ground counts for one letter only if that is lost."""
        count, swallowed, piece = 0, 0.0, (0, 0, *self._figure.origin.context.size)
        weak: list[Fault] = []
        lost: list[Fault] = []
        for sign in signs:
            if self._figure.written and not area(common(sign.bounds, piece)):
                continue  # text off the piece has a check of its own
            count += 1
            spoiled, spots = self._spoiled(self._within(view, sign.bounds), sign)
            gone = [fault for fault in spoiled if fault.left < _LOST or self._is_icon]
            causes = [fault.cause for fault in gone]
            # Several causes may each take a little, and leave nothing.
            ruined = (
                max(causes, key=causes.count) if len(gone) > _RUINED * spots and not self._is_icon else None
            )
            for cause in dict.fromkeys(fault.cause for fault in spoiled):
                some, plain = (
                    [f._replace(word=sign.word) for f in of if f.cause == cause] for of in (spoiled, gone)
                )
                most = self._bearable[cause] * spots
                is_lost = len(plain) > most or cause == ruined
                if cause != "faint":
                    if is_lost or len(some) == spots:
                        yield some[0]
                    continue
                swallowed += len(plain) / spots
                if is_lost:
                    lost.append(plain[len(plain) // 2])
                if is_lost or len(some) > most:
                    weak.append(some[len(some) // 2])
        if weak and 2 * len(weak) >= count:
            yield (lost or weak)[0]._replace(word="") if len(weak) == count else (lost or weak)[0]
        elif not self._shadow and (lost or (weak and swallowed > _BUSY * count)):
            yield (lost or weak)[0]

    def _spoiled(self, view: View, sign: Sign) -> tuple[list[Fault], int]:
        """What is wrong at each spoiled point of its ink, the worst first, and how many points it has."""
        if self._harmless(view):
            return [], 0
        spots = sign.spots()
        if view.uniform and not self._is_icon:
            spots = spots[:1]
        self._pay(len(spots) * view.cost)
        # It takes half of an icon, or of a letter on a picture, to lose it: a few points will show that.
        on_picture = not view.above and any(isinstance(patch.layer.mark, Image) for patch in view.below)
        few = spots[2::5] if self._is_icon else spots[1::3] if on_picture else None
        if few and not (view.windows or self._is_code) and not any(self._spot(view, *spot) for spot in few):
            return [], 0
        found = filter(None, (self._spot(view, *spot) for spot in spots))
        return sorted(found, key=lambda fault: fault.left), len(spots)

    def _spot(self, view: View, point: Point, ink: Color) -> Fault | None:
        """What spoils the ink at a point."""
        for window, cause in view.windows:
            if not window.hold(point):
                return Fault(cause)
        ground, behind = view.ground(point)
        ink = ink.over(ground)
        strength = math.inf if self._ringed else self._strength(ink, ground)
        covers = _colors(view.above, point)
        if covers and (strength >= 1 or covers[-1][0].alpha > 0.9):
            seen, beside = (BLACK, WHITE) if self._ringed else (ink, ground)
            for color, _ in reversed(covers):
                seen, beside = color.over(seen), color.over(beside)
            if (left := self._strength(seen, beside)) < 1:
                return Fault("covered", left, max(covers, key=lambda cover: cover[0].alpha)[1])
        return Fault("faint", strength, behind, ink, ground) if strength < 1 else None
