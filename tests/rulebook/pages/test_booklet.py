import io
import re
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import Image

import punchboard
from punchboard.render.pdf.document import write_pdf
from punchboard.spec.model import PrintSettings
from support.rulebooks import SPEC, errors, kit

SAMPLE = Path(__file__).parents[1] / "sample"
MM = 72 / 25.4
PAINTED = """\
title: Paint
rulebook: rules.md
options: {players: [2, 3]}
components:
  deck:
    items: [{name: Red sun, paint: "#ff0000", least: 2}, {name: Moon, paint: "#00ff00", least: 3}]
    where: players >= least
    layout: plain
    back: rear
  chit: {size: [20, 20], layout: rear}
  sign: {size: [50, 100], layout: sign}
layouts:
  plain: {elements: {all: {shape: rect, box: [0, 0, 100%, 100%], fill: "{{ paint }}"}}}
  rear: {elements: {all: {shape: rect, box: [0, 0, 100%, 100%], fill: "#0000ff"}}}
  sign: {orientation: landscape, elements: {word: {text: Sideways, box: [10, 10, 80, 30], font_size: 30}}}
"""


class Book:
    """A rulebook's PDF, as an independent reader sees it."""

    def __init__(self, folder, rules=None, spec=SPEC, settings=None, **chosen):
        if rules is not None:
            (folder / "game.yaml").write_text(spec, encoding="utf-8")
            (folder / "rules.md").write_text(rules, encoding="utf-8")
        run, box, self.imposition = kit(folder, settings, **chosen)
        self.data, self.report = write_pdf(box.rulebook(self.imposition), title=""), run.report
        self.pdf = pypdfium2.PdfDocument(self.data)
        self.pages = [" ".join(page.get_textpage().get_text_bounded().split()) for page in self.pdf]
        self.text = " ".join(self.pages)

    def find(self, words):
        """The page, and the left, top and right in mm, of each place where the words stand."""
        for number, page in enumerate(self.pdf):
            text = page.get_textpage()
            search = text.search(words, match_case=True, match_whole_word=True)
            while found := search.get_next():
                first, last = text.get_charbox(found[0]), text.get_charbox(sum(found) - 1)
                yield number, first[0] / MM, (page.get_height() - first[3]) / MM, last[2] / MM

    def column(self, words):
        page, left, _, _ = next(self.find(words))
        return page, left > 105

    def widest(self, color):
        """The longest level stretch of a colour on the first page, in mm."""
        image = self.pdf[0].render(scale=2 / MM).to_pil().convert("RGB")
        return max(
            (len(run) / 6 for run in re.findall(b"(?:%b)+" % re.escape(bytes(color)), image.tobytes())),
            default=0,
        )


@pytest.fixture(scope="module")
def sample():
    return Book(SAMPLE)


def test_the_sample_has_its_title_block_text_and_footer(sample):
    assert errors(sample.report) == []
    assert len(sample.pages) == 2
    for words in ("Race your boats home", "Designed by Ada Quill and Ben Marsh", "Version 1.2", "1 / 2"):
        assert words in sample.pages[0]
    assert "2 / 2" in sample.pages[1]
    for words in (
        "Goods tokens: 12 (2 players), 18 (3), 24 (4)",
        "# Blocks the channel.",
        "(example.org/lantern-bay)",
    ):
        assert words in sample.text


def test_headings_are_bookmarks_to_their_pages(sample):
    reader = pypdf.PdfReader(io.BytesIO(sample.data))
    marks = {mark.title: reader.get_destination_page_number(mark) for mark in reader.outline}
    assert list(marks)[:4] == ["Components", "Set-up", "Playing a round", "Load"]
    assert all(title in sample.pages[page] for title, page in marks.items())


def test_a_wide_table_spans_both_columns(sample):
    (page, left, top, _), (other, right, level, _) = (
        next(sample.find("Calm")),
        next(sample.find("It burns no oil")),
    )
    assert (page, top) == (other, pytest.approx(level, abs=1))
    assert left < 50 < 140 < right


def test_the_same_rulebook_gives_the_same_bytes(sample):
    assert Book(SAMPLE).data == sample.data


def test_the_parts_list_gives_sizes_and_counts_by_variant(sample):
    assert "Boat cards 63.5 × 88.9 mm Use 4 for each player 16" in sample.text
    assert "Sea chart 320 × 240 mm 1" in sample.text


def test_assembly_notes_follow_the_sheets(sample):
    chart = [n for n, s in enumerate(sample.imposition.sheets, 1) if any(p.tile for p in s.placements)]
    assert f"tiles of the sea chart (pages {chart[0]} and {chart[1]})" in sample.text
    for words in ("1–2 Boat cards Both sides", "long edge", "100%", "50 mm", "goods tokens along", "“3–4”"):
        assert words in sample.text
    assert "Fold" not in sample.text


@pytest.mark.parametrize(
    ("sides", "said", "unsaid"),
    [
        ("short-edge", "short edge", "Fold"),
        ("fold", "Fold page", "both sides"),
        ("fronts", "One side", "both sides"),
    ],
)
def test_assembly_notes_follow_the_sides(tmp_path, sides, said, unsaid):
    text = Book(tmp_path, "Play.", PAINTED, PrintSettings(sides=sides), players=2).text
    assert said in text
    assert not any(words in text for words in (unsaid, "small mark", "Join"))


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("a5", (148, 210))])
def test_every_word_is_printed_once_inside_the_margins(tmp_path, paper, size):
    words = [f"w{n}" for n in range(1500)]
    rules = (
        f"{' '.join(words[:500])}\n\n> - {' '.join(words[500:900])}\n\n"
        f"|a|b|\n|-|-|\n|x|{' '.join(words[900:])}|\n\n" + "m" * 300
    )
    book = Book(tmp_path, rules, settings=PrintSettings(paper=paper))
    assert re.findall(r"w[0-9]+", book.text) == words
    for page in book.pdf:
        assert [side / MM for side in page.get_size()] == pytest.approx(size, abs=0.1)
        text = page.get_textpage()
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert min(left, bottom, size[0] * MM - right, size[1] * MM - top) > 8 * MM


def test_no_heading_or_single_line_is_left_alone_by_a_break(tmp_path):
    sections = (f"## Head{n}\n\n" + "\\\n".join(f"s{n}x{i}" for i in range(4 + n % 5)) for n in range(45))
    book = Book(tmp_path, "\n\n".join(sections))
    split = 0
    for n in range(45):
        columns = [book.column(f"s{n}x{i}") for i in range(4 + n % 5)]
        assert book.column(f"Head{n}") == columns[0] == columns[1]
        assert columns[-2] == columns[-1]
        split += columns[0] != columns[-1]
    assert split


def test_a_long_table_repeats_its_head_in_each_column(tmp_path):
    book = Book(tmp_path, "|Rung|Worth|\n|-|-:|\n" + "".join(f"|r{n}|{7000 + n * 40}|\n" for n in range(110)))
    columns = {book.column(f"r{n}") for n in range(110)}
    assert len(columns) > 2
    assert {(page, left > 105) for page, left, _, _ in book.find("Rung")} == columns
    assert next(book.find("7000"))[3] == pytest.approx(next(book.find("Worth"))[3], abs=0.5)


def test_lists_are_numbered_and_indented(tmp_path):
    book = Book(tmp_path, "7. Outer\n   - Inner\n1. Next")
    assert "7. Outer Inner 8. Next" in book.text
    assert next(book.find("Inner"))[1] > next(book.find("Outer"))[1] + 3


@pytest.mark.parametrize(
    ("address", "color"),
    [("name=Red sun", (255, 0, 0)), ("name=Moon", (0, 255, 0)), ("side=back", (0, 0, 255))],
)
def test_a_piece_is_shown_cut_out_at_the_width_asked_for(tmp_path, address, color):
    book = Book(tmp_path, f"![](piece:deck?{address}&width=60)", PAINTED)
    assert book.widest(color) == pytest.approx(60, abs=1.5)


def test_a_landscape_piece_is_shown_the_way_it_is_read(tmp_path):
    book = Book(tmp_path, "![](piece:sign?width=80)", PAINTED)
    assert max(right - left for _, left, _, right in book.find("Sideways")) > 25


def test_a_piece_that_only_another_variant_has_is_left_out(tmp_path):
    book = Book(tmp_path, "![Luna](piece:deck?name=Moon) ![Sol](piece:deck)", PAINTED, players=2)
    assert errors(book.report) == []
    assert ("Luna" in book.text, "Sol" in book.text) == (False, True)


@pytest.mark.parametrize(
    ("address", "hint"),
    [
        ("dek", "`deck`"),
        ("deck?nme=Moon", "`name`"),
        ("deck?name=Mon", "`Moon`"),
        ("deck?name=Moon&least=2", "list"),
        ("deck?side=rear", "side=back"),
        ("chit?side=back", "`back`"),
    ],
)
def test_a_picture_of_no_piece_is_an_error_with_a_hint(tmp_path, address, hint):
    report = Book(tmp_path, f"Text\nand ![](piece:{address})", PAINTED).report
    assert errors(report) == [("unknown-piece", 2)]
    assert hint in report.diagnostics[-1].hint


def test_a_picture_file_is_placed_and_a_missing_one_is_a_placeholder(tmp_path):
    Image.new("RGB", (300, 200), (255, 0, 255)).save(tmp_path / "map.png")
    book = Book(tmp_path, "![](map.png?width=40)\n\n![](gone.png)\n\n![](../map.png)", PAINTED)
    assert book.widest((255, 0, 255)) == pytest.approx(40, abs=1.5)
    assert "gone.png" in book.text
    found = [(d.severity, d.code, d.line) for d in book.report.diagnostics if d.file.endswith("rules.md")]
    assert found == [("warning", "missing-picture", 3), ("warning", "missing-picture", 5)]


def test_faults_in_the_text_are_errors_at_their_line(tmp_path):
    rules = "{% if players > 9 %}\nNo.\n{% endif %}\n"
    rules += "At 10:30:00\ntake :ancor:\n\n|a|\n|-|\n|b|\n|ሀ|\n\n![](a.png?width=x)"
    assert sorted(errors(Book(tmp_path, rules).report)) == [
        ("bad-value", 12),
        ("missing-glyph", 10),
        ("unknown-icon", 5),
    ]


@pytest.mark.parametrize("text", ["ሀ", "# ሀ", "|a|\n|-|\n|ሀ|", "- a\n  - **ሀ**", "[a](https://ሀ)", "> `ሀ`"])
def test_check_finds_the_faults_that_setting_the_pages_would(tmp_path, text):
    (tmp_path / "game.yaml").write_text("rulebook: rules.md\ncomponents: {cards: {items: [{name: A}]}}")
    (tmp_path / "rules.md").write_text(f"# Rules\n\n{text}\n", "utf-8")
    checked = [(d.code, d.line) for d in punchboard.check(tmp_path).diagnostics]
    try:
        built = punchboard.build(tmp_path, out=tmp_path / "out").warnings
    except punchboard.GameError as failure:
        built = failure.diagnostics
    assert checked == [(d.code, d.line) for d in built]
    assert checked == [("missing-glyph", 3 + text.count("\n"))]


def test_nesting_past_the_limit_is_refused_and_not_dropped(tmp_path):
    assert errors(Book(tmp_path, "a\n\n" + ">" * 70 + " deep").report) == [("limit-exceeded", 3)]


def test_the_style_sets_fonts_and_colour(tmp_path):
    spec = SPEC.replace("rules.md", '{file: rules.md, font: Arvo, title_font: Bungee, color: "#800040"}')
    book = Book(tmp_path, "## Play\n\nWords.", spec)
    assert b"Arvo" in book.data and b"Bungee" in book.data
    assert book.widest((128, 0, 64)) == pytest.approx(180, abs=1.5)
    assert errors(Book(tmp_path, "", spec.replace("#800040", "mauvish")).report) == [("bad-value", 4)]


@pytest.mark.parametrize(("mark", "told"), [("true", True), ("false", False)])
def test_the_notes_tell_of_variant_marks_only_if_the_layout_prints_them(tmp_path, mark, told):
    spec = (
        "rulebook: rules.md\noptions: {players: [2, 3]}\n"
        "components: {deck: {count: players, layout: plain}}\n"
        f"layouts: {{plain: {{mark: {mark}, elements: {{}}}}}}"
    )
    assert ("small mark" in Book(tmp_path, "Play.", spec).text) == told


FOLDED = """\
rulebook: rules.md
print: {sides: fronts}
components:
  cards: {count: 10}
  heroes: {layout: hero, size: [26, 96], print: {paper: a5}, %s}
layouts: {hero: {extends: standee}}
"""


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("", "Heroes (page 3): Fold each at the middle line"),
        ("assembly: Glue **it** <b>.", "Heroes (page 3): Glue **it** <b>."),
        ("assembly: false", None),
    ],
)
def test_assembly_notes_say_what_the_component_or_its_layout_says(tmp_path, keys, said):
    text = Book(tmp_path, "Play.", FOLDED % keys).text
    assert said in text if said else "Heroes (" not in text
    assert ("Fold each" in text, "Cards (" in text) == (not keys, False)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("a: {count: players}, b: {count: 2, mark: false}", "no mark are always used."),
        ("a: {count: players}, chips: {count: players, mark: false}", "always used, except for the chips:"),
        ("chips: {count: players, mark: false}", "Not all player counts use all of the chips:"),
    ],
)
def test_the_note_on_marks_names_the_pieces_that_vary_without_one(tmp_path, more, said):
    spec = f"rulebook: rules.md\noptions: {{players: [2, 3]}}\ncomponents: {{{more}}}"
    assert said in Book(tmp_path, "Play.", spec).text


def test_a_heading_its_lead_in_and_the_first_item_share_a_column(tmp_path):
    spec, columns = "rulebook: rules.md\ncomponents: {a: {size: 20}}", set()
    for before in range(28, 40):
        rules = "Filler.\n\n" * before + "## Turns\n\nDo these.\n\n- Alpha\n" + "- More\n" * 60
        book = Book(tmp_path, rules, spec)
        assert book.column("Turns") == book.column("Alpha")
        columns.add(book.column("Turns"))
    assert len(columns) > 1


def test_a_table_cell_can_hold_a_line_break(tmp_path):
    book = Book(tmp_path, "| Act |\n|---|\n| Alpha&#10;Beta |")
    (_, left, top, _), (_, other, below, _) = next(book.find("Alpha")), next(book.find("Beta"))
    assert abs(left - other) < 1 and below - top > 3


def test_a_line_breaks_at_a_soft_hyphen_as_on_a_card(tmp_path):
    book = Book(tmp_path, "Dampf\xadschiff\xadfahrts\xadgesell\xadschaft " * 12)
    lines = pypdf.PdfReader(io.BytesIO(book.data)).pages[0].extract_text().splitlines()
    ends = {line.split()[-1] for line in lines if line.endswith("-")}
    assert ends and all(re.search("(Dampf|schiff|fahrts|gesell)-$", end) for end in ends)


def test_a_keyword_keeps_its_colour_except_in_the_dark_head_of_a_table(tmp_path):
    spec = SPEC + 'styles: {key: {color: "#ff0000", bold: true}}\nsymbols: {Flying: "[Flying]{key}"}'
    assert Book(tmp_path, "# Rules\n\n## Flying", spec).widest((255, 0, 0)) > 0
    assert Book(tmp_path, "| Flying |\n|-|\n| a |", spec).widest((255, 0, 0)) == 0
