import io
from pathlib import Path

from PIL import Image

import punchboard
from punchboard.core.storage import Storage
from punchboard.pipeline.build.request import Request
from punchboard.pipeline.build.steps import Build
from punchboard.spec.load import load_game
from support.builds import snapshot, write


def picture():
    Image.new("RGB", (750, 1050), "teal").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


FILES = {
    "fair/game.yaml": b"""\
icons: icons
rulebook: rules.md
layouts: layouts.yaml
components:
  cards: {items: cards.csv, layout: card}
  faces: {items: "art/*.png"}
""",
    "fair/layouts.yaml": b'card: {elements: {a: {image: "{{ art }}"}, b: {icon: dot, size: 9, color: tan}}}',
    "fair/cards.csv": b"name,art\nStall,art/teal\n",
    "fair/rules.md": b"# Fair\n\nDeal {{ count(cards) }} :dot:.\n",
    "fair/art/teal.png": picture(),
    "fair/icons/deep/dot.svg": b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">'
    b'<circle r="1"/></svg>',
}  # fmt: skip


def test_files_in_memory_give_the_bytes_of_a_build_and_touch_no_disk():
    game = load_game("fair", storage=Storage({Path(name): data for name, data in FILES.items()}))
    report, files = Build(game, Request(formats=("pdf", "svg"))).in_memory()
    assert (report.pieces, report.diagnostics, snapshot(".")) == (2, (), {})
    for name, data in FILES.items():
        write(name, data)
    built = punchboard.build("fair", formats=("pdf", "svg"), out="out")
    on_disk = {path.relative_to("out").as_posix(): path.read_bytes() for path in built.files}
    assert {"fair.pdf", "fair-rules.pdf"} < set(files)
    assert files == {name: data for name, data in on_disk.items() if name != "manifest.json"}


def test_a_file_in_memory_hides_the_one_on_the_disk():
    write("cards.csv", "name\nOld\n")
    game = load_game("cards.csv", storage=Storage({Path("cards.csv"): b"name\nNew\n"}))
    assert [item.fields["name"] for item in game.components["cards"].table.items] == ["New"]
