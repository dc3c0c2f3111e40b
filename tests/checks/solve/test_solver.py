"""`solve` against exhaustive search, and on the kinds of number that it must leave alone."""

import itertools
import os
import random
from dataclasses import replace

import pytest

from punchboard.checks.run import run_checks
from punchboard.checks.solve.solver import solve
from punchboard.core.diagnostics import GameError, Place, Report
from punchboard.core.expression import compile_expression
from punchboard.inventory.catalogue import Catalogue
from support.games import load_text

GAMES = int(os.environ.get("PUNCHBOARD_SOLVE_GAMES", 12))
FIGURES = [
    "count(deck)",
    "count(deck, kind='a')",
    "count(deck, kind='b') - count(deck, cost=above(1))",
    "count(deck) % players",
    "count(deck + extra)",
    "count(select(deck, kind='a'), cost=at_most(2))",
    "count(deck, any_of(kind='a', cost=2))",
    "count(deck, count=2)",
    "count(tokens)",
    "total(deck, 'cost')",
    "total(deck, 'count')",
    "mean(deck, 'cost')",
    "mean(deck + extra, 'cost', kind='a')",
    "share(deck, kind='b')",
    "percentile(deck, 'cost', 50)",
    "len(deck)",
    "distinct(deck, 'cost')",
    "highest(deck, 'cost')",
    "count(deck, cost=lowest(deck, 'cost'))",
    "deck | sum(attribute='count')",
    "(count(extra) if count(deck, kind='a') > 2 else total(deck, 'cost'))",
    "chance(deck, draw=2, kind='a')",
    "chance(deck, draw=3, hand=[want(kind='a'), want(cost=above(1))])",
    "wait(deck, kind='b')",
    "drawn(deck, 2, 'cost').at_least(3)",
]
EACH = [
    "each: deck, expect: count(item) <= 2",
    "each: deck, when: item.cost != 2, expect: item.count != 2",
    """each: "values(deck, 'kind')", expect: "count(deck, kind=item) >= 3\"""",
    """each: "select(deck, kind='a')", expect: count(item) % 2 == 0""",
]


def with_counts(game, counts):
    deck, extra = game.components["deck"], game.components["extra"]

    def changed(part, some):
        items = (
            i._replace(fields=i.fields | {"count": n}) for i, n in zip(part.table.items, some, strict=True)
        )
        return replace(part, table=part.table._replace(items=tuple(items)))

    parts = {"deck": changed(deck, counts[:-1]), "extra": changed(extra, counts[-1:])}
    return replace(game, components=game.components | parts)


def passes(game, names=None):
    checks = tuple(check for check in game.checks if names is None or check.name in names)
    game = replace(game, checks=checks)
    return all(result.status == "passed" for result in run_checks(game, Catalogue(game, Report()), Report()))


def random_game(folder, dice):
    counts = [dice.choice([0, 1, 2, 2, 3]) for _ in range(4)]
    rows = [
        f"c{i},{'ab'[i % 2]},{dice.choice([1, 2, 3, 0.5])},{2 + (i == 2)},{n}"
        for i, n in enumerate(counts[:-1])
    ]
    files = {"deck.csv": "\n".join(["name,kind,cost,least,count", *rows])}
    spec = (
        "options: {players: [2, 3]}\ncomponents:\n  deck: {items: deck.csv, where: players >= least}\n"
        f"  extra: {{items: [{{kind: a, cost: 1, count: {counts[-1]}}}]}}\n"
        "  tokens: {count: count(deck) // 2}\n"
    )
    # Bounds are taken from other counts, so that most games have an answer.
    other = with_counts(load_text(folder, spec, files), [dice.randint(1, 3) for _ in counts])
    checks = []
    for figure in dice.sample(FIGURES, dice.randint(1, 3)):
        players = dice.choice([2, 3])
        try:
            value = compile_expression(figure, Place(""))(
                Catalogue(other, Report()).scope({"players": players})
            )
        except GameError:
            value = 1
        when = dice.choice([f"when: players == {players}, "] * 2 + [""])
        checks.append(f'{when}expect: "{figure} {dice.choice(["==", "==", ">=", "<", ">", "<="])} {value}"')
    checks += dice.sample(EACH, dice.random() < 0.3)
    spec += "checks:\n" + "".join(f"  - {{name: n{i}, {check}}}\n" for i, check in enumerate(checks))
    return load_text(folder, spec, files), counts


@pytest.mark.parametrize("seed", range(GAMES))
def test_it_agrees_with_exhaustive_search(tmp_path, seed):
    dice = random.Random(seed)
    game, counts = random_game(tmp_path, dice)
    least = dice.choice([None, None, 0, 1])
    ranges = [range(min(n, 1) if least is None else least, 4) for n in counts]

    def distance(other):
        return sum(abs(a - b) for a, b in zip(counts, other, strict=True))

    every = sorted(itertools.product(*ranges), key=distance)
    best = next((other for other in every if passes(with_counts(game, other))), None)
    solution = solve(game, least=least, most=3)
    assert solution.solved == (best is not None)
    if best is None:
        names = [check.name for check in solution.conflict]
        assert solution.ruled_out is None
        assert not any(passes(with_counts(game, other), names) for other in every)
        for name in names:
            assert any(passes(with_counts(game, other), set(names) - {name}) for other in every)
    else:
        assert solution.minimal
        assert sum(abs(to - quantity.copies) for quantity, to in solution.changes) == distance(best)
        assert passes(solution.game)


def changes(solution):
    return {quantity.name: (quantity.copies, to) for quantity, to in solution.changes}


def test_a_large_change_is_shared_out_in_proportion(tmp_path):
    spec = """
        components: {deck: {items: [{name: A, count: 10}, {name: B, count: 30}, {name: C, count: 0}]}}
        checks: [{name: Size, expect: count(deck) == 200}]
        """
    solution = solve(load_text(tmp_path, spec))
    assert (solution.minimal, changes(solution)) == (True, {"A": (10, 50), "B": (30, 150)})


@pytest.mark.parametrize(
    ("expect", "copies"),
    [
        # Each B that goes takes 2 off the excess of 200 over a mean of 3.
        ("mean(deck, 'cost') <= 3", 100),
        ("3 > mean(deck, 'cost')", 99),
        ("share(deck, name='A') >= 2 / 3", 100),
    ],
)
def test_a_distant_mean_or_share_is_reached_by_the_smallest_change(tmp_path, expect, copies):
    items = "[{name: A, cost: 2, count: 200}, {name: B, cost: 5, count: 200}]"
    spec = f'components: {{deck: {{items: {items}}}}}\nchecks: [{{name: N, expect: "{expect}"}}]'
    solution = solve(load_text(tmp_path, spec))
    assert (solution.minimal, changes(solution)) == (True, {"B": (200, copies)})


def test_numbers_that_are_shared_or_worked_out_are_left_alone(tmp_path):
    spec = """
        vars: {n: 4, also: &lent 7}
        tables: {facts: facts.csv}
        components:
          suits: {combine: {suit: [a, b]}, items: [{name: Ace, count: 9}]}
          pair: {items: [{name: P}, {name: Q}], count: 9}
          aliased: {items: [{name: X, count: &both 9}, {name: Y, count: *both}, {name: Z, count: *lent}]}
          formula: {items: [{name: F, count: n * 2}, {name: Blank}]}
          one: {items: twice.csv}
          two: {items: twice.csv}
          listed: {items: facts.csv}
          coin: {count: 1}
        checks:
          - {name: All, expect: count(suits + pair + aliased + formula + one + two + listed + coin) == 100}
        """
    solution = solve(
        load_text(tmp_path, spec, dict.fromkeys(["twice.csv", "facts.csv"], "name,count\nT,9\n"))
    )
    assert (solution.quantities, changes(solution)) == (1, {"coin": (1, 3)})


def test_a_table_that_two_components_divide_between_them_is_varied(tmp_path):
    spec = """
        components:
          red: {items: all.csv, where: side == 'red'}
          blue: {items: all.csv, where: side == 'blue'}
        checks: [{name: Even, expect: count(red) == count(blue)}]
        """
    game = load_text(tmp_path, spec, {"all.csv": "name,side,count\nR,red,2\nB,blue,5\n"})
    assert changes(solve(game, only=["red"])) == {"R": (2, 5)}


def test_a_field_that_is_worked_out_from_the_quantity_follows_it(tmp_path):
    spec = """
        components: {deck: {items: [{name: A, count: 1}], fields: {rarity: 12 // count}}}
        checks: [{name: Rarity, expect: "highest(deck, 'rarity') == 3"}]
        """
    assert changes(solve(load_text(tmp_path, spec), least=0)) == {"A": (1, 4)}


def test_with_too_few_steps_an_answer_is_not_called_the_smallest(tmp_path):
    rows = "".join(f"c{cost},{cost},2\n" for cost in range(1, 9))
    spec = """
        components: {deck: {items: deck.csv}}
        checks: [{name: Rich, expect: "drawn(deck, 2, 'cost').at_least(12) > 0.6"}]
        """
    solution = solve(load_text(tmp_path, spec, {"deck.csv": "name,cost,count\n" + rows}), steps=2_000_000)
    assert (solution.solved, solution.minimal) == (True, False)
    assert passes(solution.game)


def test_a_misspelt_name_is_an_error_and_no_conflict(tmp_path):
    game = load_text(
        tmp_path, "components: {deck: {count: 1}}\nchecks: [{name: N, expect: count(dekc) == 2}]"
    )
    with pytest.raises(GameError, match="`dekc` is not defined"):
        solve(game)
