"""A small spec's catalogue, and expressions worked out in it."""

from punchboard.checks.run import run_checks
from punchboard.core.diagnostics import Place, Report
from punchboard.core.expression import compile_expression
from punchboard.inventory.catalogue import Catalogue
from support.games import load_text


class Opened:
    def __init__(self, game):
        self.game, self.report = game, Report()
        self.catalogue = Catalogue(game, self.report)

    def pieces(self, component=None, **chosen):
        return [p for p in self.catalogue.box(chosen).pieces if component in (None, p.component.name)]

    def value(self, source, **chosen):
        variant = self.catalogue.variants[0] | chosen
        return compile_expression(source, Place("calc"))(self.catalogue.scope(variant))

    def check(self):
        return run_checks(self.game, self.catalogue, self.report)

    @property
    def found(self):
        return [(d.code, d.line) for d in self.report.diagnostics]

    @property
    def only(self):
        (diagnostic,) = self.report.diagnostics
        return diagnostic


def open_game(tmp_path, spec_text, files=None):
    return Opened(load_text(tmp_path, spec_text, files))
