"""A look over the sheets before painting: what repeats, and how large each picture is drawn."""

import math
from collections import Counter
from collections.abc import Iterable

from punchboard.core.geometry import Matrix
from punchboard.core.lengths import Size
from punchboard.impose.model import Sheet
from punchboard.layout.face import Face, Image, Shape
from punchboard.pictures.model import Picture

#: An outline with more segments than this is cheaper to refer to than to repeat.
_LARGE_OUTLINE = 16


class Survey:
    def __init__(self, sheets: Iterable[Sheet]) -> None:
        self.face_uses: Counter[Face] = Counter()
        #: By `id`, for large outlines only. A face counts once, however often it is placed.
        self.outline_uses: Counter[int] = Counter()
        #: By digest, in the order of first use: each picture, and its largest size in mm.
        self.pictures: dict[str, tuple[Picture, Size]] = {}
        scales: dict[Face, float] = {}
        for sheet in sheets:
            for placement in sheet.placements:
                face = placement.face
                self.face_uses[face] = self.face_uses.get(face, 0) + 1
                if (scale := _scale(placement.transform)) >= scales.get(face, 0.0):
                    scales[face] = scale
        noted: dict[Image, float] = {}  # faces share most of their marks
        for face, scale in scales.items():
            for mark in face.marks:
                if type(mark) is Image and noted.get(mark) != scale:
                    noted[mark] = scale
                    self._note_picture(mark, scale * _scale(mark.transform))
                elif type(mark) is Shape and len(mark.outline) > _LARGE_OUTLINE:
                    self.outline_uses[id(mark.outline)] += 1

    def _note_picture(self, image: Image, scale: float) -> None:
        picture, (width, height) = self.pictures.get(image.picture.digest, (image.picture, (0.0, 0.0)))
        size = max(width, abs(image.box.width) * scale), max(height, abs(image.box.height) * scale)
        self.pictures[picture.digest] = picture, size


def _scale(matrix: Matrix) -> float:
    return max(math.hypot(matrix[0], matrix[1]), math.hypot(matrix[2], matrix[3]))
