import io
import json
import shutil
import stat
import sys
import zipfile

import pytest
from pypdf import PdfReader

import punchboard
from punchboard.core.diagnostics import Place, error
from punchboard.editor import engine
from punchboard.editor.engine import EDITS, VIEWS
from punchboard.spec.locate import bundled_games
from support.editing import Page, contents, png, write
from support.previews import CARDS, SPEC, write_game


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "game")


@pytest.fixture
def page(game):
    return Page(game, game.parent)


def rename(page, name="Adze", **entries):
    return page.send("set-cells", rows=[0], field="name", cells=[[name]], **entries)


def test_the_first_change_that_needs_a_spec_writes_one_and_undo_takes_it_away(tmp_path):
    table = write(tmp_path, heroes_csv="name\nAnn\nBob\n", notes_csv="a\n1\n") / "heroes.csv"
    page, before = Page(table, tmp_path, size="tarot"), contents(tmp_path)
    picture = page.picture()
    assert "heroes.yaml" in page.ask("set-game", title="Heroes!")["note"]
    assert page.picture() == picture
    assert Page(table, tmp_path).ask("game")["title"] == "Heroes!"
    page.ask("undo")
    assert (contents(tmp_path), page.ask("game")["bare"], page.picture()) == (before, True, picture)


def test_a_bundled_kit_is_copied_before_its_first_edit(tmp_path):
    own = bundled_games()["ddos"].with_suffix("")
    page, before = Page("ddos", write(tmp_path / "ddos", mine_txt="mine").parent), contents(own)
    page.ask("table")
    assert list(contents(tmp_path)) == ["ddos/mine.txt"]
    assert "ddos-2" in rename(page)["result"]["note"]
    assert b"\nAdze," in (tmp_path / "ddos-2/computers.csv").read_bytes()
    assert contents(own) == before


def test_a_game_starts_from_a_theme_or_dropped_files_in_a_folder_of_its_own(tmp_path):
    page = Page(None, tmp_path)
    assert page.send("game")["refused"] == "No game is open."
    page.ask("start", theme="comic", title="Sky / Pirates")
    assert (page.ask("game")["title"], page.checked()["faults"]) == ("Sky / Pirates", [])
    for _ in range(2):
        page.ask(
            "start",
            files={"deck.csv": b"name\nAnn\n", "art/a.png": png("red"), "run.py": b"", ".git/x.csv": b""},
        )
    made = {"deck/deck.csv", "deck/art/a.png", "deck-2/deck.csv", "deck-2/art/a.png"}
    assert set(contents(tmp_path)) == made | {"sky-pirates/game.yaml", "sky-pirates/cards.csv"}


@pytest.mark.parametrize("spec", ["duel.yaml", "components/duel.yaml"])
def test_a_dropped_spec_of_any_name_is_opened_rather_than_its_tables(tmp_path, spec):
    page, table = Page(None, tmp_path), spec.replace("duel.yaml", "a.csv")
    text = b"title: Duel!\ncomponents: {foes: {items: a.csv}}"
    page.ask("start", files={"b.yaml": b"- {name: Bob}", table: b"name\nAnn\n", spec: text})
    assert page.ask("game")["title"] == "Duel!"


def test_a_session_that_gave_up_tells_why_and_recovers_by_undo(page):
    rename(page)
    page.engine.session.give_up(error("too-large", "there is no room", Place("game.yaml"), "free some"))
    assert (page.checked()["faults"][0]["text"], page.status["loads"]) == ("There is no room.", False)
    page.ask("undo")
    assert (page.checked()["errors"], page.cells()[0][0]) == (0, "Axe")


@pytest.mark.parametrize("name", ["../x.csv", "a/../../x.csv", "a\\..\\..\\x.csv"])
def test_a_dropped_name_cannot_leave_the_new_folder(tmp_path, name):
    assert "refused" in Page(None, tmp_path / "home").send("start", files={name: b"name\nA\n"})
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("cell", ["../out.png", ".git/hooks/out.png"])
def test_a_picture_is_not_written_outside_the_root_or_in_a_hidden_folder(tmp_path, cell):
    page = Page(write(tmp_path / "game", t_csv=f"name,art\nAxe,{cell}\n") / "t.csv", tmp_path)
    assert "left alone" in page.send("add-files", files={"out.png": png("red")})["refused"]
    assert list(contents(tmp_path)) == ["game/t.csv"]


def test_only_text_files_that_the_game_reads_are_shown_or_written(page, game):
    write(game, other_yaml="a: 1", play_py="print()")
    before = contents(game)
    assert page.ask("source", file="other.yaml")["files"] == ["game.yaml", "cards.csv", "rules.md"]
    for name in ("other.yaml", "play.py", "../new.yaml"):
        assert "not a file of this game" in page.send("set-source", file=name, text="x")["refused"]
    assert "refused" in page.send("add-files", files={"play.py": b"x"})
    assert contents(game) == before


def test_a_preview_takes_no_edit(game):
    page, before = Page(game, game, editable=False), contents(game)
    assert all("preview" in page.send(kind)["refused"] for kind in (*EDITS, "undo", "start", "copy-kit"))
    assert contents(game) == before


@pytest.mark.skipif(sys.platform == "win32", reason="it needs modes and links")
def test_a_save_keeps_the_files_mode_and_goes_through_a_link(game):
    (game / "cards.csv").rename(game / "real.csv")
    (game / "cards.csv").symlink_to("real.csv")
    (game / "real.csv").chmod(0o640)
    rename(Page(game, game))
    assert (game / "cards.csv").is_symlink()
    assert (game / "real.csv").read_text() == CARDS.replace("Axe", "Adze")
    assert stat.S_IMODE((game / "real.csv").stat().st_mode) == 0o640


def test_a_change_of_two_files_that_fails_halfway_leaves_both_as_they_were(page, game, monkeypatch):
    import os

    before, replace = contents(game), os.replace

    def failing(source, target):
        if target.name == "game.yaml":
            raise OSError(28, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    assert "Free some space" in page.send("add-component", title="Coins")["refused"]
    assert (contents(game), page.status["undo"]) == (before, "")


def test_undo_leaves_a_file_alone_that_was_changed_elsewhere_since(page, game):
    rename(page)
    write(game, cards_csv=CARDS + "Dart,red,2\n")
    assert "another program" in page.send("undo")["refused"]
    assert "Dart" in (game / "cards.csv").read_text()


def test_a_change_that_would_break_the_game_is_refused(page, game):
    before = contents(game)
    assert "break the game" in page.send("add-component", files={"bad.xlsx": b"\xd0\xcf\x11\xe0"})["refused"]
    assert contents(game) == before


@pytest.mark.parametrize(
    "original", [b"\xef\xbb\xbfa\r\nb\r\nc", b"a\r\nb\nc\r\n", "a\nb\nc é\n".encode("cp1252")]
)
def test_text_edits_keep_the_mark_the_encoding_and_each_line_end(game, original):
    page = Page(write(game, rules_md=original), game)
    source = page.ask("source", file="rules.md")
    page.ask("set-source", file="rules.md", digest=source["digest"], text=source["text"].replace("a", "A"))
    assert (game / "rules.md").read_bytes() == original.replace(b"a", b"A")


@pytest.mark.parametrize(
    ("keep", "kept", "copy"), [("mine", b"mine", "theirs"), ("theirs", b"theirs", "mine")]
)
def test_both_versions_survive_a_text_that_was_also_changed_elsewhere(page, game, keep, kept, copy):
    edit = {"file": "rules.md", "digest": page.ask("source", file="rules.md")["digest"], "text": "mine"}
    write(game, rules_md="theirs")
    assert page.send("set-source", **edit)["question"]["key"] == "keep"
    page.ask("set-source", **edit, keep=keep)
    assert [contents(game)[name] for name in ("rules.md", f"rules-{copy}.md")] == [kept, copy.encode()]


def test_broken_source_is_saved_with_its_fault_at_its_line_and_can_be_mended(page, game):
    edit = {"file": "game.yaml", "digest": page.ask("source")["digest"], "text": SPEC + "titel: x\n"}
    digest = page.ask("set-source", **edit)["digest"]
    assert [(fault["file"], fault["line"]) for fault in page.checked()["faults"]] == [("game.yaml", 16)]
    assert "does not load" in rename(page)["refused"]
    page.ask("set-source", file="game.yaml", digest=digest, text=SPEC)
    assert page.checked()["faults"] == []


def test_a_fault_is_a_sentence_that_leads_to_its_piece_and_element(page):
    page.ask("set-cells", rows=[1], field="name", cells=[["long " * 200]])
    (fault,) = page.checked()["faults"]
    assert fault["piece"] == {
        "component": "cards",
        "index": 1,
        "row": 1,
        "back": False,
        "element": '["name"]',
    }
    assert not any(sign in fault["text"] + fault["advice"] for sign in ("`", ".yaml", ".csv"))
    assert [row["row"] for row in page.ask("table", faulty=True)["some"]] == [1]
    assert [figure["index"] for figure in page.ask("gallery", faulty=True)["groups"][0]["figures"]] == [1]


def test_a_warning_can_be_accepted_on_its_element(page):
    page.on("name", "move-element", by=[-4, 0, 0, 0])
    (fault,) = page.checked()["faults"]
    page.ask("accept-warning", **fault["piece"], code=fault["code"])
    assert page.checked()["faults"] == []


def test_a_check_from_the_form_fails_and_solve_mends_it(tmp_path):
    page = Page(write(tmp_path, t_csv="name,type,count\nAxe,Tool,2\nCod,Food,2\n") / "t.csv", tmp_path)
    form = {"kind": "odds", "field": "type", "value": "Food", "draw": 2, "number": 1, "percent": 90}
    assert page.ask("try-check", **form)["now"] == [
        {"variant": "", "value": "83.3%", "passes": False}
    ]  # 1 − 1/6
    page.ask("add-check", **form)
    page.ask("add-check", kind="count", comparison="exactly", number=5)
    assert [check["status"] for check in page.checked()["checks"]] == ["failed", "failed"]
    assert [(c["name"], c["to"]) for c in page.ask("solve")["changes"]] == [("Cod", 3)]  # 1 − 1/10
    assert "refused" in page.send("apply-solution", counts=[4])
    page.ask("apply-solution", counts=[3])
    assert page.checked()["faults"] == []
    page.ask("remove-check", name="There are exactly 5 cards")
    assert len(page.checked()["checks"]) == 1


@pytest.mark.parametrize(
    ("check", "why"),
    [
        ("expect: count(cards) == 4", "With 2 players: it is 2, but should be 4."),
        (
            "expect: \"chance(cards, {'name': 'Axe'}, draw=1) >= 0.75\"",
            "With 2 players: the chance is 50%, but should be at least 75%.",
        ),
        (
            "each: cards, expect: item.least > 2",
            "With 2 players: “Axe”: its least is 2, but should be more than 2;",
        ),
        ("expect: 1 > 2, waived: It is a draft.", "Waived: It is a draft."),
    ],
)
def test_a_failing_check_says_why_without_its_formula(game, check, why):
    write(game, game_yaml=SPEC.replace("expect: count(cards) >= players", check))
    found = Page(game, game).checked()
    assert found["checks"][0]["message"].startswith(why)
    assert not any("(" in fault["text"] or "item." in fault["text"] for fault in found["faults"])


def test_downloads_have_the_bytes_of_a_build_after_any_edits(page, game, tmp_path):
    page.checked()
    rename(page)
    page.on("name", "move-element", by=[1, 1, 0, 0])
    settings = {"options": {"players": "3"}, "paper": "letter", "sides": "fold", "ink": "grey"}
    punchboard.build(game, out=tmp_path / "out", formats=["pdf", "svg"], **settings)
    built = contents(tmp_path / "out")
    for more in ({}, {"rules": True}):
        answer = page.send("download", **settings, **more)
        assert answer["data"] == built[answer["result"]["name"]]
        assert answer["result"]["name"].endswith("-rules.pdf") == bool(more)
    archive = zipfile.ZipFile(io.BytesIO(page.send("download", **settings, format="svg")["data"]))
    assert {name: archive.read(name) for name in archive.namelist()} == {
        n: d for n, d in built.items() if n.startswith("svg/")
    }


def test_a_game_with_errors_downloads_only_as_a_draft(page):
    rename(page, "long " * 200)
    assert page.send("download")["question"]["key"] == "draft"
    assert page.send("download", draft="yes")["data"].startswith(b"%PDF")


def test_only_what_changed_since_a_saved_print_is_printed(page, game, monkeypatch):
    monkeypatch.chdir(game)
    name = page.ask("remember-print", name="Friday night")["name"]
    rename(page)
    page.checked()
    sheets = page.ask("sheets", since=name)
    assert (sheets["pieces"], [gone["name"] for gone in sheets["remove"]]) == (1, ["Axe"])
    pdf = page.send("download", since=name)["data"]
    assert [word in PdfReader(io.BytesIO(pdf)).pages[0].extract_text() for word in ("Adze", "Bow")] == [
        True,
        False,
    ]
    assert punchboard.build(game, since=name).files[0].read_bytes() == pdf


def test_an_edit_shows_before_the_whole_game_is_checked_and_the_check_takes_many_steps(game, monkeypatch):
    write(
        game,
        cards_csv=CARDS + "".join(f"C{number},navy,2\n" for number in range(40)) + "long " * 200 + ",red,2\n",
    )
    monkeypatch.setattr(engine, "STEP_SECONDS", 0)
    page, steps = Page(game, game), 0
    rename(page)
    while page.send("status")["status"]["checking"]:
        steps += 1
        assert page.ask("piece", index=0)["label"] == "Adze"
    assert steps > 40
    assert page.engine.session.report.diagnostics == punchboard.check(game).diagnostics != ()


def test_the_last_good_pictures_keep_the_last_good_rulebook(game):
    page = Page(game, game, editable=False)
    page.checked()
    write(game, rules_md="Deal {{ nothing }} cards.")
    assert page.checked()["errors"] == 1
    (figure,) = page.ask("sheets", rules=True, good=True, options={"players": "2"})["groups"][0]["figures"]
    assert "Deal the cards." in page.ask("picture", key=figure["picture"]["key"])["svg"]


@pytest.mark.skipif(sys.platform == "win32", reason="the working folder cannot be removed")
def test_it_outlasts_the_replacing_of_the_games_folder(game, monkeypatch):
    monkeypatch.chdir(game)
    page = Page(".", game)
    shutil.rmtree(game)
    page.engine.work()
    assert page.checked()["faults"][0]["code"] == "missing-file"
    write(write_game(game), cards_csv=CARDS + "Dart,red,2\n")
    assert (page.checked()["faults"], len(page.cells())) == ([], 4)


@pytest.mark.parametrize("wrong", [None, -1, 10**30, "", "x", [], [[1]], {"a": []}, True], ids=repr)
def test_a_message_with_wrong_entries_is_refused_and_never_a_crash(page, wrong):
    keys = "index row rows was element key value words field cells kind by at size to"
    keys += " options page line file text"
    for kind in (*VIEWS, *EDITS):
        for sound in ({}, {"index": 0, "element": '["name"]', "key": "color", "field": "name"}):
            assert page.send(kind, **dict.fromkeys(keys.split(), wrong) | sound).keys() & {
                "result",
                "refused",
                "question",
            }
    assert "refused" in json.loads(page.engine.answer(json.dumps(wrong)).json)
