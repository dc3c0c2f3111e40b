"""What a bare workbook shows besides its text: emphasis, struck-out words, hidden columns and pictures."""

import io
import random

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.styles import Font
from PIL import Image

from punchboard.spec.tables.runs import Look, Run, formatted
from punchboard.text.markup import parse
from punchboard.text.model import Span
from support.games import load_text
from support.tables import bare, ods, ods_row, unzipped, xlsx, zipped


def rich(*runs):
    return CellRichText(
        *(run if isinstance(run, str) else TextBlock(InlineFont(**{run[1]: True}), run[0]) for run in runs)
    )


def png(color):
    Image.new("RGB", (40, 10), color).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def art(read, field):
    """The colour of each row's picture."""
    files = (row[field] and read.game.root.storage.read(read.table.folder / row[field]) for row in read.rows)
    return [data and Image.open(io.BytesIO(data)).getpixel((0, 0)) for data in files]


def test_runs_become_markup_and_struck_words_go(tmp_path):
    text = rich("Deal ", ("3 ", "b"), ("4 ", "strike"), "damage, ", ("once", "i"), ".")
    data = xlsx([["name", "text"], ["Oar", text], [rich(("Net", "b")), "2 * 3 *at* most"]])
    read = bare(tmp_path, data, "a.xlsx")
    assert read.rows == [
        {"name": "Oar", "text": "Deal **3** damage, *once*."},
        {"name": "Net", "text": "2 * 3 *at* most"},
    ]
    assert [(said.code, said.line) for said in read.game.warnings] == [("struck-out", 2)]
    assert bare(tmp_path, data, "a.xlsx", keep_rows=2).rows[0]["text"] == "Deal 3 4 damage, once."
    accepting = "components: {c: {items: {file: a.xlsx, guess: true, leave_out: [struck-out]}}}"
    assert not load_text(tmp_path, accepting).warnings
    game = load_text(tmp_path, "components: {c: {items: a.xlsx}}")
    assert (game.components["c"].table.items[0].fields["text"], game.warnings) == (
        "Deal 3 4 damage, once.",
        (),
    )


def test_any_runs_print_as_the_sheet_shows_them():
    chance = random.Random(1)
    for _ in range(1500):
        runs = [
            Run(
                "".join(chance.choices("ab *(/),字\n", k=chance.randint(1, 4))),
                Look(*chance.choices([True, False], k=2)),
            )
            for _ in range(chance.randint(2, 4))
        ]
        if marked := formatted(runs):
            spans = parse([(Span(marked.text), True)], lambda name: None)[0]
            shown = [
                (c, span.bold, span.italic) for span in spans for c in span.text if c not in " \n\u2060\u034f"
            ]
            assert shown == [
                (c, *run.look[:2]) for run in runs for c in run.text.strip() if c not in " \n"
            ], runs


def test_a_row_whose_name_is_struck_out_is_no_card(tmp_path):
    def strike(sheet):
        sheet["A3"].font = sheet["B4"].font = Font(strike=True)

    data = xlsx([["name", "text"], ["Oar", "Row."], ["Net", "Fish."], ["Cod", "Eat."]], strike)
    read = bare(tmp_path, data, "a.xlsx")
    assert (read.left_out, [row["text"] for row in read.rows]) == ({3: "struck-out"}, ["Row.", ""])
    assert bare(tmp_path, data, "a.xlsx", keep_rows=3).rows[1] == {"name": "Net", "text": "Fish."}


def test_a_hidden_column_stays_off_the_card_but_may_count(tmp_path):
    def hide(sheet):
        sheet.column_dimensions.group("B", "D", hidden=True)

    data = xlsx([["name", "secret", "count", "odds", "text"], ["Oar", "weak", 2, "#DIV/0!", "Row."]], hide)
    read = bare(tmp_path, data, "a.xlsx")
    assert (read.roles, read.pieces) == ("title none count none text", 2)
    assert (
        bare(tmp_path, data, "a.xlsx", columns={"secret": "flavor"}).roles == "title flavor count none text"
    )


@pytest.mark.parametrize(("column", "field"), [("B", "art"), ("A", "picture"), ("F", "picture")])
def test_a_picture_over_a_row_is_its_art(tmp_path, column, field):
    def draw(sheet):
        for row, color in ((1, "black"), (2, "red"), (4, "blue")):
            sheet.add_image(SheetImage(io.BytesIO(png(color))), f"{column}{row}")

    read = bare(tmp_path, xlsx([["name", "art"], ["Oar"], ["Net"], ["Cod"]], draw), "a.xlsx")
    assert (read.reading.field("art"), art(read, field)) == (field, [(255, 0, 0), "", (0, 0, 255)])


def test_a_picture_in_a_cell_is_its_art(tmp_path):
    def links(*pairs):
        listed = (f'<Relationship Id="{kind}" Type="x/{kind}" Target="{target}"/>' for kind, target in pairs)
        return "".join(listed).encode() + b"</Relationships>"

    parts = unzipped(xlsx([["name", "art"], ["Oar", "#VALUE!"]]))
    sheet, listing = "xl/worksheets/sheet1.xml", "xl/_rels/workbook.xml.rels"
    kinds = ("sheetMetadata", "rdRichValue", "rdRichValueStructure", "richValueRel")
    parts |= {
        sheet: parts[sheet].replace(b'r="B2"', b'r="B2" vm="1"'),
        listing: parts[listing].replace(
            b"</Relationships>", links(*((kind, f"{kind}.xml") for kind in kinds))
        ),
        "xl/sheetMetadata.xml": """<m><metadataTypes><metadataType name="XLRICHVALUE"/></metadataTypes>
            <futureMetadata name="XLRICHVALUE"><bk><ext><rvb i="0"/></ext></bk></futureMetadata>
            <valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></m>""",
        "xl/rdRichValue.xml": '<d><rv s="0"><v>5</v><v>0</v></rv></d>',
        "xl/rdRichValueStructure.xml": '<d><s><k n="Origin"/><k n="_rvRel:LocalImageIdentifier"/></s></d>',
        "xl/richValueRel.xml": '<d xmlns:r="r"><rel r:id="image"/></d>',
        "xl/_rels/richValueRel.xml.rels": b"<Relationships>" + links(("image", "media/a.png")),
        "xl/media/a.png": png("red"),
    }
    assert art(bare(tmp_path, zipped(parts), "a.xlsx"), "art") == [(255, 0, 0)]


def test_an_opendocument_sheet_shows_the_same(tmp_path):
    span = '<text:span text:style-name="{}">{}</text:span>'.format
    words = f"Deal {span('b', 3)} {span('s', '4 ')}damage"
    picture = '<table:table-cell><frame><image xlink:href="Pictures/a.png"/></frame></table:table-cell>'
    struck = '<table:table-cell table:style-name="s"><text:p>Net</text:p></table:table-cell>'
    hidden = '<table:table-column/><table:table-column table:visibility="collapse"/>'
    rows = (
        ods_row("name", "secret", "text", "art"),
        ods_row("Oar", "weak", words, picture),
        ods_row(struck, "x", "y"),
    )
    parts = unzipped(ods(hidden, *rows))
    styles = b"""<office:automatic-styles
        xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0">
        <style:style style:name="b"><style:text-properties fo:font-weight="bold"/></style:style>
        <style:style style:name="s">
        <style:text-properties style:text-line-through-style="solid"/></style:style>"""
    content = parts["content.xml"].replace(b"<office:automatic-styles>", styles)
    content = content.replace(b"<office:body>", b'<office:body xmlns:xlink="http://www.w3.org/1999/xlink">')
    read = bare(tmp_path, zipped(parts | {"content.xml": content, "Pictures/a.png": png("red")}), "a.ods")
    assert (read.roles, read.left_out) == ("title none text art", {3: "struck-out"})
    assert (read.rows[0]["text"], art(read, "art")) == ("Deal **3** damage", [(255, 0, 0)])
