"""Whatever is typed, an expression gives plain data or a diagnostic."""

import json
import random

import pytest

from punchboard.core.diagnostics import GameError
from punchboard.core.expression.builtins import FILTERS, FUNCTIONS, METHODS, TESTS
from punchboard.core.values import Shown
from support.expressions import calc, fill

NAMES = {
    "n": 3,
    "s": "a b",
    "z": "",
    "c": Shown("5%", 0.05),
    "d": [{"k": 1}, {"k": "x"}],
    "m": {1: [2], "k": {}},
}
ATOMS = [*NAMES, "0", "-1", "2.5", "1e99", "1e-300", "10**99", "true", "none", "[]", "[1, '']", "[[1], 2]"]
ATOMS += ["'k'", "'#f00'", "'%s%d'", "'in'", "'map'", "'★'", "'1e99'", "'hsl(0, 900%, 900%)'", "missing"]
OPERATORS = ["+", "-", "*", "/", "//", "%", "**", "~", "==", "<", "in", "not in", "and", "or", "if"]
SCRAPS = [*"()[]{}'\"|.,:%#\\\n\0=*²٣", "{{", "}}", "{%", "%}", " if ", " is ", "9" * 5000, "endfor", "\\N{"]


def expression(rng, depth):
    if depth == 0:
        return rng.choice(ATOMS)

    def part():
        return f"({expression(rng, rng.randrange(depth))})"

    def arguments():
        keywords = (
            [f"{rng.choice(['attribute', 'start', 'reverse'])}={part()}"] if rng.random() < 0.15 else []
        )
        return ", ".join([part() for _ in range(rng.choice([0, 0, 1, 1, 2, 3]))] + keywords)

    return rng.choice(
        [
            lambda: f"{part()} {rng.choice(OPERATORS)} {part()}",
            lambda: f"{part()} | {rng.choice(list(FILTERS))}({arguments()})",
            lambda: f"{part()} | map('{rng.choice(list(FILTERS))}', {arguments()})",
            lambda: f"{part()}.{rng.choice(list(METHODS))}({arguments()})",
            lambda: f"{part()} is {rng.choice(list(TESTS))}({arguments()})",
            lambda: f"{rng.choice(list(FUNCTIONS))}({arguments()})",
            lambda: f"{part()}[{part()}{rng.choice(['', ':', '::' + part()])}]",
            lambda: f"{{{part()}: [{arguments()}]}}",
        ]
    )()


def mangled(rng, text):
    at = rng.randrange(len(text))
    return text[:at] + rng.choice(["", *SCRAPS]) + text[at + rng.randrange(3) :]


def outcomes(run, sources):
    results = refusals = 0
    for source in sources:
        try:
            json.dumps(run(source, **NAMES), allow_nan=False, ensure_ascii=False).encode()
            results += 1
        except GameError as fault:
            assert all(d.file == "game.yaml" and d.hint for d in fault.diagnostics), source
            refusals += 1
        except Exception as crash:
            pytest.fail(f"{source[:300]!r}: {crash!r}")
    return results, refusals


def test_any_builtin_with_any_arguments_gives_data_or_a_diagnostic():
    rng = random.Random(1)
    assert min(outcomes(calc, (expression(rng, 2) for _ in range(1500)))) > 100


def test_a_mangled_template_gives_data_or_a_diagnostic():
    rng = random.Random(2)
    forms = [
        "{{ @ }}",
        "a{% if @ %}b{% endif %}",
        "{% for a, b in @ %}{{ a }}{% endfor %}",
        "{% set a = @ %}{{ a }}",
    ]
    sources = (mangled(rng, rng.choice(forms).replace("@", expression(rng, 1))) for _ in range(800))
    assert min(outcomes(fill, sources)) > 25
