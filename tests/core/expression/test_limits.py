import pytest

from punchboard.core import limits
from punchboard.core.expression import Exposed, Scope, compile_template
from support.expressions import HERE, fill, refusal

TEXT = "{% set text = '★' * 900000 %}"
LIST = "{% set many = [0] * 200000 %}"


def often(source):
    return "{% for i in range(20000) %}{% if " + source + " %}{% endif %}{% endfor %}"


class Item(dict):
    pass


class Deck(Exposed, tuple):
    pass


NAMES = {"deck": Deck([Item(big=[0] * 100_000)] * 1000)}
BOMBS = {
    "power": "{{ 9 ** (9 ** 9) }}",
    "product": "{% set a = 10 ** 60 %}{{ a * a }}",
    "literal": "{{ 1e999 }}",
    "repeated symbol": "{{ '★' * 10 ** 10 }}",
    "repeated list": "{{ [0] * 10 ** 10 }}",
    "repeated lists": "{{ [[[0] * 1000] * 1000] * 1000 }}",
    "range": "{{ range(10 ** 12) }}",
    "nested ranges": "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
    "output": TEXT + "{% for i in range(9999) %}{{ text }}{% endfor %}",
    "doubled text": "{% set a = 'ab' %}" + "{% set a = a ~ a %}" * 60,
    "doubled list": "{% set a = [1] %}" + "{% set a = a + a %}" * 60,
    "doubled nesting": "{% set a = [1] %}" + "{% set a = [a, a] %}" * 45,
    "deep value": "{% set a = 1 %}" + "{% set a = [a] %}" * 60,
    "join": TEXT + "{{ range(9999) | join(text) }}",
    "replace": TEXT + "{{ text | replace('★', text) }}",
    "format": TEXT + "{{ '%s%s%s' | format(text, text, text) }}",
    "map": TEXT + "{{ range(9999) | map('replace', '1', text) }}",
    "map of map": TEXT + "{{ [['a']] * 9999 }}{{ ([['a']] * 9999) | map('map', 'replace', 'a', text) }}",
    "slow filter": "{{ (['red'] * 100000) | map('deepen', 21) }}",
    "sum of lists": TEXT + "{{ ([text] * 10) | sum(start=[]) }}",
    "zip": TEXT + "{{ zip(text, text, text, text, text) }}",
    "select in": "{{ range(9999) | select('in', range(9999)) }}",
    "letters in a loop": "{% set text = '★' * 50000 %}" + often("text | sort"),
    "left side in a loop": LIST + often("many == 1"),
    "joined in a loop": LIST + often("many ~ ''"),
    "big field": "{{ deck | groupby('big') }}",
    "big items": "{{ deck | unique }}",
    "many decks": "{{ ([deck] * 99999) | map('list') }}",
    "brackets": "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
    "long chain": "{{ 1" + " + 1" * 5000 + " }}",
    "nested ifs": "{% if 1 %}" * 60 + "{% endif %}" * 60,
    "elifs": "{% if 0 %}" + "{%elif 0%}" * 1500 + "{% endif %}",
    "long source": "{{ 1 }}" + " " * limits.TEXT_CHARACTERS,
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_blow_up_is_refused_with_its_place_and_limit(name):
    fault = refusal(fill, BOMBS[name], **NAMES)
    assert (fault.code, fault.file, fault.line) == ("limit-exceeded", "game.yaml", 7)
    assert "over the limit of" in fault.message


@pytest.mark.parametrize("source", ["text", "many.x is defined", "{}.get(text)", "many | length"])
def test_a_glance_at_a_huge_value_does_not_walk_it(source):
    assert fill(TEXT + LIST + often(source).replace("20000", "500") + "done") == "done"


def test_a_long_template_pays_for_each_run():
    template, scope = compile_template("{{ a }}" * 500, HERE), Scope({"a": ""})
    scope.work.left = 1_200
    assert template(scope) == template(scope) == ""
    assert refusal(template, scope).code == "limit-exceeded"


def test_a_wide_format_is_not_a_format():
    assert fill("{{ '%9999999999d' | format(1) }}") == "%9999999999d"
