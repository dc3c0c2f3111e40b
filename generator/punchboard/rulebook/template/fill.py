"""A rulebook's Markdown, with its figures filled in for the variants of one box."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from punchboard.core.decoding import decode
from punchboard.core.diagnostics import GameError, Place, Report
from punchboard.core.expression import Expression, Scope, Template, compile_template
from punchboard.core.files import shown
from punchboard.core.patterns import regex
from punchboard.core.values import as_text
from punchboard.core.words import untranslated
from punchboard.inventory.catalogue import Catalogue
from punchboard.inventory.labels import labels
from punchboard.inventory.model import Inventory, Variant
from punchboard.inventory.variants import describe
from punchboard.rulebook.template.markdown import Line, shield
from punchboard.rulebook.template.merge import Case, Merger, check_size
from punchboard.spec.model import Game, game_facts

if TYPE_CHECKING:
    from punchboard.translation.language import Language

_TAG = regex(r"\{%(?:(?!\{%).)*?%\}|\{#(?:(?!\{#).)*?#\}")
_ENDS_IN_TAG = regex(r"(?<![-+])(?<!raw )(?<!raw)[%#]\}$")


class RulebookSource(NamedTuple):
    text: str
    #: Where each line of `text` was written.
    places: tuple[Place, ...]
    #: The folder of each file in `places`, which its pictures are relative to.
    folders: Mapping[str, Path]
    #: For counts by variant, and to tell a piece that this box lacks from one that no variant has.
    catalogue: Catalogue
    #: Whether it joins the rulebooks of several variants.
    joined: bool = False

    def place(self, line: int) -> Place:
        """Where a line of `text`, counted from 0, was written."""
        return self.places[min(line, len(self.places) - 1)]


class RulebookFile(NamedTuple):
    """A rulebook's template, and the variants that use it."""

    path: Path
    template: Template
    cases: list[Case]
    language: "Language | None" = None
    #: Where each line of a translated template was written.
    places: tuple[Place, ...] = ()

    def place(self, line: int | None) -> Place:
        if self.places and line:
            return self.places[min(line, len(self.places)) - 1]
        return Place(self.template.place.file, line)


def rulebook_source(
    game: Game, catalogue: Catalogue, inventory: Inventory, report: Report, language: "Language | None" = None
) -> RulebookSource | None:
    """None if the game has no rulebook, or it cannot be read."""
    files = rulebook_files(game, catalogue, inventory.variants, report, language)
    if not files:
        return None
    say = language or untranslated
    names = labels([[case.variant for case in file.cases] for file in files], say=say)
    texts, places, folders = [], [], dict[str, Path]()
    for file, name in zip(files, names, strict=True):
        lines = filled_together(file, catalogue, report)
        if len(files) > 1:
            lines = [
                Line("# " + shield(say("Rules for {{ variants }}", variants=name)), 1),
                *lines,
                Line("", lines[-1].number),
            ]
        texts += [line.text for line in lines]
        places += [file.place(line.number) for line in lines]
        folders |= {place.file: file.path.parent for place in (file.template.place, *file.places)}
    return RulebookSource("\n".join(texts), tuple(places), folders, catalogue, len(files) > 1)


def rulebook_scope(game: Game, catalogue: Catalogue, variant: Variant) -> Scope:
    return Scope({"game": game_facts(game)}, catalogue.scope(variant))


def rulebook_files(
    game: Game,
    catalogue: Catalogue,
    variants: Sequence[Variant],
    report: Report,
    language: "Language | None" = None,
) -> list[RulebookFile]:
    """The files that these variants name, leaving out those with a fault."""
    if game.rulebook is None:
        return []
    named: dict[str, list[Case]] = {}
    for variant in variants:
        scope = rulebook_scope(game, catalogue, variant)
        try:
            named.setdefault(as_text(game.rulebook(scope)).strip(), []).append(Case(variant, scope))
        except GameError as fault:
            report.extend(fault.diagnostics)
    files = []
    for name, cases in named.items():
        if not name:
            continue
        try:
            path = game.root.locate(name, game.path.parent, game.rulebook.place)
            place = Place(shown(path), 1)
            text, _ = decode(game.root.read(path, game.rulebook.place), place.file, "utf-8")
            text = text.replace("\r\n", "\n").replace("\r", "\n")
            check_size(len(text), text.count("\n"), place)
            template = compile_template(_line_ends_kept(text), place, document=True)
            places: list[Place] = []
            if language and "lang" not in game.rulebook.names:  # or else each language has its own file
                from punchboard.rulebook.template.translating import translated

                text, places = translated(text, place.file, language)
                template = compile_template(_line_ends_kept(text), place, document=True)
            files.append(RulebookFile(path, template, cases, language, tuple(places)))
        except GameError as fault:
            report.extend(fault.diagnostics)
    return files


def filled_together(file: RulebookFile, catalogue: Catalogue, report: Report) -> list[Line]:
    """The lines for all of a file's variants. The parts list and the full box's rulebook both need them."""
    key = (file.path, file.language, report, *(id(case.variant) for case in file.cases))
    return catalogue.known.remember(key, lambda: filled(file, file.cases, report))


def filled(file: RulebookFile, cases: Sequence[Case], report: Report) -> list[Line]:
    """The lines of a rulebook for these variants together. A figure that fails prints as `?`."""
    merger = Merger(file.template.place, partial(_report_fault, file, report), file.language)
    try:
        # Scopes of their own, as `{% set %}` writes to them and the cases are used again.
        merger.run(file.template.body, [Case(case.variant, Scope({}, case.scope)) for case in cases])
    except GameError as fault:
        report.extend(fault.diagnostics)
        return [Line("", 1)]
    return merger.lines


def _report_fault(
    file: RulebookFile, report: Report, expression: Expression, fault: GameError, variants: list[Variant]
) -> None:
    among = [case.variant for case in file.cases]
    for diagnostic in fault.diagnostics:
        if file.places and diagnostic.file == file.template.place.file:
            place = file.place(diagnostic.line)
            diagnostic = replace(diagnostic, file=place.file, line=place.line)
        if len(variants) < len(among):
            diagnostic = replace(diagnostic, message=f"{describe(variants, among)}: {diagnostic.message}")
        report.add(diagnostic, group=(expression.place, expression.source))


def _line_ends_kept(text: str) -> str:
    """Jinja drops the line break after any tag, which would join `- a {% endif %}` to the next item."""
    out = []
    for line in text.split("\n"):
        end = "\n"
        if line.endswith("}") and _ENDS_IN_TAG.search(line):
            tags, words = _TAG.findall(line), _TAG.sub("", line).strip()
            if words and tags and line.endswith(tags[-1]):
                line = f"{line[:-2]}+{line[-2:]}"
                if len(tags) == 2 and line.startswith("{% if ") and tags[1] == "{% endif %}":
                    # The condition holds the whole line, so a row that it drops leaves no gap in its table.
                    line, end = line.removesuffix("{% endif +%}"), "\n{% endif +%}"
        out.append(line + end)
    return "".join(out).removesuffix("\n")
