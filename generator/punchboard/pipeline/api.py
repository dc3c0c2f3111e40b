"""The three public functions."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from punchboard.pipeline.build.request import PathName, Request
from punchboard.pipeline.loading import load_checked, picture_files
from punchboard.pipeline.results import BuildReport, CheckReport
from punchboard.spec.faulty_cells import loaded
from punchboard.spec.model import Game


def load(
    path: PathName | Sequence[PathName],
    *,
    root: PathName | None = None,
    size: str | tuple[float, float] | None = None,
    count: str | None = None,
    columns: Mapping[str | int, str] | None = None,
    sheet: str | Sequence[str] | None = None,
    all_sheets: bool = False,
    keep_rows: str | int | Sequence[str | int] = (),
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: bool = True,
    header_row: int | None = None,
    markup: str | None = None,
    theme: str | None = None,
    font: PathName | Sequence[PathName] = (),
    backs: bool = False,
    image_bleed: float | None = None,
    offline: bool = False,
) -> Game:
    """Read a spec, a folder with a `game.yaml`, a bundled game's id, a bare table, or pictures.

    `root` widens the folder that the game may read, and `offline` uses the last copy of a Google
    sheet. The other arguments describe a bare table. Raises `GameError` with every fault found.
    """
    return load_checked(
        os.fspath(path) if isinstance(path, str | os.PathLike) else picture_files(path),
        root=None if root is None else Path(root),
        size=size,
        count=count,
        columns=columns,
        sheet=sheet,
        all_sheets=all_sheets,
        keep_rows=keep_rows,
        encoding=encoding,
        separator=separator,
        decimal=decimal,
        header=header,
        header_row=header_row,
        markup=markup,
        theme=theme,
        font=font,
        backs=backs,
        image_bleed=image_bleed,
        offline=offline,
    )


def check(game: Game | PathName, *, strict: bool = False) -> CheckReport:
    """Find all that `build` would, in every variant, and write nothing.

    A game's faults are reported and never raised, even when it does not load. With `strict`, a
    warning too makes `ok` false.
    """
    from punchboard.pipeline.checking import check_game

    return check_game(lambda: _loaded(game), strict=strict)


def build(
    game: Game | PathName,
    *,
    out: PathName | None = None,
    formats: str | Sequence[str] = ("pdf",),
    options: Mapping[str, object] | None = None,
    paper: str | None = None,
    sides: str | None = None,
    bleed: float | None = None,
    margin: float | None = None,
    only: str | Sequence[str] = (),
    where: str | None = None,
    since: PathName | None = None,
    save: str | None = None,
    draft: bool = False,
    ink: str = "full",
    pictures: str = "print",
    dpi: int = 300,
    live_text: bool = False,
    shop: str | None = None,
    base_url: str | None = None,
    printer: str | None = None,
    cutter: str | None = None,
    corners: float | None = None,
) -> BuildReport:
    """Check a game, then write it to `out`, which is `output/<id>` by default.

    Each argument is the flag of `punchboard build` of that name, and `options` is `--set`.
    Raises `ValueError` for a wrong argument. Raises `GameError`, having written nothing, if the
    game has errors and `draft` is not set, or if the output cannot be written.
    """
    from punchboard.pipeline.build.steps import Build

    request = Request(
        out=out,
        formats=_several(formats),
        options=options or {},
        paper=paper,
        sides=sides,
        bleed=bleed,
        margin=margin,
        only=_several(only),
        where=where,
        since=since,
        save=save,
        draft=draft,
        ink=ink,
        pictures=pictures,
        dpi=dpi,
        live_text=live_text,
        shop=shop,
        base_url=base_url,
        printer=printer,
        cutter=cutter,
        corners=corners,
    )
    return Build(loaded(lambda: _loaded(game), draft), request).run().report


def _loaded(game: Game | PathName) -> Game:
    return game if isinstance(game, Game) else load(game)


def _several(names: str | Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
