"""Finds every text that a game prints, and brings a translator's table up to date."""

from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Place
from punchboard.core.files import bundled_root, shown
from punchboard.core.names import is_safe_name
from punchboard.core.values import as_text
from punchboard.pipeline.choices import ArgumentError
from punchboard.pipeline.output.disk import replace_file
from punchboard.pipeline.run import Progress, Run
from punchboard.spec.model import Game, PrintSettings
from punchboard.translation.language import Language, option_words
from punchboard.translation.phrases import phrases
from punchboard.translation.table import SET_ASIDE, TranslationTable, read_table, refreshed, table_bytes

#: A game with up to so many variants is laid out in each, since a text may depend on an option.
_EACH_VARIANT = 64
#: These errors hide no text, and a translator need not wait for them.
_HARMLESS = ("text-overflow", "text-off-piece", "missing-glyph", "unknown-icon")


class Refreshed(NamedTuple):
    path: Path
    texts: int
    blank: int
    #: Texts that the table did not have, and translations whose source has gone.
    new: int
    set_aside: int


def translate(game: Game, name: str, progress: Progress | None = None) -> Refreshed:
    path, place = _file(game, name)
    before = game.root.read(path, place) if game.root.storage.exists(path) else b""
    table = read_table(before, shown(path)) if before else TranslationTable()
    sources = printed_sources(game, name, progress)
    fresh = refreshed(table, sources)
    if (data := table_bytes(fresh)) != before:
        replace_file(path, data)
    used = [row for row in fresh.rows if row.cells["used_by"] != SET_ASIDE]
    blank = {row.source for row in used if not row.translation}
    new = sources.keys() - {row.source for row in table.rows}
    return Refreshed(path, len(sources), len(blank), len(new), len(fresh.rows) - len(used))


def _file(game: Game, name: str) -> tuple[Path, Place]:
    if node := game.translations.get(name):
        return game.root.locate(as_text(node.value), node.folder, node.place), node.place
    if not is_safe_name(name):
        raise ArgumentError(f"`{name}` cannot name a language; use a code such as de or pt-BR")
    if (option := game.options.get("lang")) and as_text(option.default) == name:
        raise ArgumentError(f"`{name}` is the language that the game is written in; name another")
    if game.document is None or game.path.is_relative_to(bundled_root() / "components"):
        raise ArgumentError("a translation needs a spec of your own; make one with `punchboard new`")
    place = Place(shown(game.path))
    return game.root.locate(f"{name}.csv", game.path.parent, place), place


def printed_sources(game: Game, name: str, progress: Progress | None = None) -> dict[str, list[str]]:
    """Each source with its uses: those of the pieces, then the rulebook's, then Punchboard's own."""
    run = Run(game, progress=progress)
    language = Language(name, (), None, game, run.report)
    option = game.options.get("lang")
    run.layout_run.languages = dict.fromkeys(["", *map(as_text, option.values if option else ())], language)
    with run.collecting():
        boxes = run.catalogue.editions()
        boxes += run.catalogue.variants if 1 < len(run.catalogue.variants) <= _EACH_VARIANT else ()
        boxes = [box for box in boxes if as_text(box.get("lang", name)) == name] or boxes
        kits = [kit for kit in map(run.kit, boxes) if kit.laid_out]
        for kit in kits:
            kit.rulebook(kit.impose(PrintSettings()))
    if faults := [d for d in run.report.diagnostics if d.severity == "error" and d.code not in _HARMLESS]:
        raise GameError(*faults)
    for text in (*(option_words(game) if game.rulebook else ()), *phrases(bool(game.rulebook))):
        language(text)
    in_order = sorted(language.sources.items(), key=lambda pair: list(pair[1]) == ["labels"])
    return {source: list(uses) for source, uses in in_order}
