import re

from punchboard.core import limits
from support.paths import REPO


def test_the_page_has_each_limit_once_with_its_figure():
    page = (REPO / "docs/limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([A-Z_0-9]+)` \| ([0-9,]+) ?(\S*) \|", page, re.MULTILINE)
    stated = [(name, int(n.replace(",", "")) * (2**20 if unit == "MiB" else 1)) for name, n, unit in rows]
    assert sorted(stated) == sorted((name, value) for name, value in vars(limits).items() if name.isupper())
