"""How much work one run may do, over all its variants and faces."""

from collections.abc import Hashable

from punchboard.core import limits
from punchboard.core.diagnostics import Place
from punchboard.core.values import BadValueError

#: What each item brings to the budget: enough for several expressions and deck functions.
ITEM_STEPS = 400
#: What each check, component or scope brings in each variant, besides what the rows do.
_VARIANT_STEPS = 50_000
#: What a row of a table adds to the reserve in each variant: enough for a dozen checks on it.
_ROW_STEPS = 200
#: What any item adds when it is worked out: enough for its `fields`, `where` and `count`.
_LISTED_STEPS = 30
_HINT = "use shorter loops and lists"


class Budget:
    """Steps in hand, which loops, lists, text and drawing spend. Plain arithmetic is free."""

    def __init__(self, rows: int = 0, variants: int = 1) -> None:
        self.left = limits.EXPRESSION_STEPS
        # Rows that someone has typed earn more work than items that `combine` or `range` conjure up.
        rows = min(rows, limits.PIECES)
        typed = min(rows * max(variants, 3), limits.ITEMS_OVER_VARIANTS)
        self._reserve = 3 * limits.EXPRESSION_STEPS + _ROW_STEPS * typed
        self.variant_steps = _VARIANT_STEPS + _ROW_STEPS * rows
        self._items, self._to_come = [0, 0], [0, 0]
        self._tasks: dict[Hashable, int] = {}

    @property
    def available(self) -> int:
        """With what the items that are foreseen will bring."""
        return self._reserve + self.left + _LISTED_STEPS * sum(self._to_come)

    def spend(self, steps: int) -> None:
        """For work inside an expression, which adds its own place to the refusal."""
        self.left -= steps
        if self.left < 0:
            message = f"the work in this expression is over the limit of {limits.EXPRESSION_STEPS:,} steps"
            raise BadValueError(message, _HINT, "limit-exceeded")

    def charge(self, steps: int, task: str, place: Place, hint: str = _HINT) -> None:
        """For any other work. `task` is what the steps are for: "setting `title`"."""
        self.left -= steps
        if self.left < 0:
            raise limits.exceeded(f"the work of {task}", limits.EXPRESSION_STEPS, "steps", place, hint)

    def allow(self, steps: int) -> None:
        """Give steps for one more piece, so that only the costly ones drain the budget."""
        self.left = min(self.left + steps, limits.EXPRESSION_STEPS)

    def top_up(self, steps: int) -> None:
        """As `allow`, but from a reserve, so that many items cannot multiply a costly expression."""
        if self.left == limits.EXPRESSION_STEPS:
            return
        self.left = max(self.left, 0)
        steps = min(steps, limits.EXPRESSION_STEPS - self.left, self._reserve)
        self._reserve -= steps
        self.allow(steps)

    def take(self, items: int, what: str, place: Place, listing: bool = False) -> None:
        """Count items that are about to be worked out.

        Those of a `listing` are counted apart from all that is then done with them, so that they have the
        whole limit that the manual states.
        """
        self._refuse(self._items[listing] + items, what, place)
        self._items[listing] += items
        self._reserve += _LISTED_STEPS * items

    def foresee(self, task: Hashable, items: int, what: str, place: Place, listing: bool) -> None:
        """Note how many items a task still has before it, and refuse now if all tasks come to too many."""
        self._to_come[listing] -= self._tasks.pop(task, 0)
        self._refuse(self._items[listing] + self._to_come[listing] + items, what, place)
        self._tasks[task] = items
        self._to_come[listing] += items

    def _refuse(self, items: int, what: str, place: Place) -> None:
        if items > limits.ITEMS_OVER_VARIANTS:
            hint = "use fewer options or values, or let fewer components depend on them"
            raise limits.exceeded(what, limits.ITEMS_OVER_VARIANTS, "items over all variants", place, hint)
