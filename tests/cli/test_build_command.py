import json
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from support.builds import ferry, page_texts, pdf_text, write
from support.cli import run


def test_a_build_says_what_it_wrote_and_how_to_print_it():
    result = run(
        "build", ferry(), "--players", 3, "--only", "boats", "--paper", "Letter", "--sides", "short-edge"
    )
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith("Ferry 1 · 3 players: 5 pieces on 2 pages, 1 sheet of Letter paper.\n")
    assert "output/ferry/ferry.pdf" in result.stdout and "flipping on the short edge" in result.stdout


def test_a_deck_with_no_backs_is_printed_on_one_side():
    assert "on one side" in run("build", write("cards.csv", "name\nAxe\n")).stdout


def test_several_games_each_get_a_folder_and_a_bad_one_stops_no_other():
    games = [write("bad.csv", "name,qty\nAxe,-1\n"), write("good.csv", "name\nAxe\n"), ferry()]
    assert run("build", *games, "--out", "kits").exit_code == 1
    assert sorted(path.as_posix() for path in Path("kits").glob("*/*.pdf")) == [
        "kits/ferry/ferry-rules.pdf",
        "kits/ferry/ferry.pdf",
        "kits/good/good.pdf",
    ]


@pytest.mark.parametrize("command", ["build", "check"])
def test_two_games_with_one_id_are_an_error(command):
    result = run(command, write("a/cards.csv", "name\nAxe\n"), write("b/cards.csv", "name\nBow\n"))
    assert result.exit_code == 1 and "duplicate-game" in result.output
    assert not Path("output").exists()


@pytest.mark.parametrize(
    "flags",
    [
        "--players 7",
        "--set players",
        "--players 2 --set players=3",
        "--paper a9",
        "--only ships",
        "--bleed 99",
        "--live-text",
        "--size huge",
        "--encoding klingon",
        "--root nowhere",
    ],
)
def test_a_wrong_command_line_exits_with_2(flags):
    result = run("build", ferry(), *flags.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Error: " in result.stderr and not Path("output").exists()


def test_a_selection_of_nothing_says_so():
    result = run("build", ferry(), "--where", "name == 'Yacht'")
    assert result.exit_code == 1 and "nothing to print" in result.stderr


def test_a_draft_is_written_but_the_game_still_has_errors():
    result = run("build", write("cards.csv", "name,text\nAxe,Fine\nSaga," + "word " * 2000), "--draft")
    assert result.exit_code == 1
    assert "text-overflow" in result.stderr and "draft" in result.stdout
    assert "Axe" in pdf_text("output/cards/cards.pdf")


def test_the_flags_for_a_bare_table_reach_the_reader():
    write("cards.txt", "Épée|3\n".encode("cp850"))
    flags = ("--encoding", "cp850", "--separator", "|", "--no-header", "--size", "1x2in")
    assert "Épée" in run("list", "cards.txt", *flags).stdout
    assert run("build", "cards.txt", *flags, "--format", "png", "--dpi", 100).exit_code == 0
    assert [Image.open(path).size for path in Path("output/cards/png/cards").iterdir()] == [(100, 200)]


def test_the_flags_for_each_format_reach_its_renderer():
    flags = ["--format", "svg", "--live-text", "--format", "png", "--shop", "mpc"]
    flags += ["--format", "tts", "--base-url", "https://example.org/kit"]
    assert run("build", write("cards.csv", "name\nAxe\n"), "--out", "out", *flags).exit_code == 0
    assert "<text" in next(Path("out/svg").glob("*.svg")).read_text()
    assert Image.open(next(Path("out/png/cards").iterdir())).size == (822, 1122)
    assert "https://example.org/kit/" in next(Path("out/tts").glob("*.json")).read_text()
    assert not list(Path("out").glob("*.pdf"))


def corner_of(word, page, *flags):
    result = run("build", "ferry", "--only", "boats", *flags, env=config())
    text = pypdfium2.PdfDocument(Path("output/ferry/ferry.pdf").read_bytes())[page].get_textpage()
    left, bottom, _, _ = text.get_charbox(text.search(word).get_next()[0])
    return (left * 25.4 / 72, -bottom * 25.4 / 72), result


def config():
    return {"PUNCHBOARD_CONFIG_DIR": str(Path("config").resolve())}


def test_calibrate_writes_one_duplex_sheet():
    assert run("calibrate", "--paper", "letter").exit_code == 0
    assert len(page_texts("output/calibration/calibration.pdf")) == 2


@pytest.mark.parametrize(("name", "flags"), [("default", ()), ("attic", ("--printer", "attic"))])
def test_a_printer_profile_moves_the_backs_and_the_summary_says_so(name, flags):
    ferry()
    (x, y), _ = corner_of("Seaside", 1)
    front, _ = corner_of("Punt", 0)
    assert run("calibrate", "--save", name, "--right", 1.5, "--down", -2, env=config()).exit_code == 0
    assert json.loads(Path(f"config/printers/{name}.json").read_text())["format"] == 1

    moved, result = corner_of("Seaside", 1, *flags)
    assert moved == pytest.approx((x + 1.5, y - 2), abs=0.02)
    assert f"`{name}` moves the backs 1.5 mm right and 2 mm up" in result.stdout
    assert corner_of("Punt", 0, *flags)[0] == front
    assert corner_of("Seaside", 1, "--printer", "none")[0] == (x, y)


def test_a_profile_applies_only_to_the_edges_that_it_was_measured_for():
    ferry()
    plain, _ = corner_of("Seaside", 1, "--sides", "short-edge")
    run("calibrate", "--save", "default", "--right", 3, env=config())
    corner, result = corner_of("Seaside", 1, "--sides", "short-edge")
    assert corner == plain and "printer-edge" in result.stderr
    run("calibrate", "--save", "default", "--sides", "short-edge", "--down", 1, env=config())
    assert "1 mm down" in corner_of("Seaside", 1, "--sides", "short-edge")[1].stdout
    assert "3 mm right" in corner_of("Seaside", 1)[1].stdout


@pytest.mark.parametrize(
    "flags", ["--right 1", "--save a", "--save ../a --right 1", "--save a --down 99", "--save a --down nan"]
)
def test_calibrate_refuses_half_a_profile_or_a_wild_one(flags):
    assert run("calibrate", *flags.split(), env=config()).exit_code == 2
    assert not Path("config").exists()


@pytest.mark.parametrize(("content", "code"), [("{", "bad-printer"), ('{"format": 2}', "newer-format")])
def test_a_profile_that_cannot_be_read_stops_the_build(content, code):
    write("config/printers/default.json", content)
    result = run("build", ferry(), env=config())
    assert result.exit_code == 1 and f"default.json: error[{code}]" in result.stderr
