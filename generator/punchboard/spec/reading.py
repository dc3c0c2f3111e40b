"""How a table was understood: the one account that `read`, a build, `new` and the editor all give."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from punchboard.core.values import Value
from punchboard.spec.columns.contents import Contents
from punchboard.spec.columns.roles import Guesser
from punchboard.spec.origin import LeftOut, Origin, UnreadSheet

ROLES = (
    *("title", "count", "cost", "type", "text", "flavor", "art", "icon", "color", "stat", "line"),
    *("front", "back", "back-text", "none"),
)
#: The roles that any number of columns may have. Each other role has one column at most.
SHARED_ROLES = ("text", "flavor", "stat", "line", "back-text", "none")
#: Pieces with a layout of their own go by these alone: a manifest holds their names, which must not change.
_TITLE_FIELDS = "name title card_name card_title card titre nom titel nombre título label"

_SIDES = {"name": "none", "image": "front", "back": "back"}


class Column(NamedTuple):
    #: Its place in the table, from 1. A field that the spec computes has 0.
    index: int  # type: ignore[assignment]
    heading: str
    field: str
    role: str
    #: False where the user gave the role.
    guessed: bool
    #: Whether all its cells say yes or no; `columns.words.truth` says which.
    yes_no: bool = False
    #: Why it is not printed, if that is a guess.
    why: str = ""


class Reading(NamedTuple):
    columns: tuple[Column, ...]
    left_out: tuple[LeftOut, ...] = ()
    unread_sheets: tuple[UnreadSheet, ...] = ()

    def having(self, role: str) -> list[Column]:
        return [column for column in self.columns if column.role == role]

    def field(self, role: str) -> str:
        """The field of the first column with this role, or blank."""
        return next((column.field for column in self.columns if column.role == role), "")


def title_field(fields: Collection[str], given: Mapping[str, str]) -> str:
    """The field that names items where nothing is guessed, or blank."""
    chosen = [name for name, role in given.items() if role == "title"]
    return next((name for name in (*chosen, *_TITLE_FIELDS.split()) if name in fields), "")


def read_roles(
    headings: Mapping[str, str],
    rows: Sequence[Mapping[str, Value]],
    origin: Origin,
    given: Mapping[str, str],
    quantity: str | None,
    *,
    guess: bool,
) -> Reading:
    """`given` holds the roles that the user has chosen. Without `guess`, every column stays on the front."""
    contents = {name: Contents(row[name] for row in rows if name in row) for name in headings}
    aside = {name: why for name, why in origin.aside.items() if name not in given and name != quantity}
    settled = dict.fromkeys(aside, "none") | ({quantity: "count"} if quantity else {}) | dict(given)
    if origin.format == "pictures":
        settled = {name: _SIDES[name] for name in headings if name in _SIDES} | settled
        aside |= {} if "name" in given else {"name": "The front is a finished picture."}
    guesser = Guesser(headings, contents, settled, origin.lost, origin.unfinished)
    guesser.guess(freely=guess)
    reasons = aside | guesser.reasons
    numbers = {name: n for _, some in reversed(origin.sections) for name, n in some.items()} | dict(
        origin.numbers
    )
    columns = tuple(
        Column(
            numbers.get(name, 0),
            heading,
            name,
            guesser.roles[name],
            name not in given,
            contents[name].yes_no,
            reasons.get(name, ""),
        )
        for name, heading in headings.items()
    )
    return Reading(columns, origin.left_out, origin.unread_sheets)
