"""Which rows of a bare table are cards. In each table here, `|` ends a line."""

import random

import pytest

from punchboard import GameError
from support.games import load_text
from support.tables import bare, read_content

ABC = "name,cost,count|A,1,2|B,2,3|C,3,4|"
FULL = "name,cost,text,count|Axe,1,Chop.,2|Bow,2,Shoot.,3|Cap,3,Block.,4|"


@pytest.mark.parametrize(
    ("text", "pieces", "left_out"),
    [
        (ABC + ",,9", 9, {5: "sum"}),
        (ABC + ",6,9", 9, {5: "sum"}),
        (ABC + "Total,,10", 9, {5: "sum"}),
        (ABC + "Total,6,12", 9, {5: "sum"}),
        (ABC + "|Total number of cards:,,11", 9, {6: "sum"}),
        (ABC + ",Total,9", 9, {5: "sum"}),
        (ABC + "Total: 9,,", 9, {5: "sum"}),
        (ABC + "Total,,9|Average,2,3|Max,3,4", 9, {5: "sum", 6: "average", 7: "average"}),
        (ABC + "Average,2,", 9, {5: "average"}),
        (ABC + ",2,", 9, {5: "average"}),
        (ABC + "Karten im Stapel,,9", 9, {5: "sum"}),
        *((ABC + f"{word},,10", 9, {5: "sum"}) for word in ("Razem", "Итого", "合计", "합계", "Totaal")),
        ("name,count|A,2|B,3|Total,6", 5, {4: "sum"}),
        ("name,count|A,2|B,3|Subtotal,5|C,1|D,1|Subtotal,2|Total,7", 7, {4: "sum", 7: "sum", 8: "sum"}),
        ("name,count|A,2|B,3|,5|C,4|D,4|,8|,13", 13, {4: "sum", 7: "sum", 8: "sum"}),
        ("name,type,count|A,x,2|B,x,3|Weapons total,,5|C,y,1", 6, {4: "sum"}),
        ("name,count|A,4|B,4|C,4|D,4|Deck size,16", 16, {6: "sum"}),
        ("name,cost,attack|A,1,2|B,2,3|,3,5", 2, {4: "sum"}),
        ("value,count|1,4|2,4|3,4|,12", 12, {5: "sum"}),
        ("value,count|1,4|2,4|3,4|Total,12", 12, {5: "sum"}),
        (FULL + "Total,,,9|Weapons,5,,|Armour,4,,", 9, {5: "sum", 6: "note", 7: "note"}),
        (FULL + "|Remember to reprint the bow before Friday.,,,", 9, {6: "note"}),
        ("name,type,text|A,x,Hit.|B,y,Run.|C,x,Hide.||x,2,|y,1,", 3, {6: "note", 7: "note"}),
        (
            "name,rank,home,foe|A,Duke,,|B,Earl,Fen,|C,Duke,,Elk|D,Earl,,||,,N = nor,S = sou|,,4,E = east",
            4,
            {7: "note", 8: "note"},
        ),
        ("name,type,count|A,Gear,2|B,Gear,1|C,Crew,1||Gear,,3|Crews,,1", 4, {6: "note", 7: "note"}),
        ("name,text,done|A,Hit.,TRUE|,,FALSE|,,FALSE", 1, {3: "filler", 4: "filler"}),
        ("name,text,fertig|A,Hit.,WAHR|,,FALSCH", 1, {3: "filler"}),
        ("no,name,cost|1,A,{1}|2,B,{2}|3,,{}|4,,{}", 2, {4: "filler", 5: "filler"}),
        ("id,name|C-1,A|C-2,B|C-3,", 2, {4: "filler"}),
        ("name,power|A,3|B,2|,0|,#DIV/0!", 2, {4: "filler", 5: "filler"}),
        ("name,count|A,3|B,4|,1|,1|,1", 7, {4: "filler", 5: "filler", 6: "filler"}),
        ("name,type,cost,rarity,text|A,x,1,R,Hit.|,,,R,|B,y,2,C,Run.", 2, {3: "filler"}),
        ("value,done|1,TRUE|2,FALSE|,FALSE", 2, {4: "filler"}),
        (
            "name,count|# swords, axes, and more|A,2|#B,3|// later|C,1",
            3,
            {2: "comment", 4: "comment", 5: "comment"},
        ),
        ("name,text,count|Arms,,|A,Hit.,2|B,Cut.,1|Food,,|C,Eat.,1", 4, {2: "heading", 5: "heading"}),
        ("name,count|--- Arms ---,|A,2|B,1", 3, {2: "heading"}),
        ("name,cost,text|Axe,1,Hit.||Food,,|Bun,2,Eat.", 2, {4: "heading"}),
        ("name,count|A,2|name,count|B,1", 3, {3: "header"}),
        ("name,count|A,2|NAME,COUNT|B,1", 3, {3: "header"}),
        ("name,count|A,2||Title,Qty|B,3", 5, {4: "header"}),
        ("name,cost,count|A,1,2||count,name,cost|3,B,1", 5, {4: "header"}),
        ("name,count|A,2||name,count,speed|B,3,7", 5, {4: "header"}),
        ("My deck,|name,count|A,2", 2, {1: "title"}),
    ],
)
def test_a_row_that_is_no_card_is_left_out_and_accounted_for(tmp_path, text, pieces, left_out):
    read = bare(tmp_path, text)
    assert (read.pieces, read.left_out) == (pieces, left_out)
    assert read.codes.count("skipped-row") == len(set(left_out.values()) - {"title"})
    assert set(read.codes) <= {"skipped-row", "cell-error"}


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        (ABC + "Total Eclipse,5,1", 10),
        ("name,count|A,1|B,1|C,1|Total Eclipse,3", 6),
        (FULL + "Total Eclipse,6,All goes dark.,9", 18),
        (FULL + "Total,2,Add up your dice.,1", 10),
        (ABC + "Sum,1,2", 11),
        (ABC + "Max,2,3", 12),
        (ABC + "Count,5,1", 10),
        ("name,count|Average Joe,2|Mean Streak,1|Min,3|Z,1", 7),
        (ABC + "#1 Fan,1,1", 10),
        ("name,count|#blessed,2|#nofilter,1|Selfie,1", 4),
        ("color,name|#ff0000,A|#abc,B|blue,C|green,D|red,E", 5),
        ("value|1|2|3|6|12", 5),
        ("value,count|1,1|2,2|3,3|6,6", 12),
        ("name,value|Ace,1|,2|,3|,4|Jack,11", 5),
        ("number,name|1,Ace|2,|3,|4,|11,Jack", 5),
        ("name,value,color|,0,red|,1,red|Skip,,red|,0,blue", 4),
        (ABC + ",,4", 13),
        (FULL + ",,,2|Dart,1,Throw.,1", 12),
        ("name,text|Yes,|No,|Maybe,Ask again.", 3),
        ("name|Yes|No|No", 3),
        ("name,cost,text|Axe,1,Hit.|Pass,,|Bow,2,Shoot.|Rest,,", 4),
        ("name,cost,text|Axe,1,Hit.|Bow,2,Shoot.||Rest,,", 3),
        ("name,attack,range,text|A,1,,Hit.|B,2,,Cut.|C,1,,Jab.||D,,3,Burn.|E,,2,Zap.", 5),
        ("name,attack,range|A,1,|B,2,|C,1,||D,,3|E,,2", 5),
        ("name,text|?,|+,|-,|A,Hit.", 4),
        ("name,action|A,Action|B,Move|C,Move|D,Move", 4),
        ("name,cost,text|Axe,3,Hit.|,2,Draw a card.|,3,Draw two.|,5,Win.", 4),
        ("name,north,south|Start,x,|,x,x|,,x", 3),
    ],
)
def test_a_real_card_is_kept_without_a_word(tmp_path, text, pieces):
    read = bare(tmp_path, text)
    assert (read.pieces, read.left_out) == (pieces, {})
    assert set(read.codes) <= {"unclear-header"}


def test_a_nameless_last_row_with_a_large_quantity_prints_and_is_questioned(tmp_path):
    read = bare(tmp_path, ABC + ",,11")
    assert (read.pieces, read.codes) == (20, ["unclear-row"])
    assert bare(tmp_path, ABC + ",,11", keep_rows=5).codes == []


@pytest.mark.parametrize(
    ("keep", "pieces", "codes"), [(6, 12, ["skipped-row"]), ("all", 21, []), ([5, 6], 21, [])]
)
def test_a_kept_row_is_a_card_after_all(tmp_path, keep, pieces, codes):
    read = bare(tmp_path, ABC + "Total,,9|#D,1,3", keep_rows=keep)
    assert (read.pieces, read.codes) == (pieces, codes)


def test_the_warning_gives_the_line_and_the_way_to_overrule_it(tmp_path):
    (said,) = bare(tmp_path, ABC + ",,9").game.warnings
    assert (said.line, said.hint) == (5, "if it is an item, pass `--keep-row 5`")


def test_rows_under_a_later_header_have_its_labels(tmp_path):
    read = bare(tmp_path, "deck,name,skill|Crew,Ann,Row|deck,threat,damage|Sea,Squall,Mast")
    assert read.rows == [
        {"deck": "Crew", "name": "Ann", "skill": "Row", "damage": ""},
        {"deck": "Sea", "name": "Squall", "skill": "", "damage": "Mast"},
    ]
    origin = read.table.origin
    assert [origin.column(field, 4) for field in ("name", "skill", "damage")] == [2, None, 3]


def test_no_cell_under_a_later_header_is_lost(tmp_path):
    text = "name,cost{0}|Oar,1|name,power{0}|Net,2,torn|Cod,3"
    assert bare(tmp_path, text.format(",")).rows[1] == {
        "name": "Net",
        "cost": "",
        "power": 2,
        "column_3": "torn",
    }
    with pytest.raises(GameError, match=r":4: error\[extra-cells"):
        bare(tmp_path, text.format(""))


def spec(tmp_path, items, table, more=""):
    game = load_text(
        tmp_path, f"components: {{c: {{items: {items}{more}}}}}", {"t.csv": table.replace("|", "\n")}
    )
    return len(game.components["c"].table.items), [(said.code, said.line) for said in game.warnings]


def test_a_spec_prints_a_sum_or_filler_and_warns(tmp_path):
    assert spec(tmp_path, "t.csv", ABC + ",,9") == (4, [("unclear-row", 5)])
    assert spec(tmp_path, "t.csv", "name,done|A,TRUE|,FALSE|,FALSE") == (3, [("unclear-row", 3)])


def test_a_spec_is_not_warned_of_what_it_drops_or_may_mean(tmp_path):
    assert spec(tmp_path, "t.csv", ABC + ",,9", ", where: name") == (4, [])
    assert spec(tmp_path, "t.csv", ABC + ",,0") == (4, [])
    assert spec(tmp_path, "t.csv", ABC + "#D,1,1|--- Arms ---,,1") == (5, [])
    assert spec(tmp_path, "{file: t.csv, keep_rows: [5]}", ABC + ",,9") == (4, [])


def test_a_spec_may_ask_for_the_guesses(tmp_path):
    assert spec(tmp_path, "{file: t.csv, guess: true}", ABC + ",,9") == (3, [("skipped-row", 5)])
    assert spec(tmp_path, "{file: t.csv, guess: true, keep_rows: all}", ABC + ",,9") == (4, [])


def test_every_row_of_any_table_is_an_item_or_is_accounted_for(tmp_path):
    chance, read = random.Random(5), 0
    headings = ["name", "count", "text", "cost", "", "Nr", "Total", "wood"]
    cells = [
        "",
        "",
        "",
        "1",
        "2",
        "3",
        "0",
        "x",
        "FALSE",
        "Total",
        "Average",
        "#a",
        "name",
        "Axe",
        "{}",
        "---",
    ]
    for _ in range(400):
        width = chance.randint(2, 5)
        rows = [
            chance.sample(headings, width),
            *(chance.choices(cells, k=width) for _ in range(chance.randint(1, 7))),
        ]
        try:
            table = read_content(tmp_path, "\n".join(map(";".join, rows)), guess=True).table
        except GameError:
            continue
        lines = [*(item.place.line for item in table.items), *(row.line for row in table.origin.left_out)]
        assert len(lines) == len(set(lines))
        assert {table.place.line, *lines} == {line for line, row in enumerate(rows, 1) if any(row)}
        read += 1
    assert read > 300


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("name,rank,home|A,Duke,|B,Earl,Fen|C,Duke,|D,Earl,||,Duke,Fen", "no title"),
        ("name,text,notes|A,Hit.,|,,Think of one|B,Run.,", "blank card"),
        ("name,type,text|A,Gear,Hit.|,Gear,Parry.|B,Crew,Run.", "no `name`"),
        (FULL + "Dirk,1,Stab.,1|,2,Parry.,1|Epee,2,Lunge.,1", "no `name`"),
    ],
)
def test_a_card_that_would_be_blank_or_nameless_is_questioned(tmp_path, text, said):
    (warning,) = bare(tmp_path, text).game.warnings
    assert (warning.code, said in warning.message) == ("unclear-row", True)
    assert bare(tmp_path, text, keep_rows=warning.line).codes == []


def test_numbers_print_where_they_are_all_that_a_row_has(tmp_path):
    assert bare(tmp_path, "number,name|1,Ace|2,|3,|4,|11,Jack").roles == "stat title"


def test_a_list_of_word_pairs_does_not_lose_its_first_row_in_silence(tmp_path):
    pairs = "dog,Hund|cat,Katze|horse,Pferd|owl,Eule"
    assert bare(tmp_path, pairs).codes == ["unclear-header"]
    assert (bare(tmp_path, pairs, header=False).pieces, bare(tmp_path, pairs, header_row=1).codes) == (4, [])
    assert bare(tmp_path, "Beast,Legs|dog,4|owl,2").codes == []


def test_a_single_column_keeps_its_first_word_unless_that_is_a_heading(tmp_path):
    words = "|Kettle|Lighthouse|Penguin"
    listed, headed = bare(tmp_path, "Apple" + words), bare(tmp_path, "Word" + words)
    assert (listed.pieces, listed.codes, headed.pieces, headed.codes) == (4, ["unclear-header"], 3, [])
    assert bare(tmp_path, "Things" + words, header_row=1).pieces == 3


def test_a_first_row_that_names_several_cards_is_no_header(tmp_path):
    moves = bare(tmp_path, "move,1,10|move,2,20|move,3,30|turn,1,40")
    assert (moves.pieces, moves.codes[0]) == (4, "unclear-header")
    assert bare(tmp_path, "Level,2,3|Easy,5,6|Hard,7,8").pieces == 2


def test_a_tally_that_touches_the_table_stays_off_the_cards(tmp_path):
    rows = "name,type,{}|A,Gear,{}|B,Crew,{}|C,Gear,{}|D,Crew,,|E,Gear,,|F,Gear,,"
    tally = bare(tmp_path, rows.format("Sort,Count", "Gear,4", "Crew,2", "Total,6"))
    assert (tally.roles, tally.pieces) == ("title type none none", 6)
    creatures = bare(tmp_path, rows.format("Home,Attack", "Fen,4", "Moor,2", "Crag,6"))
    assert creatures.roles == "title type line stat"


def test_a_column_that_is_headed_by_its_own_sum_may_be_the_quantity(tmp_path):
    assert bare(tmp_path, "name,text,7|A,Hit.,1|B,Run.,4|C,Hide.,2").codes == ["quantity-column"]
    assert bare(tmp_path, "name,text,40|A,Hit.,1|B,Run.,4|C,Hide.,2").codes == []
