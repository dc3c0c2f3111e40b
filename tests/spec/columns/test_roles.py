"""What each column of a bare table is taken for. In each table here, `|` ends a line."""

import pytest

import punchboard
from punchboard.cli.reading_text import summed_up
from punchboard.spec.columns.words import color_named, is_yes_no, truth
from support.editing import png
from support.games import load_faults, load_text
from support.tables import bare, refusal

LONG = "Draw two cards, and then discard one of them unless you control a harbour."


@pytest.mark.parametrize(
    "header",
    [
        "Card Name,Card Count,Mana Cost,card_type,RulesText",
        "Kartenname,Anzahl,Kosten,Typ,Beschreibung",
        "Nom de la carte,Nombre de cartes,Coût,Catégorie,Effet",
        "NOMBRE,CANTIDAD,COSTE,TIPO,DESCRIPCION",
        "Nome,Quantità,Costo,Tipo,Testo",
        "Naam,Aantal,Prijs,Soort,Tekst",
        "Nazwa karty,Liczba kart,Koszt,Rodzaj,Opis",
        "Název,Počet,Cena,Druh,Popis",
        "Название карты,Кол-во,Стоимость,Тип,Эффект",
        "卡牌名称,数量,费用,类型,效果",
        "カード名,枚数,コスト,種類,効果",
        "카드 이름,수량,비용,종류,효과",
    ],
)
def test_headings_are_known_in_many_languages(tmp_path, header):
    read = bare(tmp_path, f"{header}|Oar,2,1,Gear,Row.|Net,3,2,Gear,Fish.")
    assert (read.roles, read.pieces, read.codes) == ("title count cost type text", 5, [])


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        (
            f'aa,bb,cc,dd,ee|Oar,"{LONG}",oar.png,#c00,3|Net,Fish.,net.png,#00c,2d6',
            "title text art color stat",
        ),
        (
            "aa,bb|" + "|".join(f"{kind},Card {n}" for n, kind in enumerate(["Gear", "Crew"] * 4)),
            "type title",
        ),
        ("color,tipo,texto|Verde,Cosa,El remo|Rojo,Cosa,La red", "color type text"),
        ("name,color|Oar,hearts|Net,spades", "title type"),
        ("name,swims|A,TRUE|B,FALSE|C,TRUE|D,FALSE|E,TRUE|F,TRUE|G,TRUE|H,4+|I,5+", "title line"),
        ("text,Option1,Option2|A storm.,Sail on,Turn back|A reef.,Go round,Wait", "text line line"),
        ("Nom,Effets,Couleurs|Rame,Avance.,rouge", "title text color"),
        ("Mazo,Nombre del Barco,Lema|Mar,Sol,Uno|Mazo,Nombre del Bote,Lema|Río,Sal,Dos", "type title line"),
        ("name,text,Est. value,Est|Oar,Row.,2.25,3", "title text none stat"),
        ("name,body,description|Oar,+X,Row home.|Net,0,Fish all day.", "title stat text"),
        ("stage,line|1,Where is the oar?|2,I lost the net.|3,Row home!", "stat text"),
        ("stage,line|1,Long oar|2,Net|3,Row home!", "stat title"),
        (f'class,cardtext1,cardtext2|a,Oar,"{LONG}"|a,Net,Fish.', "type title text"),
        ("name,aa,bb|Oar,#c00,#0c0|Net,,#00c|Keel,,#00c", "title none color"),
        ("name,text,box[style:opacity],checksum 1|Oar,Row.,0,3|Net,Fish.,1,4", "title text none none"),
        ("name,img|Oar,#c00|Net,", "title color"),
        ("nombre,nom|2,Rame|1,Filet", "stat title"),
        ("Nr,name|1,Oar|2,Net", "none title"),
        ("id,name|501,Oar|502,Net", "stat title"),
        ("id,name|long_oar,Oar|wide_net,Net", "none title"),
        ("number,color|1,red|2,red", "title color"),
        ("name,text,@template|Oar,Row.,../a.html|Net,Fish.,../b.html", "title text none"),
        ("name,image|Oar,https://example.com/a.png", "title art"),
        ("name,text,notes|Oar,Row.,too weak", "title text none"),
        ("name,note|Oar,Row twice", "title line"),
        ("note,length|C,1|D,2", "title stat"),
        ("name,text,back|R1,Keys but no locks?,A piano", "title text back-text"),
        ("front,back|dog,Hund|cat,Katze", "title back-text"),
        ("question,answer|Two and two?,Four", "text back-text"),
        ("name,background|Oar,A fisher's son", "title text"),
        ("count,front,back|2,a.png,b.png", "count front back"),
        ("image,qty|a.png,2", "front count"),
        (
            "name,effect,effectText|Oar,deal(2),Deal two damage.|Net,gain_fish:1,Gain a fish.",
            "title none text",
        ),
        ("name,effect|Oar,deal(2)|Net,gain_fish:1", "title text"),
        ("name,text,gives|Oar,Row it home.,wood:2|Net,Cast it wide.,fish:1", "title text line"),
        ("name,text,ability|Oar,Row it home.,Armor(2)|Net,Cast it wide.,2 ore => 1 fish", "title text line"),
        ("name,text,reward|Oar,Row it home.,Card(s)|Net,Cast it wide.,Coin(s)", "title text line"),
        ("name,text,sound,Art offset X|Oar,Row.,oar.wav,3|Net,Fish.,net.ogg,4", "title text none none"),
        ("name,text,status,Team comments|Oar,Row.,done,weak|Net,Fish.,WIP,fine", "title text none none"),
        ("name,text,status|Oar,Row.,Wet|Net,Fish.,Done", "title text line"),
        ('name,sketch|Oar,"/--\\\n\\--/\n.__."|Net,"#-#\n-#-\n#-#"', "title none"),
        ("name,text,tint|Oar,Row.,0xFF0000|Net,Fish.,0x00FF00", "title text none"),
        ("card_index,name|0,Oar|1,Net", "none title"),
        ("name,category|Oar,1|Net,2", "title stat"),
        ("name_en,name_de,text_en,text_de|Oar,Ruder,Row.,Rudere.", "title none text none"),
        ("word_en,word_de|oar,Ruder|net,Netz", "title line"),
        ("name,Desc,Desc2|Oar,Row it home.,Then rest a turn.", "title text text"),
        ("question,correct,explanation|Two and two?,Four,Count them.", "text back-text back-text"),
        ("name,attack,,,|Oar,1,,Average,2|Net,3,,Highest,3", "title stat none none"),
        ("name,cost,,text|Oar,1,,Row.|Net,3,,Fish.", "title cost text"),
        ("name,cost,,swims,flies|Oar,1,,x,|Net,3,,,|Cod,1,,,x", "title cost line line"),
        ("name,cost,,Tally,|Oar,1,,Gear,2|Net,3,,,|Cod,1,,,", "title cost none none"),
    ],
)
def test_cells_decide_where_headings_do_not(tmp_path, text, roles):
    assert bare(tmp_path, text).roles == roles


@pytest.mark.parametrize(
    ("column", "pieces", "warned"),
    [
        *(
            (f"{heading},2,3", 5, False)
            for heading in ("No. of copies", "# in deck", "card-count", "Ile sztuk")
        ),
        ("count,2x,×3", 5, False),
        ("枚数,２,3枚", 5, False),
        ("amount,2,3", 5, True),
        ("amount,100,500", 2, True),
        ("number,3,2", 2, True),
        ("number,40,8", 2, True),
        ("Qty (4p),3,2", 2, True),
        ("Anzahl,2-4,3-5", 2, True),
        *(
            (f"{heading},3,2", 2, False)
            for heading in ("player count", "Card Number", "attack", "RoleNumber")
        ),
    ],
)
def test_a_column_that_may_be_the_quantity_is_used_or_named(tmp_path, column, pieces, warned):
    heading, first, second = column.split(",")
    read = bare(tmp_path, f"name,{heading}|Oar,{first}|Net,{second}")
    assert (read.pieces, read.codes) == (pieces, ["quantity-column"] * warned)


def test_a_table_with_no_header_loses_no_row(tmp_path):
    text = "2,Oar,Row.|1,Net,Fish.|3,Cod,Eat."
    read = bare(tmp_path, text)
    assert (read.pieces, read.roles, read.codes) == (
        3,
        "stat title line",
        ["unclear-header", "quantity-column"],
    )
    assert bare(tmp_path, text, columns={1: "count"}).pieces == 6
    assert bare(tmp_path, text, header=False, count="name").pieces == 6
    assert len(bare(tmp_path, text, header_row=1).rows) == 2


def test_a_list_of_words_whose_first_row_recurs_has_no_header(tmp_path):
    read = bare(tmp_path, "Tide,sea,moon|Sea,tide,salt|Night,moon,dark")
    assert (read.pieces, read.codes) == (3, ["unclear-header"])
    assert bare(tmp_path, "Glorp,fnib,zun|Sea,tide,salt|Night,moon,dark").pieces == 2


def test_with_no_header_a_quantity_is_suspected_in_any_column(tmp_path):
    assert bare(tmp_path, "Oar,Gear,2|Net,Gear,1|Cod,Food,1", header=False).codes == ["quantity-column"]
    assert bare(tmp_path, "Oar,Gear,5|Net,Gear,3|Cod,Food,5", header=False).codes == []


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        (
            ",Gives,,Needs,|name,wood,clay,wood,clay|Hut,1,,,2",
            "name/Gives: wood/Gives: clay/Needs: wood/Needs: clay",
        ),
        (",,Needs,|name,cost,wood,clay|Hut,1,x,|Inn,2,,x", "name/cost/Needs: wood/Needs: clay"),
        (",Figures,,Words|name,cost,attack,text|Hut,1,2,Rest.", "name/cost/attack/text"),
        ("name,Price,,text|,wood,clay,|Hut,1,2,Rest.|Inn,2,1,Drink.", "name/Price: wood/Price: clay/text"),
    ],
)
def test_group_names_join_the_headings_that_need_them(tmp_path, text, headings):
    read = bare(tmp_path, text)
    assert "/".join(read.table.columns.values()) == headings
    assert read.rows[0]["name"] == "Hut" and ":" not in "".join(read.table.columns)


def test_a_given_role_overrules_the_guess(tmp_path):
    text = "Nr,Name,Notes,Qty,Made|1,Oar,Row.,2,3|2,Net,Fish.,2,4"
    read = bare(tmp_path, text, columns={"nr": "cost", 3: "flavour", "Qty": "stat", "MADE": "count"})
    assert (read.roles, read.pieces) == ("cost title flavor stat count", 7)
    assert [column.guessed for column in read.reading.columns] == [False, True, False, False, False]
    assert bare(tmp_path, text, columns={"Qty": "none"}).pieces == 2


def test_a_role_by_number_settles_a_repeated_heading(tmp_path):
    text = "name,text,text|Oar,Row.,Old and worn."
    assert (bare(tmp_path, text).roles, bare(tmp_path, text).codes) == (
        "title text line",
        ["repeated-column"],
    )
    assert refusal(bare, tmp_path, "name,cost,name|Oar,1,Net").code == "repeated-column"
    assert bare(tmp_path, text, columns={3: "flavor"}).roles == "title text flavor"


def test_a_wrong_role_or_column_is_refused(tmp_path):
    text = "name,text|Oar,Row."
    with pytest.raises(ValueError, match="did you mean `title`"):
        bare(tmp_path, text, columns={"name": "titel"})
    assert "`name`" in refusal(bare, tmp_path, text, columns={"nam": "title"}).hint
    assert "only one" in refusal(bare, tmp_path, text, columns={"name": "title", "text": "title"}).message


def test_a_spec_keeps_its_columns_unless_it_gives_roles(tmp_path):
    def read(more):
        files = {"t.csv": "Nr,name,back,Menge\n1,Oar,Sea,2\n2,Net,Sky,3\n"}
        component = load_text(tmp_path, f"components: {{c: {{items: t.csv{more}}}}}", files).components["c"]
        return [column.role for column in component.reading.columns]

    assert read("") == ["stat", "title", "line", "stat"]
    assert read(", columns: {Menge: count, 1: none}") == ["none", "title", "line", "count"]


def test_a_spec_is_told_where_a_role_is_wrong(tmp_path):
    spec = "components:\n  c:\n    items: [{name: A}]\n    columns:\n      nam: title\n      name: big\n"
    assert [(d.code, d.line) for d in load_faults(tmp_path, spec)] == [
        ("unknown-column", 5),
        ("bad-value", 6),
    ]


@pytest.mark.parametrize(
    "cells", [["TRUE", "FALSE"], ["x", ""], ["Tak", "nie"], ["да", "нет"], ["是", "否"], ["✓", "-"]]
)
def test_yes_and_no_are_known_in_many_languages(cells):
    assert is_yes_no(cells) and [truth(cell) for cell in cells] == [True, False]


@pytest.mark.parametrize("cells", [[1, 0], ["X", "Y"], ["yes", "maybe"], ["", ""]])
def test_other_columns_are_not_yes_or_no(cells):
    assert not is_yes_no(cells)


def test_colours_are_known_in_many_languages():
    names = ["Verde", "WEISS", "синий", "红", "#c00", "arcane"]
    assert [color_named(name) for name in names] == ["green", "white", "blue", "red", "#c00", None]


def test_html_is_named_unless_it_is_asked_for(tmp_path):
    text = "name,text|Oar,<b>Row</b>|Net,1 < 2 & 3 > 2"
    bare(tmp_path, text)
    (said,) = punchboard.check(tmp_path / "cards.csv").diagnostics
    assert (said.code, said.line, "--markup html" in said.hint) == ("html-tags", 2, True)
    game = punchboard.load(tmp_path / "cards.csv", markup="html")
    assert (game.markup, punchboard.check(game).diagnostics) == ("html", ())


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("name,when,when_class|A,On play,ON_PLAY|B,At dusk,AT_DUSK|C,Any time,ANY_TIME", "title line none"),
        ("name,sign|Oar,🚣|Net,🐟", "title icon"),
        ("name,gives,needs|Oar,🚣,🐟|Net,🐟,🚣", "title line line"),
        ("id,name|" + "|".join(f"{n * 5 % 13},Card {n}" for n in range(1, 12)), "none title"),
        ("id,name|" + "|".join(f"{500 + n * 5 % 13},Card {n}" for n in range(1, 12)), "stat title"),
        (
            f"foo,bar|{'Long ' * 14},sea|"
            + "|".join(f"Ship {n},{'sea' if n % 2 else 'air'}" for n in range(24)),
            "title type",
        ),
        ("name,wood,clay|A,1,1|B,2,2|C,3,3", "title stat stat"),
        ("name,spare,text|" + "|".join(f"{n},0,Hit." for n in "ABCDEF"), "title none text"),
        ("name,text,version|A,Hit.,0.1|B,Run.,0.2", "title text none"),
        ("text,value|Big yard,15000|Wet cellar,-10000", "title stat"),
        ("word,Taboo 1,Taboo 2,Taboo 3|Rain,wet,cloud,drop|Sun,hot,day,star", "title line line line"),
    ],
)
def test_repeats_series_and_short_texts(tmp_path, text, roles):
    assert bare(tmp_path, text).roles == roles


NAMES = ("Oar", "Net", "Sail", "Mast", "Keel", "Rope")


@pytest.mark.parametrize(
    ("heading", "numbers", "pieces", "codes"),
    [
        ("Ilość w talii", "2 1 1 3 2 1", 10, []),
        ("Anzahl im Spiel", "2 1 1 3 2 1", 10, []),
        ("number", "2 1 1 3 2 1", 10, ["quantity-column"]),
        ("number", "1 2 3 1 2 3", 6, ["quantity-column"]),
        ("number", "7 2 9 4 1 5", 6, []),
        ("number of players", "2 4 4 3 2 2", 6, []),
        ("Iterations", "2 1 1 3 2 1", 10, ["quantity-column"]),
        ("Copies (10)", "2 1 1 3 2 1", 10, []),
        ("10", "2 1 1 3 2 1", 10, ["quantity-column"]),
        ("12", "2 1 1 3 2 1", 10, ["quantity-column"]),
        ("1914", "2 1 1 3 2 1", 6, []),
        ("3", "2 1 1 3 2 1", 6, []),
        ("supply", "2 1 1 3 2 1", 6, ["quantity-column"]),
        ("deck", "1 1 2 2 3 3", 6, []),
        ("enabled", "yes no yes yes no yes", 6, ["quantity-column"]),
        ("enabled", "yes yes yes yes yes yes", 6, []),
    ],
)
def test_a_quantity_is_known_by_how_its_numbers_go(tmp_path, heading, numbers, pieces, codes):
    rows = "|".join(map(",".join, zip(NAMES, numbers.split(), strict=True)))
    read = bare(tmp_path, f"name,{heading}|{rows}")
    assert (read.pieces, read.codes) == (pieces, codes)


def test_quantities_in_names_are_warned_of_where_many_names_have_one(tmp_path):
    assert bare(tmp_path, "name|Wood x4|Ore (x2)|3x Wool|Crown").codes == ["quantity-column"]
    assert bare(tmp_path, "name|Damage x2|Oar|Net").codes == []


def test_a_build_says_how_many_rows_have_no_title(tmp_path):
    game = bare(tmp_path, "name,text|Oar,Row.|,Fish.|,Rest.").game
    assert "no title in 2 rows" in next(summed_up(game, "cards.csv"))
    assert "no title" not in next(summed_up(bare(tmp_path, "name|Oar|Net").game, "cards.csv"))


def test_sides_whose_pictures_are_all_missing_give_way_to_the_words(tmp_path):
    text = "count,front,back,name|2,a.png,b.png,Oar"
    assert bare(tmp_path, text).roles == "count art none title"
    for name in ("a.png", "b.png"):
        (tmp_path / name).write_bytes(png("red", (750, 1050)))
    assert bare(tmp_path, text).roles == "count front back none"


@pytest.mark.parametrize(
    ("heading", "foot", "pieces"), [("unit", "|10,", 10), ("unit", "", 6), ("cost", "|10,", 6)]
)
def test_a_first_column_that_is_added_up_is_taken_as_the_quantity(tmp_path, heading, foot, pieces):
    rows = "|".join(map(",".join, zip("211321", NAMES, strict=True)))
    assert bare(tmp_path, f"{heading},name|{rows}{foot}").pieces == pieces
