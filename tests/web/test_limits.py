"""Input past the limits gets a clear refusal, from a page that still works."""

import pytest

from web.visits import DECK, words_of, zipped

_DEEP = 20_000
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
_HYPHENATED = b"layouts:\n  long: {elements: {word: {text: Word, hyphenate: de}}}\n"


def _still_works(tab):
    if tab.page.locator(".top-bar").count():
        tab.first_screen()
    assert words_of(tab.start({"deck.csv": DECK}).pdf()).count("Heron") == 3


def _zip(files):
    return lambda: {"game.zip": zipped(files())}


REFUSED = {
    "entries": (_zip(lambda: {f"{n}.csv": b"" for n in range(5001)}), "over the limit of 5,000 files"),
    "unpacked": (_zip(lambda: {f"{n}.csv": bytes(60 * 2**20) for n in range(5)}), "over the limit of 256 MB"),
    "path": (_zip(lambda: {"../deck.csv": DECK}), "“../deck.csv” in this zip leads out of its folder"),
    "case": (_zip(lambda: {"deck.csv": DECK, "Deck.csv": DECK}), "differ only in case"),
    "no-game": (_zip(lambda: {"notes.pdf": b""}), "holds no game"),
    "no-zip": (lambda: {"game.zip": DECK}, "damaged, or is no zip"),
    "two-zips": (lambda: {"a.zip": b"", "b.zip": b""}, "one zip at a time"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_zip_is_refused_and_the_open_game_stays(tab, case):
    files, words = REFUSED[case]
    tab.start({"deck.csv": DECK}).first_screen()
    assert words in tab.refused(files())
    tab.click("Back to the game")
    assert words_of(tab.pdf()).count("Heron") == 3


def test_too_much_at_once_is_refused_before_it_is_read(tab, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(257 * 2**20)
    tab.page.locator("input[type=file]").first.set_input_files(tmp_path / "huge.csv")
    assert "over the limit of 256 MB" in tab.bad_news()
    _still_works(tab)


def _spec(items):
    return f"components:\n  cards: {{items: {items}}}\n".encode()


FAULTY = {
    "pieces": ({"many.csv": b"name,count\nOtter,100001\n"}, "limit of 100,000"),
    "deep-yaml": ({"game.yaml": b"components: " + b"[" * _DEEP + b"]" * _DEEP}, "limit of 50"),
    "deep-json": ({"deck.json": b"[" * _DEEP + b"]" * _DEEP}, "limit of 50"),
    "deep-formula": ({"game.yaml": _spec(f'[{{name: A, count: "{"(" * 3000}1{")" * 3000}"}}]')}, "limit"),
    "deep-svg": (
        {"art.csv": b"name,art\nA,a.svg\n", "a.svg": _SVG.format("<g>" * _DEEP + "</g>" * _DEEP).encode()},
        "levels of nesting",
    ),
    "link": ({"game.yaml": _spec("'https://docs.google.com/spreadsheets/d/abc'")}, "punchboard edit"),
    "hyphenation": (
        {"game.yaml": _spec("[{name: A}], layout: long") + _HYPHENATED},
        "punchboard edit",
    ),
}


@pytest.mark.parametrize("case", FAULTY)
def test_a_game_past_a_limit_says_which(tab, case):
    files, words = FAULTY[case]
    tab.start(files).sees(words)
    _still_works(tab)
