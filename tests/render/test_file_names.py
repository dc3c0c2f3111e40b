import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.names import Names, safe_name
from punchboard.render.faces import named_faces
from support.rendering import card, laid


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("../../x", "x"),
        ("CON", "CON_"),
        ("lpt1", "lpt1_"),
        ("nul.txt", "nul-txt"),
        ("", "unnamed"),
        (" . ", "unnamed"),
        ("Tom & <b>Jerry's</b>", "Tom-b-Jerrys-b"),
        ("Cafe\u0301 윷", "Café-윷"),
        ("é" * 500, "é" * 30),
    ],
)
def test_text_becomes_a_safe_name(text, name):
    assert safe_name(text) == name


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.integers(0, 0x7F) | st.integers(0, 0x1FFFF)))
def test_no_name_holds_what_a_file_system_refuses(codes):
    text = "".join(map(chr, codes))
    assert re.fullmatch(r'[^\x00-\x20<>:"/\\|?*.]{1,60}', safe_name(text))


def test_names_that_differ_only_in_case_are_kept_apart():
    names = Names()
    assert [names.claim(text) for text in ("Ace", "ace-2", "ace", "ACE")] == [
        "Ace",
        "ace-2",
        "ace-3",
        "ACE-4",
    ]


def test_each_distinct_face_is_named_once():
    back, front = card(), card()
    laid_out = [
        laid(front, back, label="Ace", number=1, of=12),
        laid(front, back, label="Twin", number=2, of=12),
        laid(card(), back, label="../King", number=12, of=12),
        laid(card(), card(), label="A", component="Cards"),
        laid(card(), None, label="A", component="Cards"),
    ]
    assert [named.path for named in named_faces(laid_out)] == [
        *("cards/01-Ace", "cards/back", "cards/12-King"),
        *("Cards-2/1-A", "Cards-2/1-A-back", "Cards-2/1-A-2"),
    ]
