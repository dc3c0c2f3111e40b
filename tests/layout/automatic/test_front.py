"""What a bare table's cards show. In each table here, `|` ends a line."""

import json

import pypdfium2
import pytest
from PIL import Image, ImageDraw

import punchboard
from punchboard.layout.face import Text
from punchboard.pipeline.run import Run
from punchboard.spec.themes import THEMES
from support.editing import png
from support.tables import bare

RULES = "Draw two cards, then give one of them to the player on your left. "
STATS = "Intelligence,Gold income,Ultimate cooldown,Damage rolls,Constitution,Health,Armour"


class Deck:
    """The fronts of a table, as they are laid out."""

    def __init__(self, folder, text, **flags):
        run = Run(bare(folder, text, **flags).game)
        self.faces = [laid.front for laid in run.layout_run.lay_out(run.kit({}).inventory)]
        self.said = run.report.diagnostics
        self.codes = [said.code for said in self.said]

    def texts(self, card=0):
        """Each text with its size."""
        return {mark.block.text: mark.block.size for mark in self.faces[card].marks if type(mark) is Text}

    def icons(self, card=0):
        origins = (mark.origin for mark in self.faces[card].marks if mark.origin)
        return {origin.values["icon"] for origin in origins if "icon" in origin.values}


def test_a_card_shows_the_emblem_of_its_name_its_rules_or_its_type_and_else_its_initial(tmp_path):
    rows = "Old Castle,Spell,Draw.|Quib,Spell,Draw one.|Quob,Spell,Smile.|Zeph,Odd,Smile."
    deck = Deck(tmp_path, "name,type,text|" + rows)
    assert [deck.icons(card) for card in range(4)] == [{"castle"}, {"cards"}, {"auto-fix"}, set()]
    assert "Z" in deck.texts(3)


@pytest.mark.parametrize(
    "text",
    [
        "name,text|Castle,Smile.|Quib,Smile.|Quob,Smile.",
        "name,text,back|Castle,Who lives there?,A king",
        "word,Taboo 1,Taboo 2,Taboo 3|Castle,king,moat,tower",
        "name|Castle|Sword|Quib",
    ],
)
def test_no_emblem_where_few_have_one_or_it_would_be_a_hint(tmp_path, text):
    deck = Deck(tmp_path, text)
    assert (deck.icons(), "C" in deck.texts()) == (set(), False)


@pytest.mark.parametrize(("name", "icons"), [("Magellan", set()), ("Capacity", set()), ("Catfish", {"fish"})])
def test_a_word_that_is_in_a_name_by_chance_gives_no_emblem(tmp_path, name, icons):
    assert Deck(tmp_path, f"name,text|{name},Smile.").icons() == icons


def test_a_decks_language_decides_between_false_friends(tmp_path):
    assert Deck(tmp_path, "name,text|Gift,Lege eine Karte ab und ziehe.").icons() == {"bottle-tonic-skull"}
    assert Deck(tmp_path, "name,text|Gift,Give one of your cards to a rival.").icons() == {"gift"}


def test_an_unknown_icon_is_warned_of_and_its_name_is_not_printed(tmp_path):
    deck = Deck(tmp_path, "name,icon,text|Font,water-splish,Bless.|Pier,anchor,Moor.")
    assert [(said.code, said.line) for said in deck.said] == [("unknown-icon", 2)]
    assert (set(deck.texts()), deck.icons(), deck.icons(1)) == ({"Font", "Bless."}, {"water"}, {"anchor"})


def test_a_symbol_that_is_no_icon_name_still_prints(tmp_path):
    deck = Deck(tmp_path, "name,symbol,text|Iron,Fe,Rusts.")
    assert (deck.codes, "Fe" in deck.texts()) == ([], True)


def test_where_every_side_is_missing_the_words_make_cards_with_no_backs(tmp_path):
    deck = Deck(tmp_path, "name,front,back|Castle,a.png,c.png|Sword,b.png,c.png")
    assert set(deck.texts()) == {"Castle", "a.png"}
    assert ["without its back" in said.message for said in deck.said] == [True, False]


def test_a_picture_that_is_missing_among_others_is_a_placeholder_with_its_name(tmp_path):
    (tmp_path / "net.png").write_bytes(png("red"))
    deck = Deck(tmp_path, "name,image|Oar,oar.png|Net,net.png")
    assert (deck.codes, "oar.png" in deck.texts()) == (["missing-picture"], True)


@pytest.mark.parametrize(
    ("columns", "first", "second", "shown"),
    [
        ("type,id", "Zed,A07", "Zad,B12", "Zed · A07"),
        ("id", "501", "507", "#501"),
        ("Line1,Line2,Line3", "Row,and,rest.", "Sit,,", "Row\nand\nrest."),
        ("text", "Row.\\13\\Rest.", "Sit.\\13\\Nap.", "Row.\nRest."),
        ("number", "12", "40", "12"),
        ("type", "big_zed", "zad", "big zed"),
        ("text", "Another {{ name }} gains 2{fish}.", "Rest.", "Another Zib gains 2 fish."),
        ("text,attack", "Gain 1 {attack} for {G}.,3", "Rest.,2", "Gain 1 attack for {G}."),
        ("text,value", "Gain {value} fish.,3", "Rest.,2", "Gain 3 fish."),
        ("text", "Fill in ____ now.", "Rest.", "Fill in ____ now."),
        ("needs", "\"['wood', 'ore']\"", "[]", "wood, ore"),
    ],
)
def test_what_was_typed_for_a_program_reads_as_words(tmp_path, columns, first, second, shown):
    assert shown in Deck(tmp_path, f"name,{columns}|Zib,{first}|Zob,{second}").texts()


def test_the_right_answer_stands_among_the_wrong_ones(tmp_path):
    deck = Deck(tmp_path, "question,correct answer,wrong 1,wrong 2|Which floats?,Cork,Lead,Anvil")
    assert list(deck.texts()) == ["Which floats?", "A", "Anvil", "B", "Cork", "C", "Lead"]


def test_a_list_of_choices_is_lettered_and_so_is_its_answer(tmp_path):
    rows = [{"question": "Which floats?", "options": ["Lead", "Cork"], "answer": n} for n in (1, 0)]
    run = Run(bare(tmp_path, json.dumps(rows), "quiz.json").game)
    card = run.kit({}).laid_out[0]
    front, back = ([m.block.text for m in face.marks if type(m) is Text] for face in (card.front, card.back))
    assert (front, "B: Cork" in back) == (["Which floats?", "A", "Lead", "B", "Cork"], True)


@pytest.mark.parametrize("size", ["poker", "mini-us", [63, 63], [88, 63]])
def test_the_labels_of_a_crowded_card_can_be_read(tmp_path, size):
    deck = Deck(tmp_path, f'name,text,{STATS}|Ox,"{RULES * 3}",1,2,3,4,5,6,7', size=size)
    assert (deck.codes, "Constitution" in " ".join(deck.texts())) == ([], True)
    assert min(deck.texts().values()) >= 5.5


def test_blank_lines_do_not_shrink_the_text(tmp_path):
    lines = ["Gain one.", "Lose two.", "Pass three.", "Keep four.", "Sell five.", "Buy six."]
    close, apart = (Deck(tmp_path, f'name,text|Ox,"{gap.join(lines)}"') for gap in ("|", "|| |"))
    assert apart.texts() == close.texts()


def test_text_under_six_points_is_warned_of_once(tmp_path):
    deck = Deck(tmp_path, f'name,text|Ox,"{RULES * 28}"|Elk,"{RULES * 18}"|Yak,"{RULES * 29}"', size="poker")
    assert [min(deck.texts(card).values()) < 6 for card in range(3)] == [True, False, True]
    assert [(said.code, said.line) for said in deck.said] == [("small-text", 2)]


def test_a_run_of_emoji_wraps_before_it_shrinks_and_a_short_one_stays_whole(tmp_path):
    deck = Deck(tmp_path, f"name,text|Ox,{'🍖' * 30}|Elk,Pay all of these goods {'🍖' * 5}")
    blocks = [next(m.block for m in face.marks if type(m) is Text and m.block.icons) for face in deck.faces]
    rows = [len({round(box.y) for _, box in block.icons}) for block in blocks]
    assert (blocks[0].size > 9, rows[0] > 1, rows[1]) == (True, True, 1)


def test_a_dash_and_a_usual_zero_leave_no_label(tmp_path):
    rows = "A,-,0,0,2,0|B,Fen,1,0,0,3|C,n/a,0,2,0,4|D,Moor,0,0,0,5"
    shown = set(Deck(tmp_path, "name,Home,Tin,Wax,Oak,Vim|" + rows).texts())
    assert shown - {"A"} == {"Oak", "2", "Vim", "0"}


def test_choices_are_a_list_in_the_order_of_their_letters(tmp_path):
    (table := tmp_path / "t.csv").write_text("Question,A,B,C\nHow many legs has a bee?,4,6,8\n")
    punchboard.build(table, out=tmp_path)
    text = pypdfium2.PdfDocument(tmp_path / "t.pdf")[0].get_textpage().get_text_range()
    assert "bee? A 4 B 6 C 8" in " ".join(text.split())


def test_a_deck_of_one_type_is_coloured_by_its_subtype(tmp_path):
    deck = Deck(tmp_path, "name,type,subtype|A,Gear,Oar|B,Gear,Net|C,Gear,Oar|D,Gear,Net")
    fills = [{getattr(mark, "fill", None) for mark in face.marks} for face in deck.faces]
    assert fills[0] == fills[2] != fills[1]
    assert any(text.endswith("Gear · Oar") for text in deck.texts())


@pytest.mark.parametrize("theme", THEMES)
def test_a_word_alone_stands_in_the_middle(tmp_path, theme):
    (spec := tmp_path / "t.yaml").write_text(f"theme: {theme}\ncomponents: {{c: {{items: [Quib]}}}}")
    punchboard.build(spec, out=tmp_path, paper="piece")
    page = pypdfium2.PdfDocument(tmp_path / "t.pdf")[0]
    _, bottom, _, top = page.get_textpage().get_charbox(0)
    assert (bottom + top) / 2 / page.get_height() == pytest.approx(0.5, abs=0.06)


def test_a_cost_in_emoji_is_as_large_as_the_text(tmp_path):
    deck = Deck(tmp_path, "name,cost|Ox,🍖🍖🍖|Elk,2 or X")
    (cost,) = (mark.block for mark in deck.faces[0].marks if type(mark) is Text and mark.block.icons)
    assert (cost.size > 8, deck.codes) == (True, [])


def test_a_column_of_dashes_leaves_no_label(tmp_path):
    assert set(Deck(tmp_path, "name,Home,Vim|Quib,-,1|Quob,-,2").texts()) == {"Quib", "Vim", "1"}


def test_each_keyword_is_a_tag_unless_they_are_sentences(tmp_path):
    deck = Deck(tmp_path, 'name,keywords,Rare|Quib,"Swift, Sly",yes|Quob,,no')
    assert (set(deck.texts()), set(deck.texts(1))) == ({"Quib", "Swift", "Sly", "Rare"}, {"Quob"})
    assert RULES.strip() in Deck(tmp_path, f'name,text,traits|Quib,Hit.,"{RULES}"').texts()


def test_facts_and_signs_grow_on_a_card_that_says_nothing_else(tmp_path):
    facts = Deck(tmp_path, "name,Home,Food,Foe,Mood|Quib,Fen,Eels,Herons,Glum").texts()
    signs = Deck(tmp_path, "name,A,Bb,Ω,Ж|Quib,1,2,3,4").texts()
    assert (facts["Herons"] > 12, signs["Ω"] >= 9) == (True, True)


@pytest.mark.parametrize(("heading", "colours"), [("text,back", 2), ("question,answer", 1)])
def test_backs_that_name_decks_differ_in_colour_and_answers_do_not(tmp_path, heading, colours):
    rows = "|".join(f"Roll {n}.,{'Loot' if n % 2 else 'Event'}" for n in range(10))
    run = Run(bare(tmp_path, f"{heading}|{rows}").game)
    backs = [laid.back.marks for laid in run.layout_run.lay_out(run.kit({}).inventory)]
    assert len({frozenset(getattr(mark, "fill", None) for mark in marks) for marks in backs}) == colours
    assert [mark.block.text for marks in backs[:2] for mark in marks if type(mark) is Text] == [
        "Event",
        "Loot",
    ]


def test_an_amount_and_its_type_read_as_one_fact(tmp_path):
    deck = Deck(tmp_path, "name,gift1_num,gift1_type,toll_num|Quib,2,wax,7|Quob,,,8")
    assert set(deck.texts()) == {"Quib", "Gift 1", "2 wax", "Toll num", "7"}
    assert set(deck.texts(1)) == {"Quob", "Toll num", "8"}


@pytest.mark.parametrize(("groups", "shown"), [(("North", "South"), "Odd · North"), ("NS", "Faction")])
def test_a_second_type_joins_the_first_unless_it_needs_its_heading(tmp_path, groups, shown):
    rows = "|".join(f"Quib {n},Odd,{groups[n % 2]}" for n in range(6))
    assert shown in Deck(tmp_path, "name,type,faction|" + rows).texts()


def test_a_typed_line_break_takes_as_much_room_as_a_real_one(tmp_path):
    lines = ["Gain.", "Lose.", "Pass.", "Keep.", "Sell.", "Buy."]
    real, typed = (Deck(tmp_path, f'name,text|Ox,"{gap.join(lines)}"') for gap in ("|", "\\n"))
    assert list(typed.texts().values()) == list(real.texts().values())


def test_a_column_of_latex_prints_its_words_and_others_stay_as_typed(tmp_path):
    deck = Deck(
        tmp_path, r"name,text,Home,Vim|The \emph{Quib},Pay \textbf{2} \& go.,a~b,\level|Quob,50\% off.,c,"
    )
    assert {"The Quib", "Pay 2 & go.", "a~b", "level"} <= set(deck.texts())
    assert "50% off." in deck.texts(1)


def test_a_card_that_is_only_its_colour_names_it(tmp_path):
    deck = Deck(tmp_path, "color,name,text|Blue,,|Blue,Quib,Hit.|Red,,Run.")
    assert [set(deck.texts(card)) - {"Q"} for card in range(3)] == [{"Blue"}, {"Quib", "Hit."}, {"Run."}]


def test_a_dot_between_words_leaves_a_label(tmp_path):
    assert {"Home port", "No."} <= set(Deck(tmp_path, "name,home.port,No.|Quib,Fen,x7|Quob,Bay,x7").texts())


@pytest.mark.parametrize(("figure", "kept"), [((255, 255, 255), False), ((200, 30, 30), True)])
def test_a_white_figure_takes_the_colour_of_its_card_and_others_keep_theirs(tmp_path, figure, kept):
    ImageDraw.Draw(art := Image.new("RGBA", (400, 400))).ellipse((0, 0, 399, 399), figure)
    art.save(tmp_path / "ball.png")
    (table := tmp_path / "t.csv").write_text("name,art,color\nQuib,ball.png,green\n")
    punchboard.build(table, out=tmp_path / "out", paper="piece")
    page = pypdfium2.PdfDocument(tmp_path / "out/t.pdf")[0].render().to_pil().convert("RGB")
    red, green, blue = seen = page.getpixel((page.width // 2, page.height // 2))
    assert seen == pytest.approx(figure, abs=6) if kept else 160 > green > max(red, blue)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [('"Odd|Old|Rare"', "Odd, Old, Rare"), (r"Odd\nOld", "Odd, Old"), ("odd_one.png", "odd one")],
)
def test_a_type_is_one_line_of_words(tmp_path, typed, shown):
    deck = Deck(tmp_path, f"name,type,text|Quib,{typed},Smile.")
    assert (shown in deck.texts(), deck.codes) == (True, [])


def test_records_under_a_heading_for_types_are_no_type(tmp_path):
    (table := tmp_path / "t.json").write_text(
        json.dumps([{"name": "Quib", "group": [{"n": n} for n in range(5)]}])
    )
    assert punchboard.check(table).diagnostics == ()


def test_suits_as_signs_are_red_and_black(tmp_path):
    signs = Deck(tmp_path, "name,suit|Quib,♥|Quob,♦|Zeph,♠|Zoph,♣").faces
    fills = [{getattr(mark, "fill", None) for mark in face.marks} for face in signs]
    assert fills[0] == fills[1] != fills[2] == fills[3]
