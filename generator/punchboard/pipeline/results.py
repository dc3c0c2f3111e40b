"""What `check` and `build` give back. Every field here is public."""

from dataclasses import dataclass
from pathlib import Path

from punchboard.checks.run import CheckResult
from punchboard.core.diagnostics import Diagnostic


@dataclass(frozen=True, kw_only=True)
class CheckReport:
    #: No errors, and with `strict` no warnings either.
    ok: bool
    #: One for each check in each variant where it ran.
    checks: tuple[CheckResult, ...]
    diagnostics: tuple[Diagnostic, ...]


@dataclass(frozen=True, kw_only=True)
class BuildReport:
    #: False only for a draft of a game that has errors.
    ok: bool
    #: Every file that this build wrote.
    files: tuple[Path, ...]
    #: How many pieces there are to print, counting each copy.
    pieces: int
    pages: int
    #: Sheets of paper: a page of backs shares one with its fronts.
    sheets: int
    diagnostics: tuple[Diagnostic, ...]
