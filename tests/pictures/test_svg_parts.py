import pytest

from punchboard.core.diagnostics import GameError, Place
from punchboard.core.files import Root
from punchboard.pictures.library import Pictures
from punchboard.pictures.model import Part

SHEET = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="http://www.inkscape.org/namespaces/inkscape"
 viewBox="0 0 100 50">
<rect width="100" height="50" fill="black"/>
<symbol id="coin" viewBox="0 0 4 8"><rect width="4" height="4" fill="#f00"/></symbol>
<linearGradient id="blue"><stop stop-color="#00f"/></linearGradient>
<g fill="#0f0" transform="scale(2 1)"><rect id="bar" x="5" y="5" width="15" height="10"/></g>
<rect id="beside" x="120" width="10" height="20" fill="url(#blue)"/>
<rect id="half" width="50%" height="100%" fill="#f00"/>
<g id="layer7" i:groupmode="layer" i:label="Gold Frame" style="display:none">
  <rect width="25" height="50" fill="#ff0"/></g>
<g id="nothing"/></svg>"""


def part(folder, name, crop=None):
    (folder / "sheet.svg").write_text(SHEET)
    return Pictures(Root(folder)).load(folder / "sheet.svg", Place("game.yaml", 3), Part(name, crop))


@pytest.mark.parametrize(
    ("name", "crop", "ratio", "tone"),
    [
        ("bar", None, 3, (0, 255, 0, 1)),
        ("bar", False, 2, (0, 255, 0, 0.06)),
        ("beside", None, 0.5, (0, 0, 255, 1)),
        ("half", None, 1, (255, 0, 0, 1)),
        ("coin", None, 0.5, (255, 0, 0, 0.5)),
        ("gold-frame", None, 2, (255, 255, 0, 0.25)),
        ("layer7", True, 0.5, (255, 255, 0, 1)),
    ],
)
def test_a_part_shows_alone_with_all_that_it_inherits(tmp_path, name, crop, ratio, tone):
    picture = part(tmp_path, name, crop)
    assert picture.width / picture.height == pytest.approx(ratio, rel=0.01)
    assert picture.tone() == pytest.approx(tone, abs=0.025)


@pytest.mark.parametrize(("name", "said"), [("bars", "did you mean `bar`"), ("nothing", "draws nothing")])
def test_a_part_that_is_missing_or_blank_is_an_error(tmp_path, name, said):
    with pytest.raises(GameError, match=said):
        part(tmp_path, name)
