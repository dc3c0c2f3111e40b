"""Bare tables that are not quite valid, but have one sensible reading. `|` ends a line."""

import json

import pytest

from punchboard.core.diagnostics import GameError
from punchboard.spec.edits.delimited import DelimitedTable
from support.tables import bare, read_content


@pytest.mark.parametrize(
    ("row", "name", "text"),
    [
        ("Net,Cast, wait, and haul.,2", "Net", "Cast, wait, and haul."),
        ("Net, the Old,Cast.,2", "Net, the Old", "Cast."),
        ("Net, the Old,Cast, then haul.,2", "Net, the Old", "Cast, then haul."),
        ("Net,Cast, then haul.,", "Net", "Cast, then haul."),
        ('Net,"Say "ho", then haul.",2', "Net", 'Say "ho", then haul.'),
    ],
)
def test_commas_that_lack_quotes_are_read_as_punctuation(tmp_path, row, name, text):
    read = bare(tmp_path, f"name,text,cost|Oar,Row home.,1|{row}")
    assert (read.rows[1]["name"], read.rows[1]["text"]) == (name, text)
    assert ("extra-cells", 3) in [(said.code, said.line) for said in read.game.warnings]


def test_the_other_columns_can_settle_where_a_comma_belongs(tmp_path):
    read = bare(tmp_path, "name,cost,needs,count|Oar,1,wood,2|Net,2,rope,cork,3")
    assert (read.rows[1]["needs"], read.pieces) == ("rope,cork", 5)


def test_one_row_can_show_which_column_holds_the_lists(tmp_path):
    rows = "Oar,Rowing,rope,Fen|Mast,Sailing,cork,Bay|Net,Fishing,wax,rope,Sea|Keel,Diving,tar,oak,Reef"
    read = bare(tmp_path, f"name,use,needs,home|{rows}")
    assert [(row["needs"], row["home"]) for row in read.rows[2:]] == [
        ("wax,rope", "Sea"),
        ("tar,oak", "Reef"),
    ]


@pytest.mark.parametrize(
    "text",
    ["name,text|Oar,Row.|Net,Cast,haul", "name,cost|Oar,1|Net,1,5", "name, text|Oar, Row.|Net, Old, Cast."],
)
def test_a_row_with_two_readings_is_refused(tmp_path, text):
    with pytest.raises(GameError, match="extra-cells"):
        bare(tmp_path, text)


def test_a_spec_that_does_not_guess_mends_nothing(tmp_path):
    assert read_content(tmp_path, "name,text\nNet,Cast, haul.\n").faults == [("error", "extra-cells", 2)]


def test_an_edit_finds_the_cells_of_a_mended_row(tmp_path):
    table = bare(tmp_path, "name,text,cost|Oar,Row.,1|Net,Cast, haul.,2|").table
    edits = DelimitedTable(table, (tmp_path / "cards.csv").read_bytes())
    assert edits.set_cells({(1, "cost"): "7"}, False).endswith(b"Net,Cast, haul.,7\n")
    assert edits.set_cells({(1, "text"): "Rest."}, False).endswith(b"Net,Rest.,2\n")


def test_a_stray_quote_is_only_a_warning_while_every_row_is_whole(tmp_path):
    read = bare(tmp_path, 'name,text|Oar,"Row.|Net,Fish.')
    assert (read.pieces, read.codes) == (2, ["unclosed-quote"])
    with pytest.raises(GameError, match="unclosed-quote"):
        bare(tmp_path, 'name,text|Oar,"Row|and rest.|Net,Fish.')


def test_a_first_row_with_a_sentence_in_it_is_a_card(tmp_path):
    rows = ("sing", "the player on your left must hum a tune"), ("mime", "act out the last film that you saw")
    read = bare(tmp_path, "|".join(map(",".join, (*rows, ("draw", "sketch your neighbour with eyes shut")))))
    assert (read.pieces, read.codes) == (3, ["unclear-header"])


def test_a_table_with_a_card_in_each_column_is_warned_of(tmp_path):
    (said,) = bare(tmp_path, "Name,Oar,Net,Sail|Cost,1,2,3|Text,Row.,Fish.,Go.").game.warnings
    assert (said.code, "transposed" in said.hint) == ("unclear-header", True)
    assert bare(tmp_path, "Name,Oars,Nets,Sails|Cost,1,2,3|Skiff,1,1,1|Yawl,2,2,2").codes == []


CREW = [{"name": "Ann", "skill": 1}, {"name": "Bo", "skill": 2}]


@pytest.mark.parametrize(
    ("document", "unread"),
    [
        (
            {"foes": CREW, "crew": {"deck": {"mates": CREW}, "galley": CREW}},
            ["crew.deck.mates", "crew.galley"],
        ),
        ({"crew": {"mates": CREW}, "foes": {"sharks": CREW}}, ["foes.sharks"]),
        ({"prompts": CREW, "replies": [f"Reply {n}" for n in range(12)]}, ["replies"]),
        ({"cards": CREW, "authors": ["Ann", "Bo"]}, []),
    ],
)
def test_no_list_of_cards_in_a_file_goes_unmentioned(tmp_path, document, unread):
    read = bare(tmp_path, json.dumps(document), "cards.json")
    assert (read.pieces, read.codes) == (2, ["unread-sheet"] * bool(unread))
    assert all(f"`{name}`" in read.game.warnings[0].message for name in unread)


def test_entries_that_hold_cards_are_decks_and_those_that_hold_a_few_words_are_cards(tmp_path):
    decks = [{"name": "Mates", "cards": [*CREW, {"name": "Cy"}]}, {"name": "Foes", "cards": CREW}]
    read = bare(tmp_path, json.dumps(decks), "cards.json")
    assert (read.pieces, read.codes) == (3, ["unread-sheet"])
    assert bare(tmp_path, json.dumps(decks), "cards.json", sheet="Foes").pieces == 2
    read = bare(tmp_path, json.dumps([{"name": "Pair", "cards": ["Oar", "Net"]}]), "cards.json")
    assert (read.rows[0]["name"], read.codes) == ("Pair", [])


def test_lists_that_stand_side_by_side_are_warned_of(tmp_path):
    (said,) = bare(tmp_path, "Easy,Hard|cat,envy|dog,irony|sun,|hat,").game.warnings
    assert "lists of their own" in said.message
    assert bare(tmp_path, "Name,Hint|cat,purrs|dog,barks|sun,|hat,").codes == []
