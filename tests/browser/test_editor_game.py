"""From the first screen to the PDF: starting, checks, faults, printing and the source."""

import io
import zipfile

import openpyxl
import pytest
from pypdf import PdfReader

import punchboard
from support.editing import write
from support.previews import CARDS, SPEC, save, write_game

DECK = "Name;Type;Qty;Rules\nAxe;Tool;2;Chop.\nCod;Food;3;Swim.\nPie;Food;1;Eat.\n"


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "game")


def test_a_table_becomes_a_two_sided_deck_with_its_own_layout_a_check_and_the_pdf_of_a_build(
    editor, tmp_path
):
    screen = editor(None)
    screen.page.locator("input[type=file]").first.set_input_files(
        write(tmp_path / "in", deck_csv=DECK) / "deck.csv"
    )
    screen.sees("3 rows give 6 pieces.")
    screen.choose("Headings", "In row 2")
    screen.sees("2 rows give").click("Undo")
    screen.choose("What “Rules” is", "Flavour text, in italics")
    screen.click("Looks right", "Design it")
    screen.drag((30, 12), (30, 14))
    screen.click("Back", "Add a back", "Checks", "Add a check", "Add the check")
    screen.sees("Checks: 1 of 1 pass")
    assert not any(sign in screen.page.inner_text("body") for sign in ("`", "{{", "=="))
    name, pdf = screen.download("Download PDF")
    report = punchboard.build(tmp_path / "deck", out=tmp_path / "out")
    assert (name, pdf, report.pages, report.sheets) == ("deck.pdf", report.files[0].read_bytes(), 2, 1)
    assert "layout: cards-front" in (tmp_path / "deck/game.yaml").read_text()


def test_by_keyboard_a_theme_becomes_a_game_with_a_check_and_a_pdf(editor, tmp_path):
    screen = editor(None)
    screen.tab_to(screen.button("Meadow", exact=False))
    screen.press("Enter")
    screen.type("Garden\n")
    screen.activate("Checks", "Add a check", "The odds of a hand", "Add the check")
    assert "chance(cards" in (tmp_path / "garden/game.yaml").read_text()
    screen.activate("Undo", "Print")
    screen.tab_to("Paper")
    screen.press("L")
    screen.sees("of Letter paper")
    _, pdf = screen.download(lambda: screen.activate("Download PDF"))
    assert PdfReader(io.BytesIO(pdf)).pages[0].mediabox.width == pytest.approx(612, abs=0.1)


def test_a_kit_opens_from_the_first_screen_and_is_copied_at_its_first_edit(editor, tmp_path):
    screen = editor(None)
    screen.button("DDoS", exact=False).click()
    screen.sees("Smart Bulb").click("Table")
    assert list(tmp_path.iterdir()) == []
    screen.cell(0, 0).click()
    screen.type("Lamp\n")
    assert "\nLamp," in (tmp_path / "ddos/computers.csv").read_text()


def test_a_workbook_shows_its_sheets_and_left_out_rows_and_is_copied_to_be_edited(editor, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Heroes"
    for sheet, names in ((book.active, "Ann Bob Cy"), (book.create_sheet("Foes"), "Orc Imp Elf")):
        for row in (("Name", "Count"), *((name, 2) for name in names.split()), ("Total", 6)):
            sheet.append(row)
    book.save(tmp_path / "deck.xlsx")
    screen = editor(tmp_path / "deck.xlsx")
    screen.tab_to("Foes 3 rows")
    screen.press("Space")
    screen.page.get_by_alt_text("Orc").wait_for()
    screen.activate("Keep it: row 5")
    screen.sees("4 rows give 12 pieces.").click("Theme")
    screen.button("Comic", exact=False).click()
    screen.settle().click("Looks right", "Copy to CSV and edit here")
    assert (tmp_path / "game.yaml").read_text().count("theme: comic") == 2
    screen.cell(0, 0).click()
    screen.type("Ogre\n")
    assert (tmp_path / "deck-Foes.csv").read_text() == "Name,Count\nOgre,2\nImp,2\nElf,2\nTotal,6\n"


def test_a_failing_check_is_mended_by_the_counts_that_solve_proposes(editor, tmp_path):
    screen = editor(write(tmp_path, deck_csv=DECK) / "deck.csv", "view=checks")
    assert screen.page.get_by_role("row", name="Food").inner_text().split() == ["Food", "4", "100%"]
    screen.click("Add a check")
    screen.choose("Which pieces", "Those whose “Type” is")
    screen.field("Number").fill("5")
    screen.sees("At present: 2, so it fails.").click("Add the check")
    screen.sees("1 error").click("Find counts that pass", "Use these counts")
    screen.sees("No faults")
    assert (tmp_path / "deck.csv").read_text() == DECK.replace("Tool;2", "Tool;5")


def test_a_fault_stays_in_view_and_leads_to_its_element(editor, game):
    save(game / "cards.csv", CARDS + "long " * 200 + ",red,2\n")
    screen = editor(game, "view=faces")
    screen.field("Only faulty").check()
    screen.sees("1 face on 1 piece.").activate("1 error", "Show the piece")
    screen.sees("4 of 4")
    assert screen.page.get_by_role("listbox").get_by_role("option", selected=True).inner_text() == "Name"
    screen.button("Download PDF").click()
    name, _ = screen.download(
        lambda: screen.page.get_by_role("button", name="Download a draft anyway").click()
    )
    assert name == "game.pdf"


def test_print_settings_show_their_sheets_and_what_changed_since_a_saved_print(editor, game):
    screen = editor(game, "view=sheets")
    screen.sees("2 pages on 1 sheet of A4 paper.")
    screen.choose("Players", "2")
    screen.choose("Sides", "Fronts only")
    screen.sees("1 page on 1 sheet").sees("for 2 pieces").click("Grey", "Save this print")
    screen.fill("Name", "Friday")
    screen.choose("Print", "What changed since Friday")
    screen.sees("Nothing new to print")
    save(game / "cards.csv", CARDS.replace("Bow", "Sling"))
    screen.sees("for 1 piece").sees("1 × Bow")
    screen.choose("Format", "SVG drawings")
    _, data = screen.download("Download in this format")
    assert any("Sling" in name for name in zipfile.ZipFile(io.BytesIO(data)).namelist())


def test_the_source_is_typed_in_with_its_faults_at_their_lines(editor, game):
    screen = editor(game, "view=source")
    screen.tab_to("The text of game.yaml")
    screen.press("Control+End")
    screen.type("titel: x")
    screen.sees("1 error")
    assert screen.page.locator(".lines > div").nth(15).get_attribute("class") == "error"
    screen.press("Shift+Home", "Delete", "Control+s")
    screen.sees("No faults")
    assert (game / "game.yaml").read_text() == SPEC

    screen.choose("File", "rules.md")
    save(game / "rules.md", "Theirs.")
    screen.page.locator(".lines", has_text="Theirs.").wait_for()
    with screen.held_back("set-source"):
        screen.field("The text of rules.md").fill("Mine.")
        save(game / "rules.md", "Theirs again.")
    screen.page.get_by_role("button", name="Use mine").click()
    screen.settle()
    assert [(game / name).read_text() for name in ("rules.md", "rules-theirs.md")] == [
        "Mine.",
        "Theirs again.",
    ]


def test_a_download_straight_after_typing_has_what_was_typed(editor, game):
    screen = editor(game, "view=source")
    screen.choose("File", "cards.csv")
    screen.field("The text of cards.csv").fill(CARDS.replace("Axe", "Adze"))
    _, pdf = screen.download("Download PDF")
    assert "Adze" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()


@pytest.mark.parametrize("size", [(1280, 720), (360, 740)], ids=["laptop", "phone"])
def test_every_screen_fits_and_has_no_serious_accessibility_finding(editor, game, axe, size):
    save(game / "cards.csv", CARDS + "long " * 200 + ",red,2\n")
    screen, findings = editor(game, size=size), {}
    for step in (
        *("Add icon", "Close", "Add text", "Colour: #1a1a1a", "Close", "Table", "How it is read"),
        *(
            "Pieces",
            "1 error, 1 warning",
            "Checks",
            "Add a check",
            "Close",
            "Print",
            "Source",
            "Start another game",
        ),
    ):
        screen.click(step)
        assert screen.page.evaluate("document.querySelector('main').scrollWidth") <= size[0], step
        if step not in ("Close", "Start another game"):
            assert screen.in_view(screen.page.get_by_text("Download PDF")), step
        if step != "Close" and (found := screen.serious_findings(axe)):
            findings[step] = found
    assert findings == {}
