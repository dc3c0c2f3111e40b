"""Fox and Weasel: the designer's figures, worked out from decks and removals, and read back from paper."""

import re
from itertools import pairwise

import pypdfium2
import pytest
from PIL import Image

from support.builds import page_texts
from support.cli import run
from support.paths import REPO

GAME = "fox-and-weasel"
CARDS = {6: 60, 7: 72, 8: 84, 9: 96, 10: 108, 11: 120, 12: 132}
POINTS = {6: 414, 7: 534, 8: 708, 9: 712, 10: 801, 11: 828, 12: 948}


def listed(component, *flags):
    return run("list", GAME, "--only", component, "--format", "json", *flags).json()["components"][0]


@pytest.fixture(scope="module")
def deck_for_eight(tmp_path_factory):
    out = tmp_path_factory.mktemp("deck")
    flags = ["--players", 8, "--only", "deck", "--format", "pdf", "--format", "svg"]
    assert run("build", GAME, *flags, "--out", out).exit_code == 0
    return out


@pytest.mark.parametrize("players", CARDS)
def test_the_deck_has_the_stated_cards_and_points(players):
    deck = listed("deck", "--players", players)
    assert deck["total"] == CARDS[players]
    assert sum(piece["count"] * piece["fields"]["points"] for piece in deck["pieces"]) == POINTS[players]


def test_the_spec_states_no_total():
    spec = (REPO / "components" / f"{GAME}.yaml").read_text(encoding="utf-8")
    rules_for_the_deck = spec[spec.index("options:") : spec.index("turn_reference:")]
    numbers = {int(word) for word in re.findall(r"\b\d+\b", rules_for_the_deck)}
    assert not numbers & {*CARDS.values(), *POINTS.values(), 143}


def test_the_full_box_holds_143_cards():
    assert listed("deck")["total"] == 143


def test_the_deck_for_eight_takes_20_pages_as_pdf_and_as_svg(deck_for_eight):
    assert len(page_texts(deck_for_eight / f"{GAME}.pdf")) == 20
    assert len(list(deck_for_eight.glob(f"svg/{GAME}-*.svg"))) == 20


def test_the_cuts_on_the_page_give_poker_cards(deck_for_eight):
    page = pypdfium2.PdfDocument((deck_for_eight / f"{GAME}.pdf").read_bytes())[0]
    picture = page.render(scale=10 * 25.4 / 72, grayscale=True).to_pil()  # ten pixels to the mm

    def spans(pixels):
        # Only a cut line darkens nearly the whole of a row or a column of pixels.
        cuts = [at for at, share in enumerate(pixels) if share > 0.85 * 255]
        return [(b - a) / 10 for a, b in pairwise(cuts) if b - a > 10]

    inked = picture.convert("L").point(lambda grey: 255 * (grey < 250))
    across = inked.resize((inked.width, 1), Image.Resampling.BOX).tobytes()
    down = inked.resize((1, inked.height), Image.Resampling.BOX).tobytes()
    assert spans(across) == pytest.approx([63.5] * 3, abs=0.3)
    assert spans(down) == pytest.approx([88.9] * 3, abs=0.3)


@pytest.mark.parametrize("players", [6, 12])
def test_the_score_sheet_has_two_hunts_for_each_player(players, tmp_path):
    assert run("build", GAME, "--players", players, "--only", "score_sheet", "--out", tmp_path).exit_code == 0
    (text,) = page_texts(tmp_path / f"{GAME}.pdf")
    assert sorted(map(int, re.findall(r"Hunt (\d+)", text))) == list(range(1, 2 * players + 1))
