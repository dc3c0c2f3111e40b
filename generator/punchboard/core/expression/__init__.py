"""The expression language: Jinja's syntax, run by an evaluator that can reach only plain data.

Jinja parses. Its own sandbox is not used to evaluate, because it cannot bound the work of an
expression, and it knows nothing of values that print as typed.
"""

from punchboard.core.expression.compile import compile_expression, compile_template
from punchboard.core.expression.scope import Call, Exposed, Function, Scope
from punchboard.core.expression.source import Expression, Template

__all__ = [
    "Call",
    "Exposed",
    "Expression",
    "Function",
    "Scope",
    "Template",
    "compile_expression",
    "compile_template",
]
