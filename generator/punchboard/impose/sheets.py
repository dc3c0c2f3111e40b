"""Laid-out pieces to sheets: deals the pieces onto packed pages, and adds their marks and labels."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat

from punchboard.core.diagnostics import Report
from punchboard.core.geometry import Box, Matrix, then, translation
from punchboard.core.words import Say, untranslated
from punchboard.impose.arrangement import Arrangement, Slot, arrange
from punchboard.impose.groups import Group, sort_into_groups
from punchboard.impose.labels import HEIGHT, Band, Labels
from punchboard.impose.model import Cutter, Imposition, Placement, Sheet
from punchboard.impose.packing import PackedPage, check_length, pack
from punchboard.impose.paper import PageFrame, behind, flip, mirror
from punchboard.impose.settings import settle
from punchboard.impose.small_print import SmallPrint
from punchboard.impose.tiles import Tile, Tiling
from punchboard.layout.face import Face, LaidOutPiece
from punchboard.spec.model import Component, Game, PrintSettings
from punchboard.spec.printing import PIECE
from punchboard.text.typesetter import Typesetter


def impose(
    laid_out: Sequence[LaidOutPiece],
    game: Game,
    command: PrintSettings,
    label: str,
    typesetter: Typesetter,
    report: Report,
    offset: tuple[float, float] = (0.0, 0.0),
    say: Say = untranslated,
) -> Imposition:
    """Every copy of every piece, on the least paper. `offset` moves back pages right and down, in mm.

    Raises GameError for a margin that leaves no room, and for too many pages.
    """
    groups, edge = sort_into_groups(laid_out, game, command, report)
    groups, pages = _packed(groups)
    if not pages:
        return Imposition((), settle(command, game.print).paper, "fronts")
    duplex = any(page.duplex for page in pages)
    # In a duplex PDF a page with no backs still needs a reverse, or the next front would land on it.
    # Only the last can do without, unless it is for a shop, which counts pages in pairs.
    lone = not pages[-1].duplex and pages[-1].frame.paper != PIECE
    total = 2 * len(pages) - lone if duplex else len(pages)
    check_length(total, pages[-1].batches[0].group)
    press = _SheetMaker(groups, edge, offset, SmallPrint(typesetter, say), label, total)
    for page in pages:
        cutter = Cutter(page.frame.cutter, command.corners) if page.frame.cutter else None
        press.run(page, cutter, with_reverse=duplex and len(press.sheets) + 1 < total)
    sides = edge if duplex else "fold" if any(page.frame.fold for page in pages) else "fronts"
    papers = tuple(dict.fromkeys(page.frame.paper for page in pages))
    return Imposition(tuple(press.sheets), papers[0], sides, papers, tuple(dict.fromkeys(_cut_text(groups))))


def _packed(groups: list[Group]) -> tuple[list[Group], list[PackedPage]]:
    """Seams move unless that costs a sheet, which it can: larger tiles leave less room beside them."""
    pages = pack(groups)
    for index, group in enumerate(groups):
        if group.tilings and (shifted := group.with_seams_moved()) is not group:
            trial = [*groups[:index], shifted, *groups[index + 1 :]]
            if len(repacked := pack(trial)) <= len(pages):
                groups, pages = trial, repacked
    return groups, pages


def _cut_text(groups: Sequence[Group]) -> Iterator[tuple[str, str]]:
    for group in groups:
        for laid in (*group.backed, *group.plain) if group.tilings else ():
            cut = group.tilings[laid.front, laid.back].cut
            yield from ((laid.piece.component.title, thing.text) for thing in cut if thing.text)


def _queue(group: Group, laid_out: Sequence[LaidOutPiece]) -> Iterator[tuple[LaidOutPiece, Tile | None]]:
    if group.tiling:
        return (
            (laid, tile)
            for laid in laid_out
            for _ in range(laid.copies)
            for tile in group.tilings[laid.front, laid.back].tiles
        )
    return chain.from_iterable(repeat((laid, None), laid.copies) for laid in laid_out)


class _Contents:
    """What has been dealt onto one page."""

    def __init__(self) -> None:
        self.fronts: list[Placement] = []
        self.backs: list[Placement] = []
        self.seams: list[Placement] = []
        self.tiles: dict[Tiling, dict[int, None]] = {}


def _components(placements: Sequence[Placement]) -> dict[Component, None]:
    return {placed.laid.piece.component: None for placed in placements if placed.laid}


class _SheetMaker:
    """Turns pages into sheets, in order."""

    def __init__(
        self,
        groups: Sequence[Group],
        edge: str,
        offset: tuple[float, float],
        lettering: SmallPrint,
        label: str,
        total: int,
    ) -> None:
        self.sheets: list[Sheet] = []
        self._lettering = lettering
        self._edge, self._offset = edge, offset
        self._labels = Labels(label, total, lettering)
        self._queues = {group: (_queue(group, group.backed), _queue(group, group.plain)) for group in groups}
        self._arrangements: dict[tuple[object, ...], Arrangement] = {}
        self._seams: dict[tuple[Tiling, int, str], Face] = {}
        self._bookmarked: set[Component] = set()

    def run(self, page: PackedPage, cutter: Cutter | None, with_reverse: bool) -> None:
        frame = page.frame
        turned_over = self._turned_over(frame)
        grids = tuple(batch.grid for batch in page.batches)
        if not (arrangement := self._arrangements.get(key := (frame, page.full, grids))):
            arrangement = self._arrangements[key] = arrange(
                frame, page.full, grids, frame.fold or turned_over
            )
        dealt = self._deal(page, arrangement)
        band, size = arrangement.band, frame.size

        components = _components(dealt.fronts)
        bookmarks = tuple(self._lettering.say(c.title) for c in components if c not in self._bookmarked)
        self._bookmarked.update(components)
        side = "fold" if frame.fold else "front"
        placements = dealt.fronts + dealt.backs if frame.fold else dealt.fronts
        placements += dealt.seams
        placements += (
            Placement(face) for face in (arrangement.cut_lines, arrangement.crop_marks) if face.marks
        )
        if band:
            placements += self._label(band, band.transform, components, dealt, side)
        trim = frame.area if frame.paper == PIECE else None
        self.sheets.append(Sheet(*size, tuple(placements), side, bookmarks, trim, cutter))
        if not with_reverse:
            return

        placements = dealt.backs if page.duplex else []
        if page.duplex and arrangement.crop_marks.marks:
            placements.append(Placement(arrangement.crop_marks, turned_over, side="back"))
        if band:
            transform = behind(band.transform, band.length, turned_over)
            placements += self._label(band, transform, _components(placements), _Contents(), "back")
        self.sheets.append(Sheet(*size, tuple(placements), "back", (), trim, cutter))

    def _turned_over(self, frame: PageFrame) -> Matrix:
        if frame.paper == PIECE:  # a shop wants each back upright and centred, whatever our printer does
            return mirror(frame.size, True)
        return then(flip(frame.paper, self._edge), translation(*self._offset))

    def _deal(self, page: PackedPage, arrangement: Arrangement) -> _Contents:
        dealt = _Contents()
        for batch, slots in zip(page.batches, arrangement.slots, strict=True):
            backed, plain = self._queues[batch.group]
            pieces = chain(islice(backed, batch.backed), islice(plain, len(slots) - batch.backed))
            for index, (slot, (laid, tile)) in enumerate(zip(slots, pieces, strict=True)):
                part = None
                if tile:
                    tiling = batch.group.tilings[laid.front, laid.back]
                    slot = _tile_slot(slot, batch.group.cell.width, tiling, tile)
                    part = tile.number, len(tiling.tiles)
                    dealt.seams.append(Placement(self._seam_marks(tiling, tile, laid), slot.front))
                    dealt.tiles.setdefault(tiling, {})[tile.number] = None
                dealt.fronts.append(Placement(laid.front, slot.front, slot.front_clip, laid, "front", part))
                if laid.back and index < batch.backed:
                    dealt.backs.append(Placement(laid.back, slot.back, slot.back_clip, laid, "back", part))
        return dealt

    def _seam_marks(self, tiling: Tiling, tile: Tile, laid: LaidOutPiece) -> Face:
        name = laid.piece.label if laid.piece.of > 1 else self._lettering.say(laid.piece.component.title)
        if (key := (tiling, tile.number, name)) not in self._seams:
            from punchboard.impose.seams import seam_marks

            self._seams[key] = seam_marks(tiling, tile, name, self._lettering)
        return self._seams[key]

    def _label(
        self, band: Band, transform: Matrix, components: dict[Component, None], dealt: _Contents, side: str
    ) -> list[Placement]:
        say = self._lettering.say
        contents = ", ".join(say(component.title) for component in components) or say("blank on purpose")
        maps = []
        for tiling, here in islice(dealt.tiles.items(), 1):
            from punchboard.impose.seams import tile_map

            numbers = ", ".join(map(str, here))
            tiles = say(
                "tiles {{ numbers }} of {{ count }}"
                if len(here) > 1
                else "tile {{ numbers }} of {{ count }}",
                numbers=numbers,
                count=len(tiling.tiles),
            )
            contents = f"{tiles} · {contents}"
            room = Box(band.length - band.map_side, HEIGHT - band.map_side, band.map_side, band.map_side)
            maps.append(Face(band.length, HEIGHT, tuple(tile_map(tiling, here, room))))
        faces = self._labels.faces(band, contents, len(self.sheets) + 1, side)
        where = "back" if side == "back" else "front"
        return [Placement(face, transform, None, None, where) for face in (*faces, *maps)]


def _tile_slot(slot: Slot, width: float, tiling: Tiling, tile: Tile) -> Slot:
    """A slot of this `width`, moved so that the tile's window lands in its top left corner."""
    window = tile.window
    front = then(translation(-window.x, -window.y), slot.front)
    back = then(translation(window.x + width - tiling.trim.width, -window.y), slot.back)
    return Slot(front, tile.front_clip, back, tile.back_clip)
