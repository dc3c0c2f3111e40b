"""Drawing that costs far more than an element draws on the budget, so that pieces cannot multiply it."""

from punchboard.core import limits
from punchboard.core.diagnostics import Place
from punchboard.core.expression import Work


def charge(work: Work, steps: int, task: str, place: Place, hint: str) -> None:
    """`task` is what the steps are for: "setting `title`"."""
    work.left -= steps
    if work.left < 0:
        raise limits.exceeded(f"the work of {task}", limits.EXPRESSION_STEPS, "steps", place, hint)
