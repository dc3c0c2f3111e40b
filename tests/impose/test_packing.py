"""How many pages pieces take, and in what order they come."""

import pytest

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Report
from support.laid_out import POKER, deck, imposed
from support.sheets import pieces, trim, words


def counts(imposition):
    return [len(pieces(sheet)) for sheet in imposition.sheets]


def sides(imposition):
    return [sheet.side for sheet in imposition.sheets]


@pytest.mark.parametrize(
    ("size", "shape", "command", "fit"),
    [
        (POKER, "rect", {}, 9),
        (POKER, "rect", {"paper": "letter"}, 9),
        (POKER, "rect", {"bleed": 3}, 8),
        ((44, 68), "rect", {}, 16),
        ((16, 16), "rect", {}, 12 * 17),
        ((16, 16), "circle", {}, 176),
        ((80, 92.4), "hex", {}, 6),
        ((88.9, 63.5), "rect", {}, 9),
        ((70, 120), "rect", {}, 6),  # two upright beside four turned
        ((2.5 * 25.4, 2.5 * 25.4), "rect", {"paper": "letter", "margin": 0.5 * 25.4}, 12),
    ],
)
def test_a_page_holds_the_most_that_fit(size, shape, command, fit):
    assert counts(imposed(deck(1, size, shape=shape, copies=fit + 1), **command)) == [fit, 1]


def test_84_backed_cards_are_20_pages_and_30_plain_ones_are_4():
    backed, plain = imposed(deck(84, backs=True)), imposed(deck(30))
    assert (sides(backed), backed.sides) == (["front", "back"] * 10, "long-edge")
    assert (sides(plain), plain.sides) == (["front"] * 4, "fronts")


def test_fronts_prints_no_backs():
    result = imposed(deck(10, backs=True), sides="fronts")
    assert counts(result) == [9, 1]
    assert not any(pieces(sheet, "back") for sheet in result.sheets)


def test_nothing_to_print_gives_no_pages():
    assert imposed(deck(1, copies=0), paper="letter")[:2] == ((), "letter")


def test_backed_pieces_come_first_and_plain_ones_fill_their_page():
    result = imposed(deck(17, name="plain") + deck(1, name="backed", backs=True))
    assert (sides(result), counts(result)) == (["front", "back", "front"], [9, 0, 9])
    assert pieces(result.sheets[0])[0].laid.piece.component.name == "backed"


def test_two_plain_pages_never_share_a_sheet_of_a_duplex_job():
    result = imposed(deck(26, name="plain") + deck(1, name="backed", backs=True))
    assert sides(result) == ["front", "back", "front", "back", "front"]
    assert "blank on purpose" in words(result.sheets[3])


def test_counters_take_the_rest_of_a_card_page():
    assert counts(imposed(deck(40, (16, 16), name="counters") + deck(13))) == [9, 44]


def test_counters_leave_card_pages_alone_when_that_saves_nothing():
    assert counts(imposed(deck(9) + deck(1, (12, 12), name="counters", copies=100))) == [9, 100]


def test_pieces_stay_in_order_across_shared_pages():
    result = imposed(
        deck(4, backs=True) + deck(230, (16, 16), name="counters") + deck(2, (150, 150), name="mats")
    )
    fronts = [placed.laid.piece for sheet in result.sheets for placed in pieces(sheet)]
    assert [piece.number for piece in fronts if piece.component.name == "counters"] == list(range(1, 231))


@pytest.mark.parametrize("mode", ["long-edge", "short-edge", "fold", "fronts"])
@pytest.mark.parametrize("size", [POKER, (70, 120), (16, 16)])
def test_a_part_filled_page_is_placed_like_a_full_one(mode, size):
    full, part = (imposed(deck(1, size, backs=True, copies=n), sides=mode).sheets[0] for n in (300, 2))
    for short, long in zip(pieces(part), pieces(full)[:2], strict=True):
        assert trim(short) == pytest.approx(trim(long))


def test_folding_takes_the_direction_that_fits_most():
    # Half of A4 is 96.65 × 284.3 one way and 197.3 × 140.15 the other.
    assert counts(imposed(deck(5, backs=True), sides="fold")) == [4, 1]
    assert counts(imposed(deck(4, (90, 90), backs=True), sides="fold")) == [3, 1]
    assert counts(imposed(deck(7, (65, 65), backs=True), sides="fold")) == [6, 1]


def test_plain_pieces_need_no_fold_page():
    result = imposed(deck(12, name="plain") + deck(1, name="backed", backs=True), sides="fold")
    assert sorted(zip(sides(result), counts(result), strict=True)) == [("fold", 4), ("front", 9)]
    assert result.sides == "fold"


def test_the_command_beats_the_component_which_beats_the_game():
    def paper(laid_out, **command):
        return imposed(laid_out, game_print={"paper": "a5"}, **command).paper

    assert paper(deck(1)) == "a5"
    assert paper(deck(1, paper="a3")) == "a3"
    assert paper(deck(1, paper="a3"), paper="legal") == "legal"
    assert sides(imposed(deck(1, backs=True, sides="fold"), sides="long-edge")) == ["front", "back"]


def test_a_fold_page_in_a_duplex_job_has_a_sheet_to_itself():
    result = imposed(deck(5, name="standees", backs=True, sides="fold") + deck(1, backs=True))
    assert (sides(result), result.sides) == (["front", "back", "fold", "back", "fold"], "long-edge")
    assert not pieces(result.sheets[3], "back")


def test_each_paper_keeps_its_pages_together_and_starts_a_sheet():
    result = imposed(deck(1, name="map", paper="a3") + deck(1, backs=True) + deck(1, (280, 400), paper="a3"))
    assert [sheet.width for sheet in result.sheets] == [297] * 4 + [210] * 2
    assert result.papers == ("a3", "a4")


def test_one_pdf_has_one_flip_edge():
    report = Report()
    assert imposed(deck(1, backs=True, sides="short-edge") + deck(1), report=report).sides == "short-edge"
    assert not report.diagnostics
    mixed = deck(1, name="odd", backs=True, sides="short-edge") + deck(1, backs=True)
    assert imposed(mixed, report=report).sides == "long-edge"
    (found,) = report.diagnostics
    assert (found.code, "`odd`" in found.message) == ("mixed-flip-edges", True)


def test_bookmarks_point_at_each_first_page():
    result = imposed(deck(10, name="ships", backs=True) + deck(9, name="goods", backs=True))
    assert [sheet.bookmarks for sheet in result.sheets] == [("ships",), (), ("goods",), (), (), ()]


@pytest.mark.parametrize("margin", [95, 105, 400])
def test_a_margin_that_leaves_no_room_is_one_error(margin):
    with pytest.raises(GameError) as caught:
        imposed(deck(3) + deck(1, (70, 70)), margin=margin)
    (found,) = caught.value.diagnostics
    assert (found.code, found.line, f"{margin} mm" in found.message) == ("no-room", 3, True)


@pytest.mark.parametrize(("backs", "copies"), [(False, limits.PAGES + 1), (True, limits.PAGES // 2 + 1)])
def test_too_many_pages_are_refused(backs, copies):
    with pytest.raises(GameError, match="25,000 pages"):
        imposed(deck(1, (190, 280), backs=backs, copies=copies))


def test_long_strips_go_first_when_that_saves_a_page():
    # Side by side they are 2 × 20 + 130 mm wide, but the square, placed first, would cut the page across.
    square, strips = deck(1, (130, 130), name="square"), deck(2, (20, 200), name="strips")
    assert counts(imposed(square + strips)) == [3]
