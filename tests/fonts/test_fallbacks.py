"""Chinese, Japanese, Korean and emoji, from the default install."""

import subprocess
import sys

import pypdf
import pypdfium2
import pytest

import punchboard
from punchboard.core.diagnostics import Report
from punchboard.fonts.regions import region_of
from punchboard.text.typesetter import Typesetter
from support.typesetting import block_font, fonts_of, measure, typesetter_for

SETTER = Typesetter(None, Report())


def built(folder, text, layout="{text: '{{ text }}', inset: 5, font_size: 30}", **request):
    (folder / "deck.csv").write_text(f"text\n{text}\n", encoding="utf-8")
    spec = "components: {cards: {items: deck.csv, layout: own}}\nlayouts: {own: {elements: {a: %s}}}"
    (folder / "game.yaml").write_text(spec % layout)
    game = punchboard.load(folder / "game.yaml")
    assert not punchboard.build(game, out=folder / "out", **request).diagnostics
    return next((folder / "out").glob("*.pdf"))


def pixels(pdf):
    return pypdfium2.PdfDocument(pdf)[0].render(scale=1).to_pil().convert("RGB").getcolors(1 << 24)


@pytest.mark.parametrize(
    ("text", "usual", "region"),
    [
        ("移动两格。", "JP", "SC"),
        ("移動兩格，直接攻擊骨頭。", "JP", "TC"),
        ("移動兩格", "SC", "TC"),
        ("骨の剣", "SC", "JP"),
        ("두 칸 이동", "SC", "KR"),
        ("火球", "JP", "JP"),
        ("火球", "TC", "TC"),
        ("这是一张来自东方大陆の传说卡牌", "SC", "SC"),
    ],
)
def test_a_text_takes_the_forms_of_its_language(text, usual, region):
    assert region_of(text, usual) == region


def test_one_character_has_a_glyph_for_each_region():
    def bone(text, **style):
        return measure(SETTER, text, **style).runs[0].words[0].glyphs[0].id

    assert bone("骨头") != bone("骨の剣")
    assert bone("骨头", fonts=("Noto Sans CJK JP",)) == bone("骨の剣")


def test_a_games_own_font_comes_before_the_bundled_one(tmp_path):
    setter, _ = typesetter_for(tmp_path, fonts={"Own": {"regular": block_font("漢")}})
    assert fonts_of(measure(setter, "漢字")) == [("漢", "Blocks"), ("字", "NotoSansCJKjp-Regular")]


def test_every_script_and_emoji_can_be_searched_for(tmp_path):
    words = ["斥候", "剣を", "정찰병", "🍖", "👍🏽", "🇫🇷"]
    pdf = built(tmp_path, " ".join(words) + " **攻击**")
    text = pypdf.PdfReader(pdf).pages[0].extract_text()
    assert [word for word in [*words, "攻击"] if word not in text] == []


def test_bold_puts_more_ink_on_the_page(tmp_path):
    def ink(text):
        return sum(count * (255 - red) for count, (red, _, _) in pixels(built(tmp_path, text)))

    blank = ink(".")
    assert ink("**国王**") - blank > 1.35 * (ink("国王") - blank)


@pytest.mark.parametrize(("ink", "colored"), [("full", True), ("grey", False)])
def test_an_emoji_has_its_colours_unless_the_print_is_grey(tmp_path, ink, colored):
    found = pixels(built(tmp_path, "🍎", ink=ink))
    assert any(red > green + 100 for _, (red, green, _) in found) == colored


@pytest.mark.parametrize("emoji", ["🔥", "👍🏽", "🇯🇵", "🧙‍♂️", "🧙‍♂", "🏳️‍🌈", "👨‍👩‍👧"])
def test_a_sequence_is_one_drawing(emoji):
    block = measure(SETTER, emoji)
    assert (len(block.icons), block.missing) == (1, "")


@pytest.mark.parametrize("emoji", ["❤️", "💰", "⭐", "1️⃣"])
def test_what_a_symbol_font_has_is_in_colour_only_on_request(emoji):
    assert not measure(SETTER, emoji).icons
    assert len(measure(SETTER, emoji, fonts=("Fira Sans", "Twemoji")).icons) == 1


def test_a_bare_symbol_stays_a_letter():
    assert not measure(SETTER, "♠ ⚔ © 1 #", fonts=("Twemoji",)).icons


def test_a_plain_deck_opens_neither(tmp_path):
    (tmp_path / "deck.csv").write_text("name,text\nÉpée,Coûte 3 € ♠\n", encoding="utf-8")
    script = (
        "import sys, punchboard\n"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]))\n"
        "punchboard.build(punchboard.load('deck.csv'), out='out')"
    )
    opened = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    ).stdout
    assert "FiraSans-Regular" in opened
    assert "noto_cjk" not in opened and "twemoji" not in opened


def test_an_emoji_is_the_name_of_an_icon():
    assert len(SETTER.icon("🦊").layers) > 3
