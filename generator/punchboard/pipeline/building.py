"""A build: check the game, work out what to print, and write it."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Place, warning
from punchboard.core.files import shown
from punchboard.impose.model import Imposition, Sheet
from punchboard.inventory.model import Piece
from punchboard.layout.face import Proof
from punchboard.manifest.changes import Changes, Removal, compare
from punchboard.manifest.document import box_json, manifest_json
from punchboard.manifest.model import Entry, Manifest, Page
from punchboard.pipeline import saves
from punchboard.pipeline.choices import ArgumentError
from punchboard.pipeline.names import check_stored_name
from punchboard.pipeline.output import Output, open_output
from punchboard.pipeline.printers import find_printer
from punchboard.pipeline.request import Request, check_components, chosen_options, default_folder
from punchboard.pipeline.results import BuildReport
from punchboard.pipeline.selection import none_selected, pick
from punchboard.pipeline.workshop import Kit, Progress, Workshop, inked, nothing_to_print, paper_used
from punchboard.render.formats import FORMATS, RenderJob
from punchboard.spec.model import Game


class Outcome(NamedTuple):
    """The public report, and what else a summary tells."""

    report: BuildReport
    label: str
    folder: Path
    imposition: Imposition | None
    #: The PDF of sheets, the rulebook and its length, where they were written.
    pdf: Path | None
    rulebook: tuple[Path, int] | None
    #: The profile that moved the backs, and by how much.
    printer: tuple[str, tuple[float, float]] | None
    printed: Sequence[Proof]
    to_remove: Sequence[Removal]
    #: Files of earlier builds, relative to the folder.
    removed: Sequence[str]
    kept: Sequence[str]
    #: The new name of what `save` named before.
    moved_save: str | None


class _Job(NamedTuple):
    """All that is decided before the output folder is touched."""

    kit: Kit
    manifest: Manifest
    selected: list[Proof]
    printed: list[Proof]
    to_remove: list[Removal]
    imposition: Imposition | None
    rulebook: tuple[Sheet, ...]


class Build:
    """Making one checks its arguments, so that several games can all be checked before any is built."""

    def __init__(self, game: Game, request: Request) -> None:
        self._game, self._request = game, request
        self._workshop = Workshop(game, draft=request.draft)
        self._folder = request.folder(game)
        self._chosen = chosen_options(game, request.options)
        check_components(game, request.only)
        if request.save is not None:
            check_stored_name(request.save, "a saved box")
        self._printer = find_printer(request.printer)
        self._applied: tuple[str, tuple[float, float]] | None = None
        self._since = None
        if request.since is not None:
            self._since = saves.find_earlier(os.fspath(request.since), (self._folder, default_folder(game)))

    def run(self, progress: Progress | None = None) -> Outcome:
        self._workshop.progress = progress
        with self._workshop.collecting():
            job = self._plan()
            if job and (self._request.draft or not self._workshop.report.failed):
                with open_output(self._folder) as output:
                    return self._write(job, output)
        raise GameError(*self._workshop.report.diagnostics)

    def _plan(self) -> _Job | None:
        workshop, request = self._workshop, self._request
        earlier = saves.read_earlier(self._since) if self._since else []
        workshop.checks  # noqa: B018 - run for the faults that they report
        kit = workshop.kit(self._chosen)
        try:
            pieces = pick(kit.inventory, request.only, request.where)
        except ArgumentError:
            if workshop.report.failed:  # the game's own fault may be why a field is missing
                return None
            raise
        # All is laid out even when a part is printed: a deck shares its text sizes, and the manifest
        # and the rulebook tell of the whole box.
        proofs = kit.proofs
        chosen = set(map(id, pieces))
        selection = [id(proof.piece) in chosen for proof in proofs]
        if not any(selection):
            if not workshop.report.failed:
                workshop.report.add(none_selected(self._game) if proofs else nothing_to_print(self._game))
            return None

        changes = compare(earlier, kit.manifest.box, selection, self._reach(pieces))
        selected = [proof for proof, wanted in zip(proofs, selection, strict=True) if wanted]
        printed = {
            index: proof if copies == proof.copies else proof._replace(copies=copies)
            for index, (proof, copies) in enumerate(zip(proofs, changes.to_print, strict=True))
            if copies
        }
        imposition = None
        if printed and {"pdf", "svg"} & set(request.formats):
            imposition = self._impose(kit, list(printed.values()))
        rulebook: tuple[Sheet, ...] = ()
        if "pdf" in request.formats and self._game.rulebook:
            with workshop.collecting():
                # An update's few pages are no guide to assembling the game.
                rulebook = kit.rulebook(
                    imposition if imposition and not self._since else kit.impose(request.print)
                )
        manifest = _manifest(kit, changes, printed, imposition)
        return _Job(kit, manifest, selected, list(printed.values()), changes.to_remove, imposition, rulebook)

    def _reach(self, pieces: Sequence[Piece]) -> Callable[[Entry], bool]:
        """Which old pieces the selection speaks for."""
        only = self._request.only
        if self._request.where is None:
            return lambda entry: not only or entry.component in only
        names = {(piece.component.name, piece.label) for piece in pieces}
        return lambda entry: (entry.component, entry.name) in names

    def _impose(self, kit: Kit, proofs: Sequence[Proof]) -> Imposition:
        settings, note = self._request.print, "update" if self._since else ""
        imposition = kit.impose(settings, proofs, note=note)
        # Only now is it known whether there are backs, and over which edge they flip.
        if (printer := self._printer) is None or paper_used(imposition.sheets) == len(imposition.sheets):
            return imposition
        if (offset := printer.offsets.get(imposition.sides)) is None:
            message = (
                f"the printer `{printer.name}` is not calibrated for {imposition.sides}, so no back is moved"
            )
            hint = f"run `punchboard calibrate --sides {imposition.sides}`"
            self._workshop.report.add(warning("printer-edge", message, Place(shown(printer.path)), hint))
            return imposition
        self._applied = (printer.name, offset)
        return kit.impose(settings, proofs, offset=offset, note=note)

    def _write(self, job: _Job, output: Output) -> Outcome:
        request, name, box = self._request, job.kit.name, box_json(job.manifest)
        pdf = f"{name}-update.pdf" if self._since else f"{name}.pdf"
        rules = f"{name}-rules.pdf"
        groups = set()
        for kind in dict.fromkeys(request.formats):
            # A table in the simulator is of no use in part, so it is always the whole selection.
            proofs = job.selected if kind == "tts" else job.printed
            update = f"{kind}-update"
            group = pdf if kind == "pdf" else update if self._since and kind != "tts" else kind
            groups |= {group, rules} if kind == "pdf" else {kind, update} if proofs else {update}
            for path, data in self._render(kind, job, proofs, pdf, box) if proofs else ():
                output.add(path, data, group)
        if job.rulebook:
            output.add(rules, job.kit.rulebook_pdf(job.rulebook, request.ink), rules)
        if self._since and not job.printed:
            # An earlier update would now mislead, unless it is the very file that was compared with.
            groups.add(pdf)
            if os.path.realpath(self._since) == os.path.realpath(self._folder / pdf):
                groups.remove(pdf)
        moved = None if request.save is None else saves.save(output, request.save, box)
        output.commit(groups, lambda files: manifest_json(job.manifest, files))

        sheets = job.imposition.sheets if job.imposition else ()
        report = BuildReport(
            ok=not self._workshop.report.failed,
            files=tuple(self._folder / path for path in output.written),
            pieces=sum(proof.copies for proof in job.printed),
            pages=len(sheets),
            sheets=paper_used(sheets),
            diagnostics=self._workshop.report.diagnostics,
        )
        return Outcome(
            report=report,
            label=job.kit.label,
            folder=self._folder,
            imposition=job.imposition,
            pdf=self._folder / pdf if job.printed and "pdf" in request.formats else None,
            rulebook=(self._folder / rules, len(job.rulebook)) if job.rulebook else None,
            printer=self._applied,
            printed=job.printed,
            to_remove=job.to_remove,
            removed=output.removed,
            kept=output.kept,
            moved_save=moved,
        )

    def _render(
        self, kind: str, job: _Job, proofs: list[Proof], pdf: str, box: bytes
    ) -> Iterator[tuple[str, bytes]]:
        request, game = self._request, self._game
        if request.ink != "full" and kind != "pdf":
            from punchboard.render.ink import with_ink

            proofs = with_ink(proofs, request.ink)
        paged = job.imposition if kind in ("pdf", "svg") else None
        bleed = game.print.bleed if request.bleed is None else request.bleed
        return FORMATS[kind](
            RenderJob(
                name=job.kit.name if kind == "tts" else pdf.removesuffix(".pdf"),
                title=game.title,
                author=", ".join(game.designers),
                proofs=proofs,
                sheets=inked(paged.sheets, request.ink) if paged else (),
                sides=paged.sides if paged else "fronts",
                manifest=box,
                out=self._folder,
                dpi=request.dpi,
                bleed=bleed or 0.0,
                live_text=request.live_text,
                shop=request.shop,
                base_url=request.base_url,
                progress=self._workshop.reporting(f"Writing {kind.upper()}"),
            )
        )


def _manifest(
    kit: Kit, changes: Changes, printed: dict[int, Proof], imposition: Imposition | None
) -> Manifest:
    indexes = {id(proof): index for index, proof in printed.items()}
    pages = [
        Page(
            sheet.side,
            [
                indexes[id(placed.proof)]
                for placed in sheet.placements
                # A folded page holds both sides of each piece.
                if placed.proof and (placed.side == "front" or sheet.side == "back")
            ],
        )
        for sheet in (imposition.sheets if imposition else ())
    ]
    return kit.manifest._replace(box=changes.box, pages=pages)
