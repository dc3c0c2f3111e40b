import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from punchboard.inventory.labels import by_variant, how_many
from punchboard.rulebook.template.markdown import shield
from support.rulebooks import SPEC, errors, sourced


def html(text):
    return MarkdownIt("commonmark").enable("table").render(text).replace("\n", "")


def text(folder, rules, spec=SPEC, **chosen):
    source, report = sourced(folder, rules, spec, **chosen)
    assert errors(report) == []
    return source.text


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("{{ count(ships) }}", "8 (2 players), 12 (3), 16 (4)"),
        ("{{ count(asteroids) }} left", "12 left"),
        ("{{ 1 if players == 3 else 2 }}", "2 (2, 4 players), 1 (3)"),
        ("For {{ players }} players", "For 2–4 players"),
        ("{{ game.title }} {{ game.version }} by {{ game.designers }}", "Harbour 0.3 by Ada, Ben"),
        ("{% set n = 1 %}{% if players > 3 %}{% set n = 2 %}{% endif %}{{ n }}", "1 (2–3 players), 2 (4)"),
        ("{% set n = 1 %}{% for a in [5] %}{% set n = a %}{% endfor %}{{ n }}", "1"),
        ("{% set n = players // 4 %}{{ n }}", "0 (2–3 players), 1 (4)"),
        (
            "Draw {% if players == 2 %}two{% else %}one{% endif %}.",
            "Draw two (2 players) or one (3–4 players).",
        ),
        ("Deal{% if players == 2 %}, then cut{% endif %}.", "Deal, then cut (2 players)."),
        (
            "Go. {% if players < 4 %}Cut.{% else %}Deal.{% endif %}",
            "Go. Cut (2–3 players). Deal (4 players).",
        ),
        ("{% if players > 1 %}All.{% else %}None.{% endif %}", "All."),
        (
            "Seats {% for n in range(players // 4 + 1) %}{{ n }}{{ '' if loop.last else '/' }}{% endfor %}",
            "Seats 0 (2–3 players) or 0/1 (4 players)",
        ),
    ],
)
def test_the_full_box_gives_what_differs_for_each_variant(tmp_path, rules, expected):
    assert text(tmp_path, rules) == expected


def test_one_variant_has_plain_figures(tmp_path):
    rules = "{{ count(ships) }} for {{ players }}{% if players == 2 %} only{% endif %}"
    assert text(tmp_path, rules, players=3) == "12 for 3"


def test_variants_with_one_value_are_grouped_into_runs():
    foxes = {6: 2, 7: 2, 8: 3, 9: 2, 10: 3, 11: 3, 12: 3}
    assert (
        by_variant([({"players": n}, str(f)) for n, f in foxes.items()]) == "2 (6–7, 9 players), 3 (8, 10–12)"
    )


@pytest.mark.parametrize(
    ("figure", "expected"),
    [
        (lambda v: v["mode"] == "long", "0 (quick mode), 1 (long)"),
        (lambda v: v["pirates"] == "yes", "0 (without pirates), 1 (with pirates)"),
        (lambda v: v["players"] > 1, "0 (1 player), 1 (2–3)"),
        (
            lambda v: v["players"] == 3 and v["mode"] == "long",
            "0 (1–3 players, quick mode; 1–2 players, long mode), 1 (3 players, long mode)",
        ),
    ],
)
def test_only_the_options_that_matter_are_named(figure, expected):
    variants = [
        {"players": n, "mode": m, "pirates": p}
        for n in (1, 2, 3)
        for m in ("quick", "long")
        for p in ("no", "yes")
    ]
    assert by_variant([(variant, str(int(figure(variant)))) for variant in variants]) == expected


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (
            "{% if players == 2 %}\nCut.\n{% elif players == 3 %}\nDeal.\n{% endif %}\nPlay.\n",
            "<p><strong>2 players:</strong> Cut.</p><p><strong>3 players:</strong> Deal.</p><p>Play.</p>",
        ),
        (
            "- a\n{% if players == 2 %}\n- b\n  - c\n{% endif %}\n- d\n",
            "<ul><li>a</li><li><strong>2 players:</strong> b<ul><li>c</li></ul></li><li>d</li></ul>",
        ),
        ("Deal.\n{% if players == 2 %}\nCut.\n{% endif %}\nPlay.\n", "<p>Deal.Cut (2 players).Play.</p>"),
        (
            "{% if players == 4 %}\n## Teams\n\nPair up.\n{% endif %}\n",
            "<h2>Teams (4 players)</h2><p>Pair up.</p>",
        ),
        (
            "|a|b|\n|-|-|\n{% for s in ships if s.least != 3 %}\n"
            "| {{ s.name }} | {{ loop.index }} |\n{% endfor %}\n",
            "<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td>Cog</td><td>1</td></tr>"
            "<tr><td>Galleon (4 players)</td><td>2</td></tr></tbody></table>",
        ),
        (
            "{% if players == 2 %}\n|a|\n|-|\n|b|\n{% endif %}\n",
            "<p><strong>2 players:</strong></p><table><thead><tr><th>a</th></tr></thead>"
            "<tbody><tr><td>b</td></tr></tbody></table>",
        ),
        (
            "{% if players > 2 %}\n- a\n{% if players == 4 %}\n- b\n{% endif %}\n{% endif %}\n",
            "<ul><li><strong>3–4 players:</strong> a</li><li><strong>4 players:</strong> b</li></ul>",
        ),
    ],
)
def test_labelled_blocks_keep_their_list_or_table_whole(tmp_path, rules, expected):
    assert html(text(tmp_path, rules)) == expected


def test_a_picture_whose_address_differs_is_given_for_each_variant(tmp_path):
    found = text(tmp_path, "![Start](map-{{ players // 4 }}.png) here")
    assert found == "![Start (2–3 players)](map-0.png) ![Start (4 players)](map-1.png) here"


def test_a_loop_of_pictures_stays_one_row(tmp_path):
    found = text(tmp_path, "{% for s in ships %}![{{ s.name }}](a.png) {% endfor %}")
    assert found == "![Cog](a.png) ![Salt barge (3–4 players)](a.png) ![Galleon (4 players)](a.png) "


def test_a_tag_at_the_end_of_a_line_keeps_the_line_break(tmp_path):
    rules = "- a{% if players == 2 %} b{% endif %}\n- c {# note #}\n"
    rules += "{% if players == 2 %}- d{% endif %}\n\ne"
    assert text(tmp_path, rules, players=3) == "- a\n- c \n\ne"
    assert text(tmp_path, rules) == "- a b (2 players)\n- c \n- **2 players:** d\n\ne"
    assert sourced(tmp_path, rules)[0].places[-1].line == 5


def test_a_value_in_an_address_is_quoted(tmp_path):
    assert text(tmp_path, "![](piece:ships?name={{ 'R&D (2)' }})") == "![](piece:ships?name=R%26D%20%282%29)"


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"#>-+=_`|[]()<&\\~!*:. \n1a", "```", "    ", "1. ", "---"]), max_size=8))
def test_no_value_changes_the_shape_of_the_page(parts):
    value = shield("".join(parts))
    tags = re.findall(r"<(\w+)", html(f"x\n{value} y\n\n|a|b|\n|-|-|\n|{value}|end|\n"))
    shape = [tag for tag in tags if tag not in ("em", "strong")]
    assert shape == ["p", "table", "thead", "tr", "th", "th", "tbody", "tr", "td", "td"]


def test_each_line_knows_where_it_was_written(tmp_path):
    source, _ = sourced(tmp_path, "a\n{# note\n#}\n{% for n in [1, 2] %}\n- {{ n }}\n{% endfor %}\nz")
    lines = zip(source.text.split("\n"), source.places, strict=True)
    assert [(line, place.line) for line, place in lines] == [("a", 1), ("- 1", 5), ("- 2", 5), ("z", 7)]


def test_every_faulty_figure_is_reported_once_with_its_variants(tmp_path):
    _, report = sourced(tmp_path, "{{ count(shps) }}\n\n{{ 6 // (players - 3) }}\n")
    assert errors(report) == [("undefined-name", 1), ("bad-expression", 3)]
    assert "`ships`" in report.diagnostics[0].hint
    assert report.diagnostics[1].message.startswith("players=3: ")


def test_the_path_may_depend_on_an_option(tmp_path):
    (tmp_path / "de.md").write_text("Hallo")
    spec = 'rulebook: "{{ lang }}.md"\noptions: {lang: {values: [rules, de], default: rules}}\n'
    spec += "components: {a: {count: 1}}"
    assert text(tmp_path, "Hello", spec) == "Hello"
    assert text(tmp_path, "Hello", spec, lang="de") == "Hallo"


def test_the_full_box_holds_each_file_that_its_variants_name(tmp_path):
    (tmp_path / "duel.md").write_text("Duel")
    spec = SPEC.replace("rules.md", "\"{{ 'duel' if players == 2 else 'rules' }}.md\"")
    assert html(text(tmp_path, "Melee", spec)) == (
        "<h1>Rules for 2 players</h1><p>Duel</p><h1>Rules for 3–4 players</h1><p>Melee</p>"
    )


@pytest.mark.parametrize(("name", "code"), [("gone.md", "missing-file"), ("../rules.md", "outside-root")])
def test_a_path_that_cannot_be_read_is_an_error_in_the_spec(tmp_path, name, code):
    source, report = sourced(tmp_path, "", SPEC.replace("rules.md", name))
    assert source is None
    assert errors(report) == [(code, 4)]


def test_text_in_another_encoding_is_refused_at_its_line(tmp_path):
    assert errors(sourced(tmp_path, "a\ncafé".encode("cp1252"))[1]) == [("bad-encoding", 2)]


def test_windows_line_endings_and_byte_order_marks_are_read(tmp_path):
    assert text(tmp_path, "é\r\nb".encode("utf-16")) == text(tmp_path, "é\r\nb".encode("utf-8-sig")) == "é\nb"


def test_a_rulebook_that_grows_without_end_is_refused(tmp_path):
    _, report = sourced(tmp_path, "{% for n in range(9000) %}" + "word " * 200 + "\n" + "{% endfor %}")
    assert errors(report) == [("limit-exceeded", 1)]


@pytest.mark.parametrize(
    ("over", "row", "cells"),
    [
        ("[players]", "{{ n }}", ["2", "3", "4"]),
        ("[{'seats': players}]", "{{ n.seats }}", ["2", "3", "4"]),
        ("[players]", "{{ n * n }}", ["4 (2 players)", "9 (3 players)", "16 (4 players)"]),
        ("range(2, players + 1)", "{{ n }}", ["2", "3 (3–4 players)", "4 (4 players)"]),
    ],
)
def test_rows_by_player_count_ascend_and_have_a_label_only_if_it_adds_something(tmp_path, over, row, cells):
    rules = f"| A |\n|---|\n{{% for n in {over} %}}\n| {row} |\n{{% endfor %}}\n"
    assert re.findall("<td>(.*?)</td>", html(text(tmp_path, rules))) == cells


@pytest.mark.parametrize(
    ("counts", "said"),
    [
        ({6: 6, 7: 7}, "1 for each player"),
        ({2: 6, 4: 12}, "3 for each player"),
        ({2: 4, 3: 9}, "4 (2 players), 9 (3)"),
        ({2: 3, 3: 4}, "3 (2 players), 4 (3)"),
        ({2: 4}, "4"),
        ({0: 0, 1: 1}, "0 (0 players), 1 (1)"),
        ({"solo": 1, 2: 2}, "1 (solo players), 2 (2)"),
    ],
)
def test_a_count_goes_by_the_player_only_if_it_does_in_every_variant(counts, said):
    assert how_many([({"players": players}, count) for players, count in counts.items()]) == said
