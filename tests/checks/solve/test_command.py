import pytest
from openpyxl import Workbook

import punchboard
from punchboard.checks.solve.solver import solve
from punchboard.pipeline.solving import write_changes
from support.cli import run
from support.games import write_game

SPEC = "components: {cards: {items: %s}}\nchecks: [{name: Size, expect: count(cards) == 12}]\n"
TABLE = '\ufeffname;count;text\r\nCoins; "9" ;"9\r\nlines"\r\n\r\nÉpée;2;9'


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_write_changes_the_number_in_a_table_and_no_other_byte(tmp_path, encoding):
    write_game(tmp_path, SPEC % "cards.csv", {"cards.csv": TABLE.encode(encoding)})
    (tmp_path / "cards.csv").chmod(0o640)
    mode = (tmp_path / "cards.csv").stat().st_mode
    assert "punchboard solve" in run("check", ".").stdout
    change = {"component": "cards", "name": "Coins", "file": "cards.csv", "line": 2, "from": 9, "to": 10}
    answer = {"solved": True, "minimal": True, "unchecked": [], "changes": [change]}
    assert run("solve", ".", "--format", "json").json() == answer
    assert (tmp_path / "cards.csv").read_bytes() == TABLE.encode(encoding)
    assert run("solve", ".", "--format", "json", "--write").json() == answer
    assert (tmp_path / "cards.csv").read_bytes() == TABLE.replace('"9" ', '"10" ').encode(encoding)
    assert (tmp_path / "cards.csv").stat().st_mode == mode
    assert run("solve", ".").stdout == "Every check passes. There is nothing to change.\n"


def test_write_changes_the_numbers_in_yaml_and_no_other_byte(tmp_path):
    spec = (
        "# 3 of each\r\ncomponents:\r\n  coins: {count:   %s}  # 3\r\n  cards:\r\n    items:\r\n"
        "    - {name: A, cost: 3, Qty: %s}\r\n  more: {items: more.yaml}\r\nchecks:\r\n"
        "- {name: N, expect: count(coins) == 10 and count(cards) == 11 and count(more) == 1}"
    )
    more = b"- name: M\n  copies: %d # 3\n"
    write_game(tmp_path, (spec % (3, 3)).encode(), {"more.yaml": more % 3})
    assert run("solve", ".", "--write").exit_code == 0
    assert (tmp_path / "game.yaml").read_bytes() == (spec % (10, 11)).encode()
    assert (tmp_path / "more.yaml").read_bytes() == more % 1


def test_the_cells_of_a_workbook_are_named_and_left_alone(tmp_path):
    book = Workbook()
    book.active.title = "My deck"
    for row in (["name", "cost", "count"], ["A", 1, 2], ["B", 2, 9]):
        book.active.append(row)
    book.save("cards.xlsx")
    before = (tmp_path / "cards.xlsx").read_bytes()
    write_game(tmp_path, SPEC % "cards.xlsx")
    assert "Set 'My deck'!C3 to 10 yourself" in run("solve", ".", "--write").stdout
    assert (tmp_path / "cards.xlsx").read_bytes() == before


def test_a_file_that_has_changed_since_it_was_read_is_refused(tmp_path):
    game = punchboard.load(write_game(tmp_path, SPEC % "cards.csv", {"cards.csv": "name,count\nA,9\n"}))
    solution = solve(game)
    (tmp_path / "cards.csv").write_text("name,count\nNew,1\nA,9\n")
    with pytest.raises(punchboard.GameError, match="has changed since it was read"):
        write_changes(game, solution.changes)
    assert (tmp_path / "cards.csv").read_text() == "name,count\nNew,1\nA,9\n"


def test_without_an_answer_only_the_checks_that_conflict_are_named(tmp_path):
    spec = """
        components: {cards: {items: [{name: A, count: 2}, {name: B, count: 2}]}}
        simulations: {race: race.py}
        checks:
          - {name: Some B, expect: "count(cards, name='B') >= 3"}
          - {name: Small, expect: count(cards) <= 8}
          - {name: Many A, expect: "count(cards, name='A') >= 8"}
          - {name: Fair, expect: "share(race, winner=1) < 0.6"}
          - {name: Old, expect: count(cards) == 1, waived: It was.}
        """
    write_game(tmp_path, spec, {"race.py": ""})
    result = run("solve", ".", "--max", 20, "--write", "--format", "json")
    found = result.json()
    assert (result.exit_code, found["solved"], found["changes"]) == (1, False, [])
    assert (found["conflict"], found["unchecked"], found["ruled_out"]) == (
        ["Small", "Many A"],
        ["Fair"],
        None,
    )
    assert (
        'No counts satisfy these checks together:\n  game.yaml:5: "Small"\n'
        in run("solve", ".", "--max", 20).stdout
    )


def test_a_parts_list_that_states_the_old_count_is_pointed_out(tmp_path):
    files = {"cards.csv": "name,count\nA,9\n", "rules.md": "## Components\n\n- 9 cards\n"}
    write_game(tmp_path, SPEC % "cards.csv" + "rulebook: rules.md\n", files)
    assert "rules.md:3: error[parts-mismatch]: with the new counts" in run("solve", ".").stderr


@pytest.mark.parametrize("flags", [["--min", 3, "--max", 2], ["--only", "crads"], ["--min", -1]])
def test_wrong_flags_are_a_wrong_command_line(tmp_path, flags):
    write_game(tmp_path, SPEC % "[{count: 1}]")
    assert run("solve", ".", *flags).exit_code == 2
