"""Runs every check on every variant."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from punchboard.core import limits
from punchboard.core.budget import ITEM_STEPS
from punchboard.core.diagnostics import Diagnostic, GameError, Place, Report, error, suggest, warning
from punchboard.core.expression import Expression, Scope
from punchboard.core.expression.operators import is_list
from punchboard.core.values import BadValueError, Value, is_true, quote
from punchboard.inventory.catalogue import Catalogue
from punchboard.inventory.model import Variant
from punchboard.inventory.stock import Entry
from punchboard.inventory.variant_scope import VariantCache, VariantScope
from punchboard.inventory.variants import describe, name_variant
from punchboard.spec.model import Check, Game

Status = Literal["passed", "failed", "waived"]

#: Starts the reason of a check that is neither true nor false.
COULD_NOT_RUN = "could not run"

_MOST_ITEMS = 5
_MOST_VARIANTS = 12
#: What a check costs in each variant, and for each item, besides its expressions.
_RUN_STEPS = 40
_ITEM_STEPS = 4
#: How many checks may use up the work budget before the rest are given up.
_MOST_OVERRUNS = 2


class CheckResult(NamedTuple):
    """One check in one variant."""

    #: The game's id.
    game: str
    name: str
    options: Variant
    status: Status
    #: Why it failed or was waived; blank if it passed.
    message: str
    place: Place


@dataclass
class _Outcome:
    """What a check comes to in the variants that agree on all that it reads."""

    ran: bool = False
    failures: int = 0
    reasons: list[str] = field(default_factory=list)
    #: Set when it could not be worked out. Empty when that is the fault of a component.
    faults: Sequence[Diagnostic] | None = None
    #: How many of its passes, and of its failures, sampling error could turn.
    close_passes: int = 0
    close_failures: int = 0

    @property
    def within_noise(self) -> bool:
        close = self.close_failures == self.failures if self.failures else self.close_passes > 0
        return close and self.faults is None

    @property
    def why(self) -> str:
        if self.faults is not None:
            cause = self.faults[0].message if self.faults else "it reads a component that has errors"
            return f"{COULD_NOT_RUN}: {cause}"
        more = self.failures - len(self.reasons)
        return "; ".join(self.reasons) + (f"; and {more:,} more" if more else "")


def run_checks(game: Game, catalogue: Catalogue, report: Report) -> list[CheckResult]:
    runs = len(game.checks) * len(catalogue.variants)
    try:
        if runs:
            catalogue.budget.take(runs * 4, f"running the checks {runs:,} times", game.checks[0].place)
    except GameError as fault:
        report.extend(fault.diagnostics)
        return []
    results: list[CheckResult] = []
    overruns = 0
    for check in game.checks:
        if overruns >= _MOST_OVERRUNS:
            message = f"{COULD_NOT_RUN}: earlier checks are over a limit"
            results += [
                CheckResult(game.id, check.name, v, "failed", message, check.place)
                for v in catalogue.variants
            ]
            continue
        runner = _Runner(check, catalogue)
        outcomes = runner.outcomes()
        overruns += runner.overrun
        results += [_result(game, check, variant, outcome) for variant, outcome in outcomes]
        if catalogue.variants:
            _report(game, check, outcomes, catalogue.variants, report)
    catalogue.report_unmatched()
    return results


def _result(game: Game, check: Check, variant: Variant, outcome: _Outcome) -> CheckResult:
    status: Status = "passed"
    message = ""
    if outcome.failures or outcome.faults is not None:
        status, message = "failed", ": ".join(filter(None, [name_variant(variant), outcome.why]))
        if check.waived and outcome.faults is None:
            status, message = "waived", f"{message} (waived: {check.waived})"
    return CheckResult(game.id, check.name, variant, status, message, check.place)


def _report(
    game: Game,
    check: Check,
    outcomes: list[tuple[Variant, _Outcome]],
    among: Sequence[Variant],
    report: Report,
) -> None:
    failing: dict[str, list[Variant]] = {}
    faults: dict[tuple[object, ...], tuple[Diagnostic, list[Variant]]] = {}
    for variant, outcome in outcomes:
        for found in outcome.faults or ():
            faults.setdefault((found.code, found.file, found.line, found.column), (found, []))[1].append(
                variant
            )
        if outcome.failures and outcome.faults is None:
            failing.setdefault(outcome.why, []).append(variant)
    for found, variants in faults.values():
        where = f"{describe(variants, among)}: " if len(variants) < len(among) else ""
        report.add(replace(found, message=where + found.message))
    if not check.waived and (close := [variant for variant, outcome in outcomes if outcome.within_noise]):
        where = f" for {describe(close, among)}" if len(close) < len(among) else ""
        message = f'the verdict on "{check.name}"{where} is so close that other runs could turn it'
        hint = "give the simulation more `runs`, or leave more room in the check"
        report.add(warning("within-noise", message, check.place, hint))
    if not outcomes:
        cause = "`each` has no item for it" if check.each else "`when` is never true"
        message = f'the check "{check.name}" runs in no variant: {cause}'
        report.add(warning("check-never-runs", message, check.place, "correct it, or remove it"))
    elif failing and not check.waived:
        groups = list(failing.items())
        parts = [
            ": ".join(filter(None, [describe(some, among), why])) for why, some in groups[:_MOST_VARIANTS]
        ]
        if rest := sum(len(some) for _, some in groups[_MOST_VARIANTS:]):
            parts.append(f"and {rest:,} more variants")
        hint = "correct the components or the check; if the rules are at fault, add `waived: <reason>`"
        if _counts_could_mend(game, check):
            hint += "; `punchboard solve` looks for counts that pass"
        report.add(error("check-failed", f'"{check.name}" fails: ' + "; ".join(parts), check.place, hint))
    elif check.waived and not failing and all(outcome.faults is None for _, outcome in outcomes):
        message = f'the check "{check.name}" is waived, but passes in every variant'
        report.add(warning("stale-waiver", message, check.place, "remove `waived`"))


def _counts_could_mend(game: Game, check: Check) -> bool:
    from punchboard.checks.solve.quantities import typed_quantities

    names = check.expect.names | (check.each.names if check.each else frozenset())
    return (
        re.search(r"\b(chance|count|drawn|mean|percentile|share|total|wait)\(", check.expect.source)
        is not None
        and names.isdisjoint(game.simulations)
        and any(any(typed_quantities(game, game.components[name])) for name in names & game.components.keys())
    )


class _Runner:
    def __init__(self, check: Check, catalogue: Catalogue) -> None:
        self._check, self._catalogue = check, catalogue
        self._when_per_item = bool(check.each and check.when and "item" in check.when.names)
        self._steps = _ITEM_STEPS + check.expect.size + (check.when.size if check.when else 0)
        self._condition: Value = None
        self._sampled = not check.expect.names.isdisjoint(catalogue.simulations.readers)
        self.overrun = False

    def outcomes(self) -> list[tuple[Variant, _Outcome]]:
        """For each variant in which the check ran, or could not."""
        shared: VariantCache[_Outcome] = VariantCache()
        outcomes = []
        outcome = _Outcome()
        before = self._catalogue.budget.available
        for variant in self._catalogue.variants:
            if found := shared.find(variant):
                outcome = found[0]
            elif not self.overrun:
                sight = self._catalogue.scope(variant)
                outcome = self._outcome(sight)
                if refusal := self._foresee(before, len(shared) + 1, self._catalogue.ways(sight)):
                    outcome.faults = refusal.diagnostics
                self.overrun = any(fault.code == "limit-exceeded" for fault in outcome.faults or ())
                shared.keep(sight, outcome)
            if outcome.ran or outcome.faults is not None:
                outcomes.append((variant, outcome))
        return outcomes

    def _foresee(self, before: int, done: int, ways: int) -> GameError | None:
        """Refuse after a few variants if the rest are far beyond the budget."""
        available = self._catalogue.budget.available
        if done < 3 or (before - available) // done * (ways - done) <= 4 * max(available, 0):
            return None
        what, hint = f"this check, run {ways:,} ways,", "let it read fewer options, or narrow it with `when`"
        return limits.exceeded(what, max(before, 0), "steps", self._check.expect.place, hint)

    def _outcome(self, sight: VariantScope) -> _Outcome:
        check, outcome = self._check, _Outcome()
        try:
            self._spend(_RUN_STEPS + self._steps)
            self._check_spelling(sight)
            if check.when and not self._when_per_item and not is_true(check.when(sight)):
                return outcome
            for name in sorted(check.expect.names - {"item"}):
                # Even where `or` would pass it by, a faulty component must not let a check pass.
                with suppress(KeyError):
                    sight[name]
            if check.each is None:
                self._expect(sight, outcome)
            else:
                self._each(check.each, sight, outcome)
        except GameError as fault:
            outcome.faults = fault.diagnostics
        return outcome

    def _check_spelling(self, sight: VariantScope) -> None:
        """A misspelt name is an error even in a part that no variant reaches."""
        check, known = self._check, set(sight.names())
        for expression in filter(None, (check.each, check.when, check.expect)):
            if "default" in expression.source or "defined" in expression.source:
                continue
            own = {"item"} if check.each and expression is not check.each else set()
            for name in sorted(expression.names - known - own):
                if "." not in name:
                    remedy = "only a check with `each` has an item" if name == "item" else ""
                    remedy = remedy or (f"a field is `item.{name}`" if own else "")
                    if not remedy and re.search(rf"[=,]\s*{re.escape(name)}\s*[,)]", expression.source):
                        remedy = f"if it is text or the name of a field, put it in quotes: '{name}'"
                    hint = suggest(name, known, remedy)
                    raise GameError(
                        error("undefined-name", f"`{name}` is not defined", expression.place, hint)
                    )

    def _each(self, each: Expression, sight: VariantScope, outcome: _Outcome) -> None:
        items = each(sight)
        if not is_list(items) and not isinstance(items, dict):
            message = f"`each` needs a component or a list, but `{each.source}` is {quote(items)}"
            raise GameError(error("bad-value", message, each.place, "name a component, or write `range(n)`"))
        when = self._check.when if self._when_per_item else None
        for item in items:
            self._catalogue.budget.top_up(ITEM_STEPS)
            self._spend(self._steps)
            scope = Scope({"item": item}, sight)
            try:
                if when is None or is_true(when(scope)):
                    self._expect(scope, outcome)
            except GameError as fault:
                named = (replace(d, message=f"{d.message}, for {_name(item)}") for d in fault.diagnostics)
                raise GameError(*named) from None

    def _expect(self, scope: Scope, outcome: _Outcome) -> None:
        expect = self._check.expect
        outcome.ran = True
        value = expect(scope)
        if not isinstance(value, bool):
            message = f"`expect` must give true or false, but `{expect.source}` is {quote(value)}"
            raise GameError(error("bad-expression", message, expect.place, "compare it: `… == 52`, `… > 0`"))
        if self._sampled and self._could_turn(scope):
            outcome.close_passes += value
            outcome.close_failures += not value
        if not value:
            outcome.failures += 1
            if len(outcome.reasons) < _MOST_ITEMS:
                subject = f"{_name(scope['item'])}: " if self._check.each else ""
                outcome.reasons.append(subject + self._explain(scope))

    def _could_turn(self, scope: Scope) -> bool:
        try:
            return self._catalogue.simulations.sampling.could_turn(lambda: bool(self._check.expect(scope)))
        except GameError:
            return False  # it takes a figure as exact, such as a count for a `range`

    def _explain(self, scope: Scope) -> str:
        # Imported here, since a game whose checks pass has no need of them.
        from punchboard.checks.explain import explain
        from punchboard.core.expression.parse import parse_condition

        self._condition = self._condition or parse_condition(self._check.expect)
        self._catalogue.budget.top_up(limits.EXPRESSION_STEPS)
        self._spend(10 * self._steps)
        return ", and ".join(explain(self._condition, scope))

    def _spend(self, steps: int) -> None:
        try:
            self._catalogue.budget.spend(steps)
        except BadValueError as fault:
            raise fault.at(self._check.expect.place) from None


def _name(item: Value) -> str:
    if not isinstance(item, Entry):
        return f"item {quote(item)}"
    return f'"{item.label}"' + (f" at {item.place}" if item.component.table.columns else "")
