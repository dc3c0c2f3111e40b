import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.values import as_text, field_name, is_true, quote, read_number, typed


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text("0123456789.-+e%", max_size=20))
def test_a_value_prints_as_it_was_typed(text):
    assert as_text(typed(text)) == text


def test_only_plain_numbers_become_numbers():
    assert [typed(t) for t in ("3", "-0.5", "007", "+1", "1.50", "1/2")] == [
        3,
        -0.5,
        "007",
        "+1",
        "1.50",
        "1/2",
    ]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("007", 7),
        (" +1 ", 1),
        ("−2", -2),
        (".5", 0.5),
        ("25%", 0.25),
        ("1e3", 1000),
        ("1/2", None),
        ("nan", None),
        ("1_0", None),
        ("", None),
    ],
)
def test_text_reads_as_a_number(text, number):
    assert read_number(text) == number


def test_blank_no_false_and_zero_are_false():
    assert not any(map(is_true, ["", "No", "FALSE", 0, "0.0", []]))
    assert all(map(is_true, ["yes", "none", -1, [0]]))


def test_a_heading_becomes_a_field_name():
    assert field_name("  Network   Cost ") == "network_cost"


def test_a_quoted_value_is_short_and_on_one_line():
    assert quote("a\n b") == '"a b"'
    assert quote([1, {"a": [2, 3]}]) == "[1, a: 2, 3]"
    assert len(quote(["word"] * 1_000_000)) == 62
