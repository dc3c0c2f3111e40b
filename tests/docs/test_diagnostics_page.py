"""Holds docs/diagnostics.md and core/codes.py against the codes in the source."""

import ast
import re
from collections import defaultdict

import pytest

from punchboard.core import codes
from support.paths import REPO

SOURCE = REPO / "generator/punchboard"
PAGE = (REPO / "docs/diagnostics.md").read_text(encoding="utf-8")
ROW = re.compile(r"^\| `([a-z-]+)` \| (error|warning|error or warning) \| \S", re.MULTILINE)
#: The calls that take a code: which argument it is, and the severities that it can have.
CALLS = {
    "error": (0, ["error"]),
    "warning": (0, ["warning"]),
    "tell": (0, ["error", "warning"]),
    "BadValueError": (2, ["error"]),
    "at": (1, ["error"]),
}


def severities(folder):
    found = defaultdict(set)
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if not isinstance(node, ast.Call):
                continue
            index, kinds = CALLS.get(getattr(node.func, "id", getattr(node.func, "attr", "")), (0, []))
            for code in [*node.args[index : index + 1], *(k.value for k in node.keywords if k.arg == "code")]:
                if kinds and isinstance(code, ast.Constant) and re.fullmatch(r"[a-z]\S+", str(code.value)):
                    found[code.value].update(kinds)
    return found


@pytest.fixture(scope="module")
def in_source():
    return severities(SOURCE)


def test_the_page_has_each_code_once_with_its_severity(in_source):
    assert sorted(ROW.findall(PAGE)) == sorted(
        (code, " or ".join(sorted(kinds))) for code, kinds in in_source.items()
    )


def test_a_spec_can_silence_every_warning_and_nothing_else(in_source):
    assert {code for code, kinds in in_source.items() if "warning" in kinds} == codes.WARNINGS


def test_an_element_can_silence_the_warnings_of_faces():
    drawn = {code for code, kinds in severities(SOURCE / "layout").items() if "warning" in kinds}
    section = PAGE.split("\n## Faces\n")[1].split("\n## ")[0]
    assert (
        drawn == codes.ELEMENT_WARNINGS == {code for code, kind in ROW.findall(section) if "warning" in kind}
    )


def test_no_page_shows_a_message_with_a_code_that_does_not_exist(in_source):
    pages = [REPO / "README.md", *(REPO / "docs").glob("*.md")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    shown = set(re.findall(r"\b(error|warning)\[([a-z]+-[a-z-]+)\]", text))
    assert shown and [code for kind, code in shown if kind not in in_source.get(code, ())] == []
