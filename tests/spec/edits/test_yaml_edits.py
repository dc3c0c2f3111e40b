import random

import pytest
import yaml

from punchboard.core.diagnostics import GameError, Place
from punchboard.scaffold.files import starter_game
from punchboard.spec.edits.splice import EncodingError
from punchboard.spec.edits.yaml import YamlFile
from support.paths import REPO

SPEC = """\
# The game
title: 'Old Tom'   # shown on top
vars:
  sea: "#123456"
  # how many
  hand: 7
  blank:
  story: |   # keep
    Once
    upon

  box: [1, 2,   3]
checks:
- name: A
  expect: x > 1
- {name: B, expect: y}
"""


def edited(change, text=SPEC):
    return change(YamlFile(text.encode(), "game.yaml")).data.decode()


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda f: f.set(("title",), "Tom's"), "'Old Tom'", "'Tom''s'"),
        (lambda f: f.set(("vars", "sea"), "red"), '"#123456"', '"red"'),
        (lambda f: f.set(("vars", "hand"), 8), "hand: 7", "hand: 8"),
        (lambda f: f.set(("vars", "hand"), "#fff"), "hand: 7", 'hand: "#fff"'),
        (lambda f: f.set(("vars", "hand"), "null"), "hand: 7", 'hand: "null"'),
        (lambda f: f.set(("vars", "hand"), "{{ a }}"), "hand: 7", 'hand: "{{ a }}"'),
        (lambda f: f.set(("vars", "blank"), "x"), "blank:", "blank: x"),
        (lambda f: f.set(("vars", "blank", "a"), 1), "blank:", "blank: {a: 1}"),
        (lambda f: f.set(("vars", "story"), "A\nB\n"), "Once\n    upon", "A\n    B"),
        (lambda f: f.set(("vars", "box"), [1, 2.5, 3]), "2,   3", "2.5,   3"),
        (lambda f: f.set(("vars", "new"), [1, "a, b"]), "3]\n", '3]\n  new: [1, "a, b"]\n'),
        (lambda f: f.set(("checks", 1, "when"), "a"), "y}", "y, when: a}"),
        (lambda f: f.set(("a", "b", "c"), 1), "y}\n", "y}\na:\n  b: {c: 1}\n"),
        (lambda f: f.remove(("vars", "hand")), "  hand: 7\n", ""),
        (lambda f: f.remove(("checks", 0, "name")), "name: A\n  ", ""),
        (lambda f: f.remove(("checks", 1, "expect")), ", expect: y", ""),
        (lambda f: f.insert(("checks",), 1, {"name": "C", "x": 1}), "> 1\n", "> 1\n- name: C\n  x: 1\n"),
        (lambda f: f.insert(("vars", "box"), 0, 0), "[1", "[0, 1"),
        (lambda f: f.rename(("vars", "sea"), "deep sea"), "sea:", "deep sea:"),
        (
            lambda f: f.move(("vars", "hand"), 0),
            'sea: "#123456"\n  # how many\n  hand: 7',
            '# how many\n  hand: 7\n  sea: "#123456"',
        ),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_an_edit_rewrites_only_its_own_text(change, old, new, ending):
    assert SPEC.count(old) == 1
    assert edited(change, SPEC.replace("\n", ending)) == SPEC.replace(old, new).replace("\n", ending)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_its_mark_stay(encoding):
    file = YamlFile("a: é\nb: 1\n".encode(encoding), "game.yaml")
    assert file.set(("b",), "ü").data == "a: é\nb: ü\n".encode(encoding)


def test_a_character_that_the_encoding_lacks_asks_before_converting():
    file = YamlFile("a: é\n".encode("cp1252"), "game.yaml")
    with pytest.raises(EncodingError, match="has no ř"):
        file.set(("b",), "ř")
    assert file.set(("b",), "ř", to_utf8=True).data.decode("utf-8-sig") == "a: é\nb: ř\n"


def test_a_shared_value_changes_here_or_everywhere():
    text = "a: &look {size: 1, ink: red}\nb: *look\nc: {<<: *look}\nd: 2\n"
    file = YamlFile(text.encode(), "game.yaml")
    assert [file.is_shared((key, "size")) for key in "abcd"] == [True, True, True, False]
    assert edited(lambda f: f.set(("b", "size"), 5), text) == text.replace("size: 1", "size: 5")
    here = edited(lambda f: f.unshared(("b", "size")).set(("b", "size"), 5), text)
    assert here == text.replace("b: *look", "b: {size: 5, ink: red}")
    assert edited(lambda f: f.set(("c", "size"), 5), text) == text.replace("*look}", "*look, size: 5}")
    with pytest.raises(GameError, match=r"game.yaml:1: error.cannot-edit"):
        file.remove(("a",))


def test_a_place_leads_to_its_path():
    file = YamlFile(SPEC.encode(), "game.yaml")
    assert file.path_at(Place("game.yaml", 4, 3)) == file.path_at(Place("game.yaml", 4, 8)) == ("vars", "sea")
    for path in [("vars",), ("checks", 0), ("checks", 0, "name"), ("vars", "box", 2)]:
        assert file.path_of(file.node(path)) == path


def test_a_new_section_is_set_apart_where_the_others_are():
    assert edited(lambda f: f.set(("c", "d", "e"), 1), "a: 1\n\nb: 2\n").endswith("b: 2\n\nc:\n  d: {e: 1}\n")


def test_a_number_in_place_of_a_formula_needs_no_quotes():
    assert edited(lambda f: f.set(("a",), 2), 'a: "{{ b }}"\n') == "a: 2\n"


def test_an_empty_file_takes_its_first_key():
    assert edited(lambda f: f.set(("title",), "A"), "# soon") == "# soon\ntitle: A\n"


VALUES = [
    7,
    -2.5,
    "plain words",
    "a: b",
    "#f00",
    "it's",
    'say "x"',
    "two\nlines",
    "{{ n }}",
    " pad ",
    "é→😀",
    "",
]
VALUES += [[1, "50% - 2"], {"text": "{{ a }}", "box": [1, 2, 3, 4]}, {"a": {"b": ["x" * 70, "y" * 70]}}]
FILES = [*sorted(REPO.glob("components/**/*.yaml")), *sorted(REPO.glob("seeds/*.yaml"))]


def read(data):
    """By another route: PyYAML's own constructor, which keeps every value as text."""
    return yaml.load(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def texts(value):
    if isinstance(value, dict):
        return {key: texts(entry) for key, entry in value.items()}
    return [texts(entry) for entry in value] if isinstance(value, list) else str(value)


def paths(data, above=()):
    entries = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for step, entry in entries:
        if step != "<<":
            yield (*above, step), data
            yield from paths(entry, (*above, step))


def random_edit(file, dice):
    """The file after one edit, its path, and the data that it should then hold."""
    data = read(file.data)
    path, holder = dice.choice([found for found in paths(data) if not file.is_shared(found[0])])
    step, value, kind = path[-1], dice.choice(VALUES), dice.choice(["set", "set", "add", "remove", "move"])
    if kind == "set":
        holder[step] = texts(value)
        return kind, path, data, lambda: file.set(path, value)
    if kind == "remove":
        del holder[step]
        return kind, path, data, lambda: file.remove(path)
    if kind == "add" and isinstance(holder, list):
        holder.insert(step, texts(value))
        return kind, path, data, lambda: file.insert(path[:-1], step, value)
    if kind == "add":
        holder[key := f"new{dice.randrange(10**6)}"] = texts(value)
        return kind, path, data, lambda: file.set((*path[:-1], key), value)
    index = dice.randrange(len(holder))
    if isinstance(holder, list):
        holder.insert(index, holder.pop(step))
    else:
        pairs = [pair for pair in holder.items() if pair[0] != step]
        pairs.insert(index, (step, holder[step]))
        holder.clear()
        holder.update(pairs)
    return kind, path, data, lambda: file.move(path, index)


@pytest.mark.parametrize("source", ["starter", *FILES], ids=lambda path: str(path)[-30:])
def test_random_edits_read_back_as_set_and_leave_the_other_lines_alone(source):
    data = starter_game("Glade")["game.yaml"] if source == "starter" else source.read_bytes()
    file, dice = YamlFile(data, "game.yaml"), random.Random(len(data))
    for _ in range(5):
        kind, path, wanted, edit = random_edit(file, dice)
        try:
            after = edit()
        except GameError:
            assert b"*" in file.data and b"&" in file.data and kind != "add"  # it would strand an alias
            continue
        assert repr(read(after.data)) == repr(wanted), (kind, path)
        # All before the entry or its holder stays, and so does all from the line where the next one starts.
        node = file.node(path if kind == "set" else path[:-1])
        old, new = file.data.splitlines(), after.data.splitlines()
        first = (node.key_place or node.place).line - 1
        assert new[:first] == old[:first]
        assert not (rest := old[node.end.line :]) or new[-len(rest) :] == rest
        file = after
