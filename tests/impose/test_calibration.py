"""The test sheet, read as a user would read it after a printer has moved its back."""

import math

import pytest

from punchboard.core.lengths import PAPERS
from punchboard.core.values import BadValueError
from punchboard.impose.calibration import calibration_sheets
from punchboard.layout.face import Text
from support.laid_out import deck, imposed, typesetter
from support.sheets import furniture, length, lines, pieces, texts, trim, words


def seen_from_behind(box, sheet, sides):
    left, top, right, bottom = box
    if sides == "long-edge":
        return sheet.width - right, top, sheet.width - left, bottom
    return left, sheet.height - bottom, right, sheet.height - top


def middle(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def reading(front, back, sides, slip):
    """The numbers beside the rungs that the front's lines pass through, once the back has slipped."""
    found = {}
    for line in (seen_from_behind(line, front, sides) for line in lines(front) if length(line) > 60):
        axis = 0 if line[0] == line[2] else 1
        along = 1 - axis
        rungs = [rung for rung in lines(back) if rung[axis] == rung[axis + 2]]
        (rung,) = (rung for rung in rungs if abs(rung[axis] + slip[axis] - line[axis]) < 0.1)
        assert line[along] < middle(rung)[along] + slip[along] < line[along + 2]
        beside = {
            abs(to(mark.x, mark.y + mark.block.runs[0].y - 0.7)[along] - middle(rung)[along]): mark.block.text
            for mark, to in furniture(back, Text)
            if math.dist(to(mark.x, mark.y), middle(rung)) < 8
        }
        assert min(beside) < 0.5, "the number is level with its rung"
        found[axis] = float(beside[min(beside)])
    return found[0], found[1]


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
@pytest.mark.parametrize("slip", [(0, 0), (1.5, -0.75), (-4.25, 2)])
def test_the_numbers_read_off_the_sheet_put_backs_behind_fronts(sides, slip):
    offset = reading(*calibration_sheets("a4", sides, typesetter()), sides, slip)
    front, back = imposed(deck(2, backs=True), sides=sides, offset=offset).sheets
    for face, reverse in zip(pieces(front), pieces(back, "back"), strict=True):
        printed = [edge + slip[index % 2] for index, edge in enumerate(trim(reverse))]
        assert printed == pytest.approx(seen_from_behind(trim(face), front, sides))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
def test_the_instructions_fit_the_paper_and_end_in_the_command(paper, sides):
    front, back = calibration_sheets(paper, sides, typesetter())
    assert (front.side, back.side) == ("front", "back")
    assert sides.replace("-", " ") in words(front)
    edge = " --sides short-edge" if sides == "short-edge" else ""
    assert texts(back)[0][0].endswith(f"punchboard calibrate{edge} --save NAME --right X --down Y")
    for sheet in (front, back):
        assert all(mark.block.fits and not mark.block.missing for mark, _ in furniture(sheet, Text))
        for left, top, right, bottom in lines(sheet) + [box for _, box in texts(sheet)]:
            assert min(left, top, sheet.width - right, sheet.height - bottom) > 6.35


def test_one_sided_printing_has_nothing_to_calibrate():
    with pytest.raises(BadValueError, match="nothing to calibrate"):
        calibration_sheets("a4", "fold", typesetter())
