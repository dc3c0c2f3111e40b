"""`image`: a picture, or a labelled placeholder where the picture is missing."""

import math
from itertools import product
from typing import TYPE_CHECKING

from punchboard.core.colors import WHITE, Color, luminance
from punchboard.core.diagnostics import Diagnostic, warning
from punchboard.core.geometry import IDENTITY, Box, Matrix, apply, fitting, moved, rectangle, then
from punchboard.core.lengths import MM_PER_INCH
from punchboard.core.values import as_text
from punchboard.layout import keys
from punchboard.layout.bleed import run_on
from punchboard.layout.context import Context
from punchboard.layout.draw import icon_marks, text_marks
from punchboard.layout.element import ElementType, Instance
from punchboard.layout.elements import picture_keys
from punchboard.layout.elements.picture_files import find_picture
from punchboard.layout.elements.picture_keys import flipping
from punchboard.layout.face import Image
from punchboard.layout.findings import Finding
from punchboard.layout.outlines import paint_outline
from punchboard.layout.painter import Painter
from punchboard.pictures.library import Picture
from punchboard.text.model import Style

if TYPE_CHECKING:
    from punchboard.layout.elements.masks import MaskShape

LOWEST_DPI = 150
_MIDDLE, _UNIT = ((0.0, 0.5), (0.0, 0.5)), Box(0, 0, 1, 1)
#: The share of a picture that `fit: auto` keeps, at the least.
_LEAST_KEPT = 0.5
#: A figure with a higher luminance is hard to see on white.
_PALE = 0.75
#: Keeps a silhouette clear of a band in the same colour.
_FIGURE_MARGIN = 0.1
_GREY = Color(105, 110, 118)


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    element, values = instance.element, instance.values
    name, has_room = values.get("image"), box.width > 0 and box.height > 0
    mask = None
    if "mask" in values and has_room:
        from punchboard.layout.elements.masks import mask_shape

        mask = mask_shape(instance, box, context, painter)
    if mask and "fill" in values:
        painter.marks += paint_outline(mask.area, box, {"fill": values["fill"]}, context)
    found = name and find_picture(name, "image", element, context, painter, values.get("crop"))
    if name and isinstance(found, Diagnostic):
        message = f"has a placeholder, as its picture `{name[:100]}` {found.message}"
        painter.note(
            Finding(warning("missing-picture", message, element.place, found.hint), True, found.message),
            context,
        )
        _placeholder(name, box, values, context, painter, mask)
    elif isinstance(found, Picture) and has_room:
        room = box
        if "silhouette" in values and _is_pale_figure(found):
            from punchboard.pictures.filters import Tint

            found = found.filtered(Tint.flat(values["silhouette"]))
            room = box.grown(-_FIGURE_MARGIN * min(box[2:]))
        whole = _fitted(found, room, values)
        _put(found, whole, box, values, context, painter, mask)
        dpi = min(found.width / whole.width, found.height / whole.height) * MM_PER_INCH
        if dpi < LOWEST_DPI - 0.5 and not found.vector:
            message = f"prints `{name}` at {dpi:.0f} dpi, which will look blurred"
            pixels = " × ".join(str(math.ceil(side * LOWEST_DPI / MM_PER_INCH)) for side in whole[2:])
            hint = f"use a picture of at least {pixels} pixels, or a smaller box"
            painter.note(Finding(warning("low-resolution", message, element.place, hint), True), context)
    if mask and "stroke" in values:
        pen = {key: values[key] for key in ("stroke", "stroke_width", "dash") if key in values}
        painter.marks += paint_outline(mask.edge, box, pen | {"rounded": bool(mask.figure)}, context)


def _is_pale_figure(picture: Picture) -> bool:
    """One on a clear ground was drawn for a dark card, and would not show on a pale one."""
    return bool(picture.single_color and luminance(picture.single_color) > _PALE)


def _fitted(picture: Picture, box: Box, values: keys.Values) -> Box:
    """Where the whole picture lies. Its own bleed falls outside the box."""
    fit, zoom = values.get("fit", "cover"), values.get("zoom", 1.0)
    box = box.grown(values["bleed"]) if "bleed" in values else box
    whole, covering = sorted((box.width / picture.width, box.height / picture.height))
    scale = _best_scale(picture, whole, covering) if fit == "auto" else covering if fit == "cover" else whole
    width, height = box[2:] if fit == "stretch" else (picture.width * scale, picture.height * scale)
    width, height = width * zoom, height * zoom
    focus = values.get("focus", _MIDDLE) if fit != "stretch" or zoom != 1 else _MIDDLE
    x, y = keys.resolve_point(focus, Box(box.x, box.y, box.width - width, box.height - height))
    return Box(x, y, width, height)


def _best_scale(picture: Picture, whole: float, covering: float) -> float:
    """Fill the box, unless that would crop a cut-out figure, lose much of the picture, or blur it."""
    sharp = math.inf if picture.vector else MM_PER_INCH / LOWEST_DPI
    if picture.tone().alpha > 0.98 and whole >= _LEAST_KEPT * covering and covering <= sharp:
        return covering
    return min(whole, sharp) if sharp > whole / 2 else whole


def _put(
    picture: Picture,
    whole: Box,
    box: Box,
    values: keys.Values,
    context: Context,
    painter: Painter,
    mask: "MaskShape | None",
) -> None:
    left, top = max(whole.x, box.x), max(whole.y, box.y)
    seen = Box(left, top, min(whole.right, box.right) - left, min(whole.bottom, box.bottom) - top)
    window = run_on(seen, context.trim)
    radius = keys.resolve(values["radius"], min(seen[2:])) if "radius" in values else 0.0
    clips = context.clips
    if radius or max(abs(a - b) for a, b in zip(window, whole, strict=True)) > 1e-6:
        clips = (*clips, moved(rectangle(window, radius), context.transform))
    if mask and not mask.figure:
        clips = (*clips, moved(mask.area, context.transform))
    elif mask and mask.box != box:  # an icon, whose edges must not carry on over the rest of the box
        clips = (*clips, moved(rectangle(mask.box), context.transform))
    flip = flipping(values["flip"], whole) if values.get("flip", "none") != "none" else None
    if min(seen[2:]) > 0 and not values.keys().isdisjoint(("tint", "fade", "mask")):
        picture = _filtered(picture, then(flip or IDENTITY, fitting(whole, _UNIT)), seen, values, mask)
    # Where the picture ends before the bleed does, its mirror image carries on. The overlap hides the seam.
    across = [whole.x + 0.05] * (window.x < whole.x - 0.01) + [whole.right - 0.05] * (
        window.right > whole.right + 0.01
    )
    down = [whole.y + 0.05] * (window.y < whole.y - 0.01) + [whole.bottom - 0.05] * (
        window.bottom > whole.bottom + 0.01
    )
    for x, y in product([*across, None], [*down, None]):
        a, e = (1.0, 0.0) if x is None else (-1.0, 2 * x)
        d, f = (1.0, 0.0) if y is None else (-1.0, 2 * y)
        transform = (
            context.transform if x is None and y is None else then((a, 0, 0, d, e, f), context.transform)
        )
        painter.marks.append(
            Image(picture, whole, context.opacity, then(flip, transform) if flip else transform, clips)
        )


def _filtered(
    picture: Picture, to_picture: Matrix, seen: Box, values: keys.Values, mask: "MaskShape | None"
) -> Picture:
    """`to_picture` takes mm to shares of the picture."""

    from punchboard.pictures.filters import Fade, Mask

    def frame(box: Box) -> Box:
        return Box(*apply(to_picture, box[:2]), box.width * to_picture[0], box.height * to_picture[3])

    if values.get("tint"):
        picture = picture.filtered(values["tint"])
    if fading := values.get("fade"):
        rooms = (min(seen[2:]),) * 4 if fading.round else (seen.height, seen.width) * 2
        depths = tuple(
            keys.resolve(depth, room) / room for depth, room in zip(fading.depths, rooms, strict=True)
        )
        picture = picture.filtered(Fade(frame(seen), depths, fading.round))
    if mask and mask.figure:
        picture = picture.filtered(Mask(mask.figure, frame(mask.box)))
    return picture


def _placeholder(
    name: str, box: Box, values: keys.Values, context: Context, painter: Painter, mask: "MaskShape | None"
) -> None:
    if box.width < 1 or box.height < 1:
        return
    if mask:
        context = context.but(clips=(*context.clips, moved(mask.area, context.transform)))
    ground, figure = Color(236, 238, 241), Color(190, 195, 203)
    if tone := values.get("placeholder"):
        ground, figure = tone.mixed(WHITE, 0.88), tone.mixed(WHITE, 0.6)
    painter.figure("rect", box, {"fill": ground, "radius": values.get("radius", (0.0, 0.0))}, context)
    label = name.replace("\\", "/").rstrip("/").rpartition("/")[2][-60:]
    label = name.split("/")[2][-60:] if name.lower().startswith(("http://", "https://")) else label
    style = Style(size=6.5, min_size=4, align="center", valign="middle", markup=False)
    side = min(box.width * 0.4, box.height * 0.5, box.height - 6, 18)
    if stand_in := values.get("placeholder_icon"):
        side, figure = (
            min(box.width * 0.5, box.height * 0.6, box.height - 10),
            (tone or _GREY).mixed(WHITE, 0.2),
        )
    side = side if side >= 4 else 0.0
    middle = box.centered(max(box.width - 6, box.width * 0.8), min(side + 5, box.height))
    if side:
        emblem = Box(middle.x, middle.y, middle.width, side)
        icon = painter.typesetter.icon(stand_in or "image-outline")
        painter.marks += icon_marks(icon, emblem, figure, context.transform, context.clips)
    block = painter.typesetter.set(label, style, middle.width, middle.height - side)
    if block.fits and not block.missing:
        painter.marks += text_marks(block, middle.x, middle.y + side, _GREY, context.transform, context.clips)


IMAGE = ElementType(
    {
        "image": lambda value: as_text(value).strip(),
        "fit": keys.choice("cover", "contain", "stretch", "auto", fill="stretch"),
        "focus": keys.point,
        "zoom": keys.number(0.01, 100),
        "bleed": keys.distance,
        "crop": keys.flag,
        "flip": picture_keys.flip,
        "tint": picture_keys.tint,
        "silhouette": keys.color,
        "fade": picture_keys.fade,
        "mask": picture_keys.mask,
        "placeholder": keys.color,
        "placeholder_icon": as_text,
    },
    _paint,
    cached=True,
)
