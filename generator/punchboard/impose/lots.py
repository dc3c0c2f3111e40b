"""Proofs, sorted into lots that can share a grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from punchboard.core.diagnostics import Diagnostic, GameError, Report, error, warning
from punchboard.core.lengths import PAPERS
from punchboard.impose.grids import Cell, best_fit, cell_for
from punchboard.impose.paper import Frame, flat_frame, fold_frames
from punchboard.impose.settings import Settings, flip_edge, settle
from punchboard.impose.tiles import LEAST_ROOM, Tiling, tile
from punchboard.layout.face import Proof
from punchboard.spec.model import Component, Game, PrintSettings


@dataclass(eq=False)
class Lot:
    """Pieces of one size and shape that are printed alike, from any components."""

    #: Its place in the order of the spec.
    rank: int
    first: Proof
    cell: Cell
    #: The ways that a new page could be used for it. They are all folded or all flat.
    frames: tuple[Frame, ...]
    tiling: Tiling | None
    backed: list[Proof] = field(default_factory=list)
    #: Those with no back, or whose back is not printed.
    plain: list[Proof] = field(default_factory=list)

    @property
    def folded(self) -> bool:
        return self.frames[0].fold is not None

    def cells(self, proofs: Sequence[Proof]) -> int:
        return sum(proof.copies for proof in proofs) * (len(self.tiling.tiles) if self.tiling else 1)


def sort_into_lots(
    proofs: Sequence[Proof], game: Game, command: PrintSettings, report: Report
) -> tuple[list[Lot], str]:
    """The lots, and the edge that their back pages flip on."""
    settings: dict[Component, Settings] = {}
    with_backs: dict[Component, Settings] = {}
    lots: dict[tuple[object, ...], Lot | None] = {}
    faults: dict[tuple[str, float], Diagnostic] = {}
    for proof in proofs:
        if not proof.copies:
            continue
        component, face = proof.piece.component, proof.front
        if component not in settings:
            settings[component] = settle(command, component.print, game.print)
        paper, sides, bleed, margin = chosen = settings[component]
        backed = proof.back is not None and sides != "fronts"
        folded = backed and sides == "fold"
        key = (face.width, face.height, face.shape, paper, bleed, margin, folded)
        if key not in lots:
            lots[key] = _lot(len(lots), proof, chosen, folded, report)
        if (lot := lots[key]) is None:
            faults.setdefault((paper, margin), _no_room(component, chosen, folded))
        elif backed:
            with_backs[component] = chosen
            lot.backed.append(proof)
        else:
            lot.plain.append(proof)
    if faults:
        raise GameError(*faults.values())
    return [lot for lot in lots.values() if lot], flip_edge(with_backs, game, report)


def _lot(rank: int, proof: Proof, chosen: Settings, folded: bool, report: Report) -> Lot | None:
    """None if the margin leaves no room for it, even in tiles."""
    face = proof.front
    size = (face.width, face.height)
    flat = flat_frame(chosen.paper, chosen.margin)
    frames: tuple[Frame, ...] = fold_frames(chosen.paper, chosen.margin, chosen.bleed) if folded else (flat,)
    cell = cell_for(size, face.shape, chosen.bleed)
    if any(best_fit(cell, *frame.area[2:]).pieces for frame in frames):
        return Lot(rank, proof, cell, frames, None)
    frames = tuple(frame for frame in frames if min(frame.area[2:]) >= LEAST_ROOM)
    if not frames:
        return None
    tiling = tile(size, face.shape, chosen.bleed, frames)
    if folded and best_fit(cell, *flat.area[2:]).pieces:
        component = proof.piece.component
        message = f"`{component.name}` fits a page but not half of one, so folding it takes tiles and a seam"
        hint = "print it on both sides of the paper, or on larger paper, to keep it whole"
        report.add(warning("tiled-to-fold", message, component.place, hint))
    return Lot(rank, proof, tiling.cell, frames, tiling)


def _no_room(component: Component, chosen: Settings, folded: bool) -> Diagnostic:
    width, height = PAPERS[chosen.paper]
    message = (
        f"a margin of {chosen.margin:g} mm leaves no room for `{component.name}` "
        f"on {'folded ' * folded}{chosen.paper} paper ({width:g} × {height:g} mm)"
    )
    hint = f"lower `margin` (it is in mm, and {Settings().margin:g} suits most printers), or use larger paper"
    return error("no-room", message, component.place, hint)
