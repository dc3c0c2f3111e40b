import pytest

from punchboard.core.diagnostics import Place
from punchboard.core.expression import Exposed, Scope, compile_expression, compile_template
from punchboard.core.expression.parse import parse_condition
from punchboard.core.values import Shown
from support.expressions import HERE, calc, fill, refusal

NAMES = {
    "code": "007",
    "price": "1.50",
    "blank": "",
    "word": "No",
    "third": Shown("0.33", 1 / 3),
    "setup": {2: {"decks": 1}, "network_cost": 4},
}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("code", "007"),
        ("code + 1", 8),
        ("price * 2", 3),
        ("third * 3", 1),
        ("code == 7 and price == 1.5", True),
        ("0.1 + 0.2 == 0.3", True),
        ("1 < 2 < 2", False),
        ("'9' < '10'", True),
        ("7 // 2 + 7 % 2 + 2 ** 3", 12),
        ("code ~ price", "0071.50"),
        ("'a' + 'b'", "ab"),
        ("[1] + [2] * 2", [1, 2, 2]),
        ("'★' * 3", "★★★"),
        ("'I' * 3", "III"),
        ("word or blank or 'last'", "last"),
        ("word == false", True),
        ("1 if blank", ""),
        ("setup['2'].decks", 1),
        ("setup['Network Cost']", 4),
        ("7 in [code]", True),
        ("blank in 'text'", False),
        ("[1, {'a': code}] == ['1', {'a': 7}]", True),
        ("[1, 2] == [1] or {'a': 1} == {'b': 1} or [1] == 1", False),
        ("'abcd'[1:3] ~ [1, 2, 3][-1]", "bc3"),
        ("setup.nothing is defined", False),
        ("{{ code + 2 }}", 9),
    ],
)
def test_values_print_as_typed_and_count_as_numbers(source, expected):
    assert calc(source, **NAMES) == expected


@pytest.mark.parametrize(
    ("source", "code", "said"),
    [
        ("prise", "undefined-name", "did you mean `price`"),
        ("setup[2].deks", "undefined-name", "`decks`"),
        ("code | uper", "undefined-name", "`upper`"),
        ("rnage(3)", "undefined-name", "`range`"),
        ("[1][3]", "undefined-name", "count from 0"),
        ("blank + 1", "bad-expression", "default(0)"),
        ("word * 2", "bad-expression", "not a number"),
        ("word < 2", "bad-expression", "not a number"),
        ("1 / 0", "bad-expression", "divides by zero"),
        ("(-8) ** 0.5", "bad-expression", "not a real number"),
        ("code = 7", "bad-expression", "`==`"),
        ("code && price", "bad-expression", "`and`"),
        ("#f00", "bad-expression", "own quotes"),
        ("sqrt(-1)", "bad-expression", "cannot work with -1"),
        ("setup[[2]]", "bad-expression", "cannot be a key"),
        (r"'\ud800'", "bad-expression", "half a character"),
    ],
)
def test_a_fault_names_its_place_and_the_way_out(source, code, said):
    fault = refusal(calc, source, **NAMES)
    assert (fault.code, fault.file, fault.line) == (code, "game.yaml", 7)
    assert said in str(fault)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ [1, 2] }}", [1, 2]),
        ("{{ 1 / 3 * 3 }} of {{ [1, 'a'] }}", "1 of 1, a"),
        ("{% if 0 %}a{% elif 'no' %}b{% elif 1 %}c{% else %}d{% endif %}", "c"),
        (
            "{% for n in [5, 6, 7] if n != 6 %}{{ loop.index }}/{{ loop.length }}={{ n }} {% endfor %}",
            "1/2=5 2/2=7 ",
        ),
        ("{% for n in [] %}a{% else %}none{% endfor %}", "none"),
        ("{% for k, v in {'a': 1}.items() %}{{ k }}{{ v }}{% endfor %}", "a1"),
        ("{% if true %}{% set a = 2 %}{% endif %}{{ a }}", "2"),
        ("{% set a = 1 %}{% for n in [2] %}{% set a = n %}{% endfor %}{{ a }}", "1"),
        ("{#{{ 1 }}", "{#1"),
        ("{% raw %}{{ x }}{% endraw %}", "{{ x }}"),
    ],
)
def test_templates_fill_in(source, expected):
    assert fill(source) == expected


def test_set_leaves_the_callers_scope_alone():
    scope = Scope({"a": 1})
    assert compile_template("{% set a = a + 1 %}{{ a }}", HERE)(scope) == "2"
    assert scope == {"a": 1}


def test_a_value_that_looks_like_a_template_is_not_run():
    assert fill("<{{ cell }}>", cell="{{ 7*7 }}") == "<{{ 7*7 }}>"


def test_a_fault_in_a_document_has_its_own_line():
    template = compile_template(
        "one\n{% if true %}\n{{ three }}\n{% endif %}\n", Place("r.md"), document=True
    )
    assert refusal(template, Scope({})).line == 3


def test_an_expression_knows_the_names_that_it_reads():
    assert compile_expression("piece.copy + a['b'] + len(c)", HERE).names == {
        "piece",
        "piece.copy",
        "a",
        "a.b",
        "c",
    }


def test_a_condition_comes_apart_into_sides_with_the_same_meaning():
    condition = parse_condition(compile_expression("(1 + 2) * 3 - (4 - 1) ==\n  len('a  b')", HERE))
    sides = [side.expression for side in condition.operands]
    assert [side.source for side in sides] == ["(1 + 2) * 3 - (4 - 1)", "len('a  b')"]
    assert [side(Scope({})) for side in sides] == [6, 4]


class Die(Exposed):
    exposed = frozenset({"sides", "above"})
    sides, secret = 6, "hidden"

    def above(self, n):
        return (6 - n) / 6


def test_an_exposed_object_shows_what_it_lists():
    assert calc("die.sides * die.above(3)", die=Die()) == 3


@pytest.mark.parametrize("holder", ["'a'", "[1]", "{'a': 1}", "(1)", "die", "cell", "range"])
@pytest.mark.parametrize(
    "reach",
    [
        "{}.__class__",
        "{}['__class__']",
        "{}.__len__()",
        "{}.secret",
        "{}.number",
        "{}.exposed",
        "{}.format(1)",
        "{} | attr('__class__')",
        "[{}] | map(attribute='__class__')",
        "[{}] | selectattr('__doc__')",
        "[{}] | join(attribute='__dict__')",
    ],
)
def test_python_attributes_are_out_of_reach(holder, reach):
    assert refusal(calc, reach.format(holder), die=Die(), cell=Shown("1", 1)).code == "undefined-name"


@pytest.mark.parametrize(
    "source",
    [
        "{% include 'game.yaml' %}",
        "{% import 'os' as os %}",
        "{% extends 'x' %}",
        "{% macro m() %}{% endmacro %}",
        "{% for a in [1] recursive %}{% endfor %}",
        "{% set a.b = 1 %}",
        "{{ range(*[1]) }}",
        "{{ [range][0](1) }}",
    ],
)
def test_the_rest_of_jinja_is_refused(source):
    assert refusal(fill, source).code == "bad-expression"


def test_long_but_honest_work_fits_the_budget():
    class Item(dict):
        pass

    deck = [Item(name=f"Card {n}", cost=n % 10, text="word " * 40) for n in range(20_000)]
    source = (
        "deck | selectattr('cost', 'in', [1, 2]) | map(attribute='name') | unique | length"
        " + deck | sum('cost') + deck | groupby('cost') | length"
        " + (deck | sort(attribute='name') | first).cost"
    )
    assert calc(source, deck=deck) == 4_000 + 90_000 + 10 + 0
    board = "{% for y in range(60) %}{% for x in range(60) %}{{ (x + y) % 2 }}{% endfor %}{% endfor %}"
    assert fill(board).count("1") == 1_800


def test_a_small_expression_can_run_for_ever_on_one_budget():
    scope, expression = Scope({"a": 3, "b": "x"}), compile_expression("a * 2 + 1 > 3 and b == 'x'", HERE)
    before = scope.work.left
    assert expression(scope) is True
    assert scope.work.left == before


def test_many_sets_and_elifs_do_not_overflow_the_stack():
    assert fill("{%set a=a+1%}" * 1500 + "{{ a }}", a=0) == "1500"
    chain = "".join(f"{{% elif a == {n} %}}{n}" for n in range(100))
    assert fill("{% if false %}" + chain + "{% endif %}", a=99) == "99"
