"""The manual's tables offer no key or function that the code lacks.

That they leave none out is tested beside each stage.
"""

import re

import pytest

from punchboard.core.expression import builtins
from punchboard.layout.compiler import element_keys
from punchboard.layout.elements import ELEMENT_TYPES
from punchboard.spec.checks import CHECK_KEYS
from punchboard.spec.components import COMPONENT_KEYS
from punchboard.spec.game import GAME_KEYS
from punchboard.spec.layouts import LAYOUT_KEYS
from support.catalogues import open_game
from support.paths import REPO


def section(page, heading):
    return (REPO / "docs" / page).read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]


def keys(text):
    """The names in the first column of each table of keys."""
    tables = re.findall(r"^\| (?:\w+ )?[Kk]ey \|.*\n((?:\|.*\n)+)", text + "\n", re.MULTILINE)
    cells = [row.split("|")[1] for table in tables for row in table.splitlines()]
    return set(re.findall(r"`(\w+)`", " ".join(cells)))


@pytest.mark.parametrize(
    ("page", "heading", "known"),
    [
        ("specs.md", "Top-level keys", GAME_KEYS),
        ("specs.md", "Components", COMPONENT_KEYS),
        ("checks.md", "Writing a check", CHECK_KEYS),
        ("layouts.md", "Keys of a layout", LAYOUT_KEYS),
    ],
)
def test_a_table_of_keys_has_exactly_those_of_the_code(page, heading, known):
    assert keys(section(page, heading)) == set(known)


def test_each_key_of_an_element_exists():
    listed = keys((REPO / "docs/layouts.md").read_text(encoding="utf-8"))
    assert len(listed) > 50
    assert listed - {*LAYOUT_KEYS, *(key for kind in ELEMENT_TYPES for key in element_keys(kind))} == set()


@pytest.mark.parametrize("heading", ["Functions", "Filters", "Tests", "Methods"])
def test_each_listed_builtin_exists(heading):
    cells = re.findall(r"^\| (`.+?) \|", section("expressions.md", heading), re.MULTILINE)
    listed = set(re.findall(r"`(\w+)[`(]", " ".join(cell.partition("`:")[0] + "`" for cell in cells)))
    assert listed and listed - set(getattr(builtins, heading.upper())) == set()


def test_each_function_in_the_page_on_checks_exists(tmp_path):
    deck = open_game(tmp_path, "components: {c: {}}").catalogue.scope({}).functions
    page = (REPO / "docs/checks.md").read_text(encoding="utf-8")
    called = set(re.findall(r"[`= ](\w+)\(", " ".join(re.findall(r"`[^`\n]+`", page))))
    built_in = {*builtins.FUNCTIONS, *builtins.FILTERS}
    assert called - built_in == set(deck) - built_in
