"""JPEG, PNG and WebP files as upright sRGB pixels."""

import struct
import warnings
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageFile

from punchboard.core import limits
from punchboard.core.values import BadValueError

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
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, KeyError, struct.error)


class Decoded(NamedTuple):
    pixels: Image.Image
    #: The file's own size, upright.
    size: tuple[int, int]
    #: Whether the file needed no turning and no change of colour.
    plain: bool


def format_of(data: bytes) -> str:
    """By content, since files are often misnamed."""
    if data.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "png"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "webp"
    if data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        return "svg"
    if data.startswith(b"version https://git-lfs"):
        raise BadValueError("it is a Git LFS pointer, not the picture", "run `git lfs pull`")
    cause = "it is not a JPEG, PNG, WebP or SVG picture" if data else "it is empty"
    raise BadValueError(cause, "export it as PNG or JPEG")


def decode(data: bytes, size: tuple[int, int]) -> Decoded:
    """Reads the whole file, so any damage shows, and gives its pixels at `size`."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about odd metadata, which does not print
            return _decode(data, size)
    except _DAMAGE:
        raise BadValueError("it is damaged or cut short", "export or download it again") from None


def _decode(data: bytes, size: tuple[int, int]) -> Decoded:
    file = _opened(data)
    if file.width * file.height > limits.PICTURE_PIXELS:
        message = f"{file.width:,} × {file.height:,} is over the limit of {limits.PICTURE_PIXELS:,} pixels"
        raise BadValueError(message, "scale it down; 300 pixels an inch is enough", "limit-exceeded")
    orientation = _orientation(file)
    step = -1 if orientation >= 5 else 1
    upright, (width, height) = file.size[::step], size[::step]
    file.draft(None, (2 * width, 2 * height))  # a JPEG decodes far faster at a fraction of its size
    file.load()
    pixels = _eight_bit(file)
    if pixels.size != (width, height):
        # An exact mean for large steps down; it also keeps colours from ringing in a thumbnail.
        method = Image.Resampling.BOX if pixels.width > 6 * width else Image.Resampling.LANCZOS
        pixels = pixels.resize((width, height), method)
    profiled = _in_srgb(pixels, file.info.get("icc_profile"))
    plain = orientation == 1 and profiled is None and file.mode not in ("CMYK", "I;16")
    pixels = profiled or (pixels.convert("RGB") if pixels.mode == "CMYK" else pixels)
    if pixels.mode == "LA":
        pixels = pixels.convert("RGBA")
    if pixels.mode == "RGBA" and pixels.getchannel("A").getextrema() == (255, 255):
        pixels = pixels.convert("RGB")
    if orientation in _TURNS:
        pixels = pixels.transpose(_TURNS[orientation])
    pixels.info = {}
    return Decoded(pixels, (upright[0], upright[1]), plain)


def _opened(data: bytes) -> ImageFile.ImageFile:
    # `Image.open` would import, and expose the file to, every other decoder that Pillow has.
    match format_of(data):
        case "jpeg":
            from PIL.JpegImagePlugin import JpegImageFile

            return JpegImageFile(BytesIO(data))
        case "png":
            from PIL.PngImagePlugin import PngImageFile

            return PngImageFile(BytesIO(data))
        case _:
            from PIL.WebPImagePlugin import WebPImageFile

            return WebPImageFile(BytesIO(data))


def _orientation(file: Image.Image) -> int:
    if file.format == "PNG":
        file.load()  # its metadata may follow its pixels
    if "exif" not in file.info:
        return 1
    try:
        orientation = file.getexif().get(_ORIENTATION_TAG)
    except _DAMAGE:
        return 1
    return int(orientation) if orientation in _TURNS else 1


def _eight_bit(file: Image.Image) -> Image.Image:
    """In mode L, LA, RGB, RGBA or CMYK."""
    if file.mode == "I;16":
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
