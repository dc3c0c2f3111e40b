from itertools import combinations
from pathlib import Path

import pytest

from punchboard.stats.bars import percent
from support.builds import ferry, write
from support.cli import run, start
from support.html_pages import read_page
from support.workplace import workplace  # noqa: F401 - a fixture that every test here uses

SCRIPT = "Tom & <script>x</script>"
DECK = "name,type,cost,qty\nAxe,Tool,1,3\nBow,Tool,3,1\nCat,Beast,,2\nDog,Beast,3,4\n"


def stats(*args, **env):
    result = run("stats", *args, env={"TERM": "xterm", "COLUMNS": "80"} | env)
    assert result.exit_code == 0, result.output
    return result.stdout


def rows(text):
    """The lines without their bars and padding."""
    return [" ".join(word for word in line.split() if word.strip("#▏▎▍▌▋▊▉█")) for line in text.splitlines()]


def charts(*args):
    """Each chart of the page by its caption, as rows of cells."""
    stats(*args, "--html", "stats.html")
    return {
        table.all("caption")[0].text: [
            [cell.text for cell in row.all() if cell.text] for row in table.all("tbody")[0].all("tr")
        ]
        for table in read_page("stats.html").all("table")[1:]
    }


@pytest.mark.parametrize("draw", [1, 3, 7, 10])
def test_odds_agree_with_dealing_every_hand(draw):
    costs = ["1"] * 3 + ["3"] + ["(blank)"] * 2 + ["3"] * 4
    hands = list(combinations(costs, draw))
    expected = []
    for cost in ("1", "3", "(blank)"):
        odds = (sum(hand.count(cost) >= least for hand in hands) / len(hands) for least in (1, 2))
        expected.append([cost, str(costs.count(cost)), f"{costs.count(cost)}0.0%", *map(percent, odds)])
        if higher := {"1": {"1", "3"}, "3": {"3"}}.get(cost):
            share = sum(each in higher for each in costs) / 10
            expected[-1] += map(
                percent, (share, sum(bool(higher & set(hand)) for hand in hands) / len(hands))
            )
    game = write("deck.csv", DECK)
    assert charts(game, "--draw", draw)["cost total 18, mean 2.25"] == expected
    assert {" ".join(row) for row in expected} <= set(rows(stats(game, "--draw", draw)))


def test_only_a_certainty_reads_as_one():
    assert list(map(percent, [0, 1e-9, 0.1234, 0.9999, 1])) == ["0%", "<0.1%", "12.3%", ">99.9%", "100%"]
    game = write("deck.csv", "name,qty\nCommon,500\nOther,500\n")
    assert charts(game, "--draw", 500)["name"][0][-2:] == [">99.9%", ">99.9%"]
    assert charts(game, "--draw", 501)["name"][0][-2:] == ["100%", ">99.9%"]


def test_a_pile_smaller_than_the_hand_gets_no_odds():
    text = stats(write("deck.csv", DECK), "--draw", 11)
    assert "Dog 4 40.0%" in rows(text)
    assert "Too few to draw 11" in text


def test_variants_that_agree_are_told_once():
    game = write(
        "game.yaml",
        """\
options: {players: [2, 3, 4], night: [yes, no]}
components:
  deck: {items: [{name: Fox, count: 2}, {name: Hen, count: 1 if players < 4 else 6}]}
  dice: {count: 2}
""",
    )
    lines = rows(stats(game))
    assert lines[3:8] == [
        "deck, 2–3 players 3",
        "deck, 4 players 8",
        "dice 2",
        "in all, 2–3 players 5",
        "in all, 4 players 10",
    ]
    assert [line for line in lines if "different" in line] == [
        "deck, 2–3 players: 3 pieces, 2 different",
        "deck, 4 players: 8 pieces, 2 different",
    ]


def test_flags_narrow_it_to_a_variant_a_component_and_a_field():
    text = stats(ferry(), "--players", 3, "--only", "boats", "--field", "Seats")
    assert rows(text)[0] == "Ferry 1 · players=3"
    assert "seats (total 12, mean 2.4) pieces share 1+ in 5 2+ in 5 or more 1+ in 5" in rows(text)
    assert "coins" not in text
    assert "Punt" not in text


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--players", 9], "2, 3"),
        (["--only", "boat"], "boats"),
        (["--field", "seat"], "seats"),
        (["--draw", 0], "--draw"),
    ],
)
def test_a_wrong_flag_says_what_would_be_right(flags, said):
    result = run("stats", ferry(), *flags)
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_a_faulty_game_gets_its_error_and_no_page():
    result = run("stats", write("g.yaml", "components: {deck: {count: nobody}}"), "--html", "stats.html")
    assert (result.exit_code, "g.yaml:1: error" in result.stderr) == (1, True)
    assert not Path("stats.html").exists()


def test_a_component_with_no_pieces_counts_as_nothing():
    assert "deck 0" in rows(stats(write("g.yaml", "components: {deck: {items: [{a: 1}], count: 0}}")))


def test_fields_that_tell_nothing_are_named_but_not_charted():
    lines = [
        f"Card {n},{'ab'[n % 2]},{['red', 'blue'][n % 2]},base,{'Long words. ' * 4}{n % 3}" for n in range(9)
    ]
    game = write("deck.csv", "\n".join(["name,suit,color,set,text", *lines]))
    assert list(charts(game)) == ["suit"]
    assert "Not charted (see --field): name, color, set, text" in stats(game)
    assert len(charts(game, "--field", "name")["name"]) == 9


def test_many_numbers_go_into_ranges_and_rare_words_share_a_row():
    lines = [f"{n},{n / 100},w{min(n, 29)}" for n in range(50)]
    whole, part, words = charts(write("deck.csv", "\n".join(["whole,part,word", *lines]))).values()
    assert [row[:2] for row in whole] == [[f"{low} to {low + 4}", "5"] for low in range(0, 50, 5)]
    assert [row[:2] for row in part][6] == ["0.3 to <0.35", "5"]
    assert (len(words), words[0][:2], words[-1][:2]) == (20, ["w29", "21"], ["(11 others)", "11"])


def test_the_others_get_no_bar_and_their_field_opens_them():
    game = write("deck.csv", "\n".join(["word,qty", *(f"w{n},{2 + (n == 0)}" for n in range(60))]))
    assert charts(game)["word"][-1][:2] == ["(41 others)", "82"]
    page = read_page("stats.html")
    bars = [plot.all("span")[0]["style"] for plot in page.all("tbody")[1].all(kind="plot")]
    assert (bars[0], bars[-1], "--field word" in page.text) == ("width: 100.0%", "width: 0.0%", True)
    assert "█" not in next(line for line in stats(game).splitlines() if "others" in line)
    assert [row[0] for row in charts(game, "--field", "word")["word"]] == [f"w{n}" for n in range(60)]


def test_the_page_draws_icons_and_leaves_other_names_as_typed():
    game = write("deck.csv", f"gain,qty\n{':lightning-bolt-circle:' * 3} <b>,3\n:no-such: at 1:30:00,2\n")
    assert charts(game)["gain"][1][0] == ":no-such: at 1:30:00"
    first = read_page("stats.html").all("tbody")[1].all("th")[0]
    assert ([icon["aria-label"] for icon in first.all("svg")], first.text) == (
        ["lightning-bolt-circle"] * 3,
        "<b>",
    )


def test_a_list_counts_under_each_entry():
    game = write("deck.yaml", "- {tags: [fire, air, air], count: 2}\n- {tags: [fire]}\n- {tags: []}\n")
    assert [row[:2] for row in charts(game)["tags"]] == [["fire", "3"], ["air", "2"], ["(blank)", "1"]]


def test_bars_are_in_proportion_and_fit_the_terminal():
    game = write("deck.csv", "name,qty\nAxe,8\n竜王,2\nRare,0\n")
    axe, dragon = (line for line in stats(game, TERM="dumb").splitlines() if line.startswith("    "))
    assert axe.count("#") == 4 * dragon.count("#") == 36
    assert len(axe) == len(dragon) + 2  # each of its two characters takes two columns
    narrow = [line for line in stats(game, COLUMNS="60").splitlines() if "█" in line]
    assert len(narrow) == 3
    assert max(map(len, narrow)) < 60


def test_an_ascii_terminal_gets_ascii_bars():
    out, _ = start("stats", ferry(), env={"PYTHONIOENCODING": "ascii", "TERM": "xterm"}).communicate()
    assert b"####" in out
    assert b"\\" not in out


def test_the_page_keeps_text_as_text_and_needs_no_other_file():
    game = write(
        "game.yaml",
        f"title: {SCRIPT}\ncomponents:\n  deck:\n    title: {SCRIPT}\n"
        f"    items: [{{'<script>': '{SCRIPT}', count: 4}}, {{'<script>': b}}]\n",
    )
    assert charts(game)["<script>"][0][0] == SCRIPT
    page = read_page("stats.html")
    assert page.all("h1")[0].text == page.all("h2")[1].text == SCRIPT
    assert not page.all("script")
    addresses = [value for e in page.all() for name, value in e.attributes.items() if name in ("src", "href")]
    assert addresses == ["data:,"]
    bars = [plot.all("span")[0]["style"] for plot in page.all("tbody")[1].all(kind="plot")]
    assert bars == ["width: 100.0%", "width: 25.0%"]


def test_the_page_replaces_an_earlier_one_and_nothing_else():
    game = write("deck.csv", DECK)
    stats(game, "--html", "new/stats.html")
    stats(game, "--html", "new/stats.html", "--draw", 2)
    assert "1+ in 2" in read_page("new/stats.html").text
    for target in (game, "new"):
        result = run("stats", game, "--html", target)
        assert (result.exit_code, "output-in-the-way" in result.stderr) == (1, True)
    assert game.read_text() == DECK
