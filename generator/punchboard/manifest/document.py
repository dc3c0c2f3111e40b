"""A manifest as JSON, in both directions."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from json.encoder import encode_basestring_ascii as quoted
from typing import Any

from punchboard.core.diagnostics import GameError, Place, error
from punchboard.manifest.model import BoxEntry, Manifest, Page, Written

FORMAT = 1


def box_json(manifest: Manifest) -> bytes:
    """The options and the box: all that `--since` needs. PDFs and saved names hold this much."""
    return _document(_sections(manifest))


def manifest_json(manifest: Manifest, files: Mapping[str, Written]) -> bytes:
    pages = (_page(number, page, manifest) for number, page in enumerate(manifest.pages, 1))
    written = (
        f'{{"path": {quoted(path)}, "group": {quoted(file.group)}, "digest": {quoted(file.digest)}'
        + (f', "edition": {quoted(file.edition)}}}' if file.edition else "}")
        for path, file in sorted(files.items())
    )
    return _document([*_sections(manifest), _lines("pages", pages), _lines("files", written)])


# One record a line keeps diffs readable. `json.dumps` cannot do that, and with `indent` it is ten
# times slower than this.
def _document(sections: list[str]) -> bytes:
    return ("{\n  " + ",\n  ".join(sections) + "\n}\n").encode("ascii")


def _lines(key: str, records: Iterable[str]) -> str:
    body = ",\n    ".join(records)
    return f'"{key}": [\n    {body}\n  ]' if body else f'"{key}": []'


def _sections(manifest: Manifest) -> list[str]:
    head = {
        "format": FORMAT,
        "game": manifest.game,
        "title": manifest.title,
        "version": manifest.version,
        "options": dict(manifest.options),
    }
    sections = [f'"{key}": {json.dumps(value)}' for key, value in head.items()]
    return [*sections, _lines("box", map(_entry, manifest.box))]


def _entry(entry: BoxEntry) -> str:
    printed = "" if entry.printed == entry.copies else f', "printed": {entry.printed}'
    return (
        f'{{"component": {quoted(entry.component)}, "name": {quoted(entry.name)}, '
        f'"digest": {quoted(entry.digest)}, "count": {entry.copies}{printed}}}'
    )


def _page(number: int, page: Page, manifest: Manifest) -> str:
    box = manifest.box
    pieces = ", ".join(
        [
            f'{{"name": {quoted(box[index].name)}, "digest": "{box[index].digest}", "count": {copies}}}'
            for index, copies in Counter(page.pieces).items()
        ]
    )
    return f'{{"page": {number}, "side": "{page.side}", "pieces": [{pieces}]}}'


def read_box(data: bytes, file: str) -> list[BoxEntry]:
    """The box of a manifest. `file` names it in messages."""
    try:
        return [
            BoxEntry(
                _text(entry["component"]),
                _text(entry["name"]),
                _text(entry["digest"]),
                _copies(entry["count"]),
                _copies(entry.get("printed", entry["count"])),
            )
            for entry in _parse(data, file)["box"]
        ]
    except (KeyError, TypeError):
        raise _unreadable(file) from None


def read_files(data: bytes, file: str) -> dict[str, Written]:
    """The files that a manifest claims. Anyone can edit one, so these paths are not to be trusted."""
    try:
        return {
            _text(entry["path"]): Written(
                _text(entry["group"]), _text(entry["digest"]), _text(entry.get("edition", ""))
            )
            for entry in _parse(data, file)["files"]
        }
    except (KeyError, TypeError):
        raise _unreadable(file) from None


def _parse(data: bytes, file: str) -> Any:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise _unreadable(file) from None
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is int and version > FORMAT:
        message = f"this manifest has format {version}, and this Punchboard reads format {FORMAT}"
        raise GameError(error("newer-format", message, Place(file), "upgrade Punchboard"))
    if version != FORMAT or not isinstance(document.get("box"), list):
        raise _unreadable(file)
    return document


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def _copies(value: object) -> int:
    if type(value) is not int or value < 0:
        raise TypeError(value)
    return value


def _unreadable(file: str) -> GameError:
    hint = "give the `manifest.json` or the PDF of an earlier build, or a name from `--save`"
    return GameError(error("bad-manifest", "this is not a manifest that a build wrote", Place(file), hint))
