"""The manifest that a PDF carries, so that the PDF alone says what was printed."""

import zlib
from typing import TYPE_CHECKING

from punchboard.core import limits
from punchboard.core.patterns import regex

if TYPE_CHECKING:
    from punchboard.render.pdf.objects import Objects

_NAME = "manifest.json"
_ENTRIES = "/Type/EmbeddedFile/Subtype/application#2Fjson"
_AS_WRITTEN = regex(f"<<{_ENTRIES}/Filter/FlateDecode/Length [0-9]+>>\nstream\n".encode())


def attach(objects: "Objects", data: bytes) -> str:
    """Embeds the file, and gives the catalog's entry for it."""
    file = objects.stream(_ENTRIES, data)
    about = objects.put(f"/Type/Filespec/F({_NAME})/UF({_NAME})/Desc(What this PDF prints)/EF<</F {file}>>")
    return f"/Names<</EmbeddedFiles<</Names[({_NAME}){about}]>>>>"


def read_attachment(pdf: bytes) -> bytes | None:
    """None if the file is no PDF, or carries no manifest that can be read whole."""
    if not (found := _AS_WRITTEN.search(pdf)):
        return _from_resaved(pdf)
    # zlib's checksum finds damage that a PDF reader would pass over.
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(memoryview(pdf)[found.end() :], limits.UNPACKED_BYTES)
    except zlib.error:
        return None
    return data if unpacker.eof else None


def _from_resaved(pdf: bytes) -> bytes | None:
    """From a PDF that another program has written out again."""
    import pypdfium2

    from punchboard.render.pdfium import PDFIUM

    try:
        with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            for index in range(document.count_attachments()):
                if (attachment := document.get_attachment(index)).get_name() == _NAME:
                    data = attachment.get_data()
                    return bytes(data) if 0 < len(data) <= limits.UNPACKED_BYTES else None
    except (pypdfium2.PdfiumError, UnicodeError):
        pass
    return None
