"""Small games with a rulebook, taken as far through the stages as a test needs."""

from punchboard.core.diagnostics import Report
from punchboard.inventory.catalogue import Catalogue
from punchboard.pipeline.run import Run
from punchboard.rulebook.template.fill import rulebook_source
from punchboard.spec.load import load_game
from punchboard.spec.model import PrintSettings

SPEC = """\
title: Harbour
version: "0.3"
designers: [Ada, Ben]
rulebook: rules.md
options:
  players: [2, 3, 4]
components:
  ships:
    title: ship cards
    items:
      - {name: Cog, least: 2, count: 8}
      - {name: Salt barge, least: 3, count: 4}
      - {name: Galleon, least: 4, count: 4}
    where: players >= least
  asteroids: {title: asteroid counters, size: [20, 20], count: 12}
  goods: {size: [20, 20], count: 24}
"""


def opened(folder, rules, spec=SPEC):
    """The game, its catalogue and their report."""
    (folder / "game.yaml").write_text(spec, encoding="utf-8")
    (folder / "rules.md").write_bytes(rules if isinstance(rules, bytes) else rules.encode())
    game, report = load_game(folder), Report()
    return game, Catalogue(game, report), report


def sourced(folder, rules, spec=SPEC, **chosen):
    """The rulebook's source for one box, and the report."""
    game, catalogue, report = opened(folder, rules, spec)
    return rulebook_source(game, catalogue, catalogue.box(chosen), report), report


def errors(report):
    return [(found.code, found.line) for found in report.diagnostics if found.severity == "error"]


def kit(folder, settings=None, **chosen):
    """The run, one box of the game in `folder`, and its sheets."""
    run = Run(load_game(folder))
    box = run.kit(chosen)
    return run, box, box.impose(settings or PrintSettings())
