"""A spec that is written for a bare table gives the same cards as the table did."""

import io
from pathlib import Path

import jsonschema
import pytest
import yaml
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image

import punchboard
from punchboard.manifest.digest import digests
from punchboard.pipeline.run import Run
from punchboard.scaffold.start import start_game
from punchboard.scaffold.table_spec import spec_in_place
from punchboard.spec.flags import Flags
from punchboard.spec.locate import locate
from support.builds import write
from support.cli import run
from support.paths import REPO
from support.tables import xlsx

SCHEMA = yaml.safe_load((REPO / "schema/game.schema.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def sources(tmp_path, monkeypatch):
    def add(first):
        first.add_image(SheetImage(io.BytesIO(Path("art/a.png").read_bytes())), "C2")
        foes = first.parent.create_sheet("Sea Foes")
        for row in (["Name", "Anzahl"], ["Reef", 3], ["Fog", 1], [None, 4]):
            foes.append(row)

    monkeypatch.chdir(tmp_path)
    Path("art").mkdir()
    for shade, name in enumerate(("a", "a_back", "b")):
        Image.new("L", (825, 1125), 80 * shade).save(f"art/{name}.png")
    Path("book.xlsx").write_bytes(xlsx([["Name", "Cost"], ["Ann", 2]], add))
    write("deck.csv", "Nr;Nazwa;Ile sztuk;Opis;art\n1;Oar;2;<b>Row</b>;A.png\n2;Net;1;Fish;\n;;3;;\n")
    write("plain.csv", "2,Oar,Row.\n1,Net,Fish.\n3,Cod,Eat.\n")
    write("set/crew.json", '{"cards": [{"name": "Ann", "text": null}]}')
    write("set/rules.md", "|name|\n|-|\n|Reef|\n")


def faces(game):
    run = Run(game)
    laid = run.kit({}).laid_out
    assert not run.report.failed
    return [
        (one.piece.component.name, one.copies, digest)
        for one, digest in zip(laid, digests(laid), strict=True)
    ]


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("deck.csv", {"markup": "html", "theme": "plain", "columns": {"Nr": "cost"}, "decimal": "comma"}),
        ("plain.csv", {"header": False, "columns": {1: "count"}, "size": (50, 70)}),
        ("book.xlsx", {"all_sheets": True, "keep_rows": "Sea Foes:4", "columns": {"Sheet:Cost": "stat"}}),
        ("set", {}),
        ("art", {}),
        ("art/a*.png", {}),
        ("art/b.png", {"image_bleed": 0}),
    ],
)
def test_a_copy_and_a_spec_in_place_both_give_the_same_faces(name, flags):
    game = punchboard.load(name, **flags)
    start_game("copy", name, flags)
    Path("here.yaml").write_bytes(spec_in_place(game, locate(name), Flags.of(flags), Path.cwd()))
    assert faces(punchboard.load("copy")) == faces(punchboard.load("here.yaml")) == faces(game) != []
    jsonschema.validate(yaml.safe_load(Path("copy/game.yaml").read_bytes()), SCHEMA)


def test_a_game_from_a_table_with_a_sum_passes_strictly_until_another_kind_of_row_turns_up():
    write("sums.csv", "name,count\nOar,2\nNet,3\nTotal,5\n")
    assert run("new", "boats", "--from", "sums.csv").exit_code == 0
    assert run("check", "boats", "--strict").exit_code == 0
    write("boats/sums.csv", "name,count\nOar,2\n# Cod,1\nNet,3\nTotal,5\n")
    (said,) = punchboard.check("boats").diagnostics
    assert (said.code, said.line) == ("skipped-row", 3)
