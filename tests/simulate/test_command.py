import json
import random
import re
from urllib.request import ProxyHandler, build_opener

import pytest

from punchboard.cli import COMMANDS
from punchboard.host import workers
from support.cli import run, start
from support.games import write_game

SPEC = """
    options: {players: [2, 3], lang: {values: [en, de], default: en}}
    components: {deck: {items: deck.csv}}
    simulations: {race: {script: race.py, runs: 200}}
    checks: [{name: Moves, expect: "mean(race, 'move') > 0"}]
    """
DECK = "name,move,text,count\nWalk,+1,Go.,3\nRun,2,Go fast.,1\n"
SCRIPT = """
    import rules

    def play(game, random):
        return {"move": rules.draw(game.deck).move * game.players}
    """
RULES = "import random\n\ndef draw(deck):\n    return random.choice(deck)\n"
PIG = """
    def turn(score, random):
        gained = 0
        while gained < 20 and score + gained < 100:
            if (roll := random.randint(1, 6)) == 1:
                return score
            gained += roll
        return score + gained

    def play(game, random):
        scores, turns = [0] * game.players, 0
        while True:
            seat, turns = turns % game.players, turns + 1
            scores[seat] = turn(scores[seat], random)
            if scores[seat] >= 100:
                return {"winner": seat + 1, "turns": turns}
    """


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(workers, "cores", lambda: 1)


def write(folder, script=SCRIPT, spec=SPEC):
    write_game(folder, spec, {"deck.csv": DECK, "race.py": script, "rules.py": RULES})
    return folder / "race.results.json"


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def codes():
    return [fault["code"] for fault in run("check", ".", "--format", "json").json()["diagnostics"]]


def test_pig_gives_the_published_figures_within_the_stated_margins(tmp_path):
    """Todd Neller's, for holding at 20 or at the goal: 12.63 turns alone, and 53.47% for the first of two."""
    write(tmp_path, PIG, "options: {players: [1, 2]}\ncomponents: {die: {}}\nsimulations: {pig: race.py}")
    alone, two = run("simulate", ".", "--format", "json").json()["simulations"][0]["variants"]
    turns, first = alone["results"][1], two["results"][0]["shares"][0]
    assert abs(turns["mean"] - 12.63) < turns["margin"] < 0.12
    assert abs(first["share"] - 0.5347) < first["margin"] < 0.01
    assert run("calc", ".", "share(pig, winner=1)", "--players", 2).stdout.endswith(f"{first['share']}\n")


def test_results_depend_neither_on_the_cores_nor_on_the_hash_seed(tmp_path, monkeypatch):
    script = """
        def play(game, random):
            words = list({"ant", "bee", "cat", "dog", "eel", "fox"})
            return {"word": random.choice(words[:3]), "card": random.choice(list(set(game.deck))).name}
        """
    results, stored = write(tmp_path, script), set()
    for cores in (1, 3):
        monkeypatch.setattr(workers, "cores", lambda cores=cores: cores)
        monkeypatch.setenv("PYTHONHASHSEED", str(cores))
        assert run("simulate", ".").exit_code == 0
        stored.add(results.read_bytes())
        results.unlink()
    assert len(stored) == 1


def test_only_what_the_script_read_makes_results_stale(tmp_path):
    results = write(tmp_path)
    [check, *_] = run("check", ".", "--format", "json").json()["checks"]
    assert (check["status"], codes()) == ("failed", ["no-simulation"])
    assert check["message"].endswith("could not run: `race` has no stored results")
    run("simulate", ".")
    assert [part["options"] for part in json.loads(results.read_bytes())["variants"]] == [
        {"players": "2"},
        {"players": "3"},
    ]
    edit(tmp_path / "deck.csv", "Run,2,Go fast.", "Dash,2,Hurry.")
    edit(tmp_path / "race.py", "\n", "\r\n")
    assert codes() == []
    assert run("simulate", ".", "--check").exit_code == 0
    for file, old, new, named in [
        ("deck.csv", "Dash,2", "Dash,4", "`deck`"),
        ("deck.csv", "Go.,3", "Go.,4", "`deck`"),
        ("race.py", "move *", "move +", "race.py"),
        ("rules.py", "(deck)\n", "(deck[1:])\n", "rules.py"),
        ("game.yaml", "runs: 200", "runs: 300", "`runs`"),
    ]:
        edit(tmp_path / file, old, new)
        result = run("check", ".")
        assert (
            f"[stale-simulation]: the results of `race` are from before a change to {named}\n"
            in result.stdout
        )
        assert result.exit_code == 0
        edit(tmp_path / file, new, old)
    assert not (tmp_path / "__pycache__").exists()


def test_check_writes_nothing_and_one_variant_leaves_the_others(tmp_path):
    results = write(tmp_path)
    assert "none are stored" in run("simulate", ".", "--check").stderr
    assert "50 runs" in run("simulate", ".", "--runs", 50).stdout
    assert not results.exists()
    run("simulate", ".", "--players", 3)
    assert codes() == ["no-simulation"]
    run("simulate", ".", "--players", 2)
    assert codes() == []
    edit(results, ", 6]", ", 7]")
    before, result = results.read_bytes(), run("simulate", ".", "--check")
    assert (result.exit_code, results.read_bytes()) == (1, before)
    assert "for players=3 are out of date: the runs end differently" in result.stderr


def test_a_fault_gives_its_line_its_variant_and_a_command_that_replays_it(tmp_path):
    results = write(tmp_path)
    results.write_text("earlier")
    (tmp_path / "rules.py").write_text(
        "import random\ndef draw(deck):\n    print('rolled', roll := random.randint(0, 30))\n"
        "    return deck[roll // roll]\n"
    )
    result = run("simulate", ".")
    assert (result.exit_code, result.stdout, results.read_text()) == (1, "", "earlier")
    assert result.stderr.startswith("rules.py:4: error[script-error]: ZeroDivisionError")
    assert "of `race` with players=2, lang=en\n" in result.stderr
    replay = run(*result.stderr.split("`")[-2].split()[1:])
    assert replay.stdout.endswith(":\nrolled 0\n")
    assert replay.stderr.splitlines()[0] == result.stderr.splitlines()[0]


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("return {'a': game.deck[0].mvoe}", 3, "`deck` has no field `mvoe`.*did you mean `move`"),
        ("game.deck[0].move += 1", 3, "cannot be changed"),
        ("return 3", 2, "`play` gave 3, and not the results by name"),
        ("return {'a': float('nan')}", 2, "`play` gave nan for `a`"),
        ("seen.append(1); return {'a': len(seen)}", 2, "ended differently when it was played again"),
        ("return {", 3, "SyntaxError.*while loading `race`"),
        ("import os; os._exit(7)", None, "Python itself ended, with the status 7, in run 1 "),
    ],
)
def test_a_script_that_breaks_a_rule_is_told_which(tmp_path, body, line, words):
    results = write(tmp_path, f"seen = []\ndef play(game, random):\n    {body}\n")
    said = run("simulate", ".").stderr
    assert re.match(f"race.py{f':{line}' if line else ''}: error.script-error.*{words}", said, re.DOTALL), (
        said
    )
    assert not results.exists()


def test_a_run_that_never_ends_is_stopped_and_earlier_results_stay(tmp_path):
    script = """
        import time
        def play(game, random):
            if random.random() < 0.02:
                while True: time.sleep(0.01)
            return {"move": 1}
        """
    results = write(tmp_path, script, SPEC.replace("runs: 200", "runs: 200, seconds: 1"))
    results.write_text("earlier")
    endless = next(number for number in range(1, 200) if random.Random(number).random() < 0.02)
    result = run("simulate", ".")
    assert (result.exit_code, results.read_text()) == (1, "earlier")
    assert result.stderr.startswith(
        f"race.py:4: error[endless-run]: stopped after 1 s without an end, in run {endless} "
    )


def test_a_script_sees_plain_values_and_fresh_lists(tmp_path):
    spec = """
        vars: {deal: {hand: 5, order: [1, 2]}, hard: no}
        tables: {facts: deck.csv}
        components: {deck: {items: [{odds: 25%, tags: [a], count: 2}, {note: Hi, 2p: yes}]}}
        simulations: {race: {script: race.py, runs: 2}}
        """
    script = """
        import copy
        def play(game, random):
            first, twin, other = deck = game.deck
            deck.clear()
            assert len(game.deck) == 3 and first == twin != other and copy.deepcopy([first]) == [first]
            assert (first.odds, first.note, first.tags, other["2p"]) == (0.25, None, ["a"], "yes")
            assert game.hard == "no" and not game.hard and game.deal.hand == game.deal["hand"] == 5
            copy.deepcopy(game.deal)["order"].append(3)
            assert dict(game.facts[0]) == {"name": "Walk", "move": 1, "text": "Go.", "count": 3}
            return {"hard": game.hard, "seats": [1, 2], "tie": None, "won": True, "sum": 0.1 + 0.2}
        """
    results = write(tmp_path, script, spec)
    assert run("simulate", ".").stderr == ""
    assert '[2, "no", [1, 2], null, true, 0.3]' in results.read_text()
    assert run("calc", ".", "count(race, seats=containing(2), tie='', won=true)").stdout == "2\n"


def test_no_other_command_runs_a_script(tmp_path):
    mark = tmp_path / "ran"
    spec = SPEC + "rulebook: rules.md\n"
    write(tmp_path, f"open({str(mark)!r}, 'w').close()\ndef play(game, random): return {{'move': 1}}\n", spec)
    (tmp_path / "rules.md").write_text("A move is {{ mean(race, 'move') }}.")
    arguments = {
        "build": [".", "--out", "out"],
        "site": [".", "--out", "site", "--title", "T"],
        "calc": [".", "count(race)"],
        "new": ["copy", "--from", "deck.csv"],
        "solve": [".", "--write"],
    }
    serving = {"preview", "edit"} & {*COMMANDS}
    # The last two take no game.
    others = [name for name in COMMANDS if name not in {"simulate", *serving, "games", "calibrate"}]
    arguments["translate"] = [".", "de"]
    for name in set(others) - {"new"}:
        run(name, *arguments.get(name, ["."]))
    assert not mark.exists()
    assert run("simulate", ".").exit_code == 0
    mark.unlink()
    for name in others:
        assert run(name, *arguments.get(name, ["."])).exit_code == 0, name
    for name in serving:
        with start(name, ".", "--port", 0, "--no-open", text=True) as process:
            try:
                address = re.search(r"http://127\.0\.0\.1:\d+/\S*", process.stdout.readline())[0]
                build_opener(ProxyHandler({})).open(address, timeout=60).read()
            finally:
                process.terminate()
    assert not mark.exists()


def test_simulations_that_read_other_fields_of_one_deck_go_stale_apart(tmp_path):
    spec = """
        components: {deck: {items: deck.csv}}
        simulations: {race: {script: race.py, runs: 9}, talk: {script: talk.py, runs: 9}}
        checks: [{name: Both, expect: "mean(race, 'n') > 0 and mean(talk, 'n') > 0"}]
        """
    write(tmp_path, "def play(game, random):\n    return {'n': game.deck[0].move}\n", spec)
    (tmp_path / "talk.py").write_text("def play(game, random):\n    return {'n': len(game.deck[0].text)}\n")
    run("simulate", ".")
    assert codes() == []
    edit(tmp_path / "deck.csv", "Go fast.", "Hurry.")
    assert codes() == ["stale-simulation"]
