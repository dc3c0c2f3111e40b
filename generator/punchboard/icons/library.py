"""Icons by name: the game's own, and then the built-in set. Each is read when it is first asked for."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, Report, error, suggest
from punchboard.core.files import Root, shown
from punchboard.core.geometry import Box, polyline, rectangle
from punchboard.core.svg_path import parse_path
from punchboard.host.icons import icon_names, icon_path
from punchboard.icons.emoji import emoji_icon
from punchboard.icons.model import Icon, IconLayer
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
        self._found: dict[str, Icon | None] = {}
        self._hints: dict[str, str] = {}

    def find(self, name: str) -> Icon | None:
        if name not in self._found:
            key = _key(name)
            if key not in self._found:
                self._found[key] = self._load(key)
            self._found[name] = self._found[key]
        return self._found[name]

    def hint(self, name: str) -> str:
        if name not in self._hints:
            self._hints[name] = self._suggest(_key(name.rpartition(":")[2] or name)[:100])
        return self._hints[name]

    def _load(self, key: str) -> Icon | None:
        if key not in self._own:
            return _built_in(key) or emoji_icon(key)
        try:
            return self._own[key]()
        except GameError as fault:
            self._report.extend(fault.diagnostics)
            return Icon(key, _VIEW, (IconLayer(_CROSSED, None, stroke_width=1.5),))

    @cached_property
    def _own(self) -> Sources:
        sources: Sources = {}
        if self._game:
            for file in self._game.icons:
                try:
                    sources = _sources(self._game.root, file) | sources
                except GameError as fault:
                    self._report.extend(fault.diagnostics)
        return sources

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


def _sources(root: Root, file: FileName) -> Sources:
    path = root.locate(str(file.path), root.folder, file.place)
    if path.suffix.lower() == ".svg" and root.storage.is_file(path):
        paths = [path]
    elif root.storage.is_folder(path):
        paths = _svg_files(root, path, file.place)
    else:
        from punchboard.icons.iconify import IconSet

        icons = IconSet(root.read(path, file.place), Place(shown(path)))
        return {_key(name): partial(icons.icon, name) for name in icons.names}
    if not paths:
        hint = "put the icons' `.svg` files in it, or name an Iconify JSON file"
        raise GameError(error("bad-icon", f"`{shown(path)}` holds no SVG files", file.place, hint))
    return {_key(path.stem): partial(_read_svg, root, path, file.place) for path in reversed(paths)}


def _svg_files(root: Root, top: Path, place: Place) -> list[Path]:
    paths: list[Path] = []
    seen = 0
    for folder, names in root.storage.walk(top):
        root.touch(folder)
        seen += len(names)
        if seen > _FOLDER_ENTRIES:
            raise limits.exceeded(f"`{shown(top)}`", _FOLDER_ENTRIES, "files", place, "name a smaller folder")
        svgs = (name for name in names if name.lower().endswith(".svg") and not name.startswith("."))
        paths += [Path(folder, name) for name in svgs if not root.storage.is_folder(folder / name)]
    return paths


def _read_svg(root: Root, path: Path, place: Place) -> Icon:
    from punchboard.icons.drawing import read_icon

    return read_icon(_key(path.stem), root.read(path, place), Place(shown(path), 1))
