"""Font families by name: the game's own and the bundled ones, and the order in which they are tried."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, Report, error, suggest
from punchboard.core.files import shown
from punchboard.core.values import BadValueError, quote
from punchboard.fonts.bundled import CJK_FAMILIES, DEFAULT_FAMILY, EMOJI_FAMILY, FAMILIES, bundled_cuts
from punchboard.fonts.fallbacks import Fallbacks
from punchboard.fonts.files import Cut, nearest, read_cuts
from punchboard.fonts.font import Font
from punchboard.fonts.regions import is_east_asian, region_of, usual_region
from punchboard.spec.model import FileName, Game

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")


def _key(name: str) -> str:
    return "".join(name.casefold().replace("-", " ").replace("_", " ").split())


class Families:
    def __init__(self, game: Game | None, report: Report) -> None:
        self._game, self._report = game, report
        self._own = dict(game.fonts) if game else {}
        self._names = {_key(name): name for name in (*FAMILIES, *CJK_FAMILIES, EMOJI_FAMILY, *self._own)}
        self._cuts: dict[str, Sequence[Cut]] = {}

    def check(self, name: str, folder: Path, place: Place) -> str:
        """The name by which styles call the family that a `font:` value means."""
        if known := self._names.get(_key(name)):
            self._load(known)
            return known
        if not (self._game and name.lower().endswith(_SUFFIXES)):
            raise self._unknown(name).at(place)
        path = self._game.root.locate(name, folder, place)
        known = path.relative_to(self._game.root.folder).as_posix()
        if known not in self._cuts:
            self._cuts[known] = self._read(FileName(path, place), path.stem)
        return known

    def fonts(
        self, names: Sequence[str], base: tuple[bool, bool], wanted: tuple[bool, bool]
    ) -> Iterator[Font]:
        """The fonts to try, in order. `base` is the style's (bold, italic), and `wanted` adds markup."""
        default = bundled_cuts(DEFAULT_FAMILY)
        passed_over = []
        for cuts in filter(None, map(self._usable, names or (DEFAULT_FAMILY,))):
            cut = nearest(cuts, *wanted)
            # Emphasis must show, so a family that would set it like the text around it has to wait.
            if wanted != base and cut is nearest(cuts, *base):
                passed_over.append(cuts)
            else:
                yield cut.font()
        if passed_over:
            yield from (nearest(cuts, *wanted).font() for cuts in (default, *passed_over))
        for cuts in filter(None, map(self._usable, self._own)):
            yield nearest(cuts, *wanted).font()
        yield nearest(default, *wanted).font()

    def region(self, text: str) -> str:
        """Whose forms the text's Chinese characters take. Blank for a text without any."""
        return region_of(text, self._usual_region) if is_east_asian(text) else ""

    def fallbacks(self, names: Sequence[str], wanted: tuple[bool, bool], region: str) -> Fallbacks:
        """What is tried after `fonts`."""
        return Fallbacks(*wanted, region or "SC", EMOJI_FAMILY in names)

    @cached_property
    def _usual_region(self) -> str:
        return usual_region(self._game) if self._game else "SC"

    def _usable(self, name: str) -> Sequence[Cut]:
        if name not in self._cuts:
            if _key(name) not in self._names:
                raise self._unknown(name)
            name = self._names[_key(name)]
        try:
            return self._load(name)
        except GameError as fault:
            self._report.extend(fault.diagnostics)
            return ()

    def _unknown(self, name: str) -> BadValueError:
        otherwise = "name a font file, a key of `fonts`, or one of: " + ", ".join(FAMILIES)
        hint = suggest(name, self._names.values(), otherwise)
        return BadValueError(f"there is no font called {quote(name)}", hint, "unknown-font")

    def _load(self, name: str) -> Sequence[Cut]:
        if name not in self._cuts:
            self._cuts[name] = self._read_family(name) if name in self._own else bundled_cuts(name)
        return self._cuts[name]

    def _read_family(self, name: str) -> list[Cut]:
        named, others = [], []
        for style, file in self._own[name].items():
            bold, italic = "bold" in style, "italic" in style
            cuts = self._read(file, name)
            cut = nearest(cuts, bold, italic)
            named.append(Cut(bold, italic, cut.font))
            # A variable font or a collection also gives the styles that have no file of their own.
            others += [Cut(bold or c.bold, italic or c.italic, c.font) for c in cuts if c is not cut]
        return named + others

    def _read(self, file: FileName, family: str) -> list[Cut]:
        assert self._game
        data = self._game.root.read(file.path, file.place, limits.BINARY_FILE_BYTES)
        try:
            cuts = read_cuts(data, family)
            nearest(cuts, False, False).font()
        except BadValueError as fault:
            message = f"`{shown(file.path)}` {fault.message}"
            raise GameError(error("bad-font", message, file.place, fault.remedy())) from None
        return cuts
