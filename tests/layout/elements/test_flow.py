import pytest

from support.drawn import codes, faces, faults, one_layout, words

RED, BLUE = (255, 0, 0), (0, 0, 255)
CARD = """
body:
  box: [5, 5, 50, 70]
  gap: 2
  column:
    emblem: {shape: rect, fill: red, min: 20}
    rules: {text: "{{ text }}", font_size: 10}
"""


def near(*values):
    return pytest.approx(values, abs=0.25)


def card(tmp_path, text):
    return one_layout(tmp_path, CARD, "items: t.csv", files={"t.csv": f"name,text\nAxe,{text}\n"})


def test_an_emblem_takes_the_room_that_the_text_leaves(tmp_path):
    (one,) = faces(card(tmp_path / "a", "One"))
    (three,) = faces(card(tmp_path / "b", "One\\nTwo\\nThree"))
    two_lines = 2 * 10 * 1.2 * 25.4 / 72
    assert one.extent(RED)[3] - three.extent(RED)[3] == pytest.approx(two_lines, abs=0.2)
    assert 68 < one.extent(RED)[3] < 70.5


def test_text_shrinks_before_an_emblem_goes_below_its_least(tmp_path):
    (face,) = faces(card(tmp_path, "Line\\n" * 14 + "End"))
    assert 25 - 0.2 <= face.extent(RED)[3] < 30


def test_an_emblem_gives_way_before_text_overflows(tmp_path):
    assert codes(card(tmp_path, "Line\\n" * 22 + "End")) == []


def test_a_column_that_cannot_hold_its_text_names_the_text(tmp_path):
    (fault,) = faults(card(tmp_path, "Line\\n" * 40 + "End"))
    assert (fault.code, fault.line) == ("text-overflow", 2)
    assert "`rules`" in fault.message


def test_growing_cells_share_a_row_by_weight(tmp_path):
    elements = """
    r:
      box: [5, 5, 50, 10]
      gap: 5
      row:
        a: {shape: rect, fill: red, grow: 1}
        gap: {shape: rect, fill: white, width: 4}
        b: {shape: rect, fill: blue, grow: 2, height: 4}
    """
    (face,) = faces(one_layout(tmp_path, elements))
    assert (face.extent(RED), face.extent(BLUE)) == (near(5, 5, 17, 15), near(31, 8, 55, 12))


@pytest.mark.parametrize(
    ("justify", "left", "right"),
    [("start", 5, 25), ("center", 20, 40), ("end", 35, 55), ("between", 5, 55), ("evenly", 12.5, 47.5)],
)
def test_repeats_flow_along_a_row(tmp_path, justify, left, right):
    pip = "{shape: rect, fill: red, size: 6, repeat: health}"
    elements = f"r: {{box: [5, 5, 50, 6], gap: 1, justify: {justify}, row: {{pip: {pip}}}}}"
    (face,) = faces(one_layout(tmp_path, elements, "items: [{health: 3}]"))
    assert face.extent(RED) == near(left, 5, right, 11)


def test_a_repeat_takes_the_lines_of_a_cell(tmp_path):
    elements = "c: {inset: 5, gap: 2, column: {a: {text: '{{ loop.index }}={{ each }}', repeat: steps}}}"
    spec = one_layout(tmp_path, elements, "items: t.csv", files={"t.csv": 'name,steps\nA,"Draw\nPlay"\n'})
    assert [word[0] for word in words(spec) if "=" in word[0]] == ["1=Draw", "2=Play"]


@pytest.mark.parametrize("same", [True, False])
def test_same_size_holds_a_deck_to_its_smallest_text(tmp_path, same):
    elements = (
        f"a: {{text: '{{{{ name }}}}', box: [5, 5, 50, 8], font_size: 20, wrap: false, same_size: {same}}}"
    )
    spec = one_layout(tmp_path, elements, "items: [{name: Hut}, {name: Hall of the Seven Mountain Kings}]")
    heights = {word[0]: word[3] for word in words(spec)}
    assert (heights["Hut"] == pytest.approx(heights["Hall"], abs=0.02)) is same


def test_a_row_is_as_high_as_its_text_once_that_is_wrapped(tmp_path):
    elements = """
body:
  box: [5, 5, 20, 70]
  column:
    line: {row: {rules: {text: "Wwwwww Wwwwww Wwwwww", font_size: 10}}}
    rest: {shape: rect, fill: red}
"""
    (face,) = faces(one_layout(tmp_path, elements))
    three_lines = (1 + 2 * 1.2) * 10 * 25.4 / 72
    assert face.extent(RED)[1] == pytest.approx(5 + three_lines, abs=0.25)
