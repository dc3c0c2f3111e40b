import base64
import html
import io
import re
import signal
import socket
import sys
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import resvg_py
from PIL import Image

from punchboard.editor import pictures as preview_pictures
from punchboard.editor import server as preview
from punchboard.editor.engine import Engine
from support.cli import run, start
from support.previews import CARDS, SPEC, TITLE, previewing, save, write_game

NAVY, RED = (0, 0, 128), (255, 0, 0)


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "game")


@pytest.fixture
def address(game):
    with previewing(game) as address:
        yield address


def fetch(address, path="/", **headers):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=30)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


def page(address, query=""):
    status, text = fetch(address, f"/?{query}")
    assert status == 200
    return text


def pictures(text):
    """Caption to address."""
    return {html.unescape(alt): url for url, alt in re.findall(r'<img [^>]*src="(.*?)" alt="(.*?)"', text)}


def drawn(address, url):
    """At 10 pixels to the mm."""
    svg = re.sub(r'(width|height)="([\d.]+)mm"', r'\1="\2"', fetch(address, url)[1])
    return Image.open(
        io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=10, skip_system_fonts=True)))
    ).convert("RGB")


def once(address, holds, query=""):
    """The page, as soon as `holds` is true of it."""
    deadline = time.monotonic() + 30
    while not holds(text := page(address, query)):
        assert time.monotonic() < deadline, text
        time.sleep(0.02)
    return text


def test_each_view_shows_the_chosen_variant(address):
    assert list(pictures(page(address))) == ["Axe", "Bow", "<b>Cod</b>"]
    assert list(pictures(page(address, "set.players=2"))) == ["Axe", "Bow"]
    assert list(pictures(page(address, "find=GREEN"))) == ["Bow"]
    (back,) = pictures(page(address, "view=backs")).values()
    assert drawn(address, back).getpixel((300, 400)) == (0, 0, 0)
    sheets = pictures(page(address, "view=sheets&paper=letter"))
    assert list(sheets) == ["Page 1", "Page 2"]
    assert drawn(address, sheets["Page 1"]).size == pytest.approx((2159, 2794), abs=6)
    assert "Deal the cards." in fetch(address, pictures(page(address, "view=rules"))["Page 1"])[1]


def test_a_choice_that_is_not_offered_falls_back(address):
    odd = "view=x&set.players=9&page=%C2%B2&paper=%ff&set.y=1&self=1"
    assert pictures(page(address, odd)) == pictures(page(address, "page=99")) == pictures(page(address))


def test_the_games_text_stays_text(address):
    text = page(address, "find=%22%3E%3Cscript%3E") + page(address)
    assert f"<h1>{html.escape(TITLE)}</h1>" in text
    assert "<script>" not in text
    assert "<b>Cod" not in text


@pytest.mark.parametrize(("size", "safe"), [("[40, 60]", 30), ("[39, 60]", 15)])
def test_guides_lie_on_the_cut_and_at_the_safe_distance(game, size, safe):
    save(
        game / "game.yaml",
        SPEC.replace("layout: card", f"size: {size}, layout: card").replace("5, 50", "5, 25"),
    )
    with previewing(game) as address:
        plain, guided = (drawn(address, pictures(page(address, q))["Axe"]) for q in ("", "guides=1"))
        sheets = [
            fetch(address, pictures(page(address, f"view=sheets&{q}"))["Page 1"])[1] for q in ("", "guides=1")
        ]

    def columns(picture, color):
        return {x for x in range(100) for y in range(300, 330) if picture.getpixel((x, y)) == color[:3]}

    bleed = (guided.width - plain.width) / 2
    for color, inside in ((preview_pictures.TRIM, 0), (preview_pictures.SAFE, safe)):
        found = columns(guided, color)
        assert (min(found) + max(found) + 1) / 2 == pytest.approx(bleed + inside, abs=1)
        assert not columns(plain, color)
        assert [color.hex in sheet for sheet in sheets] == [False, True]


def test_a_landscape_face_is_shown_the_way_that_it_is_read(game):
    corner = "      corner: {shape: rect, box: [0, 0, 4, 4], fill: red}\n"
    spec = SPEC.replace("  card:\n", "  card:\n    orientation: landscape\n")
    save(game / "game.yaml", spec.replace("      name:", corner + "      name:"))
    with previewing(game) as address:
        face = drawn(address, pictures(page(address))["Axe"])
    assert face.size == pytest.approx((889, 635), abs=6)
    assert (face.getpixel((20, 20)), face.getpixel((860, 610))) == (RED, NAVY)


def test_a_save_renames_only_the_pictures_that_it_changes(game, address):
    before = pictures(page(address))
    save(game / "cards.csv", CARDS.replace("navy", "red"))
    after = pictures(once(address, lambda text: pictures(text) != before))
    assert [name for name in before if before[name] != after[name]] == ["Axe"]
    assert drawn(address, after["Axe"]).getpixel((300, 400)) == RED


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("game.yaml", SPEC + "title: [", "bad-yaml"),
        ("cards.csv", CARDS.replace("navy", "red") + "long " * 200 + ",red,2\n", "text-overflow"),
    ],
    ids=["spec", "piece"],
)
def test_an_error_is_shown_beside_the_last_good_pictures_until_it_is_mended(game, address, name, text, said):
    before, sound = pictures(page(address)), (game / name).read_text(encoding="utf-8")
    save(game / name, text)
    broken = once(address, lambda text: said in text)
    assert "last good pictures" in broken
    assert pictures(broken) == before
    assert drawn(address, before["Axe"]).getpixel((300, 400)) == NAVY
    assert len(pictures(page(address, "draft=1"))) == (4 if said == "text-overflow" else 3)
    save(game / name, sound)
    assert "last good" not in once(address, lambda text: "No faults" in text)


def test_a_failed_check_is_shown_for_its_variant_and_the_pictures_go_on(game, address):
    save(game / "cards.csv", "name,color,least\nAxe,navy,2\nDart,red,2\n")
    text = once(address, lambda text: "check-failed" in text)
    assert list(pictures(text)) == ["Axe", "Dart"]
    assert "Fails for players=3" in text
    assert "Checks: 1 of 1 pass" in page(address, "set.players=2")


def test_a_game_that_does_not_load_at_first_appears_once_its_table_does(game):
    save(game / "game.yaml", SPEC.replace("cards.csv", "data/deck/cards.csv"))
    with previewing(game) as address:
        assert "missing-file" in page(address)
        save(game / "data/deck/cards.csv", CARDS)
        assert len(pictures(once(address, lambda text: "No faults" in text))) == 3


def test_a_picture_that_was_missing_appears_once_it_is_saved(tmp_path):
    save(tmp_path / "t.csv", "name,art\nAxe,art/axe.svg\n")
    with previewing(tmp_path / "t.csv") as address:
        assert "missing-picture" in page(address)
        square = '<rect width="9" height="9" fill="red"/>'
        save(
            tmp_path / "art/axe.svg",
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}</svg>',
        )
        text = once(address, lambda text: "No faults" in text)
        assert drawn(address, pictures(text)["Axe"]).getpixel((300, 450)) == RED


def test_a_large_deck_is_paged_and_only_what_is_asked_for_is_drawn(game, monkeypatch):
    save(game / "cards.csv", "name,color,least\n" + "".join(f"C{n},navy,2\n" for n in range(500)))
    draw, calls = preview_pictures.sheet_svg, []
    monkeypatch.setattr(preview_pictures, "sheet_svg", lambda *a, **k: calls.append(a) or draw(*a, **k))
    with previewing(game) as address:
        pages = [pictures(page(address, f"page={number}")) for number in (1, 2, 3)]
        assert [name for some in pages for name in some] == [f"C{n}" for n in range(500)]
        assert 'aria-label="C499"' in fetch(address, pages[2]["C499"])[1]
    assert len(calls) == 1


def test_it_serves_no_file_and_writes_none(game, address):
    before = sorted(game.parent.rglob("*"))
    paths = [
        "/game.yaml",
        "/../game/cards.csv",
        "/pictures/../cards.csv",
        "/preview.html",
        f"/{game.as_posix()}",
    ]
    assert {fetch(address, path)[0] for path in paths} == {404}
    assert {fetch(address, path)[0] for path in ("/?view=sheets", "/preview.css", "/preview.js")} == {200}
    assert sorted(game.parent.rglob("*")) == before


def test_it_answers_only_to_the_names_of_this_computer(address):
    hosts = {
        "localhost:1": 200,
        "127.0.0.1": 200,
        "site.example": 403,
        "localhost.site.example": 403,
        "": 403,
    }
    assert {host: fetch(address, "/version", Host=host)[0] for host in hosts} == hosts


def test_a_port_in_use_is_passed_over_unless_it_was_asked_for(game, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        monkeypatch.setattr(preview, "USUAL_PORT", port)
        with preview.listen(Engine(game), None) as server:
            host, instead = server.socket.getsockname()
        result = run("preview", game, "--port", port, "--no-open")
    assert host == "127.0.0.1"
    assert instead != port
    assert result.exit_code == 2
    assert f"port {port} cannot be used" in result.stderr


def test_a_name_that_is_no_game_ends_the_command(tmp_path):
    result = run("preview", tmp_path / "nowhere", "--port", 0, "--no-open")
    assert (result.exit_code, "missing-file" in result.stderr) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_the_command_opens_a_browser_tells_of_faults_and_stops_cleanly(game):
    with start(
        "preview", game, "--port", 0, "--open", env={"BROWSER": "echo opened %s"}, text=True
    ) as process:
        try:
            address = process.stdout.readline().split()[-1]
            process.stdout.readline()
            assert process.stdout.readline() == f"opened {address}\n"
            save(game / "game.yaml", SPEC + "colour: red\n")
            assert "game.yaml:16: error[unknown-key]" in process.stderr.readline()
            assert "unknown-key" in page(address)
        finally:
            process.send_signal(signal.SIGTERM)
        assert process.wait(30) == 0


def test_the_art_of_a_large_board_is_drawn_at_a_screens_size(tmp_path):
    Image.new("RGB", (4000, 4000), "navy").save(tmp_path / "map.jpg")
    spec = "components: {board: {size: 500, layout: picture, items: [{name: Map, image: map.jpg}]}}"
    save(tmp_path / "game.yaml", spec)
    with previewing(tmp_path) as address:
        svg = fetch(address, pictures(page(address))["Map"])[1]
    art = Image.open(io.BytesIO(base64.b64decode(re.search(r'base64,(.*?)"', svg)[1])))
    assert 1000 <= art.width <= 2000
