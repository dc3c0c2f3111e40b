"""What a visit to the site in web/dist downloads, and how long it takes: `python benchmarks/first_visit.py`.

Each round is a new profile of Chromium, and a host on this machine. Times are by the clock.
"""

import argparse
import shutil
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from browser.conftest import FLAGS
from web.static_host import hosted
from web.visits import DECK, Tab


def visit(chromium: Browser) -> Iterator[tuple[str, float, int]]:
    """Each stage, with the seconds and the bytes since its visit began."""
    with hosted() as host, chromium.new_context() as context:
        for name in ("first visit", "next visit"):
            host.sent.clear()
            tab, start = Tab(context.new_page()), time.monotonic()
            tab.page.goto(host.address, wait_until="commit")
            stages = {
                "first screen": tab.page.locator(".drop-zone").wait_for,
                "engine ready": tab.settle,
                "PDF": lambda tab=tab: tab.start({"deck.csv": DECK}).pdf(),
            }
            for stage, reach in stages.items():
                reach()
                yield f"{name}, {stage}", time.monotonic() - start, sum(size for _, size in host.sent)
            tab.page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    count = parser.parse_args().rounds
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        rounds = [list(visit(chromium)) for _ in range(count)]
    print("| Until | Seconds | MB |\n|---|---|---|")
    for stage in zip(*rounds, strict=True):
        names, seconds, sizes = zip(*stage, strict=True)
        print(f"| {names[0]} | {statistics.median(seconds):.1f} | {statistics.median(sizes) / 1e6:.2f} |")


if __name__ == "__main__":
    main()
