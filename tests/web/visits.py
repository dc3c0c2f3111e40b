"""The site in a browser, and the desktop's command to hold it against."""

import io
import subprocess
import zipfile

from pypdf import PdfReader

from support.paths import REPO
from support.screens import Screen

#: On the Python and the libraries that the site was made from.
NATIVE = REPO / "web/.work/native/bin"
DECK = b"name,text,count\nOtter,Swims past one guard.,2\nHeron,Takes the top fish.,3\n"


class Tab(Screen):
    def __init__(self, page):
        super().__init__(page)
        page.set_default_timeout(300_000)

    def choose_files(self, files):
        """Through the first screen's chooser. `files` has the bytes of each name."""
        listed = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
        self.page.locator("input[type=file]").first.set_input_files(listed)

    def start(self, files):
        self.choose_files(files)
        return self.in_game()

    def in_game(self):
        self.button("Download PDF").wait_for()
        return self.settle()

    def first_screen(self):
        self.click("Start another game")
        return self

    def refused(self, files):
        """The words of the refusal."""
        self.choose_files(files)
        return self.bad_news()

    def bad_news(self):
        toast = self.page.locator(".toast.bad")
        words = toast.inner_text()
        toast.get_by_role("button", name="Dismiss").dispatch_event("click")
        self.settle()
        return words

    def type_over(self, old, new):
        """A cell of the table."""
        self.click("Table")
        self.page.get_by_role("gridcell", name=old, exact=True).first.dblclick()
        self.page.locator("textarea:focus").fill(new)
        self.press("Enter")
        self.page.get_by_role("gridcell", name=new, exact=True).first.wait_for()

    def pdf(self):
        return self.download("Download PDF")[1]


def native_pdf(folder, game, *flags):
    command = [NATIVE / "punchboard", "build", game, "--out", "native", *flags]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    (path,) = (path for path in folder.glob("native/**/*.pdf") if not path.stem.endswith("-rules"))
    return path.read_bytes()


def words_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


def zipped(files):
    """A key is a name, or a `ZipInfo`."""
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, data in files.items():
            packed.writestr(name, data)
    return archive.getvalue()


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
