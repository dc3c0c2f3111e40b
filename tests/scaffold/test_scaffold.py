import csv
import errno
import json
import os
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import openpyxl
import pytest
import yaml
from PIL import Image
from pypdf import PdfReader

import punchboard
from punchboard.pipeline.run import Run
from punchboard.scaffold import files as scaffold_files
from punchboard.scaffold import start as scaffold
from punchboard.spec.load import bundled_games
from support.cli import run

TABLE = "Name,Type,Cost,Qty\nAxe,Tool,2,3\nBow,Tool,3,1\nCod,Food,1,2\n"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def picture(name, color):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (450, 620), color).save(name)


def tree():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def pieces(kit):
    """What each piece shows, and how many there are of it."""
    return [(entry.digest, entry.copies) for entry in kit.manifest.box]


def box(game, **flags):
    return pieces(Run(punchboard.load(game, **flags)).kit({}))


def new(*args):
    result = run("new", *args)
    assert (result.exit_code, result.stderr) == (0, "")


def steps(folder):
    workflow = yaml.safe_load(Path(folder, ".github/workflows/check.yml").read_bytes())
    return [step for step in workflow["jobs"]["game"]["steps"] if "run" in step]


def test_the_workflows_own_commands_check_and_build_a_new_game(monkeypatch):
    new("my-meadow")
    monkeypatch.chdir("my-meadow")
    _, check, build = (step["run"].split()[1:] for step in steps("."))
    assert "--strict" in check
    assert (run(*check).exit_code, run(*build).exit_code) == (0, 0)
    with open("cards.csv", encoding="utf-8") as table:
        rows = list(csv.DictReader(table))
    sheets = " ".join(page.extract_text() for page in PdfReader("output/kit/my-meadow.pdf").pages)
    assert sheets.count("My Meadow") > sum(int(row["count"]) for row in rows) == 28
    assert [row["name"] for row in rows if row["name"] not in sheets] == []
    assert "deal 7 to each" in PdfReader("output/kit/my-meadow-rules.pdf").pages[0].extract_text()


def test_the_starters_checks_catch_slips_in_its_table():
    new("g")
    text = Path("g/cards.csv").read_text(encoding="utf-8")
    write("g/cards.csv", text.replace("Rabbit,Animal,2,", "Rabbit,Plant,9,").replace(",4,2\n", ",5,2\n"))
    checks = punchboard.check("g").checks
    assert {check.name for check in checks if check.status == "failed"} == {check.name for check in checks}


@pytest.mark.parametrize("source", [(), ("--from", "t.csv", "--count", "Qty")])
def test_each_yaml_file_names_a_schema_beside_it_that_it_meets(source):
    write("t.csv", TABLE)
    new("g", *source)
    for path in (Path("g/game.yaml"), Path("g/checks.yaml")):
        text = path.read_text(encoding="utf-8")
        schema = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        jsonschema.Draft202012Validator(json.loads(Path("g", schema).read_bytes())).validate(
            yaml.safe_load(text)
        )


@pytest.mark.parametrize(
    "name", ['Tom: "A" #1', "{{ 7*7 }} {% If", "It's :x: **B** << C >>", "No", "1.50", "Épée"]
)
def test_an_awkward_name_stays_text(name):
    if os.name == "nt" and set(name) & set(':"*<'):
        pytest.skip("no folder can have this name on Windows")
    new(name)
    assert run("build", name, "--out", "out", "--players", 2).exit_code == 0
    (sheets,) = (path for path in Path("out").glob("*.pdf") if not path.stem.endswith("-rules"))
    backs = "".join(PdfReader(sheets).pages[1].extract_text().split())
    assert punchboard.load(name).title == name
    assert backs.count(name.replace(" ", "")) >= 9


@pytest.mark.parametrize("game", bundled_games())
def test_a_copy_of_a_bundled_game_stands_alone_and_has_the_same_pieces(game):
    scaffold.start_game("mine", game, {})
    copy, original = Run(punchboard.load("mine")), Run(punchboard.load(game))
    ours, theirs = copy.kit({}), original.kit({})
    assert pieces(ours) == pieces(theirs)
    assert [check.name for check in copy.game.checks] == [check.name for check in original.game.checks]
    assert ours.rulebook(ours.impose(copy.game.print))
    assert copy.report.diagnostics == ()
    assert all(path.is_relative_to(Path("mine").resolve()) for path in copy.game.root.touched)
    comments = bundled_games()[game].read_text(encoding="utf-8").count("# ")
    assert Path("mine/game.yaml").read_text(encoding="utf-8").count("# ") >= comments


def test_a_table_gets_checks_that_fit_it_and_catch_slips():
    write("data/t.csv", TABLE)
    new("g", "--from", "data/t.csv")
    assert Path("g/t.csv").read_bytes() == Path("data/t.csv").read_bytes()
    assert box("g") == box("data/t.csv")
    assert [check.status for check in punchboard.check("g", strict=True).checks] == ["passed"] * 4
    write("g/t.csv", TABLE + "Axe,Tol,20,1\n")
    assert [check.message for check in punchboard.check("g").checks] == [
        "count(cards) is 7, expected 6",
        "distinct(cards, 'name') is 3, expected 4",
        "distinct(cards, 'type') is 3, expected 2",
        "highest(cards, 'cost') is 20, expected at most 3",
    ]


def test_a_check_that_the_table_would_fail_is_not_written():
    write("t.csv", "name,cost\nAxe,X\nAxe,2\n")
    new("g", "--from", "t.csv")
    assert [check.name for check in punchboard.check("g").checks] == ["The deck is complete"]


def test_the_table_flags_become_keys_of_the_spec():
    book = openpyxl.Workbook()
    book.active.append(["notes"])
    sheet = book.create_sheet("No")
    for row in (["name", "How many"], ["Axe", 2], ["Bow", 3]):
        sheet.append(row)
    book.save("t.xlsx")
    Path("t.txt").write_bytes("Épée|a, b\nArc|c, d\n".encode("cp850"))
    new("a", "--from", "t.xlsx", "--sheet", "No", "--count", "How many", "--size", "2.5x3in")
    new("b", "--from", "t.txt", "--encoding", "cp850", "--separator", "|", "--no-header")
    assert box("a") == box("t.xlsx", sheet="No", count="How many", size="2.5x3in")
    assert box("b") == box("t.txt", encoding="cp850", separator="|", header=False)
    assert [count for _, count in box("a") + box("b")] == [2, 3, 1, 1]


@pytest.mark.parametrize("name", ["checks.yaml", "game.yaml", "list.json", "{{ x }}.yaml"])
def test_a_list_of_items_is_copied_under_a_name_that_works(name):
    write(f"data/{name}", '[{"name": "Axe", "count": 2}]')
    new("g", "--from", f"data/{name}")
    assert box("g") == box(f"data/{name}")


def test_the_pictures_that_a_table_names_come_along_and_no_others():
    for name, color in (
        ("art/a", "red"),
        ("tables/b", "blue"),
        ("art/spare", "green"),
        ("art/other", "grey"),
    ):
        picture(f"old/{name}.png", color)
    write("old/tables/t.csv", "name,art,count\nAxe,../art/a.png,1\nBow,b,1\nCod,../art/spare.png,0\n")
    before = box("old/tables/t.csv", root="old")
    new("g", "--from", "old/tables/t.csv", "--root", "old")
    shutil.rmtree("old")
    assert sorted(path.name for path in Path("g").rglob("*.png")) == ["a.png", "b.png", "spare.png"]
    assert box("g") == before


def test_a_picture_outside_the_root_is_reported_and_not_copied():
    picture("private.png", "red")
    write("old/t.csv", "name,art\nAxe,../private.png\n")
    result = run("new", "g", "--from", "old/t.csv")
    assert (result.exit_code, list(Path("g").rglob("*.png"))) == (0, [])
    assert "missing-picture" in result.stderr
    assert "1 fault to mend" in result.stdout


def test_a_folder_of_pictures_keeps_its_back_and_bleed():
    for name, color in (("one", "red"), ("two", "blue"), ("back", "green")):
        picture(f"faces/{name}.png", color)
    new("g", "--from", "faces", "--image-bleed", 2)
    assert box("g") == box("faces", image_bleed=2) != box("faces")


def test_a_game_can_start_around_a_table_where_it_lies():
    write("t.csv", TABLE)
    write(".gitignore", "mine\n")
    before = tree()
    new(".", "--from", "t.csv")
    assert before.items() < tree().items()
    assert punchboard.check(".", strict=True).ok


@pytest.mark.parametrize(
    "path", ["g", "g/game.yaml", "g/game.yml", "g/rules.md", "g/.github/workflows/check.yml"]
)
def test_nothing_is_ever_replaced(path):
    write(path, "mine")
    before = tree()
    result = run("new", "g")
    assert (result.exit_code, tree()) == (1, before)
    assert f"{path}: error[already-exists]" in result.stderr


@pytest.mark.parametrize(
    ("args", "status", "said"),
    [
        (["a/g", "--from", "nowhere.csv"], 1, "missing-file"),
        (["a/g", "--from", "bad.csv"], 1, "bad.csv:2"),
        (["a/g", "--from", "zero.csv"], 1, "nothing-to-print"),
        (["a/g", "--from", "spec.yaml"], 2, "is a game already"),
        (["a/g", "--size", "tarot"], 2, "--from"),
        (["bad.csv/g"], 1, "disk-error"),
        ([" "], 2, "needs a name"),
    ],
)
def test_a_refusal_leaves_nothing_behind(args, status, said):
    write("bad.csv", "name,count\nAxe,many\n")
    write("zero.csv", "name,count\nAxe,0\n")
    write("spec.yaml", "components: {cards: {}}")
    before = tree()
    result = run("new", *args)
    assert (result.exit_code, tree()) == (status, before)
    assert said in result.stderr


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(errno.ENOSPC, "No space"), 1), (KeyboardInterrupt(), 130)]
)
def test_a_failure_half_way_leaves_nothing_behind(monkeypatch, failure, status):
    def fail(*args):
        raise failure

    monkeypatch.setattr(scaffold.shutil, "copyfileobj", fail)
    assert (run("new", "a/b/g").exit_code, tree()) == (status, {})


def installed_from(monkeypatch, record):
    distribution = SimpleNamespace(read_text=lambda name: record and json.dumps(record))
    monkeypatch.setattr(scaffold_files.metadata, "distribution", lambda name: distribution)


GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123"}}


@pytest.mark.parametrize(
    ("record", "source"),
    [
        ({"url": "https://me:secret@git.example/p.git?key=secret"}, "git+https://git.example/p.git@abc123"),
        (
            {"url": "ssh://git@git.example:22/p", "subdirectory": "a"},
            "git+ssh://git@git.example:22/p@abc123#subdirectory=a",
        ),
        ({"url": "https://git.example/it's${{x}}"}, "git+https://git.example/it%27s%24%7B%7Bx%7D%7D@abc123"),
    ],
)
def test_the_workflow_installs_the_commit_in_use_without_credentials(monkeypatch, record, source):
    installed_from(monkeypatch, record | GIT)
    new("g")
    assert steps("g")[0]["env"] == {"PUNCHBOARD_SOURCE": f"${{{{ vars.PUNCHBOARD_SOURCE || '{source}' }}}}"}


@pytest.mark.skipif(not shutil.which("sh"), reason="there is no shell")
@pytest.mark.parametrize("record", [None, {"url": "file:///p", "dir_info": {}}, {"url": "file:///p"} | GIT])
def test_with_no_known_source_the_workflow_asks_for_a_variable(monkeypatch, record):
    installed_from(monkeypatch, record)
    new("g")
    step = steps("g")[0]
    assert step["env"] == {"PUNCHBOARD_SOURCE": "${{ vars.PUNCHBOARD_SOURCE }}"}
    command = [shutil.which("sh"), "-c", 'python() { echo "$@"; }\n' + step["run"]]
    unset, given = (
        subprocess.run(command, env={"PUNCHBOARD_SOURCE": value}, capture_output=True, text=True)
        for value in ("", "p.whl")
    )
    assert (unset.returncode, given.stdout) == (1, "-m pip install p.whl\n")
    assert unset.stdout.startswith("::error::Set the repository variable PUNCHBOARD_SOURCE")
