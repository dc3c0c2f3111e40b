from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.rulebook.html import rulebook_html
from punchboard.rulebook.pages.booklet import make_rulebook
from punchboard.rulebook.parts_list import check_parts_list
from punchboard.rulebook.template.fill import rulebook_source
from support.rulebooks import kit, opened

SCRAPS = [
    *(
        "\n",
        "\n",
        "\n\n",
        " ",
        "  ",
        "\t",
        "word",
        "12 goods",
        "שלום",
        "\u200b",
        "\\",
        "*",
        "**",
        "`",
        "|",
        "---",
    ),
    *(
        "# ",
        "## Parts\n",
        "- ",
        "99. ",
        "> ",
        "> " * 20,
        "- " * 20,
        "\n```\n",
        "\n|a|b|\n|-|-|\n",
        "|" + "-|" * 40,
    ),
    *("\n" + "|a" * 40 + "|\n" + "|-" * 40 + "|\n", ":fish:", ":no-such:", "[a](b)", "<https://example.org>"),
    *("![c](piece:ships)", "![](piece:goods?width=900)", "![a b](x.png?width=1)", "![]()", "![](piece:)"),
    *(
        "{{ players }}",
        "{{ count(ships) }}",
        "{{ nope }}",
        "{{ '' }}",
        "![](piece:ships?least={{ players }})",
    ),
]
TAGS = [
    ("", ""),
    ("{% if players == 2 %}", "{% endif %}"),
    ("\n{% if players > 2 %}\n", "\n{% else %}\nb\n{% endif %}\n"),
    ("{% for n in range(players - 2) %}", "{% else %}c{% endfor %}"),
    ("\n{% for s in ships %}\n", "\n{% endfor %}\n"),
]
TEXTS = st.recursive(
    st.lists(st.sampled_from(SCRAPS), max_size=6).map("".join),
    lambda inner: st.builds(
        lambda a, tag, b, c: a + tag[0] + b + tag[1] + c, inner, st.sampled_from(TAGS), inner, inner
    ),
    max_leaves=6,
)


def test_any_text_gives_pages_and_diagnostics_and_never_a_traceback(tmp_path):
    opened(tmp_path, "")
    shop, box, imposition = kit(tmp_path)
    imposition = imposition._replace(sheets=())

    @settings(derandomize=True, database=None, deadline=None, max_examples=50)
    @given(TEXTS)
    def run(text):
        (tmp_path / "rules.md").write_text(f"Start.\n\n{text}", encoding="utf-8")
        check_parts_list(box.game, shop.catalogue, shop.report)
        source = rulebook_source(box.game, shop.catalogue, box.inventory, shop.report)
        assert len(source.places) == source.text.count("\n") + 1
        start = (box.game, source, box.inventory, box.laid_out)
        assert make_rulebook(*start, imposition, shop.layout_run, shop.report)
        assert rulebook_html(*start, shop.layout_run, shop.report, str).startswith(
            ("<p>Start.</p>", "<h3>Parts list")
        )

    run()
