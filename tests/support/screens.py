"""The editor's page in a browser, used as a person uses it: by what things are called and where they are."""

import base64
import io
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

_DROP = """([target, files, x, y]) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))], name));
  }
  const event = {dataTransfer, bubbles: true, cancelable: true, clientX: x, clientY: y};
  target.dispatchEvent(new DragEvent("drop", event));
}"""
_HOLD = """(kind) => {
  const [send, gate] = [fetch, new Promise((resolve) => (window.letGo = resolve))];
  window.fetch = async (address, request) => {
    if ((await request.body.text()).startsWith(`{"type":"${kind}"`)) await gate;
    return send(address, request);
  };
}"""
_SETTLED = """(patience) => new Promise((done, fail) => {
  const end = Date.now() + patience;
  const look = () => {
    if (document.getElementById("app")?.dataset.settled === "true") done();
    else if (Date.now() > end) fail(new Error("the page never settled"));
    else setTimeout(look, 10);
  };
  setTimeout(look);
})"""
#: In ms. No test waits this long unless it fails.
_PATIENCE = 120_000


class Screen:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(_PATIENCE)

    def settle(self):
        """Waits until every answer has come, and the whole game is checked."""
        self.page.evaluate(_SETTLED, _PATIENCE)
        return self

    def _top(self):
        dialogs = self.page.locator("dialog[open]")
        return dialogs.last if dialogs.count() else self.page

    def button(self, name, exact=True):
        return self._top().get_by_role("button", name=name, exact=exact).first

    def field(self, label):
        roles = ("textbox", "spinbutton", "combobox", "checkbox", "searchbox")
        one, *others = (self._top().get_by_role(role, name=label, exact=True) for role in roles)
        for other in others:
            one = one.or_(other)
        return one

    def click(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def choose(self, label, option):
        self.field(label).select_option(label=option)
        self.settle()

    def fill(self, label, text):
        self.field(label).fill(str(text))
        self.press("Enter")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def type(self, text):
        self.page.keyboard.type(text)
        self.settle()

    def tab_to(self, target):
        """By the Tab key alone, to a control of this name or to a locator. Its focus must show."""
        target = self.button(target).or_(self.field(target)) if isinstance(target, str) else target
        element = target.first.element_handle()
        for _ in range(120):
            if element.evaluate("element => element === document.activeElement"):
                assert element.evaluate("element => element.matches(':focus-visible')")
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def activate(self, *names):
        for name in names:
            self.tab_to(name)
            self.press("Enter")

    def sees(self, text):
        self._top().get_by_text(text).first.wait_for()
        return self.settle()

    @contextmanager
    def held_back(self, kind):
        """Meanwhile, no message of this kind reaches the engine."""
        self.page.evaluate(_HOLD, kind)
        yield
        self.page.evaluate("letGo()")

    def cell(self, row, column):
        return self.page.locator(f"#cell-{row}-{column}")

    def point(self, x, y, width=63.5):
        """The pixel that is so many mm into a piece of this width."""
        card = self.page.locator("#card").bounding_box()
        return card["x"] + x * card["width"] / width, card["y"] + y * card["width"] / width

    def click_at(self, x, y):
        self.page.mouse.click(*self.point(x, y))
        self.settle()

    def drag(self, start, end):
        mouse = self.page.mouse
        mouse.move(*self.point(*start))
        mouse.down()
        mouse.move(*self.point(*end), steps=4)
        mouse.up()
        self.settle()

    def drop(self, target, files):
        box = target.bounding_box()
        listed = [[name, base64.b64encode(data).decode()] for name, data in files.items()]
        middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        self.page.evaluate(_DROP, [target.element_handle(), listed, *middle])
        self.settle()

    def download(self, action):
        """The file's name and bytes. `action` is the name of a button, or a function."""
        with self.page.expect_download() as waiting:
            self.click(action) if isinstance(action, str) else action()
        return waiting.value.suggested_filename, Path(waiting.value.path()).read_bytes()

    def shows(self, alt, color):
        """Whether the middle of this picture comes to have this colour on the screen."""
        for _ in range(200):
            shot = self.page.get_by_alt_text(alt, exact=True).screenshot()
            pixels = Image.open(io.BytesIO(shot)).convert("RGB")
            if pixels.getpixel((pixels.width // 2, pixels.height // 2)) == color:
                return True
            self.page.wait_for_timeout(50)
        return False

    def in_view(self, target):
        box, size = target.bounding_box(), self.page.viewport_size
        across = 0 <= box["x"] <= size["width"] - box["width"] + 1
        return across and 0 <= box["y"] <= size["height"] - box["height"] + 1

    def serious_findings(self, axe):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe)
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = (rule for rule in found if rule["impact"] in ("serious", "critical"))
        return [(rule["id"], node["html"][:120]) for rule in serious for node in rule["nodes"]]
