import pytest

import punchboard
from support.builds import pdf_text
from support.drawn import codes, faces, faults, one_layout, png, words

BAND = "band: {shape: rect, box: [0, 0, 100%, 20], fill: navy}\n"


@pytest.mark.parametrize(
    ("elements", "expected"),
    [
        ("a: {text: Hello, box: [1, 30, 40, 10]}", "text-near-cut"),
        ("a: {text: Hello, box: [-3, 30, 40, 10]}", "text-off-piece"),
        ("a: {text: Hello, box: [-18, 30, 40, 4], rotate: 90, align: center}", "text-near-cut"),
        ("a: {text: Hello, box: [5, 30, 40, 10]}\nb: {text: World, box: [8, 31, 40, 10]}", "text-overlap"),
        (BAND + "a: {text: Hello, box: [5, 5, 40, 10]}", "low-contrast"),
        (BAND + "a: {text: Hello, box: [5, 30, 40, 10], color: white}", "low-contrast"),
        ("p: {image: dark.png}\na: {text: Hello, inset: 5}", "low-contrast"),
        (
            "g: {shape: rect, fill: [white, black]}\na: {text: Hello, inset: 5, valign: bottom}",
            "low-contrast",
        ),
        ("a: {text: Hello, inset: 5}\nb: {shape: rect, fill: wheat}", "text-hidden"),
        ("a: {text: Hello, inset: 5}\nb: {image: dark.png}", "text-hidden"),
        ("a: {icon: anchor, box: [100, 100, 20, 20]}", "off-piece"),
        ("a: {image: small.png, inset: 5}", "low-resolution"),
        ("a: {image: gone.png, inset: 5}", "missing-picture"),
        ("a: {image: ../outside.png, inset: 5}", "missing-picture"),
        ("a: {image: broken.png, inset: 5}", "bad-picture"),
        ("a: {text: ሀ, inset: 5}", "missing-glyph"),
        ("a: {icon: anchr}", "unknown-icon"),
        ("a: {text: 'Pay :anchr:', inset: 5}", "unknown-icon"),
        ("a: {text: Far too many words for so small a box, box: [5, 5, 10, 3]}", "text-overflow"),
    ],
)
def test_a_fault_that_would_show_on_paper_is_reported(tmp_path, elements, expected):
    (tmp_path / "outside.png").write_bytes(png(600, 800))
    files = {"dark.png": png(600, 800, "black"), "small.png": png(60, 80), "broken.png": png(60, 80)[:70]}
    assert codes(one_layout(tmp_path / "game", elements, files=files)) == [expected]


@pytest.mark.parametrize(
    "elements",
    [
        "a: {text: Hello, align: center}",
        "a: {text: Hello, inset: 3}",
        "a: {text: Hello, inset: 5}\nb: {shape: rect, fill: wheat, opacity: 0.3}",
        "a: {text: Hello, inset: 5}\nb: {shape: rect, inset: 2, stroke: black, stroke_width: 2}",
        "a: {icon: anchor, box: [50, 70, 20, 20], opacity: 0.2}",
        "a: {text: '12', inset: [0, 3, 2.5, 3], valign: bottom}",
        "a: {text: Left, inset: 5}\nb: {text: Right, inset: 5, align: right}",
        "a: {text: Title, box: [5.3, 5.3, 40, 10], color: gray}\nb: {text: Title, box: [5, 5, 40, 10]}",
        "a: {text: One side, at: [30, 30], size: [30, 4], rotate: 45}\n"
        "b: {text: Other side, at: [27, 33], size: [30, 4], rotate: 45}",
        BAND + "a: {text: Hello, box: [5, 5, 40, 10], color: white}",
        BAND + "a: {text: Hello, box: [5, 5, 40, 10], fill: white}",
        "f: {shape: rect, inset: 2, stroke: black, stroke_width: 2}\na: {text: Hello, inset: 6}",
        "d: {shape: circle, box: [5, 5, 50, 50], fill: black}\na: {text: Hi, inset: 5}",
        "a: {text: Hello, box: [1, 30, 40, 10], silence: [text-near-cut]}",
    ],
)
def test_a_sound_face_is_quiet(tmp_path, elements):
    assert codes(one_layout(tmp_path, elements)) == []


@pytest.mark.parametrize(("shape", "expected"), [("rect", []), ("circle", ["text-near-cut"])])
def test_the_safe_area_follows_the_shape_of_a_counter(tmp_path, shape, expected):
    spec = one_layout(tmp_path, "a: {text: Hi, box: [3.4, 3, 10, 5]}", f"size: 20, shape: {shape}")
    assert codes(spec) == expected


def test_the_spec_can_silence_a_warning_by_its_code(tmp_path):
    spec = one_layout(tmp_path, "a: {text: Hello, box: [1, 30, 40, 10]}", more="silence: [text-near-cut]")
    assert codes(spec) == []


def test_one_fault_on_many_cards_is_one_message_at_the_first_row(tmp_path):
    rows = "name,text\nShort,Hi\n" + "".join(f"Card {n},{'word ' * 80}\n" for n in range(50))
    elements = "rules: {text: '{{ text }}', box: [5, 5, 50, 10]}"
    (fault,) = faults(one_layout(tmp_path, elements, "items: t.csv", files={"t.csv": rows}))
    assert (fault.file.rpartition("/")[2], fault.line) == ("t.csv", 3)
    assert fault.message.startswith('"Card 0" needs') and "49 more" in fault.message
    assert fault.hint.endswith("game.yaml:6")


def test_a_missing_glyph_is_named(tmp_path):
    (fault,) = faults(one_layout(tmp_path, "a: {text: Hi ሀ, inset: 5}"))
    assert "ሀ (U+1200" in fault.message


def test_a_missing_picture_prints_a_placeholder_with_its_name(tmp_path):
    assert "gone.png" in [
        word[0] for word in words(one_layout(tmp_path, "a: {image: art/gone.png, inset: 5}"))
    ]


def test_a_draft_marks_only_the_faulty_pieces(tmp_path):
    items = f"items: [{{name: Fine}}, {{name: {'long ' * 40}}}]"
    spec = one_layout(tmp_path, "a: {text: '{{ name }}', box: [5, 5, 50, 4]}", items)
    punchboard.build(spec, out=tmp_path / "out", draft=True)
    assert pdf_text(next((tmp_path / "out").glob("*.pdf"))).count("DRAFT: text-overflow") == 1


PLAYERS = "options: {players: [2, 3, 4]}"


def test_the_variant_mark_moves_aside_for_text(tmp_path):
    elements = "a: {text: Footer, inset: 3, align: center, valign: bottom}"
    spec = one_layout(tmp_path, elements, "count: players - 1", more=PLAYERS)
    at = {word[0]: word[1:3] for word in reversed(words(spec))}
    assert codes(spec) == []
    assert at["3–4"][0] - at["Footer"][0] > 20


def test_the_variant_mark_can_be_placed_or_left_off(tmp_path):
    ground = "a: {shape: rect, fill: red}"
    placed = one_layout(
        tmp_path / "a", ground, "count: 1 + players // 4, mark: {box: [10, 10, 10, 4]}", more=PLAYERS
    )
    ((left, top, right, bottom),) = filter(None, (face.extent((255, 255, 255)) for face in faces(placed)))
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((15, 12), abs=0.2)
    none = one_layout(tmp_path / "b", ground, "count: 1 + players // 4, mark: false", more=PLAYERS)
    assert [face.extent((255, 255, 255)) for face in faces(none)] == [None]
