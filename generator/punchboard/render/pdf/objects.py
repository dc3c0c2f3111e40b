"""The objects of a PDF, numbered and indexed by reportlab's document."""

import hashlib
import zlib
from io import BytesIO

from reportlab.pdfbase import pdfdoc

from punchboard.core.patterns import regex

#: Higher levels take longer, and make a large deck only 3% smaller.
_ZLIB_LEVEL = 3
_RESOURCE = regex(r"/([FGSX][0-9]+)")
_KINDS = {"F": "Font", "G": "ExtGState", "S": "Shading", "X": "XObject"}


def text_string(text: str) -> str:
    """Any text as a PDF string."""
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


class Objects:
    """Entries are PDF source, and objects are known by references such as `7 0 R`."""

    def __init__(self) -> None:
        # Only the document layer is used: the canvas takes as long again to import, and is slow to draw on.
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        self._digest = hashlib.sha256()
        # Each object is written as it comes, so that a deck's pictures are in memory once, not three times.
        self._file = BytesIO()
        self._file.write(pdfdoc.PDFFile((1, 7)).format(self._document))
        for name in self._document.idToObject:  # the standard fonts, which no page uses
            self._store(b"null", name)
        self._resources: dict[str, str] = {}

    def reserve(self) -> str:
        """A reference to an object that `put` or `stream` fills in later."""
        name = f"{self._document.objectcounter + 1} 0 R"
        self._document.Reference(b"null", name)
        return name

    def put(self, entries: str, reference: str = "") -> str:
        return self._store(f"<<{entries}>>".encode("latin-1"), reference)

    def stream(self, entries: str, data: bytes, reference: str = "") -> str:
        """A stream, compressed unless the entries name a filter."""
        if "/Filter" not in entries:
            entries, data = f"{entries}/Filter/FlateDecode", zlib.compress(data, _ZLIB_LEVEL)
        head = f"<<{entries}/Length {len(data)}>>\nstream\n".encode("latin-1")
        return self._store(b"".join((head, data, b"\nendstream")), reference)

    def _store(self, source: bytes, reference: str) -> str:
        reference = reference or self.reserve()
        self._document.idToOffset[reference] = self._file.tell()
        self._file.write(pdfdoc.PDFIndirectObject(reference, source).format(self._document))
        self._digest.update(source)
        return reference

    def resource(self, kind: str, reference: str) -> str:
        """The name, such as `/X3`, by which content streams use an object. `kind` is F, G, S or X."""
        name = f"{kind}{len(self._resources)}"
        self._resources[name] = reference
        return f"/{name}"

    def resources_of(self, content: str) -> str:
        """The entry that lists what a content stream uses, so that a page taken out brings only its own."""
        used: dict[str, str] = {}
        for name in dict.fromkeys(_RESOURCE.findall(content)):
            if name in self._resources:
                used[name[0]] = f"{used.get(name[0], '')}/{name} {self._resources[name]}"
        return f"/Resources<<{''.join(f'/{_KINDS[kind]}<<{names}>>' for kind, names in used.items())}>>"

    def finish(self, catalog: str, info: str) -> bytes:
        """The file. It holds no date, and its identifier comes from its content."""
        document = self._document
        root, about = (
            pdfdoc.PDFObjectReference(self.put(each)) for each in (f"/Type/Catalog{catalog}", info)
        )
        document.signature = hashlib.md5(self._digest.digest(), usedforsecurity=False)
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, list(document.numberToId.values()))
        size = document.objectcounter + 1
        trailer = pdfdoc.PDFTrailer(self._file.tell(), Size=size, Root=root, Info=about, ID=document.ID())
        self._file.write(table.format(document) + trailer.format(document))
        return self._file.getvalue()
