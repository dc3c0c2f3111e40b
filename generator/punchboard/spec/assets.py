"""What a game draws with: its layouts, fonts and icons, and the look of its rulebook."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from punchboard.core.cache import OnDemand
from punchboard.core.diagnostics import Diagnostic, GameError, Report, error
from punchboard.core.expression import Template, compile_template
from punchboard.core.files import bundled_root
from punchboard.spec.model import FileName
from punchboard.spec.nodes import Node
from punchboard.spec.reader import Reader, check_few
from punchboard.spec.yaml import parse_yaml

FONT_STYLES = ("regular", "bold", "italic", "bold_italic")
RULEBOOK_KEYS = ("file", "font", "title_font", "color", "hyphenate")
LAYOUTS_FILE_KEYS = ("format", "layouts")


class _LibraryFile(str):
    """The name of a file that the user does not have, though they may have another of that name."""


def in_library(file: str) -> bool:
    return isinstance(file, _LibraryFile)


def bundled_layouts(report: Report) -> Mapping[str, Node]:
    """The library. A file is parsed only when one of its layouts is asked for."""

    @cache
    def read(path: Path) -> dict[str, Node]:
        document, faults = _parsed(path)
        report.extend(faults)
        return _layouts_in(document, report)

    return OnDemand(_library_files(), lambda name: read(_library_files()[name])[name])


@cache
def _library_files() -> dict[str, Path]:
    """The file of each layout. In the library, only a layout's name starts a line."""
    paths = sorted((bundled_root() / "layouts").rglob("*.yaml"))
    return {
        name: path for path in paths for name in re.findall(r"\n([a-z][a-z-]*):", path.read_text("utf-8"))
    }


@cache
def _parsed(path: Path) -> tuple[Node, tuple[Diagnostic, ...]]:
    """Every game of a run reads the same library, and nodes are never changed."""
    report = Report()
    name = _LibraryFile(path.relative_to(bundled_root()).as_posix())
    return parse_yaml(path.read_bytes(), name, path.parent, report), report.diagnostics


def read_layouts(node: Node, reader: Reader) -> dict[str, Node]:
    """A mapping of layouts, or a list of files and such mappings."""

    def source(entry: Node) -> dict[str, Node]:
        if isinstance(entry.value, dict):
            return entry.value
        return _layouts_in(reader.document(entry, "a layout file"), reader.report)

    found: dict[str, Node] = {}
    seen: set[str] = set()
    for entry in node.value if isinstance(node.value, list) else [node]:
        if isinstance(entry.value, str):
            if entry.value in seen:
                continue
            seen.add(entry.value)
        _gather(reader.attempt(entry, "`layouts`", source, {}), found, reader.report)
        check_few(found, "layouts", entry.place)
    for layout in found.values():
        reader.metered(layout)
    return found


def _layouts_in(document: Node, report: Report) -> dict[str, Node]:
    entries = document.mapping("a layout file")
    if "layouts" in entries:
        return document.keys("a layout file", LAYOUTS_FILE_KEYS, report)["layouts"].mapping("`layouts`")
    return {name: node for name, node in entries.items() if name != "format"}


def _gather(layouts: dict[str, Node], found: dict[str, Node], report: Report) -> None:
    for name, node in layouts.items():
        if (first := found.setdefault(name, node)) is not node:
            message = f"the layout `{name}` is also defined at {first.key_place}"
            hint = "rename one; a layout can build on another with `extends`"
            report.add(error("repeated-key", message, node.key_place or node.place, hint))


def read_fonts(node: Node, reader: Reader) -> dict[str, dict[str, FileName]]:
    def family(name: str, entry: Node) -> dict[str, FileName]:
        what = f"the font `{name}`"
        if isinstance(entry.value, dict):
            styles = entry.keys(what, FONT_STYLES, reader.report)
        else:
            styles = {"regular": entry}
        files = reader.each(entry._replace(value=styles), what, lambda _, file: _file(file, what, reader))
        if "regular" not in styles:
            hint = "add `regular: FILE`; the other styles are optional"
            raise GameError(error("missing-key", f"{what} has no `regular`", entry.place, hint))
        return files

    return reader.each(node, "`fonts`", family)


def read_icons(node: Node, reader: Reader) -> tuple[FileName, ...]:
    return tuple(reader.several(node, "`icons`", lambda entry: _file(entry, "a source of icons", reader)))


def _file(node: Node, what: str, reader: Reader) -> FileName:
    return FileName(reader.path(node, what), node.place)


class Rulebook(NamedTuple):
    path: Template | None
    style: dict[str, Node]


def read_rulebook(node: Node, reader: Reader) -> Rulebook:
    style = (
        node.keys("`rulebook`", RULEBOOK_KEYS, reader.report)
        if isinstance(node.value, dict)
        else {"file": node}
    )
    file = style.pop("file", None)
    if file is None or file.value == "":
        raise GameError(error("missing-key", "`rulebook` has no `file`", node.place, "add `file: rules.md`"))
    style = {key: entry for key, entry in style.items() if reader.text(style, key)}
    return Rulebook(compile_template(file.text("`rulebook`"), file.place), style)
