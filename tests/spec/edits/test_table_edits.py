import csv
import io
import random
from pathlib import Path

import pytest

import punchboard
from punchboard.core.diagnostics import GameError
from punchboard.spec.edits.splice import EncodingError
from punchboard.spec.edits.table import TableFile
from support.paths import REPO


def opened(path, data):
    path.write_bytes(data)
    table = punchboard.load(path).components["cards"].table
    return TableFile(table, data), table


CSV = 'Name;Cost;Text\r\n"Axe";1;"Chop;\r\nhard"\r\nBow; 2\r\nCap;3;Hat'
MARKDOWN = "| Name | Cost |\n|---|--:|\n| Axe  | 1 |\n| Bow  | 2 |\n"
YAML = "- name: Axe   # first\n  Cost: 1\n- {name: Bow}\n"


@pytest.mark.parametrize(
    ("text", "change", "wanted"),
    [
        (CSV, lambda f: f.set_cells({(0, "name"): "Adze"}), CSV.replace('"Axe"', '"Adze"')),
        (CSV, lambda f: f.set_cells({(1, "cost"): "5"}), CSV.replace("; 2", "; 5")),
        (CSV, lambda f: f.set_cells({(1, "text"): 'A "b"\nc'}), CSV.replace(" 2", ' 2;"A ""b""\r\nc"')),
        (CSV, lambda f: f.add_rows(3, [{"name": "Die", "text": "x"}]), CSV + "\r\nDie;;x"),
        (CSV, lambda f: f.add_rows(0, [{"cost": "9"}]), CSV.replace("Text\r\n", "Text\r\n;9;\r\n")),
        (CSV, lambda f: f.remove_rows([0]), "Name;Cost;Text\r\nBow; 2\r\nCap;3;Hat"),
        (CSV, lambda f: f.rename_column("cost", "Price"), CSV.replace("Cost", "Price")),
        (CSV, lambda f: f.remove_column("cost"), 'Name;Text\r\n"Axe";"Chop;\r\nhard"\r\nBow\r\nCap;Hat'),
        (CSV, lambda f: f.add_column("Art"), CSV.replace("Text", "Text;Art").replace('d"', 'd";') + ";"),
        (YAML, lambda f: f.set_cells({(0, "cost"): "4", (1, "cost"): "2"}),
         "- name: Axe   # first\n  Cost: 4\n- {name: Bow, Cost: 2}\n"),
        (YAML, lambda f: f.add_rows(2, [{"name": "Cap", "cost": "3"}]), YAML + "- name: Cap\n  Cost: 3\n"),
        (YAML, lambda f: f.remove_rows([0]), "- {name: Bow}\n"),
        (YAML, lambda f: f.rename_column("name", "title"), YAML.replace("name", "title")),
        (YAML, lambda f: f.remove_column("cost"), YAML.replace("  Cost: 1\n", "")),
        (YAML, lambda f: f.add_column("Art"), YAML.replace("1\n", '1\n  Art: ""\n')),
        ("- Axe\n- Bow\n", lambda f: f.set_cells({(0, "name"): "Cap"}), "- Cap\n- Bow\n"),
        ("- Axe\n- Bow\n", lambda f: f.set_cells({(1, "cost"): "1"}), "- Axe\n- {name: Bow, cost: 1}\n"),
    ],
)  # fmt: skip
def test_an_edit_rewrites_only_its_own_text(tmp_path, text, change, wanted):
    name = {"N": "cards.csv", "|": "cards.md", "-": "cards.yaml"}[text[0]]
    assert change(opened(tmp_path / name, text.encode())[0]).decode() == wanted


def test_a_character_that_the_encoding_lacks_asks_before_converting(tmp_path):
    file, _ = opened(tmp_path / "cards.csv", "name,text\nÉpée,Coûte\n".encode("cp1252"))
    assert file.set_cells({(0, "text"): "€"}) == "name,text\nÉpée,€\n".encode("cp1252")
    with pytest.raises(EncodingError):
        file.set_cells({(0, "text"): "剣"})
    assert file.set_cells({(0, "text"): "剣"}, to_utf8=True) == "name,text\nÉpée,剣\n".encode("utf-8-sig")


def test_a_heading_that_is_taken_is_refused(tmp_path):
    with pytest.raises(GameError, match="there is a column `COST` already"):
        opened(tmp_path / "cards.csv", CSV.encode())[0].add_column("COST")


TEXTS = ["7", "plain", "a, b", 'say "x"', "two\nlines", "é→😀", "a;b"]
FILES = [REPO / "generator/punchboard/scaffold/starter/cards.csv", *sorted(REPO.glob("components/*/*.csv"))]


@pytest.mark.parametrize("source", FILES, ids=lambda path: "/".join(Path(path).parts[-2:]))
def test_random_edits_read_back_as_set_and_leave_the_other_lines_alone(tmp_path, source):
    def rows(data):
        return [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(data.decode(), newline=""))]

    data, dice = source.read_bytes(), random.Random(source.name)
    (tmp_path / "game.yaml").write_text("tables: {rows: rows.csv}\ncomponents: {c: {}}\n")
    for _ in range(4):
        (tmp_path / "rows.csv").write_bytes(data)
        table = punchboard.load(tmp_path).tables["rows"]
        file, wanted, fields = TableFile(table, data), rows(data), list(table.columns)
        row, column, text = dice.randrange(len(table.items)), dice.randrange(len(fields)), dice.choice(TEXTS)
        kind = dice.choice(["set", "set", "add", "remove"] if len(table.items) > 2 else ["set"])
        if kind == "set":
            after, wanted[row + 1][column] = file.set_cells({(row, fields[column]): text}), text
        elif kind == "add":
            after = file.add_rows(row, [dict.fromkeys(fields, text)])
            wanted.insert(row + 1, [text] * len(fields))
        else:
            after = file.remove_rows([row])
            del wanted[row + 1]
        assert rows(after) == wanted
        old, new, first = data.splitlines(), after.splitlines(), table.items[row].place.line - 1
        rest = old[table.items[row + 1].place.line - 1 :] if row + 1 < len(table.items) else []
        assert new[:first] == old[:first] and (not rest or new[-len(rest) :] == rest)
        data = after
