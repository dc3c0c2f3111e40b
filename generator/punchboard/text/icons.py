"""Icons by name: the game's own, and then the built-in set."""

from punchboard.core.diagnostics import Report, suggest
from punchboard.core.geometry import Box
from punchboard.core.svg_path import parse_path
from punchboard.spec.model import Game
from punchboard.text.model import Icon, IconLayer


class IconLibrary:
    def __init__(self, game: Game | None, report: Report) -> None:
        self._found: dict[str, Icon | None] = {}

    def find(self, name: str) -> Icon | None:
        if name not in self._found:
            self._found[name] = _built_in(name.lower())
        return self._found[name]

    def hint(self, name: str) -> str:
        import material_design_icons_pack as pack

        return suggest(
            name, [n.lower().replace("_", "-") for n in dir(pack) if n.isupper()], "add it under `icons`"
        )


def _built_in(name: str) -> Icon | None:
    from material_design_icons_pack import get_icon

    if not (icon := get_icon(name)):
        return None
    data = icon.svg.partition(' d="')[2].partition('"')[0]
    return Icon(name, Box(0, 0, 24, 24), (IconLayer(parse_path(data), None),))
