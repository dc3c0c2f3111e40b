"""`image`: a picture, or a labelled placeholder where the picture is missing."""

import math
from itertools import product
from pathlib import Path

from punchboard.core.colors import Color
from punchboard.core.diagnostics import Diagnostic, GameError, warning
from punchboard.core.geometry import Box, moved, rectangle, then
from punchboard.core.lengths import MM_PER_INCH
from punchboard.core.values import as_text
from punchboard.layout import keys
from punchboard.layout.bleed import run_on
from punchboard.layout.context import Context
from punchboard.layout.draw import icon_marks, text_marks
from punchboard.layout.element import Element, ElementType, Instance
from punchboard.layout.face import Image
from punchboard.layout.findings import Finding
from punchboard.layout.painter import Painter
from punchboard.pictures.library import Picture
from punchboard.spec.columns import PICTURE_SUFFIXES
from punchboard.text.model import Style

LOWEST_DPI = 150
_GREY = Color(105, 110, 118)


def find_picture(name: str, element: Element, context: Context, painter: Painter) -> Picture | Diagnostic:
    """The picture, or why it is missing. A name from a cell starts from the table, others from the layout."""
    node, game = element.nodes["image"], painter.game
    if "://" in name:
        hint = "pictures are never fetched: save it beside the table, and give its file name"
        return warning("missing-picture", "is a link", node.place, hint)
    from_cell = isinstance(node.value, str) and node.value.startswith("{{")
    own = [folder] if (folder := element.own_folder("image", game.root)) else []
    folders = [context.folder, *own] if from_cell else [*own, context.folder]
    try:
        return painter.pictures.load(
            _locate(name, [*folders, game.path.parent], element, painter), node.place
        )
    except GameError as fault:
        cause = fault.diagnostics[0]
        if cause.code not in ("missing-file", "outside-root"):
            raise
        reason = "is outside the game's root" if cause.code == "outside-root" else "is missing"
        return warning("missing-picture", reason, node.place, cause.hint)


def _locate(name: str, folders: list[Path], element: Element, painter: Painter) -> Path:
    root, place = painter.game.root, element.where("image")
    for folder, suffix in product(
        folders, ("",) if name.lower().endswith(PICTURE_SUFFIXES) else ("", *PICTURE_SUFFIXES)
    ):
        try:
            if root.storage.is_file(path := root.locate(name + suffix, folder, place)):
                return path
        except GameError:
            continue  # reported below, unless another folder has it
    return root.locate(name, folders[0], place)


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    element, values = instance.element, instance.values
    if not (name := values.get("image")):
        return
    found = painter.remember(
        (element, name, context.folder), lambda: find_picture(name, element, context, painter)
    )
    if isinstance(found, Diagnostic):
        message = f"has a placeholder, as its picture `{name[:100]}` {found.message}"
        painter.note(
            Finding(warning("missing-picture", message, element.place, found.hint), True, found.message),
            context,
        )
        _placeholder(name, box, values, context, painter)
    elif box.width > 0 and box.height > 0:
        whole = _fitted(found, box, values.get("fit", "cover"), values.get("focus", ((0, 0.5), (0, 0.5))))
        _put(found, whole, box, values, context, painter)
        dpi = min(found.width / whole.width, found.height / whole.height) * MM_PER_INCH
        if dpi < LOWEST_DPI - 0.5 and not found.vector:
            message = f"prints `{name}` at {dpi:.0f} dpi, which will look blurred"
            pixels = " × ".join(str(math.ceil(side * LOWEST_DPI / MM_PER_INCH)) for side in whole[2:])
            hint = f"use a picture of at least {pixels} pixels, or a smaller box"
            painter.note(Finding(warning("low-resolution", message, element.place, hint), True), context)


def _fitted(picture: Picture, box: Box, fit: str, focus: tuple[keys.Relative, ...]) -> Box:
    if fit == "stretch":
        return box
    scale = (max if fit == "cover" else min)(box.width / picture.width, box.height / picture.height)
    width, height = picture.width * scale, picture.height * scale
    x, y = keys.resolve_point(focus, Box(box.x, box.y, box.width - width, box.height - height))
    return Box(x, y, width, height)


def _put(
    picture: Picture, whole: Box, box: Box, values: keys.Values, context: Context, painter: Painter
) -> None:
    left, top = max(whole.x, box.x), max(whole.y, box.y)
    seen = Box(left, top, min(whole.right, box.right) - left, min(whole.bottom, box.bottom) - top)
    window = run_on(seen, context.trim)
    radius = keys.resolve(values["radius"], min(seen[2:])) if "radius" in values else 0.0
    clips = context.clips
    if radius or max(abs(a - b) for a, b in zip(window, whole, strict=True)) > 1e-6:
        clips = (*clips, moved(rectangle(window, radius), context.transform))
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
        painter.marks.append(Image(picture, whole, context.opacity, transform, clips))


def _placeholder(name: str, box: Box, values: keys.Values, context: Context, painter: Painter) -> None:
    if box.width < 1 or box.height < 1:
        return
    painter.figure(
        "rect", box, {"fill": Color(236, 238, 241), "radius": values.get("radius", (0.0, 0.0))}, context
    )
    label = name.replace("\\", "/").rstrip("/").rpartition("/")[2][-60:]
    style = Style(size=6.5, min_size=4, align="center", valign="middle", markup=False)
    side = min(box.width * 0.4, box.height * 0.5, box.height - 6, 18)
    side = side if side >= 4 else 0.0
    middle = box.centered(max(box.width - 6, box.width * 0.8), min(side + 5, box.height))
    if side:
        emblem = Box(middle.x, middle.y, middle.width, side)
        icon = painter.typesetter.icon("image-outline")
        painter.marks += icon_marks(icon, emblem, Color(190, 195, 203), context.transform, context.clips)
    block = painter.typesetter.set(label, style, middle.width, middle.height - side)
    if block.fits and not block.missing:
        painter.marks += text_marks(block, middle.x, middle.y + side, _GREY, context.transform, context.clips)


IMAGE = ElementType(
    {
        "image": lambda value: as_text(value).strip(),
        "fit": keys.choice("cover", "contain", "stretch", fill="stretch"),
        "focus": keys.point,
    },
    _paint,
    cached=True,
)
