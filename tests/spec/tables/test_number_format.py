import pytest

from punchboard.spec.tables.number_format import show_number, show_text

# Day 45356 is Tuesday 5 March 2024.
SHOWN = [
    (16 / 3, "General", "5.333333333"),
    (0.1 + 0.2, "General", "0.3"),
    (1e20, "General", "1E+20"),
    (3, 'General" gold"', "3 gold"),
    (3, "@", "3"),
    (16 / 3, "0.00", "5.33"),
    (2.5, "0", "3"),
    (1.005, "0.00", "1.01"),
    (-0.001, "0.0", "0.0"),
    (0.5, "#.##", ".5"),
    (1.5, "0.0#", "1.5"),
    (0.25, "0%", "25%"),
    (0.1234, "0.0%", "12.3%"),
    (7, "000", "007"),
    (5551234, "000-0000", "555-1234"),
    (1234567.891, "#,##0.00", "1,234,567.89"),
    (1234567, '0.0,,"M"', "1.2M"),
    (12500, "#,##0,", "13"),
    (-1234.5, "$#,##0.00", "-$1,234.50"),
    (-5, "#,##0_);[Red](#,##0)", "(5)"),
    (3, "#,##0.00\\ [$€-407]", "3.00 €"),
    (0, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"??_);_(@_)', "$-"),
    (2, "+0;-0;0", "+2"),
    (0, "0;-0;;@", ""),
    (1, '[=1]0" coin";0" coins"', "1 coin"),
    (4, '[=1]0" coin";0" coins"', "4 coins"),
    (12345, "0.00E+00", "1.23E+04"),
    (0.0099999, "0.0E+00", "1.0E-02"),
    (12345, "##0.0E+0", "12.3E+3"),
    (1.5, "# ?/?", "1 1/2"),
    (0.75, "# ?/?", "3/4"),
    (2, "# ?/?", "2"),
    (1.5, "?/?", "3/2"),
    (0.5, "# ??/16", "8/16"),
    (0.3, "# ?/10", "3/10"),
    (45356, "dd/mm/yyyy", "05/03/2024"),
    (45356, "[$-409]dddd, mmmm d, yy;@", "Tuesday, March 5, 24"),
    (45356, "d.m.yyyy", "5.3.2024"),
    (45356.5625, "d-mmm h:mm AM/PM", "5-Mar 1:30 PM"),
    (1.5, "[h]:mm:ss", "36:00:00"),
    (90.5 / 86400, "mm:ss.0", "01:30.5"),
    (1, "yyyy-mm-dd", "1900-01-01"),
    (-1, "yyyy-mm-dd", "-1"),
]


@pytest.mark.parametrize(("number", "code", "text"), SHOWN)
def test_a_number_is_shown_as_its_format_says(number, code, text):
    assert show_number(float(number), code)[0] == text


def test_days_may_count_from_1904():
    assert show_number(1.0, "yyyy-mm-dd", from_1904=True) == ("1904-01-02", True)


def test_text_takes_only_the_text_section():
    assert show_text("II", '0;0;0;"Age "@') == "Age II"
    assert show_text("II", "0.00") == "II"
