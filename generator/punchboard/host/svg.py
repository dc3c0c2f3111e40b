"""SVG as pixels, drawn by resvg."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from punchboard.host.timed import call_within

_GENERIC = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def rasterise(svg: str, fonts: Sequence[bytes], family: str, seconds: float) -> bytes:
    """A PNG, of the `width` and `height` that the SVG states. The SVG must link to no file.

    `fonts` are the only font files that its text may use, and a missing character is looked for in their
    order. `family` stands in for any other. Raises the errors of `call_within`.
    """
    with _on_disk(fonts) as paths:
        families = {f"{generic}_family": family for generic in _GENERIC}
        options = {"dpi": 96, "skip_system_fonts": True, "font_files": paths, **families}
        return bytes(call_within(seconds, "resvg_py", "svg_to_bytes", svg_string=svg, **options))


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
