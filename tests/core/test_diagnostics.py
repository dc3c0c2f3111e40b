from punchboard.core.diagnostics import Report, error, suggest, warning
from support.expressions import HERE


def test_a_diagnostic_gives_the_place_the_fact_and_the_way_out():
    assert str(error("a-b", "fact", HERE, "way")) == "game.yaml:7: error[a-b]: fact\n  hint: way"


def test_one_fault_in_many_pieces_is_one_message():
    report = Report()
    for name in "ABCDEFG":
        report.add(error("overflow", f"{name} is long", HERE, ""), group="title", subject=name)
    assert [d.message for d in report.diagnostics] == ["A is long (and 6 more: B, C, D, E, …)"]


def test_only_warnings_can_be_silenced():
    report = Report(["noise"])
    report.add(warning("noise", "", HERE, ""))
    assert (report.diagnostics, report.failed) == ((), False)
    report.add(error("noise", "", HERE, ""))
    assert report.failed


def test_a_suggestion_is_the_nearest_word_or_else_the_list():
    assert suggest("COLOUR", ["size", "color"]) == "did you mean `color`?"
    assert suggest("zzz", ["size", "color"]) == "use one of: color, size"
