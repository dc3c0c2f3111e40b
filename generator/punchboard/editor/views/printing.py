"""The sheets that some settings give, and their files, which have the very bytes of `punchboard build`."""

import io
import zipfile
from pathlib import Path

from punchboard.core.diagnostics import GameError, Report
from punchboard.core.lengths import PAPERS
from punchboard.editor.messages import Download, Json, Message, QuestionError, RefusedError
from punchboard.editor.revision import Revision
from punchboard.editor.session import Session
from punchboard.editor.snapshot import real
from punchboard.editor.views.faults import describe
from punchboard.editor.views.gallery import paged
from punchboard.editor.wording import plain
from punchboard.pipeline.build.plan import Plan
from punchboard.pipeline.build.request import Request, default_folder
from punchboard.pipeline.build.steps import Build
from punchboard.pipeline.choices import INKS
from punchboard.pipeline.output.saves import SAVED
from punchboard.pipeline.run import inked, paper_used
from punchboard.render.formats import FORMATS
from punchboard.render.html import counted
from punchboard.spec.model import SIDES
from punchboard.spec.printing import paper_title

_SHEETS_A_PAGE = 24
_SIDE_NOTES = {"front": "fronts", "back": "backs", "fold": "to fold"}


def sheets(session: Session, message: Message) -> Json | None:
    """With `rules`, the rulebook's pages. None until the game is checked."""
    if session.checking:
        return None
    revision, rules = session.revision(message), message.flag("rules")
    plan, report = planned(session, revision, message)
    imposition = plan.imposition if plan else None
    pages = plan.rulebook if plan and rules else imposition.sheets if imposition else ()
    summary = counted(len(pages), "page")
    if imposition and not rules:
        papers = " and ".join(map(paper_title, imposition.papers or [imposition.paper]))
        summary += f" on {counted(paper_used(pages), 'sheet')} of {papers} paper"
    some, page, of = paged(list(enumerate(pages, 1)), _SHEETS_A_PAGE, message)
    shown = inked([sheet for _, sheet in some], message.choice("ink", INKS, "full"))
    figures = [
        {
            "picture": session.pictures.sheet(sheet, message.flag("guides") and not rules)._asdict(),
            "caption": f"Page {number}",
            "note": "" if rules else _SIDE_NOTES.get(sheet.side, ""),
        }
        for (number, _), sheet in zip(some, shown, strict=True)
    ]
    known = set(session.report.diagnostics)
    return {
        "summary": f"{summary}." if pages else "There is nothing to print.",
        "groups": [{"title": "", "figures": figures}],
        "page": page,
        "pages": of,
        "sheets": paper_used(imposition.sheets) if imposition else 0,
        "pieces": sum(laid.copies for laid in plan.printed) if plan else 0,
        "paper": imposition.paper if imposition else "",
        "sides": imposition.sides if imposition else "",
        "remove": [removal._asdict() for removal in plan.to_remove[:200]] if plan else [],
        "faults": [describe(session, fault) for fault in report.diagnostics if fault not in known],
        "papers": [(name, paper_title(name)) for name in PAPERS],
        "formats": list(FORMATS),
        "saved": list(saved_prints(session)),
    }


def planned(session: Session, revision: Revision, message: Message) -> tuple[Plan | None, Report]:
    """From the faces that the check has drawn. The faults of these settings stay apart from the game's."""
    run, report = revision.run, Report(revision.game.silence)
    build = Build(revision.game, _request(session, revision, message, "pdf", draft=True))
    run.checks()
    of_the_game, run.report = run.report, report
    try:
        with run.collecting():
            return build.plan(run), report
        return None, report
    finally:
        run.report = of_the_game


def download(session: Session, message: Message) -> Download:
    session.catch_up()
    if session.failure:
        raise GameError(*session.failure)
    revision, kind = session.revision(), message.choice("format", FORMATS, "pdf")
    build = Build(revision.game, _request(session, revision, message, kind, draft="draft" in message))
    try:
        report, files = build.in_memory()
    except GameError as failure:
        errors = [fault for fault in failure.diagnostics if fault.severity == "error"]
        if "draft" in message or not errors:
            raise
        text = f"The game has {counted(len(errors), 'error')}, so paper would be wasted. "
        text += plain(errors[0].message)
        raise QuestionError("draft", text, {"yes": "Download a draft anyway"}) from None
    names = list(files)
    rulebook = names.pop() if kind == "pdf" and names and revision.game.rulebook else None
    if message.flag("rules"):
        names = [rulebook] if rulebook else []
    if not names:
        raise RefusedError("There is nothing to print with these settings.")
    about = {"sheets": report.sheets, "pages": report.pages, "pieces": report.pieces}
    if len(names) == 1 and "/" not in names[0]:
        return Download(about | {"name": names[0]}, files[names[0]])
    return Download(about | {"name": f"{revision.game.id}-{kind}.zip"}, _zipped({n: files[n] for n in names}))


def saves_folder(session: Session) -> Path:
    """Where `build --save` keeps prints, if that is inside the game's root. Else the like of it there."""
    usual = default_folder(session.revision().game) / SAVED
    return real(usual) if real(usual).is_relative_to(session.root) else session.root / usual


def saved_prints(session: Session) -> dict[str, Path]:
    """The newest first."""
    game = session.revision().game
    # Before it had a spec, a table went by its own name.
    ids = {game.id, *(path.stem for part in game.components.values() if (path := part.table.origin.path))}
    output = default_folder(game).parent
    folders = [base / output / name / SAVED for name in sorted(ids) for base in (Path(), session.root)]
    paths = [real(path) for folder in folders for path in folder.glob("*.json") if path.is_file()]
    return {path.stem: path for path in sorted(paths, key=lambda path: -path.stat().st_mtime_ns)}


def _request(session: Session, revision: Revision, message: Message, kind: str, *, draft: bool) -> Request:
    paper, sides = message.text("paper"), message.text("sides")
    return Request(
        formats=(kind,),
        options=revision.chosen(message.texts("options")),
        paper=paper if paper in PAPERS else None,
        sides=sides if sides in SIDES else None,
        ink=message.choice("ink", INKS, "full"),
        only=[name for name in message.each("only", str) if name in revision.game.components],
        since=saved_prints(session).get(message.text("since")),
        draft=draft,
    )


def _zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as packed:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            packed.writestr(
                entry, data, zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED
            )
    return archive.getvalue()
