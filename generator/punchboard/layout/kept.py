"""What one run leaves for the next, so that one edit costs one face."""

from collections.abc import Hashable
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from punchboard.core.diagnostics import Diagnostic, Report
from punchboard.core.files import Root
from punchboard.fonts.regions import usual_region
from punchboard.layout.compiler import LayoutCompiler
from punchboard.layout.element import Element
from punchboard.layout.painter import Painter
from punchboard.layout.reads import FacesByReads
from punchboard.spec.layouts import Layout
from punchboard.spec.model import Game

#: The parts of a game that a face reaches only through its reads or its key. Any other change starts afresh.
_NOT_SHARED = {
    *("root", "document", "components", "layouts", "options", "vars", "tables"),
    *(
        "checks",
        "check_vars",
        "check_vars_node",
        "simulations",
        "rulebook",
        "rulebook_style",
        "print",
        "warnings",
    ),
}
#: How many outdated faces may pile up, beyond twice those of a run, before all are let go.
_SPARE_FACES = 1000


class Kept:
    """Fonts, pictures, compiled layouts and faces. Give one to each run over a game, one run at a time.

    The faces are the same as those of a fresh run, but share fewer objects, so a PDF's bytes may differ.
    """

    def __init__(self) -> None:
        self._painter: Painter | None = None
        self._settings: list[Any] = []
        self._layouts: dict[tuple[str, bool], Layout] = {}
        self._faces: dict[Layout, FacesByReads[Any]] = {}
        self._most_faces = 0
        #: For each component, the sizes that its `same_size` texts were last held to.
        self.held: dict[str, dict[Element, float]] = {}

    def painter(self, game: Game, report: Report) -> Painter:
        """Starts a run."""
        settings = [
            game.root.folder,
            usual_region(game),
            *(getattr(game, f.name) for f in fields(game) if f.name not in _NOT_SHARED),
        ]
        if self._painter is None or settings != self._settings or not self._still_sound(game):
            self._root, self._report = _VersionedRoot(game.root), _Relay(report)
            self._painter = Painter(
                replace(game, root=self._root), LayoutCompiler(self._report), self._report
            )
            self._settings, self._layouts, self._faces, self.held = settings, {}, {}, {}
        self._root.serve(game.root)
        self._report.target = report
        self._painter.game = replace(game, root=self._root)
        self._same: dict[Layout, Layout] = {}
        earlier, self._layouts = self._layouts, {}
        for (name, bundled), old in earlier.items():
            if name in game.layouts and (new := game.layouts[name]).bundled == bundled and _alike(old, new):
                self._layouts[name, bundled] = self._same[new] = old
        live = {part for layout in self._layouts.values() for part in layout.with_parts()}
        self._painter.compiler.keep_only(live)
        self._faces = {layout: faces for layout, faces in self._faces.items() if layout in live}
        self._most_faces = max(
            self._most_faces, 2 * sum(len(c.table.items) for c in game.components.values())
        )
        if sum(faces.count for faces in self._faces.values()) > 3 * self._most_faces + _SPARE_FACES:
            self._most_faces, self._faces = self._most_faces * 2, {}
        return self._painter

    def _still_sound(self, game: Game) -> bool:
        # A fault in a font, an icon or a layout is reported once, as it is read, so it must be read again.
        version = game.root.storage.version
        return not self._report.count and all(version(p) == then for p, then in self._root.versions.items())

    def layout(self, layout: Layout) -> Layout:
        """An earlier run's object for this layout if it is unchanged, since that is compiled already."""
        if layout not in self._same:
            self._layouts[layout.name, layout.bundled] = self._same[layout] = layout
        return self._same[layout]

    def faces(self, layout: Layout) -> FacesByReads[Any]:
        if layout not in self._faces:
            self._faces[layout] = FacesByReads()
        return self._faces[layout]


def _alike(old: Layout, new: Layout) -> bool:
    return [part.node for part in old.with_parts()] == [part.node for part in new.with_parts()]


class _VersionedRoot(Root):
    """Stands for the root of each run in turn, and knows the version of all that was read through it."""

    def __init__(self, root: Root) -> None:
        super().__init__(root.folder)
        self.versions: dict[Path, Hashable] = {}

    def serve(self, root: Root) -> None:
        self.storage, self.touched = root.storage, root.touched
        self.touched.update(self.versions)

    def touch(self, path: Path) -> None:
        super().touch(path)
        if path not in self.versions:
            self.versions[path] = self.storage.version(path)


class _Relay(Report):
    """Hands faults on to the report of the current run."""

    def __init__(self, target: Report) -> None:
        super().__init__()
        self.target = target

    def add(self, diagnostic: Diagnostic, *, group: Hashable = None, subject: str = "") -> None:
        super().add(diagnostic, group=group, subject=subject)
        self.target.add(diagnostic, group=group, subject=subject)
