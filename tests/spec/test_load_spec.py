import random

import pytest

from punchboard.core import limits
from punchboard.core.diagnostics import GameError
from punchboard.core.expression import Scope
from punchboard.spec.load import load_game
from support.expressions import refusal
from support.full_spec import FILES, SPEC
from support.games import load_faults, load_text, write_game


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load_text(tmp_path_factory.mktemp("reef"), SPEC, FILES)


def test_the_top_level_is_read(game):
    assert (game.title, game.designers, game.version, game.warnings) == ("Reef", ("Ana", "Bo"), "1.10", ())
    assert {name: o[:2] for name, o in game.options.items()} == {
        "players": ((2, 3), None),
        "lang": (("en", "de"), "en"),
    }
    assert game.print[:4] == ("letter", "fold", 2.54, 5)
    assert game.rulebook(Scope({"lang": "de"})) == "rules-de.md"
    assert game.rulebook_style["color"].value == "navy"
    assert game.fonts["Title"]["regular"].path.name == "a.ttf"
    assert [source.path.name for source in game.icons] == ["icons"]


def test_a_checks_file_has_its_own_vars_and_places(game):
    (check,) = game.checks
    assert (check.name, check.waived, check.each.source) == ("Boats float", "Not yet.", "boats")
    assert check.expect.place.file.endswith("rules/checks.yaml")
    assert (check.expect.place.line, game.check_vars, game.vars) == (
        5,
        {"stated": 4},
        {"kinds": ["eel", "ray"], "fleet": [{"name": "Skiff", "made": 3}]},
    )


def test_a_component_is_compiled(game):
    fish = game.components["reef_fish"]
    scope = Scope({"players": 3, "kinds": ["eel"], "kind": "eel", "depth": 4})
    assert (fish.title, fish.shape, fish.size.evaluate(scope)) == ("reef fish", "hex", [20, 30])
    assert {k: v.evaluate(scope) for k, v in fish.combine.items()} == {
        "kind": ["eel"],
        "depth": [1, 3],
        "side": [0, 1],
    }
    assert [field(scope) for field in fish.fields.values()] == [8, "eel at 4", [1, "{{ a }}"], "007"]
    assert (fish.where(scope), fish.count(scope), fish.back(scope)) == (True, 2, "eel-back")
    assert fish.given["tone"].evaluate(scope) == "eel"
    assert [item.fields for item in fish.table.items] == [{}]


def test_only_an_inline_quantity_is_an_expression(game):
    cod, mast, rope = game.components["orders"].table.items
    assert (cod.copies(Scope({"players": 3})), mast.copies) == (2, None)
    assert rope.copies.place.line == cod.copies.place.line + 2
    assert game.components["boats"].quantity == "made"


def test_a_computed_field_can_be_the_quantity(tmp_path):
    assert load_text(tmp_path, "components: {a: {fields: {copies: 2}}}").components["a"].quantity == "copies"


def test_all_faults_come_at_once_in_file_order(tmp_path):
    spec = """
        checks: rules.yaml
        print: {paper: a9}
        components:
          a: {cuont: 2, size: huge}
          b:
            where: 1 +
        titel: Reef
        options: {players: []}
        vars: {ink: {{ x }}}
    """
    faults = load_faults(tmp_path, spec, {"rules.yaml": "- name: A"})
    assert [(fault.file.rpartition("/")[2], fault.line) for fault in faults] == [
        *(("game.yaml", line) for line in (2, 4, 4, 6, 7, 8, 9)),
        ("rules.yaml", 1),
    ]


def test_a_later_format_is_the_only_thing_said(tmp_path):
    (fault,) = load_faults(tmp_path, "fill: #f00\nnovelty: 1\nformat: 2", size="poker")
    assert (fault.code, fault.line) == ("newer-format", 3)


@pytest.mark.parametrize(
    ("spec", "code", "said"),
    [
        ("", "bad-value", "empty"),
        ("format: one", "bad-value", "format: 1"),
        ("componets: {}", "unknown-key", "`components`"),
        ("title: [a]", "bad-value", "single value"),
        ("options: {players: 2-4}", "bad-value", "a list"),
        ("options: {players: [2, 2.0]}", "bad-value", "twice"),
        ("options: {lang: {values: [en], default: eng}}", "bad-value", "`en`"),
        ("options: {item: [1]}", "bad-name", "own meaning"),
        ("vars: {game: 1}", "bad-name", "own meaning"),
        ("print: {sides: long}", "bad-value", "`long-edge`"),
        ("print: {margin: -1}", "bad-value", "negative"),
        ("print: {bleed: 3cm}", "limit-exceeded", "10 mm"),
        ("fonts: {a: {bold: game.yaml}}", "missing-key", "regular"),
        ("fonts: {a: gone.ttf}", "missing-file", "gone.ttf"),
        ("rulebook: {font: a}", "missing-key", "file"),
        ("silence: a, b", "bad-value", "code"),
        ("checks: [{name: A, expcet: true}]", "unknown-key", "`expect`"),
        ("checks: [{expect: true}]", "missing-key", "name"),
        ("checks: [{name: A, expect: }]", "missing-key", "expect"),
        ("checks: [{name: A, expect: true}, {name: A, expect: true}]", "repeated-check", '"A"'),
        ("components: {a: cards.csv}", "bad-value", "`items:`"),
        ("components: {a: {items: {name: Bow}}}", "bad-value", "`- `"),
        ("components: {a: {items: '{{ lang }}.csv'}}", "bad-value", "`where`"),
        ("components: {a: {items: [{count: 2 +}]}}", "bad-expression", "2 +"),
        ("components: {a: {size: [9, 501cm]}}", "limit-exceeded", "5,000 mm"),
        ("components: {a: {shape: circel}}", "bad-value", "`circle`"),
        ("components: {a: {combine: {x: {y: 1}}}}", "bad-value", "list"),
        ("components: {a: {fields: {Cost: 1, cost: 2}}}", "repeated-key", "twice"),
        ("components: {a: {back: false}}", "unknown-layout", "leave the key out"),
        ("layouts: {reef: {}}\ncomponents: {a: {layout: reaf}}", "unknown-layout", "`reef`"),
        ("components: {a: {assembly: 'Fold {{ 2 }}'}}", "bad-value", "no template"),
        ("layouts: {r: {assembly: [Fold]}}\ncomponents: {a: {layout: r}}", "bad-value", "single value"),
        ("layouts: {reef: {extends: reef}}\ncomponents: {a: {layout: reef}}", "bad-value", "circle"),
        ("layouts: [gone.yaml]\ncomponents: {a: {layout: reef}}", "missing-file", "gone.yaml"),
        ("layouts: [{reef: {}}, {reef: {}}]", "repeated-key", "also defined"),
        ("components: {a-b: }\nchecks: [{name: A, expect: count(a-b) > 1}]", "bad-name", "`a_b`"),
    ],
)
def test_one_fault_is_one_diagnostic(tmp_path, spec, code, said):
    (fault,) = load_faults(tmp_path, spec)
    assert fault.code == code
    assert said in str(fault)
    assert fault.line


def test_a_component_may_have_any_name(tmp_path):
    game = load_text(tmp_path, "components: {dark-cards: , ../x: , 7: }")
    assert (list(game.components), game.warnings) == (["dark-cards", "../x", "7"], ())


def test_a_name_that_no_expression_can_read_warns_until_silenced(tmp_path):
    spec = "vars: {deck: 1, hand-size: 2}\ncomponents: {deck: }\n"
    assert [w.code for w in load_text(tmp_path, spec).warnings] == ["bad-name", "name-clash"]
    assert [w.code for w in load_text(tmp_path, spec + "silence: bad-name").warnings] == ["name-clash"]


@pytest.mark.parametrize(
    ("code", "hint"), [("low-contrats", "`low-contrast`?"), ("check-failed", "errors cannot")]
)
def test_only_the_code_of_a_warning_can_be_silenced(tmp_path, code, hint):
    (fault,) = load_faults(tmp_path, f"components: {{a: {{}}}}\nsilence: [{code}]")
    assert (fault.code, fault.line) == ("bad-value", 2) and hint in fault.hint


def numbered(entry, count):
    return ", ".join(entry.replace("@", str(n)) for n in range(count))


TOO_MUCH = {
    "2,000 variants": f"options: {{{numbered('o@: [1, 2]', 300)}}}",
    "2,000 components": f"components: {{{numbered('c@: ', 2001)}}}",
    "2,000 layouts": f"layouts: {{{numbered('c@: ', 2001)}}}",
    "2,000 checks": f"checks: [{numbered('{name: c@}', 2001)}]",
    "500 faults": f"components: {{{numbered('c@: 1', 2000)}}}",
    "250,000 characters": f"vars: {{a: &a {'a' * 40_000}}}\ncomponents: {{{numbered('c@: {where: *a}', 9)}}}",
}


@pytest.mark.parametrize("limit", TOO_MUCH)
def test_a_spec_past_a_limit_is_refused(tmp_path, limit):
    (fault,) = [f for f in load_faults(tmp_path, TOO_MUCH[limit]) if f.code == "limit-exceeded"]
    assert limit in fault.message


def test_a_huge_spec_is_not_read(tmp_path):
    with open(path := tmp_path / "game.yaml", "wb") as file:
        file.truncate(limits.TEXT_FILE_BYTES + 1)
    assert "bytes" in refusal(load_game, path).message


def test_a_shared_table_counts_once_towards_the_rows(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_ROWS", 3)
    spec, files = (
        "components: {a: {items: a.csv}, b: {items: a.csv}}",
        dict.fromkeys(["a.csv", "b.csv"], "name\nx\ny"),
    )
    assert len(load_text(tmp_path, spec, files).components) == 2
    assert "3 rows" in load_faults(tmp_path, spec.replace("a.csv", "b.csv", 1))[0].message


@pytest.mark.parametrize("double", ["a ~ a", "'[a, a]'", "'{{ a }}{{ a }}'"])
def test_a_field_cannot_double_without_end(tmp_path, double):
    field = load_text(tmp_path, f"components: {{c: {{fields: {{a: {double}}}}}}}").components["c"].fields["a"]
    scope = Scope({"a": "x" * 20_000})
    assert refusal(lambda: [scope.update(a=field(scope)) for _ in range(40)]).code == "limit-exceeded"


def test_a_list_of_templates_cannot_double_without_end(tmp_path):
    game = load_text(tmp_path, "components: {c: {with: {a: ['{{ a }}', '{{ a }}']}}}")
    setting, scope = game.components["c"].given["a"], Scope({"a": [0] * 1000})
    assert (
        refusal(lambda: [scope.update(a=setting.evaluate(scope)) for _ in range(40)]).code == "limit-exceeded"
    )


SCRAPS = [
    "",
    "[]",
    "{}",
    "[[1]]",
    "{a: {b: 1}}",
    "[{a: 1}]",
    "~",
    "-1",
    "1e99",
    "'{{'",
    "'{{ a }}'",
    "..",
    '"\\0"',
    ".",
]
SCRAPS += [*":#*&!|>'\"\t\n[]{},%?", "- ", "<<", "\r", "\u2028", "\ufeff", "&a [*a]", "? "]


def mangled(rng, text):
    if rng.random() < 0.4:
        at = rng.randrange(len(text))
        return text[:at] + rng.choice(SCRAPS) + text[at + rng.randrange(4) :]
    start = rng.choice([at for at in range(len(text)) if text.startswith(": ", at)]) + 2
    length = next(n for n, letter in enumerate(text[start:] + "\n") if letter in ",}\n")
    return text[:start] + rng.choice(SCRAPS[:14]) + text[start + length :]


def test_a_mangled_spec_loads_or_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr("punchboard.spec.game.bundled_layouts", lambda report: {})
    rng, loaded, rounds = random.Random(3), 0, 200
    path = write_game(tmp_path, SPEC, FILES)
    originals = {"game.yaml": SPEC, **FILES}
    for _ in range(rounds):
        name = rng.choice(["game.yaml"] * 4 + ["rules/checks.yaml", "looks.yaml"])
        (tmp_path / name).write_bytes(mangled(rng, originals[name]).encode())
        try:
            loaded += bool(load_game(path))
        except GameError as fault:
            assert all(d.file and d.hint for d in fault.diagnostics)
        (tmp_path / name).write_text(originals[name])
    assert rounds / 20 < loaded < rounds / 2
