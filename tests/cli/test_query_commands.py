import csv
import io

from punchboard.spec.load import bundled_games
from support.builds import ferry, write
from support.cli import run


def test_list_gives_the_full_box_or_one_variant():
    assert run("list", ferry()).stdout.startswith("Ferry: 11 pieces\n")
    assert run("list", "ferry", "--players", 2, "--only", "coins", "--format", "json").json() == {
        "title": "Ferry",
        "options": {"players": 2},
        "components": [{"name": "coins", "total": 4, "pieces": [{"count": 4, "fields": {"name": "Gold"}}]}],
    }


def test_where_picks_pieces_by_a_field_that_only_some_have():
    listed = run("list", ferry(), "--where", "seats == 3").stdout
    assert "2 × Barge" in listed and "Punt" not in listed and "Gold" not in listed


def test_in_json_a_field_is_a_number_only_if_it_prints_as_one():
    listed = run("list", write("cards.csv", "a,b,c\n3,007,1.50\n"), "--format", "json").json()
    assert listed["components"][0]["pieces"][0]["fields"] == {"a": 3, "b": "007", "c": "1.50"}


def test_no_csv_cell_can_run_as_a_formula_and_negative_numbers_stay_numbers():
    cells = ["=1+1", "+A1", "-A1", "@SUM(A1)", "-1+A1", "-2", "-0.5", "a=b"]
    write("cards.csv", "name,=head\n" + "".join(f"n{index},{cell}\n" for index, cell in enumerate(cells)))
    header, *rows = csv.reader(io.StringIO(run("list", "cards.csv", "--format", "csv").stdout))
    assert header == ["component", "count", "name", "'=head"]
    assert [row[3] for row in rows] == ["'=1+1", "'+A1", "'-A1", "'@SUM(A1)", "'-1+A1", "-2", "-0.5", "a=b"]


def test_list_keeps_warnings_off_standard_output_and_lists_nothing_after_an_error():
    result = run("list", write("cards.csv", "name,qty\nAxe,\nBow,1\n"), "--format", "json")
    assert "warning" in result.stderr and result.json()["components"][0]["total"] == 2
    result = run("list", write("cards.csv", "name,qty\nAxe,-1\n"))
    assert (result.exit_code, result.stdout) == (1, "")


def test_calc_gives_a_value_for_each_variant():
    assert run("calc", ferry(), "count(boats)").stdout == "players=2: 3\nplayers=3: 5\n"
    assert run("calc", "ferry", "-count(coins) / 4", "--players", 3, "--format", "json").json() == [
        {"options": {"players": 3}, "value": -1.5}
    ]


def test_calc_gives_any_kind_of_value_as_json():
    (answer,) = run("calc", ferry(), "[coins, dice('2d6'), true]", "--players", 2, "--format", "json").json()
    assert answer["value"] == [[{"name": "Gold"}], 'dice("2d6")', True]


def test_calc_suggests_the_name_that_was_meant():
    result = run("calc", ferry(), "count(baots)")
    assert result.exit_code == 1 and result.stderr.count("did you mean `boats`") == 1


def test_games_gives_id_title_and_players(monkeypatch):
    games = {"ferry": ferry() / "game.yaml"}
    monkeypatch.setattr("punchboard.spec.load.bundled_games", lambda: games)
    assert run("games").stdout.splitlines()[1].split() == ["ferry", "Ferry", "2–3"]


def test_games_lists_every_bundled_game():
    assert [game["id"] for game in run("games", "--format", "json").json()] == list(bundled_games())
