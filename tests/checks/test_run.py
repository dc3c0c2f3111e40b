import json

import pytest

from support.catalogues import open_game

SPEC = """\
options: {players: [2, 3, 4]}
vars: {banned: Quen}
components:
  deck:
    combine: {suit: [red, blue], rank: [1, 2, Q]}
    where: rank != 'Q'
    count: players
  seats: {combine: {seat: "{{ range(1, players + 1) }}"}}
checks:
"""
LINE = 10


def run(tmp_path, expect, spec=SPEC, **keys):
    check = json.dumps({"name": "Rule", "expect": expect, **keys})
    game = open_game(tmp_path, f"{spec}  - {check}\n")
    return game, game.check()


def statuses(results):
    return [result.status for result in results]


def test_a_check_has_a_result_for_each_variant_and_one_message(tmp_path):
    game, results = run(tmp_path, "count(deck) == 12")
    assert [(r.options["players"], r.status) for r in results] == [
        (2, "failed"),
        (3, "passed"),
        (4, "failed"),
    ]
    assert results[0].message == "players=2: count(deck) is 8, expected 12"
    assert game.found == [("check-failed", LINE)]
    assert game.only.message == f'"Rule" fails: {results[0].message}; {results[2].message}'


@pytest.mark.parametrize(
    ("expect", "reason"),
    [
        ("count(deck) > 4 * players", "count(deck) is 8, expected more than 8"),
        ("9 <= count(deck) <= 20", "count(deck) is 8, expected at least 9"),
        ("1 <= count(deck) < 8", "count(deck) is 8, expected less than 8"),
        ("players == 2 and count(deck) == 9", "count(deck) is 8, expected 9"),
        (
            "players > 2 and count(seats) != 2",
            "players is 2, expected more than 2, and count(seats) is 2, expected anything but 2",
        ),
        ("players > 2 and 1 / (players - 2) > 0", "players is 2, expected more than 2"),
        ("not (players == 2 or players == 9)", "players is 2, expected anything but 2"),
        ("players in [5, 6]", "players is 2, expected one of [5, 6]"),
        ("'Q' in values(deck, 'rank')", "values(deck, 'rank') is [1, 2], expected it to hold \"Q\""),
        ("players is odd", "players is odd is false"),
    ],
)
def test_a_failure_shows_the_parts_that_failed(tmp_path, expect, reason):
    _, (result,) = run(tmp_path, expect, when="players == 2")
    assert result.message == f"players=2: {reason}"


def test_each_names_the_items_that_fail_and_when_may_read_them(tmp_path):
    game, results = run(tmp_path, "item.rank < 2", each="deck", when="item.suit == 'red'")
    assert statuses(results) == ["failed"] * 3
    assert game.only.message == '"Rule" fails: players=2–4: "red 2": item.rank is 2, expected less than 2'


def test_a_long_list_of_failures_is_capped(tmp_path):
    game, _ = run(tmp_path, "item < 0", each="range(500)")
    assert game.only.message.endswith("item 4: item is 4, expected less than 0; and 495 more")


@pytest.mark.parametrize(
    ("expect", "keys", "code"),
    [
        ("count(deck)", {}, "bad-expression"),
        ("'yes'", {}, "bad-expression"),
        ("true or count(dek) > 0", {}, "undefined-name"),
        ("count(dek) > 0", {"when": "false"}, "undefined-name"),
        ("count(deck, rnk=1) == 0", {"waived": "Known"}, "undefined-name"),
        ("rank > 0", {"each": "deck"}, "undefined-name"),
        ("item.rnk > 0", {"each": "deck"}, "undefined-name"),
        ("true", {"each": "players"}, "bad-value"),
    ],
)
def test_a_check_in_error_fails_with_one_message(tmp_path, expect, keys, code):
    game, results = run(tmp_path, expect, **keys)
    assert statuses(results) == ["failed"] * 3
    assert game.found == [(code, LINE)]


def test_a_waived_failure_is_no_warning(tmp_path):
    game, results = run(tmp_path, "players < 4", waived="The box says 2–3.")
    assert statuses(results) == ["passed", "passed", "waived"]
    assert "The box says 2–3." in results[2].message
    assert game.found == []


def test_a_waiver_that_is_not_needed_is_a_warning(tmp_path):
    game, _ = run(tmp_path, "players < 9", waived="Old")
    assert game.found == [("stale-waiver", LINE)]


@pytest.mark.parametrize("keys", [{"when": "players > 4"}, {"each": "select(deck, rank='Q')"}])
def test_a_check_that_never_runs_is_a_warning(tmp_path, keys):
    game, results = run(tmp_path, "false", **keys)
    assert (results, game.found) == ([], [("check-never-runs", LINE)])


@pytest.mark.parametrize("expect", ["count(deck) >= 0", "true or count(deck) > 0", "deck is defined"])
def test_a_faulty_component_fails_its_checks_without_more_errors(tmp_path, expect):
    game, results = run(tmp_path, expect, SPEC.replace("count: players", "count: 3 - players"), waived="No")
    assert statuses(results) == ["passed", "passed", "failed"]
    assert game.found == [("bad-quantity", 7)]


@pytest.mark.parametrize(
    ("call", "each", "warns"),
    [
        ("count(deck, rank='Q')", None, False),
        ("count(seats, seat=4)", None, False),
        ("count(deck, rank=players)", None, False),
        ("count(deck, rank=item.seat)", "seats", False),
        ("count(deck, rank=item + 1)", "range(5)", False),
        ("count(select(deck, suit='red'), suit='blue')", None, False),
        ("count(deck, rank='Quen')", None, True),
        ("count(deck, rank=['Q', 'Quen'])", None, True),
        ("count(deck, rank=[1, 7])", None, True),
        ("count(deck, rank=other_than('Quen'))", None, True),
        ("count(deck, rank=banned)", None, True),
        ("count(seats, seat=above(9))", None, True),
        ("count(deck, rank=item.suit)", "deck", True),
        ("count(deck, rank=item.rank) + count(deck, rank='Quen')", "deck", True),
        ("chance(deck, draw=1, hand=[want(suit='rde')])", None, True),
    ],
)
def test_only_a_filter_that_could_never_match_is_a_warning(tmp_path, call, each, warns):
    game, results = run(tmp_path, f"{call} >= 0", **({"each": each} if each else {}))
    assert statuses(results) == ["passed"] * 3
    assert game.found == [("filter-matches-nothing", LINE)] * warns


def test_the_vars_of_a_checks_file_are_hidden_from_components(tmp_path):
    files = {"rules.yaml": "vars: {stated: 2}\nchecks: [{name: A, expect: count(a) == stated}]"}
    game = open_game(
        tmp_path, "checks: rules.yaml\ncomponents:\n  a: {count: 2}\n  b: {count: stated}", files
    )
    assert statuses(game.check()) == ["passed"]
    game.pieces()
    assert game.found == [("undefined-name", 4)]


def test_each_may_search_a_large_deck_for_every_item(tmp_path):
    spec = "components: {deck: {combine: {id: '{{ range(4000) }}'}}}\nchecks:\n"
    game, results = run(tmp_path, "count(deck, id=item.id) == 1", spec, each="deck")
    assert (statuses(results), game.found) == (["passed"], [])


def test_a_check_over_the_work_limit_spares_the_next(tmp_path):
    spec = SPEC + "  - {name: Hog, each: range(999), expect: len(range(900000)) > 0}\n"
    game, results = run(tmp_path, "count(deck) > 0", spec)
    assert statuses(results) == ["failed"] * 3 + ["passed"] * 3
    assert game.found == [("limit-exceeded", LINE)]
