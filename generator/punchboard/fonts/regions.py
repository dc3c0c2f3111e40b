"""Which country's forms Chinese characters take. 直, 骨 and even the full stop differ among them."""

import re

from punchboard.spec.model import Game

#: A region's language tag, and the character set that was made for its everyday writing.
REGIONS = {
    "SC": ("zh-Hans", "gb2312"),
    "TC": ("zh-Hant", "big5"),
    "JP": ("ja", "shift_jis"),
    "KR": ("ko", "euc_kr"),
    "HK": ("zh-HK", "big5hkscs"),
}
# These compile when first used, since each takes milliseconds.
_HAN = "[\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0003ffff]"
_KANA = "[\u3041-\u3096\u30a1-\u30fa\uff66-\uff9d]"
_HANGUL = "[\u1100-\u11ff\uac00-\ud7a3]"
_RANGES = re.findall("(.)-(.)", _HAN + _KANA + _HANGUL)
#: A text leaves the region of its game only if so many more of its characters are at home elsewhere.
_FOREIGN_SHARE = 0.1
#: More characters than this, with no syllable among them, make a Chinese sentence.
_LONGEST_COMPOUND = 8


def is_east_asian(text: str) -> bool:
    if text.isascii() or max(text) < "\u2e80":
        return False
    return any(
        first <= letter <= last for letter in set(text) if letter >= "\u1100" for first, last in _RANGES
    )


def region_of(text: str, usual: str = "SC") -> str:
    """`usual` is for a text that could be from anywhere, as a short title often could."""
    han = "".join(re.findall(_HAN, text))
    # Chinese borrows the odd の, but Japanese cannot do without its syllables.
    for region, script in (("JP", _KANA), ("KR", _HANGUL)):
        if len(re.findall(script, text)) > _FOREIGN_SHARE * len(han):
            return region
    if usual in ("JP", "KR") and len(han) > _LONGEST_COMPOUND:
        usual = "SC"
    foreign = {
        region: han.encode(REGIONS[region][1], "replace").decode(REGIONS[region][1]).count("?")
        for region in (usual, "SC", "TC", "JP")
    }
    best = min(foreign, key=foreign.__getitem__)
    return best if foreign[usual] - foreign[best] > _FOREIGN_SHARE * len(han) else usual


def usual_region(game: Game) -> str:
    """The region of a whole game, from all that is written in its tables."""
    items = (item for component in game.components.values() for item in component.table.items)
    texts = (cell for item in items for cell in item.fields.values() if isinstance(cell, str))
    return region_of("".join(filter(is_east_asian, texts)))
