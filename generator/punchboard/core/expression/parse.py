"""Source text to compiled expressions and templates, by way of Jinja's parser."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import NamedTuple

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.expression.evaluate import Compiler
from punchboard.core.expression.source import Assignment, Body, Branch, Expression, Loop, Template, Verbatim
from punchboard.core.expression.unparse import SYMBOLS, unparse
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, quote

_TOKEN = regex(r"[^\W\d]+|\S")


@cache
def _syntax(document: bool) -> Environment:
    # Comments are off in a layout, where `{#` is more likely to be a number sign after a brace.
    comment = "{#" if document else "\0{#"
    return Environment(
        trim_blocks=document, lstrip_blocks=document, keep_trailing_newline=True, comment_start_string=comment
    )


@contextmanager
def _reported(source: str, place: Place, document: bool = False) -> Iterator[None]:
    if len(source) > (limits.VALUE_LENGTH if document else limits.TEXT_CHARACTERS):
        limit = limits.VALUE_LENGTH if document else limits.TEXT_CHARACTERS
        raise limits.exceeded("this template", limit, "characters", place, "split it up")
    try:
        yield
    except TemplateSyntaxError as fault:
        reason = (fault.message or "").replace("end of print statement", "}}")
        reason = reason.replace("end of template", "end").replace("Jinja was", "It was")
        hint = "check the brackets and quotes; text needs quotes, and `~` joins it"
        if "'='" in reason:
            hint = "compare with `==`"
        elif "'#'" in reason:
            hint = """text in an expression needs its own quotes, as in "'#f00'\""""
        elif "'&'" in reason or "'!'" in reason or "||" in source:
            hint = "write `and`, `or` and `not` as words"
        at = Place(place.file, fault.lineno) if document else place
        message = f"cannot read {'this line' if document else quote(source)}: {reason}"
        raise GameError(error("bad-expression", message, at, hint)) from None
    except RecursionError:
        raise _too_deep(place) from None
    except (ValueError, SyntaxError):  # a number with thousands of digits, or with foreign ones
        raise GameError(error("bad-expression", f"cannot read {quote(source)}", place, "retype it")) from None


def _too_deep(place: Place) -> GameError:
    return limits.exceeded("this expression", limits.NESTING, "levels of nesting", place, "split it up")


def _nests_too_deep(tree: nodes.Node, source: str) -> bool:
    # Each level takes a word or a sign, and to count those is quicker than to walk the tree.
    harmless = limits.NESTING - 3
    return len(source) > harmless and len(_TOKEN.findall(source)) > harmless and _depth(tree) > limits.NESTING


def _depth(node: nodes.Node) -> int:
    # Each `elif` becomes a branch inside the one before, though a cheap one: four count as a level.
    own = 1 + len(node.elif_) // 4 if isinstance(node, nodes.If) else 1
    return own + max(map(_depth, node.iter_child_nodes()), default=0)


@lru_cache(maxsize=1024)
def _tree(source: str) -> nodes.Expr:
    parser = Parser(_syntax(False), source, state="variable")
    tree = parser.parse_expression()
    if not parser.stream.eos:
        parser.fail(f"unexpected {parser.stream.current.value!r}")
    return tree


def _expression(tree: nodes.Node, place: Place, source: str = "") -> Expression:
    compiler = Compiler(place)
    try:
        evaluate = compiler.compile(tree)
    except BadValueError as fault:
        raise fault.at(place, "bad-expression") from None
    return Expression(
        source or unparse(tree), place, frozenset(compiler.names), evaluate, compiler.size, tree
    )


def parse_expression(source: str, place: Place) -> Expression:
    with _reported(source, place):
        tree = _tree(source)
        if _nests_too_deep(tree, source):
            raise _too_deep(place)
        return _expression(tree, place, " ".join(map(str.strip, source.splitlines())))


def parse_condition(expression: Expression) -> "Condition":
    """Take a condition apart, so that a failure can show the value of each side."""

    def split(tree: nodes.Node) -> Condition:
        whole = _expression(tree, expression.place)
        if isinstance(tree, nodes.And | nodes.Or):
            return Condition(whole, (tree.operator,), (split(tree.left), split(tree.right)))
        if isinstance(tree, nodes.Not):
            return Condition(whole, ("not",), (split(tree.node),))
        if isinstance(tree, nodes.Compare):
            sides = (tree.expr, *(step.expr for step in tree.ops))
            return Condition(whole, tuple(SYMBOLS[step.op] for step in tree.ops), tuple(map(split, sides)))
        return Condition(whole, (), ())

    return split(_tree(expression.source))


class Condition(NamedTuple):
    """An expression, with its operands if it is `and`, `or`, `not` or a chain of comparisons."""

    expression: Expression
    operators: tuple[str, ...]
    operands: tuple["Condition", ...]


def parse_template(source: str, place: Place, document: bool) -> Template:
    with _reported(source, place, document):
        reader = _TemplateReader(place, document)
        tree, too_deep, assigns = _template_tree(source, document)
        if too_deep:
            raise _too_deep(place)
        return Template(reader.body(tree.body), place, frozenset(reader.names), reader.size, assigns=assigns)


@lru_cache(maxsize=1024)
def _template_tree(source: str, document: bool) -> tuple[nodes.Template, bool, bool]:
    """Layouts repeat their templates, and parsing is most of the cost of one. Trees are only ever read."""
    tree = _syntax(document).parse(source)
    return tree, _nests_too_deep(tree, source), "set" in source and bool(tree.find(nodes.Assign))


class _TemplateReader:
    def __init__(self, place: Place, document: bool) -> None:
        self.place, self.document = place, document
        self.names: set[str] = set()
        self.size = 0

    def at(self, node: nodes.Node) -> Place:
        return Place(self.place.file, node.lineno) if self.document else self.place

    def expression(self, node: nodes.Node) -> Expression:
        expression = _expression(node, self.at(node))
        self.names |= expression.names
        self.size += expression.size
        return expression

    def body(self, statements: list[nodes.Node]) -> Body:
        return tuple(part for statement in statements for part in self.statement(statement))

    def statement(self, node: nodes.Node) -> Body:
        self.size += 1
        if isinstance(node, nodes.Output):
            return tuple(
                Verbatim(part.data, part.lineno)
                if isinstance(part, nodes.TemplateData)
                else self.expression(part)
                for part in node.nodes
            )
        if isinstance(node, nodes.If):
            otherwise = self.body(node.else_)
            for branch in reversed([node, *node.elif_]):
                otherwise = (Branch(self.expression(branch.test), self.body(branch.body), otherwise),)
            return otherwise
        if isinstance(node, nodes.Assign) and isinstance(node.target, nodes.Name):
            return (Assignment(node.target.name, self.expression(node.node)),)
        if isinstance(node, nodes.For) and not node.recursive:
            targets = (
                [node.target] if isinstance(node.target, nodes.Name) else node.target.find_all(nodes.Name)
            )
            over, before = self.expression(node.iter), self.size
            test = self.expression(node.test) if node.test else None
            body, otherwise = self.body(node.body), self.body(node.else_)
            return (
                Loop(tuple(t.name for t in targets), over, test, body, otherwise, 10 + self.size - before),
            )
        message = f"`{type(node).__name__.lower()}` is not allowed in a template"
        raise GameError(error("bad-expression", message, self.at(node), "use `if`, `for` or `set`"))
