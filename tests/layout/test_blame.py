"""A fault is reported once, at a line that the user can edit."""

import csv
import io

import pytest
import yaml

import punchboard
from punchboard.scaffold.files import starter_game
from support.builds import edit, write
from support.games import write_game

STARTER = {
    name: (content if isinstance(content, bytes) else content.read_bytes()).decode()
    for name, content in starter_game("Glade").items()
}


@pytest.fixture(autouse=True)
def starter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in STARTER.items():
        write(name, text)


def errors(game="."):
    return [found for found in punchboard.check(game).diagnostics if found.severity == "error"]


def line_of(file, text):
    return STARTER[file][: STARTER[file].index(text)].count("\n") + 1


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("game.yaml", 'accent: "{{ colors[type] }}"', "accent: grene", '`accent`: "grene" is not a colour'),
        ("game.yaml", 'accent: "#2e6b4a"', "accent: grene", '`accent`: "grene" is not a colour'),
        ("game.yaml", 'Plant: "#2e6b4a"', "Plant: grene", '`Plant`: "grene" is not a colour'),
        ("game.yaml", "font: Arvo\n", "font: Arvoo\n", '`title_font`: there is no font called "Arvoo"'),
        ("game.yaml", "icon: sprout", "icon: sprot", '`icon`: there is no icon called "sprot"'),
        ("game.yaml", "pattern: leaf", "pattern: leef", '`pattern`: there is no icon called "leef"'),
        ("game.yaml", 'footer: "{{', 'footer: ":leef: {{', "`cards` has `:leef:` in `footer`, and"),
        ("cards.csv", "3,tree,", "3,trea,", '"Oak" cannot be drawn: there is no icon called "trea"'),
    ],
)  # fmt: skip
def test_a_slip_is_one_error_where_it_was_typed(file, old, new, message):
    edit(file, old, new)
    (found,) = errors()
    assert (found.file, found.line) == (file, line_of(file, old))
    assert found.message.startswith(message) and "layouts/" not in str(found)


def values():
    """The file, start and end of every value in the starter game, found without Punchboard's readers."""

    def scalars(node):
        if isinstance(node, yaml.ScalarNode):
            yield node.start_mark.index, node.end_mark.index
        else:
            for entry in node.value:
                yield from scalars(entry[1] if isinstance(entry, tuple) else entry)

    for file in ("game.yaml", "checks.yaml"):
        yield from ((file, *span) for span in scalars(yaml.compose(STARTER[file], yaml.SafeLoader)))
    start = STARTER["cards.csv"].index("\n") + 1
    for row in list(csv.reader(io.StringIO(STARTER["cards.csv"])))[1:]:
        for cell in row:
            yield "cards.csv", start, start + len(cell)
            start += len(cell) + 1


#: Any words will do for these, so a wrong word is no fault, and they are spoiled another way.
FREE_TEXT = "an emblem :nosuch: that is not there"


@pytest.mark.parametrize(
    ("file", "start", "end"), list(values()), ids=lambda value: str(value).removesuffix(".yaml")
)
def test_the_first_error_names_the_value_that_was_spoiled(file, start, end):
    text = STARTER[file]
    for wrong in ("grene", f'"{FREE_TEXT}"', '"{{ grene }}"', "[a, {b: c}]"):
        write(file, text[:start] + wrong + text[end:])
        if found := errors():
            break
    assert found, "no way of spoiling it was noticed"
    assert (found[0].file, found[0].line) == (file, text.count("\n", 0, start) + 1), found[0]


@pytest.mark.parametrize("quote", ['"', "'"])
@pytest.mark.parametrize("value", ["Glade", "poker", "Arvo\n", "sprout"])
def test_an_unclosed_quote_is_reported_where_it_opens(quote, value):
    edit("game.yaml", f": {value}", f": {quote}{value}")
    (found,) = errors()
    assert (found.line, found.message) == (
        line_of("game.yaml", f": {value}"),
        "a quote opens here and never closes",
    )


ROUTES = """\
options: {ink: [navy, black]}
tables: {inks: inks.csv}
vars:
  inks_by_hand:
    - navy
    - black
components:
  cards:
    items: [{name: A}]
    combine: {tone: [navy, black]}
    fields:
      shade: "'navy'"
    layout: face
    with:
      given: navy
layouts:
  dot:
    let: {fill: red}
    elements: {dot: {shape: circle, fill: "{{ fill }}"}}
  face:
    let: {given: red, own: "{{ given }}"}
    elements:
      a: {use: dot, with: {fill: "{{ own }}"}}
      b: {shape: rect, repeat: inks_by_hand, fill: "{{ each | tint(0.5) }}"}
      c: {shape: rect, repeat: inks, fill: "{{ each.ink }}"}
      d: {shape: rect, fill: "{{ ink }}"}
      e: {shape: rect, fill: "{{ tone }}"}
      f: {shape: rect, fill: "{{ item.shade }}"}
"""


@pytest.mark.parametrize(
    ("file", "line"), [*(("game.yaml", line) for line in (1, 5, 10, 12, 15)), ("inks.csv", 3)]
)
def test_a_value_is_followed_by_every_route(tmp_path, file, line):
    write_game(tmp_path, ROUTES, {"inks.csv": "ink\nblack\nnavy\n"})
    lines = (tmp_path / file).read_text().splitlines()
    lines[line - 1] = lines[line - 1].replace("navy", "navvy")
    write(file, "\n".join(lines))
    assert [(found.file, found.line) for found in errors()] == [(file, line)]


def test_a_fault_on_a_back_says_so():
    edit("game.yaml", "title: Glade", f"title: {'Glade ' * 400}")
    (found,) = errors()
    assert (found.line, found.message.rpartition(", ")[2]) == (line_of("game.yaml", "title:"), "on the back")
    write("game.yaml", STARTER["game.yaml"] + '      more: {text: "{{ text * 2 }}"}\n')
    assert 'the back of "Clover"' in errors()[0].message
