"""A build: check the game, plan what to print, and write it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import GameError
from punchboard.inventory.variants import name_variant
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
            if plan := self.plan(run):
                with open_output(self._folder) as output:
                    moved_save = self._write(plan, output)
                return Outcome(self._report(plan, output.written), plan, output, moved_save)
        raise GameError(*run.report.diagnostics)

    def in_memory(self, progress: Progress | None = None) -> tuple[BuildReport, dict[str, bytes]]:
        """What `run` would write, by path in the output folder, but for the manifest. No file is touched."""
        run = Run(self._game, draft=self._request.draft, progress=progress)
        with run.collecting():
            if plan := self.plan(run):
                files = {path: data for path, data, _ in self._files(plan)}
                return self._report(plan, files), files
        raise GameError(*run.report.diagnostics)

    def plan(self, run: Run) -> Plan | None:
        """None if nothing may be printed, and then the run's report says why."""
        earlier = saves.read_earlier(self._since) if self._since else None
        # A fault in the rulebook of one language must not stop a build of another.
        lang = self._game.options.get("lang")
        run.checks(self._chosen.get("lang", lang.default) if lang else None)
        run.layout_run.pictures.exact = self._request.pictures == "exact"
        plan = make_plan(run.kit(self._chosen), self._request, earlier, self._printer)
        return plan if self._request.draft or not run.report.failed else None

    def _report(self, plan: Plan, paths: Iterable[str]) -> BuildReport:
        sheets, report = plan.imposition.sheets if plan.imposition else (), plan.kit.run.report
        return BuildReport(
            ok=not report.failed,
            files=tuple(self._folder / path for path in paths),
            pieces=sum(laid.copies for laid in plan.printed),
            pages=len(sheets),
            sheets=paper_used(sheets),
            diagnostics=report.diagnostics,
        )

    def _stem(self, plan: Plan) -> str:
        return f"{plan.kit.name}-update" if self._since else plan.kit.name

    def _files(self, plan: Plan) -> Iterator[tuple[str, bytes, str]]:
        """Each path with its bytes and group. Each PDF is a group, so editions stand side by side."""
        request, box, stem = self._request, box_json(plan.manifest), self._stem(plan)
        for kind in dict.fromkeys(request.formats):
            whole = "table" in FORMATS[kind].holds
            if laid_out := plan.selected if whole else plan.printed:
                group = (
                    f"{stem}.pdf"
                    if kind == "pdf"
                    else f"{kind}-update"
                    if self._since and not whole
                    else kind
                )
                for path, data in self._render(kind, plan, laid_out, plan.kit.name if whole else stem, box):
                    yield path, data, group
        if plan.rulebook:
            rules = f"{plan.kit.name}-rules.pdf"
            yield rules, plan.kit.rulebook_pdf(plan.rulebook, request.ink), rules

    def _write(self, plan: Plan, output: Output) -> str | None:
        request, pdf = self._request, f"{self._stem(plan)}.pdf"
        replaced: set[str] = set()
        chosen = [name for name, option in self._game.options.items() if option.default is not None]
        edition = name_variant({name: plan.kit.inventory.options[name] for name in chosen})
        for path, data, group in self._files(plan):
            output.add(path, data, group, "" if group.endswith(".pdf") else edition)
            kind = group.removesuffix("-update")
            replaced |= {kind, f"{kind}-update"}
        if "pdf" in request.formats and not self._game.rulebook:
            replaced.add(f"{plan.kit.name}-rules.pdf")
        if self._since and not plan.printed:
            # An earlier update would now mislead, unless it is the very file that was compared with.
            replaced |= {f"{kind}-update" for kind in FORMATS}
            if os.path.realpath(self._since) != os.path.realpath(self._folder / pdf):
                replaced.add(pdf)
        moved = None if request.save is None else saves.save(output, request.save, box_json(plan.manifest))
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
