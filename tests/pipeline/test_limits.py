"""Games that are too large, as a whole `check` meets them."""

import pytest

import punchboard
from punchboard.core import limits
from support.drawn import faults, one_layout
from support.games import write_game

SERIAL = "a: {text: '{{ piece.serial }}', inset: 5}"


def refusal(spec):
    (fault,) = [found for found in faults(spec) if found.code == "limit-exceeded"]
    assert fault.line
    return fault


def nested(depth):
    return "{text: a}" if not depth else f"{{{('row', 'column')[depth % 2]}: {{a: {nested(depth - 1)}}}}}"


@pytest.mark.parametrize(
    ("elements", "component", "said"),
    [
        (SERIAL, "count: 100000, size: [5000, 5000]", "1,500 m² of pieces"),
        ("a: {shape: rect}", "count: 25001, size: [180, 180]", "25,000 pages"),
        ("a: {text: a, repeat: 1000, inset: 5}", "", "under `a` is over the limit of 2,000,000 steps"),
        (
            "a: {shape: rect, fill: '#00000001', repeat: 900}\n"
            "b: {text: b, repeat: 900, inset: 5, silence: text-overlap}",
            "",
            "under `b` is over the limit of 2,000,000 steps",
        ),
        (
            "a: {text: \"{{ piece.serial }} {{ ['word'] * 8000 }}\"}",
            "count: 5000",
            "setting `a` is over the limit",
        ),
    ],
    ids=["area", "pages", "heap of texts", "heap of shapes", "long texts"],
)
def test_too_much_drawing_is_refused(tmp_path, elements, component, said):
    fault = refusal(one_layout(tmp_path, elements, component))
    assert fault.file.endswith("game.yaml") and said in fault.message


def test_measuring_nested_rows_and_columns_counts_as_drawing_and_does_not_double_at_each_level(
    tmp_path, monkeypatch
):
    spec = one_layout(tmp_path, f"a: {nested(20)}")
    monkeypatch.setattr(limits, "FACE_ELEMENTS", 2000)
    assert "limit-exceeded" not in [found.code for found in faults(spec)]
    monkeypatch.setattr(limits, "FACE_ELEMENTS", 40)
    assert "40 elements" in refusal(spec).message


def test_long_outlines_draw_on_the_budget_of_work(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPRESSION_STEPS", 50_000)
    spec = one_layout(tmp_path, "a: {shape: star, sides: 360, repeat: 99, inset: '{{ each / 9 }}'}")
    assert "drawing `a` is over the limit of 50,000 steps" in refusal(spec).message


def test_parts_that_double_at_each_level_are_refused(tmp_path):
    parts = "".join(
        f"  p{n}: {{elements: {{a: {{use: p{n + 1}}}, b: {{use: p{n + 1}}}}}}}\n" for n in range(22)
    )
    spec = f"components: {{c: {{layout: p0}}}}\nlayouts:\n{parts}  p22: {{elements: {{}}}}"
    assert "20,000 elements" in refusal(write_game(tmp_path, spec)).message


def test_editions_cannot_multiply_a_large_box(tmp_path):
    spec = f"options: {{a: {{values: {list(range(100))}, default: 0}}}}\ncomponents: {{c: {{count: 20000}}}}"
    assert "500,000 pieces over all editions" in refusal(write_game(tmp_path, spec)).message


def test_an_item_that_repeats_a_key_without_end_is_refused(tmp_path):
    spec = write_game(
        tmp_path, "components: {c: {items: a.yaml}}", {"a.yaml": "- a: 1\n" + "  a: 2\n" * 3000}
    )
    fault = refusal(spec)
    assert fault.file.endswith("a.yaml") and "500 faults" in fault.message


@pytest.mark.parametrize(
    ("limit", "unit"),
    [("BINARY_FILE_BYTES", "bytes"), ("SVG_ELEMENTS", "elements"), ("SVG_EFFECTS", "filters")],
)
def test_a_picture_past_a_limit_is_refused(tmp_path, monkeypatch, limit, unit):
    monkeypatch.setattr(limits, limit, 20)
    files = {
        "a.svg": '<svg viewBox="0 0 9 9">' + '<g filter="url(#a)"/><g style="mask:url(#a)"/>' * 11 + "</svg>"
    }
    message = refusal(one_layout(tmp_path, "a: {image: a.svg}", files=files)).message
    assert "a.svg" in message and f"20 {unit}" in message


@pytest.mark.parametrize(
    ("rules", "said"),
    [("x\n" * 500_001, "1,000,000 characters"), ("x\n\n" * 20_001, "20,000 lines")],
    ids=["characters", "lines"],
)
def test_a_huge_rulebook_is_refused(tmp_path, rules, said):
    fault = refusal(write_game(tmp_path, "rulebook: a.md\ncomponents: {c: {}}", {"a.md": rules}))
    assert fault.file.endswith("a.md") and said in fault.message


def test_preflight_finds_the_one_fault_on_a_crowded_board(tmp_path):
    elements = """
        board:
          grid: square
          columns: 20
          rows: 20
          inset: 5
          fill: "{{ 'black' if cell.index == 333 else 'white' }}"
          cell: {number: {text: "{{ cell.index }}", align: center}}
        stray: {text: "88", box: [5, 5, 12, 12], align: center}
    """
    found = punchboard.check(one_layout(tmp_path, elements, "size: [250, 250]")).diagnostics
    assert [fault.code for fault in found] == ["low-contrast", "text-overlap"]
    assert "on #000000" in found[0].message and "`stray` prints over `number`" in found[1].message
