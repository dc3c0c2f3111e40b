import pytest

from support.drawn import faces, one_layout, png, words

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def near(*values):
    return pytest.approx(values, abs=0.25)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("box: [5, 6, 20, 30]", (5, 6, 25, 36)),
        ("box: [10%, 25%, 100% - 12, 1in]", (6, 20, 54, 45.4)),
        ("inset: [10, 5]", (5, 10, 55, 70)),
        ("at: [20, 50%], size: 10", (15, 35, 25, 45)),
        ("size: 50%", (15, 25, 45, 55)),
        ("box: [10, 30, 40, 10], rotate: 90", (25, 15, 35, 55)),
        ("size: 50%, nudge: [2, -3]", (17, 22, 47, 52)),
        ("box: [5, 6, 20, 30], nudge: [1, 0, 4, -10]", (6, 6, 30, 26)),
    ],
)
def test_an_element_lands_where_its_keys_say(tmp_path, keys, expected):
    (face,) = faces(one_layout(tmp_path, f"a: {{shape: rect, fill: red, {keys}}}"))
    assert face.extent(RED) == near(*expected)


def test_boxes_in_a_group_start_from_the_group_and_turn_with_it(tmp_path):
    elements = (
        "g: {box: [10, 10, 40, 20], rotate: 180, group: {a: {shape: rect, fill: red, box: [0, 0, 25%, 5]}}}"
    )
    assert faces(one_layout(tmp_path, elements))[0].extent(RED) == near(40, 25, 50, 30)


def test_opacity_multiplies_down_through_groups(tmp_path):
    elements = "g: {opacity: 0.5, group: {a: {shape: rect, fill: black, opacity: 0.5}}}"
    assert faces(one_layout(tmp_path, elements))[0].at(30, 40) == pytest.approx((191, 191, 191), abs=2)


def test_a_gradient_runs_the_way_of_its_angle(tmp_path):
    elements = "a: {shape: rect, box: [5, 5, 50, 20], fill: {linear: [red, blue], angle: 0}}"
    (face,) = faces(one_layout(tmp_path, elements))
    assert face.at(17.5, 15) == pytest.approx((191, 0, 64), abs=6)


def test_a_path_stretches_from_its_view_to_its_box(tmp_path):
    elements = "a: {shape: path, d: M1 1 H2 V2 Z, view: [2, 4], box: [10, 10, 20, 40], fill: red}"
    assert faces(one_layout(tmp_path, elements))[0].extent(RED) == near(20, 20, 30, 30)


def test_a_clip_hides_what_lies_outside_it(tmp_path):
    elements = "g: {box: [10, 10, 20, 20], clip: circle, group: {a: {shape: rect, inset: -5, fill: red}}}"
    (face,) = faces(one_layout(tmp_path, elements))
    assert face.extent(RED) == near(10, 10, 30, 30)
    assert face.at(11, 11) == WHITE


def test_a_landscape_front_and_back_share_their_top_edge(tmp_path):
    elements = "a: {shape: rect, box: [0, 0, 100%, 10], fill: red}"
    more = "  rear: {extends: face, elements: {a: {fill: blue}}}"
    spec = one_layout(tmp_path, elements, "back: rear", "orientation: landscape", "#\n" + more)
    drawn = faces(spec)
    assert [face.extent(RED) for face in drawn if face.extent(RED)] == [near(0, 0, 10, 80)]
    assert [face.extent(BLUE) for face in drawn if face.extent(BLUE)] == [near(50, 0, 60, 80)]


def test_extends_merges_by_name_and_can_drop_an_element(tmp_path):
    more = """#
  base:
    elements:
      a: {shape: rect, box: [5, 5, 10, 10], fill: blue}
      b: {shape: rect, box: [30, 30, 10, 10], fill: blue}
"""
    (face,) = faces(one_layout(tmp_path, "a: {fill: red}\nb: false", layout="extends: base", more=more))
    assert (face.extent(RED), face.extent(BLUE)) == (near(5, 5, 15, 15), None)


def test_a_part_takes_arguments_and_keeps_its_defaults(tmp_path):
    more = "#\n  dot: {let: {paint: blue}, elements: {a: {shape: rect, fill: '{{ paint }}'}}}"
    elements = "a: {use: dot, box: [5, 5, 10, 10], with: {paint: red}}\nb: {use: dot, box: [30, 30, 5, 5]}"
    (face,) = faces(one_layout(tmp_path, elements, more=more))
    assert (face.extent(RED), face.extent(BLUE)) == (near(5, 5, 15, 15), near(30, 30, 35, 35))


def test_a_let_name_means_the_field_inside_its_own_value(tmp_path):
    layout = "let: {both: '{{ name }}!', name: '{{ name | upper }}'}"
    spec = one_layout(tmp_path, "a: {text: '{{ both }}', inset: 5}", "items: [{name: Axe}]", layout)
    assert "AXE!" in [word[0] for word in words(spec)]


def test_serials_make_each_copy_distinct(tmp_path):
    elements = "a: {text: '#{{ piece.number }}/{{ piece.of }}.{{ piece.copy }}.{{ piece.serial }}', inset: 5}"
    spec = one_layout(tmp_path, elements, "items: [{name: A, count: 2}, {name: B}]")
    assert [word[0] for word in words(spec) if word[0][0] == "#"] == ["#1/2.1.1", "#1/2.2.2", "#2/2.1.3"]


def test_a_back_sees_its_item(tmp_path):
    more = "#\n  rear: {elements: {a: {shape: rect, fill: '{{ paint }}'}}}"
    component = "back: rear, items: [{n: 1, paint: red}, {n: 2, paint: blue}, {n: 3, paint: red}]"
    drawn = faces(one_layout(tmp_path, "a: {shape: rect, fill: white}", component, more=more))
    assert sorted(face.at(30, 40) for face in drawn) == [BLUE, RED, WHITE]


@pytest.mark.parametrize(("fit", "expected"), [("cover", (10, 10, 50, 50)), ("contain", (10, 20, 50, 40))])
def test_a_picture_covers_or_fits_its_box(tmp_path, fit, expected):
    elements = f"a: {{image: wide, box: [10, 10, 40, 40], fit: {fit}}}"
    (face,) = faces(one_layout(tmp_path, elements, files={"wide.png": png(800, 400)}))
    assert face.extent(RED) == near(*expected)


def test_a_picture_named_in_a_cell_is_found_beside_its_table(tmp_path):
    files = {"data/t.csv": "art\np.png\n", "data/p.png": png(600, 800), "p.png": png(600, 800, "blue")}
    (face,) = faces(one_layout(tmp_path, "a: {image: '{{ art }}'}", "items: data/t.csv", files=files))
    assert face.at(30, 40) == RED


@pytest.mark.parametrize(
    ("element", "inked", "clear"),
    [
        ("{shape: rect, box: [0, 0, 100%, 10], fill: red}", [(-2, -2), (62, 5)], [(-2, 12)]),
        ("{shape: rect, inset: 2, stroke: red, stroke_width: 4}", [(-2, 40), (30, 82)], [(30, 40)]),
        ("{shape: rect, stroke: red, stroke_width: 0.4}", [(0, 40)], [(-2, 40)]),
        ("{shape: polygon, points: [[0, 0], [30, 0], [0, 30]], fill: red}", [(-2, -2), (-2, 20)], [(-2, 40)]),
        ("{shape: line, points: [[0, 40], [60, 40]], stroke: red, stroke_width: 2}", [(-2, 40)], [(-2, 45)]),
        ("{image: p.png}", [(-2, -2), (30, 82), (62, 40)], []),
        ("{shape: rect, inset: 1, fill: red}", [], [(-2, 40), (0.4, 40)]),
    ],
)
def test_what_touches_the_cut_runs_on_into_the_bleed(tmp_path, element, inked, clear):
    (face,) = faces(one_layout(tmp_path, f"a: {element}", files={"p.png": png(600, 800)}), bleed=3)
    assert [face.at(*point) for point in inked + clear] == [RED] * len(inked) + [WHITE] * len(clear)


@pytest.mark.parametrize("shape", ["circle", "hex"])
def test_a_ground_in_the_shape_of_the_piece_bleeds(tmp_path, shape):
    spec = one_layout(tmp_path, "a: {shape: piece, fill: red}", f"size: [30, 34], shape: {shape}")
    assert faces(spec, bleed=3)[0].at(-2, 17) == RED
