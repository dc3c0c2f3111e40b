import pytest
import zxingcpp
from PIL import Image

import punchboard
from support.drawn import codes, one_layout

DARK = "ground: {shape: rect, fill: navy}\n"


@pytest.mark.parametrize(
    ("text", "ink"), [("https://example.org/a?b=*c*&d", "full"), ("Épée × 2", "low"), ("007", "grey")]
)
def test_a_reader_gets_the_text_back_even_on_a_dark_card(tmp_path, text, ink):
    spec = one_layout(tmp_path, f"{DARK}a: {{qr: '{text}', size: 20}}", layout="color: white")
    report = punchboard.build(spec, out=tmp_path / "out", formats="png", dpi=200, ink=ink)
    pixels = Image.open(next(path for path in report.files if path.suffix == ".png")).convert("L")
    assert [found.text for found in zxingcpp.read_barcodes(pixels)] == [text]
    assert pixels.crop((180, 260, 290, 370)).getextrema()[0] < 60
    assert report.diagnostics == ()


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("qr: a, size: 8", "qr-unreadable"),
        ("qr: a, size: 20, color: white, fill: black", "qr-unreadable"),
        (f"qr: {'a' * 3000}", "bad-value"),
    ],
    ids=["fine", "reversed", "long"],
)
def test_a_code_that_no_phone_would_scan_is_reported(tmp_path, keys, code):
    assert codes(one_layout(tmp_path, f"a: {{{keys}}}")) == [code]


@pytest.mark.parametrize(
    ("cover", "keys", "scans"),
    [("[8, 8, 12, 12]", "", False), ("[18.5, 18.5, 5, 5]", ", correction: highest", True)],
    ids=["corner", "logo"],
)
def test_a_cover_is_reported_if_it_stops_a_reader(tmp_path, cover, keys, scans):
    code = f"a: {{qr: 'https://example.org', box: [6, 6, 30, 30]{keys}}}"
    spec = one_layout(tmp_path, f"{code}\nb: {{shape: rect, box: {cover}, fill: red}}")
    report = punchboard.build(spec, out=tmp_path / "out", formats="png", dpi=200)
    pixels = Image.open(next(path for path in report.files if path.suffix == ".png")).convert("L")
    assert bool(zxingcpp.read_barcodes(pixels)) == scans
    assert [fault.code for fault in report.diagnostics] == ([] if scans else ["icon-hidden"])
