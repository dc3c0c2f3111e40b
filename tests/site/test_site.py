import csv
import json
import re
import zipfile
from pathlib import Path
from urllib.parse import unquote

import pypdf
import pytest
from PIL import Image

from punchboard.layout.run import LayoutRun
from punchboard.site import plan as site_plan
from punchboard.site.editions import edition_names
from punchboard.site.game import file_size
from support.builds import edit, ferry, pdf_text, snapshot, write
from support.cli import run
from support.html_pages import read_page
from support.workplace import workplace  # noqa: F401 - a fixture that every test here uses

SCRIPT = "Tom & <script>x</script>"


def site(*games, out="site"):
    result = run("site", *games, "--out", out)
    assert result.exit_code == 0, result.output
    return result


def chips(options, count, more=""):
    """A game of one small component, which is quick to print."""
    components = f"components: {{chips: {{size: [20, 20], items: [{{name: Chip}}], count: '{count}'}}}}"
    return write("chips.yaml", f"options: {options}\n{components}\n{more}")


def offers(page):
    """Each box's heading, to the files that it links to."""
    return {
        offer.all("h3")[0].text: [Path(page).parent / unquote(link["href"]) for link in offer.all("a")]
        for offer in read_page(page).all(kind="offer")
    }


def test_each_pdf_has_the_pieces_paper_sheets_and_size_that_its_link_says():
    site(ferry())
    boxes = read_page("site/ferry/index.html").all(kind="offer")
    assert [box.all("h3")[0].text for box in boxes] == [
        "Full box 11 pieces",
        "2 players 7 pieces",
        "3 players 11 pieces",
    ]
    for box, (punts, barges, coins) in zip(boxes, [(3, 2, 6), (3, 0, 4), (3, 2, 6)], strict=True):
        for row, (paper, width) in zip(box.all(kind="paper"), [("A4", 595), ("Letter", 612)], strict=True):
            full, low, rules = paths = [Path("site/ferry", link["href"]) for link in row.all("a")]
            for link, path in zip(row.all("a"), paths, strict=True):
                assert link.text.endswith(f" {round(path.stat().st_size / 1000)} kB")
                assert round(pypdf.PdfReader(path).pages[0].mediabox.width) == width
            for path in (full, low):
                text = pdf_text(path)
                assert (text.count("Punt"), text.count("Barge"), text.count("Gold")) == (punts, barges, coins)
            sheets = (len(pypdf.PdfReader(full).pages) + 1) // 2
            assert row.all("h4")[0].text.startswith(f"{paper} {sheets} sheet")
            assert full.read_bytes() != low.read_bytes()
            assert "Shuffle the" in pdf_text(rules)


def test_a_page_has_the_rules_the_parts_and_only_the_printing_steps_that_apply():
    site(ferry(), chips("{}", 2))
    page = read_page("site/ferry/index.html")
    assert "Shuffle the 3 (2 players), 5 (3) boats." in page.all(kind="rules")[0].text
    assert "Coins 6 pieces, 20 × 20 mm Use 2 for each player" in page.all(kind="parts")[0].text
    assert [image["alt"] for image in page.all(kind="samples")[0].all("img")] == [
        "Punt",
        "Barge",
        "The back of Punt",
    ]
    assert "flipping on the long edge" in page.all(kind="result")[0].text
    assert "Sort before each game" in page.text
    plain = read_page("site/chips/index.html")
    assert "Use one side" in plain.text
    assert not re.search("Sort before|Fold|Join|Rules|both sides|outline", plain.all("body")[0].text)
    assert [facts.text for facts in read_page("site/index.html").all(kind="facts")] == [
        "2–3 players 1–2 sheets",
        "1 sheet",
    ]


def test_a_download_is_the_pdf_that_build_makes_and_can_be_updated_from():
    site(game := ferry())
    assert run("build", game, "--players", 2, "--paper", "letter", "--out", "built").exit_code == 0
    update = run("build", game, "--since", "site/ferry/ferry-a4.pdf")
    assert "nothing changed" in update.stdout
    ours, built = (pdf_text(path) for path in ("site/ferry/ferry-2-players-letter.pdf", "built/ferry.pdf"))
    assert ours == built


def test_the_main_download_is_on_the_games_own_paper():
    site(chips("{}", 1, "print: {paper: letter}"))
    (link,) = read_page("site/chips/index.html").all(kind="download")
    assert link["href"] == "chips-letter.pdf"
    assert "1 sheet of Letter" in link.text


@pytest.mark.parametrize("size", ["[20, 20]", "poker", "[300, 150]"])
def test_the_cover_shows_the_pieces_whatever_their_size(size):
    red = "layouts: {red: {elements: {all: {shape: rect, box: [0, 0, 100%, 100%], fill: '#ff0000'}}}}"
    site(write("red.yaml", f"components: {{things: {{size: {size}, layout: red}}}}\n{red}"))
    (picture,) = read_page("site/index.html").all("img")
    cover = Image.open(Path("site", picture["src"])).convert("RGB")
    assert cover.getpixel((cover.width // 2, cover.height // 2)) == pytest.approx((255, 0, 0), abs=12)
    assert cover.getpixel((3, 3))[0] < 150


def test_player_counts_that_agree_share_one_box_which_is_laid_out_once(monkeypatch):
    laid_out, lay_out = [], LayoutRun.lay_out
    monkeypatch.setattr(
        LayoutRun, "lay_out", lambda self, box, **more: laid_out.append(box) or lay_out(self, box, **more)
    )
    site(chips("{players: [2, 3, 4, 5]}", "3 if players < 5 else 7"))
    found = offers("site/chips/index.html")
    assert list(found) == ["Full box 7 pieces", "2–4 players 3 pieces", "5 players 7 pieces"]
    assert "2–4 players" in pdf_text(found["2–4 players 3 pieces"][0])
    assert len(laid_out) == 3


def test_a_game_that_is_the_same_for_every_count_has_one_box():
    site(chips("{players: [2, 3, 4]}", 3))
    assert list(offers("site/chips/index.html")) == ["The game 3 pieces"]


def test_no_file_is_stored_twice():
    site(
        write(
            "ink.yaml",
            "options: {players: [1, 2]}\n"
            "components: {cards: {layout: plain, count: players, mark: false}}\n"
            "layouts: {plain: {elements: {word: {text: Ink, box: [5, 5, 40, 10], color: '#000000'}}}}",
        )
    )
    found = offers("site/ink/index.html")
    assert found["2 players 2 pieces"] == found["Full box 2 pieces"]
    files = [data for data in snapshot("site").values() if data]
    assert len(files) == len(set(files))
    assert len(list(Path("site/ink").glob("*.pdf"))) == 4  # low ink changes nothing here


def test_without_players_the_first_merged_option_divides_the_boxes():
    site(chips("{board: [9, 13]}", "board"))
    assert list(offers("site/chips/index.html"))[1:] == ["board 9 9 pieces", "board 13 13 pieces"]


def test_each_edition_has_its_own_page_rules_and_pdfs():
    write("en.md", "Take a chip.")
    write("de.md", "Nimm einen Stein.")
    site(chips("{lang: {values: [de, en], default: en}}", 1, "rulebook: '{{ lang }}.md'"))
    english = read_page("site/chips/index.html")
    assert "Take a chip." in english.text
    assert [link["href"] for link in english.all(kind="editions")[0].all("a")] == [
        "index.html",
        "chips-de.html",
    ]
    (rules,) = read_page("site/chips/chips-de.html").all(kind="rules")
    assert (rules["lang"], "Nimm einen Stein." in rules.text) == ("de", True)
    assert "Nimm einen Stein." in pdf_text(offers("site/chips/chips-de.html")["The game 1 piece"][2])


def test_too_many_boxes_leave_only_the_full_box_and_a_warning():
    result = site(chips(f"{{players: {list(range(1, 41))}}}", "players"))
    assert "chips.yaml:1: warning[site-shortened]" in result.stderr
    assert list(offers("site/chips/index.html")) == ["The game 40 pieces"]


def test_too_many_editions_leave_those_nearest_the_default(monkeypatch):
    monkeypatch.setattr(site_plan, "MOST_EDITIONS", 3)
    result = site(chips("{a: {values: [1, 2], default: 2}, b: {values: [1, 2], default: 2}}", "a + b"))
    assert "only the 3 editions nearest the default, of 4" in result.stderr
    links = read_page("site/chips/index.html").all(kind="editions")[0].all("a")
    assert [link.text for link in links] == ["A: 2, B: 2", "A: 1, B: 2", "A: 2, B: 1"]


def test_a_games_text_stays_text_and_its_names_stay_inside_the_site():
    write("rules.md", f"# Rules\n\n{SCRIPT} <img src=x onerror=y> [go](javascript:x)\n")
    game = write(
        "tom #1 é?.yaml",
        f"""\
title: {SCRIPT}
description: {SCRIPT}
designers: ['{SCRIPT}']
rulebook: rules.md
options: {{mode: {{values: [a, '../../"><script>'], default: a}}}}
components: {{cards: {{title: '{SCRIPT}', items: [{{name: '"><script>x'}}]}}}}
""",
    )
    assert run("site", game, "--out", "site", "--title", SCRIPT).exit_code == 0
    pages = sorted(Path("site").rglob("*.html"))
    assert len(pages) == 3
    for path in pages:
        page = read_page(path)
        assert page.all("h1")[0].text == SCRIPT
        assert not page.all("script")
        for element in page.all("body")[0].all():
            assert "onerror" not in element.attributes
            address = element.attributes.get("href") or element.attributes.get("src") or "#"
            if not address.startswith("#"):
                target = (path.parent / unquote(address)).resolve()
                assert target.is_file()
                assert target.is_relative_to(Path("site").resolve())


def test_the_same_input_gives_the_same_bytes_from_any_folder(monkeypatch):
    site(ferry(), out="one")
    monkeypatch.chdir("ferry")
    site(".", out="../two")
    assert snapshot("../one") == snapshot("../two")


def test_errors_in_any_game_are_all_told_and_leave_the_last_site_whole():
    games = chips("{}", 1), ferry()
    site(games[0])
    before = snapshot("site")
    edit("ferry/boats.csv", "Barge,2", "Barge,9")
    for out in ("site", "fresh"):
        result = run("site", *games, write("bad.yaml", "titel: x\ncomponents: {a: {}}"), "--out", out)
        assert result.exit_code == 1
        assert re.search("check-failed.*unknown-key.*nothing was written", result.stderr, re.DOTALL)
    assert snapshot("site") == before
    assert not Path("fresh").exists()


def test_a_player_count_with_no_pieces_is_an_error():
    result = run("site", chips("{players: [1, 2]}", "players - 1"))
    assert result.exit_code == 1
    assert "nothing to print for 1 player" in result.stderr


def test_a_new_site_removes_its_old_files_and_no_others():
    site(chips("{}", 1), write("cards.csv", "name\nAce\n"))
    write("site/CNAME", "mine")
    write("site/chips/notes.txt", "mine")
    site("cards.csv")
    assert [path.name for path in Path("site/chips").iterdir()] == ["notes.txt"]
    assert Path("site/CNAME").read_text() == "mine"


def test_it_replaces_neither_a_users_page_nor_a_builds_record():
    game = chips("{}", 1)
    write("mine/index.html", "My own page")
    assert run("build", game, "--out", "built").exit_code == 0
    for out in ("mine", "built"):
        before = snapshot(out)
        result = run("site", game, "--out", out)
        assert (result.exit_code, "output-in-the-way" in result.stderr) == (1, True)
        assert snapshot(out) == before


@pytest.mark.parametrize("flag", ["--out", "--title"])
def test_a_blank_folder_or_title_is_a_wrong_command_line(flag):
    assert run("site", chips("{}", 1), flag, "").exit_code == 2


def test_file_sizes_are_rounded_for_people():
    assert list(map(file_size, [3, 26_400, 999_600, 12_340_000])) == ["1 kB", "26 kB", "1.0 MB", "12.3 MB"]


def test_the_index_gives_the_time_and_every_player_count_when_one_is_the_default():
    site(chips("{players: {values: [2, 3, 4], default: 3}}", "100 * players", "minutes: [30, 45]"))
    assert read_page("site/index.html").all(kind="facts")[0].text == "2–4 players 2–4 sheets 30–45 minutes"
    page = read_page("site/chips/index.html")
    assert [link.text for link in page.all(kind="editions")[0].all("a")] == [
        "3 players",
        "2 players",
        "4 players",
    ]
    assert [link["href"] for link in page.all("fieldset")[0].all("a")] == [
        f"{name}.html#downloads" for name in ("chips-2", "index", "chips-4")
    ]


def test_an_estimated_time_says_so_on_the_site_and_in_the_rulebook():
    write("rules.md", "Play.")
    site(chips("{}", 1, "minutes: 20\nminutes_estimated: true\nrulebook: rules.md"))
    for text in (read_page("site/index.html").text, pdf_text("site/chips/chips-a4-rules.pdf")):
        assert "20 minutes (estimated)" in text


def test_editions_have_names_that_a_reader_knows():
    editions = [{"lang": "de", "sea_map": "yes", "same": 1}, {"lang": "pt-BR", "sea_map": "no", "same": 1}]
    assert edition_names(editions) == ["Deutsch, With sea map", "Português (BR), Without sea map"]


def test_one_file_holds_an_online_table_for_each_box():
    site(ferry())
    (link,) = (link for link in read_page("site/ferry/index.html").all("a") if link["href"].endswith(".vtt"))
    with zipfile.ZipFile(Path("site/ferry", link["href"])) as archive:
        tables = [json.loads(archive.read(f"{number}.json")) for number in range(3)]
    found = {t["_meta"]["info"]["variant"]: sum(w.get("type") == "card" for w in t.values()) for t in tables}
    assert found == {"2 players": 7, "3 players": 11, "Full box": 11}


@pytest.mark.parametrize(
    ("url", "below"), [("editor/", "../editor/"), ("https://x.invalid/?a&b", "https://x.invalid/?a&b")]
)
def test_every_page_links_to_the_editor(url, below):
    assert run("site", chips("{}", 1), "--out", "site", "--editor-url", url).exit_code == 0
    links = [read_page(f"site/{path}index.html").all("footer")[0].all("a")[0] for path in ("", "chips/")]
    assert [link["href"] for link in links] == [url, below]
    assert run("site", "chips.yaml", "--editor-url", "javascript:x").exit_code == 2


@pytest.mark.parametrize(
    ("rulebook", "step"), [("rulebook: rules.md", "DE Use one side"), ("", "Use one side")]
)
def test_a_translated_edition_asks_for_no_words_that_translate_does_not_list(rulebook, step):
    write("rules.md", "Play.")
    game = chips("{lang: {values: [en, de], default: en}}", 1, f"translations: {{de: de.csv}}\n{rulebook}")
    assert run("translate", game, "de").exit_code == 0
    head, *sources = csv.reader(Path("de.csv").read_text("utf-8-sig").splitlines())
    with Path("de.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([head, *([row[0], f"DE {row[0]}", *row[2:]] for row in sources)])
    assert site(game).stderr == ""
    assert read_page("site/chips/chips-de.html").all(kind="steps")[0].all("li")[1].text.startswith(step)
