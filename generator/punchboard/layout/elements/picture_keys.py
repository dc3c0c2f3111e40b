"""Readers for the keys that change a picture: `tint`, `fade`, `flip` and `mask`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from punchboard.core.colors import WHITE
from punchboard.core.expression.operators import is_list
from punchboard.core.geometry import Box, Matrix
from punchboard.core.lengths import relative_length
from punchboard.core.values import BadValueError, Value, as_text, quote
from punchboard.layout import keys
from punchboard.layout.elements.picture_files import names_a_file
from punchboard.layout.elements.shape import SHAPE

if TYPE_CHECKING:
    from punchboard.pictures.filters import Tint

_SIDES = ("top", "right", "bottom", "left")
_fade_word = keys.choice(*_SIDES, "edges", "round", all="edges", radial="round")
#: How far in a fade reaches when it does not say.
_USUAL_FADE: dict[str, keys.Relative] = {"edges": (0.0, 0.15), "round": (0.0, 0.25)}
_USUAL_SIDE = (0.0, 0.4)
_MASK_KEYS: dict[str, keys.Reader] = {
    **{key: SHAPE.keys[key] for key in ("shape", "points", "sides", "inner", "d", "view", "smooth")},
    "icon": lambda value: as_text(value).strip().strip(":"),
    "image": lambda value: as_text(value).strip(),
}
_OFF = ("none", "false", "no")


def tint(value: Value) -> "Tint | None":
    """One colour for the darks, or those for the darks and the lights."""
    from punchboard.pictures.filters import Tint

    colors = [keys.color(each) for each in (value if is_list(value) else [value])]
    if len(colors) not in (1, 2):
        raise BadValueError(f"{quote(value)} is not a tint", "write one colour, or `[dark, light]`")
    return Tint(colors[0], (*colors, WHITE)[1]) if colors[0].alpha else None


class Fading(NamedTuple):
    #: From the top, right, bottom and left.
    depths: tuple[keys.Relative, ...]
    round: bool


def fade(value: Value) -> Fading | None:
    """Sides, a mapping of sides to lengths, or one length for all."""
    if isinstance(value, Mapping):
        depths = {_fade_word(side): relative_length(depth) for side, depth in value.items() if depth != ""}
    elif not is_list(value) and as_text(value).lower() in _OFF:
        return None
    elif not is_list(value) and as_text(value).strip()[:1] in "0123456789.":
        depths = {"edges": relative_length(value)}
    else:
        depths = {side: _USUAL_FADE.get(side, _USUAL_SIDE) for side in map(_fade_word, keys.words(value))}
    if "round" in depths and len(depths) > 1:
        raise BadValueError("a round fade has no sides", "use either `round` or sides")
    everywhere = depths.get("round", depths.get("edges", (0.0, 0.0)))
    return Fading(tuple(depths.get(side, everywhere) for side in _SIDES), "round" in depths)


flip = keys.choice(
    "horizontal", "vertical", "both", "none", true="horizontal", yes="horizontal", false="none", no="none"
)


def flipping(way: str, box: Box) -> Matrix:
    """The matrix that mirrors a box onto itself."""
    across, down = (-1.0 if way in (axis, "both") else 1.0 for axis in ("horizontal", "vertical"))
    x, y = box.center
    return (across, 0.0, 0.0, down, x * (1 - across), y * (1 - down))


def mask(value: Value) -> tuple[tuple[str, Any], ...]:
    """A shape's name, a picture's, or a mapping with the keys of a `shape`, an `icon` or an `image`."""
    if not isinstance(value, Mapping):
        name = as_text(value).strip()
        try:
            return (("image", name),) if names_a_file(name) else (("shape", _MASK_KEYS["shape"](name)),)
        except BadValueError:
            hint = f"name a shape such as `circle`, a file with its suffix, or `{{icon: {name[:40]}}}`"
            raise BadValueError(f"{quote(value)} is not a mask", hint) from None
    for key in value:
        if key not in _MASK_KEYS:
            from punchboard.core.key_hints import key_hint

            raise BadValueError(f"a mask has no key `{key}`", key_hint(as_text(key), _MASK_KEYS))
    values = {key: _MASK_KEYS[key](entry) for key, entry in value.items() if entry != ""}
    if not values.keys() & {"icon", "image"}:
        values.setdefault("shape", "path" if "d" in values else "polygon")
    return tuple(values.items())
