import csv

import pytest

import punchboard
from punchboard.core.diagnostics import GameError
from punchboard.core.lengths import piece_size
from punchboard.host import parallel
from support.games import write_game
from support.rendering import RED, block, card, face_png, files, laid, opened, plain, pngs, words


@pytest.mark.parametrize(("dpi", "bleed", "size"), [(300, 0, (750, 1050)), (80, 3.175, (220, 300))])
def test_a_face_has_its_exact_size_and_colour_to_the_edge(dpi, bleed, size):
    pixels = opened(face_png(plain(RED), dpi, bleed))
    assert pixels.size == size
    assert pixels.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)
    assert pixels.getcolors() == [(size[0] * size[1], RED[:3])]


@pytest.mark.parametrize("shape", ["circle", "hex"])
def test_only_the_outside_of_a_shaped_piece_is_clear(shape):
    pixels = opened(face_png(card(size=(25.4, 25.4), shape=shape), 100))
    assert (pixels.getpixel((4, 4))[3], pixels.getpixel((50, 50))) == (0, (255, 255, 255, 255))


def test_absurd_pixel_counts_are_refused_with_a_dpi_that_works():
    with pytest.raises(GameError, match=r"game.yaml:3: error\[limit-exceeded\].*\n.*--dpi 253"):
        files("png", [laid(plain(RED, (1000, 1000)))])


def test_the_bytes_do_not_depend_on_the_number_of_cores(monkeypatch):
    laid_out = [laid(card(*words(f"Card {n}")), number=n, of=30) for n in range(1, 31)]
    runs = []
    for count in (1, 5):
        monkeypatch.setattr(parallel, "cores", lambda count=count: count)
        runs.append(list(files("png", laid_out, dpi=40).items()))
    assert runs[0] == runs[1]
    assert len({data for _, data in runs[0]}) == 31


@pytest.mark.parametrize(
    ("size", "crafter", "mpc"),
    [
        ("poker", (825, 1125), (822, 1122)),
        ("63x88", (825, 1125), (822, 1122)),
        ("bridge", (750, 1125), (747, 1122)),
        ("tarot", (900, 1500), (897, 1497)),
        ("1.75x2.5in", (600, 825), (597, 822)),
        ("3.5in", (1125, 1125), (1122, 1122)),
    ],
)
def test_shops_get_their_exact_pixels_filled_with_bleed(size, crafter, mpc):
    for shop, expected in (("game-crafter", crafter), ("mpc", mpc)):
        (data,) = pngs([laid(plain(RED, piece_size(size)))], shop=shop, dpi=72)
        assert opened(data).size == expected
        assert len(opened(data).getcolors()) == 1


def test_a_landscape_card_is_turned_and_its_back_shares_its_top_edge():
    front, back = (card(block(0, 0, 88.9, 10, RED), size=(88.9, 63.5)) for _ in "12")
    rows = [opened(data).crop((0, 561, 822, 562)) for data in pngs([laid(front, back)], shop="mpc")]
    red = [[x for x in range(822) if row.getpixel((x, 0))[1] < 128] for row in rows]
    assert [(xs[0], xs[-1]) for xs in red] == [pytest.approx(ends, abs=1) for ends in ((668, 785), (36, 153))]


def test_each_size_that_a_shop_lacks_is_reported_once():
    laid_out = [laid(plain(RED, (59, 92))) for _ in "123"]
    laid_out.append(laid(plain(RED, (88.9, 88.9), "circle"), component="discs"))
    with pytest.raises(GameError) as caught:
        files("png", laid_out, shop="mpc")
    cards, discs = caught.value.diagnostics
    assert (cards.code, discs.code) == ("shop-size", "shop-size")
    assert "59 × 92 mm" in cards.message
    assert "2.5x3.5in" in cards.hint


@pytest.mark.parametrize(
    ("size", "shape", "pixels"),
    [
        ("square", "rect", (900, 900)),
        ("2.5in", "rect", (825, 825)),
        ("3.5x5.5in", "rect", (1125, 1725)),
        ("1.75x3.5in", "rect", (600, 1125)),
        ("3.5x2in", "rect", (675, 1125)),
        ("1.25x1.75in", "rect", (450, 600)),
        ("3.5in", "circle", (1125, 1125)),
        ("3.25x3.75in", "hex", (1200, 1050)),
    ],
)
def test_the_game_crafter_has_further_sizes(size, shape, pixels):
    (data,) = pngs([laid(plain(RED, piece_size(size), shape))], shop="game-crafter")
    assert opened(data).getcolors() == [(pixels[0] * pixels[1], RED[:3])]
    assert opened(data).size == pixels


def test_both_kinds_of_landscape_card_turn_the_same_way(tmp_path):
    spec = """
layouts:
  wide: {orientation: landscape, elements: {top: {shape: rect, fill: red, box: [0, 0, 30, 10]}}}
components:
  by_size: {size: [88.9, 63.5], layout: wide, back: wide}
  by_layout: {size: poker, layout: wide, back: wide}
"""
    punchboard.build(write_game(tmp_path, spec), out=tmp_path / "out", formats="png", shop="mpc")
    for name, corner in (("1*", (750, 100)), ("back*", (70, 1020))):
        both = [opened(path.read_bytes()).getpixel(corner) for path in tmp_path.glob(f"out/png/*/{name}")]
        assert both == [RED[:3]] * 2


def test_text_outside_the_shops_safe_zone_is_a_warning_for_that_shop_alone(tmp_path):
    spec = """
layouts:
  tight:
    elements:
      near: {text: Near, box: [2, 10, 25, 5]}
      safe: {text: Safe, box: [3.3, 20, 25, 5]}
components:
  tiny: {size: 1.25x1.75in, layout: tight}
"""
    game, out = write_game(tmp_path, spec.lstrip()), tmp_path / "out"
    assert punchboard.build(game, out=out, formats="png").diagnostics == ()
    (found,) = punchboard.build(game, out=out, formats="png", shop="game-crafter").diagnostics
    assert (found.code, found.line) == ("shop-safe-zone", 4)
    assert "`near` comes within 2.0 mm" in found.message


def test_quantities_name_each_pair_of_files_and_stay_text():
    front, back = plain(RED), card()
    laid_out = [
        laid(front, back, label="=Ace, high", copies=2, of=2),
        laid(front, back, label="=Ace, high", copies=1, of=2),
        laid(front, back, label="Twin", number=2, of=2),
        laid(plain(RED), component="coins", label="Gold", copies=9),
    ]
    written = files("png", laid_out, dpi=10)
    assert list(csv.reader(written["png/quantities.csv"].decode().splitlines())) == [
        ["component", "name", "front", "back", "count"],
        ["cards", "'=Ace, high", "cards/1-Ace-high.png", "cards/back.png", "3"],
        ["cards", "Twin", "cards/1-Ace-high.png", "cards/back.png", "1"],
        ["coins", "Gold", "coins/1-Gold.png", "", "9"],
    ]
    assert {"png/cards/1-Ace-high.png", "png/cards/back.png", "png/coins/1-Gold.png"} < set(written)
