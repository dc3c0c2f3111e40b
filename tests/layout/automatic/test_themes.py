import json
import subprocess
import sys

import pypdf
import pytest
import yaml
from PIL import ImageChops, ImageStat

import punchboard
from punchboard.layout.automatic.design import design_for
from punchboard.layout.automatic.emblems import type_colors
from punchboard.spec.themes import THEMES
from support.builds import pdf_text
from support.drawn import codes, faces, faults, png, words
from support.games import write_game
from support.paths import REPO
from support.typesetting import block_font

LONG = "Draw two cards, then give one of them to the player on your left. " * 9
#: One row for each sort of card: full, pictured, sparse, a text alone, a title alone and a cost alone.
DECK = (
    "Name,Cost,Type,Text,Art,Attack,Health,Home,Flying,Power Name,Power Text\n"
    f'Warden,7,Guard,"{LONG}",a.png,4,12,Highmoor,yes,Bulwark,Ignore one hit in each round.\n'
    "Ridge,{2}{G}{G},Land,Gain 2 🍖.,a.png,,,,no,,\n"
    "Évasion,,Spell,Nobody attacks.,,,,,no,,\n"
    ",,,Who would you take?,,,,,no,,\n"
    "Lantern,,,,,,,,no,,\n"
    ",3,,Draw.,,,,,no,,\n"
)
FILES = {"deck.csv": DECK, "a.png": png(900, 700, "teal")}
TOKENS = "[{name: Gold, value: 5}, {name: Hit, icon: water}, {name: Key, text: Opens it., color: yellow}]"


def one(folder, item, more="", files=None):
    return write_game(folder, f"components: {{cards: {{items: [{item}], {more}}}}}", files)


def digests(spec):
    punchboard.build(spec, out=spec.parent / "out")
    manifest = json.loads((spec.parent / "out" / "manifest.json").read_text(encoding="utf-8"))
    return [piece["digest"] for piece in manifest["box"]]


def height_of(word, spec):
    return next(found[3] for found in words(spec) if found[0] == word)


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_draws_every_sort_of_piece_with_no_fault(tmp_path, theme):
    spec = f"""
    theme: {theme}
    components:
      cards: {{items: deck.csv, back: theme-back}}
      wide: {{items: deck.csv, size: [88, 63], back: theme-back}}
      counters: {{items: {TOKENS}, size: 16, back: theme-back}}
      coins: {{items: {TOKENS}, size: 22, shape: circle, back: theme-back}}
      tiles: {{items: [{{name: Ridge, art: a.png}}], size: [44, 50.8], shape: hex, back: theme-back}}
    """
    assert faults(write_game(tmp_path, spec, FILES)) == ()


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_prints_every_cell_as_typed(tmp_path, theme):
    row = "{name: Warden, cost: 7, type: Guard, text: Holds., Speed: 41, Home: Highmoor, Flying: yes}"
    punchboard.build(one(tmp_path, row, f"theme: {theme}"), out=tmp_path / "out")
    text = pdf_text(next((tmp_path / "out").glob("*.pdf")))
    expected = ["Warden", "7", "Guard", "Holds.", "Speed", "41", "Home", "Highmoor", "Flying"]
    assert [word for word in expected if word not in text] == []


def test_the_themes_differ_and_the_plain_one_takes_almost_no_ink(tmp_path):
    parts = (f"{t}: {{items: [{{name: Scout, text: Move.}}], theme: {t}, with: {{deck: 1}}}}" for t in THEMES)
    drawn = faces(write_game(tmp_path, f"components: {{{', '.join(parts)}}}"))
    images = dict(zip(sorted(THEMES), (face.image.reduce(8) for face in drawn), strict=True))
    ink = {theme: 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255 for theme, image in images.items()}
    assert ink["plain"] < 0.03 < min(share for theme, share in ink.items() if theme != "plain")
    for theme, image in images.items():
        others = (ImageChops.difference(image, other) for name, other in images.items() if name != theme)
        assert min(sum(ImageStat.Stat(difference).mean) for difference in others) > 30


def test_the_design_written_into_a_spec_draws_the_same_cards(tmp_path):
    cards = {"items": "deck.csv", "theme": "comic", "back": "theme-back"}
    spec = write_game(tmp_path, yaml.safe_dump({"components": {"cards": cards}}), FILES)
    automatic, game = digests(spec), punchboard.load(spec)
    design = design_for(game, game.components["cards"])
    assert design.front_values["title"] == "{{ name }}"
    cards = {"items": "deck.csv", "layout": "mine", "back": design.back, "with": design.given(back=True)}
    own = {"components": {"cards": cards}, "layouts": {"mine": {"extends": design.layout}}}
    assert digests(write_game(tmp_path, yaml.safe_dump(own, sort_keys=False))) == automatic
    assert len(set(automatic)) == 6


def test_headings_and_cells_that_look_like_code_stay_text(tmp_path):
    table = "name,type,in,piece,it's {{ x }},top\nA,{{ 1 + 1 }}',b1,c2,d3,e4\n"
    spec = write_game(tmp_path, "vars: {top: 9}\ncomponents: {cards: {items: t.csv}}", {"t.csv": table})
    punchboard.build(spec, out=tmp_path / "out")
    text = pdf_text(next((tmp_path / "out").glob("*.pdf")))
    assert [cell for cell in ("{{ 1 + 1 }}'", "b1", "c2", "d3", "e4") if cell not in text] == []


def test_a_tag_shows_only_where_its_column_says_yes(tmp_path):
    spec = one(tmp_path, "{name: Kran, Fliegt: ja}, {name: Biber, Fliegt: nein}")
    shown = [word[0] for word in words(spec)]
    assert (shown.count("Fliegt"), "ja" in shown, "nein" in shown) == (1, False, False)


def test_a_text_alone_is_large(tmp_path):
    alone = height_of("Who", one(tmp_path / "a", "{text: Who goes there}"))
    beside_art = height_of("Who", one(tmp_path / "b", "{text: Who goes there, art: a.png}", files=FILES))
    assert alone > 4.5 > 3.5 > beside_art


def test_a_card_with_art_is_mostly_art(tmp_path):
    (face,) = faces(one(tmp_path, "{name: Ridge, text: Rest here., art: a.png}", files=FILES))
    left, top, right, bottom = face.extent((0, 128, 128))
    assert (right - left) * (bottom - top) > 0.55 * 63.5 * 88.9


def test_a_small_picture_is_not_blown_up_until_it_blurs(tmp_path):
    spec = one(tmp_path, "{name: Ridge, art: a.png}", files={"a.png": png(236, 236, "teal")})
    left, _, right, _ = faces(spec)[0].extent((0, 128, 128))
    assert (codes(spec), right - left) == ([], pytest.approx(40, abs=0.3))  # 236 pixels at 150 to the inch


def test_a_colour_column_colours_the_card_in_any_language(tmp_path):
    drawn = faces(one(tmp_path, "{color: Verde, texto: Uno}, {color: Rojo, texto: Dos}"))
    strongest = [max(range(3), key=face.at(2, 2).__getitem__) for face in drawn]
    assert strongest == [1, 0]


def test_types_differ_in_colour_and_keep_it_whatever_the_order():
    kinds = ["Ship", "Crew", "Storm", "Port", "Cargo", "Red", "Map"]
    colors = type_colors(kinds)
    assert (len(set(colors.values())), colors["Red"]) == (7, "red")
    assert type_colors(kinds[::-1]) == colors


def test_the_backs_of_a_deck_are_one_and_those_of_two_decks_differ(tmp_path):
    deck = "{items: [{name: A, type: Ship}, {name: B, type: Port}], back: theme-back}"
    punchboard.build(
        write_game(tmp_path, f"components: {{a: {deck}, b: {deck}}}"), out=tmp_path, formats="png"
    )
    backs = sorted(tmp_path.glob("png/*/*back*.png"))
    assert [path.parent.name for path in backs] == ["a", "b"]
    assert backs[0].read_bytes() != backs[1].read_bytes()


def test_a_games_own_font_sets_its_cards(tmp_path):
    spec = "fonts: {Own: own.ttf}\ncomponents: {cards: {items: [{name: abc, text: cab}]}}"
    game = write_game(tmp_path, spec, {"own.ttf": block_font("abc")})
    punchboard.build(game, out=tmp_path / "out")
    assert b"+Blocks" in next((tmp_path / "out").glob("*.pdf")).read_bytes()


def test_a_games_own_automatic_layout_still_gets_every_column(tmp_path):
    spec = """
    components: {cards: {items: [{name: Scout, Speed: 41, Home: Highmoor, Flying: yes}]}}
    layouts: {automatic: {extends: automatic, elements: {mine: {text: Mine, box: [5, 81, 20, 4]}}}}
    """
    shown = {word[0] for word in words(write_game(tmp_path, spec))}
    assert shown >= {"Scout", "41", "Highmoor", "Flying", "Mine"}


def test_an_unknown_theme_is_refused_with_the_nearest(tmp_path):
    (fault,) = faults(write_game(tmp_path, "theme: fantasi\ncomponents: {cards: {}}"))
    assert (fault.line, "`fantasy`" in fault.hint) == (1, True)


def test_only_the_theme_in_use_is_parsed(tmp_path):
    one(tmp_path / "own", "{name: A}", "layout: titled-card")
    one(tmp_path / "themed", "{name: A}", "theme: plain")
    script = (
        "import punchboard, punchboard.spec.assets as assets\n"
        "parse = assets.parse_yaml\n"
        "assets.parse_yaml = lambda data, name, *rest: print(name) or parse(data, name, *rest)\n"
        "for game in ('own', 'themed'): punchboard.check(game); print(game)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    parsed = [line.rpartition("/")[2] for line in done.stdout.split()]
    assert parsed[:2] == ["cards.yaml", "own"]
    assert "plain.yaml" in parsed
    assert "comic" not in done.stdout


def test_the_docs_and_the_schema_list_the_themes():
    page = (REPO / "docs" / "themes.md").read_text(encoding="utf-8")
    assert [name for name, theme in THEMES.items() if f"| `{name}` | {theme.description}" not in page] == []
    schema = json.loads((REPO / "schema" / "game.schema.json").read_text(encoding="utf-8"))
    assert schema["$defs"]["theme"]["enum"] == list(THEMES)


def test_balanced_lines_are_about_equally_long(tmp_path):
    def last_line(balance):
        layout = f"{{elements: {{a: {{text: aa aa aa aa aa bb, box: [5, 5, 20, 20], balance: {balance}}}}}}}"
        spec = write_game(
            tmp_path / balance, f"components: {{c: {{layout: own}}}}\nlayouts: {{own: {layout}}}"
        )
        found = [word for word in words(spec) if word[0] in ("aa", "bb")]
        return sum(abs(word[2] - found[-1][2]) < 1.5 for word in found)

    assert (last_line("false"), last_line("true")) == (2, 3)


def test_font_files_from_anywhere_make_one_family_for_a_bare_table(tmp_path):
    fonts = {"Story-Regular.ttf": block_font("abc"), "Story-Bold.ttf": block_font("abc", family="Heavy")}
    write_game(tmp_path, "", {"deck/t.csv": "name,text\nabc,cab\n", **fonts})
    game = punchboard.load(tmp_path / "deck" / "t.csv", font=[tmp_path / name for name in fonts])
    punchboard.build(game, out=tmp_path / "out")
    pdf = (tmp_path / "out" / "t.pdf").read_bytes()
    assert b"+Blocks" in pdf and b"+Heavy" in pdf
    with pytest.raises(punchboard.GameError, match=r"gone\.ttf"):
        punchboard.load(tmp_path / "deck" / "t.csv", font=tmp_path / "gone.ttf")


def test_text_for_the_back_is_on_the_back_alone(tmp_path):
    (table := tmp_path / "t.csv").write_text("name,text,back\nRiddle,What has keys?,A piano\n")
    punchboard.build(table, out=tmp_path, sides="long-edge")
    front, back = (page.extract_text() for page in pypdf.PdfReader(tmp_path / "t.pdf").pages)
    assert ("piano" in front, "piano" in back, "keys" in back) == (False, True, False)


def test_a_column_that_is_mostly_ticks_keeps_its_other_values(tmp_path):
    rows = ", ".join(f"{{name: N{n}, Wood: {cell}}}" for n, cell in enumerate(["yes", "no"] * 2 + ["4+"]))
    shown = [word[0] for word in words(one(tmp_path, rows, "columns: {Wood: line}"))]
    assert (shown.count("Wood"), "4+" in shown, "no" in shown) == (3, True, False)
