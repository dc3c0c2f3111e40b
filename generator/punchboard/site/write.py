"""A static download site. It is written whole or not at all, so that the index never misleads."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import Diagnostic, GameError
from punchboard.core.files import shown
from punchboard.core.names import Names
from punchboard.manifest.document import read_box
from punchboard.manifest.model import Manifest
from punchboard.pipeline.output.disk import in_the_way
from punchboard.pipeline.output.folder import MANIFEST, open_output
from punchboard.pipeline.run import Progress, Run
from punchboard.render.html import render_page
from punchboard.site.files import Folder
from punchboard.site.filters import filters
from punchboard.site.game import Masthead, write_game
from punchboard.site.plan import Edition, plan_game
from punchboard.spec.model import Game

INDEX = "index.html"
_GROUP = "site"


class Site(NamedTuple):
    #: The size of each file, by its path in the folder.
    files: dict[str, int]
    warnings: tuple[Diagnostic, ...]


def write_site(
    loads: Sequence[Callable[[], Game]], out: Path, masthead: Masthead, progress: Progress | None = None
) -> Site:
    """Raises GameError with the faults of all the games."""
    games = _plan(loads, progress)
    boxes, done = sum(1 + len(edition.smaller) for _, editions in games for edition in editions), count(1)
    files: dict[str, int] = {}

    def box_done() -> None:
        if progress:
            progress("Writing boxes", next(done), boxes)

    with open_output(out) as output:

        def put(path: str, data: bytes) -> None:
            output.add(path, data, _GROUP)
            files[path] = len(data)

        record = out / MANIFEST
        if record.exists() and read_box(record.read_bytes(), shown(record)):
            raise in_the_way(record, "it is the record of a build, which `--since` may need")
        names = Names()
        listings = [
            write_game(editions, Folder(names.claim(run.game.id), put), masthead, box_done)
            for run, editions in games
        ]
        index = render_page(
            "site_index.html",
            site_title=masthead.title,
            editor_url=masthead.editor_link(0),
            games=listings,
            filters=filters(listings),
        )
        put(INDEX, index.encode(errors="replace"))
        warnings = _only_warnings([fault for run, _ in games for fault in run.report.diagnostics])
        output.commit(Manifest(_GROUP, masthead.title, "", {}, ()), {_GROUP})
    return Site(files, warnings)


def _plan(loads: Sequence[Callable[[], Game]], progress: Progress | None) -> list[tuple[Run, list[Edition]]]:
    games = []
    faults: list[Diagnostic] = []
    for done, load in enumerate(loads):
        if progress:
            progress("Laying out games", done, len(loads))
        try:
            run = Run(load())
        except GameError as failure:
            faults += failure.diagnostics
            continue
        games.append((run, plan_game(run)))
        faults += run.report.diagnostics
    _only_warnings(faults)
    return games


def _only_warnings(faults: Sequence[Diagnostic]) -> tuple[Diagnostic, ...]:
    if any(fault.severity == "error" for fault in faults):
        raise GameError(*faults)
    return tuple(faults)
