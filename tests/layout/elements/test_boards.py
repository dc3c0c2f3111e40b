import math
import re

import pytest

from support.drawn import faces, faults, one_layout, words

RED = (255, 0, 0)


def near(*values):
    return pytest.approx(values, abs=0.3)


def red_area(tmp_path, keys, test):
    elements = f"a: {{{keys}, fill: \"{{{{ 'red' if {test} }}}}\"}}"
    return faces(one_layout(tmp_path, elements))[0].extent(RED)


@pytest.mark.parametrize(
    ("keys", "test", "expected"),
    [
        ("grid: rect, columns: 4, rows: 2", "cell.row == 2 and cell.column == 3", (30, 40, 40, 70)),
        ("grid: square, columns: 4, rows: 2", "cell.index == 1", (10, 30, 20, 40)),
        ("grid: square, columns: 2, rows: 3, gap: 4", "cell.index == 4", (32, 31.33, 49.33, 48.67)),
        ('grid: square, cells: ". .\\nx .\\n. ."', "cell.value == 'x'", (10, 30, 30, 50)),
        ("grid: square, cells: [a, b, c, d, e], columns: 2", "cell.value == 'e'", (10, 50, 30, 70)),
        ("track: snake, spaces: 6, columns: 2, numbers: false", "cell.number == 3", (30, 30, 50, 50)),
        ("track: rows, spaces: 6, columns: 2, numbers: false", "cell.number == 3", (10, 30, 30, 50)),
        ("track: loop, spaces: 16, numbers: false", "cell.last", (10, 20, 20, 30)),
        ("track: spiral, spaces: 24, columns: 4, numbers: false", "cell.number == 17", (20, 20, 30, 30)),
        ("track: line, spaces: 6, from: bottom-left, numbers: false", "cell.index == 1", (10, 60, 50, 70)),
        ("network: {a: [0, 0], b: [5, 5]}, view: [10, 10]", "cell.name == 'b'", (25, 35, 35, 45)),
    ],
)
def test_a_cell_lies_where_its_board_puts_it(tmp_path, keys, test, expected):
    keys = keys if "network" not in keys else f"{keys}, stroke: none"
    assert red_area(tmp_path, f"inset: 10, {keys}", test) == near(*expected)


def hex_centres(tmp_path, keys):
    elements = f"a: {{grid: hex, inset: 5, {keys}, cell: {{n: {{text: 'x', align: center}}}}}}"
    return [letter[1:3] for letter in words(one_layout(tmp_path, elements), apart="x") if letter[0] == "x"]


@pytest.mark.parametrize(
    ("keys", "cells", "touching"),
    [
        ("rings: 2", 19, 42),
        ("rings: 1, points: side", 7, 12),
        ("columns: 3, rows: 3", 9, 16),
        ("columns: 3, rows: 3, points: side, gap: 1", 9, 16),
        ("rows: [3, 4, 3]", 10, 19),
    ],
)
def test_hexes_tile_with_equal_steps_to_each_neighbour(tmp_path, keys, cells, touching):
    centres = hex_centres(tmp_path, keys)
    steps = sorted(math.dist(a, b) for index, a in enumerate(centres) for b in centres[:index])
    assert (len(centres), sum(step < steps[0] + 0.05 for step in steps)) == (cells, touching)


def test_a_track_numbers_its_spaces_from_start(tmp_path):
    spec = one_layout(tmp_path, "a: {track: ring, spaces: 5, start: 101, inset: 5}")
    at = {word[0]: word[1:3] for word in words(spec)}
    clockwise = [
        math.degrees(math.atan2(at[n][0] - at["101"][0], at["101"][1] - at[n][1])) % 360
        for n in ("102", "103", "104", "105")
    ]
    assert clockwise == sorted(clockwise) and "106" not in at


def test_cell_if_leaves_cells_out(tmp_path):
    keys = "inset: 10, grid: rect, columns: 2, rows: 2, cell_if: cell.column == 2"
    assert red_area(tmp_path, keys, "true") == near(30, 10, 50, 70)


def test_a_line_joins_its_stations(tmp_path):
    elements = (
        "a: {network: {p: [10, 10], q: [50, 10]}, lines: [[p, q]], link: red, link_width: 2, stroke: none}"
    )
    assert faces(one_layout(tmp_path, elements))[0].extent(RED) == near(15, 9, 45, 11)


def test_a_line_to_no_station_suggests_one(tmp_path):
    (fault,) = faults(one_layout(tmp_path, "a: {network: {Ash: [9, 9], Elm: [50, 9]}, lines: ['Ash, Elk']}"))
    assert "`Elk`" in fault.message and "`Elm`" in fault.hint


def test_more_values_than_cells_is_an_error(tmp_path):
    (fault,) = faults(one_layout(tmp_path, "a: {grid: square, columns: 2, rows: 1, cells: [a, b, c]}"))
    assert "3 values for 2 cells" in fault.message


def test_a_table_sets_its_cells_in_rows_and_columns(tmp_path):
    elements = 'a: {table: "Xa | Xb\\nXc | Xd", box: [10, 10, 40, 20], widths: [3, 1], align: center}'
    at = {word[0]: word[1:3] for word in words(one_layout(tmp_path, elements))}
    assert (at["Xb"][0] - at["Xa"][0], at["Xc"][1] - at["Xa"][1]) == near(20, 10)


def test_a_table_that_is_too_long_is_an_error(tmp_path):
    (fault,) = faults(one_layout(tmp_path, "a: {table: [[x]], blank_rows: 30, box: [10, 10, 40, 20]}"))
    assert fault.code == "text-overflow"


@pytest.mark.parametrize(
    ("keys", "rings"),
    [
        ("grid: square, columns: 5, rows: 5", "22222 21112 21012 21112 22222"),
        ("grid: square, columns: 4, rows: 4", "1111 1001 1001 1111"),
        ("grid: rect, columns: 5, rows: 2", "21012 21012"),
    ],
)
def test_squares_know_their_steps_from_the_middle(tmp_path, keys, rings):
    elements = f"a: {{{keys}, inset: 5, cell: {{n: {{text: 'r{{{{ cell.ring }}}}x', align: center}}}}}}"
    found = [
        word[0][1]
        for word in words(one_layout(tmp_path, elements), apart="x")
        if re.fullmatch("r.x", word[0])
    ]
    assert "".join(found) == rings.replace(" ", "")


@pytest.mark.parametrize(
    ("keys", "test", "expected"),
    [
        ("d: M5 5H35V35, spaces: 7, cell_size: 6", "cell.number == 5", (42, 22, 48, 28)),
        ("d: M5 5H35V35, spaces: 7, gap: 2", "cell.heading == 90", (41, 21, 49, 49)),
        ("d: M5 5H35V35H5Z, spaces: 8, cell_size: 6", "cell.last", (12, 27, 18, 33)),
        (
            "points: [[0, 30], [20, 5], [40, 30]], spaces: 5, cell_size: 4",
            "cell.index == 3",
            (28, 13, 32, 17),
        ),
    ],
)
def test_spaces_stand_evenly_along_a_curve(tmp_path, keys, test, expected):
    assert red_area(tmp_path, f"track: path, box: [10, 10, 40, 60], numbers: false, {keys}", test) == near(
        *expected
    )
