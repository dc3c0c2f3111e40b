"""What to tell someone who wrote a key that does not exist.

Keys are short, so that many look alike by chance. Only a slip of the fingers, or another word for the same
thing, is worth suggesting.
"""

import re
from collections.abc import Collection, Iterator

#: Keys, and what CSS, SVG and other card programs call them. The first that is known in its place is meant.
_OTHER_WORDS = {
    "fill": "background background_color bg bgcolor fill_color",
    "stroke outline": "border border_color outline stroke_color frame line_color",
    "stroke_width": "border_width line_width thickness outline_width",
    "radius": "border_radius corner corners corner_radius round rounded rx",
    "opacity": "alpha transparency",
    "rotate": "angle rotation turn",
    "box at": "x y left top right bottom position pos xy rect",
    "width": "w",
    "height": "h",
    "zoom size": "scale",
    "inset": "margin",
    "gap": "spacing space",
    "if": "when condition show visible hidden hide unless",
    "repeat": "for each loop foreach times range",
    "image": "src file img picture art png svg photo path",
    "text": "str string label content",
    "qr": "qrcode qr_code barcode",
    "tint color": "recolor recolour colorize colourise colorise hue duotone tint",
    "color": "colour text_color font_color ink",
    "flip": "mirror flip_x flip_y flip_horizontal flip_vertical",
    "fade": "feather vignette",
    "mask clip": "mask clip_path crop",
    "fit": "object_fit contain cover stretch",
    "focus": "anchor gravity object_position",
    "font": "font_family family typeface",
    "bold": "weight font_weight",
    "italic": "font_style",
    "align": "text_align halign alignment",
    "valign": "vertical_align",
    "line_height": "leading line_spacing",
    "letter_spacing": "tracking kerning",
    "items": "data csv rows cards table source",
    "count": "quantity qty copies amount",
    "layout": "template front",
    "title": "name",
    "designers": "author authors",
}


def key_hint(key: str, known: Collection[str], otherwise: str = "") -> str:
    """The keys that were most likely meant, or else `otherwise`, or else a list of all."""
    if meant := likely_keys(key, known):
        return "did you mean " + " or ".join(f"`{word}`" for word in meant) + "?"
    return otherwise or ("use one of: " + ", ".join(known) if known else "none is defined")


def likely_keys(key: str, known: Collection[str]) -> list[str]:
    word = re.sub(r"(?<=[a-z])(?=[A-Z])|[- .]", "_", key[:100].strip()).lower()
    return next(filter(None, _candidates(word, known)), [])[:3]


def _candidates(word: str, known: Collection[str]) -> Iterator[list[str]]:
    yield [name for name in known if name.replace("_", "") == word.replace("_", "")]
    same = (meant.split() for meant, others in _OTHER_WORDS.items() if word in others.split())
    yield [name for names in same for name in names if name in known][:1]
    for slips in (1, 2):
        # In a short word, one other letter makes another word: `mask` is no slip for `mark`.
        yield [name for name in known if _slips(word, name) == slips and _is_long_enough(word, name, slips)]
    parts = set(word.split("_"))
    yield [
        name for name in known if len(word) > 2 and (name.startswith(word) or parts < set(name.split("_")))
    ]
    yield [
        name for name in known if len(name) > 2 and (word.startswith(name) or set(name.split("_")) < parts)
    ]


def _is_long_enough(word: str, name: str, slips: int) -> bool:
    longer = max(len(word), len(name))
    if slips == 2:
        return longer >= 7 or (longer >= 5 and sorted(word) == sorted(name))
    return longer >= 5 or (longer >= 3 and (len(word) != len(name) or sorted(word) == sorted(name)))


def _slips(one: str, other: str) -> int:
    """How many letters were added, left out, changed, or swapped with a neighbour. 3 stands for any more."""
    if abs(len(one) - len(other)) > 2:
        return 3
    rows = [list(range(len(other) + 1))]
    for i, letter in enumerate(one, 1):
        row = [i]
        for j, wanted in enumerate(other, 1):
            row.append(min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != wanted)))
            if i > 1 and j > 1 and letter == other[j - 2] and one[i - 2] == wanted:
                row[-1] = min(row[-1], rows[-2][j - 2] + 1)
        rows.append(row)
    return min(rows[-1][-1], 3)
