import pytest

from support.catalogues import open_game
from support.drawn import codes, faults
from support.games import write_game

DECK = """\
name,type,cost,tags,unique,selten,heading,gold
Spark,Spell,1,"fire, rare",Y,ja,N,3
Musket,Weapon,4,firearm,N,nein,E,5
"""


def found(tmp_path, component="", more=""):
    spec = f"options: {{mode: [easy, hard]}}\ncomponents:\n  deck: {{items: d.csv, {component}}}\n{more}"
    game = open_game(tmp_path, spec, {"d.csv": DECK})
    game.check()
    game.pieces()
    return [d for d in game.report.diagnostics if d.code != "check-failed"]


def in_check(tmp_path, source):
    check = f'checks:\n  - {{name: a, each: deck, expect: "{source}"}}'
    return found(tmp_path, more="vars: {said: {kind: Wepon, odds: 50%}}\n" + check)


@pytest.mark.parametrize(
    ("source", "code", "said"),
    [
        ("deck | selectattr('type', 'eq', 'Spel') | length == 0", "filter-matches-nothing", "`Spell`"),
        ("deck | rejectattr('cost', '==', 9) | length == 2", "filter-matches-nothing", "cost=9"),
        ("deck | map(attribute='type') | select('ne', 'X') | length > 0", "filter-matches-nothing", "X"),
        ("deck | selectattr('type', 'in', ['Spell', 'Waepon']) | length > 0", "misspelt-value", "`Weapon`"),
        ("item.type != 'spell'", "misspelt-value", "`Spell`"),
        ("true or 'Spel' == item['type']", "misspelt-value", "`Spell`"),
        ("item.type | lower != 'Spell'", "misspelt-value", "`spell`"),
        ("item.type != said.kind", "misspelt-value", "`Weapon`"),
        ("'Spel' not in values(deck, 'type')", "misspelt-value", "`Spell`"),
        ("(select(deck, cost=1) | first).type != 'Spel'", "misspelt-value", "`Spell`"),
        ("'raer' not in item.tags", "misspelt-value", "`rare`"),
        ("mode != 'hrad'", "misspelt-value", "the option `mode`"),
        ("deck | selectattr('unique') | length == 2", "unclear-truth", "unique == 'Y'"),
        ("not item.selten or item.cost > 0", "unclear-truth", '"nein"'),
        ("all(deck | map(attribute='unique'))", "unclear-truth", '"N"'),
        ("item.unique != true", "unclear-truth", '"Y"'),
        ("(1 if item.unique else 0) == 1", "unclear-truth", '"N"'),
        ("1 - 0.996 | percent == 0", "rounded-number", "(1 - p) | percent"),
        ("0.496 | percent >= '50%'", "rounded-number", "rounded"),
        ("0.496 | percent == 0.5", "rounded-number", "rounded"),
        ("count(deck, tags=containing('fire')) == 2", "partial-match", "split(',')"),
        ("'fire' in item.tags", "partial-match", '"firearm"'),
    ],
)
def test_a_check_that_passes_by_accident_is_warned_of_at_its_line(tmp_path, source, code, said):
    (warning,) = in_check(tmp_path, source)
    assert (warning.code, warning.line) == (code, 6)
    assert said in f"{warning.message} {warning.hint}"


@pytest.mark.parametrize(
    "source",
    [
        "deck | selectattr('type', 'eq', 'Spell') | length == 1",
        "deck | selectattr('cost', 'eq', '04') | length == 1",
        "item.type in ['Spell', 'Weapon', 'Trap', 'Spells']",
        "item.type != 'Curse' and item.cost != 2 and item.name != ''",
        "item.unique == 'Y' or item.unique == 'N'",
        "not not item.heading",
        "0.5 | percent == '50%' and 0.5 | percent == said.odds",
        "count(deck, tags=containing('rare')) == 1",
        "count(deck, name=containing('Spa')) == 1",
        "'fire' in item.tags | split(',') or true",
    ],
)
def test_a_check_that_says_what_it_means_is_quiet(tmp_path, source):
    assert in_check(tmp_path, source) == []


def test_the_hint_for_tags_mends_the_count(tmp_path):
    check = "checks: [{name: a, expect: \"count(deck, tags=containing('fire')) == 1\"}]"
    spec = "components: {deck: {items: d.csv, fields: {tags: \"tags | split(',')\"}}}\n" + check
    game = open_game(tmp_path, spec, {"d.csv": DECK})
    assert ([result.status for result in game.check()], game.pieces() and game.found) == (["passed"], [])


@pytest.mark.parametrize(
    ("component", "code"),
    [
        ("where: unique", "unclear-truth"),
        ("count: \"2 if type == 'Wepon' else 1\"", "misspelt-value"),
        ("fields: {size: \"'large' if cost > 2 else 'small'\"}, where: size != 'lrage'", "misspelt-value"),
        ("fields: {odds: (cost / 7) | percent}, where: odds > 0.1", "rounded-number"),
    ],
)
def test_a_slip_in_a_component_is_warned_of(tmp_path, component, code):
    assert [(d.code, d.line) for d in found(tmp_path, component)] == [(code, 3)]


def in_layout(tmp_path, element, top="", component=""):
    layouts = "layouts:\n  part: {let: {v: 1}, elements: {a: {if: v, text: a}}}\n"
    more = f"{layouts}  face: {{elements: {{a: {element}}}}}\n{top}"
    return found(tmp_path, f"layout: face, {component}", more)


@pytest.mark.parametrize(
    ("element", "code", "line"),
    [
        ("{if: unique, text: a}", "unclear-truth", 6),
        ("{text: '{% if selten %}a{% endif %}'}", "unclear-truth", 6),
        ("{use: part, with: {v: '{{ unique }}'}}", "unclear-truth", 5),
        ("{let: {kind: '{{ type }}'}, if: kind == 'Spel', text: a}", "misspelt-value", 6),
        ("{repeat: deck, as: card, if: card.type == 'Spel', text: a}", "misspelt-value", 6),
        ("{text: \"{% for c in deck if c.type == 'Spel' %}a{% endfor %}\"}", "misspelt-value", 6),
    ],
)
def test_a_slip_in_a_layout_is_warned_of(tmp_path, element, code, line):
    assert [(d.code, d.line) for d in in_layout(tmp_path, element)] == [(code, line)]


def test_a_var_that_hides_a_column_is_warned_of_where_it_is_read(tmp_path):
    (warning,) = in_layout(tmp_path, "{text: '{{ gold }} gold'}", "vars: {gold: '#d4af37'}")
    assert (warning.code, warning.line) == ("name-clash", 6) and "`item.gold`" in warning.hint


@pytest.mark.parametrize(
    "element",
    [
        "{text: '{{ name }}'}",
        "{text: '{{ item.gold }}', color: '{{ gold }}'}",
        "{let: {gold: 1}, text: '{{ gold }}'}",
        "{repeat: 2, as: gold, text: '{{ gold }}'}",
    ],
)
def test_a_hidden_column_is_no_fault_unless_it_is_missed(tmp_path, element):
    assert in_layout(tmp_path, element, "vars: {gold: '#d4af37'}") == []


def test_a_column_hidden_from_a_library_layout_is_blamed_on_the_component(tmp_path):
    spec = "vars: {cost: 7}\ncomponents:\n  deck: {items: d.csv, layout: titled-card%s}"
    (warning,) = faults(write_game(tmp_path, spec % "", {"d.csv": DECK}))
    assert (warning.code, warning.line) == ("name-clash", 3)
    assert codes(write_game(tmp_path, spec % (", " + warning.hint.split("`")[1]))) == []


def test_a_slip_in_a_rulebook_is_warned_of(tmp_path):
    rules = "# Rules\n\n{{ deck | selectattr('unique') | length }} cards are unique.\n"
    spec = write_game(
        tmp_path, "rulebook: r.md\ncomponents: {deck: {items: d.csv}}", {"d.csv": DECK, "r.md": rules}
    )
    assert [(d.code, d.file[-4:], d.line) for d in faults(spec)] == [("unclear-truth", "r.md", 3)]


@pytest.mark.parametrize(
    ("lead", "expected"),
    [
        ("### Setup", []),
        ("**Before you play**", []),
        ("To set up, deal:", []),
        ("### Setup\n\n#### Round one", []),
        ("### Setup\n\n- 1 card\n\n### Spares", ["parts-mismatch"]),
        ("### Turn order cards", ["parts-mismatch"]),
    ],
)
def test_a_set_up_list_is_not_the_parts_list(tmp_path, lead, expected):
    rules = f"# Market\n\n## Components\n- 24 cards\n\n{lead}\n\n- 5 cards\n"
    spec = "rulebook: r.md\ncomponents: {cards: {items: [{name: A, count: 24}]}}"
    assert codes(write_game(tmp_path, spec, {"r.md": rules})) == expected


@pytest.mark.parametrize(("first", "warned"), [("fire rare", ["partial-match"]), ("ice rare", [])])
def test_words_with_spaces_between_are_tags_once_the_wanted_one_stands_alone(tmp_path, first, warned):
    spec = """\
components: {deck: {items: d.csv}}
checks: [{name: a, expect: "count(deck, kinds=containing('fire')) > 0"}]
"""
    game = open_game(tmp_path, spec, {"d.csv": f"name,kinds\nSpark,{first}\nMusket,firearm\n"})
    game.check()
    assert [d.code for d in game.report.diagnostics] == warned
