"""Options: their combinations, choosing among them, and naming a set of variants."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence

from punchboard.core import limits
from punchboard.core.diagnostics import suggest
from punchboard.core.values import BadValueError, Value, as_text, equal, quote, typed
from punchboard.inventory.model import Variant
from punchboard.spec.model import Game

#: Some values for each of some options. It stands for every variant that has one of each.
Term = dict[str, list[str]]

_MOST_TERMS = 6
_SWITCHES = {"yes", "no", "true", "false", "on", "off", ""}


def all_variants(game: Game) -> tuple[Variant, ...]:
    lists = [option.values for option in game.options.values()]
    if (number := math.prod(map(len, lists))) > limits.VARIANTS:
        place = next(iter(game.options.values())).place
        what = f"`options`, with {min(number, 10**18):,} combinations,"
        raise limits.exceeded(what, limits.VARIANTS, "variants", place, "use fewer options or values")
    return tuple(dict(zip(game.options, values, strict=True)) for values in itertools.product(*lists))


def choose(game: Game, settings: Mapping[str, object]) -> dict[str, Value]:
    """The options' own values for what the user typed after `--set`."""
    chosen = {}
    for name, wanted in settings.items():
        if name not in game.options:
            hint = suggest(name, game.options) if game.options else "it has no options, so leave this out"
            raise BadValueError(f"`{game.id}` has no option `{name}`", hint)
        values = game.options[name].values
        found = [value for value in values if as_text(value) == as_text(wanted)]
        if not (found := found or [value for value in values if equal(value, wanted)]):
            hint = "use one of: " + ", ".join(map(as_text, values))
            raise BadValueError(f"the option `{name}` has no value {quote(wanted)}", hint)
        chosen[name] = found[0]
    return {name: chosen[name] for name in game.options if name in chosen}


def name_variant(variant: Variant) -> str:
    return ", ".join(f"{name}={as_text(value)}" for name, value in variant.items())


def describe(variants: Iterable[Variant], among: Iterable[Variant]) -> str:
    """Some variants in a message: "players=3–4". Options that make no difference are left out."""
    values = _values(among)
    terms = _terms(_rows(variants, values), list(values.items()))
    if terms == [{}]:
        terms = [{name: texts for name, texts in values.items() if len(texts) > 1} or values]
    named = [" and ".join(f"{name}={_runs(texts)}" for name, texts in term.items()) for term in terms]
    return "; ".join(named[:_MOST_TERMS]) + ("; …" if len(named) > _MOST_TERMS else "")


class Marker:
    """Words the variant marks of one box. A value goes without its option's name where that is clear."""

    def __init__(self, variants: Sequence[Variant]) -> None:
        self._values = {name: texts for name, texts in _values(variants).items() if len(texts) > 1}
        self._rows = [tuple(as_text(variant[name]) for name in self._values) for variant in variants]
        kinds = {
            name: {"0" if isinstance(typed(text), int | float) else text.lower() for text in texts}
            for name, texts in self._values.items()
        }
        self._named = {
            name
            for name, own in kinds.items()
            if own <= _SWITCHES or any(own & theirs for other, theirs in kinds.items() if other != name)
        }

    def mark(self, members: int) -> str:
        """The mark for the variants whose bits are set; blank for all of them."""
        rows = frozenset(row for index, row in enumerate(self._rows) if members >> index & 1)
        return " / ".join(
            " + ".join(f"{name} " * (name in self._named) + _runs(texts) for name, texts in term.items())
            for term in _terms(rows, list(self._values.items()))
        )


def _values(variants: Iterable[Variant]) -> dict[str, list[str]]:
    found: dict[str, dict[str, None]] = {}
    for variant in variants:
        for name, value in variant.items():
            found.setdefault(name, {})[as_text(value)] = None
    return {name: list(texts) for name, texts in found.items()}


def _rows(variants: Iterable[Variant], names: Iterable[str]) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(as_text(variant[name]) for name in names) for variant in variants)


def _terms(rows: frozenset[tuple[str, ...]], options: list[tuple[str, list[str]]]) -> list[Term]:
    """Cover the rows exactly. Values of the first option that go with the same rest share a term."""
    if not rows:
        return []
    if len(rows) == math.prod(len(texts) for _, texts in options):
        return [{}]
    (name, texts), later = options[0], options[1:]
    rests: dict[str, set[tuple[str, ...]]] = {}
    for row in rows:
        rests.setdefault(row[0], set()).add(row[1:])
    alike: dict[frozenset[tuple[str, ...]], list[str]] = {}
    for text in texts:
        alike.setdefault(frozenset(rests.get(text, ())), []).append(text)
    return [
        term if len(some) == len(texts) else {name: some, **term}
        for rest, some in alike.items()
        for term in _terms(rest, later)
    ]


def _runs(texts: list[str]) -> str:
    """8, 10, 11 and 12 as "8, 10–12"."""
    numbers = [number for number in map(typed, texts) if isinstance(number, int) and number >= 0]
    if len(numbers) < len(texts):
        return ", ".join(texts)
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in runs)
