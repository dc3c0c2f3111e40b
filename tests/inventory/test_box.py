import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.values import BadValueError
from punchboard.inventory.select import select
from punchboard.inventory.variants import Marker, choose, describe
from punchboard.spec.load import load_game
from support.catalogues import Opened, open_game
from support.paths import SHARED, needs_shared

HUNT = """
options: {players: [6, 7, 8, 9, 10, 11, 12]}
vars:
  setup:
    6: {decks: 2, without: [hearts, 10, J, Q]}
    7: {decks: 2, without: [hearts, Q]}
    8: {decks: 3, without: [2, 4, 6, 8, 10, Q]}
    9: {decks: 2, without: [Q]}
    10: {decks: 3, without: [hearts, Q]}
    11: {decks: 3, without: [10, J, Q]}
    12: {decks: 3, without: [10, Q]}
components:
  deck:
    combine:
      suit: [spades, hearts, diamonds, clubs]
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
    fields: {points: "{'A': 15, 'J': 10, 'Q': 10, 'K': 10}.get(rank, rank)"}
    where: suit not in setup[players].without and rank not in setup[players].without
    count: setup[players].decks
  markers: {combine: {animal: [fox, weasel]}}
"""


@pytest.fixture
def hunt(tmp_path):
    return open_game(tmp_path, HUNT)


def test_each_variant_has_its_own_cards_and_points(hunt):
    found = [hunt.value("[count(deck), total(deck, 'points')]", players=n) for n in range(6, 13)]
    assert found == [[60, 414], [72, 534], [84, 708], [96, 712], [108, 801], [120, 828], [132, 948]]


def test_the_full_box_has_the_most_copies_that_any_variant_needs(hunt):
    deck = hunt.pieces("deck")
    assert sum(piece.copies for piece in deck) == 143
    suits, ranks = ["spades", "hearts", "diamonds", "clubs"], ["A", *range(2, 11), "J", "K"]
    assert [piece.label for piece in deck] == [f"{suit} {rank}" for suit in suits for rank in ranks]


def test_a_copy_is_marked_unless_every_variant_needs_it(hunt):
    marks = {piece.label: piece.marks for piece in hunt.pieces()}
    assert marks["spades A"] == ("", "", "8, 10–12")
    assert marks["hearts 10"] == ("9", "9")
    assert marks["hearts 2"] == ("9, 11–12", "9, 11–12", "11–12")
    assert marks["fox"] == ()


def test_one_variant_has_no_marks_and_keeps_the_numbers_of_the_full_box(hunt):
    pieces = {piece.label: piece for piece in hunt.pieces("deck", players=6)}
    ace = pieces["diamonds A"]
    assert (ace.copies, ace.number, ace.of, ace.serial) == (2, 25, 48, 36 + 35 + 1)
    assert not any(piece.marks for piece in pieces.values())


def test_variants_share_a_component_that_reads_no_option(hunt):
    first, last = hunt.catalogue.variants[0], hunt.catalogue.variants[-1]
    assert hunt.catalogue.stock(first, "markers")[0] is hunt.catalogue.stock(last, "markers")[0]


def test_order_holds_when_combine_depends_on_the_variant(tmp_path):
    spec = """
    options: {p: [1, 2]}
    vars: {seats: {1: [b, d], 2: [a, b, c, d, e]}}
    components: {c: {combine: {seat: "{{ seats[p] }}"}}}
    """
    assert [piece.label for piece in open_game(tmp_path, spec).pieces()] == list("abcde")


def test_pieces_differ_where_what_their_layouts_read_differs(tmp_path):
    spec = """
    options: {players: [2, 3, 4]}
    components:
      plain: {layout: note}
      sheet: {layout: sheet}
      backed: {back: sheet}
      given: {layout: note, with: {words: "{{ players }}"}}
      guide: {layout: guide}
      deck: {count: 10 if players < 4 else 20}
    layouts:
      note: {let: {words: Hi}, elements: {t: {text: "{{ words }}"}}}
      sheet: {elements: {t: {text: "{{ players }}"}}}
      guide: {elements: {t: {text: "{{ count(deck) }}"}}}
    """
    game = open_game(tmp_path, spec)
    assert len(game.pieces("plain")) == 1
    for name in ("sheet", "backed", "given"):
        found = [(piece.scope["players"], piece.marks) for piece in game.pieces(name)]
        assert found == [(2, ("2",)), (3, ("3",)), (4, ("4",))]
    assert [(p.scope["deck"].total, p.marks) for p in game.pieces("guide")] == [(10, ("2–3",)), (20, ("4",))]


def test_an_option_with_a_default_is_chosen_and_never_merged(tmp_path):
    spec = """
    options: {players: [1, 2], lang: {values: [en, de], default: en}}
    components: {c: {fields: {name: lang}, count: players}}
    """
    game = open_game(tmp_path, spec)
    assert game.catalogue.editions() == [{"lang": "en"}, {"lang": "de"}]
    assert game.catalogue.box({}).options == {"lang": "en"}
    assert [(p.label, p.marks) for p in game.pieces()] == [("en", ("", "2"))]
    assert [(p.label, p.copies) for p in game.pieces(lang="de", players=1)] == [("de", 1)]


def grid(**options):
    return [dict(zip(options, values, strict=True)) for values in itertools.product(*options.values())]


@pytest.mark.parametrize(
    ("variants", "needs", "mark"),
    [
        (grid(p=[2, 3, 4], mode=["easy", "hard"]), lambda v: v["p"] > 2, "3–4"),
        (grid(p=[2, 3], mode=["easy", "hard"]), lambda v: v == {"p": 3, "mode": "hard"}, "3 + hard"),
        (grid(p=[2, 3], mode=["easy", "hard"]), lambda v: v != {"p": 2, "mode": "easy"}, "2 + hard / 3"),
        (grid(players=[2, 3], level=[1, 2]), lambda v: v["level"] == 2, "level 2"),
        (grid(storms=["yes", "no"]), lambda v: v["storms"] == "yes", "storms yes"),
    ],
)
def test_marks_name_only_what_matters_and_stay_clear(variants, needs, mark):
    assert Marker(variants).mark(sum(1 << i for i, v in enumerate(variants) if needs(v))) == mark


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(1, 2**12 - 1))
def test_a_mark_reads_back_as_exactly_its_variants(members):
    variants = grid(x=list("abc"), y=list("de"), z=list("fg"))
    terms = [
        [part for part in term.split(" + ") if part] for term in Marker(variants).mark(members).split(" / ")
    ]
    for index, variant in enumerate(variants):
        named = any(all(set(part.split(", ")) & set(variant.values()) for part in term) for term in terms)
        assert named == bool(members >> index & 1)


def test_variants_are_described_by_the_options_that_matter():
    among = grid(players=[2, 3, 4], lang=["en", "de"])
    assert describe(among[2:], among) == "players=3–4"
    assert describe(among[:1], among) == "players=2 and lang=en"
    assert describe([{}], [{}]) == ""


def test_settings_become_the_options_own_values(hunt):
    assert choose(hunt.game, {"players": "7"}) == {"players": 7}
    for wrong, hint in (({"player": 7}, "`players`"), ({"players": 5}, "6, 7, 8")):
        with pytest.raises(BadValueError) as caught:
            choose(hunt.game, wrong)
        assert hint in caught.value.remedy()


@pytest.mark.parametrize(
    ("only", "where", "labels", "codes"),
    [
        (["markers"], None, ["fox", "weasel"], []),
        ([], "points > 10 and suit == 'clubs'", ["clubs A"], []),
        ([], "animal == 'fox' or item.rank == 2 and suit == 'clubs'", ["clubs 2", "fox"], []),
        (["dek"], None, [], ["unknown-component"]),
        ([], "sut == 'clubs'", [], ["undefined-name"]),
        ([], "suit = 1", [], ["bad-expression"]),
    ],
)
def test_only_and_where_pick_from_the_box(hunt, only, where, labels, codes):
    picked = select(hunt.catalogue.box({}), only, where, hunt.report)
    assert [piece.label for piece in picked.pieces] == labels
    assert [code for code, _ in hunt.found] == codes


@needs_shared
def test_the_harbour_sample_passes_its_checks():
    game = Opened(load_game(SHARED / "examples" / "harbour"))
    assert [result.status for result in game.check()] == ["passed"] * 12
    assert sum(piece.copies for piece in game.pieces()) == 16 + 24 + 5
    assert game.found == []
