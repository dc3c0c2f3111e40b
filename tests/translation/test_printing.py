"""What reaches the paper is translated, and nothing else."""

import csv
import io

import pytest

import punchboard
from punchboard.layout.face import Text
from punchboard.pipeline.run import Run
from punchboard.pipeline.translating import printed_sources
from support.drawn import one_layout

LANG = "options: {lang: {values: [en, de], default: en}}\ntranslations: {de: de.csv}\n"
ITEM = "items: [{name: Cog, kind: anchor, n: 2, tags: [fast, Cog], color: red}]"
WORDS = {
    "Cog": "Kogge",
    "anchor": "Anker",
    "fast": "schnell",
    "red": "rot",
    "Sail": "Segeln",
    "ships": "Schiffe",
    "Take {{ n }} of {{ name }}": "{{ name }}: nimm {{ n }}",
    "Pay {{ 'coin' if n == 1 else 'coins' }}": "Zahle {{ 'Münze' if n == 1 else 'Münzen' }}",
    "Lose {{ 'ships' if n }}": "Verliere {{ 'ships' if n }}",
}


def table(rows):
    buffer = io.StringIO()
    csv.writer(buffer).writerows([("source", "translation", "context"), *rows])
    return buffer.getvalue()


def printed(spec):
    run = Run(punchboard.load(spec))
    (laid,) = run.kit({"lang": "de"}).laid_out
    return [mark.block.text for mark in laid.front.marks if isinstance(mark, Text)], run.report.diagnostics


@pytest.mark.parametrize(
    ("keys", "wanted", "sources"),
    [
        ("text: Sail", ["Segeln"], ["Sail"]),
        ('text: "{{ name | upper }} {{ name[0] }} {{ name[:2].lower() }}"', ["KOGGE K ko"], ["Cog"]),
        ('text: "Take {{ n }} of {{ name }}"', ["Kogge: nimm 2"], ["Take {{ n }} of {{ name }}", "Cog"]),
        ("text: \"{{ 'Sail' if name == 'Cog' else 'Row' }}\"", ["Segeln"], ["Sail"]),
        ('text: "{{ name }}", if: name == "Cog", color: "{{ color }}"', ["Kogge"], ["Cog"]),
        ("text: \":{{ kind }}: {{ ':' ~ kind ~ ':' }} {{ kind }}\"", ["anchor anchor Anker"], ["anchor"]),
        ("text: \"{{ tags | join(' · ') | title }}\"", ["Schnell · Kogge"], ["fast", "Cog"]),
        (
            "text: \"{{ {'Cog': 'Sail'}[name] }} {{ lost | default('ships') }}\"",
            ["Segeln Schiffe"],
            ["Sail", "ships"],
        ),
        ('text: "{{ name }}", let: {name: "{{ name | upper }}!"}', ["KOGGE!"], ["Cog"]),
        (
            "text: '{{ each[1] }}', repeat: \"[[color, name | upper]] + [[kind, 'Sail']]\"",
            ["KOGGE", "Segeln"],
            ["Cog", "Sail"],
        ),
        (
            'text: "{{ each.label }}", repeat: [{label: "Take {{ n }} of {{ name }}", tone: red}]',
            ["Kogge: nimm 2"],
            None,
        ),
        (
            'text: "{% for a, b in [[color, name | upper]] %}{% set b = b ~ n %}{{ b }}{% endfor %}"',
            ["KOGGE2"],
            ["Cog"],
        ),
        ("text: \"Pay {{ 'coin' if n == 1 else 'coins' }}\"", ["Zahle Münzen"], None),
        ("text: \"Lose {{ 'ships' if n }}\"", ["Verliere Schiffe"], None),
        (
            'table: [[Sail, "{{ n }}"]], header: ["{{ name | upper }}"]',
            ["KOGGE", "Segeln", "2"],
            ["Cog", "Sail"],
        ),
        ('use: part, with: {label: "{{ name | lower }}"}', ["kogge"], ["Cog"]),
        ("text: \":dice-{{ n }}: :ferry{{ '' }}:\"", ["dice-2 ferry"], []),
        ('text: "2d6 +{{ n }} :anchor:"', ["2d6 +2 anchor"], []),
    ],
)
def test_a_text_is_translated_on_its_way_to_the_paper(tmp_path, keys, wanted, sources):
    spec = one_layout(
        tmp_path,
        f"a: {{{keys}, inset: 5, silence: text-overlap}}",
        ITEM,
        more=LANG,
        files={"de.csv": table(WORDS.items())},
    )
    part = "layouts:\n  part: {let: {label: ''}, elements: {b: {text: '{{ label }}'}}}\n"
    spec.write_text(spec.read_text(encoding="utf-8").replace("layouts:\n", part), encoding="utf-8")
    assert printed(spec) == (wanted, ())
    if sources is not None:
        found = printed_sources(punchboard.load(spec), "de")
        assert [source for source, uses in found.items() if uses != ["labels"]] == sources


@pytest.mark.parametrize("context", ["cards.b", "b", "face.b"])
def test_a_context_separates_two_meanings(tmp_path, context):
    second = "Draw" if context == "face.b" else "'{{ b }}'"
    elements = "a: {text: '{{ a }}', at: [30, 20], size: 20}\nb: {size: 20, text: " + second + "}"
    rows = [("Draw", "Remis", context), ("Draw", "Ziehen", "")]
    spec = one_layout(
        tmp_path, elements, "items: [{a: Draw, b: Draw}]", more=LANG, files={"de.csv": table(rows)}
    )
    assert printed(spec) == (["Ziehen", "Remis"], ())


def test_symbols_come_after_translation_and_a_keyword_has_its_translated_key(tmp_path):
    more = LANG + 'symbols: {Flying: "*Flying*", "{G}": ":leaf:"}'
    rows = [("Has Flying {G}", "Hat Fliegend {G}"), ("Flying", "Fliegend"), ("*Flying*", "*Fliegend*!")]
    spec = one_layout(
        tmp_path, "a: {text: 'Has Flying {G}', inset: 5}", more=more, files={"de.csv": table(rows)}
    )
    assert printed(spec) == (["Hat Fliegend! leaf"], ())


def test_the_automatic_layout_is_translated_cell_by_cell(tmp_path):
    (tmp_path / "game.yaml").write_text(LANG + "components: {cards: {items: [{name: Cog, home port: Sail}]}}")
    (tmp_path / "de.csv").write_text(table([*WORDS.items(), ("Home port", "Hafen")]), encoding="utf-8")
    texts, faults = printed(tmp_path)
    assert faults == () and all(word in " ".join(texts).lower() for word in ("kogge", "segeln", "hafen"))
