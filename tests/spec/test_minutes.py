import pytest

from punchboard.core.diagnostics import GameError
from support.games import load_text


@pytest.mark.parametrize(("typed", "shown"), [("45", "45"), ("[30, 60]", "30–60"), ("[20, 20]", "20")])
def test_a_playing_time_is_one_number_or_two(tmp_path, typed, shown):
    assert str(load_text(tmp_path, f"minutes: {typed}\n").minutes) == shown


@pytest.mark.parametrize("typed", ["0", "[60, 30]", "[1, 2, 3]", "an hour", "30-60", "7.5", "{a: 1}"])
def test_any_other_playing_time_is_refused_at_its_line(tmp_path, typed):
    with pytest.raises(GameError) as failure:
        load_text(tmp_path, f"title: T\nminutes: {typed}\n")
    assert [(fault.code, fault.line) for fault in failure.value.diagnostics] == [("bad-value", 2)]
