"""Every request goes to a loopback server of the test's own, whatever address the reader asks for."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from punchboard.core import limits
from punchboard.spec.load import load_game
from punchboard.spec.tables import google_sheets, is_link
from support.tables import read_source, refusal, xlsx

BASE = "https://docs.google.com/spreadsheets/d/"
LINK = BASE + "abc_1/edit?usp=sharing#gid=7"
CSV = (200, {"Content-Type": "text/csv"}, b"name,cost\nAxe,3\n")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        answer = self.server.answers.pop(0)
        if answer is None:
            self.server.finished.wait(10)
            return
        status, headers, body = answer
        with suppress(OSError):
            self.send_response_only(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.answers, server.asked, server.finished = [], [], threading.Event()
    open_url = google_sheets.open_url

    def open_locally(url, timeout):
        server.asked.append(url)
        return open_url(f"http://127.0.0.1:{server.server_port}/", timeout)

    monkeypatch.setattr(google_sheets, "open_url", open_locally)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("PUNCHBOARD_CACHE_DIR", str(tmp_path / "cache"))
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    yield server
    server.finished.set()
    server.shutdown()
    server.server_close()


def redirect(url):
    return 307, {"Location": url}, b""


@pytest.mark.parametrize(
    ("link", "export"),
    [
        (LINK, "abc_1/export?format=csv&gid=7"),
        (
            BASE + "abc/edit?resourcekey=0-x_Y#gid=7&range=A2%3AD9",
            "abc/export?format=csv&gid=7&range=A2:D9&resourcekey=0-x_Y",
        ),
        (BASE + "abc/edit#gid=7&range=B5", "abc/export?format=csv&gid=7"),
        ("docs.google.com/spreadsheets/u/1/d/abc", "abc/export?format=csv"),
        (BASE + "e/2P-x/pubhtml?gid=3", "e/2P-x/pub?output=csv&gid=3"),
    ],
)
def test_a_link_is_read_through_its_export_address(tmp_path, server, link, export):
    onward = "https://doc-0s-sheets.googleusercontent.com/export/x"
    server.answers += [redirect(onward), CSV]
    result = read_source(tmp_path, link)
    assert (result.rows, result.table.folder) == ([{"name": "Axe", "cost": 3}], tmp_path)
    assert server.asked == [BASE + export, onward]


def test_a_link_that_names_its_sheet_reads_that_one(tmp_path, server):
    def add(first):
        first.parent.create_sheet("Sea Foes").append(["name"])
        first.parent["Sea Foes"].append(["Reef"])

    server.answers.append((200, {}, xlsx([["name"], ["Bow"]], add)))
    assert read_source(tmp_path, BASE + "abc/gviz/tq?tqx=out:csv&sheet=Sea%20Foes").rows == [{"name": "Reef"}]
    assert server.asked == [BASE + "abc/export?format=xlsx"]


@pytest.mark.parametrize(
    "rest", ["tq=select+A", "sheet=Foes&range=A1:B2", "range=Foes!A1:B2", "resourcekey=a%26b"]
)
def test_a_link_whose_cells_cannot_be_kept_is_refused(tmp_path, server, rest):
    assert (refusal(read_source, tmp_path, f"{BASE}abc/gviz/tq?{rest}").code, server.asked) == (
        "bad-link",
        [],
    )


def test_a_sheet_is_chosen_by_name_from_the_whole_workbook(tmp_path, server):
    server.answers.append((200, {}, xlsx([["name"], ["Bow"]])))
    assert read_source(tmp_path, LINK, sheet="Sheet").rows == [{"name": "Bow"}]
    assert server.asked == [BASE + "abc_1/export?format=xlsx"]


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ((401, {}, b""), "private-sheet"),
        ((403, {}, b""), "private-sheet"),
        ((200, {"Content-Type": "text/html; charset=utf-8"}, b"Sign in"), "private-sheet"),
        (redirect("https://accounts.google.com/ServiceLogin"), "private-sheet"),
        ((404, {}, b""), "bad-link"),
        ((500, {}, b""), "download-failed"),
        ((200, {"Content-Length": "999"}, b"name\nAx"), "download-failed"),
        (redirect("http://docs.google.com/x"), "download-failed"),
        (redirect("https://docs.google.com.invalid/x"), "download-failed"),
        (redirect("https://docs.google.com@other.invalid/x"), "download-failed"),
    ],
)
def test_a_failed_download_names_its_cause_and_goes_no_further(tmp_path, server, answer, code):
    server.answers.append(answer)
    fault = refusal(read_source, tmp_path, LINK)
    assert (fault.code, fault.file, fault.line, len(server.asked)) == (code, "game.yaml", 3, 1)


def test_redirects_come_to_an_end(tmp_path, server):
    server.answers += [redirect("/again")] * 10
    assert "too many" in refusal(read_source, tmp_path, LINK).message


def test_a_silent_server_times_out(tmp_path, server, monkeypatch):
    monkeypatch.setattr(google_sheets, "TIMEOUT_SECONDS", 0.1)
    server.answers.append(None)
    assert "over 0.1 seconds" in refusal(read_source, tmp_path, LINK).message


def test_a_huge_sheet_is_refused(tmp_path, server, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_FILE_BYTES", 10)
    server.answers.append(CSV)
    assert refusal(read_source, tmp_path, LINK).code == "limit-exceeded"


@pytest.mark.parametrize(
    "link", ["https://other.invalid/a.csv", "https://docs.google.com.invalid/spreadsheets/d/a", BASE + "../x"]
)
def test_other_addresses_are_refused_unasked(tmp_path, server, link):
    assert (refusal(read_source, tmp_path, link).code, server.asked) == ("bad-link", [])


def test_offline_uses_the_last_good_copy(tmp_path, server):
    assert refusal(read_source, tmp_path, LINK, offline=True).code == "no-offline-copy"
    server.answers += [CSV, (200, {}, b"name\nBow\n"), (503, {}, b"busy")]
    read_source(tmp_path, LINK)
    read_source(tmp_path, LINK)
    assert "--offline" in refusal(read_source, tmp_path, LINK).hint
    assert read_source(tmp_path, LINK, offline=True).rows == [{"name": "Bow"}]
    assert len(server.asked) == 3


def test_a_cache_that_cannot_be_written_only_warns(tmp_path, server):
    (tmp_path / "cache").touch()
    server.answers.append(CSV)
    assert read_source(tmp_path, LINK).faults == [("warning", "copy-not-kept", 3)]


def test_a_path_is_not_a_link():
    assert is_link(LINK) and not is_link("C://cards.csv") and not is_link("art/*.png")


def test_a_link_is_a_game_and_loads_again_offline(tmp_path, server, monkeypatch):
    monkeypatch.chdir(tmp_path)
    server.answers.append(CSV)
    for offline in (False, True):
        (item,) = load_game(LINK, offline=offline).components["cards"].table.items
        assert (item.fields, item.place.line) == ({"name": "Axe", "cost": 3}, 2)
    assert len(server.asked) == 1


def test_a_spec_takes_its_items_from_a_link(tmp_path, server):
    server.answers.append(CSV)
    (tmp_path / "game.yaml").write_text(f"components: {{tools: {{items: '{LINK}'}}}}")
    assert [item.fields["name"] for item in load_game(tmp_path).components["tools"].table.items] == ["Axe"]
