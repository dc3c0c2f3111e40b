import pytest

from punchboard.core import limits
from punchboard.core.diagnostics import GameError
from support.catalogues import open_game

MANY_VARIANTS = f"options: {{a: {list(range(40))}, b: {list(range(50))}}}\n"


@pytest.mark.parametrize(
    ("spec", "limit"),
    [
        ("components: {c: {count: 10 ** 12}}", "100,000 pieces"),
        ("components: {c: {count: 60000}, d: {count: 60000}}", "100,000 pieces"),
        ("components: {c: {combine: {a: '{{ range(9999) }}', b: '{{ range(9999) }}'}}}", "100,000 pieces"),
        (
            MANY_VARIANTS + "components: {c: {combine: {n: '{{ range(900) }}'}, count: a + b}}",
            "over all variants",
        ),
        ("components: {c: {combine: {n: '{{ range(900) }}'}, count: len(range(900000))}}", "steps"),
    ],
)
def test_too_much_is_refused_once_with_the_limit(tmp_path, spec, limit):
    game = open_game(tmp_path, spec)
    assert game.pieces() == []
    assert game.only.code == "limit-exceeded"
    assert limit in game.only.message


def test_many_variants_cost_little_when_a_deck_reads_one_option(tmp_path):
    game = open_game(
        tmp_path, MANY_VARIANTS + "components: {c: {combine: {n: '{{ range(600) }}'}, where: a > 37}}"
    )
    assert [piece.marks for piece in game.pieces()] == [("a 38–39",)] * 600
    assert game.found == []


@pytest.mark.parametrize(
    "source", ["dice('999999999d999999999')", "dice('2d5000')", "chance(c, draw=40000, at_least=9, n=1)"]
)
def test_odds_that_would_take_too_long_are_refused(tmp_path, source):
    game = open_game(tmp_path, "components: {c: {combine: {n: [1, 2]}, count: 45000}}")
    with pytest.raises(GameError, match="limit-exceeded"):
        game.value(source)


def test_a_long_chain_of_components_is_refused_without_a_crash(tmp_path):
    chain = "".join(f"  c{n + 1}: {{count: count(c{n})}}\n" for n in range(150))
    game = open_game(tmp_path, "components:\n  c0: {count: 1}\n" + chain)
    with pytest.raises(GameError):
        game.value("count(c150)")
    assert {code for code, _ in game.found} == {"limit-exceeded"}


def test_components_that_are_too_much_together_are_refused_after_one_variant(tmp_path):
    deck = "{combine: {n: '{{ range(300) }}'}, count: 1 + a + b}"
    game = open_game(tmp_path, MANY_VARIANTS + f"components:\n  c: {deck}\n  d: {deck}")
    assert game.pieces() == []
    assert game.found == [("limit-exceeded", 4)]


def test_a_typed_deck_earns_the_steps_for_its_checks_in_every_variant(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPRESSION_STEPS", 10_000)  # so that a small game needs what it earns
    spec = f"""
        options: {{a: {list(range(10))}, b: {list(range(10))}}}
        components: {{deck: {{items: d.csv, fields: {{price: cost * a + b}}, where: cost + a + b > 0}}}}
        checks:
          - {{name: Each, each: deck, expect: "count(deck, cost=item.cost) < 50 + a + b"}}
          - {{name: Whole, expect: "deck | selectattr('price', 'lt', 999) | length == count(deck)"}}
    """
    game = open_game(tmp_path, spec, {"d.csv": "name,cost\n" + "".join(f"c{n},{n % 5}\n" for n in range(30))})
    assert {result.status for result in game.check()} == {"passed"}
    assert (len(game.pieces()) >= 30, game.found) == (True, [])


@pytest.mark.parametrize(("items", "expected"), [(50, []), (51, ["limit-exceeded"])])
def test_a_game_may_have_all_the_items_that_the_limit_states(tmp_path, monkeypatch, items, expected):
    monkeypatch.setattr(limits, "ITEMS_OVER_VARIANTS", 1_000)
    deck = f"{{combine: {{n: {list(range(items))}}}, count: 1 + (a + n) % 3}}"
    game = open_game(tmp_path, f"options: {{a: {list(range(20))}}}\ncomponents: {{c: {deck}}}")
    game.pieces()
    assert [code for code, _ in game.found] == expected
