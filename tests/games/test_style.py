"""The kits and the library are what designers copy from, so their YAML has to read well."""

import re

import pytest

from support.paths import REPO

SPECS = sorted(REPO.glob("components/**/*.yaml")) + sorted(
    path for path in REPO.glob("layouts/*.yaml") if path.stem != "automatic"
)
CHECKS = sorted(REPO.glob("seeds/*.yaml"))
BY_POSITION = re.compile(r"[\w)\]]\[-?\d+\]")
TRICKS = {
    "a list of lists in quotes": re.compile(r"""["'](?:\{\{ )?\[\[[^"]*\], *\["""),
    "a loop that writes a table": re.compile(r"\{% for [^%]*%\}(?:\{\{.*?\}\}|[^{|])*\|"),
}


def lines(paths):
    return [
        (f"{path.relative_to(REPO)}:{number}", line)
        for path in paths
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    ]


def test_no_line_is_past_110_columns():
    assert [place for place, line in lines(SPECS + CHECKS) if len(line) > 110] == []


def test_parts_are_read_by_name():
    # Where a layout's users may give it a mapping or a list, it has to read both.
    found = [place for place, line in lines(SPECS) if BY_POSITION.search(line) and "is mapping" not in line]
    assert found == []


@pytest.mark.parametrize("trick", TRICKS)
def test_data_is_not_written_as_text(trick):
    assert [place for place, line in lines(SPECS) if TRICKS[trick].search(line)] == []


def test_the_patterns_know_what_they_look_for():
    assert BY_POSITION.search('text: "{{ each[3] }}"')
    assert TRICKS["a list of lists in quotes"].search("""repeat: "[['Fox', 1], ['Weasel', 2]]" """)
    assert TRICKS["a loop that writes a table"].search("{% for n in ns %}{{ n | abs }} | 2\\n{% endfor %}")
    assert not TRICKS["a loop that writes a table"].search("{% for n in ns %}{{ n | abs }}{% endfor %}")
