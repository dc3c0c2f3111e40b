"""Digests that follow what a piece shows, and nothing else.

Saved manifests hold these, so any change to what is hashed here makes users reprint whole games.
"""

from collections.abc import Iterable
from hashlib import blake2b

from punchboard.core.colors import Color
from punchboard.core.geometry import IDENTITY, Outline
from punchboard.layout.face import Face, Gradient, Image, Mark, Proof, Shape, Text

# Lengths count to 0.01 mm. Usual ones such as 3.175 lie on a rounding edge, where the last bit of a
# float would decide, and so does the sign of 0. This moves the edges to where no usual length is.
_NUDGE = 0.000137


def digests(proofs: Iterable[Proof]) -> list[str]:
    """Sixteen hex digits for each proof."""
    held = list(proofs)  # the caches go by identity, so every mark must outlive them
    digest = _Hasher().proof
    return [digest(proof) for proof in held]


class _Hasher:
    def __init__(self) -> None:
        self._faces: dict[Face, bytes] = {}
        self._marks: dict[Mark, bytes] = {}
        self._outlines: dict[int, str] = {}
        self._frames: dict[tuple[float, float, str], bytes] = {}

    def proof(self, proof: Proof) -> str:
        back = self._face(proof.back) if proof.back else b""
        # A draft's faulty piece is marked on paper, so it never stands in for the mended one.
        faulty = b"!" if proof.faulty else b""
        return blake2b(self._face(proof.front) + back + faulty, digest_size=8).hexdigest()

    def _face(self, face: Face) -> bytes:
        if (digest := self._faces.get(face)) is None:
            frame = (face.width, face.height, face.shape)
            if frame not in self._frames:
                self._frames[frame] = _hash(f"{_lengths(frame[:2])} {face.shape}")
            known = self._marks.get
            marks = b"".join([known(mark) or self._mark(mark) for mark in face.marks])
            digest = self._faces[face] = blake2b(self._frames[frame] + marks, digest_size=16).digest()
        return digest

    def _mark(self, mark: Mark) -> bytes:
        if isinstance(mark, Text):
            if not mark.block.runs:
                return b""
            shown = _text(mark)
        elif isinstance(mark, Image):
            shown = f"image {mark.picture.digest} {_lengths(mark.box)} {mark.opacity + _NUDGE:.2f}"
        else:
            shown = self._shape(mark)
        if mark.transform != IDENTITY:
            # A scale multiplies every length under it, so it needs more places than they do.
            scale = " ".join([f"{number + _NUDGE / 1000:.5f}" for number in mark.transform[:4]])
            shown += f"\0at {scale} {_lengths(mark.transform[4:])}"
        for clip in mark.clips:
            shown += f"\0in {self._outline(clip)}"
        digest = self._marks[mark] = _hash(shown)
        return digest

    def _shape(self, shape: Shape) -> str:
        shown = f"shape {self._outline(shape.outline)} {_paint(shape.fill)} {shape.even_odd:d}"
        if shape.stroke and shape.stroke_width:
            shown += (
                f" {_paint(shape.stroke)} {_lengths((shape.stroke_width, *shape.dash))} {shape.rounded:d}"
            )
        return shown

    def _outline(self, outline: Outline) -> str:
        if (digest := self._outlines.get(id(outline))) is None:
            path = "".join([verb + _lengths(numbers) for verb, numbers in outline])
            digest = self._outlines[id(outline)] = _hash(path).hex()
        return digest


def _text(text: Text) -> str:
    """Runs are placed on the face, so a box that changes without moving its text changes nothing."""
    x, y = text.x + _NUDGE, text.y + _NUDGE
    parts = [f"text {text.block.size + _NUDGE:.2f} {_paint(text.color)}"]
    for font, left, baseline, width, words in text.block.runs:
        parts.append(f"\0{font.digest} {x + left:.2f} {y + baseline:.2f} {width + _NUDGE:.2f} ")
        parts += [word.text for word in words]
    return "".join(parts)


def _paint(paint: Color | Gradient | None) -> str:
    if paint is None:
        return "none"
    if isinstance(paint, Color):
        return f"{paint.red},{paint.green},{paint.blue},{round(paint.alpha * 255)}"
    stops = " ".join([f"{offset + _NUDGE:.3f} {_paint(color)}" for offset, color in paint.stops])
    return f"gradient {paint.radial:d} {_lengths((*paint.start, *paint.end))} {stops}"


def _lengths(lengths: Iterable[float]) -> str:
    return " ".join([f"{length + _NUDGE:.2f}" for length in lengths])


def _hash(text: str) -> bytes:
    return blake2b(text.encode("utf-8", "surrogatepass"), digest_size=16).digest()
