"""Moves a fault from where a value was used to the line where the user typed it."""

from collections.abc import Iterable
from dataclasses import replace

from punchboard.core.diagnostics import GameError
from punchboard.core.expression import Scope
from punchboard.core.patterns import regex
from punchboard.inventory.model import Piece
from punchboard.inventory.tracing import TypedValue, named_in, trace
from punchboard.layout.element import Element
from punchboard.layout.findings import Finding
from punchboard.spec.assets import in_library
from punchboard.spec.model import Game

#: What says where a value was used, before and after the fact.
_USE = regex(r"^(?:cannot be drawn: |in `.*?`: |`[^`]+`(?: of `[^`]+`)?: )+")
_USE_HINT = regex(r" \(for `.*\)$")


def blamed(finding: Finding, element: Element, key: str, scope: Scope, piece: Piece, game: Game) -> Finding:
    """`key` is the one at fault, if that is known."""
    found = finding.diagnostic
    if found.message.endswith("is not defined"):  # a slip in the expression, and not in a value
        return finding._replace(blamed=True)
    overflow = found.code == "text-overflow"
    if overflow and not ("text" in element.nodes and in_library(element.where("text").file)):
        return finding._replace(blamed=True)  # the user has the box, and the message names its line
    key = "text" if overflow else key
    typed = [value for value in _traced(element, key, scope, game) if not in_library(value.place.file)]
    message, hint = _USE.sub("", found.message), _USE_HINT.sub("", found.hint)
    if overflow:
        typed.sort(key=lambda value: -len(value.text))
    cause = None if overflow else named_in(message, typed)
    if cause is None and (finding.of_item or in_library(found.file)):
        # A sum may be wrong though none of its parts is. The row is at fault if it has a part in it.
        cause = next((value for value in typed if value.own), typed[0] if typed else None)
        if cause and cause.own:
            return finding._replace(blamed=True)
    if cause is None:
        return finding._replace(blamed=True)
    # The code and the group are the same for each use, so that one slip is one error.
    found = replace(found, code="bad-value" if found.code == "bad-expression" else found.code, hint=hint)
    if cause.own:
        message = found.message if finding.of_item else f"cannot be drawn: {message}"
        use = "" if in_library(element.where(key).file) else f", for `{element.name}` at {element.where(key)}"
        found = replace(found, message=message, hint=f"{hint} (in `{cause.name}`{use})")
        return Finding(found, True, finding.group or cause.name, blamed=True)
    whole = finding.of_item and message == found.message  # it goes on from a piece's name
    message = f"`{piece.component.name}` {message}" if whole else f"`{cause.name}`: {message}"
    file, line, column = cause.place
    found = replace(found, message=message, file=file, line=line, column=column)
    return Finding(found, group=cause.place, blamed=True, of_pieces=False)


def _traced(element: Element, key: str, scope: Scope, game: Game) -> Iterable[TypedValue]:
    own = [name for name in element.nodes if name not in (element.kind.holds, "elements", "let", "with")]
    for name in [key] if key else own:
        try:
            setting = element.layout.setting(element.nodes[name], name)
        except GameError:
            continue  # reported when the layout was compiled
        yield from trace(name, setting, scope, game)
