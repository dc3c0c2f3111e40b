"""The game as it was at one save, and its check, which is done a little at a time."""

import time
from collections.abc import Iterator, Mapping
from functools import cached_property

from punchboard.core.diagnostics import Diagnostic
from punchboard.core.values import Value, as_text
from punchboard.editor.messages import Message, RefusedError
from punchboard.editor.snapshot import Snapshot
from punchboard.inventory.model import Piece
from punchboard.layout.findings import Finding
from punchboard.layout.kept import Kept
from punchboard.pipeline.checking import check_run
from punchboard.pipeline.results import CheckReport
from punchboard.pipeline.run import Kit, Run
from punchboard.spec.model import Component, Game

#: These say that the rules and the pieces disagree. The pictures are still true.
_DISAGREEMENTS = ("check-failed", "parts-mismatch")


class Revision:
    """Of those that share a `Kept`, only the newest may be used."""

    def __init__(self, game: Game, snapshot: Snapshot, kept: Kept | None) -> None:
        self.game, self.snapshot = game, snapshot
        self.run = Run(game, draft=True, kept=kept)
        #: None until the whole game is checked.
        self.report: CheckReport | None = None
        #: The share of the pieces that are laid out.
        self.progress = 0.0
        self._steps = self._check()

    def work(self, seconds: float = float("inf")) -> None:
        """Carry on with the check, for about this long."""
        end = time.monotonic() + seconds
        for _ in self._steps:
            if time.monotonic() >= end:
                return

    def _check(self) -> Iterator[None]:
        run = self.run
        with run.collecting():
            run.checks()
            for edition in run.catalogue.editions():
                yield
                kit = run.kit(edition)
                with run.collecting():
                    for done in kit.lay_out_in_steps():
                        self.progress = done / len(kit.inventory.pieces)
                        yield
        yield
        self.report = check_run(run)

    def findings(self) -> list[tuple[Piece, Finding]]:
        """What the check found on faces, but for the warnings that the game accepts."""
        found = self.run.layout_run.findings if self.report else []
        return [(piece, finding) for piece, finding in found if self.tells(finding.diagnostic)]

    def tells(self, fault: Diagnostic) -> bool:
        return fault.severity == "error" or fault.code not in self.game.silence

    @property
    def sound(self) -> bool:
        """Whether its pictures are known to be fit to print."""
        faults = self.report.diagnostics if self.report else None
        return faults is not None and all(f.severity != "error" or f.code in _DISAGREEMENTS for f in faults)

    @cached_property
    def apart(self) -> "Revision":
        """The same game, which can be drawn while a newer one is."""
        return Revision(self.game, self.snapshot, None)

    def chosen(self, wanted: Mapping[str, str]) -> dict[str, Value]:
        """A choice that the game does not offer, as after an edit, falls back to its default."""
        chosen = {}
        for name, option in self.game.options.items():
            value = next(
                (v for v in option.values if as_text(v) == (wanted.get(name) or None)), option.default
            )
            if value is not None:
                chosen[name] = value
        return chosen

    def kit(self, message: Message) -> Kit:
        return self.run.kit(self.chosen(message.texts("options")))

    def component(self, message: Message) -> Component:
        if (component := self.game.components.get(message.text("component"))) is None:
            raise RefusedError("That component is no longer in the game.")
        return component
