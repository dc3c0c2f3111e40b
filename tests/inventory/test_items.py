import pytest

from punchboard.core.diagnostics import GameError
from support.catalogues import open_game

FROM_CSV = "components: {cards: {items: cards.csv}}"


def counts(pieces):
    return [(piece.label, piece.copies) for piece in pieces]


def test_combine_is_crossed_with_items_and_goes_outermost(tmp_path):
    game = open_game(tmp_path, "components: {u: {combine: {side: [red, blue]}, items: [{t: a}, {t: b}]}}")
    assert [list(p.fields.items()) for p in game.pieces()] == [
        [("side", side), ("t", t)] for side in ("red", "blue") for t in "ab"
    ]


def test_fields_come_in_order_then_where_then_count(tmp_path):
    spec = """
    components:
      c:
        combine: {n: [1, 2, 3]}
        fields: {double: n * 2, next: double + 1}
        where: next > 3
        count: 12 // (next - 3)
    """
    game = open_game(tmp_path, spec)
    assert counts(game.pieces()) == [("2", 6), ("3", 3)]
    assert game.found == []


def test_options_outrank_vars_then_fields_then_components(tmp_path):
    spec = """
    options: {players: [4]}
    vars: {cost: 9}
    components:
      tokens: {count: 2}
      cards:
        items: [{players: 1, cost: 2, tokens: 3, item: axe}]
        fields: {seen: "[players, cost, tokens, item.players, item.cost, item.item]"}
    """
    (piece,) = open_game(tmp_path, spec).pieces("cards")
    assert piece.fields["seen"] == [4, 9, 3, 1, 2, "axe"]
    assert [piece.scope[name] for name in ("players", "cost", "tokens")] == [4, 9, 3]


def test_a_component_sees_only_those_above_it(tmp_path):
    spec = """
    components:
      first: {count: 3}
      second: {count: count(first) + 1}
      third: {count: count(fourth)}
      fourth: {count: 1}
    """
    game = open_game(tmp_path, spec)
    assert counts(game.pieces()) == [("first", 3), ("second", 4), ("fourth", 1)]
    assert game.found == [("undefined-name", 4)]


def test_the_quantity_is_no_field_of_the_piece_but_expressions_see_it(tmp_path):
    (piece,) = open_game(tmp_path, FROM_CSV, {"cards.csv": "Z,Qty,A\n1,3,{{ 7*7 }}\n"}).pieces()
    assert list(piece.fields.items()) == [("z", 1), ("a", "{{ 7*7 }}")]
    assert piece.scope["qty"] == piece.scope["item"].copies == 3


def test_identical_rows_add_up_and_values_differ_as_typed(tmp_path):
    game = open_game(tmp_path, FROM_CSV, {"cards.csv": "name,qty\n7,2\n007,1\n7,3\nGone,0\n"})
    assert counts(game.pieces()) == [("7", 5), ("007", 1)]


def test_each_bad_quantity_is_an_error_at_its_line_and_sound_rows_remain(tmp_path):
    game = open_game(tmp_path, FROM_CSV, {"cards.csv": "name,qty\nA,-1\nB,2.5\nC,many\nD,2.0\n"})
    assert counts(game.pieces()) == [("D", 2)]
    assert game.found == [("bad-quantity", 2), ("bad-quantity", 3), ("bad-quantity", 4)]


def test_blank_quantities_count_once_with_one_warning(tmp_path):
    game = open_game(tmp_path, FROM_CSV, {"cards.csv": "name,qty\nA,\nB,2\nC,\n"})
    assert counts(game.pieces()) == [("A", 1), ("B", 2), ("C", 1)]
    assert game.found == [("blank-quantity", 2)]
    assert "1 more: line 4" in game.only.message


def test_an_inline_count_is_an_expression_and_may_be_left_out(tmp_path):
    spec = "options: {players: [3]}\ncomponents: {c: {items: [{name: A, count: players - 1}, {name: B}]}}"
    game = open_game(tmp_path, spec)
    assert counts(game.pieces()) == [("A", 2), ("B", 1)]
    assert game.found == []


def test_one_fault_in_many_items_and_variants_is_one_message(tmp_path):
    spec = "options: {p: [1, 2, 3]}\ncomponents: {c: {items: c.csv, fields: {x: p + cost}}}"
    game = open_game(tmp_path, spec, {"c.csv": "name,cost\nA,\nB,1\nC,\n"})
    game.pieces()
    assert "a blank is not a number" in game.only.message
    assert game.only.message.endswith('for "A", p=1 (and 1 more: C)')
    assert (game.only.file[-5:], game.only.line) == ("c.csv", 2) and "game.yaml:2" in game.only.hint


@pytest.mark.parametrize(
    ("component", "words"),
    [
        ("{combine: {n: '{{ 3 }}'}}", "needs a list"),
        ("{combine: {n: [1]}, items: [{n: 2}]}", "both in `combine`"),
        ("{fields: {me: '[item]'}}", "its own item"),
        ("{fields: {n: count(item)}}", "not known yet"),
        ("{count: 7 / 2}", "not a whole number"),
        ("{size: '{{ \"pokr\" }}'}", "not a size"),
    ],
)
def test_a_faulty_component_says_why(tmp_path, component, words):
    game = open_game(tmp_path, f"components:\n  c: {component}")
    assert game.pieces() == []
    assert words in game.only.message


def test_reading_a_faulty_component_adds_no_second_error(tmp_path):
    game = open_game(tmp_path, "components:\n  a: {count: 0 - 1}\n  b: {count: count(a)}")
    assert game.pieces() == []
    assert game.found == [("bad-quantity", 2)]
    with pytest.raises(GameError):
        game.value("count(b)")


def test_size_comes_from_the_component_then_the_layout_then_poker(tmp_path):
    spec = """
    components:
      own: {combine: {w: [10, 30]}, size: ["{{ w }}", 1in], layout: tile}
      given: {combine: {n: [2, 3]}, layout: tile, with: {cells: "{{ n }}", note: "{{ piece.number }}"}}
      default: {layout: tile}
      plain: {count: 1}
    layouts:
      tile: {let: {cells: 1, side: "{{ cells * 20 }}", note: ""}, size: ["{{ side }}", 20], elements: {}}
    """
    game = open_game(tmp_path, spec)
    sizes = [(10, 25.4), (30, 25.4), (40, 20), (60, 20), (20, 20), (63.5, 88.9)]
    assert [piece.size for piece in game.pieces()] == sizes
    assert game.value("[own.width, own.height, own.title]") == [30, 25.4, "own"]


def test_a_size_that_reads_itself_is_an_error(tmp_path):
    game = open_game(tmp_path, "components: {c: {size: ['{{ c.width }}', 10]}}")
    assert game.pieces() == []
    assert "from itself" in game.only.message


def test_layouts_and_backs_may_depend_on_the_item(tmp_path):
    spec = """
    components:
      c: {items: c.csv, layout: "{{ front }}", back: "{{ rear }}"}
    layouts: {ship: {elements: {}}}
    """
    game = open_game(tmp_path, spec, {"c.csv": "id,front,rear\n1,ship,\n2,,ship\n3,ship,None\n4,shp,false\n"})
    names = [[side and side.name for side in (p.layout, p.back)] for p in game.pieces()]
    assert names == [["ship", None], [None, "ship"], ["ship", None]]
    assert game.found == [("unknown-layout", 2)]
    assert "`ship`" in game.only.hint


@pytest.mark.parametrize(
    ("component", "labels"),
    [
        ("items: [{titre: Pont}, {titre: Gare}], layout: automatic", ["Pont", "Gare"]),
        ("items: [{n: 1, PlaceNameDE: Hof}, {n: 2, PlaceNameDE: ''}]", ["Hof", "n 2"]),
        ("items: [{n: 1}, {n: 2}]", ["n 1", "n 2"]),
        ("items: [{text: Draw two cards and discard one.}, {text: ''}]", ["row 1", "row 1"]),
    ],
)
def test_a_piece_is_called_by_its_title_column(tmp_path, component, labels):
    game = open_game(tmp_path, f"components: {{c: {{{component}}}}}")
    assert [piece.label for piece in game.catalogue.box({}).pieces] == labels
