"""The full box: the most copies of each piece that any variant needs, in order and marked."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from punchboard.core.expression import Scope
from punchboard.inventory.model import Piece
from punchboard.inventory.pieces import VariantPiece, VariantPieces

#: A component's kinds, and the variants that have just those, as a bit for each.
Share = tuple[VariantPieces, int]


class Need(NamedTuple):
    """What some variants need of one piece."""

    #: As the first variant that needs the most copies has it, and that variant's index.
    kind: VariantPiece
    variant: int
    kinds: VariantPieces
    #: A number of copies, to the variants that need exactly that many.
    members: dict[int, int]


class Numbering(NamedTuple):
    number: int
    of: int
    serial: int


def needs(shares: Iterable[Share]) -> dict[Hashable, Need]:
    found: dict[Hashable, Need] = {}
    for kinds, members in shares:
        first = (members & -members).bit_length() - 1
        for identity, kind in kinds.by_identity.items():
            need = found.get(identity)
            if need is None:
                found[identity] = Need(kind, first, kinds, {kind.copies: members})
                continue
            need.members[kind.copies] = need.members.get(kind.copies, 0) | members
            if kind.copies > need.kind.copies:
                found[identity] = Need(kind, first, kinds, need.members)
    return found


def numbering(shares: Sequence[Share], full: dict[Hashable, Need]) -> dict[Hashable, Numbering]:
    """Each piece's place in the full box: by its values from `combine`, then by its row."""
    identities = list(full)
    if len(shares) > 1:
        listings = {id(kinds.listing): kinds.listing for kinds, _ in shares}.values()
        combinations = [list(dict.fromkeys(e.combination for e in listing.every)) for listing in listings]
        width = max((len(some[0]) for some in combinations if some), default=0)
        ranks = [_ranks([[c[axis] for c in some] for some in combinations]) for axis in range(width)]

        def position(identity: Hashable) -> tuple[object, ...]:
            entry = full[identity].kind.entry
            return (*(rank[value] for rank, value in zip(ranks, entry.combination, strict=True)), entry.row)

        identities.sort(key=position)
    numbers, serial = {}, 1
    for number, identity in enumerate(identities, 1):
        numbers[identity] = Numbering(number, len(identities), serial)
        serial += full[identity].kind.copies
    return numbers


def _ranks(lists: list[list[Hashable]]) -> dict[Hashable, int]:
    """One order for lists that each leave some values out. A new value goes before its known successor."""
    merged: list[Hashable] = []
    for values in dict.fromkeys(tuple(dict.fromkeys(some)) for some in lists):
        known = set(merged)
        before: dict[Hashable, list[Hashable]] = {}
        new: list[Hashable] = []
        for value in values:
            if value in known:
                before[value], new = new, []
            else:
                new.append(value)
        merged = [each for value in merged for each in (*before.get(value, ()), value)] + new
    return {value: rank for rank, value in enumerate(merged)}


def box_pieces(
    wanted: dict[Hashable, Need],
    numbers: dict[Hashable, Numbering],
    scope_of: Callable[[int], Scope],
    mark_of: Callable[[int], str],
) -> Iterator[Piece]:
    for identity, place_in_box in numbers.items():
        if (need := wanted.get(identity)) is None:
            continue
        (entry, look, copies), listing = need.kind, need.kinds.listing
        fields = dict(entry)
        if listing.quantity:
            fields.pop(listing.quantity, None)
        yield Piece(
            entry.component,
            entry.label,
            entry.place,
            fields,
            look.size,
            look.layout,
            look.back,
            copies,
            _marks(need.members, mark_of),
            *place_in_box,
            entry.scope(scope_of(need.variant), listing.hidden),
            entry.fault,
        )


def _marks(members: dict[int, int], mark_of: Callable[[int], str]) -> tuple[str, ...]:
    """Copy k is marked with the variants that need at least k."""
    needing = sum(members.values())
    if len(members) == 1 and not mark_of(needing):
        return ()
    marks: list[str] = []
    for copies in sorted(members):
        marks += [mark_of(needing)] * (copies - len(marks))
        needing -= members[copies]
    return tuple(marks)
