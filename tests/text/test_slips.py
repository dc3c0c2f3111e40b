import pytest

import punchboard
from support.games import write_game

SPEC = """\
components: {cards: {items: cards.csv, layout: card}}
layouts: {card: {elements: {words: {text: "{{ %s }}", inset: 6%s}}}}
"""


@pytest.mark.parametrize(
    ("cell", "value", "keys", "warned"),
    [
        ("Gain <b>two</b>.", "text", "", True),
        ("Run.<BR/>Hide.", "text", "", True),
        ("Salt &amp; tar", "text", "", True),
        ("Pay <B><B> if 1 < 2 & 3 > 2; or not.", "text", "", False),
        ("Run.<br>Hide.", "text | replace('<br>', ' ')", "", False),
        ("Type &lt;b&gt; for <b>bold</b>.", "text", ", markup: html", False),
        ("Gain <b>two</b>.", "text", ", markup: false", False),
    ],
)
def test_html_that_reaches_the_paper_is_reported_at_its_row(tmp_path, cell, value, keys, warned):
    write_game(tmp_path, SPEC % (value, keys))
    (tmp_path / "cards.csv").write_text(f"name,text\nOar,Row.\nNet,{cell}\n")
    found = [(d.code, d.file[-9:], d.line) for d in punchboard.check(tmp_path).diagnostics]
    assert found == [("html-tags", "cards.csv", 3)] * warned
