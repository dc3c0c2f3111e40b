"""A build: check the game, plan what to print, and write it."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import GameError
from punchboard.layout.face import LaidOutPiece
from punchboard.manifest.document import box_json
from punchboard.pipeline.build.plan import Plan, make_plan
from punchboard.pipeline.build.printers import find_printer
from punchboard.pipeline.build.request import Request, check_components, chosen_options, default_folder
from punchboard.pipeline.output import saves
from punchboard.pipeline.output.folder import Output, open_output
from punchboard.pipeline.output.names import check_stored_name
from punchboard.pipeline.results import BuildReport
from punchboard.pipeline.run import Progress, Run, inked, paper_used
from punchboard.render.formats import FORMATS, RenderJob
from punchboard.spec.model import Game


class Outcome(NamedTuple):
    """The public report, and what else a summary tells."""

    report: BuildReport
    plan: Plan
    output: Output
    #: The new name of what `save` named before.
    moved_save: str | None


class Build:
    """Making one checks its arguments, so that several games can all be checked before any is built."""

    def __init__(self, game: Game, request: Request) -> None:
        self._game, self._request = game, request
        self._folder = request.folder(game)
        self._chosen = chosen_options(game, request.options)
        check_components(game, request.only)
        if request.save is not None:
            check_stored_name(request.save, "a saved box")
        self._printer = find_printer(request.printer)
        self._since: Path | None = None
        if request.since is not None:
            self._since = saves.find_earlier(os.fspath(request.since), (self._folder, default_folder(game)))

    def run(self, progress: Progress | None = None) -> Outcome:
        run = Run(self._game, draft=self._request.draft, progress=progress)
        with run.collecting():
            earlier = saves.read_earlier(self._since) if self._since else None
            run.checks()
            plan = make_plan(run.kit(self._chosen), self._request, earlier, self._printer)
            if plan and (self._request.draft or not run.report.failed):
                with open_output(self._folder) as output:
                    moved_save = self._write(plan, output)
                sheets = plan.imposition.sheets if plan.imposition else ()
                report = BuildReport(
                    ok=not run.report.failed,
                    files=tuple(self._folder / path for path in output.written),
                    pieces=sum(laid.copies for laid in plan.printed),
                    pages=len(sheets),
                    sheets=paper_used(sheets),
                    diagnostics=run.report.diagnostics,
                )
                return Outcome(report, plan, output, moved_save)
        raise GameError(*run.report.diagnostics)

    def _write(self, plan: Plan, output: Output) -> str | None:
        """Each PDF is a group of its own, so editions stand side by side. Any other format is one group."""
        request, box = self._request, box_json(plan.manifest)
        stem = f"{plan.kit.name}-update" if self._since else plan.kit.name
        pdf, rules = f"{stem}.pdf", f"{plan.kit.name}-rules.pdf"
        replaced: set[str] = set()
        for kind in dict.fromkeys(request.formats):
            whole = "table" in FORMATS[kind].holds
            if not (laid_out := plan.selected if whole else plan.printed):
                continue
            group = pdf if kind == "pdf" else f"{kind}-update" if self._since and not whole else kind
            replaced |= {pdf} if kind == "pdf" else {kind, f"{kind}-update"}
            for path, data in self._render(kind, plan, laid_out, plan.kit.name if whole else stem, box):
                output.add(path, data, group)
        if plan.rulebook:
            output.add(rules, plan.kit.rulebook_pdf(plan.rulebook, request.ink), rules)
        elif "pdf" in request.formats and not self._game.rulebook:
            replaced.add(rules)
        if self._since and not plan.printed:
            # An earlier update would now mislead, unless it is the very file that was compared with.
            replaced |= {f"{kind}-update" for kind in FORMATS}
            if os.path.realpath(self._since) != os.path.realpath(self._folder / pdf):
                replaced.add(pdf)
        moved = None if request.save is None else saves.save(output, request.save, box)
        output.commit(plan.manifest, replaced)
        return moved

    def _render(
        self, kind: str, plan: Plan, laid_out: Sequence[LaidOutPiece], name: str, box: bytes
    ) -> Iterator[tuple[str, bytes]]:
        request, game = self._request, self._game
        if request.ink != "full" and "faces" in FORMATS[kind].holds:
            from punchboard.ink.faces import with_ink

            laid_out = with_ink(laid_out, request.ink)
        paged = plan.imposition if "pages" in FORMATS[kind].holds else None
        bleed = game.print.bleed if request.bleed is None else request.bleed
        job = RenderJob(
            name=name,
            title=game.title,
            author=", ".join(game.designers),
            laid_out=laid_out,
            sheets=inked(paged.sheets, request.ink) if paged else (),
            sides=paged.sides if paged else None,
            manifest=box,
            out=self._folder,
            dpi=request.dpi,
            bleed=bleed or 0.0,
            live_text=request.live_text,
            shop=request.shop,
            base_url=request.base_url,
            progress=plan.kit.run.reporting(f"Writing {kind.upper()}"),
        )
        return FORMATS[kind].files(job)
