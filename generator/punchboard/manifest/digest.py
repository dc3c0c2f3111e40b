"""Digests that follow what a piece shows, and nothing else.

Saved manifests hold these, so any change to what is hashed here makes users reprint whole games.
"""

from collections.abc import Sequence
from hashlib import blake2b
from struct import pack

from punchboard.core.colors import Color
from punchboard.core.geometry import IDENTITY, Outline
from punchboard.layout.face import Face, Gradient, Image, LaidOutPiece, Mark, Shape, Text

# A float this large has 7 bits after its point, so adding it rounds a length to 1/128 mm, much
# faster than `round`. No usual length lies on an edge of that grid, where its last bit would decide.
_GRID = 1.5 * 2**45
_fresh_hash = blake2b(digest_size=16).copy


def digests(laid_out: Sequence[LaidOutPiece]) -> list[str]:
    """Fourteen hex digits for each laid-out piece."""
    digest = _Hasher().laid
    return [digest(laid) for laid in laid_out]


def face_digests(faces: Sequence[Face]) -> list[bytes]:
    digest = _Hasher()._face
    return [digest(face) for face in faces]


class _Hasher:
    """Its caches go by identity, so it must not outlive the pieces."""

    def __init__(self) -> None:
        self._faces: dict[Face, bytes] = {}
        self._marks: dict[Mark, bytes] = {}
        self._outlines: dict[int, bytes] = {}

    def laid(self, laid: LaidOutPiece) -> str:
        back = self._face(laid.back) if laid.back else b""
        # A draft's faulty piece is marked on paper, so it never stands in for the mended one.
        faulty = b"!" if laid.faulty else b""
        return blake2b(self._face(laid.front) + back + faulty, digest_size=7).hexdigest()

    def _face(self, face: Face) -> bytes:
        if (digest := self._faces.get(face)) is None:
            known = self._marks.get
            marks = b"".join([known(mark) or self._mark(mark) for mark in face.marks])
            size = pack("<2d", face.width + _GRID, face.height + _GRID)
            digest = self._faces[face] = _hash(size + marks + face.shape.encode())
        return digest

    def _mark(self, mark: Mark) -> bytes:
        if isinstance(mark, Text):
            if not mark.block.runs:
                return b""
            shown = _text(mark)
        elif isinstance(mark, Image):
            shown = b"image" + _lengths(*mark.box, mark.opacity) + mark.picture.digest.encode()
        else:
            shown = self._shape(mark)
        if mark.transform != IDENTITY:
            # A scale multiplies every length under it, so it needs a finer grid than they do.
            a, b, c, d, x, y = mark.transform
            shown += b"\0at" + _lengths(a * 1024, b * 1024, c * 1024, d * 1024, x, y)
        for clip in mark.clips:
            shown += b"\0in" + self._outline(clip)
        digest = self._marks[mark] = _hash(shown)
        return digest

    def _shape(self, shape: Shape) -> bytes:
        shown = b"shape" + self._outline(shape.outline) + _paint(shape.fill) + pack("?", shape.even_odd)
        if shape.stroke and shape.stroke_width:
            shown += _paint(shape.stroke) + _lengths(shape.rounded, shape.stroke_width, *shape.dash)
        return shown

    def _outline(self, outline: Outline) -> bytes:
        if (digest := self._outlines.get(id(outline))) is None:
            verbs = "".join([verb for verb, _ in outline]).encode()
            points = _lengths(*[number for _, numbers in outline for number in numbers])
            digest = self._outlines[id(outline)] = _hash(points + verbs)
        return digest


def _text(text: Text) -> bytes:
    """Runs are placed on the face, so a box that changes without moving its text changes nothing."""
    x, y, block = text.x, text.y, text.block
    numbers, parts, last = [block.size + _GRID], [], None
    for font, left, baseline, width, words in block.runs:
        numbers += (x + left + _GRID, y + baseline + _GRID, width + _GRID)
        parts.append("\0" if font is last or (last and font.digest == last.digest) else f"\0\0{font.digest}")
        for word in words:
            parts.append(word.text)
        last = font
    numbers += [turn + _GRID for turn in block.turns] if block.turns else ()
    places = pack(f"<I{len(numbers)}d", len(numbers), *numbers)
    return b"text" + _paint(text.color) + places + "".join(parts).encode("utf-8", "surrogatepass")


def _paint(paint: Color | Gradient | None) -> bytes:
    if paint is None:
        return b"none"
    if isinstance(paint, Color):
        red, green, blue, alpha = paint
        return pack("<c3hd", b"c", red, green, blue, alpha * 2 + _GRID)
    stops = b"".join([_lengths(offset * 8) + _paint(color) for offset, color in paint.stops])
    return b"gradient" + _lengths(paint.radial, *paint.start, *paint.end) + stops


def _lengths(*lengths: float) -> bytes:
    return pack(f"<I{len(lengths)}d", len(lengths), *[length + _GRID for length in lengths])


def _hash(data: bytes) -> bytes:
    content = _fresh_hash()  # a copy costs half of what a new one does
    content.update(data)
    return content.digest()
