"""The optional samples: other people's card lists, and inputs that broke other tools."""

import pytest

from support.paths import SHARED, needs_shared
from support.tables import read_source

pytestmark = needs_shared


@pytest.mark.parametrize(
    ("name", "quantity", "cards"),
    [
        ("real/cult-following-rite.csv", "qty", 30),
        ("real/moba-champions.csv", "count", 19),
        ("real/spyfall-de.csv", None, 56),
        ("real/jonysegal-cards.tsv", "card-count", 93),
        ("real/bolt-rats.xlsx", None, 14),
        ("real/mobiles-fr.yml", None, 71),
        ("inputs/ids-first.csv", None, 2),
        ("inputs/zero.csv", "qty", 1),
        ("inputs/nine.csv", "qty", 9),
        ("inputs/windows-1252.csv", "qty", 2),
        ("inputs/line-breaks.csv", None, 2),
    ],
)
def test_a_sample_gives_its_number_of_cards(name, quantity, cards):
    result = read_source(SHARED, name)
    copies = [row.get(quantity, "") for row in result.rows]
    assert sum(1 if count == "" else count for count in copies) == cards
    assert {fault.code for fault in result.diagnostics} <= {"repeated-key"}


def test_a_real_workbook_shows_a_rounded_value():
    rows = read_source(SHARED, "real/bolt-rats.xlsx").rows
    (cell,) = {cell for row in rows for cell in row.values() if cell == "5.33"}
    assert cell.number == pytest.approx(16 / 3)
