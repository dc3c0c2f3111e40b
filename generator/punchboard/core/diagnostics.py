"""The one way that any stage reports a fault."""

from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Place(NamedTuple):
    """Where a value was written. Lines and columns count from 1."""

    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class SourceSpan(NamedTuple):
    """The text that a value was typed as, quotes included. `end` is just past it."""

    start: Place
    end: Place


@dataclass(frozen=True)
class Diagnostic:
    """One fault: the place, the fact and the way out."""

    severity: Severity
    code: str
    message: str
    file: str
    line: int | None = None
    column: int | None = None
    hint: str = ""

    def __str__(self) -> str:
        text = f"{Place(self.file, self.line)}: {self.severity}[{self.code}]: {self.message}"
        return f"{text}\n  hint: {self.hint}" if self.hint else text


def error(code: str, message: str, place: Place, hint: str) -> Diagnostic:
    return Diagnostic("error", code, message, *place, hint)


def warning(code: str, message: str, place: Place, hint: str) -> Diagnostic:
    return Diagnostic("warning", code, message, *place, hint)


class GameError(Exception):
    """The game has errors. `diagnostics` holds all that were found, with any warnings."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Report:
    """Collects the diagnostics of a run. A fault that hits many pieces becomes one message."""

    def __init__(self, silenced: Collection[str] = ()) -> None:
        self._silenced = silenced
        self._found: dict[Hashable, tuple[Diagnostic, dict[str, None]]] = {}
        #: How often `add` was called, repeats included.
        self.calls = 0

    def add(self, diagnostic: Diagnostic, *, group: Hashable = None, subject: str = "") -> None:
        """Record a fault, once. Those of one code and `group` merge, and are listed by `subject`."""
        self.calls += 1
        if diagnostic.severity == "warning" and diagnostic.code in self._silenced:
            return
        key = diagnostic if group is None else (diagnostic.code, group)
        self._found.setdefault(key, (diagnostic, {}))[1][subject] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self.add(diagnostic)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """In the order found, but a failed check comes after any other error, which may be its cause."""
        found = [_with_others(first, list(subjects)[1:]) for first, subjects in self._found.values()]
        if any(d.severity == "error" and d.code != "check-failed" for d in found):
            found.sort(key=lambda d: d.code == "check-failed")
        return tuple(found)

    @property
    def count(self) -> int:
        return len(self._found)

    @property
    def failed(self) -> bool:
        return any(first.severity == "error" for first, _ in self._found.values())


def _with_others(first: Diagnostic, others: list[str]) -> Diagnostic:
    if not others:
        return first
    named = ", ".join(others[:4]) + (", …" if len(others) > 4 else "")
    return replace(first, message=f"{first.message} (and {len(others)} more: {named})")


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the nearest known words, or else `otherwise`, or else a list of them."""
    from difflib import get_close_matches

    by_folded = {word.lower(): word for word in known}
    if near := get_close_matches(name.lower()[:100], by_folded, n=3, cutoff=0.6):
        return "did you mean " + " or ".join(f"`{by_folded[word]}`" for word in near) + "?"
    if otherwise or not by_folded:
        return otherwise or "none is defined"
    words = sorted(by_folded.values())
    return "use one of: " + ", ".join(words[:30]) + (", …" if len(words) > 30 else "")
