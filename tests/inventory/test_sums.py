"""Odds against brute force: every roll and every hand, counted one by one."""

import itertools
import random
from fractions import Fraction
from statistics import mean

import pytest

from punchboard.core.diagnostics import GameError
from support.catalogues import open_game


@pytest.fixture(scope="module")
def value(tmp_path_factory):
    return open_game(tmp_path_factory.mktemp("dice"), "components: {c: {items: [{v: 1, count: 3}]}}").value


def faces(sides, depth):
    """All equally likely results of an exploding die, from `depth + 1` rolls, used or not."""
    for rolls in itertools.product(range(1, sides + 1), repeat=depth + 1):
        yield sum(rolls[: next((i for i, roll in enumerate(rolls) if roll < sides), depth) + 1])


def random_roll(dice):
    number, sides, depth = dice.randint(1, 3), dice.randint(1, 4), dice.choice([0, 0, 1])
    keep, bonus, sign = dice.randint(1, number), dice.randint(0, 3), dice.choice([1, -1])
    word, part = dice.choice(
        [
            ("", slice(None)),
            (f"kh{keep}", slice(number - keep, None)),
            (f"dl{number - keep}", slice(number - keep, None)),
            (f"kl{keep}", slice(keep)),
            (f"dh{number - keep}", slice(keep)),
        ]
    )
    rolls = itertools.product(faces(sides, depth), repeat=number)
    source = f"dice('{bonus}{'+-'[sign < 0]}{number}d{sides}{'!' * depth}{word}', depth={depth})"
    return source, [bonus + sign * sum(sorted(roll)[part]) for roll in rolls]


def assert_same(value, source, sums):
    assert (value(f"{source}.min"), value(f"{source}.max")) == pytest.approx((min(sums), max(sums))), source
    assert value(f"{source}.mean") == pytest.approx(mean(sums)), source
    for total in set(sums):
        assert value(f"{source}.exactly({total})") == pytest.approx(sums.count(total) / len(sums)), source


def test_kept_and_exploding_dice_agree_with_every_roll(value):
    dice = random.Random(1)
    for _ in range(60):
        assert_same(value, *random_roll(dice))


def test_one_roll_beats_or_ties_another_as_in_every_pair_of_rolls(value):
    dice = random.Random(2)
    for _ in range(30):
        (a, mine), (b, theirs) = random_roll(dice), random_roll(dice)
        pairs = [(x, y, mine.count(x) * theirs.count(y)) for x in set(mine) for y in set(theirs)]
        every = len(mine) * len(theirs)
        assert value(f"{a}.beats({b})") == pytest.approx(sum(n for x, y, n in pairs if x > y) / every)
        assert value(f"{a}.ties({b})") == pytest.approx(sum(n for x, y, n in pairs if x == y) / every)


def test_a_die_explodes_at_most_twenty_times(value):
    assert value("dice('d6!').max") == 126
    assert value("dice('d6!').above(120)") == float(Fraction(1, 6**20))
    assert value("dice('4d6kh3').exactly(18)") == pytest.approx(21 / 1296)


@pytest.mark.parametrize("seed", range(15))
def test_hands_agree_with_every_hand(tmp_path, seed):
    dice = random.Random(seed)
    rows = [(dice.choice(["", 0, 1, 2, -1, 0.5]), dice.choice("ab"), dice.randint(1, 2)) for _ in range(4)]
    rows.append((3, "a", 1))
    table = "wood,kind,count\n" + "".join(",".join(map(str, row)) + "\n" for row in rows)
    value = open_game(tmp_path, "components: {deck: {items: deck.csv}}", {"deck.csv": table}).value
    cards = [(wood or 0, kind) for wood, kind, count in rows for _ in range(count)]
    draw = dice.randint(0, len(cards))
    hands = list(itertools.combinations(cards, draw))
    assert_same(value, f"drawn(deck, {draw}, 'wood')", [sum(w for w, _ in hand) for hand in hands])
    only = [sum(w for w, kind in hand if kind == "a") for hand in hands]
    assert_same(value, f"drawn(deck, {draw}, 'wood', kind='a')", only)

    either = "any_of({'wood': above(1)}, {'kind': 'b'})"
    matching = [sum(w > 1 or kind == "b" for w, kind in hand) for hand in hands]
    assert_same(value, f"drawn(deck, {draw}, {either})", matching)
    found = value(f"chance(deck, {either}, draw={draw}, at_least=2)")
    assert found == pytest.approx(mean(n >= 2 for n in matching))
    assert value(f"count(deck, {either}, kind='a')") == sum(w > 1 and kind == "a" for w, kind in cards)

    matches = sum(kind == "a" for _, kind in cards)
    nth = dice.randint(1, matches)
    places = itertools.combinations(range(1, len(cards) + 1), matches)
    assert value(f"wait(deck, nth={nth}, kind='a')") == pytest.approx(mean(some[nth - 1] for some in places))


def test_a_games_own_names_beat_the_new_ones(tmp_path):
    spec = """
        vars: {share: 6, drawn: 2}
        components: {deck: {items: [{nth: 1, any_of: 4, count: 6}, {nth: 3, any_of: 5, count: 1}]}}
        """
    value = open_game(tmp_path, spec).value
    assert value("share * drawn") == 12
    assert value("wait(deck, nth=3)") == 4
    assert value("share(deck, any_of=4) * share") == pytest.approx(36 / 7)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("dice('2d6kh3')", "cannot keep 3 of 2"),
        ("dice('2d6dl2')", "cannot drop 2 of 2"),
        ("dice('d6!', depth=-1)", "cannot explode"),
        ("dice('d0!')", "at least one face"),
        ("drawn(c, 4, 'v')", "cannot draw 4 from 3"),
        ("drawn(c, 2)", "needs a field"),
        ("drawn(c, 2, 'w')", "no field `w`"),
        ("wait(c, nth=4, v=1)", "only 3 of the 4"),
        ("count(c, any_of({'v': 1}, 2))", "needs filters"),
        ("count(c, v=any_of({'v': 1}))", "cannot be the value of `v`"),
        ("percentile(c, 'v', 101)", "no percentile 101"),
        ("dice('999999999d6kh1')", "over the limit"),
        ("dice('999999999d1kh999999999')", "over the limit"),
        ("dice('d999999999!')", "over the limit"),
        ("dice('d6!', depth=10**9)", "over the limit"),
    ],
)
def test_a_question_without_an_answer_is_refused(value, source, words):
    with pytest.raises(GameError, match=words):
        value(source)
