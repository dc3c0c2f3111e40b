"""Guarded access to the XML parts of a zipped workbook."""

import io
import posixpath
import zipfile
import zlib
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, error
from punchboard.spec.tables.source import TableSource

#: What `zipfile` and `ElementTree` raise for a broken file, and the readers for a broken value in one.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    ArithmeticError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    ValueError,
)
_SHRINK = "delete unused sheets, rows and columns, or export the sheet as CSV"


def damaged(source: TableSource) -> GameError:
    hint = "open it in a spreadsheet program and save it again, with no password"
    return GameError(error("bad-table", "the workbook is damaged or locked", source.at(), hint))


class Link(NamedTuple):
    #: The last word of its type, such as `worksheet`.
    kind: str
    part: str


class Archive:
    """Counts what it unpacks, so that a small file cannot ask for much time or memory."""

    def __init__(self, source: TableSource) -> None:
        self._source = source
        self._zip = zipfile.ZipFile(io.BytesIO(source.data))
        self._parts = {info.filename.replace("\\", "/").lower(): info for info in self._zip.infolist()}
        self._bytes = self._elements = self._attributes = 0

    def links(self, part: str) -> dict[str, Link]:
        """The parts that one points to, by id. The package itself is the part with a blank name."""
        folder, name = posixpath.split(part)
        if (listing := posixpath.join(folder, "_rels", f"{name}.rels")).lower() not in self._parts:
            return {}
        return {
            link.get("Id", ""): Link(
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self.xml(listing)
            if link.get("TargetMode") != "External"
        }

    def holds(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str) -> bytes:
        info = self._parts.get(name.lower()) or self._parts[unquote(name).lower()]
        # Other methods unpack a whole block at once, whatever size is asked for.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged(self._source)
        self._bytes += info.file_size
        if self._bytes > limits.UNPACKED_BYTES:
            place = self._source.at()
            raise limits.exceeded("the unpacked workbook", limits.UNPACKED_BYTES, "bytes", place, _SHRINK)
        with self._zip.open(info) as part:
            return part.read(info.file_size)

    def xml(self, name: str) -> Element:
        data, place = self.read(name), self._source.at()
        self._elements += data.count(b"<") - data.count(b"</")
        self._attributes += data.count(b"=")
        if self._elements > limits.WORKBOOK_ELEMENTS:
            raise limits.exceeded("the workbook", limits.WORKBOOK_ELEMENTS, "XML elements", place, _SHRINK)
        if self._attributes > limits.WORKBOOK_ATTRIBUTES:
            raise limits.exceeded(
                "the workbook", limits.WORKBOOK_ATTRIBUTES, "XML attributes", place, _SHRINK
            )
        # Entities can be declared only in a DOCTYPE. Dropping zero bytes finds one in UTF-16 too.
        if b"<!DOCTYPE" in data.replace(b"\0", b""):
            message = "the workbook declares a document type, which could define XML entities"
            raise GameError(error("bad-table", message, place, "save it again from a spreadsheet program"))
        return ElementTree.fromstring(data)
