"""Holds docs/expressions.md against the code. Its examples are the tests of the builtins."""

import re

import pytest

from punchboard.core.expression import builtins
from punchboard.core.values import as_text
from support.expressions import calc
from support.paths import REPO

PAGE = (REPO / "docs/expressions.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\| .+ \| `([^`]+)` \| `([^`]+)` \|$", PAGE, re.MULTILINE)


@pytest.mark.parametrize(("source", "result"), EXAMPLES)
def test_each_example_gives_what_it_says(source, result):
    assert as_text(calc(source.replace("\\|", "|"))) == result


@pytest.mark.parametrize("heading", ["Functions", "Filters", "Tests", "Methods"])
def test_each_builtin_is_listed(heading):
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    named = set(re.findall(r"`([^`]+)`", section))
    assert set(getattr(builtins, heading.upper())) - named == set()
    assert any(source in section for source, _ in EXAMPLES)
