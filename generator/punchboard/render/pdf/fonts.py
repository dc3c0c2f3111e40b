"""Fonts embedded as subsets, by glyph id, with the text that each glyph stands for."""

import hashlib
import struct
from collections.abc import Iterable

import uharfbuzz as hb

from punchboard.fonts.font import Font
from punchboard.fonts.thickened import ThickenedFont
from punchboard.render.numbers import number
from punchboard.render.pdf.objects import Objects
from punchboard.text.model import Glyph

#: Leaving out the bytes that a PDF string must escape keeps every code to one byte.
_CODES = bytes(code for code in range(1, 256) if code not in b"()\\\r\n")
_ESCAPES = str.maketrans({"(": r"\(", ")": r"\)", "\\": r"\\", "\r": r"\r", "\n": r"\n"})
_PAINTING_TABLES = {b"CFF ", b"OS/2", b"glyf", b"head", b"hhea", b"hmtx", b"loca", b"maxp", b"name", b"post"}


class Subset:
    """Up to 250 glyphs of a TrueType font, with one-byte codes."""

    def __init__(self, objects: Objects, font: Font) -> None:
        self._objects, self._font = objects, font
        self._reference = objects.reserve()
        self.name = objects.resource("F", self._reference)
        self._glyphs: dict[int, Glyph] = {}

    def add(self, glyph: Glyph) -> str | None:
        """The glyph's code as it stands in a string, or None if there is no room for it."""
        # ASCII keeps its own codes, for readers that find spaces by their code.
        own = ord(glyph.text) if len(glyph.text) == 1 and glyph.text.isascii() else 0
        for code in (own, *reversed(_CODES)):
            if code not in self._glyphs and code in _CODES:
                self._glyphs[code] = glyph
                return chr(code)
        return None

    def blank(self) -> int | None:
        """A glyph that draws nothing, and that may stand for any character."""
        space: int | None = self._font.harfbuzz.get_nominal_glyph(ord(" "))
        return space

    def embed(self) -> None:
        tables, new_ids = self._subset(0)
        ids = [new_ids.get(self._glyphs[code].id, 0) if code in self._glyphs else 0 for code in range(256)]
        tables[b"cmap"] = _symbol_cmap(ids)
        program = _sfnt(tables)
        file = self._objects.stream(f"/Length1 {len(program)}", program)
        first, last = min(self._glyphs, default=0), max(self._glyphs, default=0)
        widths = " ".join(self._width(code) for code in range(first, last + 1))
        self._objects.put(
            f"/Type/Font/Subtype/TrueType/BaseFont{self._base_name()}/FirstChar {first}/LastChar {last}"
            f"/Widths[{widths}]{self._descriptor(tables, f'/FontFile2 {file}')}{self._to_unicode(2)}",
            self._reference,
        )

    def _subset(self, flags: int) -> tuple[dict[bytes, bytes], dict[int, int]]:
        """The tables that paint these glyphs, and each glyph's new id."""
        if isinstance(self._font, ThickenedFont):
            data, new_ids = self._font.truetype([glyph.id for glyph in self._glyphs.values()])
            return _tables(hb.Face(data)), new_ids
        request = hb.SubsetInput()
        request.glyph_set.update({glyph.id for glyph in self._glyphs.values()})
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE | flags
        face = hb.Face(self._font.data)
        unwanted = {tag.encode("latin-1") for tag in face.table_tags} - _PAINTING_TABLES
        request.drop_table_tag_set.update({int.from_bytes(tag) for tag in unwanted})
        plan = hb.SubsetPlan(face, request)
        return _tables(plan.execute()), dict(plan.old_to_new_glyph_mapping.items())

    def _width(self, code: int) -> str:
        return number(1000 * self._font.advance(self._glyphs[code].id)) if code in self._glyphs else "0"

    def _base_name(self) -> str:
        """Each subset needs a tag of its own, or viewers and PDF mergers take one for another."""
        content = f"{self._font.digest}{[(code, glyph.id) for code, glyph in self._glyphs.items()]}"
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(content.encode()).digest()[:6])
        return f"/{tag}+{self._font.name}"

    def _descriptor(self, tables: dict[bytes, bytes], file: str) -> str:
        font = self._font
        box = " ".join(
            str(round(1000 * edge / font.upem)) for edge in struct.unpack(">4h", tables[b"head"][36:44])
        )
        return "/FontDescriptor " + self._objects.put(
            f"/Type/FontDescriptor/FontName{self._base_name()}/Flags {4 + 64 * font.italic}/FontBBox[{box}]"
            f"/ItalicAngle {-12 * font.italic}/Ascent {round(1000 * font.ascent)}"
            f"/Descent {-round(1000 * font.descent)}/CapHeight {round(1000 * font.cap_height)}"
            f"/StemV {140 if font.bold else 80}{file}"
        )

    def _to_unicode(self, digits: int) -> str:
        pairs = [
            f"<{code:0{digits}x}> <{glyph.text[:100].encode('utf-16-be', 'replace').hex()}>"
            for code, glyph in sorted(self._glyphs.items())
        ]
        lines = [
            "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def",
            f"1 begincodespacerange\n<{'0' * digits}> <{'f' * digits}>\nendcodespacerange",
        ]
        for start in range(0, len(pairs), 100):
            block = pairs[start : start + 100]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        lines.append("endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend")
        return "/ToUnicode " + self._objects.stream("", "\n".join(lines).encode())


class CffSubset(Subset):
    """Any number of glyphs of a CFF font. Their two-byte codes are their ids."""

    def add(self, glyph: Glyph) -> str:
        if glyph.id not in self._glyphs or not self._glyphs[glyph.id].text:
            self._glyphs[glyph.id] = glyph
        return glyph.id.to_bytes(2).decode("latin-1").translate(_ESCAPES)

    def blank(self) -> None:
        """None, since a glyph has only one code here, and so only one meaning."""

    def embed(self) -> None:
        flags = hb.SubsetFlags
        tables, _ = self._subset(flags.RETAIN_GIDS | flags.CFF_IDENTITY_CHARSET | flags.DESUBROUTINIZE)
        file = self._objects.stream("/Subtype/CIDFontType0C", tables[b"CFF "])
        widths = " ".join(f"{code}[{self._width(code)}]" for code in sorted(self._glyphs))
        descendant = self._objects.put(
            f"/Type/Font/Subtype/CIDFontType0/BaseFont{self._base_name()}/W[{widths}]"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            + self._descriptor(tables, f"/FontFile3 {file}")
        )
        self._objects.put(
            f"/Type/Font/Subtype/Type0/BaseFont{self._base_name()}/Encoding/Identity-H"
            f"/DescendantFonts[{descendant}]{self._to_unicode(4)}",
            self._reference,
        )


def new_subset(objects: Objects, font: Font) -> Subset:
    is_cff = "CFF " in hb.Face(font.data).table_tags and not isinstance(font, ThickenedFont)
    return (CffSubset if is_cff else Subset)(objects, font)


def _tables(face: hb.Face) -> dict[bytes, bytes]:
    return {tag.encode("latin-1"): face.reference_table(tag).data for tag in face.table_tags}


def _symbol_cmap(ids: Iterable[int]) -> bytes:
    """A table from codes to glyph ids, in both of the places where viewers look for one."""
    glyphs = struct.pack(">256H", *ids)
    mac = struct.pack(">5H", 6, 522, 0, 0, 256) + glyphs
    segments = (0xF0FF, 0xFFFF, 0, 0xF000, 0xFFFF, 0, 1, 4, 0)
    windows = struct.pack(">16H", 4, 544, 0, 4, 4, 1, 0, *segments) + glyphs
    return struct.pack(">2H2HI2HI", 0, 2, 1, 0, 20, 3, 0, 20 + len(mac)) + mac + windows


def _sfnt(tables: dict[bytes, bytes]) -> bytes:
    """The tables as a font file. fontTools can do this, but its import would slow every small build."""
    power = len(tables).bit_length() - 1
    directory = struct.pack(
        ">I4H", 0x10000, len(tables), 16 << power, power, 16 * len(tables) - (16 << power)
    )
    body = b""
    for tag, table in sorted(tables.items()):
        if tag == b"head":
            table = table[:8] + bytes(4) + table[12:]  # the old file's checksum
        padded = table + bytes(-len(table) % 4)
        checksum = sum(struct.unpack(f">{len(padded) // 4}I", padded)) % 2**32
        directory += struct.pack(">4s3I", tag, checksum, 12 + 16 * len(tables) + len(body), len(table))
        body += padded
    return directory + body
