from xml.etree import ElementTree

import pytest

from support.builds import edit, ferry, write
from support.cli import run, start

CHECKS = """\
options: {players: [2, 3]}
components:
  cards: {items: [{name: Axe, count: 2}]}
checks:
  - name: "One <each> & 100%\\n::error::forged \\e[2J"
    expect: count(cards) == players
  - name: Plenty
    expect: count(cards) > 9
    waived: The rules disagree.
  - {name: Twice, expect: players > 0}
  - {name: Again, expect: players > 1}
"""
WARNS = "name,qty\nAxe,\nBow,1\n"


def test_text_gives_each_fault_each_waiver_and_a_verdict_on_standard_output():
    result = run("check", write("g.yaml", CHECKS))
    assert (result.exit_code, result.stderr) == (1, "")
    assert "players=3: count(cards) is 2, expected 3" in result.stdout
    assert result.stdout.count("The rules disagree.") == 1
    assert result.stdout.endswith(
        "g: FAILED (checks over all variants: 5 passed, 1 failed, 2 waived; 1 error)\n"
    )


def test_json_has_the_documented_shape():
    edit(ferry() / "boats.csv", "Barge,2", "Barge,1")
    report = run("check", "ferry", "--format", "json").json()
    assert report["ok"] is False
    assert [
        (check["game"], check["name"], check["options"], check["status"]) for check in report["checks"]
    ] == [
        ("ferry", "Boats for all", {"players": 2}, "passed"),
        ("ferry", "Boats for all", {"players": 3}, "failed"),
    ]
    (fault,) = report["diagnostics"]
    assert list(fault) == ["severity", "code", "message", "file", "line", "column", "hint"]
    assert (fault["code"], fault["file"], fault["line"]) == ("check-failed", "ferry/game.yaml", 19)


@pytest.mark.parametrize("game", ["broken.yaml", "missing.yaml"])
def test_json_comes_also_when_the_spec_does_not_load(game):
    write("broken.yaml", "components: [")
    result = run("check", game, "--format", "json")
    assert (result.exit_code, result.json()["ok"], result.json()["checks"]) == (1, False, [])
    assert result.json()["diagnostics"][0]["file"] == game


def test_strict_makes_a_warning_fail():
    write("cards.csv", WARNS)
    for flags, failures in (((), 0), (("--strict",), 1)):
        assert run("check", "cards.csv", *flags).exit_code == failures
        assert run("check", "cards.csv", *flags, "--format", "json").json()["ok"] == (not failures)
        suites = ElementTree.fromstring(run("check", "cards.csv", *flags, "--format", "junit").stdout)
        assert suites.get("failures") == str(failures)


def test_junit_is_well_formed_with_a_distinct_case_for_each_check_in_each_variant():
    suites = ElementTree.fromstring(run("check", write("g.yaml", CHECKS), "--format", "junit").stdout)
    assert [suites.get(name) for name in ("tests", "failures", "skipped")] == ["8", "1", "2"]
    assert len({case.get("name") for case in suites.iter("testcase")}) == 8
    (failed,) = suites.findall("testsuite/testcase[failure]")
    assert failed.get("name").startswith("One <each> & 100%") and failed.get("name").endswith("[players=3]")
    assert "The rules disagree." in suites.find(".//skipped").get("message")


def test_junit_fails_for_a_game_that_does_not_load():
    suites = ElementTree.fromstring(run("check", "missing.yaml", "--format", "junit").stdout)
    assert "missing.yaml" in suites.find(".//failure").text


def test_github_annotations_are_escaped():
    error, notice, verdict = run("check", write("a,b.yaml", CHECKS), "--format", "github").stdout.splitlines()
    assert error.startswith("::error file=a%2Cb.yaml,line=5,col=5,title=check-failed::")
    assert "100%25" in error and "%0Ahint: " in error
    assert notice.startswith("::notice ") and verdict.startswith("a,b: FAILED")


@pytest.mark.parametrize("form", ["text", "json", "junit", "github"])
def test_a_name_can_command_neither_the_terminal_nor_the_runner(form):
    output = run("check", write("g.yaml", CHECKS), "--format", form).output
    assert "\x1b" not in output
    assert not any(line.lstrip().startswith("::error::") for line in output.splitlines())


def test_several_games_give_what_each_gives_alone():
    games = [write("g.yaml", CHECKS), "missing.yaml", ferry(), write("cards.csv", WARNS)]
    process = start("check", *games, encoding="utf-8", env={"PYTHONIOENCODING": "utf-8"})
    assert process.communicate() == ("".join(run("check", game).stdout for game in games), "")
    assert process.returncode == 1
