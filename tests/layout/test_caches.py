"""No cache may change what is printed or reported."""

import os

import pytest

import punchboard
from punchboard.layout.kept import Kept
from punchboard.layout.painter import Painter
from punchboard.pipeline.run import Run
from support.builds import edit, page_texts
from support.games import write_game
from support.paths import REPO
from support.random_games import RandomGame

GAMES = [*sorted(REPO.glob("components/*.yaml")), *sorted(REPO.glob("docs/gallery/*.yaml"))]
SEEDS = range(int(os.environ.get("PUNCHBOARD_RANDOM_GAMES", 12)))


def outcome(path, kept=None):
    run = Run(punchboard.load(path), kept=kept)
    kit = run.kit({})
    makers = [[m.origin and m.origin.element.place for m in laid.front.marks] for laid in kit.laid_out]
    return kit.manifest.box, makers, run.report.diagnostics


def uncached(path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("PUNCHBOARD_NO_CACHE", "1")
        return outcome(path)


@pytest.fixture
def drawn(monkeypatch):
    """The label of the piece of each face that is really drawn."""
    labels, clear = [], Painter.clear
    monkeypatch.setattr(Painter, "clear", lambda self, p: (p and labels.append(p.label), clear(self, p)))
    return labels


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_kit_or_example_is_the_same_with_the_caches_off(path, monkeypatch):
    assert outcome(path) == uncached(path, monkeypatch)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_generated_game_is_the_same_with_the_caches_off_and_after_each_edit(seed, tmp_path, monkeypatch):
    game, kept = RandomGame(seed, tmp_path), Kept()
    assert outcome(tmp_path) == outcome(tmp_path, kept) == uncached(tmp_path, monkeypatch)
    for _ in range(6):
        game.edit()
        assert outcome(tmp_path, kept) == outcome(tmp_path)


TICKETS = """\
vars: {word: Go, look: {ink: navy}}
icons: icons
components:
  pawns: {count: 2, size: [20, 20], layout: seal}
  tickets: {items: tickets.csv, layout: ticket, back: stub, with: {note: Kept}}
layouts:
  ticket:
    let: {me: "{{ piece }}", note: ""}
    elements:
      words: {text: "{{ name }} {{ word }} {{ note }} {{ game.title }}", inset: 5, color: "{{ look.ink }}"}
      pawns: {text: "{{ count(pawns) }} of {{ pawns.width }}", box: [5, 20, 50, 9]}
      seal: {use: seal, box: [5, 40, 20, 20]}
  stub: {elements: {word: {text: Stub, inset: 5}}}
  seal: {elements: {mark: {icon: own, inset: 3}}}
"""
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'


def tickets(folder):
    return write_game(folder, TICKETS, {"tickets.csv": "name,qty\nAnn,2\nBob,1\n", "icons/own.svg": ICON})


def test_the_switch_really_turns_the_caches_off(tmp_path, monkeypatch, drawn):
    outcome(tickets(tmp_path))
    assert drawn == ["pawns", "Ann", "Ann", "Bob"]  # one back serves both
    uncached(tmp_path, monkeypatch)
    assert drawn[4:] == ["pawns", "Ann", "Ann", "Bob", "Bob"]


@pytest.mark.parametrize("serial", ["me.serial", "piece['ser' ~ 'ial']", "(piece.values() | list)[3]"])
def test_a_serial_number_counts_under_any_name(tmp_path, serial):
    spec = f"""\
components: {{tickets: {{count: 3, layout: ticket, back: ticket}}}}
layouts:
  ticket:
    let: {{me: "{{{{ piece }}}}"}}
    elements: {{n: {{text: "No.{{{{ {serial} }}}}", inset: 9}}}}
"""
    report = punchboard.build(write_game(tmp_path, spec), out=tmp_path / "out")
    for page in page_texts(report.files[0]):
        assert sorted(word for word in page.split() if word.startswith("No.")) == ["No.1", "No.2", "No.3"]


@pytest.mark.parametrize(
    ("file", "old", "new", "again"),
    [
        ("tickets.csv", "Bob,1", "Bob,3", []),
        ("tickets.csv", "Bob", "Cy", ["Cy"]),
        ("game.yaml", "word: Go", "word: No", ["Ann", "Bob"]),
        ("game.yaml", "navy", "teal", ["Ann", "Bob"]),
        ("game.yaml", "count: 2", "count: 3", ["Ann", "Bob"]),
        ("game.yaml", "size: [20, 20]", "size: [21, 20]", ["pawns", "Ann", "Bob"]),
        ("game.yaml", "Kept", "Lost", ["Ann", "Ann", "Bob"]),
        ("game.yaml", "Stub", "Tabs", ["Ann"]),
        ("game.yaml", "inset: 3", "inset: 4", ["pawns", "Ann", "Bob"]),
        ("game.yaml", "inset: 3}}}\n", "inset: 3}}}\ntitle: New\n", ["pawns", "Ann", "Ann", "Bob"]),
        ("icons/own.svg", 'r="3"', 'r="2.5"', ["pawns", "Ann", "Ann", "Bob"]),
    ],
)
def test_an_edit_draws_again_just_the_faces_that_it_can_change(tmp_path, drawn, file, old, new, again):
    kept = Kept()
    outcome(tickets(tmp_path), kept)
    edit(tmp_path / file, old, new)
    drawn.clear()
    after = outcome(tmp_path, kept)
    assert drawn == again
    assert after == outcome(tmp_path)


def test_a_fault_in_a_file_is_told_by_every_run(tmp_path):
    kept = Kept()
    edit(tickets(tmp_path).parent / "icons/own.svg", "</svg>", "")
    assert [[found.code for found in outcome(tmp_path, kept)[-1]] for _ in range(2)] == [["bad-icon"]] * 2
