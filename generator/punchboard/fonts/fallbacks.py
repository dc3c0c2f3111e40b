"""What is tried once a text's own families, the game's and Fira Sans have all been without a character."""

from collections.abc import Iterator
from typing import NamedTuple

from punchboard.fonts.bundled import cjk_font, fallback_cuts, fallback_families
from punchboard.fonts.files import nearest
from punchboard.fonts.font import Font


class Fallbacks(NamedTuple):
    bold: bool = False
    italic: bool = False
    #: A key of `REGIONS`.
    region: str = "SC"
    #: Whether an emoji is drawn in colour even where a font has it in plain outline.
    emoji_first: bool = False

    def before_emoji(self, cluster: str) -> Iterator[Font]:
        """What these print must stay as it is, or games would have to be printed again."""
        for family in fallback_families(cluster[0]):
            yield nearest(fallback_cuts(family), self.bold, self.italic).font()

    def after_emoji(self, cluster: str) -> Iterator[Font]:
        first = cluster[0]
        # The font is 16 MB, so it is not opened for the scripts that it is known to lack.
        if first >= "\u2000" or "\u1100" <= first <= "\u11ff":
            yield cjk_font(self.region, self.bold)
