"""Warns of a filter that matches nothing even before `where` and `count` apply: most likely a typo."""

import re
from collections.abc import Callable, Hashable
from functools import cache, cached_property

from punchboard.core.diagnostics import Diagnostic, Place, Report, suggest, warning
from punchboard.core.expression import Call, Scope
from punchboard.core.values import Value, as_text, equal, quote
from punchboard.inventory.filters import Comparison, choice_key, positions
from punchboard.inventory.slips.columns import within_a_tag
from punchboard.inventory.stock import Pile
from punchboard.spec.model import Game


class UnmatchedFilters:
    """A value that is written out must match an item. One that is computed, from `item`, a loop or an
    option, may well miss at times, so it is suspect only if it never matches at all."""

    def __init__(self, game: Game, candidates: Callable[[str], list[Pile]], report: Report) -> None:
        self._game, self._candidates, self._report = game, cache(candidates), report
        self._seen: set[Hashable] = set()
        #: The first miss of each computed filter, or None once it has matched.
        self._computed: dict[Hashable, Diagnostic | None] = {}

    def watch(self, call: Call, pile: Pile, field: str, choice: Value) -> None:
        if isinstance(choice, Comparison) and choice.name == "other_than":
            for operand in choice.operands:
                self.watch(call, pile, field, operand)
            return
        site = (call.place, pile.components, field)
        key = (site, choice if type(choice) is str else choice_key(choice))
        if not pile.components or choice == "" or key in self._seen:
            return
        self._seen.add(key)
        if isinstance(choice, Comparison) and choice.name == "containing":
            self._watch_tags(call, pile, field, choice)
        written = self._is_written(call, field, choice)
        if not written and self._computed.get(site, True) is None:
            return
        work = call.scope.work
        if positions(pile, field, choice, work) or any(
            positions(every, field, choice, work) for every in self._everything(pile)
        ):
            if not written:
                self._computed[site] = None
        elif written:
            self._report.add(self._warning(call, pile, field, choice))
        elif site not in self._computed:
            self._computed[site] = self._warning(call, pile, field, choice)

    def _watch_tags(self, call: Call, pile: Pile, field: str, choice: Comparison) -> None:
        call.scope.work.spend(len(pile) * len(choice.operands))
        cells = [item.get(field, "") for item in pile]
        for part in choice.operands:
            if found := within_a_tag(field, part, cells, call.place):
                self._report.add(found, group=call.place)

    def settle(self) -> None:
        """Report the computed filters that have never matched. Call it when every variant has run."""
        self._report.extend(filter(None, self._computed.values()))

    def _everything(self, pile: Pile) -> list[Pile]:
        return [every for name in pile.components for every in self._candidates(name)]

    def _warning(self, call: Call, pile: Pile, field: str, choice: Value) -> Diagnostic:
        values = [item.get(field, "") for every in self._everything(pile)[:10] for item in every[:1000]]
        if isinstance(choice, Comparison) and choice.name != "containing":
            hint = "to bound a field, compare `lowest(…)` or `highest(…)` instead"
        elif not isinstance(choice, Comparison) and any(isinstance(value, list) for value in values):
            hint = f"`{field}` holds lists: write `{field}=containing({quote(choice)})`"
        else:
            words = (as_text(word) for v in values for word in (v if isinstance(v, list) else [v]))
            wanted = choice.operands[0] if isinstance(choice, Comparison) and choice.operands else choice
            hint = suggest(as_text(wanted), [word[:60] for word in words if word])
        owner = " + ".join(f"`{name}`" for name in pile.components)
        message = f"no item of {owner} has {field}={quote(choice)}, even before `where` and `count` apply"
        return warning("filter-matches-nothing", message, call.place, hint)

    def _is_written(self, call: Call, field: str, choice: Value) -> bool:
        source = self._sources.get(call.place)
        if source is None:  # a rulebook, or the command line
            options = (value for option in self._game.options.values() for value in option.values)
            return not _in_loop(call.scope) and not any(equal(choice, value) for value in options)
        if isinstance(choice, Comparison):
            literals = ",".join(rf"\s*\[?\s*{_literal(operand)}\s*\]?\s*" for operand in choice.operands)
            return re.search(rf"{choice.name}\({literals}\)", source) is not None
        if isinstance(choice, str):
            return f"'{choice}'" in source or f'"{choice}"' in source
        if as_text(choice) not in source.lower():
            return False
        if any(f"{field}={as_text(choice)}{end}" in source for end in ",)"):  # as most are, with no pattern
            return True
        given = rf"{re.escape(field)}['\"]?\s*[=:]\s*(?:other_than\()?(?:\[[^\]]*?(?<![\w.]))?"
        return re.search(rf"{given}{_literal(choice)}\s*[,)\]}}]", source, re.IGNORECASE) is not None

    @cached_property
    def _sources(self) -> dict[Place, str]:
        game = self._game
        expressions = [e for check in game.checks for e in (check.expect, check.when, check.each)]
        nodes = [layout.node for layout in game.layouts.own]
        for component in game.components.values():
            expressions += [*component.fields.values(), component.where, component.count]
            expressions += [item.copies for item in component.table.items]
            nodes += [setting.node for setting in (*component.given.values(), *component.combine.values())]
        sources = {expression.place: expression.source for expression in expressions if expression}
        for node in nodes:
            if isinstance(node.value, str):
                sources[node.place] = node.value
            else:
                nodes += node.value.values() if isinstance(node.value, dict) else node.value
        return sources


def _literal(value: Value) -> str:
    return rf"['\"]?{re.escape(as_text(value))}['\"]?"


def _in_loop(scope: Scope | None) -> bool:
    while scope is not None:
        if "loop" in scope or "item" in scope:
            return True
        scope = scope.parent
    return False
