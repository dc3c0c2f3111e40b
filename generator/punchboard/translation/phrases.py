"""The phrases that Punchboard may print, whatever the paper. They are found in its own source."""

import ast
from collections.abc import Iterator
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ON_SHEETS = ("pipeline/run.py", "pipeline/build/plan.py", "impose/*.py")
_IN_RULEBOOKS = ("rulebook/**/*.py", "inventory/labels.py")


def phrases(rulebook: bool) -> Iterator[str]:
    for pattern in (*_ON_SHEETS, *(_IN_RULEBOOKS if rulebook else ())):
        for path in sorted(_PACKAGE.glob(pattern)):
            calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
            for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
                if getattr(call.func, "id", getattr(call.func, "attr", "")) == "say" and call.args:
                    yield from _literals(call.args[0])


def _literals(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.IfExp):
        yield from (*_literals(node.body), *_literals(node.orelse))
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
