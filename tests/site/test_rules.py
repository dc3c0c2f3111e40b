from pathlib import Path

from PIL import Image

from support.builds import write
from support.cli import run
from support.html_pages import read_page
from support.workplace import workplace  # noqa: F401 - a fixture that every test here uses


def rules(markdown, size="[20, 20]"):
    write("rules.md", markdown)
    game = write(
        "game.yaml", f"rulebook: rules.md\ncomponents: {{map: {{size: {size}, items: [{{name: Map}}]}}}}"
    )
    result = run("site", game, "--out", "site")
    assert result.exit_code == 0, result.output
    (page,) = Path("site").glob("*/index.html")
    return read_page(page).all(kind="rules")[0], page


def test_long_rules_list_their_headings_and_links_find_them():
    links = "[a](#set-up) [b](#rules) [c](#turn-1) [d](#r%C3%A9sum%C3%A9) [lost](#nowhere)"
    section, page = rules(f"# Game\n\n{links}\n\n## Set-up\n\n## Rules\n\n## Turn\n\n## Turn\n\n## Résumé!\n")
    ids = [e["id"] for e in read_page(page).all() if "id" in e.attributes]
    assert len(ids) == len(set(ids))
    headings = [f"#{heading['id']}" for heading in section.all("h3")]
    assert [link["href"] for link in section.all(kind="contents")[0].all("a")] == headings
    (first, *_) = section.all("p")
    assert [link["href"] for link in first.all("a")] == [headings[n] for n in (0, 1, 3, 4)]
    assert first.text.endswith("lost")


def test_short_rules_have_no_contents():
    assert rules("## One\n\nPlay.\n")[0].all(kind="contents") == []


def test_right_to_left_rules_run_from_the_right():
    section, _ = rules("ערבבו את הקלפים וחלקו חמישה לכל שחקן.\n\nBy Ann.\n")
    assert (section["dir"], [p.attributes.get("dir") for p in section.all("p")[:2]]) == ("rtl", [None, "ltr"])


def test_a_board_opens_larger_than_it_is_shown():
    section, page = rules("![Map](piece:map)\n", "[250, 60]")
    for link in (section.all("a")[0], read_page(page).all(kind="samples")[0].all("a")[0]):
        shown, opened = (
            Image.open(page.parent / url).width for url in (link.all("img")[0]["src"], link["href"])
        )
        assert (shown, opened) == (1200, 2000)
