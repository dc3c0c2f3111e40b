"""One game's folder of the site: safe names, relative links, and no content stored twice."""

from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple
from urllib.parse import quote

from PIL import Image

from punchboard.core.geometry import whole_pixels
from punchboard.core.names import Names
from punchboard.layout.face import Face
from punchboard.pictures.library import Picture
from punchboard.pipeline.output.staging import digest_of
from punchboard.render.faces import face_sheet
from punchboard.render.png.files import cut_out
from punchboard.render.png.raster import View, rasters

_PIXELS_PER_MM = 8
_SHORTEST, _LONGEST, _LONGEST_OPENED = 240, 1200, 3200


class File(NamedTuple):
    #: Relative to the game's folder.
    url: str
    size: int


class Folder:
    def __init__(self, name: str, put: Callable[[str, bytes], None]) -> None:
        self.name, self._put = name, put
        self._names, self._table_names = Names(), Names()
        self._files: dict[str, File] = {}
        self._urls: dict[Face | Picture, str] = {}
        #: By the address of its picture, each face that is too large for that to be read.
        self._boards: dict[str, Face] = {}
        self._large: dict[str, str] = {}

    def claim(self, stem: str) -> str:
        return self._names.claim(stem)

    def page(self, name: str, html: str) -> None:
        self._put(f"{self.name}/{name}", html.encode(errors="replace"))

    def download(self, stem: str, suffix: str, data: bytes) -> File:
        names = self._names if suffix == ".pdf" else self._table_names
        return self._once(data, lambda _: names.claim(stem) + suffix)

    def image(self, pixels: Image.Image) -> str:
        """Named by its content, so that no browser shows last week's card from its cache."""
        buffer = BytesIO()
        pixels.save(buffer, "WEBP", quality=86, method=2)
        return self._once(buffer.getvalue(), lambda digest: f"pictures/{digest[:16]}.webp").url

    def picture_url(self, art: Face | Picture) -> str:
        if art not in self._urls:
            longest = max(size := (art.width, art.height))
            if isinstance(art, Face):
                pixels = face_pixels(art, min(max(longest * _PIXELS_PER_MM, _SHORTEST), _LONGEST))
            else:
                pixels = art.pixels(whole_pixels(size, _LONGEST if art.vector else min(longest, _LONGEST)))
            self._urls[art] = self.image(pixels)
            if isinstance(art, Face) and longest * _PIXELS_PER_MM > 1.25 * _LONGEST:
                self._boards[self._urls[art]] = art
        return self._urls[art]

    def large_url(self, url: str) -> str:
        """What a picture opens as: itself, or for a board one in which the small print can be read."""
        if (face := self._boards.get(url)) and url not in self._large:
            longest = min(max(face.width, face.height) * _PIXELS_PER_MM, _LONGEST_OPENED)
            self._large[url] = self.image(face_pixels(face, longest))
        return self._large.get(url, url)

    def _once(self, data: bytes, name_for: Callable[[str], str]) -> File:
        if (digest := digest_of(data)) not in self._files:
            name = name_for(digest)
            self._put(f"{self.name}/{name}", data)
            self._files[digest] = File(quote(name), len(data))
        return self._files[digest]


def face_pixels(face: Face, longest: float) -> Image.Image:
    (pixels,) = rasters([View(face_sheet(face), whole_pixels((face.width, face.height), longest))])
    return cut_out(pixels, face, 0.0)
