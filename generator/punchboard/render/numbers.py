"""Numbers as PDF and SVG both read them: short, and never with an exponent."""

from collections.abc import Iterable
from functools import lru_cache

from punchboard.core.geometry import Matrix, Outline


@lru_cache(maxsize=8192)
def number(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([number(value, places) for value in values])


@lru_cache(maxsize=1024)
def matrix_numbers(matrix: Matrix) -> str:
    return f"{numbers(matrix[:4], 7)} {numbers(matrix[4:])}"


def places_for(outline: Outline) -> int:
    """Decimal places that keep a path smooth: one in a small frame, such as an em, is drawn enlarged."""
    return 3 if any(abs(value) > 8 for _, values in outline for value in values) else 5
