"""Laid-out pieces, sorted into groups that can share a grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from punchboard.core.diagnostics import Diagnostic, GameError, Report, error, warning
from punchboard.impose.cutters import cutter_cell, cutter_frames
from punchboard.impose.grids import Cell, best_fit, cell_for
from punchboard.impose.paper import PageFrame, flat_frame, fold_frames, piece_frame
from punchboard.impose.seam_places import obstacles
from punchboard.impose.settings import Settings, flip_edge, settle
from punchboard.impose.tiles import LEAST_ROOM, Tiling, clear_of, tile
from punchboard.layout.face import Face, LaidOutPiece
from punchboard.spec.model import Component, Game, PrintSettings
from punchboard.spec.printing import PIECE, paper_size


@dataclass(eq=False, repr=False)
class Group:
    """Pieces of one size and shape that are printed alike, from any components."""

    #: Its place in the order of the spec.
    rank: int
    first: LaidOutPiece
    cell: Cell
    #: The ways that a new page could be used for it. They are all folded or all flat.
    frames: tuple[PageFrame, ...]
    tiling: Tiling | None
    backed: list[LaidOutPiece] = field(default_factory=list)
    #: Those with no back, or whose back is not printed.
    plain: list[LaidOutPiece] = field(default_factory=list)
    #: If it is tiled: the tiles of each front and back, as many as those of `tiling`.
    tilings: dict[tuple[Face, Face | None], Tiling] = field(default_factory=dict)

    @property
    def folded(self) -> bool:
        return self.frames[0].fold is not None

    def cells(self, laid_out: Sequence[LaidOutPiece]) -> int:
        return sum(laid.copies for laid in laid_out) * (len(self.tiling.tiles) if self.tiling else 1)

    def add(self, laid: LaidOutPiece, backed: bool) -> None:
        (self.backed if backed else self.plain).append(laid)
        if self.tiling and (sides := (laid.front, laid.back)) not in self.tilings:
            things = obstacles(laid.front, laid.back if backed else None)
            self.tilings[sides] = replace(self.tiling, obstacles=things)

    def with_seams_moved(self) -> "Group":
        """Itself, if no seam needs to move or none can."""
        tilings = {sides: clear_of(tiling, self.frames) for sides, tiling in self.tilings.items()}
        if tilings == self.tilings:
            return self
        width, height = map(max, zip(*(tiling.cell[:2] for tiling in tilings.values()), strict=True))
        return replace(self, cell=self.cell._replace(width=width, height=height), tilings=tilings)


def sort_into_groups(
    laid_out: Sequence[LaidOutPiece], game: Game, command: PrintSettings, report: Report
) -> tuple[list[Group], str]:
    """The groups, and the edge that their back pages flip on."""
    settings: dict[Component, Settings] = {}
    with_backs: dict[Component, Settings] = {}
    groups: dict[tuple[object, ...], Group | None] = {}
    faults: dict[tuple[str, float], Diagnostic] = {}
    for laid in laid_out:
        if not laid.copies:
            continue
        component, face = laid.piece.component, laid.front
        if component not in settings:
            settings[component] = settle(command, component.print, game.print)
        paper, sides, bleed, margin = chosen = settings[component]
        backed = laid.back is not None and sides != "fronts"
        folded = backed and sides == "fold" and paper != PIECE
        key = (face.width, face.height, face.shape, paper, bleed, margin, folded)
        if key not in groups:
            rank = len(groups)
            cut = command.cutter and not folded and _machine_group(rank, laid, chosen, command.cutter)
            groups[key] = cut or _group(rank, laid, chosen, folded, report)
        if (group := groups[key]) is None:
            faults.setdefault((paper, margin), _no_room(component, chosen, folded))
            continue
        group.add(laid, backed)
        if command.cutter and not group.frames[0].cutter:
            report.add(_by_hand(component, chosen, folded))
        if backed:
            with_backs[component] = chosen
    if faults:
        raise GameError(*faults.values())
    return [group for group in groups.values() if group], flip_edge(with_backs, game, report)


def _machine_group(rank: int, laid: LaidOutPiece, chosen: Settings, cutter: str) -> Group | None:
    """None if the machine cannot reach all round it."""
    if chosen.paper == PIECE:
        return None
    cell = cutter_cell(cutter, (laid.front.width, laid.front.height), laid.front.shape, chosen.bleed)
    frames = cutter_frames(cutter, chosen.paper, chosen.margin, cell.halo)
    fits = any(best_fit(cell, *frame.area[2:]).pieces for frame in frames)
    return Group(rank, laid, cell, frames, None) if fits else None


def _by_hand(component: Component, chosen: Settings, folded: bool) -> Diagnostic:
    if folded:
        why, hint = "is folded before it is cut", "add `--sides long-edge` to print it flat"
    elif chosen.paper == PIECE:
        why, hint = "has a page to each piece", "name a paper with `--paper`"
    else:
        why, hint = "is larger than the machine's area", "make it smaller, or cut those pages yourself"
    message = f"`{component.name}` {why}, so it is on pages to cut by hand"
    return warning("cut-by-hand", message, component.place, hint)


def _group(rank: int, laid: LaidOutPiece, chosen: Settings, folded: bool, report: Report) -> Group | None:
    """None if the margin leaves no room for it, even in tiles."""
    face = laid.front
    size = (face.width, face.height)
    if chosen.paper == PIECE:
        cell = Cell(*size, face.shape, 2 * chosen.bleed, chosen.bleed)
        return Group(rank, laid, cell, (piece_frame(size, chosen.bleed),), None)
    flat = flat_frame(chosen.paper, chosen.margin)
    frames: tuple[PageFrame, ...] = (
        fold_frames(chosen.paper, chosen.margin, chosen.bleed) if folded else (flat,)
    )
    cell = cell_for(size, face.shape, chosen.bleed)
    if any(best_fit(cell, *frame.area[2:]).pieces for frame in frames):
        return Group(rank, laid, cell, frames, None)
    frames = tuple(frame for frame in frames if min(frame.area[2:]) >= LEAST_ROOM)
    if not frames:
        return None
    tiling = tile(size, face.shape, chosen.bleed, frames)
    if folded and best_fit(cell, *flat.area[2:]).pieces:
        component = laid.piece.component
        message = f"`{component.name}` fits a page but not half of one, so folding it takes tiles and a seam"
        hint = "print it on both sides of the paper, or on larger paper, to keep it whole"
        report.add(warning("tiled-to-fold", message, component.place, hint))
    return Group(rank, laid, tiling.cell, frames, tiling)


def _no_room(component: Component, chosen: Settings, folded: bool) -> Diagnostic:
    width, height = paper_size(chosen.paper)
    message = (
        f"a margin of {chosen.margin:g} mm leaves no room for `{component.name}` "
        f"on {'folded ' * folded}{chosen.paper} paper ({width:g} × {height:g} mm)"
    )
    hint = f"lower `margin` (it is in mm, and {Settings().margin:g} suits most printers), or use larger paper"
    return error("no-room", message, component.place, hint)
