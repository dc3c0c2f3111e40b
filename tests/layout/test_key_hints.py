import pytest

from punchboard.core.key_hints import likely_keys
from punchboard.layout.compiler import element_keys
from punchboard.layout.elements import ELEMENT_TYPES
from support.drawn import faults, one_layout


@pytest.mark.parametrize(
    ("element", "hint"),
    [
        ("icon: anchor, tint: red", "`tint` is a key of `image`; did you mean `color`?"),
        ("shape: rect, mask: circle", "`mask` is a key of `image`; did you mean `clip`?"),
        ("image: a.png, mirror: true", "did you mean `flip`?"),
        ("image: a.png, scale: 2", "did you mean `zoom`?"),
        ("text: a, fontSize: 9", "did you mean `font_size`?"),
        ("text: a, backgroundColor: red", "did you mean `fill`?"),
        ("text: a, colour: red", "did you mean `color`?"),
        ("text: a, x: 3", "did you mean `box`?"),
        ("shape: rect, fil: red", "did you mean `fill`?"),
        ("shape: rect, vertical_align: top", "`valign` is a key of `text`; `shape` takes fill, "),
        ("image: a.png, blur: 2", "`image` takes fit, focus, "),
        ("src: a.png", "did you mean `image`?"),
    ],
)
def test_a_wrong_key_is_told_what_was_meant_or_where_it_belongs(tmp_path, element, hint):
    (fault,) = (
        found for found in faults(one_layout(tmp_path, f"a: {{{element}}}")) if found.code == "unknown-key"
    )
    assert fault.hint.startswith(hint)


def test_any_key_with_a_letter_dropped_or_two_swapped_is_found_again():
    for known in map(element_keys, ELEMENT_TYPES):
        for key in (key for key in known if len(key) > 3):
            for slip in {key[0] + key[2:], key[0] + key[2] + key[1] + key[3:]} - set(known):
                assert key in likely_keys(slip, known), slip


@pytest.mark.parametrize("word", ["glow", "mode", "filter", "layer", "z", "effect", "mark", "units"])
def test_a_word_that_only_looks_like_a_key_suggests_none(word):
    assert likely_keys(word, element_keys("image")) == []
