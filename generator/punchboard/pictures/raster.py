"""JPEG, PNG, WebP, GIF, BMP and TIFF files as upright sRGB pixels."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageFile

from punchboard.core import limits
from punchboard.core.geometry import whole_pixels
from punchboard.core.values import BadValueError

# About odd metadata, which does not print. `catch_warnings` is not safe in threads.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)

NOT_A_PICTURE = "it is not a JPEG, PNG, WebP, GIF, BMP, TIFF or SVG picture"
_SIGNATURES = {
    "jpeg": (b"\xff\xd8\xff",),
    "png": (b"\x89PNG\r\n\x1a\n",),
    "gif": (b"GIF87a", b"GIF89a"),
    "bmp": (b"BM",),
    "tiff": (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"),
}
_PLUGINS = {"jpeg": "Jpeg", "png": "Png", "webp": "WebP", "gif": "Gif", "bmp": "Bmp", "tiff": "Tiff"}
#: A progressive JPEG goes over all its pixels in each scan. Cameras and editors write about ten.
_SCANNED_PIXELS = 50 * limits.PICTURE_PIXELS
_ORIENTATION_TAG = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
#: Pillow's decoders have no exception of their own.
_DAMAGE = (
    OSError,
    SyntaxError,
    ValueError,
    EOFError,
    IndexError,
    TypeError,
    KeyError,
    struct.error,
    ArithmeticError,
)


class Decoded(NamedTuple):
    pixels: Image.Image
    #: The file's own size, upright.
    size: tuple[int, int]
    #: Whether the file needed no turning and no change of colour.
    plain: bool


def format_of(data: bytes) -> str:
    """By content, since files are often misnamed."""
    for kind, signatures in _SIGNATURES.items():
        if data.startswith(signatures):
            return kind
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "webp"
    if data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        return "svg"
    if data.startswith(b"version https://git-lfs"):
        raise BadValueError("it is a Git LFS pointer, not the picture", "run `git lfs pull`")
    raise BadValueError(NOT_A_PICTURE if data else "it is empty", "export it as PNG or JPEG")


def is_lossy(data: bytes) -> bool:
    return format_of(data) == "jpeg" or data[8:16] == b"WEBPVP8 "


def size_of(data: bytes) -> tuple[int, int]:
    """As stored, from its header alone."""
    with _reading():
        return _opened(data).size


def memory_for(kind: str, size: tuple[int, int]) -> int:
    """About the bytes that decoding a file takes. A JPEG is seldom decoded at its full size."""
    return size[0] * size[1] * (2 if kind == "jpeg" else 8)


def decode(data: bytes, size: tuple[int, int] | int) -> Decoded:
    """Reads the whole file, so any damage shows. `size` is the result's, or the most for its long side."""
    with _reading():
        return _decode(data, size)


def encoded(pixels: Image.Image, kind: str, **options: int) -> bytes:
    file = BytesIO()
    pixels.save(file, kind, **options)
    return file.getvalue()


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise _too_large("it") from None
    except _DAMAGE as fault:
        if "memory" in str(fault):  # as Pillow's C decoders report it
            raise MemoryError from None
        raise BadValueError("it is damaged or cut short", "export or download it again") from None


def _too_large(what: str) -> BadValueError:
    message = f"{what} is over the limit of {limits.PICTURE_PIXELS:,} pixels"
    return BadValueError(message, "scale it down; 300 pixels an inch is enough", "limit-exceeded")


def _decode(data: bytes, size: tuple[int, int] | int) -> Decoded:
    file = _opened(data)
    orientation = _orientation(file)
    step = -1 if orientation >= 5 else 1
    upright = file.size[::step]
    width, height = (
        whole_pixels(file.size, min(size, max(file.size))) if isinstance(size, int) else size[::step]
    )
    file.draft(None, (width, height))  # a JPEG decodes far faster at a fraction of its size
    file.load()
    pixels = resized(_eight_bit(file), (width, height))
    if pixels is file:
        pixels = file.copy()  # which does not keep the file's bytes
    profiled = _in_srgb(pixels, file.info.get("icc_profile"))
    changed = file.mode in ("CMYK", "I;16") or file.format == "TIFF"
    plain = orientation == 1 and profiled is None and not changed
    pixels = profiled or (pixels.convert("RGB") if pixels.mode == "CMYK" else pixels)
    if pixels.mode == "LA":
        pixels = pixels.convert("RGBA")
    if pixels.mode == "RGBA" and pixels.getchannel("A").getextrema() == (255, 255):
        pixels = pixels.convert("RGB")
    if orientation in _TURNS:
        pixels = pixels.transpose(_TURNS[orientation])
    pixels.info = {}
    return Decoded(pixels, (upright[0], upright[1]), plain)


def resized(pixels: Image.Image, size: tuple[int, int]) -> Image.Image:
    if pixels.size == size:
        return pixels
    shrink = pixels.width / size[0]
    if shrink > 6:  # an exact mean, which also keeps colours from ringing in a sample
        return pixels.resize(size, Image.Resampling.BOX)
    # Hamming shrinks as sharply as Lanczos in under half the time, but blurs at a ratio near 1.
    return pixels.resize(size, Image.Resampling.HAMMING if shrink > 1.4 else Image.Resampling.LANCZOS)


def _opened(data: bytes) -> ImageFile.ImageFile:
    # `Image.open` would import, and expose the file to, every other decoder that Pillow has.
    name = _PLUGINS[format_of(data)]
    plugin = import_module(f"PIL.{name}ImagePlugin")
    file: ImageFile.ImageFile = getattr(plugin, f"{name}ImageFile")(BytesIO(data))
    if (pixels := file.width * file.height) > limits.PICTURE_PIXELS:
        raise _too_large(f"{file.width:,} × {file.height:,}")
    if file.info.get("progressive") and pixels * data.count(b"\xff\xda") > _SCANNED_PIXELS:
        raise BadValueError("it would take too long to decode", "save it again", "limit-exceeded")
    return file


def _orientation(file: Image.Image) -> int:
    """The turn that is left to make. Pillow turns a TIFF itself."""
    if file.format == "PNG":
        file.load()  # its metadata may follow its pixels
    if file.format == "TIFF" or "exif" not in file.info:
        return 1
    try:
        orientation = file.getexif().get(_ORIENTATION_TAG)
    except _DAMAGE:
        return 1
    return int(orientation) if orientation in _TURNS else 1


def _eight_bit(file: Image.Image) -> Image.Image:
    """In mode L, LA, RGB, RGBA or CMYK."""
    if file.mode in ("I", "F"):
        raise BadValueError("its greys have 32 bits", "export it with 8 or 16 bits to a channel")
    if file.mode.startswith("I;16"):
        # Pillow's own conversion clips 16-bit greys to white.
        wide = file.convert("I")
        grey = wide.point([level >> 8 for level in range(2**16)], "L")
        if (clear := file.info.get("transparency")) is not None:
            grey.putalpha(wide.point([255 * (level != clear) for level in range(2**16)], "L"))
        return grey
    if file.mode in ("1", "L", "LA"):
        return file.convert("LA" if file.has_transparency_data else "L")
    if file.mode == "CMYK":
        return file
    mode = "RGBA" if file.has_transparency_data else "RGB"
    return file if file.mode == mode else file.convert(mode)


def _in_srgb(pixels: Image.Image, profile: bytes | None) -> Image.Image | None:
    """None if there is no profile to apply. Like a browser, it ignores a broken one."""
    if not profile:
        return None
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        if "sRGB" in (source.profile.profile_description or ""):
            return None
        colors = pixels.convert(pixels.mode.removesuffix("A"))
        converted = ImageCms.profileToProfile(
            colors,
            source,
            ImageCms.createProfile("sRGB"),
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            "RGB",
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (ImageCms.PyCMSError, *_DAMAGE):
        return None
    if converted and pixels.mode.endswith("A"):
        converted.putalpha(pixels.getchannel("A"))
    return converted
