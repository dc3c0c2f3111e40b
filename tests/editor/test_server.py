import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from punchboard.editor.server import MESSAGE_TYPE
from support.editing import contents
from support.previews import served, write_game

EDIT = json.dumps({"type": "set-game", "title": "Changed"})


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path)


@pytest.fixture
def host(game):
    with served(game) as address:
        yield urlsplit(address).netloc


def request(host, method, path, body=None, **headers):
    connection = HTTPConnection(host, timeout=30)
    try:
        connection.request(method, path, body, {name: value for name, value in headers.items() if value})
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def test_it_takes_edits_only_from_its_own_page(game, host):
    before, own = contents(game), {"Origin": f"http://{host}", "Content-Type": MESSAGE_TYPE}
    for wrong in (
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "http://site.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://site.example", "Host": "site.example"},
        {"Content-Type": "text/plain"},
    ):
        assert request(host, "POST", "/message", EDIT, **own | wrong)[0] == 403
    assert request(host, "POST", "/message", **own | {"Content-Length": str(2**40)})[0] == 413
    assert contents(game) == before
    assert request(host, "POST", "/message", EDIT, **own)[0] == 200
    assert "title: Changed" in (game / "game.yaml").read_text()


def test_it_serves_its_own_page_unframed_and_no_other_file(host):
    status, headers, _ = request(host, "GET", "/")
    assert (status, headers["X-Frame-Options"]) == (200, "DENY")
    assert request(host, "GET", "/core/dom.js")[0] == 200
    for path in ("/game.yaml", "/../engine.py", "/core/../../templates/preview.css", "/types.d.ts"):
        assert request(host, "GET", path)[0] == 404
