"""Runs the stages on one game, in memory, and does no work twice.

    workshop = Workshop(game)
    workshop.checks()                        # every check in every variant
    kit = workshop.kit({"players": 3})       # .inventory, .proofs, .rulebook_source
    imposition = kit.impose(PrintSettings(paper="letter"))
    kit.pdf(imposition, ink="low"), kit.rulebook_pdf(kit.rulebook(imposition))

Faults gather in `workshop.report`. One that stops a stage raises `GameError`, which
`with workshop.collecting():` adds to the report too.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING

from punchboard.core.diagnostics import Diagnostic, GameError, Place, Report, error
from punchboard.core.files import shown
from punchboard.core.values import Value, as_text
from punchboard.impose.model import Imposition, Sheet
from punchboard.impose.sheets import impose
from punchboard.inventory.catalogue import Catalogue
from punchboard.inventory.model import Inventory, Variant
from punchboard.layout.face import Proof
from punchboard.layout.studio import Studio
from punchboard.manifest.digest import digests
from punchboard.manifest.document import box_json
from punchboard.manifest.model import Entry, Manifest, entry_name
from punchboard.pipeline.names import edition_name
from punchboard.rules.checks import CheckResult, run_checks
from punchboard.spec.model import Game, PrintSettings

if TYPE_CHECKING:
    from punchboard.rules.rulebook_text import RulebookSource

#: Called with what is being done, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]


class Workshop:
    def __init__(self, game: Game, *, draft: bool = False, progress: Progress | None = None) -> None:
        self.game, self.draft, self.progress = game, draft, progress
        self.report = Report(game.silence)
        self.report.extend(game.warnings)
        self._checks: tuple[CheckResult, ...] | None = None
        self._kits: dict[str, Kit] = {}

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.game, self.report)

    @cached_property
    def studio(self) -> Studio:
        return Studio(self.game, self.report)

    def checks(self) -> tuple[CheckResult, ...]:
        """Every check in every variant. The rulebook's parts list is checked along with them."""
        if self._checks is None:
            self._checks = tuple(run_checks(self.game, self.catalogue, self.report))
            if self.game.rulebook:
                from punchboard.rules.parts_list import check_parts_list

                with self.collecting():
                    check_parts_list(self.game, self.catalogue, self.report)
        return self._checks

    def kit(self, chosen: Mapping[str, Value]) -> "Kit":
        """The full box over the options that `chosen` leaves unset."""
        key = repr(sorted(chosen.items()))
        if key not in self._kits:
            self._kits[key] = Kit(self, self.catalogue.box(chosen))
        return self._kits[key]

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except GameError as failure:
            self.report.extend(failure.diagnostics)

    def reporting(self, task: str) -> Callable[[int, int], None] | None:
        return partial(self.progress, task) if self.progress else None


class Kit:
    """One box of a game. It is laid out once, whatever papers and inks it is then printed with."""

    def __init__(self, workshop: Workshop, inventory: Inventory) -> None:
        self.workshop, self.game, self.inventory = workshop, workshop.game, inventory
        #: The stem of its PDFs' names.
        self.name = edition_name(self.game, inventory.options)
        title = f"{self.game.title} {self.game.version}".strip()
        #: "Harbour 0.3 · 3 players"
        self.label = " · ".join([title, *_option_labels(inventory.options)])

    @cached_property
    def proofs(self) -> list[Proof]:
        workshop = self.workshop
        progress = workshop.reporting("Laying out")
        return workshop.studio.lay_out(self.inventory, draft=workshop.draft, progress=progress)

    @cached_property
    def manifest(self) -> Manifest:
        """The box when all of it is printed, with one entry for each proof."""
        box = [
            Entry(proof.piece.component.name, entry_name(proof.piece), digest, proof.copies, proof.copies)
            for proof, digest in zip(self.proofs, digests(self.proofs), strict=True)
        ]
        return Manifest(self.game.id, self.game.title, self.game.version, self.inventory.options, box)

    @cached_property
    def rulebook_source(self) -> "RulebookSource | None":
        if not self.game.rulebook:
            return None
        from punchboard.rules.rulebook_text import rulebook_source

        return rulebook_source(self.game, self.workshop.catalogue, self.inventory, self.workshop.report)

    def impose(
        self,
        settings: PrintSettings,
        proofs: Sequence[Proof] | None = None,
        *,
        offset: tuple[float, float] = (0.0, 0.0),
        note: str = "",
    ) -> Imposition:
        """Sheets for the whole box, or for some `proofs`. The `note` joins each sheet's label."""
        label = f"{self.label} · {note}" if note else self.label
        typesetter, report = self.workshop.studio.typesetter, self.workshop.report
        proofs = self.proofs if proofs is None else proofs
        return impose(proofs, self.game, settings, label, typesetter, report, offset)

    def rulebook(self, imposition: Imposition, *, faults_only: bool = False) -> tuple[Sheet, ...]:
        """Its pages, if the game has one. The parts list is the whole box, whatever was imposed."""
        if (source := self.rulebook_source) is None:
            return ()
        from punchboard.rulebook.pages import make_rulebook

        studio, report = self.workshop.studio, self.workshop.report
        return make_rulebook(
            self.game,
            source,
            self.inventory,
            self.proofs,
            imposition,
            studio,
            report,
            faults_only=faults_only,
        )

    def pdf(self, imposition: Imposition, ink: str = "full") -> bytes:
        """The sheets of the whole box, with its manifest inside."""
        from punchboard.render.pdf import write_pdf

        sheets, author = inked(imposition.sheets, ink), ", ".join(self.game.designers)
        attachment = box_json(self.manifest)
        return write_pdf(
            sheets, title=self.label, author=author, sides=imposition.sides, attachment=attachment
        )

    def rulebook_pdf(self, pages: Sequence[Sheet], ink: str = "full") -> bytes:
        from punchboard.render.pdf import write_pdf

        return write_pdf(
            inked(pages, ink), title=f"{self.label} · rules", author=", ".join(self.game.designers)
        )


def inked(sheets: Sequence[Sheet], ink: str) -> Sequence[Sheet]:
    if ink == "full":
        return sheets
    from punchboard.render.ink import sheets_with_ink

    return sheets_with_ink(sheets, ink)


def paper_used(sheets: Sequence[Sheet]) -> int:
    """Sheets of paper: a page of backs shares one with the page before it."""
    return sum(sheet.side != "back" for sheet in sheets)


def nothing_to_print(game: Game, variants: str = "") -> Diagnostic:
    first = next(iter(game.components.values()), None)
    message = f"there is nothing to print{variants and f' for {variants}'}: no piece has a count above 0"
    place = first.table.place if first else Place(shown(game.path))
    return error("nothing-to-print", message, place, "add an item, raise a quantity, or loosen `where`")


def _option_labels(options: Variant) -> Iterator[str]:
    for name, value in options.items():
        if name == "players":
            yield f"{as_text(value)} player{'' if value == 1 else 's'}"
        else:
            yield f"{name} {as_text(value)}"
