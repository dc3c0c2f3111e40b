"""Those that drive the site need `web/build` and take minutes, so they run only by `pytest tests/web`."""

import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from browser.conftest import _missing, axe, browser  # noqa: F401
from support.paths import REPO
from web.static_host import DIST, hosted
from web.visits import Tab

sys.path.append(str(REPO / "web/engine"))


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_zips.py":
        return None
    named = (
        Path(config.invocation_params.dir, argument.partition("::")[0]).resolve() for argument in config.args
    )
    return None if any(path.is_relative_to(Path(__file__).resolve().parent) for path in named) else True


class Visitor:
    """A new browser profile. A fault in a script, or a request to another host, fails the test."""

    def __init__(self, context, host):
        self.context, self.host, self.faults = context, host, []
        own = (host.address, "blob:", "data:")
        context.on("request", lambda request: request.url.startswith(own) or self.faults.append(request.url))

    def tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda fault: self.faults.append(fault.stack))
        tab = Tab(page)
        page.goto(self.host.address)
        return tab


@contextmanager
def _visiting(chromium, size=(1366, 800), folder=DIST, **settings):
    if not (DIST / "index.html").is_file():
        _missing("the site is not built; run `web/build`")
    settings |= {"viewport": {"width": size[0], "height": size[1]}, "reduced_motion": "reduce"}
    with hosted(folder) as host, chromium.new_context(**settings) as context:
        yield (visitor := Visitor(context, host))
    assert (visitor.faults, host.unknown) == ([], [])


@pytest.fixture
def visit(browser):  # noqa: F811
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(_visiting(browser, **settings))


@pytest.fixture(scope="module")
def _shared_tab(browser):  # noqa: F811
    with _visiting(browser) as visitor:
        yield visitor.tab().settle()


@pytest.fixture
def tab(_shared_tab):
    """At the first screen. The tests of a file share it, since Python takes seconds to start."""
    if _shared_tab.page.locator(".top-bar").count():
        _shared_tab.first_screen()
    return _shared_tab
