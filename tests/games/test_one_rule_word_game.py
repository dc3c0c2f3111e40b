import shutil

import pytest

import punchboard
from support.paths import REPO

ID = "one-rule-word-game"


def checks_with(status, spec):
    return {check.name for check in punchboard.check(spec).checks if check.status == status}


def test_both_slips_in_the_designers_example_are_waived():
    assert checks_with("waived", REPO / "components" / f"{ID}.yaml") == {
        "The letters listed after AUDITOR are those that are left",
        "NEST is a legal reply to AUDITOR",
    }


@pytest.mark.parametrize(
    ("old", "new", "check"),
    [
        ("LENS", "NEST", "Each row of our example holds its two words, with no letter twice"),
        (".THUNDERSAIL", "THUNDER.SAIL", "No column of our example has a letter twice"),
        ("[6, 12]", "[7, 13]", "The words of our example score as shown"),
        ("total: -1", "total: 1", "The totals of our example add up"),
        ("UH, US", "UH, UP", "Every listed word takes two different tiles"),
    ],
)
def test_a_mistake_in_our_examples_fails_a_check(tmp_path, old, new, check):
    shutil.copytree(REPO / "seeds", tmp_path / "seeds")
    shutil.copytree(REPO / "components" / ID, tmp_path / "components" / ID)
    text = (REPO / "components" / f"{ID}.yaml").read_text(encoding="utf-8")
    spec = tmp_path / "components" / f"{ID}.yaml"
    spec.write_text(text.replace(old, new), encoding="utf-8")
    assert check in checks_with("failed", spec)
