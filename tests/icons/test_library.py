import json

import pytest

from punchboard.core.geometry import bounds
from punchboard.core.values import BadValueError
from support.typesetting import measure, typesetter_for

SQUARE = '<svg viewBox="0 0 10 10"><rect width="4" height="2"/></svg>'
ICON_SET = {
    "width": 20,
    "height": 10,
    "icons": {
        "flag": {"body": '<path fill="currentColor" d="M0 0h4v2H0z"/>'},
        "tall": {"body": '<path d="M0 5h4v2H0z"/>', "top": 5, "height": 40},
    },
    "aliases": {
        "banner": {"parent": "flag"},
        "mirrored": {"parent": "flag", "hFlip": True},
        "restored": {"parent": "mirrored", "hFlip": True},
        "turned": {"parent": "flag", "rotate": 1},
        "loop": {"parent": "loop"},
    },
}


@pytest.mark.parametrize(
    ("name", "near"), [("ancor", "anchor"), ("coin", "hand-coin"), ("mdi:heart", "heart")]
)
def test_an_unknown_name_suggests_near_ones(tmp_path, name, near):
    with pytest.raises(BadValueError) as caught:
        typesetter_for(tmp_path)[0].icon(name)
    assert caught.value.code == "unknown-icon"
    assert f"`{near}`" in caught.value.remedy()


def test_a_built_in_icon_is_found_in_silence(tmp_path, capfd):
    assert typesetter_for(tmp_path)[0].icon("Apple").name == "apple"
    assert capfd.readouterr() == ("", "")


def test_the_games_own_icons_win_and_are_found_in_subfolders(tmp_path):
    (tmp_path / "art" / "more").mkdir(parents=True)
    for name in ("anchor.svg", "more/Gold Coin.SVG"):
        (tmp_path / "art" / name).write_text(SQUARE)
    setter, report = typesetter_for(tmp_path, icons=["art"])
    block = measure(setter, ":anchor: :gold_coin: :heart:")
    assert [icon.view.width for icon, _ in block.icons] == [10, 10, 24]
    assert "`gold-coin`" in setter.icon_hint("gold")
    assert report.diagnostics == ()


@pytest.mark.parametrize(
    ("name", "size", "ink"),
    [
        ("flag", (20, 10), (0, 0, 4, 2)),
        ("tall", (20, 40), (0, 0, 4, 2)),
        ("banner", (20, 10), (0, 0, 4, 2)),
        ("mirrored", (20, 10), (16, 0, 4, 2)),
        ("restored", (20, 10), (0, 0, 4, 2)),
        ("turned", (10, 20), (8, 0, 2, 4)),
    ],
)
def test_iconify_sizes_aliases_flips_and_turns_apply(tmp_path, name, size, ink):
    (tmp_path / "set.json").write_text(json.dumps(ICON_SET))
    icon = typesetter_for(tmp_path, icons=["set.json"])[0].icon(name)
    x, y, *sides = bounds(icon.layers[0].outline)
    assert (icon.view[2:], (x - icon.view.x, y - icon.view.y, *sides)) == (size, ink)


@pytest.mark.parametrize(
    "content",
    ["{", "[]", "[" * 9999, json.dumps(ICON_SET), '{"icons": {"loop": {"body": "", "width": "x"}}}'],
    ids=["not JSON", "no icons", "deep", "alias loop", "bad size"],
)
def test_a_faulty_icon_set_is_reported_once(tmp_path, content):
    (tmp_path / "set.json").write_text(content)
    setter, report = typesetter_for(tmp_path, icons=["set.json"])
    measure(setter, ":loop: :LOOP:")
    assert [(fault.code, fault.file[-8:]) for fault in report.diagnostics] == [("bad-icon", "set.json")]


def test_an_icon_is_not_read_through_a_link_out_of_the_root(tmp_path):
    (tmp_path / "game" / "art").mkdir(parents=True)
    (tmp_path / "outside.svg").write_text(SQUARE)
    (tmp_path / "game" / "art" / "link.svg").symlink_to(tmp_path / "outside.svg")
    setter, report = typesetter_for(tmp_path / "game", icons=["art"])
    assert setter.icon("link").view.width != 10
    assert [fault.code for fault in report.diagnostics] == ["outside-root"]
