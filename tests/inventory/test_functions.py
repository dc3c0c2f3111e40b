import itertools
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.diagnostics import GameError
from support.catalogues import open_game

SPEC = """
components:
  deck:
    items:
      - {name: Imp, cost: 1, type: foe, tags: [fire, small], rare: no, draw: 0, 2p: x, count: 4}
      - {name: Ogre, cost: "03", type: foe, tags: [big], rare: yes, draw: 0, count: 2}
      - {name: Bolt, cost: 5, type: spell, tags: [fire], draw: 2, count: 1}
      - {name: Field, type: land, count: 3}
      - {name: Gone, cost: 99, type: foe, count: 0}
  extras: {items: [{name: Key, cost: 2, count: 5}]}
"""
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return open_game(tmp_path_factory.mktemp("game"), SPEC)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("count(deck)", 10),
        ("len(deck)", 4),
        ("count(deck[0])", 4),
        ("count(deck + extras)", 15),
        ("count(deck + extras, type='foe')", 6),
        ("count(deck | selectattr('type', 'eq', 'foe') | list)", 6),
        ("count([])", 0),
        ("count(deck, cost=3)", 2),
        ("count(deck, cost='')", 3),
        ("count(deck, rare=true)", 2),
        ("count(deck, type=['spell', 'land'])", 4),
        ("count(deck, type='foe', cost=at_most(1))", 4),
        ("count(deck, cost=at_least(3))", 3),
        ("count(deck, cost=above(3))", 1),
        ("count(deck, cost=below(3))", 4),
        ("count(deck, cost=between(1, 3))", 6),
        ("count(deck, cost=[1, above(4)])", 5),
        ("count(deck, type=other_than('foe', 'land'))", 1),
        ("count(deck, tags=containing('fire'))", 5),
        ("count(deck, name=containing('l'))", 4),
        ("count(deck, {'2p': 'x'})", 4),
        ("total(deck, 'cost')", 15),
        ("total(deck, 'Cost', type='foe')", 10),
        ("mean(deck, 'cost')", 15 / 7),
        ("distinct(deck, 'cost')", 3),
        ("values(deck, 'type')", ["foe", "spell", "land"]),
        ("lowest(deck, 'cost')", 1),
        ("highest(deck, 'cost')", 5),
        ("select(deck, type='foe') | map(attribute='name')", ["Imp", "Ogre"]),
        ("chance(deck, {'draw': 2}, draw=3)", 0.3),
        ("chance(deck, draw=2, exactly=2, name='Imp')", 6 / 45),
        ("wait(deck, name='Bolt')", 5.5),
        ("dice('2d6').above(7)", 15 / 36),
        ("dice('2d8+1').mean", 10),
        ("[dice('d6 - 1d4 + 2').min, dice('d6 - 1d4 + 2').max]", [-1, 7]),
        ("dice([1, 2, 3, -1, -2, -3], times=2).exactly(0)", 1 / 6),
    ],
)
def test_functions_weigh_items_by_their_copies(game, source, expected):
    assert game.value(source) == expected


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("count(dek)", "did you mean `deck`"),
        ("count('deck')", "without quotes"),
        ("count(deck, cots=1)", "did you mean `cost`"),
        ("total(select(deck, name='Gone'), 'cots')", "did you mean `cost`"),
        ("count([deck, extras])", "`a + b`"),
        ("total(deck, 'type')", '`type` of "Imp"'),
        ("mean(deck, 'cost', type='land')", "no mean"),
        ("count(deck, type=at_most(3))", "not a number"),
        ("chance(deck, draw=11, name='Imp')", "cannot draw 11 from 10"),
        ("chance(deck, name='Imp')", "draw=5"),
        ("chance(deck, draw=2, at_least=1)", "needs a filter"),
        ("chance(deck, draw=2, exactly=1, at_most=2, name='Imp')", "cannot go with"),
        ("chance(deck, draw=2, hand=[1])", "want("),
        ("wait(deck, name='Gone')", "never ends"),
        ("dice('2x6')", "not a roll"),
        ("dice('d0')", "at least one face"),
    ],
)
def test_a_question_without_an_answer_is_an_error(game, source, words):
    with pytest.raises(GameError) as caught:
        game.value(source)
    assert words in str(caught.value)


cards = st.lists(st.fixed_dictionaries({name: st.integers(0, 2) for name in "ab"}), min_size=1, max_size=9)
bounds = st.sampled_from(
    [{name: n} for name in ("at_least", "exactly", "at_most") for n in range(4)]
    + [{"at_least": 1, "at_most": 2}]
)
kinds = st.dictionaries(
    st.sampled_from("ab"), st.lists(st.integers(0, 2), min_size=1, max_size=2), min_size=1
)


@seeded
@given(cards, st.lists(st.tuples(bounds, kinds), min_size=1, max_size=3), st.integers(0, 9))
def test_odds_agree_with_dealing_every_hand(game, deck, wants, draw):
    def holds(hand, bound, kind):
        held = sum(all(card[name] in values for name, values in kind.items()) for card in hand)
        return bound.get("at_least", 0) <= held <= bound.get("at_most", 9) and held == bound.get(
            "exactly", held
        )

    draw %= len(deck) + 1
    hands = list(itertools.combinations(deck, draw))
    good = sum(all(holds(hand, *want) for want in wants) for hand in hands)
    texts = [", ".join(f"{name}={value}" for name, value in (bound | kind).items()) for bound, kind in wants]
    asked = texts[0] if len(wants) == 1 else "hand=[" + ", ".join(f"want({text})" for text in texts) + "]"
    assert game.value(f"chance({deck}, draw={draw}, {asked})") == good / len(hands)


def test_overlapping_kinds_weigh_copies(game):
    deck = ["foe fire"] * 4 + ["foe"] * 2 + ["fire"] + [""] * 3
    hands = [" ".join(hand) for hand in itertools.combinations(deck, 4)]
    good = sum(hand.count("foe") == 2 and hand.count("fire") >= 2 for hand in hands)
    asked = (
        "chance(deck, draw=4, hand=[want(exactly=2, type='foe'), want(at_least=2, tags=containing('fire'))])"
    )
    assert game.value(asked) == good / len(hands)


@seeded
@given(st.lists(st.integers(0, 1), max_size=5))
def test_the_wait_agrees_with_trying_every_shuffle(game, others):
    firsts = [order.index(1) + 1 for order in itertools.permutations([1, *others])]
    deck = [{"hit": hit} for hit in (1, *others)]
    assert game.value(f"wait({deck}, hit=1)") == float(Fraction(sum(firsts), len(firsts)))


@seeded
@given(st.lists(st.integers(-3, 6), min_size=1, max_size=6), st.integers(0, 3), st.integers(-5, 12))
def test_dice_agree_with_trying_every_roll(game, faces, times, n):
    sums = [sum(roll) for roll in itertools.product(faces, repeat=times)]
    dice = game.value(f"dice({faces}, times={times})")
    above, exactly, below = (sum(map(test, sums)) for test in (n.__lt__, n.__eq__, n.__gt__))
    found = [dice.above(n), dice.at_least(n), dice.exactly(n), dice.at_most(n), dice.below(n)]
    assert found == [ways / len(sums) for ways in (above, above + exactly, exactly, below + exactly, below)]
    assert (dice.min, dice.max, dice.mean) == (min(sums), max(sums), pytest.approx(sum(sums) / len(sums)))
