"""Print-and-play components from YAML or a spreadsheet, checked against the rules of the game.

Only the names in `__all__` are public.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

__all__ = [
    "BuildReport",
    "CheckReport",
    "CheckResult",
    "Diagnostic",
    "Game",
    "GameError",
    "build",
    "check",
    "load",
]

if _TYPE_CHECKING:
    from punchboard.checks.run import CheckResult
    from punchboard.core.diagnostics import Diagnostic, GameError
    from punchboard.pipeline.api import build, check, load
    from punchboard.pipeline.results import BuildReport, CheckReport
    from punchboard.spec.model import Game
else:
    # Loaded on first use, so that `import punchboard` and `punchboard --help` cost next to nothing.
    _HOMES = {
        "BuildReport": "pipeline.results",
        "CheckReport": "pipeline.results",
        "CheckResult": "checks.run",
        "Diagnostic": "core.diagnostics",
        "Game": "spec.model",
        "GameError": "core.diagnostics",
        "build": "pipeline.api",
        "check": "pipeline.api",
        "load": "pipeline.api",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'punchboard' has no attribute {name!r}")
        return getattr(_import_module(f"punchboard.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return list(__all__)
