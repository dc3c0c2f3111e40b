"""Runs the stages on one game, in memory, and does no work twice.

    run = Run(game)
    run.checks()                        # every check in every variant
    kit = run.kit({"players": 3})       # .inventory, .laid_out, .rulebook_source
    imposition = kit.impose(PrintSettings(paper="letter"))
    kit.pdf(imposition, ink="low"), kit.rulebook_pdf(kit.rulebook(imposition))

Faults gather in `run.report`. One that stops a stage raises `GameError`, which
`with run.collecting():` adds to the report too.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING

from punchboard.checks.run import CheckResult, run_checks
from punchboard.core.diagnostics import Diagnostic, GameError, Place, Report, error
from punchboard.core.files import shown
from punchboard.core.values import Value, as_text
from punchboard.core.words import Say, untranslated
from punchboard.impose.model import Imposition, Sheet
from punchboard.impose.sheets import impose
from punchboard.inventory.catalogue import Catalogue
from punchboard.inventory.model import Inventory, Variant
from punchboard.layout.face import LaidOutPiece
from punchboard.layout.kept import Kept
from punchboard.layout.run import LayoutRun
from punchboard.manifest.digest import digests
from punchboard.manifest.document import box_json
from punchboard.manifest.model import BoxEntry, Manifest, entry_name
from punchboard.pipeline.output.names import edition_name
from punchboard.spec.model import Game, PrintSettings

if TYPE_CHECKING:
    from punchboard.rulebook.template.fill import RulebookSource

#: Called with what is being done, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]


class Run:
    def __init__(
        self, game: Game, *, draft: bool = False, progress: Progress | None = None, kept: Kept | None = None
    ) -> None:
        self.game, self.draft, self.progress, self._kept = game, draft, progress, kept
        self.report = Report(game.silence)
        self.report.extend(game.warnings)
        self._checks: tuple[CheckResult, ...] | None = None
        self._kits: dict[str, Kit] = {}

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.game, self.report, self.draft)

    @cached_property
    def layout_run(self) -> LayoutRun:
        return LayoutRun(self.game, self.report, self._kept)

    def checks(self, lang: Value = None) -> tuple[CheckResult, ...]:
        """Every check in every variant, and the rulebook's parts list: in one `lang` only, if it is given."""
        if self._checks is None:
            self._checks = tuple(run_checks(self.game, self.catalogue, self.report))
            if self.game.rulebook:
                from punchboard.rulebook.parts_list import check_parts_list

                with self.collecting():
                    check_parts_list(self.game, self.catalogue, self.report, lang)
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
        except MemoryError:
            hint = "close other programs, or build a part at a time with `--only` or `--where`"
            self.report.add(error("out-of-memory", "the memory ran out", Place(shown(self.game.path)), hint))

    def reporting(self, task: str) -> Callable[[int, int], None] | None:
        return partial(self.progress, task) if self.progress else None


class Kit:
    """One box of a game. It is laid out once, whatever papers and inks it is then printed with."""

    def __init__(self, run: Run, inventory: Inventory, named: Variant | None = None) -> None:
        """Its label gives the options that are `named`, or else those of the inventory."""
        self.run, self.game, self.inventory = run, run.game, inventory
        self._named = inventory.options if named is None else named
        #: The stem of its PDFs' names.
        self.name = edition_name(self.game, inventory.options)
        #: "Harbour 0.3 · 3 players"
        self.label = self._label(untranslated)

    @property
    def say(self) -> Say:
        """Gives the words that Punchboard adds, in its language."""
        return self.run.layout_run.language(self.inventory) or untranslated

    def _label(self, say: Say) -> str:
        title = f"{say(self.game.title)} {self.game.version}".strip()
        return " · ".join([title, *_option_labels(self.game, self._named, say)])

    @cached_property
    def laid_out(self) -> list[LaidOutPiece]:
        run = self.run
        progress = run.reporting("Laying out")
        return run.layout_run.lay_out(self.inventory, draft=run.draft, progress=progress)

    def lay_out_in_steps(self) -> Iterator[int]:
        """Works `laid_out` out, with a pause after each piece."""
        laid_out: list[LaidOutPiece] = []
        if "laid_out" not in vars(self):
            yield from self.run.layout_run.in_steps(self.inventory, laid_out, self.run.draft)
            self.laid_out = laid_out

    @cached_property
    def manifest(self) -> Manifest:
        """The box when all of it is printed, with one entry for each laid-out piece."""
        box = [
            BoxEntry(laid.piece.component.name, entry_name(laid.piece), digest, laid.copies, laid.copies)
            for laid, digest in zip(self.laid_out, digests(self.laid_out), strict=True)
        ]
        return Manifest(self.game.id, self.game.title, self.game.version, self.inventory.options, box)

    @cached_property
    def rulebook_source(self) -> "RulebookSource | None":
        if not self.game.rulebook:
            return None
        from punchboard.rulebook.template.fill import rulebook_source

        run = self.run
        return rulebook_source(
            self.game, run.catalogue, self.inventory, run.report, run.layout_run.language(self.inventory)
        )

    def impose(
        self,
        settings: PrintSettings,
        laid_out: Sequence[LaidOutPiece] | None = None,
        *,
        offset: tuple[float, float] = (0.0, 0.0),
        note: str = "",
        report: Report | None = None,
    ) -> Imposition:
        """Sheets for the whole box, or for those that are `laid_out`. The `note` joins each sheet's label."""
        say = self.say
        label = " · ".join(filter(None, [self.label if say is untranslated else self._label(say), note]))
        typesetter, report = self.run.layout_run.typesetter, report or self.run.report
        laid_out = self.laid_out if laid_out is None else laid_out
        return impose(laid_out, self.game, settings, label, typesetter, report, offset, say)

    def rulebook(self, imposition: Imposition, *, faults_only: bool = False) -> tuple[Sheet, ...]:
        """Its pages, if the game has one. The parts list is the whole box, whatever was imposed."""
        if (source := self.rulebook_source) is None:
            return ()
        from punchboard.rulebook.pages.booklet import make_rulebook

        layout_run, report = self.run.layout_run, self.run.report
        return make_rulebook(
            self.game, source, self.inventory, self.laid_out, imposition, layout_run, report, faults_only
        )

    def pdf(self, imposition: Imposition, ink: str = "full") -> bytes:
        """The sheets of the whole box, with its manifest inside."""
        from punchboard.render.pdf.document import write_pdf

        sheets, author = inked(imposition.sheets, ink), ", ".join(self.game.designers)
        attachment = box_json(self.manifest)
        return write_pdf(
            sheets, title=self.label, author=author, sides=imposition.sides, attachment=attachment
        )

    def rulebook_pdf(self, pages: Sequence[Sheet], ink: str = "full") -> bytes:
        from punchboard.render.pdf.document import write_pdf

        return write_pdf(
            inked(pages, ink), title=f"{self.label} · rules", author=", ".join(self.game.designers)
        )


def inked(sheets: Sequence[Sheet], ink: str) -> Sequence[Sheet]:
    if ink == "full":
        return sheets
    from punchboard.ink.faces import sheets_with_ink

    return sheets_with_ink(sheets, ink)


def paper_used(sheets: Sequence[Sheet]) -> int:
    """Sheets of paper: a page of backs shares one with the page before it."""
    return sum(sheet.side != "back" for sheet in sheets)


def nothing_to_print(game: Game, variants: str = "") -> Diagnostic:
    first = next(iter(game.components.values()), None)
    message = f"there is nothing to print{variants and f' for {variants}'}: no piece has a count above 0"
    place = first.table.place if first else Place(shown(game.path))
    return error("nothing-to-print", message, place, "add an item, raise a quantity, or loosen `where`")


def _option_labels(game: Game, options: Variant, say: Say) -> Iterator[str]:
    for name, value in options.items():
        if name == "players":
            yield say("{{ count }} player" if value == 1 else "{{ count }} players", count=as_text(value))
        elif name == "lang" and game.translations:
            yield as_text(value).upper()
        else:
            yield f"{name} {as_text(value)}"
