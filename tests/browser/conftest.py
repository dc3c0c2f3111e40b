"""A real Chromium. Without one these tests skip, unless PUNCHBOARD_REQUIRE_BROWSER=1 makes them fail."""

import os
import shutil
from contextlib import ExitStack

import pytest

from support.paths import REPO
from support.previews import served
from support.screens import Screen

NAMES = ("chromium", "chromium-browser", "google-chrome")
# Playwright adds --no-sandbox and a fresh profile by itself.
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
_STOP = "() => { window.fetch = () => new Promise(() => {}); }"


def _missing(reason):
    if os.environ.get("PUNCHBOARD_REQUIRE_BROWSER") == "1":
        pytest.fail(f"{reason}, and PUNCHBOARD_REQUIRE_BROWSER=1", pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def browser():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _missing("Playwright is not installed")
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        _missing("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def axe():
    path = REPO / "node_modules/axe-core/axe.min.js"
    if not path.is_file():
        _missing("axe-core is not installed; run `npm install`")
    return path.read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def tab(browser):
    """The editor keeps nothing in the browser, and a new window costs more than most tests do."""
    with browser.new_context(reduced_motion="reduce") as context:
        yield context.new_page()


@pytest.fixture
def editor(tab, tmp_path):
    """Opens a game in the editor, and gives its `Screen`. A fault in the page's scripts fails the test."""
    faults = []

    def note(fault):
        faults.append(fault.stack)

    def opened(game, query="", size=(1280, 720), **settings):
        address = stack.enter_context(served(game, home=tmp_path, **settings))
        tab.set_viewport_size({"width": size[0], "height": size[1]})
        screen = Screen(tab)
        tab.goto(f"{address}?{query}")
        stack.callback(tab.evaluate, _STOP)  # before its server does
        return screen.settle()

    with ExitStack() as stack:
        tab.on("pageerror", note)
        stack.callback(tab.remove_listener, "pageerror", note)
        yield opened
    assert faults == []
