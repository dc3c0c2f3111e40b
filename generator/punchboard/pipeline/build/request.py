"""What a build is asked for, and whether that makes sense."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import suggest
from punchboard.core.values import BadValueError, Value
from punchboard.inventory.variants import choose
from punchboard.pipeline.choices import CUTTERS, DPI_RANGE, INKS, PICTURES, SHOPS, ArgumentError
from punchboard.render.formats import FORMATS
from punchboard.spec.model import SIDES, Game, PrintSettings
from punchboard.spec.printing import PIECE, paper_name

PathName = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Request:
    """The arguments of `punchboard.build`, which describes them."""

    out: PathName | None = None
    formats: Sequence[str] = ("pdf",)
    options: Mapping[str, object] = field(default_factory=dict)
    paper: str | None = None
    sides: str | None = None
    bleed: float | None = None
    margin: float | None = None
    only: Sequence[str] = ()
    where: str | None = None
    since: PathName | None = None
    save: str | None = None
    draft: bool = False
    ink: str = "full"
    pictures: str = "print"
    dpi: int = 300
    live_text: bool = False
    shop: str | None = None
    base_url: str | None = None
    printer: str | None = None
    cutter: str | None = None
    corners: float | None = None

    def __post_init__(self) -> None:
        if self.out == "":  # most likely a shell variable that was never set
            raise ArgumentError("the output folder has no name; use `.` for the working folder")
        if not self.formats:
            raise ArgumentError("no format is asked for; " + suggest("", FORMATS))
        for name in self.formats:
            _one_of("format", name, FORMATS)
        if self.paper is not None:
            object.__setattr__(self, "paper", chosen_paper(self.paper))
        _one_of("sides", self.sides, SIDES)
        _one_of("ink", self.ink, INKS)
        _one_of("pictures", self.pictures, PICTURES)
        _one_of("shop", self.shop, SHOPS)
        _one_of("cutter", self.cutter, CUTTERS)
        _within("corners", self.corners, 0, limits.SIDE_MM)
        if self.corners and not self.cutter:
            raise ArgumentError("`--corners` does nothing without `--cutter`")
        if self.cutter and (self.paper == PIECE or self.sides == "fold"):
            flag = "--sides fold" if self.sides == "fold" else f"--paper {PIECE}"
            raise ArgumentError(f"a cutter needs flat sheets with room for its marks, so leave out `{flag}`")
        _within("bleed", self.bleed, 0, limits.BLEED_MM)
        _within("margin", self.margin, 0, limits.SIDE_MM)
        _within("dpi", self.dpi, *DPI_RANGE)
        for kind, form in FORMATS.items():
            for name in form.arguments:
                if getattr(self, name) and not any(name in FORMATS[each].arguments for each in self.formats):
                    raise ArgumentError(
                        f"`--{name.replace('_', '-')}` does nothing without `--format {kind}`"
                    )

    @property
    def print(self) -> PrintSettings:
        return PrintSettings(
            self.paper, self.sides, self.bleed, self.margin, self.cutter, self.corners or 0.0
        )

    def folder(self, game: Game) -> Path:
        return default_folder(game) if self.out is None else Path(self.out)


def default_folder(game: Game) -> Path:
    return Path("output", game.id)


def chosen_options(game: Game, settings: Mapping[str, object]) -> dict[str, Value]:
    try:
        return choose(game, settings)
    except BadValueError as fault:
        raise ArgumentError(f"{game.id}: {fault.message}; {fault.remedy()}") from None


def chosen_paper(paper: str) -> str:
    try:
        return paper_name(str(paper))
    except BadValueError as fault:
        raise ArgumentError(f"unknown paper: {fault.message}; {fault.remedy()}") from None


def check_components(game: Game, only: Sequence[str]) -> None:
    for name in only:
        if name not in game.components:
            raise ArgumentError(f"{game.id} has no component `{name}`; {suggest(name, game.components)}")


def _one_of(what: str, value: str | None, known: Collection[str]) -> None:
    if value is not None and value not in known:
        raise ArgumentError(f"unknown {what} `{value}`; {suggest(str(value), known)}")


def _within(what: str, value: float | None, low: float, high: float) -> None:
    if value is not None and not (isinstance(value, int | float) and low <= value <= high):
        raise ArgumentError(f"{what} must be a number from {low:,} to {high:,}, not {value!r}")
