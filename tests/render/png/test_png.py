import pytest

from punchboard.core.diagnostics import GameError
from punchboard.core.lengths import piece_size
from punchboard.host import parallel
from support.rendering import RED, block, card, face_png, files, laid, opened, plain, words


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
    assert len({data for _, data in runs[0]}) == 30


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
        (data,) = files("png", [laid(plain(RED, piece_size(size)))], shop=shop, dpi=72).values()
        assert opened(data).size == expected
        assert len(opened(data).getcolors()) == 1


def test_a_landscape_card_is_turned_and_its_back_shares_its_top_edge():
    front, back = (card(block(0, 0, 88.9, 10, RED), size=(88.9, 63.5)) for _ in "12")
    rows = [
        opened(data).crop((0, 561, 822, 562))
        for data in files("png", [laid(front, back)], shop="mpc").values()
    ]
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
