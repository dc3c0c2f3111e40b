"""One element or layer of an SVG, by its id."""

from xml.etree.ElementTree import Element, SubElement

from punchboard.core.diagnostics import suggest
from punchboard.core.values import BadValueError, quote
from punchboard.pictures.svg_tree import SVG, tag_of

_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
#: The names that Inkscape, Illustrator and Affinity show, where they differ from the id.
_NAMES = ("id", _INKSCAPE + "label", "data-name", "{http://www.serif.com/}id")
_DRAWN = ("g", "a", "svg", "symbol", "use", "image", "text", "path", "rect", "circle", "ellipse", "line",
          "polyline", "polygon")  # fmt: skip


def isolate(root: Element, name: str, crop: bool | None) -> bool:
    """Leave only this part showing, even if it was hidden. Gives whether the page should be fitted to it."""
    part = _find(root, name)
    parents = {child: parent for parent in root.iter() for child in parent}
    line = [part]
    while line[-1] is not root:
        line.append(parents[line[-1]])
    for element in line:
        element.set("style", f"{element.get('style', '')};display:inline;visibility:visible".lstrip(";"))
    if any(tag_of(element) in ("defs", "symbol") for element in line):
        _put_aside(root, None)
        part.set("id", part.get("id") or "punchboard-part")
        use = SubElement(root, SVG + "use", href=f"#{part.get('id')}")
        if tag_of(part) == "symbol" and len(view := part.get("viewBox", "").replace(",", " ").split()) == 4:
            for element in (root, use):
                element.attrib.update(width=view[2], height=view[3])
            root.set("viewBox", f"0 0 {view[2]} {view[3]}")
            return bool(crop)
    else:
        for element in line[:-1]:
            _put_aside(parents[element], element)
    return part.get(_INKSCAPE + "groupmode") != "layer" if crop is None else crop


def _find(root: Element, name: str) -> Element:
    named = [
        (element.attrib[key], element)
        for key in _NAMES
        for element in root.iter()
        if key in element.attrib and tag_of(element) in _DRAWN
    ]
    for same in (str, lambda text: "-".join(text.lower().replace("_", " ").split())):
        for known, element in named:
            if same(known) == same(name):
                return element
    hint = suggest(name, dict(named)) if named else "give that part an id in your drawing program"
    raise BadValueError(f"it has no element or layer called {quote(name)}", hint)


def _put_aside(parent: Element, kept: Element | None) -> None:
    """Among the definitions, the others draw nothing, and the part can still refer to them."""
    aside = Element(SVG + "defs")
    aside.extend([child for child in parent if child is not kept])
    parent[:] = [aside] if kept is None else [aside, kept]
