"""What to print, and what to take out, to bring a printed box up to date."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from punchboard.manifest.model import BoxEntry


class Removal(NamedTuple):
    component: str
    name: str
    copies: int
    #: changed (a new piece of that name replaces it), surplus (the game needs fewer) or dropped.
    reason: str


class Changes(NamedTuple):
    #: How many copies to print of each wanted entry.
    to_print: list[int]
    to_remove: list[Removal]
    #: The box once both are done: the wanted entries in their order, then old pieces that stay for now.
    box: list[BoxEntry]


def compare(
    old: Sequence[BoxEntry],
    wanted: Sequence[BoxEntry],
    selected: Sequence[bool],
    in_reach: Callable[[BoxEntry], bool],
) -> Changes:
    """Pieces match by digest alone, so moving a row or renaming a component costs no paper.

    Only `selected` entries are printed. An old piece is taken out only if it is `in_reach` of the
    selection, since the piece that replaces it may not be printed yet.
    """
    spare = Counter[str]()
    for entry in old:
        spare[entry.digest] += entry.printed
    to_print, box = [], []
    for entry, chosen in zip(wanted, selected, strict=True):
        if held := min(spare.get(entry.digest, 0), entry.copies):
            spare[entry.digest] -= held
        to_print.append(entry.copies - held if chosen else 0)
        printed = entry.copies if chosen else held
        box.append(entry if printed == entry.printed else entry._replace(printed=printed))
    if not any(spare.values()):
        return Changes(to_print, [], box)

    digests = {entry.digest for entry in wanted}
    replaced = {entry[:2] for entry, copies in zip(wanted, to_print, strict=True) if copies}
    names = {entry[:2] for entry in wanted}
    removals = Counter[tuple[str, str, str]]()
    # Of twins that look the same, the one whose name is gone is the one to name.
    for entry in sorted(old, key=lambda entry: entry[:2] in names):
        if not (copies := min(spare[entry.digest], entry.printed)):
            continue
        spare[entry.digest] -= copies
        if not in_reach(entry):
            box.append(entry._replace(copies=0, printed=copies))
            continue
        reason = "surplus" if entry.digest in digests else "changed" if entry[:2] in replaced else "dropped"
        removals[entry.component, entry.name, reason] += copies
    to_remove = [Removal(part, name, copies, reason) for (part, name, reason), copies in removals.items()]
    return Changes(to_print, to_remove, box)
