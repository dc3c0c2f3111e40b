"""SVG as pixels, drawn by resvg."""

import base64
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from io import BytesIO
from pathlib import Path

from punchboard.host import IN_BROWSER
from punchboard.host.timed import CallFailedError, TooSlowError, call_within

_GENERIC = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def rasterise(svg: str, fonts: Sequence[bytes], family: str, seconds: float) -> bytes:
    """A PNG, of the `width` and `height` that the SVG states. The SVG must link to no file.

    `fonts` are the only font files that its text may use, and a missing character is looked for in their
    order. `family` stands in for any other. Raises the errors of `call_within`.
    """
    if IN_BROWSER:
        return _in_browser(svg, fonts, family, seconds)
    with _on_disk(fonts) as paths:
        families = {f"{generic}_family": family for generic in _GENERIC}
        options = {"dpi": 96, "skip_system_fonts": True, "font_files": paths, **families}
        return bytes(call_within(seconds, "resvg_py", "svg_to_bytes", svg_string=svg, **options))


def _in_browser(svg: str, fonts: Sequence[bytes], family: str, seconds: float) -> bytes:
    """Its resvg is older, and would leave out a WebP picture without a word."""
    svg = re.sub(r"data:image/webp;base64,([\w+/=]+)", _as_png, svg)
    listed = import_module("pyodide.ffi").to_js(list(fonts))
    drawn = import_module("punchboard_worker").rasterise(svg, listed, family, seconds)
    if isinstance(drawn, str):
        raise CallFailedError(drawn) if drawn else TooSlowError
    return bytes(drawn.to_bytes())


def _as_png(link: re.Match[str]) -> str:
    from PIL.WebPImagePlugin import WebPImageFile

    WebPImageFile(BytesIO(base64.b64decode(link[1]))).save(png := BytesIO(), "PNG", compress_level=1)
    return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"


@contextmanager
def _on_disk(fonts: Sequence[bytes]) -> Iterator[list[str]]:
    """resvg-py takes fonts only as files."""
    if not fonts:
        yield []
        return
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="punchboard-") as folder:
        paths = [Path(folder, f"{index}.ttf") for index in range(len(fonts))]
        for path, font in zip(paths, fonts, strict=True):
            path.write_bytes(font)
        yield list(map(str, paths))
