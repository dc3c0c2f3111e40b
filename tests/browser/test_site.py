"""The download site in Chromium with JavaScript off, from a file and from a sub-path of a server."""

import threading
from contextlib import chdir
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urldefrag, urlsplit
from urllib.request import url2pathname

import pytest
from PIL import Image

from support.builds import edit, ferry, pdf_text, write
from support.cli import run

SCRIPT = "Tom & <script>x</script>"
SUB_PATH = "club/play tests"
CONTRAST = """() => {
  const channels = color => color.match(/[\\d.]+/g).map(Number);
  const light = color => channels(color).slice(0, 3).map(c => c / 255)
    .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
  const ground = e => channels(getComputedStyle(e).backgroundColor)[3] === 0
    ? ground(e.parentElement) : getComputedStyle(e).backgroundColor;
  return Math.min(...[...document.body.querySelectorAll('*')].filter(e => e.innerText).map(e => {
    const ratio = light(getComputedStyle(e).color) / light(ground(e));
    return Math.max(ratio, 1 / ratio);
  }));
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture(scope="module")
def root(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with chdir(folder):
        game = ferry()
        Image.new("RGB", (900, 300), "navy").save("ferry/map.png")
        wide = "| A | B | C | D | E | F |\n" + "|---" * 6 + "|\n" + "| Harbourmasters " * 6 + "|\n"
        edit("ferry/rules.md", "boats.", f"boats. :anchor:\n\n![Map](map.png) ![Punt](piece:boats)\n\n{wide}")
        other = write(
            "tom & é.yaml",
            f"title: {SCRIPT}\noptions: {{lang: {{values: [en, de], default: en}}}}\n"
            "components: {chips: {size: [20, 20], shape: hex, items: [{name: A}]}}",
        )
        others = [
            write(
                f"{name}.yaml",
                f"minutes: {minutes}\noptions: {{players: {players}}}\ncomponents: {{a: {{size: 9}}}}",
            )
            for name, minutes, players in (("quick", 20, [2]), ("long", [90, 120], [2, 5]))
        ]
        edit("ferry/game.yaml", "title:", "minutes: 45\ntitle:")
        result = run("site", game, other, *others, "--out", Path("www", SUB_PATH))
    assert result.exit_code == 0, result.output
    return folder / "www"


@pytest.fixture(scope="module")
def served(root):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=root)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH.replace(' ', '%20')}/"
        server.shutdown()


@pytest.fixture(params=["file", "server"])
def base(request, root, served):
    return served if request.param == "server" else f"{(root / SUB_PATH).as_uri()}/"


@pytest.fixture
def page(browser):
    with browser.new_context(java_script_enabled=False, viewport={"width": 340, "height": 700}) as context:
        yield context.new_page()


def test_the_keyboard_alone_gets_from_the_index_to_a_pdf(page, base):
    page.goto(f"{base}index.html")
    for key in ("Tab", "Tab", "Tab", "Enter"):  # past the two questions
        page.keyboard.press(key)
    page.wait_for_url("**/ferry/index.html")
    for key in ("Tab", "Enter", "Tab"):  # by the link that skips the menu
        page.keyboard.press(key)
    focused = page.locator(":focus")
    assert focused.inner_text().startswith("Download the full box")
    assert focused.evaluate("e => getComputedStyle(e).outlineStyle") == "solid"
    if base.startswith("file:"):
        # The file is on the disk already, so Chromium opens it and saves no copy.
        with page.expect_response("**/*.pdf") as response:
            page.keyboard.press("Enter")
        assert response.value.ok
        pdf = Path(url2pathname(urlsplit(response.value.url).path))
        assert pdf.name == "ferry-a4.pdf"
    else:
        with page.expect_download() as download:
            page.keyboard.press("Enter")
        pdf = download.value.path()
        assert download.value.suggested_filename == "ferry-a4.pdf"
    assert pdf_text(pdf).count("Barge") == 2


def test_each_download_can_be_found_by_its_name(page, served):
    page.goto(f"{served}ferry/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Low ink PDF, 2 players, Letter").click()
    text = pdf_text(download.value.path())
    assert (text.count("Punt"), text.count("Barge")) == (3, 0)


def test_a_group_answers_four_questions_and_is_left_with_one_file_and_its_steps(page, served):
    page.goto(f"{served}ferry/")
    for answer in ("2", "Letter", "One side", "Black, or low ink"):
        page.get_by_role("radio", name=answer, exact=True).check()
    steps = page.locator(".steps:visible").inner_text()
    assert "Fold page" in steps and "both sides" not in steps
    with page.expect_download() as download:
        page.locator(".take:visible").click()
    assert download.value.suggested_filename == "ferry-2-players-letter-fold-low-ink.pdf"


def test_the_index_narrows_to_the_games_that_suit_a_group(page, served):
    def left(*answers):
        for answer in answers:
            page.get_by_role("radio", name=answer, exact=True).check()
        return page.locator(".games h2:visible").all_inner_texts()

    page.goto(served)
    assert left("1 hour") == ["Ferry", SCRIPT, "Quick"]
    assert left("3") == ["Ferry", SCRIPT]  # a game that does not say is kept


def test_nothing_on_the_stats_page_is_clipped_on_a_phone(page, tmp_path):
    rows = (f"{'Unpronounceable' * 2}{n % 3},{n * 1000},{n * 137}" for n in range(1, 9))
    deck = tmp_path / "deck.csv"
    deck.write_text("\n".join(["kind,price,qty", *rows]))
    assert run("stats", deck, "--draw", 100, "--html", tmp_path / "stats.html").exit_code == 0
    for width in (340, 360, 600, 1280):
        page.set_viewport_size({"width": width, "height": 700})
        page.goto((tmp_path / "stats.html").as_uri())
        boxes = "[...document.querySelectorAll('html, .panel, td, th')]"
        assert (
            page.evaluate(f"{boxes}.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.innerText)")
            == []
        )


def test_no_link_is_dead_and_nothing_comes_from_elsewhere(page, base, root):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    found, waiting = set(), [f"{base}index.html"]
    while waiting:
        if (url := waiting.pop()) in found:
            continue
        found.add(url)
        assert url.startswith(base)
        if url.endswith(".html"):
            assert page.goto(url).ok
            for link in page.evaluate("[...document.links].map(a => a.href)"):
                address, fragment = urldefrag(link)
                assert not fragment or page.locator(f"#{fragment}").count() == 1
                waiting.append(address)
            waiting += page.evaluate("[...document.images].map(image => image.src)")
        elif url.startswith("file:"):
            assert Path(url2pathname(urlsplit(url).path)).is_file()
        else:
            assert page.request.get(url).ok
    assert all(url.startswith(base) for url in asked)
    # Every file but the manifest was reached.
    assert len(found) == sum(path.is_file() for path in root.rglob("*")) - 1


@pytest.mark.parametrize("path", ["index.html", "ferry/index.html", "tom-é/index.html"])
def test_a_page_fits_a_phone_shows_its_pictures_and_has_good_contrast(page, served, path):
    page.set_viewport_size({"width": 340, "height": 6000})  # so tall that lazy pictures load
    page.goto(served + path)
    for image in page.locator("img").all():
        image.evaluate("image => image.decode()")
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    assert not page.evaluate(
        "[...document.querySelectorAll('.table')].some(e => e.scrollWidth > e.clientWidth)"
    )
    assert (
        page.evaluate("Math.min(...[...document.images].map(image => image.alt && image.naturalWidth))") > 0
    )
    assert 4.5 <= page.evaluate(CONTRAST) <= 21


def test_a_title_with_a_script_in_it_is_shown_as_typed(page, served):
    page.goto(served)
    page.get_by_role("link", name=SCRIPT).click()
    assert page.locator("h1").inner_text() == SCRIPT
    assert page.title().startswith(SCRIPT)
    assert page.locator("script").count() == 0
