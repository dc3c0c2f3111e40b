"""How large each picture is drawn."""

from types import SimpleNamespace

from punchboard.core.geometry import Box
from punchboard.impose.model import Placement, Sheet
from punchboard.layout.face import Face, Image
from punchboard.render.survey import Survey


def test_a_picture_that_faces_share_is_as_large_as_its_largest_placement():
    shared = Image(SimpleNamespace(digest="art"), Box(0, 0, 40, 30))
    placements = tuple(
        Placement(Face(63, 88, (shared,)), (scale, 0, 0, scale, 0, 0)) for scale in (0.5, 2, 1)
    )
    assert Survey([Sheet(210, 297, placements)]).pictures["art"][1] == (80, 60)
