"""How much work one run may do, over all its variants."""

from punchboard.core import limits
from punchboard.core.diagnostics import Place
from punchboard.core.expression import Work

#: What each item brings to the budget: enough for several expressions and deck functions.
ITEM_STEPS = 400
#: What each check, component or scope brings in each variant.
VARIANT_STEPS = 50_000


class Budget(Work):
    """Steps are topped up from a reserve, so that many items cannot multiply a costly expression."""

    def __init__(self) -> None:
        super().__init__()
        self._reserve = 5 * limits.EXPRESSION_STEPS
        self._items = 0

    @property
    def spent(self) -> bool:
        return self._reserve <= 0 and self.left <= 0

    def top_up(self, steps: int) -> None:
        self.left = max(self.left, 0)
        steps = min(steps, limits.EXPRESSION_STEPS - self.left, self._reserve)
        self._reserve -= steps
        self.allow(steps)

    def take(self, items: int, what: str, place: Place) -> None:
        """Count items that are about to be worked out."""
        self.foresee(items, what, place)
        self._items += items

    def foresee(self, items: int, what: str, place: Place) -> None:
        """Refuse now if that many more items would be too many."""
        if self._items + items > limits.ITEMS_OVER_VARIANTS:
            hint = "use fewer options or values, or let fewer components depend on them"
            raise limits.exceeded(what, limits.ITEMS_OVER_VARIANTS, "items over all variants", place, hint)
