"""Source text to an expression or a template. The simplest ones need no parser."""

from punchboard.core.diagnostics import Place
from punchboard.core.expression.source import Expression, Template, Verbatim, is_template, read_name
from punchboard.core.patterns import regex

_WORD = r"(?!(?:[Tt]rue|[Ff]alse|[Nn]one|not)\b)[A-Za-z_][A-Za-z0-9_]*"
_NAME = regex(_WORD)
_NAME_IN_BRACES = regex(rf"\{{\{{ *({_WORD}) *\}}\}}")
#: A longer template is left to the parser, which holds it to the limits.
_SHORT = 1_000


def _name(name: str, place: Place) -> Expression:
    return Expression(name, place, frozenset([name]), read_name(name))


def compile_expression(source: str, place: Place) -> Expression:
    """Compile `players - 1`. Braces around the whole of it are forgiven."""
    source = source.strip()
    if source.startswith("{{") and source.endswith("}}") and source.count("{{") == 1:
        source = source[2:-2].strip()
    if _NAME.fullmatch(source):  # most specs need nothing more, and then Jinja is never imported
        return _name(source, place)
    from punchboard.core.expression.parse import parse_expression

    return parse_expression(source, place)


def compile_template(source: str, place: Place, *, document: bool = False) -> Template:
    """In a `document`, each part keeps its own line, and a tag alone on a line leaves no blank line."""
    if not is_template(source):
        return Template((Verbatim(source, place.line or 1),), place, frozenset())
    if not document and len(source) <= _SHORT and source.isprintable():
        parts = _NAME_IN_BRACES.split(source)  # words, then a name and words in turn
        if "{" not in "".join(parts):
            body = tuple(
                _name(part, place) if index % 2 else Verbatim(part, 1)
                for index, part in enumerate(parts)
                if part
            )
            return Template(body, place, frozenset(parts[1::2]), len(parts) // 2 + (len(body) > 1))
    from punchboard.core.expression.parse import parse_template

    return parse_template(source, place, document)
