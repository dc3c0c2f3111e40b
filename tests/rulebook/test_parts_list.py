import pytest

from punchboard.rulebook.parts_list import check_parts_list
from support.rulebooks import SPEC, errors, opened


def checked(folder, rules, spec=SPEC):
    game, catalogue, report = opened(folder, rules, spec)
    check_parts_list(game, catalogue, report)
    return report


@pytest.mark.parametrize(
    "form",
    [
        "- {} asteroid counters",
        "{} Asteroid Counters.",
        "1. **{}** *asteroid counter*",
        "* {}x asteroids",
        "- {} × asteroid counters (grey, with a spare)",
        "- {} asteroid counters with craters",
        "- {} asteroid counters, each with a number",
        "- :star: {} asteroid counters — see below",
        "- Asteroid counters: {}",
        "- **Asteroids** ({})",
        "- Asteroid counters x{}",
        "- 2 dice, 24 goods and {} asteroid counters",
    ],
)
def test_a_stated_total_is_compared_with_its_component(tmp_path, form):
    assert errors(checked(tmp_path, f"## Components\n\n{form.format(12)}\n")) == []
    assert errors(checked(tmp_path, f"## Components\n\n{form.format(11)}\n")) == [("parts-mismatch", 3)]


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("Twelve", 12),
        ("Twenty-four", 24),
        ("Sixty", 60),
        ("Two dozen", 24),
        ("One hundred and six", 106),
        ("1,200", 1200),
    ],
)
def test_numbers_may_be_words(tmp_path, words, number):
    report = checked(tmp_path, f"# Parts\n{words} goods tokens", SPEC.replace("count: 24", "count: 7"))
    assert [found.message for found in report.diagnostics] == [
        f"the rulebook lists {number} goods, but the game has 7"
    ]


@pytest.mark.parametrize(
    "table",
    [
        "| Part | Qty |\n|--|--|\n| Goods | 20 |",
        "No. | What | Cost\n--|--|--\n20 | goods | 3",
        "|a|\n|-|\n|20 goods|",
    ],
)
def test_table_rows_are_checked(tmp_path, table):
    assert errors(checked(tmp_path, f"## Contents\n{table}")) == [("parts-mismatch", 4)]
    assert errors(checked(tmp_path, f"## Contents\n{table.replace('20', '24')}")) == []


@pytest.mark.parametrize(
    "heading",
    ["# Game components", "### What's in the box?", "## 2. Pieces", "**Contents:**", "Parts list\n---"],
)
def test_any_usual_heading_opens_the_list(tmp_path, heading):
    assert [code for code, _ in errors(checked(tmp_path, f"{heading}\n- 5 goods"))] == ["parts-mismatch"]


@pytest.mark.parametrize(
    "lines",
    [
        "- 2 dice",
        "- 6 goods per player",
        "- 6 goods for each player",
        "- 6 goods (each)",
        "- 8 goods in each of three colours",
        "- Goods: 6 per player",
        "- 4 red ship cards",
        "- 20 ship card sleeves",
        "- 8 ship cards (2 players)",
        "- 8–16 ship cards",
        "- Ship cards: 8–16",
        "- Ship cards: 8 (2 players), 12 (3), 16 (4)",
        "- 16 ship cards",
        "- {{ count(ships) }} ship cards",
        "- 20 goods (red)\n- 4 goods (blue)",
        "- 24 goods\n  - 4 goods with a star",
        "Each player takes:\n- 6 goods",
        "### Per player\n- 6 goods",
        "| Part | Per player |\n|--|--|\n| Goods | 6 |",
        "| Part | 2 | 3 | 4 |\n|--|--|--|--|\n| Ships | 8 | 12 | 16 |",
        "```\n5 goods\n```",
        "- 24 goods\n## Set-up\n- 5 goods",
        "{% if players == 2 %}\n- 8 ship cards\n{% endif %}",
    ],
)
def test_what_is_right_or_no_plain_total_is_left_alone(tmp_path, lines):
    assert errors(checked(tmp_path, f"## Components\n\n{lines}\n")) == []


def test_a_table_of_contents_and_one_deck_are_no_totals(tmp_path):
    spec = SPEC.replace("goods:", "deck:")
    assert errors(checked(tmp_path, "## Components\n- 1 deck (24 cards)", spec)) == []
    assert errors(checked(tmp_path, "## Components\n- Deck: 25", spec)) == [("parts-mismatch", 2)]
    assert errors(checked(tmp_path, "## Contents\n1. Ship cards\n2. Goods")) == []


def test_a_mismatch_names_the_variants_and_is_one_message(tmp_path):
    (found,) = checked(tmp_path, "# Harbour\n\n## Components\n### Cards\n- 12 ship cards\n").diagnostics
    assert (found.file.endswith("rules.md"), found.line) == (True, 5)
    assert found.message == "the rulebook lists 12 ship cards, but the game has 8 (2 players), 16 (4)"
    assert "{{ count(ships) }}" in found.hint


def test_a_computed_figure_is_checked_in_every_variant(tmp_path):
    (found,) = checked(
        tmp_path, "## Components\n- {{ 16 if players == 3 else 4 * players }} ships"
    ).diagnostics
    assert found.message == "players=3: the rulebook lists 16 ship cards, but the game has 12"


def test_lines_that_split_a_component_must_add_up(tmp_path):
    (found,) = checked(tmp_path, "## Components\n- 20 goods (red)\n- 5 goods (blue)").diagnostics
    assert found.message == "the rulebook lists 25 goods, but the game has 24"


@pytest.mark.parametrize(
    ("name", "typed"), [("dice", "die"), ("city", "cities"), ("wolf", "wolves"), ("boss", "bosses")]
)
def test_plurals_match(tmp_path, name, typed):
    assert errors(checked(tmp_path, f"# Parts\n3 {typed}", SPEC.replace("goods", name))) == [
        ("parts-mismatch", 2)
    ]


def test_the_rulebook_of_another_edition_is_checked_too(tmp_path):
    (tmp_path / "de.md").write_text("{{ nope }}\n# Parts\n3 goods")
    spec = SPEC.replace("rules.md", '"{{ lang }}.md"').replace(
        "options:", "options:\n  lang: {values: [rules, de], default: rules}"
    )
    assert errors(checked(tmp_path, "Fine.", spec)) == [("undefined-name", 1), ("parts-mismatch", 3)]
