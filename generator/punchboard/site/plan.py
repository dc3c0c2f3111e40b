"""What the site offers of one game: its editions, their boxes, and the sheets of each on each paper."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Report, warning
from punchboard.core.values import equal
from punchboard.impose.model import Imposition, Sheet
from punchboard.impose.settings import DUPLEX, settle
from punchboard.inventory.labels import labels, listed
from punchboard.inventory.model import Inventory, Variant
from punchboard.pipeline.run import Kit, Run, nothing_to_print
from punchboard.spec.model import Game, PrintSettings

PAPERS = ("a4", "letter")
#: For each game. A box is at most twelve PDFs.
MOST_EDITIONS, MOST_BOXES = 12, 36


class Printing(NamedTuple):
    imposition: Imposition
    rulebook: tuple[Sheet, ...]
    #: Whether it stands in for one with back pages, on a printer that has only one side.
    folded: bool = False


class BoxChoice(NamedTuple):
    #: "3–4 players"; blank for the full box.
    label: str
    kit: Kit
    #: For each paper, the game's own first, and then any that are folded. Empty if the full box is this box.
    printings: tuple[Printing, ...]


class Edition(NamedTuple):
    options: Variant
    full: BoxChoice
    smaller: tuple[BoxChoice, ...]


def plan_game(run: Run) -> list[Edition]:
    """The default edition comes first. Faults go to the run's report."""
    planned = []
    with run.collecting():
        run.checks()
        editions = _editions(run)
        for edition in editions:
            with run.collecting():
                full = run.kit(edition)
                box = BoxChoice("", full, _printings(full, ""))
                # After an error, each smaller box would only repeat it.
                smaller = () if run.report.failed else _smaller(full, MOST_BOXES // len(editions) - 1)
                planned.append(Edition(edition, box, smaller))
    return planned


def _editions(run: Run) -> list[Variant]:
    options = run.game.options
    editions = sorted(
        run.catalogue.editions(),
        key=lambda edition: sum(not equal(value, options[name].default) for name, value in edition.items()),
    )
    if len(editions) > MOST_EDITIONS:
        message = f"the site has only the {MOST_EDITIONS} editions nearest the default, of {len(editions):,}"
        place = options[next(iter(editions[0]))].place
        run.report.add(warning("site-shortened", message, place, "make others with `build --set`"))
    return editions[:MOST_EDITIONS]


def _dividing_option(game: Game) -> str | None:
    """`players`, or failing that the first option that the full box is merged over."""
    merged = [name for name, option in game.options.items() if option.default is None and option.values[1:]]
    return "players" if "players" in merged else next(iter(merged), None)


def _smaller(full: Kit, most: int) -> tuple[BoxChoice, ...]:
    run, edition = full.run, full.inventory.options
    if (name := _dividing_option(full.game)) is None:
        return ()
    option = full.game.options[name]
    alike: dict[Hashable, list[Inventory]] = {}
    for value in option.values:
        inventory = run.catalogue.box({**edition, name: value})
        alike.setdefault(_pieces(inventory), []).append(inventory)
        if len(alike) > most:
            message = f"the site has only the full box, as `{name}` makes more than {most} smaller ones"
            hint = f"make those that you need with `build --set {name}=VALUE`"
            run.report.add(warning("site-shortened", message, option.place, hint))
            return ()
    # Pieces that differ can still look the same, which shows only once they are laid out.
    groups: dict[Hashable, tuple[Kit, list[Variant]]] = {}
    for pieces, inventories in alike.items():
        kit = full if pieces == _pieces(full.inventory) else Kit(run, inventories[0])
        variants = groups.setdefault(_looks(kit), (kit, []))[1]
        variants += (variant for inventory in inventories for variant in inventory.variants)
    if list(groups) == [_looks(full)]:
        return ()
    names = labels([variants for _, variants in groups.values()]) if len(groups) > 1 else [f"any one {name}"]
    boxes = []
    for label, (looks, (kit, variants)) in zip(names, groups.items(), strict=True):
        if looks == _looks(full):
            boxes.append(BoxChoice(label, full, ()))
            continue
        if len(variants) > len(kit.inventory.variants):
            kit = _shared(kit, full, variants, name)
        boxes.append(BoxChoice(label, kit, _printings(kit, label)))
    return tuple(boxes)


def _pieces(inventory: Inventory) -> Hashable:
    """Within an edition, a piece's number in the full box says which piece it is."""
    return tuple((piece.component, piece.number, piece.copies, piece.marks) for piece in inventory.pieces)


def _looks(kit: Kit) -> Hashable:
    copies = Counter[tuple[str, str]]()
    for entry in kit.manifest.box:
        copies[entry.component, entry.digest] += entry.copies
    return frozenset(copies.items())


def _shared(kit: Kit, full: Kit, variants: Sequence[Variant], option: str) -> Kit:
    """The same pieces, with a label and a rulebook that speak for all these variants."""
    named = {**full.inventory.options, option: listed(variant[option] for variant in variants)}
    shared = Kit(kit.run, Inventory(full.inventory.options, tuple(variants), kit.inventory.pieces), named)
    shared.laid_out = kit.laid_out
    return shared


def _printings(kit: Kit, label: str) -> tuple[Printing, ...]:
    if not kit.laid_out:
        if not kit.run.report.failed:
            kit.run.report.add(nothing_to_print(kit.game, label))
        return ()
    papers = sorted(PAPERS, key=lambda paper: paper != kit.game.print.paper)
    usual = [kit.impose(PrintSettings(paper=paper)) for paper in papers]
    folded = filter(None, (_folded(kit, each.paper) for each in usual if each.sides in DUPLEX))
    return (
        *(Printing(imposition, kit.rulebook(imposition)) for imposition in usual),
        *(Printing(imposition, kit.rulebook(imposition), True) for imposition in folded),
    )


def _folded(kit: Kit, paper: str) -> Imposition | None:
    """None if the margin leaves no room. The designer did not ask for it, so it warns of nothing."""
    laid_out = [
        laid._replace(back=None)
        if settle(laid.piece.component.print, kit.game.print).sides == "fronts"
        else laid
        for laid in kit.laid_out
    ]
    try:
        return kit.impose(PrintSettings(paper, "fold"), laid_out, report=Report())
    except GameError:
        return None
