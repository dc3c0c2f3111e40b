"""Take the pictures of the editor in Chromium, on the tutorial's table: `python docs/gallery/editor.py`."""

import io
import re
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "tests"))

from support.previews import served  # noqa: E402
from support.screens import Screen  # noqa: E402

#: A face nearer to those of Windows and macOS than a bare Linux has.
STYLE = "body { font-family: 'Noto Sans', 'Liberation Sans', Arial, sans-serif } .toasts { display: none }"


def take(screen: Screen, name: str) -> None:
    screen.page.mouse.move(0, 0)
    screen.settle().page.wait_for_timeout(500)
    Image.open(io.BytesIO(screen.page.screenshot())).convert("RGB").save(
        HERE / f"editor-{name}.png", optimize=True
    )


def main() -> None:
    tutorial = (HERE.parent / "tutorial.md").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        table = Path(folder, "heist.csv")
        table.write_text(
            re.findall(r"```csv file=cards.csv\n(.*?)```", tutorial, re.DOTALL)[0], encoding="utf-8"
        )
        with served(table) as address:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            screen = Screen(browser.new_page(viewport={"width": 1280, "height": 760}))
            screen.page.goto(address)
            screen.page.add_style_tag(content=STYLE)
            screen.settle().choose("What “min_players” is", "Not printed")
            screen.click("Theme")
            screen.button("Fantasy", exact=False).click()
            screen.settle().click("Looks right")
            screen.cell(1, 0).click()
            take(screen, "table")
            screen.click("Design it")
            screen.click_at(32, 10)
            take(screen, "design")
            browser.close()


if __name__ == "__main__":
    main()
