from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.manifest.changes import Removal, compare
from punchboard.manifest.model import BoxEntry


def entry(name, digest, copies):
    return BoxEntry("cards", name, digest, copies, copies)


def compare_all(old, new):
    return compare(old, new, [True] * len(new), lambda _: True)


def test_each_piece_to_take_out_has_its_reason():
    old = [entry("Axe", "a", 1), entry("Bow", "b", 3), entry("Cap", "c", 2)]
    changes = compare_all(old, [entry("Bow", "b", 1), entry("Axe", "a2", 1)])
    assert changes.to_print == [0, 1]
    assert set(changes.to_remove) == {
        Removal("cards", "Axe", 1, "changed"),
        Removal("cards", "Bow", 2, "surplus"),
        Removal("cards", "Cap", 2, "dropped"),
    }


def test_a_piece_under_another_name_is_not_printed_again():
    changes = compare_all([entry("row 2", "a", 2)], [BoxEntry("deck", "row 9", "a", 2, 2)])
    assert (changes.to_print, changes.to_remove) == ([0], [])


def test_of_two_that_look_alike_the_one_that_went_is_named():
    changes = compare_all([entry("Axe", "a", 1), entry("Twin", "a", 1)], [entry("Axe", "a", 1)])
    assert [removal.name for removal in changes.to_remove] == ["Twin"]


boxes = st.lists(
    st.builds(entry, st.sampled_from("ABC"), st.sampled_from("abcde"), st.integers(1, 4)), max_size=5
)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(st.tuples(boxes, st.sets(st.sampled_from("ABC"))), max_size=4), boxes)
def test_after_any_chain_of_partial_reprints_a_full_one_leaves_exactly_the_game(steps, last):
    on_table, record = Counter(), []
    for wanted, names in [*steps, (last, set("ABC"))]:
        selected = [piece.name in names for piece in wanted]
        changes = compare(record, wanted, selected, lambda old, names=names: old.name in names)
        size = on_table.total() + sum(changes.to_print) - sum(old.copies for old in changes.to_remove)
        for piece, copies in zip(wanted, changes.to_print, strict=True):
            on_table[piece.digest] += copies
        record, claimed = changes.box, Counter()
        for piece in record:
            claimed[piece.digest] += piece.printed
        assert claimed <= on_table
        assert claimed.total() == size
        on_table = claimed
    assert on_table == Counter(piece.digest for piece in last for _ in range(piece.copies))
