import csv
import json

from punchboard.core.colors import WHITE, Color
from support.rendering import BLUE, RED, files, laid, opened, plain

SMALL = (40, 62)


def cell(image, sheet, index):
    (width, height), (row, column) = sheet["cell_pixels"], divmod(index, sheet["columns"])
    assert image.size == (width * sheet["columns"], height * sheet["rows"]) and max(image.size) <= 4096
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def test_each_piece_fills_the_cell_that_the_index_gives_on_both_sides():
    colours, back = [Color(n, 255 - n, 7 * n % 256) for n in range(75)], plain(BLUE, SMALL)
    laid_out = [
        laid(plain(colour, SMALL), back if n % 2 else None, label=str(n), copies=n % 3 + 1)
        for n, colour in enumerate(colours)
    ]
    written, seen = files("atlas", laid_out), []
    for sheet in json.loads(written["atlas/index.json"])["sheets"]:
        assert sheet["fronts"].endswith(f"-{sheet['columns']}x{sheet['rows']}.png")
        fronts, backs = (opened(written[f"atlas/{sheet[side]}"]) for side in ("fronts", "backs"))
        for index, entry in enumerate(sheet["cells"]):
            seen.append(n := int(entry["name"]))
            assert entry["count"] == n % 3 + 1
            assert [colour for _, colour in cell(fronts, sheet, index).getcolors()] == [colours[n][:3]]
            assert cell(backs, sheet, index).getpixel((9, 9)) == (BLUE if n % 2 else WHITE)[:3]
    assert seen == list(range(75))


def test_a_round_piece_is_clear_outside_its_shape_and_has_no_backs():
    written = files("atlas", [laid(plain(RED, (20, 20), "circle"))])
    (sheet,) = json.loads(written["atlas/index.json"])["sheets"]
    image = opened(written[f"atlas/{sheet['fronts']}"])
    assert (sheet["backs"], image.getpixel((9, 9))[3], image.getpixel((190, 190))) == (
        None,
        0,
        (255, 0, 0, 255),
    )


def test_with_an_address_each_copy_is_a_row_that_names_its_own_picture():
    laid_out = [laid(plain(RED, SMALL), plain(BLUE, SMALL), label="Café", copies=2)]
    written = files("atlas", laid_out, base_url="https://x.invalid/g")
    rows = list(csv.DictReader(written["atlas/cards.csv"].decode().splitlines()))
    assert [(row["label"], row["image"]) for row in rows] == [
        ("Café", "https://x.invalid/g/cards/Caf%C3%A9.png")
    ] * 2
    assert opened(written["atlas/cards/Café.png"]).getpixel((9, 9)) == RED[:3]
    assert opened(written["atlas/cards/Café-back.png"]).getpixel((9, 9)) == BLUE[:3]
