import random

from punchboard.core.geometry import Box
from punchboard.core.spatial_index import SpatialIndex


def test_every_earlier_box_that_touches_is_found_and_few_others():
    dice = random.Random(1)
    boxes = [
        Box(dice.randrange(200), dice.randrange(200), *dice.choices([0, 3, 90], k=2)) for _ in range(600)
    ]
    near, exact, offered = SpatialIndex(boxes), 0, 0
    for index, box in enumerate(boxes):
        touching = {
            number
            for number, other in enumerate(boxes[:index])
            if other.x <= box.right
            and box.x <= other.right
            and other.y <= box.bottom
            and box.y <= other.bottom
        }
        found = near.under(box, index)
        assert touching <= set(found) <= set(range(index))
        assert near.under(box, index, 3) == sorted(found)[-3:]
        exact, offered = exact + len(touching), offered + len(found)
    assert offered < 1.2 * exact
