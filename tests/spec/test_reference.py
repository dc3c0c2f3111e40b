"""Holds docs/specs.md and the schemas against the loader."""

import json
import re

import jsonschema
import pytest
import yaml

from punchboard.core.lengths import PAPERS, PIECE_SIZES
from punchboard.spec.assets import FONT_STYLES, RULEBOOK_KEYS
from punchboard.spec.checks import CHECK_KEYS, CHECKS_FILE_KEYS
from punchboard.spec.components import COMPONENT_KEYS, ITEMS_KEYS
from punchboard.spec.data_tables import TABLE_KEYS
from punchboard.spec.game import GAME_KEYS
from punchboard.spec.model import SHAPES, SIDES
from punchboard.spec.options import OPTION_KEYS
from punchboard.spec.printing import PRINT_KEYS
from support.full_spec import CHECKS, SPEC
from support.games import load_text
from support.paths import REPO

PAGE = (REPO / "docs/specs.md").read_text(encoding="utf-8")
GAME, CHECKS_FILE = (
    json.loads((REPO / f"schema/{name}.schema.json").read_bytes()) for name in ("game", "checks")
)
PARTS = GAME["$defs"]


@pytest.mark.parametrize(
    ("keys", "schema"),
    [
        (GAME_KEYS, GAME),
        (COMPONENT_KEYS, PARTS["component"]),
        (ITEMS_KEYS, PARTS["items"]),
        (TABLE_KEYS, PARTS["table"]),
        (CHECK_KEYS, PARTS["check"]),
        (OPTION_KEYS, PARTS["option"]["anyOf"][1]),
        (PRINT_KEYS, PARTS["print"]),
        (RULEBOOK_KEYS, GAME["properties"]["rulebook"]["anyOf"][1]),
        (FONT_STYLES, GAME["properties"]["fonts"]["additionalProperties"]["anyOf"][1]),
        (CHECKS_FILE_KEYS, CHECKS_FILE["anyOf"][0]),
    ],
)
def test_the_loader_the_schema_and_the_page_know_the_same_keys(keys, schema):
    assert set(keys) == {key for key, part in schema["properties"].items() if part["description"]}
    assert [key for key in keys if f"`{key}`" not in PAGE] == []


def test_the_schema_offers_the_loaders_choices():
    component, settings = PARTS["component"]["properties"], PARTS["print"]["properties"]
    assert component["size"]["anyOf"][0]["enum"] == list(PIECE_SIZES)
    assert component["shape"]["enum"] == list(SHAPES)
    assert settings["paper"]["anyOf"][0]["enum"] == [*PAPERS, "piece"]
    assert settings["sides"]["enum"] == list(SIDES)
    assert PARTS["check"] == CHECKS_FILE["$defs"]["check"]


def test_the_schemas_take_every_key_and_refuse_a_misspelt_one():
    for schema, text in ((GAME, SPEC.replace("Letter", "letter")), (CHECKS_FILE, CHECKS)):
        validator = jsonschema.Draft202012Validator(schema)
        validator.validate(yaml.safe_load(text))
        assert not validator.is_valid(yaml.safe_load(text.replace("  wh", "  w")))


def test_the_page_has_each_preset():
    assert [name for name, (w, h) in PIECE_SIZES.items() if f"`{name}` | {w} × {h}" not in PAGE] == []


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL))
def test_the_examples_load_without_a_warning(tmp_path, example):
    assert load_text(tmp_path, example).warnings == ()
