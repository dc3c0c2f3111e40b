"""A game as its files describe it, before any option is chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import Diagnostic, Place
from punchboard.core.expression import Expression, Template
from punchboard.core.files import Root
from punchboard.core.values import Value, read_number
from punchboard.spec.layouts import Assembly, Layouts
from punchboard.spec.minutes import Minutes
from punchboard.spec.nodes import Node, Setting
from punchboard.spec.origin import Origin
from punchboard.spec.reading import Reading, read_roles, title_field

SHAPES = ("rect", "circle", "hex")
SIDES = ("long-edge", "short-edge", "fold", "fronts")
QUANTITY_COLUMNS = ("count", "qty", "quantity", "copies")


class Option(NamedTuple):
    values: tuple[Value, ...]
    #: With a default, the option is chosen, and never merged into the full box.
    default: Value | None
    place: Place


class Item(NamedTuple):
    """A row of a table, or an entry of an inline list. It has every column of its table, blank or not."""

    fields: dict[str, Value]
    place: Place
    #: An inline item's quantity, where that is an expression.
    copies: Expression | None = None


class Table(NamedTuple):
    items: tuple[Item, ...]
    #: Field name to its heading as typed, in order.
    columns: dict[str, str]
    #: Where the pictures that its cells name are looked for.
    folder: Path
    #: The header row, or the start of the list.
    place: Place
    #: Whether it is a folder of finished faces. Each item then has `name` and `image`.
    pictures: bool = False
    #: The `back.*` picture of such a folder, relative to `folder`.
    back: str = ""
    origin: Origin = Origin()

    @property
    def lacks_headings(self) -> bool:
        """Whether it is rows of cells, of which the first is an item too."""
        in_rows = self.origin.format in ("text", "xlsx", "ods")
        return in_rows and any(item.place.line == self.place.line for item in self.items[:1])


class PrintSettings(NamedTuple):
    """What a game, a component or a command says about paper. None leaves it to the next in line."""

    paper: str | None = None
    sides: str | None = None
    bleed: float | None = None
    margin: float | None = None
    #: Only a command gives these: the cutting machine, and the radius of the corners that it cuts.
    cutter: str | None = None
    corners: float = 0.0


@dataclass(frozen=True, eq=False, repr=False)
class Component:
    name: str
    #: What the rules call it; its name with spaces for underscores if the spec gives none.
    title: str
    place: Place
    #: Without `items`, one item with no fields.
    table: Table
    #: The field that holds each item's quantity, if there is one.
    quantity: str | None = None
    #: None leaves it to the layout's `size`, and then to `poker`.
    size: Setting | None = None
    shape: str = "rect"
    #: Each gives a list. A template or an expression may compute it from the options and `vars`.
    combine: Mapping[str, Setting] = field(default_factory=dict)
    fields: Mapping[str, Expression] = field(default_factory=dict)
    where: Expression | None = None
    count: Expression | None = None
    layout: Template | None = None
    back: Template | None = None
    #: `with`: values for the `let` names of its layouts.
    given: Mapping[str, Setting] = field(default_factory=dict)
    #: `mark` as written: `false`, or a mapping with `box`. The layout stage reads it.
    mark: Node | None = None
    #: How to put its pieces together. None leaves it to their layouts.
    assembly: Assembly | None = None
    print: PrintSettings = field(default_factory=PrintSettings)
    #: How much bleed finished pictures already have, in mm.
    image_bleed: float = 0.0
    #: The look of the automatic layout. Blank leaves it to the game.
    theme: str = ""
    #: The roles that `columns` or `--column` give, by field.
    roles: Mapping[str, str] = field(default_factory=dict)
    #: Whether its table is read as a bare one is: `items: {guess: true}`.
    guess: bool = False

    @cached_property
    def reading(self) -> Reading:
        """How its table was understood."""
        return self._read(self.table.columns, ())

    def reading_with(self, pieces: Sequence[Mapping[str, Value]]) -> Reading:
        """The same, taking in what `combine` and `fields` add. `pieces` are the fields of some pieces."""
        if not (self.combine or self.fields):
            return self.reading
        names = (*self.combine, *self.table.columns, *self.fields)
        return self._read({name: self.table.columns.get(name, name) for name in names}, pieces)

    def _read(self, headings: Mapping[str, str], pieces: Sequence[Mapping[str, Value]]) -> Reading:
        rows = [*(item.fields for item in self.table.items), *pieces]
        return read_roles(headings, rows, self.table.origin, self.roles, self.quantity, guess=self.guess)

    @cached_property
    def title_column(self) -> str:
        """The column that names its items, if one does. Only the automatic layout's choice is a guess."""
        if self.layout:
            return title_field(self.table.columns, self.roles)
        title = self.reading.field("title")
        worded = any(read_number(item.fields[title]) is None for item in self.table.items) if title else False
        return title if worded else title_field(self.table.columns, self.roles)


class Check(NamedTuple):
    name: str
    place: Place
    expect: Expression
    when: Expression | None = None
    each: Expression | None = None
    waived: str = ""


class Simulation(NamedTuple):
    name: str
    place: Place
    script: Path
    runs: int
    #: The longest that one run may take.
    seconds: float
    when: Expression | None


class FileName(NamedTuple):
    """A path inside the root, with the place that names it."""

    path: Path
    place: Place


@dataclass(frozen=True, eq=False)
class Game:
    """A loaded game. Only `id`, `title`, `designers`, `version` and `description` are public."""

    id: str
    title: str
    path: Path
    root: Root
    components: Mapping[str, Component]
    layouts: Layouts
    designers: tuple[str, ...] = ()
    version: str = ""
    description: str = ""
    minutes: Minutes | None = None
    #: Whether nobody has timed it yet.
    minutes_estimated: bool = False
    #: Of variant marks, in pt. None leaves it to the size of the piece.
    mark_size: float | None = None
    options: Mapping[str, Option] = field(default_factory=dict)
    #: `vars`, and the rows of each of `tables`.
    vars: Mapping[str, Value] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    checks: tuple[Check, ...] = ()
    #: The `vars` of the checks file. Only checks, rulebooks and `calc` see them.
    check_vars: Mapping[str, Value] = field(default_factory=dict)
    check_vars_node: Node | None = None
    simulations: Mapping[str, Simulation] = field(default_factory=dict)
    #: Gives the rulebook's path, relative to the spec.
    rulebook: Template | None = None
    #: The rulebook's look: any of `font`, `title_font` and `color`.
    rulebook_style: Mapping[str, Node] = field(default_factory=dict)
    print: PrintSettings = field(default_factory=PrintSettings)
    #: Family name to style (`regular`, `bold`, `italic`, `bold_italic`) to file.
    fonts: Mapping[str, Mapping[str, FileName]] = field(default_factory=dict)
    #: The look of the automatic layout, for components that name none. Blank is the default theme.
    theme: str = ""
    #: Folders of SVGs and Iconify JSON files.
    icons: tuple[FileName, ...] = ()
    #: For text: each style's keys, what each symbol stands for, and `html` if its tags are markup.
    styles: Mapping[str, Mapping[str, Node]] = field(default_factory=dict)
    symbols: Mapping[str, Node] = field(default_factory=dict)
    markup: str = ""
    #: For a value of the option `lang`, the path of its table. That is read only when it is needed.
    translations: Mapping[str, Node] = field(default_factory=dict)
    #: Codes of warnings that the designer has accepted.
    silence: frozenset[str] = frozenset()
    #: The spec as it was written. None for a bare table.
    document: Node | None = None
    #: The warnings that loading gave.
    warnings: tuple[Diagnostic, ...] = ()


def game_facts(game: Game) -> dict[str, Value]:
    """What layouts and rulebooks see as `game`."""
    return {"title": game.title, "version": game.version, "designers": list(game.designers)}
