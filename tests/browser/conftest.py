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


@pytest.fixture
def editor(browser, tmp_path):
    """Opens a game in the editor, and gives its `Screen`. A fault in the page's scripts fails the test."""
    faults = []
    with ExitStack() as stack:

        def opened(game, query="", size=(1280, 720), **settings):
            address = stack.enter_context(served(game, home=tmp_path, **settings))
            page = browser.new_page(viewport={"width": size[0], "height": size[1]})
            stack.callback(page.close)
            page.on("pageerror", lambda fault: faults.append(fault.stack))
            page.goto(f"{address}?{query}")
            return Screen(page).settle()

        yield opened
    assert faults == []
