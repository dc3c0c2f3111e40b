"""Inputs that are known to break card generators, from the command line to the page."""

from itertools import product
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from support.builds import page_texts, pdf_text, write
from support.cli import run

PDF = "out/cards.pdf"


def build(content, *flags, name="cards.csv"):
    result = run("build", write(name, content), "--out", "out", *flags)
    assert result.exit_code == 0, result.output
    return result


def refused(content, name="cards.csv"):
    """The error lines of a build that must fail, each with its hint, and write nothing."""
    result = run("build", write(name, content), "--out", "out")
    assert (result.exit_code, result.stdout) == (1, "")
    assert not Path("out").exists()
    lines = result.stderr.splitlines()
    errors = [index for index, line in enumerate(lines) if ": error[" in line]
    assert all(lines[index + 1].startswith("  hint: ") for index in errors)
    return [lines[index] for index in errors]


def box_of(word, page=0):
    """Left, bottom, right and top of a word, in points."""
    text = pypdfium2.PdfDocument(Path(PDF).read_bytes())[page].get_textpage()
    start, length = text.search(word, match_case=True).get_next()
    first, last = text.get_charbox(start), text.get_charbox(start + length - 1)
    return min(first[0], last[0]), min(first[1], last[1]), max(first[2], last[2]), max(first[3], last[3])


def test_a_number_in_the_first_column_is_no_quantity():
    assert "2 pieces" in build("id,name\n501,Oar\n502,Net\n").stdout
    assert "501" in pdf_text(PDF)


def test_a_quantity_of_zero_leaves_the_card_out():
    build("name,qty\nOar,0\nNet,1\n")
    assert "Net" in pdf_text(PDF) and "Oar" not in pdf_text(PDF)


def test_nothing_to_print_gives_a_message_and_no_pdf():
    (line,) = refused("name,qty\nOar,0\n")
    assert "nothing to print" in line


def test_every_bad_quantity_is_found_in_one_run():
    lines = refused("name,qty\nOar,-2\nNet,1.5\nKeg,lots\n")
    assert [line.split(": ")[0] for line in lines] == ["cards.csv:2", "cards.csv:3", "cards.csv:4"]


def test_a_windows_file_with_semicolons_keeps_its_accents():
    build("name;qty;text\r\nCafé;2;Coûte 5 €\r\n".encode("cp1252"))
    assert pdf_text(PDF).count("Café") == pdf_text(PDF).count("Coûte 5 €") == 2


def test_a_typed_and_a_real_line_break_both_break_the_line():
    build('name,text\nOar,Row\\nRest\nNet,"Cast\nHaul"\n')
    assert box_of("Row")[1] > box_of("Rest")[3] and box_of("Cast")[1] > box_of("Haul")[3]


def test_text_that_looks_like_code_stays_text():
    texts = ["Rum & <i>ale</i> {{ 6*6 }}", "=2+2 or 3*4*5 at 11:45:00 (25%)"]
    build(f"name,text\nOar,{texts[0]}\nNet,{texts[1]}\n", "--format", "pdf", "--format", "svg")
    assert all(text.replace(" ", "") in "".join(pdf_text(PDF).split()) for text in texts)
    (page,) = Path("out/svg").glob("*.svg")
    assert "Rum &amp; &lt;i&gt;ale&lt;/i&gt; {{ 6*6 }}" in page.read_text()


def test_an_icon_after_a_dash_sits_between_its_neighbours():
    build("name,text\nFee,Owe — :anchor: today\n")
    (_, _, left, _), (right, bottom, _, top) = box_of("—"), box_of("today")
    page = pypdfium2.PdfDocument(Path(PDF).read_bytes())[0]
    crop = (left + 0.4, bottom, page.get_width() - right + 0.4, page.get_height() - top)
    gap = page.render(scale=8, crop=crop).to_pil().convert("L").point(lambda tone: 255 * (tone < 128))
    start, _, end, _ = gap.getbbox()
    assert 0 < start < end < gap.width


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_cards_take_one_page(paper):
    build("name,qty\nOar,9\n", "--paper", paper)
    assert [page.count("Oar") for page in page_texts(PDF)] == [9]


def test_rounding_costs_no_column():
    tiles = "{size: [2.5in, 2.5in], items: [{name: Isle, count: 12}]}"
    build("print: {paper: letter, margin: 0.5in}\ncomponents:\n  tiles: " + tiles, name="cards.yaml")
    assert [page.count("Isle") for page in page_texts(PDF)] == [12]


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fold"])
def test_the_only_back_lies_behind_its_card(sides):
    spec = """\
components:
  plain: {items: [{name: Oar, count: 3}]}
  backed: {items: [{name: Net}], layout: face, back: rear}
layouts:
  face: {elements: {word: {text: FRONT, box: [5, 34.45, 53.5, 20], align: center, valign: middle}}}
  rear: {elements: {word: {text: REAR, box: [5, 34.45, 53.5, 20], align: center, valign: middle}}}
"""
    build(spec, "--sides", sides, name="cards.yaml")
    pages = page_texts(PDF)
    assert "".join(pages).count("REAR") == 1
    front = next(number for number, text in enumerate(pages) if "FRONT" in text)
    boxes = box_of("FRONT", front), box_of("REAR", front + (sides != "fold"))
    (x, y), back = (((box[0] + box[2]) / 2, (box[1] + box[3]) / 2) for box in boxes)
    across, over = pytest.approx((595.28 - x, y), abs=2), pytest.approx((x, 841.89 - y), abs=2)
    assert back in {"long-edge": [across], "short-edge": [over], "fold": [across, over]}[sides]


def test_text_that_cannot_fit_is_an_error_and_is_never_cut_off():
    (line,) = refused("name,text\nEpic," + "Row the boat. " * 400 + "\n")
    assert line.startswith("cards.csv:2: error[text-overflow]") and "Epic" in line


def test_turned_cmyk_and_clear_pictures_print_as_they_look():
    turned = Image.new("RGB", (400, 400), "blue")
    turned.paste("red", (0, 0, 200, 400))
    exif = Image.Exif()
    exif[0x0112] = 6  # a quarter turn clockwise, which takes the left side to the top
    turned.save("turned.jpg", exif=exif)
    Image.new("CMYK", (400, 400), (255, 0, 255, 0)).save("press.jpg")
    clear = Image.new("RGBA", (400, 400))
    clear.paste("orange", (100, 100, 300, 300))
    clear.save("clear.png")
    build("name,art\nA,turned.jpg\nB,press.jpg\nC,clear.png\n")

    page = pypdfium2.PdfDocument(Path(PDF).read_bytes())[0].render(scale=0.5).to_pil().convert("RGB")
    found = {}
    for point in product(range(page.width), range(page.height // 2)):
        found.setdefault(tuple(round(part / 127) for part in page.getpixel(point)), []).append(point)
    green = [point for tone, points in found.items() if tone[1] > tone[2] >= tone[0] == 0 for point in points]
    red, blue, orange = found[2, 0, 0], found[0, 0, 2], found[2, 1, 0]
    assert min(map(len, (red, green, blue, orange))) > 500
    assert max(y for _, y in red) < min(y for _, y in blue)
    left, middle = min(x for x, _ in orange), sorted(y for _, y in orange)[len(orange) // 2]
    assert min(page.getpixel((left - 5, middle))) > 200


def test_a_repeated_column_is_named():
    assert "`cost`" in run("build", write("cards.csv", "name,cost,cost\nOar,1,2\n")).stderr


def test_yaml_values_print_as_typed():
    values = ["Yes", "007", "2:15", "2.50", "on", "+3", "2025-03-04", "2e5"]
    items = ", ".join(
        f"{{name: {name}, text: {text}}}" for name, text in zip(values[::2], values[1::2], strict=True)
    )
    build(f"components: {{cards: {{items: [{items}]}}}}", name="cards.yaml")
    assert set(values) <= set(pdf_text(PDF).split())


@pytest.mark.parametrize(
    ("last_line", "words"),
    [
        ("    items: [{name: Oar}]]", "error["),
        ("    itmes: [{name: Oar}]", "itmes"),
        ("    items: nowhere.csv", "nowhere.csv"),
        ("    count: 2 +", "2 +"),
        ("    count: playres", "playres"),
        ("    count: -1", "-1"),
    ],
)
def test_a_bad_spec_gets_its_file_line_and_remedy(last_line, words):
    (line,) = refused(f"components:\n  cards:\n    title: cards\n{last_line}\n", name="cards.yaml")
    assert line.startswith("cards.yaml:4: ") and words in line
