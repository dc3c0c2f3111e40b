"""Templates as a designer sees them: a column, words with {Columns} in them, or else a formula."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Place
from punchboard.core.expression import compile_expression
from punchboard.core.expression.source import is_template
from punchboard.editor.drawn import Drawn
from punchboard.inventory.model import Piece
from punchboard.inventory.tracing import TypedValue, trace
from punchboard.spec.layouts import LetScope
from punchboard.spec.model import Game

_REFERENCE = re.compile(
    r"""\{\{\s*(?:item\[["']([^"'\\]+)["']\]|([^\W\d][\w.]*))\s*(?:\|\s*default\(''\)\s*)?\}\}"""
)


class Source(NamedTuple):
    """What a lone `{{ name }}` comes to."""

    #: The field of the piece, or else the place where a named value was typed.
    field: str = ""
    typed: TypedValue | None = None


def columns_of(piece: Piece) -> dict[str, str]:
    """Each field with its heading."""
    headings = piece.component.table.columns
    return {name: headings.get(name, name) for name in piece.fields}


def literal(text: str) -> str:
    """A template that prints this text as it is."""
    return re.sub(r"\{(?=[{%#]|$)", "{{ '{' }}", text) if is_template(text) else text


def field_expression(field: str, drawn: Drawn | None, game: Game) -> str:
    """What reads this field inside an element. Its bare name may be taken."""
    if not is_name(field):
        return f"item[{field!r}]"
    scope, taken = drawn and drawn.placed.instance.scope, field in game.options or field in game.vars
    while isinstance(scope, LetScope) and scope.parent is not None:
        taken, scope = taken or scope.definition(field) is not None, scope.parent
    return f"item[{field!r}]" if taken else field


def is_name(field: str) -> bool:
    """Whether an expression can read something by this name."""
    if field in ("item", "game", "piece"):
        return False
    try:
        return field.isidentifier() and compile_expression(field, Place("")).names == {field}
    except GameError:
        return False


def from_words(words: str, columns: Mapping[str, str], drawn: Drawn, game: Game) -> str:
    """`Costs {Gold}` is `Costs {{ gold }}`. All else prints as typed."""
    fields = {f"{{{heading}}}": field for field, heading in columns.items()}
    parts = re.split(f"({'|'.join(map(re.escape, fields)) or '(?!)'})", words)
    if len(parts) == 1:
        return literal(words)
    return "".join(
        f"{{{{ {field_expression(fields[part], drawn, game)} }}}}"
        if index % 2
        else re.sub(r"\{(?=[{%#]|$)", "{{ '{' }}", part)
        for index, part in enumerate(parts)
    )


def as_words(template: str, columns: Mapping[str, str], taken: Collection[str]) -> str | None:
    """The reverse. None if the template does more than print columns."""

    def word(match: re.Match[str]) -> str:
        name = match[1] or match[2].removeprefix("item.")
        return f"{{{columns[name]}}}" if name in columns and match[2] not in taken else match[0]

    parts = [_REFERENCE.sub(word, part) for part in template.split("{{ '{' }}")]
    return None if any(map(is_template, parts)) else "{".join(parts)


def source_of(key: str, drawn: Drawn, piece: Piece, game: Game) -> Source | None:
    """None unless the value is one name, which stands for a field or for a value that was typed."""
    element, node = drawn.element, drawn.element.nodes.get(key)
    if node is None or not isinstance(text := node.value, str) or not _REFERENCE.fullmatch(text):
        return None
    values = trace(key, element.layout.setting(node, key), drawn.placed.instance.scope, game)[1:]
    while match := _REFERENCE.fullmatch(text):
        if match[1] or match[2].startswith("item."):
            field = match[1] or match[2].removeprefix("item.")
            return Source(field) if field in piece.fields else None
        named = [value for value in values if value.name == match[2].rpartition(".")[2]]
        if not named or ("." in match[2] and len(named) > 1):
            return None
        if named[0].own or named[0].node is None:
            return Source(named[0].name) if named[0].name in piece.fields else None
        if not is_template(text := named[0].text):
            return Source(typed=named[0])
        values.remove(named[0])
    return None
