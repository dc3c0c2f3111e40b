"""Checks that expressions can reach each option, var and component by its name."""

import re
from collections.abc import Iterable, Mapping

from punchboard.core.diagnostics import Place, Report, error, warning
from punchboard.core.expression import Expression
from punchboard.spec.nodes import Node

RESERVED = ("item", "game", "piece")
_KEYWORDS = ("true", "false", "none", "True", "False", "None", "and", "or", "not", "in", "is", "if", "else")


def check_names(sections: Iterable[tuple[str, Node | None]], report: Report) -> None:
    """`sections` pairs a kind of name with the mapping that defines them, in the order of look-up."""
    first: dict[str, tuple[str, Place]] = {}
    for kind, section in sections:
        for name, node in section.value.items() if section and isinstance(section.value, dict) else ():
            at = node.key_place or node.place
            if name in first:
                message = (
                    f"the {first[name][0]} `{name}` at {first[name][1]} has the same name as this {kind}"
                )
                hint = "rename one of them: an expression can read only one"
                report.add(warning("name-clash", message, at, hint))
            else:
                first[name] = kind, at
                _check_name(kind, name, at, report)


def _check_name(kind: str, name: str, at: Place, report: Report) -> None:
    if not name.strip():
        report.add(error("bad-name", f"this {kind} has no name", at, "give it one"))
    elif name in RESERVED or name in _KEYWORDS:
        message, hint = f"`{name}` has its own meaning in expressions", f"give this {kind} another name"
        # A component still prints, whatever it is called.
        if kind == "component":
            report.add(warning("bad-name", message, at, hint))
        else:
            report.add(error("bad-name", message, at, hint))
    elif kind != "component" and not name.isidentifier():
        report.add(warning("bad-name", f"no expression can read the {kind} `{name}`", at, _rename(name)))


def check_mentions(
    components: Mapping[str, object], expressions: Iterable[Expression], report: Report
) -> None:
    """`count(dark-cards)` subtracts `cards` from `dark`. Say so, where that is a component's name."""
    dashed = {name for name in components if "-" in name}
    for expression in expressions if dashed else ():
        for word in re.findall(r"""'[^']*'|"[^"]*"|[\w-]+""", expression.source):
            if word in dashed:
                message = f"`{word}` reads as a subtraction, not as the component of that name"
                report.add(error("bad-name", message, expression.place, _rename(word)))


def _rename(name: str) -> str:
    plain = re.sub(r"\W+", "_", name).strip("_")
    return (
        f"rename it `{plain}`"
        if plain.isidentifier()
        else "use letters, digits and `_`, starting with a letter"
    )
