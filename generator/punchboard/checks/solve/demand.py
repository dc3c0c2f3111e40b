"""One check in one variant, for one item: what it has been seen to read, and which sums can satisfy it."""

from collections.abc import Callable, Hashable, Sequence

from punchboard.checks.solve.forms import ANY, Box, Form, Leeway, Shift, Steps, Verdict, alike, spread

#: Listing what the forms can come to is given up after this many turns.
_MOST_TURNS = 40_000
#: So many cases are tried to narrow a box, and more for a demand that keeps getting in the way.
_TRIALS, _MORE_TRIALS = 60, 8
Sums = tuple[int, ...]
#: The fewest copies that bring the forms to some sums, and how many of them go to each group.
_Cases = dict[Sums, tuple[int, Sums]]


class Demand:
    def __init__(
        self,
        check: str,
        judge: Callable[[Shift], Verdict],
        gap: Callable[[Shift], float],
        leeways: Sequence[Leeway],
        steps: Steps,
    ) -> None:
        self.check, self._judge, self._leeways, self._steps = check, judge, leeways, steps
        #: How far it is from holding, under a shift where it does not.
        self.gap = gap
        #: How often the search has had to go round it.
        self.obstructions = 0
        #: Whether it has failed without reading any quantity.
        self.never_holds = False
        self._forms: list[Form] = []
        self._verdicts: dict[Sums, Verdict] = {}
        self._cases: dict[int, _Cases | None] = {}
        self._boxes: dict[Hashable, Box | None] = {}

    def verdict(self, shift: Shift) -> Verdict:
        self._steps.spend(10 * len(self._forms))
        if found := self._verdicts.get(tuple([form.of(shift) for form in self._forms])):
            return found
        found = self._judge(shift)
        self._steps.spend(20 * len(found.reads))
        known = set(self._forms)
        self.never_holds = not found.holds and not found.reads
        if new := [form for form in found.reads if form not in known]:
            # With `and`, `if` or `when`, what a check reads depends on the counts.
            self._forms += new
            self._verdicts, self._cases, self._boxes = {}, {}, {}
        self._verdicts[tuple([form.of(shift) for form in self._forms])] = found
        return found

    def narrow(self, box: Box, most: int) -> Box | None:
        """The ranges in which it can hold if `most` copies move at most, or None if there are none."""
        forms = list(self._forms)
        ranges = tuple([box.get(form, ANY) for form in forms])
        trials = _TRIALS << (self.obstructions * _MORE_TRIALS // _TRIALS).bit_length()
        self._steps.spend(10 + len(forms))
        if (key := (most, ranges, trials)) in self._boxes:
            return self._boxes[key]
        if most not in self._cases:
            hopeless = any(cases is None for fewer, cases in self._cases.items() if fewer < most)
            self._cases[most] = None if hopeless else self._reachable(most)
        inside = list(cases := self._cases[most] or {})
        self._steps.spend(2 * len(inside))
        for position, (low, high) in enumerate(ranges):
            inside = [sums for sums in inside if low <= sums[position] <= high]
        untried = [sums for sums in inside if sums not in self._verdicts]
        if not cases or (len(untried) > trials and len(forms) > 1):
            self._boxes[key] = {}
            return {}
        groups = list(alike(forms).values())
        for sums in untried:
            shift: dict[int, int] = {}
            for members, copies in zip(groups, cases[sums][1], strict=True):
                spread(copies, members, self._leeways, shift)
            self.verdict(shift)
            if len(self._forms) > len(forms):
                return self.narrow(box, most)
        good = [sums for sums in inside if self._verdicts[sums].holds]
        ends: Box = {
            form: (min(s[i] for s in good), max(s[i] for s in good)) for i, form in enumerate(forms) if good
        }
        self._boxes[key] = ends if good else None
        return self._boxes[key]

    def _reachable(self, most: int) -> _Cases | None:
        cases: _Cases = {(0,) * len(self._forms): (0, ())}
        turns = 0
        for column, members in alike(self._forms).items():
            down, up = (sum(self._leeways[i][side] for i in members) for side in (1, 2))
            after: _Cases = {}
            for sums, (cost, given) in cases.items():
                amounts = range(-min(down, most - cost), min(up, most - cost) + 1)
                self._steps.spend(len(amounts) * (10 + len(column)))
                if (turns := turns + len(amounts) * (1 + len(column) // 8)) > _MOST_TURNS:
                    return None
                for copies in amounts:
                    key = tuple([total + weight * copies for total, weight in zip(sums, column, strict=True)])
                    if key not in after or after[key][0] > cost + abs(copies):
                        after[key] = cost + abs(copies), (*given, copies)
            cases = after
        return cases
