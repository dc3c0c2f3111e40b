"""Filters: which items of a pile have a field that matches a value, a list or a comparison."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass

from punchboard.core.budget import Budget
from punchboard.core.diagnostics import suggest
from punchboard.core.expression import Call, Function
from punchboard.core.expression.operators import contains, is_list, weight
from punchboard.core.values import (
    BadValueError,
    Value,
    as_text,
    equal,
    field_name,
    match_key,
    order,
    quote,
    read_number,
)
from punchboard.inventory.runs import RunPile, Runs
from punchboard.inventory.stock import Entry, Pile, Stock, as_typed

#: Words and numbers that also equal true or false, which a look-up by key would miss.
_TRUTHS = {"yes", "no", "true", "false", "", "0", "1"}
_ORDERS = {"at_least": (0, 1), "at_most": (-1, 0), "above": (1,), "below": (-1,)}


@dataclass(frozen=True, eq=False)
class Comparison:
    """What `at_most(3)` and its kin give."""

    name: str
    operands: tuple[Value, ...]
    holds: Callable[[Value], bool]

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(quote, self.operands))})"


def _ordered(name: str) -> Callable[[Call, Value], Comparison]:
    def make(call: Call, bound: Value, /) -> Comparison:
        order(bound, bound)
        return Comparison(name, (bound,), lambda value: value != "" and order(value, bound) in _ORDERS[name])

    return make


def _between(call: Call, low: Value, high: Value, /) -> Comparison:
    if order(low, high) > 0:
        raise BadValueError(f"nothing is between {quote(low)} and {quote(high)}", "put the lower one first")
    return Comparison(
        "between", (low, high), lambda v: v != "" and order(v, low) >= 0 and order(v, high) <= 0
    )


def _other_than(call: Call, first: Value, /, *more: Value) -> Comparison:
    values = choices([first, *more], call.scope.work)
    return Comparison("other_than", values, lambda value: not any(matches(value, v) for v in values))


def _containing(call: Call, first: Value, /, *more: Value) -> Comparison:
    parts = choices([first, *more], call.scope.work)
    return Comparison("containing", parts, lambda value: any(contains(value, part) for part in parts))


@dataclass(frozen=True, eq=False)
class AnyOf:
    """Filters, of which an item must pass one. Among merged filters it stands as its own key."""

    filters: tuple[Value, ...]

    def __str__(self) -> str:
        return "any_of(…)"


def _any_of(call: Call, /, *given: Value, **fields: Value) -> AnyOf | list[Value]:
    """`any_of({'wood': 1}, {'metal': 1})` or `any_of(wood=1, metal=1)`. Of plain values, it is their list."""
    parts = [*choices(given, call.scope.work), *({name: value} for name, value in fields.items())]
    filters = [part for part in parts if isinstance(part, (Mapping, AnyOf))]
    if not parts or 0 < len(filters) < len(parts):
        hint = "write `any_of({'wood': above(0)}, {'metal': above(0)})`"
        raise BadValueError("`any_of` needs filters, and nothing else", hint)
    return AnyOf(tuple(filters)) if filters else parts


COMPARISONS: dict[str, Function] = {
    **{name: _ordered(name) for name in _ORDERS},
    "between": _between,
    "other_than": _other_than,
    "containing": _containing,
    "any_of": _any_of,
}


def merged(mappings: Sequence[Value], filters: Mapping[str, Value]) -> dict[Value, Value]:
    found: dict[Value, Value] = {}
    for mapping in (*mappings, filters):
        mapping = {mapping: mapping} if isinstance(mapping, AnyOf) else mapping
        if not isinstance(mapping, Mapping):
            hint = "write `rank='A'`, or `{'2p': 'yes'}` for a field with any name"
            raise BadValueError(f"{quote(mapping)} is not a filter", hint)
        if twice := [name for name in mapping if name in found]:
            raise BadValueError(
                f"`{twice[0]}` has two filters", "give it one; a list matches any of its values"
            )
        found.update(mapping)
    return found


def choices(wanted: Value, work: Budget) -> tuple[Value, ...]:
    """The values of a filter, any of which may match."""
    if not is_list(wanted):
        return (wanted,)
    work.spend(len(wanted))
    return tuple(choice for part in wanted for choice in choices(part, work))


def matches(value: Value, choice: Value) -> bool:
    return choice.holds(value) if isinstance(choice, Comparison) else equal(value, choice)


def choice_key(choice: Value) -> Hashable:
    if isinstance(choice, Comparison):
        return (Comparison, choice.name, *map(choice_key, choice.operands))
    return type(choice).__name__, as_typed(choice), read_number(choice)


def pile_of(source: Value, work: Budget) -> Pile:
    """A component, a list of items or one item, as the deck functions take it."""
    if isinstance(source, Stock):
        return source.listing.pile
    if isinstance(source, Runs):
        return source.pile
    if isinstance(source, Pile):
        return source
    items = [source] if isinstance(source, Mapping) else source
    hint = "write a component's name without quotes, as in `count(deck)`"
    if not is_list(items):
        raise BadValueError(f"{quote(source)} is not a component or a list of items", hint)
    work.spend(len(items))
    firsts: dict[str, Entry] = {}
    fields: dict[str, Value] = {}
    for item in items:
        if isinstance(item, Entry):
            firsts.setdefault(item.component.name, item)
        elif isinstance(item, Mapping):
            work.spend(len(item))
            fields.update(item)
        else:
            hint = "join components with `a + b`" if isinstance(item, Stock) else "`len(list)` counts values"
            raise BadValueError(f"{quote(item)} is not an item", hint)
    return Pile(items, [*(name for item in firsts.values() for name in item), *fields], tuple(firsts))


def field_of(pile: Pile, name: Value) -> str:
    """The field that a name means. An empty list knows none, so there any name will do."""
    if (text := as_text(name)) in pile.fields:
        return text
    if field_name(text) in pile.fields:
        return field_name(text)
    if isinstance(pile, RunPile):
        hint = suggest(text, pile.fields)
        raise BadValueError(f"no run of `{pile.name}` gave `{text}`", hint, "undefined-name")
    if not pile and not pile.components:
        return text
    owner = " + ".join(f"`{component}`" for component in pile.components) or "the list"
    hint = suggest(text, map(as_text, pile.fields))
    raise BadValueError(f"{owner} has no field `{text}`", hint, "undefined-name")


def groups(pile: Pile, field: str, work: Budget) -> dict[Hashable, list[int]]:
    """The positions of the items that share each value of a field."""

    def index() -> dict[Hashable, list[int]]:
        work.spend(2 * len(pile))
        found: dict[Hashable, list[int]] = {}
        for position, item in enumerate(pile):
            value = item.get(field, "")
            if not isinstance(value, (str, int)):
                work.spend(4 * weight(value))
            found.setdefault(match_key(value), []).append(position)
        return found

    found: dict[Hashable, list[int]] = pile.remember(("groups", field), index)
    return found


def positions(pile: Pile, field: str, choice: Value, work: Budget) -> frozenset[int]:
    """The items whose field matches one value or comparison."""

    def search() -> frozenset[int]:
        alike = groups(pile, field, work)
        if isinstance(choice, Comparison) or as_text(choice).lower() in _TRUTHS:
            # `007` and `7` are one group, but only one of them contains a zero.
            by_text = isinstance(choice, Comparison) and choice.name in ("containing", "other_than")
            work.spend(len(pile if by_text else alike) * 4 * _size(choice))
            tried = [[position] for position in range(len(pile))] if by_text else alike.values()
            found = [p for some in tried if matches(pile[some[0]].get(field, ""), choice) for p in some]
        else:
            found = alike.get(match_key(choice), [])
        work.spend(len(found) // 2)
        return frozenset(found)

    found: frozenset[int] = pile.remember(("positions", field, choice_key(choice)), search)
    return found


def _size(choice: Value) -> int:
    return max(1, sum(map(_size, choice.operands))) if isinstance(choice, Comparison) else 1


def matching(pile: Pile, filters: Sequence[tuple[str, tuple[Value, ...]]], work: Budget) -> frozenset[int]:
    """The items that pass every filter."""
    passing = []
    for field, wanted in filters:
        found = [positions(pile, field, choice, work) for choice in wanted]
        if len(found) != 1:
            work.spend(sum(map(len, found)) // 4)
        passing.append(found[0] if len(found) == 1 else frozenset[int]().union(*found))
    smallest, *others = sorted(passing, key=len) or [frozenset(range(len(pile)))]
    work.spend(len(smallest))
    return smallest.intersection(*others)
