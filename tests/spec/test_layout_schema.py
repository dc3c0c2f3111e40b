"""Holds the layout part of the editors' schema against the layout stage, and against real layouts."""

import json

import jsonschema
import pytest
import yaml

from punchboard.layout.compiler import element_keys
from punchboard.layout.elements import ELEMENT_TYPES
from punchboard.spec.layouts import LAYOUT_KEYS
from support.paths import REPO

SCHEMA = json.loads((REPO / "schema/game.schema.json").read_bytes())
GAME = jsonschema.Draft202012Validator(SCHEMA)
ELEMENT = SCHEMA["$defs"]["element"]


def read(path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def faults(document):
    found = (jsonschema.exceptions.best_match([fault]) for fault in GAME.iter_errors(document))
    return [f"{fault.json_path}: {fault.message[-200:]}" for fault in found]


def test_each_kind_of_element_has_the_keys_that_the_compiler_takes():
    offered = {
        rule["if"]["required"][0]: set(rule["then"]["propertyNames"]["enum"]) for rule in ELEMENT["allOf"]
    }
    assert offered == {kind: set(element_keys(kind)) for kind in ELEMENT_TYPES}
    described = {key for key, part in ELEMENT["properties"].items() if part["description"]}
    assert described == set().union(*offered.values())
    assert set(SCHEMA["$defs"]["layout"]["properties"]) == set(LAYOUT_KEYS)


@pytest.mark.parametrize("kind", ELEMENT_TYPES)
def test_each_choice_offered_is_one_that_the_compiler_reads(kind):
    for key, reader in element_keys(kind).items():
        if key not in ("align", "points"):  # these mean different things to different kinds
            for word in ELEMENT["properties"][key].get("anyOf", [{}])[0].get("enum", ()):
                assert reader(word)


FOLDERS = ("layouts", "layouts/themes", "components", "docs/gallery")


@pytest.mark.parametrize(
    "path",
    sorted(path for folder in FOLDERS for path in REPO.glob(f"{folder}/*.yaml")),
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_the_bundled_layouts_games_and_gallery_are_valid(path):
    in_library = path.is_relative_to(REPO / "layouts")
    assert faults({"layouts": read(path)} if in_library else read(path)) == []


@pytest.mark.parametrize(
    "element",
    [
        {"text": "a", "font_sise": 9},
        {"icon": "anchor", "valign": "top"},
        {"shape": "blob"},
        {"text": "a", "box": [1, 2, 3]},
        {"text": "a", "icon": "b"},
        {"column": {"inner": {"image": "a.png", "fit": "squash"}}},
    ],
)
def test_a_slip_in_an_element_is_refused(element):
    assert faults({"layouts": {"card": {"elements": {"one": element}}}})
