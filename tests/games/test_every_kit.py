"""What holds for each of the bundled games."""

import re
import shutil

import pytest
import yaml

import punchboard
from punchboard.pipeline.run import Run
from support.builds import page_texts, pdf_text
from support.cli import run
from support.paths import REPO

GAMES = [
    "darker-days",
    "ddos",
    "fox-and-weasel",
    "free-peoples",
    "game-changer",
    "king-of-the-mountain",
    "one-rule-word-game",
    "wormhole",
    "yut-kart-racing",
]
CONTRADICTORY = {"one-rule-word-game", "wormhole"}


def test_these_are_all_the_games():
    assert sorted(path.stem for path in (REPO / "components").glob("*.yaml")) == GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_kit_passes_a_strict_check(game):
    report = punchboard.check(game, strict=True)
    assert (report.ok, report.diagnostics) == (True, ())
    assert len({check.name for check in report.checks}) >= 5
    if game in CONTRADICTORY:
        assert "waived" in {check.status for check in report.checks}


@pytest.mark.parametrize("game", GAMES)
def test_a_kit_prints_with_its_rulebook_on_the_paper_that_the_readme_gives(game, tmp_path):
    built = punchboard.build(game, out=tmp_path, printer="none")
    assert len(page_texts(tmp_path / f"{game}.pdf")) == built.pages
    rules = pdf_text(tmp_path / f"{game}-rules.pdf")
    for expected in ("What this edition adds", "Errata", "playtest", *punchboard.load(game).designers):
        assert expected.lower() in rules.lower()
    row = re.search(rf"^\|.*`{game}`.*\| (\d+) \| (\d+) \|$", (REPO / "README.md").read_text("utf-8"), re.M)
    assert (int(row[1]), int(row[2])) == (built.pieces, built.sheets)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("game", "board"),
    [("free-peoples", "map"), ("game-changer", "board"), ("wormhole", "board"), ("yut-kart-racing", "board")],
)
def test_no_seam_runs_through_the_text_of_a_board(game, board, paper, tmp_path):
    built = run("build", game, "--only", board, "--paper", paper, "--format", "svg", "--out", tmp_path)
    assert built.exit_code == 0 and len(list(tmp_path.rglob("*.svg"))) > 1
    assert "seam" not in built.stdout.replace(tmp_path.name, "")


def spoilt_counts(spec, name, sound):
    """The spec's text with one copy more, and then one fewer, of the component's first piece."""
    document = yaml.compose(spec)
    (components,) = (value for key, value in document.value if key.value == "components")
    (component,) = (value for key, value in components.value if key.value == name)
    written = {key.value: value.value for key, value in component.value}
    quantity = sound.game.components[name].quantity
    usual = written.get("count") or (f"(item['{quantity}'] | default(1))" if quantity else "1")
    stock = next(s for variant in sound.catalogue.variants if (s := sound.catalogue.stock(variant, name)))
    plain = {
        key: value for key, value in stock[0].items() if isinstance(value, str | int) and key != quantity
    }
    first = " and ".join(f"item[{key!r}] == {value!r}" for key, value in plain.items()) or "true"
    others = [pair for pair in component.value if pair[0].value != "count"]
    for sign in "+-":
        count = f"({usual.strip().removeprefix('{{').removesuffix('}}')}) {sign} (1 if {first} else 0)"
        component.value = [
            *others,
            tuple(yaml.ScalarNode("tag:yaml.org,2002:str", text) for text in ("count", count)),
        ]
        yield yaml.serialize(document, allow_unicode=True)


@pytest.mark.parametrize("game", GAMES)
def test_a_check_fails_when_the_count_of_any_component_is_spoilt(game, tmp_path):
    for folder in ("components", "seeds"):
        shutil.copytree(REPO / folder, tmp_path / folder)
    path = tmp_path / "components" / f"{game}.yaml"
    spec, sound = path.read_text("utf-8"), Run(punchboard.load(path))
    unguarded = []
    for name in sound.game.components:
        for text in spoilt_counts(spec, name, sound):
            path.write_text(text, "utf-8")
            spoilt = Run(punchboard.load(path))
            spoilt.checks()
            if "check-failed" not in {found.code for found in spoilt.report.diagnostics}:
                unguarded.append((name, [found.message for found in spoilt.report.diagnostics]))
    assert unguarded == []
