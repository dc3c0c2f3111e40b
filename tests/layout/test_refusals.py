import random

import pytest

from punchboard.layout.compiler import element_keys
from punchboard.layout.elements import ELEMENT_TYPES
from support.drawn import faults, one_layout


@pytest.mark.parametrize(
    ("element", "code", "said"),
    [
        ("{text: Hi, fontsize: 9, inset: 5}", "unknown-key", "`font_size`"),
        ("{txet: Hi}", "unknown-key", "`text`"),
        ("{box: [1, 1, 5, 5]}", "bad-value", "shape, text"),
        ("{text: Hi, icon: anchor}", "bad-value", "both `text` and `icon`"),
        ("{shape: rect, box: [1, 2, 3]}", "bad-value", "x, y, width, height"),
        ("{shape: rect, box: [1, 2, 3, wide]}", "bad-value", "not a length"),
        ("{shape: rect, box: [1, 2, 10% - 20, 5]}", "bad-value", "-14 × 5"),
        ("{shape: rect, fill: crimsn}", "bad-value", "`crimson`"),
        ("{shape: squircle}", "bad-value", "`circle`"),
        ("{shape: path, d: M 1}", "bad-value", "path"),
        ("{text: '{{ nmae }}'}", "undefined-name", "`name`"),
        ("{text: '{{ name', inset: 5}", "bad-expression", "cannot read"),
        ("{use: counterr}", "unknown-layout", "`counter`"),
        ("{use: counter, with: {icn: heart}}", "unknown-key", "`icon`"),
        ("{text: a, silence: text-near-cutt}", "bad-value", "not a warning's code"),
        ("{text: a, silence: stale-waiver}", "bad-value", "not a warning about an element"),
        ("{shape: rect, repeat: 1000000}", "limit-exceeded", "20,000 elements"),
        ("{repeat: 200, group: {b: {repeat: 200, shape: rect}}}", "limit-exceeded", "20,000 elements"),
        ("{grid: square, columns: 1000, rows: 1000}", "limit-exceeded", "20,000 elements"),
    ],
)
def test_a_faulty_element_is_reported_at_its_line(tmp_path, element, code, said):
    (fault,) = faults(one_layout(tmp_path, f"a: {element}", "items: [{name: Axe}]"))
    assert (fault.code, fault.line) == (code, 6)
    assert said in fault.message + fault.hint


def test_a_layout_that_uses_itself_is_refused(tmp_path):
    (fault,) = faults(one_layout(tmp_path, "a: {use: face}"))
    assert fault.code == "limit-exceeded" and "itself" in fault.hint


def test_a_bad_value_from_a_cell_is_reported_at_its_row(tmp_path):
    files = {"t.csv": "name,paint\nAxe,red\nBow,blurple\n"}
    (fault,) = faults(
        one_layout(tmp_path, "a: {shape: rect, fill: '{{ paint }}'}", "items: t.csv", files=files)
    )
    assert (fault.file[-5:], fault.line) == ("t.csv", 3)
    assert '"Bow"' in fault.message and "game.yaml:6" in fault.hint


def test_every_fault_of_a_layout_is_found_in_one_run_even_if_nothing_uses_it(tmp_path):
    more = "#\n  spare:\n    elements:\n      a: {shape: rect, fill: nope}\n      b: {text: x, alin: left}\n"
    assert [fault.line for fault in faults(one_layout(tmp_path, "a: {shape: rect}", more=more))] == [10, 11]


def test_a_component_cannot_give_a_value_that_its_layout_lacks(tmp_path):
    (fault,) = faults(one_layout(tmp_path, "a: {shape: rect}", "with: {pant: red}", "let: {paint: blue}"))
    assert (fault.code, fault.line) == ("unknown-key", 2) and "`paint`" in fault.hint


STARTS = {
    "shape": "shape: star",
    "text": "text: Hi there",
    "image": "image: x.png",
    "qr": "qr: a",
    "icon": "icon: anchor",
    "group": "group: {b: {icon: anchor}}",
    "row": "row: {b: {text: Hi}, c: {icon: anchor}}",
    "column": "column: {b: {text: Hi}, c: {icon: anchor}}",
    "use": "use: counter",
    "grid": "grid: hex, columns: 2, rows: 2",
    "track": "track: loop, spaces: 6",
    "network": "network: {p: [1, 1], q: [9, 9]}, lines: [[p, q]]",
    "table": "table: [[1, 2]]",
}
ODD_VALUES = [
    *(
        "0",
        "-1",
        "1",
        "0.0001",
        "4999",
        "1e9",
        "200%",
        "''",
        "[]",
        "{}",
        "[0, 0]",
        "[[]]",
        "[0, 0, 0, 0]",
        "x",
    ),
    *("true", "red", "line", "ring", "[[0, 0], [0, 0]]", "{a: {}}", "{a: [1]}", "[a, [b]]", "[{x: 1, y: 2}]"),
    *("'{{ cards }}'", "'{{ item }}'", "'{{ piece }}'", "'{{ [] }}'", "'{{ 0 }}'", "\"{{ '' }}\""),
]


@pytest.mark.parametrize("kind", ELEMENT_TYPES)
def test_any_value_under_any_key_gives_a_face_or_a_diagnostic(tmp_path, kind):
    rng = random.Random(kind)
    for _ in range(12):
        elements = []
        for index in range(12):
            odd = {key: rng.choice(ODD_VALUES) for key in rng.sample(sorted(element_keys(kind)), 2)}
            odd = {
                key: "3" if key == "repeat" and value in ("4999", "1e9") else value
                for key, value in odd.items()
            }
            element = (
                f"{{<<: {{{STARTS[kind]}}}, {', '.join(f'{key}: {value}' for key, value in odd.items())}}}"
            )
            holder = rng.choice(["group", "row", "column"])
            elements.append(f"e{index}: {{{holder}: {{a: {element}}}}}")
        assert all(fault.line and fault.hint for fault in faults(one_layout(tmp_path, "\n".join(elements))))


@pytest.mark.parametrize(
    ("element", "component", "layout", "where"),
    [
        ("{shape: rect}", "with: {paint: red}", "", "the layout"),
        ("{shape: rect}", "with: {paint: red}", "let: {size: 1}", "the layout"),
        ("{use: tuck-box-edge, with: {paint: red}}", "", "", "a layout that `extends` it"),
    ],
)
def test_a_name_that_only_with_gives_is_told_once_to_go_under_let(
    tmp_path, element, component, layout, where
):
    (fault,) = faults(one_layout(tmp_path, f"a: {element}", component, layout))
    assert fault.hint == f"declare it under `let` in {where}, as `let: {{paint: …}}`"
