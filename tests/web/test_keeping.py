"""Nothing is lost: over a reload, offline, in two tabs, and when the worker dies."""

import io
import zipfile

from web.visits import DECK, native_pdf, words_of, write_files, zipped

_NO_ROOM = """() => {
  const put = IDBObjectStore.prototype.put;
  self.makeRoom = () => { IDBObjectStore.prototype.put = put };
  IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError") };
}"""
_HOLD_NEXT_MESSAGE = """() => new Promise((held) => {
  const [read, gate] = [Blob.prototype.arrayBuffer, new Promise((resolve) => (self.letGo = resolve))];
  Blob.prototype.arrayBuffer = function () {
    held();
    return gate.then(() => read.call(this));
  };
})"""


def _stored(tab):
    return tab.page.locator(".stored-game b")


def _open_stored(tab, position=0):
    _stored(tab).nth(position).click()
    return tab.in_game()


def test_an_edit_outlasts_a_reload_offline_and_a_closed_tab(visit):
    visitor = visit()
    tab = visitor.tab().start({"deck.csv": DECK})
    tab.type_over("Otter", "Beaver")
    visitor.host.online = False
    visitor.context.set_offline(True)
    tab.page.reload()
    tab.in_game().sees("Beaver")
    words = words_of(tab.pdf())
    assert (words.count("Beaver"), words.count("Otter"), words.count("Heron")) == (2, 0, 3)

    tab.page.close()
    tab = _open_stored(visitor.tab())
    assert words_of(tab.pdf()) == words


def test_offline_a_part_that_was_never_fetched_is_named_and_the_edit_can_be_undone(visit):
    visitor = visit()
    tab = visitor.tab().start({"deck.csv": DECK})
    tab.type_over("Otter", "Beaver")
    visitor.host.online = False
    tab.type_over("Heron", "騎士")
    tab.sees("This needs the font for Chinese, Japanese and Korean, which could not be fetched")
    tab.click("Download PDF")
    assert "could not be fetched" in tab.bad_news()
    tab.click("Undo")
    assert "Heron" in words_of(tab.pdf())
    visitor.host.online = True
    tab.click("Redo")
    assert "騎士" in words_of(tab.pdf())


def test_two_tabs_keep_each_others_edits(visit):
    visitor = visit()
    one = visitor.tab().start({"deck.csv": DECK})
    other = _open_stored(visitor.tab())
    other.click("Table")
    one.type_over("Otter", "Beaver")
    other.sees("Beaver")
    other.type_over("Heron", "Stork")
    one.sees("Stork")
    words = words_of(one.pdf())
    assert (words.count("Beaver"), words.count("Stork")) == (2, 3)

    # Both write at once: this one has not yet seen what the other has stored.
    stale = """async () => {
      const { read, write } = await import(new URL("worker/store.js", document.querySelector("script").src));
      const id = JSON.parse(Object.values(sessionStorage)[0]).stored;
      const { game } = await read(id, new Map());
      const file = (value) => new Map([["deck/deck.csv", value]]);
      return write(game, file(new Uint8Array()), "new", file("old"));
    }"""
    assert other.page.evaluate(stale) is False
    assert words_of(other.pdf()) == words

    # One deletes the game that the other is working on, which stores it again at its next change.
    other.first_screen().click("Delete “Deck”", "Delete")
    _stored(other).wait_for(state="detached")
    one.type_over("Stork", "Crane")
    other.page.evaluate("dispatchEvent(new Event('focus'))")
    assert words_of(_open_stored(other).pdf()) == words_of(one.pdf())


def test_work_outlasts_a_crash_of_the_worker(visit):
    tab = visit().tab().start({"deck.csv": DECK})
    tab.type_over("Otter", "Beaver")
    tab.page.evaluate(_HOLD_NEXT_MESSAGE)
    tab.page.workers[0].evaluate("setTimeout(() => { throw new Error('down') }), null")
    tab.page.get_by_text("Getting ready").wait_for()
    with tab.page.expect_worker():
        tab.page.evaluate("letGo()")
    tab.type_over("Heron", "Stork")
    words = words_of(tab.pdf())
    assert (words.count("Beaver"), words.count("Stork")) == (2, 3)


def test_a_full_store_is_told_and_the_work_can_still_be_saved(visit):
    tab = visit().tab().start({"deck.csv": DECK})
    tab.page.workers[0].evaluate(_NO_ROOM)
    tab.type_over("Otter", "Beaver")
    tab.sees("This browser will not store your changes")
    assert b"Beaver" in zipfile.ZipFile(io.BytesIO(tab.download("Save project")[1])).read("deck.csv")
    tab.page.workers[0].evaluate("makeRoom()")
    tab.type_over("Heron", "Stork")
    tab.page.locator(".unstored").wait_for(state="detached")
    tab.page.reload()
    assert "Beaver" in words_of(tab.in_game().pdf())


def _unpack(data, folder):
    zipfile.ZipFile(io.BytesIO(data)).extractall(folder)


def test_a_saved_table_builds_on_the_desktop_and_opens_beside_the_stored_one(tab, tmp_path):
    tab.start({"deck.csv": DECK}).type_over("Otter", "Beaver")
    name, data = tab.download("Save project")
    _unpack(data, tmp_path / "deck")
    saved = native_pdf(tmp_path, "deck")
    assert (name, words_of(saved)) == ("deck.zip", words_of(tab.pdf()))

    tab.type_over("Heron", "Stork")
    tab.drop(tab.page.locator("main"), {name: data})
    tab.button("Undo").and_(tab.page.locator(":disabled")).wait_for()
    assert tab.pdf() == saved
    tab.first_screen()
    _stored(tab).nth(1).wait_for()
    assert "Stork" in words_of(_open_stored(tab, 1).pdf())


def test_a_saved_kit_keeps_all_but_its_hidden_files_through_the_page(tab, tmp_path):
    tab.page.locator(".kit-tiles").get_by_text("DDoS", exact=True).click()
    _unpack(tab.in_game().download("Save project")[1], tmp_path / "ddos")
    files = {
        str(path.relative_to(tmp_path)): path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()
    }
    assert any(name.endswith(".py") for name in files)

    # Packed again as a file manager does, with its folder.
    tab.first_screen().start({"Archive.zip": zipped(files | {"__MACOSX/ddos/._game.yaml": b""})})
    assert tab.pdf() == native_pdf(tmp_path, "ddos")
    again = zipfile.ZipFile(io.BytesIO(tab.first_screen().download("Save “DDoS” as a zip")[1]))
    unhidden = {name: data for name, data in files.items() if "/." not in name}
    assert {f"ddos/{name}": again.read(name) for name in again.namelist()} == unhidden


def test_a_folder_can_be_chosen(tab, tmp_path):
    spec = b"title: River\ncomponents:\n  cards: {items: tables/deck.csv}\n"
    write_files(tmp_path / "river", {"game.yaml": spec, "tables/deck.csv": DECK, ".git/config": b""})
    tab.page.get_by_label("Choose a folder").set_input_files(tmp_path / "river")
    assert tab.in_game().pdf() == native_pdf(tmp_path, "river")
