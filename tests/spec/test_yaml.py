import pytest

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Report
from punchboard.spec.yaml import parse_yaml
from support.expressions import refusal


def read(content, **options):
    """The document, or None, and all that was said about it."""
    report = Report()
    content = content.encode() if isinstance(content, str) else content
    try:
        return parse_yaml(content, "game.yaml", None, report, **options), report.diagnostics
    except GameError as fault:
        return None, fault.diagnostics


def data(content, **options):
    node, said = read(content, **options)
    assert said == ()
    return node.data()


def test_values_stay_as_typed():
    typed = ["No", "on", "010", "1:30", "1.50", "+1", "1e3", "0x1F", "2024-01-02", ".inf", "=", "1_000"]
    assert data("\n".join(f"- {text}" for text in typed)) == typed


def test_nothing_and_a_tilde_are_blank_and_null_is_a_word_only_in_items():
    assert data("a:\nb: ~\nc: null\nd: '~'\ne: 'null'") == {"a": "", "b": "", "c": "", "d": "~", "e": "null"}
    assert data("- {a: Null, b: ~}", data=True) == [{"a": "Null", "b": ""}]
    spec = data("components: {c: {back: null, items: [{name: Null}]}}")
    assert spec["components"]["c"] == {"back": "", "items": [{"name": "Null"}]}


def test_keys_and_values_know_their_places():
    node = read("# note\né: 1\nb:\n  - é\n  -  y")[0].value["b"]
    assert node.key_place == ("game.yaml", 3, 1)
    assert node.value[1].place == ("game.yaml", 5, 6)


def test_own_keys_beat_merged_ones_and_earlier_merges_beat_later():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}\nd: *a"
    assert data(text)["c"] == {"x": 3, "y": 1, "z": 2}
    assert data(text)["d"] == {"x": 1, "y": 1}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_usual_encoding_reads_the_same(encoding):
    assert data("title: Épée 3 €\r\nb: 1\r\n".encode(encoding)) == {"title": "Épée 3 €", "b": 1}


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ("fill: #f00", '"#f00"'),
        ("fill: #ff0000  # red", '"#ff0000"'),
        ("band: {fill: #f00, radius: 2}", "colour in quotes"),
        ("band: {fill: #f00}", "colour in quotes"),
        ("paints: [#f00, #0f0]", "colour in quotes"),
        ("text: {{ name }}", '"{{ name }}"'),
        ("text: {{ name }} wins", "`{{`"),
        ("text: {{ a | default('x') }}", "`{{`"),
        ("text: {% if a %}b{% endif %}", "`{%`"),
        ("title: {text: {{ name }}, size: 3}", '"{{ name }}"'),
        ("title: {text: Holds {{ hold }}}", "`{{`"),
        ("text: *bold*", "`*`"),
        ("text: **bold** move", "`*`"),
        ("text: *bold", "`*`"),
        ("\tsize: 3", "tab"),
        ("before: again", "first is at line 2"),
        ("text: Action: draw a card", "colon"),
        ("text: :sword: attack", "colon"),
        ("card: {text: Action: draw}", "colon"),
        ("card: {text: Draw 2, then discard}", "comma"),
        ("card: {color: paint[kind]}", "`[`"),
        ("text: [Action] Draw", "closing quote or bracket"),
        ('text: "Hi" she said', "closing quote or bracket"),
        ("text: 'open", "never closes"),
        ('art: "C:\\Users\\art"', "backslash"),
        ("text: @home", "reserves"),
        ("text: > 3 gold", "reserves"),
        ("text: !important", "tag"),
        ("run: !!python/object/apply:os.getcwd []", "tag"),
        ("box: [1, 2", "bracket"),
        ("size 3", "colon and a space"),
        ("size:3", "colon and a space"),
        ("  size: 3", "indentation"),
        ("<<: 3", "merge"),
        ("text: a\x07b", "U+0007"),
    ],
)
def test_a_slip_gets_its_line_and_a_hint(slip, said):
    (fault,) = read(f"top:\n  before: 1\n  {slip}\n  after: 2\nend: 3\n")[1]
    assert (fault.severity, fault.file, fault.line) == ("error", "game.yaml", 3)
    assert said in str(fault)


def test_a_second_document_is_refused_but_a_leading_rule_is_not():
    (fault,) = read("a: 1\n---\nb: 2")[1]
    assert (fault.line, "second document" in fault.message) == (2, True)
    assert data("---\na: 1\n...\n") == {"a": 1}


def test_text_lost_to_a_comment_warns_and_real_comments_do_not():
    (fault,) = read("name: Rule #1")[1]
    assert (fault.severity, fault.code) == ("warning", "yaml-comment")
    assert data("a: 1  # 2 before\nb: #add more later\nc: 'Rule #1'\nd: |\n  No #1\n")["c"] == "Rule #1"


def test_a_repeated_key_in_a_table_only_warns():
    node, (fault,) = read("- a: 1\n  a: 2", data=True)
    assert (node.data(), fault.severity, fault.line) == ([{"a": 2}], "warning", 2)


def bomb(link):
    return "a0: &a0 {x: 1}\n" + "".join(
        f"a{n + 1}: &a{n + 1} {link.replace('@', f'*a{n}')}\n" for n in range(60)
    )


BOMBS = {
    "aliases": (bomb("[@, @, @, @, @, @, @, @, @]"), "values"),
    "merges": (bomb("{<<: [@, @, @, @, @, @]}"), "values"),
    "aliased text": (f"a: &a {'x' * 640_000}\nb: [{'*a, ' * 200}]", "values"),
    "alias chain": (bomb("[@]"), "nesting"),
    "alias circle": ("a: &a [*a, *a]", "nesting"),
    "brackets": ("[" * 200_000 + "]" * 200_000, "nesting"),
    "a few brackets": ("[" * 1_500 + "]" * 1_500, "nesting"),
    "braces": ("{a: " * 900 + "}" * 900, "nesting"),
    "dashes": ("- " * 200_000, "nesting"),
    "slips": ("a: 1\n" * 2_000, "faults"),
    "indents": ("".join(" " * n + "a:\n" for n in range(60)), "nesting"),
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused(name):
    text, unit = BOMBS[name]
    fault = refusal(parse_yaml, text.encode(), "game.yaml", None, Report())
    assert (fault.code, fault.file) == ("limit-exceeded", "game.yaml")
    assert unit in fault.message


def test_too_many_values_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "YAML_VALUES", 3_000)
    assert "3,000 values" in read("[" + "a, " * 3_000 + "]")[1][0].message
    assert len(data("[" + "a, " * 2_900 + "]")) == 2_900
