"""Icons by name: the game's own, and then the built-in set. Each is read when it is first asked for."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from pathlib import Path

from punchboard.core import limits
from punchboard.core.cache import Cache
from punchboard.core.diagnostics import GameError, Place, Report, error, suggest, warning
from punchboard.core.files import Root, shown
from punchboard.core.geometry import Box, polyline, rectangle
from punchboard.core.svg_path import parse_path
from punchboard.fonts.families import Families
from punchboard.host.icons import icon_names, icon_path
from punchboard.icons.emoji import emoji_icon
from punchboard.icons.files import SUFFIXES, icon_from_file
from punchboard.icons.model import Icon, IconLayer
from punchboard.pictures.library import Pictures
from punchboard.pictures.model import Part
from punchboard.spec.model import FileName, Game

_VIEW = Box(0, 0, 24, 24)
#: A crossed box stands in for an icon whose file has been reported as faulty.
_CROSSED = rectangle(_VIEW.grown(-3)) + polyline([(3, 3), (21, 21)]) + polyline([(21, 3), (3, 21)])
_FOLDER_ENTRIES = 100_000

Sources = dict[str, Callable[[], Icon]]


def _key(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


class IconLibrary:
    def __init__(self, game: Game | None, report: Report) -> None:
        self._game, self._report = game, report
        self._files: dict[str, tuple[Path, Place]] = {}
        self._found: dict[str, Icon | None] = {}
        self._hints: Cache[str, str] = Cache()

    def find(self, name: str) -> Icon | None:
        if name not in self._found:
            key = _key(name)
            if key not in self._found:
                self._found[key] = self._load(key)
            self._found[name] = self._found[key]
        return self._found[name]

    @property
    def own_names(self) -> list[str]:
        return list(self._own)

    def hint(self, name: str) -> str:
        return self._hints.remember(name, lambda: self._suggest(_key(name.rpartition(":")[2] or name)[:100]))

    def _load(self, key: str) -> Icon | None:
        try:
            if key in self._own:
                return self._own[key]()
            return _built_in(key) or self._part(key) or emoji_icon(key)
        except GameError as fault:
            self._report.extend(fault.diagnostics)
            return Icon(key, _VIEW, (IconLayer(_CROSSED, None, stroke_width=1.5),))

    def _part(self, key: str) -> Icon | None:
        """`sheet-sword` is the element or layer `sword` of the icon file `sheet.svg`."""
        for stem, (path, place) in self._files.items():
            if path.suffix.lower() == ".svg" and key.startswith((f"{stem}-", f"{stem}#")):
                try:
                    return icon_from_file(self.pictures, key, path, place, Part(key[len(stem) + 1 :]))
                except GameError as fault:
                    self._hints[key] = f"{fault.diagnostics[0].message}; {fault.diagnostics[0].hint}"
        return None

    @cached_property
    def pictures(self) -> Pictures:
        assert self._game
        return Pictures(self._game.root, Families(self._game, self._report))

    @cached_property
    def _own(self) -> Sources:
        sources: Sources = {}
        for file in self._game.icons if self._game else ():
            try:
                sources = self._sources(file) | sources
            except GameError as fault:
                self._report.extend(fault.diagnostics)
        return sources

    def _sources(self, file: FileName) -> Sources:
        root = self.pictures.root
        path = root.locate(str(file.path), root.folder, file.place)
        if path.suffix.lower() in SUFFIXES and root.storage.is_file(path):
            paths = [path]
        elif root.storage.is_folder(path):
            paths = _icon_files(root, path, file.place)
        else:
            from punchboard.icons.iconify import IconSet

            icons = IconSet(root.read(path, file.place), Place(shown(path)), self.pictures)
            return {_key(name): partial(icons.icon, name) for name in icons.names}
        if not paths:
            hint = "put the icons' `.svg` or `.png` files in it, or name an Iconify JSON file"
            raise GameError(error("bad-icon", f"`{shown(path)}` holds no pictures", file.place, hint))
        # Of two files with one name, an SVG wins, and otherwise the first.
        paths.sort(key=lambda path: path.suffix.lower() != ".svg")
        named = {_key(path.stem): path for path in reversed(paths)}
        self._files = {key: (path, file.place) for key, path in named.items()} | self._files
        return {key: partial(self._read, key, path, file.place) for key, path in named.items()}

    def _read(self, key: str, path: Path, place: Place) -> Icon:
        icon = icon_from_file(self.pictures, key, path, place, None)
        for fact, hint in icon.picture.text_faults if icon.picture else ():
            self._report.add(warning("svg-text", f"icon `{key}`: {fact}", Place(shown(path)), hint))
        return icon

    @cached_property
    def _names(self) -> list[str]:
        return list(dict.fromkeys([*sorted(self._own, key=len), *sorted(icon_names(), key=len)]))

    def _suggest(self, key: str) -> str:
        from difflib import get_close_matches

        # Comparing with every one of 7,000 names is slow, and a slip seldom changes both ends of a word.
        alike = [name for name in self._names if name[:1] == key[:1] or name[-2:] == key[-2:]]
        slips = get_close_matches(key, alike, n=2, cutoff=0.8)
        words = [name for name in self._names if f"-{key}-" in f"-{name}-"]
        within = [name for name in self._names if len(key) > 3 and key in name]
        shorter = [name for name in self._names if f"-{name}-" in f"-{key}-"]
        if near := list(dict.fromkeys([*words[:3], *slips, *within[:2], *shorter[::-1]]))[:4]:
            return "did you mean " + " or ".join(f"`{name}`" for name in near) + "?"
        return suggest(key, self._own, "use a name from Material Design Icons, or add your own under `icons`")


@lru_cache(maxsize=2048)
def _built_in(name: str) -> Icon | None:
    data = icon_path(name)
    return Icon(name, _VIEW, (IconLayer(parse_path(data), None),)) if data else None


def _icon_files(root: Root, top: Path, place: Place) -> list[Path]:
    paths: list[Path] = []
    seen = 0
    for folder, names in root.storage.walk(top):
        root.touch(folder)
        seen += len(names)
        if seen > _FOLDER_ENTRIES:
            raise limits.exceeded(f"`{shown(top)}`", _FOLDER_ENTRIES, "files", place, "name a smaller folder")
        files = (name for name in names if name.lower().endswith(SUFFIXES) and not name.startswith("."))
        paths += [Path(folder, name) for name in files if not root.storage.is_folder(folder / name)]
    return paths
