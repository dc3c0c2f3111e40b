"""The `checks` of a game: a list, or a file with its own `vars`."""

from typing import NamedTuple

from punchboard.core.diagnostics import GameError, error
from punchboard.core.expression import Expression, compile_expression
from punchboard.spec.model import Check
from punchboard.spec.nodes import Node
from punchboard.spec.reader import Reader, check_few

CHECK_KEYS = ("name", "expect", "when", "each", "waived")
CHECKS_FILE_KEYS = ("format", "vars", "simulations", "checks")


class Checks(NamedTuple):
    checks: tuple[Check, ...]
    #: The `vars` of their file.
    vars: Node | None
    simulations: Node | None = None


def read_checks(node: Node, reader: Reader) -> Checks:
    keys: dict[str, Node] = {}
    if isinstance(node.value, str):
        node = reader.document(node, "`checks`")
        if not isinstance(node.value, list):
            keys = node.keys("a checks file", CHECKS_FILE_KEYS, reader.report)
            node = keys.get("checks", node._replace(value=""))
    checks: dict[str, Check] = {}
    check_few(node.entries("`checks`"), "checks", node.place)
    for entry in node.entries("`checks`"):
        check = reader.attempt(entry, "a check", lambda n: _check(n, reader), None)
        if check and checks.setdefault(check.name, check) is not check:
            message = f'the check at line {checks[check.name].place.line} is also named "{check.name}"'
            reader.report.add(error("repeated-check", message, check.place, "give each check its own name"))
    return Checks(tuple(checks.values()), keys.get("vars"), keys.get("simulations"))


def _check(node: Node, reader: Reader) -> Check | None:
    if not isinstance(node.value, dict):
        hint = "write `- name: …`, with `expect: …` below it"
        raise GameError(error("bad-value", "a check must be a mapping", node.place, hint))
    keys = node.keys("a check", CHECK_KEYS, reader.report)
    for key, example in (("name", "The deck has 52 cards"), ("expect", "count(deck) == 52")):
        misspelt = key not in keys and len(keys) < len(node.value)
        if not misspelt and (key not in keys or keys[key].value == ""):
            hint = f"add one, such as `{key}: {example}`"
            reader.report.add(error("missing-key", f"this check has no `{key}`", node.place, hint))
    name, waived = reader.text(keys, "name"), reader.text(keys, "waived")
    if waived.lower() in ("false", "no"):
        waived = ""
    expect, when, each = (
        reader.get(keys, key, lambda n: _expression(reader.metered(n)), None)
        for key in ("expect", "when", "each")
    )
    return Check(name, node.place, expect, when, each, waived) if expect and "name" in keys else None


def _expression(node: Node) -> Expression:
    return compile_expression(node.text("an expression"), node.place)
