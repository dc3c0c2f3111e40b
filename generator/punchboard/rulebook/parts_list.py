"""Compares a rulebook's own parts list with the components, in every variant."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from punchboard.core.diagnostics import Place, Report, error
from punchboard.core.expression.source import Verbatim
from punchboard.core.values import Value, as_text
from punchboard.inventory.catalogue import Catalogue
from punchboard.inventory.labels import by_variant
from punchboard.inventory.model import Variant
from punchboard.inventory.variants import describe
from punchboard.rulebook.claims import Claim, ClaimReader, parts_end
from punchboard.rulebook.template.fill import (
    RulebookFile,
    filled,
    filled_together,
    rulebook_files,
    rulebook_scope,
)
from punchboard.rulebook.template.merge import Case
from punchboard.spec.model import Game


def check_parts_list(game: Game, catalogue: Catalogue, report: Report, lang: Value = None) -> None:
    """Also reports any figure of the rulebook that fails in some variant."""
    variants = [variant for variant in catalogue.variants if lang is None or variant["lang"] == lang]
    files = rulebook_files(game, catalogue, variants, report)
    reader = ClaimReader(game.components)
    for file in files:
        catalogue.review.template(file.template)
        # Together first, so that a fault names all its variants.
        if not (end := parts_end(filled_together(file, catalogue, report))):
            continue
        opening = _up_to(file, end)
        stated: dict[str, list[tuple[Variant, list[Claim]]]] = {}
        for variant, _ in file.cases:
            case = Case(variant, rulebook_scope(game, catalogue, variant))  # with a fresh budget of work
            claims: dict[str, list[Claim]] = {}
            for claim in reader.claims(filled(opening, [case], report)):
                claims.setdefault(claim.component, []).append(claim)
            for name, found in claims.items():
                stated.setdefault(name, []).append((case.variant, found))
        for name, statements in stated.items():
            _compare(game, catalogue, file, name, statements, report)


def _up_to(file: RulebookFile, line: int) -> RulebookFile:
    """The rulebook without the text that starts after a line, which is most of it."""
    body = takewhile(lambda part: not isinstance(part, Verbatim) or part.line <= line, file.template.body)
    return file._replace(template=replace(file.template, body=tuple(body)))


def _compare(
    game: Game,
    catalogue: Catalogue,
    file: RulebookFile,
    name: str,
    statements: Sequence[tuple[Variant, list[Claim]]],
    report: Report,
) -> None:
    chosen = [option for option, values in game.options.items() if values.default is not None]
    editions: dict[tuple[str, ...], list[tuple[Variant, list[Claim]]]] = {}
    for variant, claims in statements:
        editions.setdefault(tuple(as_text(variant[o]) for o in chosen), []).append((variant, claims))
    wrong: dict[int, list[tuple[Variant, int, int]]] = {}
    for edition in editions.values():
        numbers = Counter(claim for _, claims in edition for claim in set(claims))
        lines = Counter(line for _, claims in edition for line in {claim.line for claim in claims})
        box_total = None
        for variant, claims in edition:
            stock = catalogue.stock(variant, name)
            total = stock.total
            if stock.failed or not (faults := _faults(claims, {total})):
                continue
            # Only a number that is the same in every variant can be speaking of the full box.
            if all(numbers[claim] == lines[claim.line] for claim in claims):
                if box_total is None:
                    box = catalogue.box({option: variant[option] for option in chosen})
                    box_total = sum(piece.copies for piece in box.pieces if piece.component.name == name)
                faults = _faults(claims, {total, box_total})
            for line, number in faults:
                wrong.setdefault(line, []).append((variant, number, total))
    among = [case.variant for case in file.cases]
    for line, found in wrong.items():
        says = by_variant([(variant, str(number)) for variant, number, _ in found])
        has = by_variant([(variant, str(total)) for variant, _, total in found])
        # Where the figures differ, they name their variants themselves.
        some = len(found) < len(among) and len({fault[1:] for fault in found}) == 1
        where = f"{describe([variant for variant, _, _ in found], among)}: " if some else ""
        component = game.components[name]
        message = f"{where}the rulebook lists {says} {component.title}, but the game has {has}"
        hint = f"write `{{{{ count({name}) }}}}` here, or change the component at {component.place}"
        report.add(error("parts-mismatch", message, Place(file.template.place.file, line), hint))


def _faults(claims: Sequence[Claim], totals: set[int]) -> list[tuple[int, int]]:
    """The line and number of each claim about one component that cannot be right."""
    together = sum(claim.number for claim in claims)
    if together in totals:
        return []
    plain = [claim for claim in claims if not claim.qualified]
    if plain or any(claim.number in totals for claim in claims):
        return [(claim.line, claim.number) for claim in plain if claim.number not in totals]
    return [(claims[0].line, together)]
