import pytest
from PIL import Image as Pillow
from PIL import ImageChops, ImageStat

from punchboard.core.colors import BLACK, WHITE, Color, contrast
from punchboard.core.geometry import Box
from punchboard.ink.faces import sheets_with_ink, with_ink
from punchboard.layout.face import Image
from support.rendering import (
    NAVY,
    RED,
    block,
    card,
    face_png,
    laid,
    opened,
    page,
    picture,
    plain,
    sampler,
    words,
)

#: As light as RED, so that the two come to one grey.
TWIN = Color(0, 148, 0)


def printed(face, ink):
    """At 10 pixels a mm."""
    return opened(face_png(with_ink([laid(face)], ink)[0].front, 254))


def coverage(pixels):
    return 1 - sum(ImageStat.Stat(pixels).mean) / 765


def contrast_in(pixels, box):
    """Between the commonest colour there and the one that stands out most from it."""
    colors = [Color(*color) for _, color in sorted(pixels.crop(box).getcolors(2**20), reverse=True)]
    return max(contrast(colors[0], color) for color in colors)


def test_grey_leaves_no_colour_in_shapes_text_or_pictures(tmp_path):
    red, green, blue = printed(sampler(tmp_path), "grey").split()
    assert not ImageChops.difference(red, green).getbbox()
    assert not ImageChops.difference(red, blue).getbbox()
    assert 100 < red.getpixel((100, 550)) < 220  # the picture is still there


def test_low_ink_pales_grounds_and_pictures(tmp_path):
    art = picture(tmp_path, Pillow.new("RGB", (30, 20), (40, 20, 10)), "art.jpg")
    face = card(*plain(NAVY).marks, Image(art, Box(5, 20, 54, 36)), *words("Title", color=WHITE, size=20))
    assert coverage(printed(face, "full")) > 0.8
    assert coverage(printed(face, "low")) < 0.2


@pytest.mark.parametrize("ink", ["low", "grey"])
@pytest.mark.parametrize("text", ["Title", ":anchor:"])
@pytest.mark.parametrize(
    ("color", "under"),
    [(WHITE, NAVY), (Color(255, 215, 0), BLACK), (RED, TWIN), (BLACK, Color(255, 200, 0)), (WHITE, RED)],
)
def test_text_and_icons_stay_legible(ink, text, color, under):
    face = card(block(0, 0, 40, 20, under), *words(text, color=color, size=24), size=(40, 20))
    as_designed = min(max(contrast(color, under), 3), 7)
    assert contrast_in(printed(face, ink), (20, 20, 380, 180)) > 0.95 * as_designed


def test_white_text_on_a_dark_picture_turns_dark_and_loses_its_shadow(tmp_path):
    art = Image(picture(tmp_path, Pillow.new("RGB", (8, 8), (10, 10, 30))), Box(0, 0, 40, 20))
    title, shadow = words("Title", color=WHITE, size=24), words("Title", x=4.4, y=4.4, size=24)
    pixels = printed(card(art, *shadow, *title, size=(40, 20)), "low")
    assert contrast_in(pixels, (20, 20, 380, 180)) > 6
    assert pixels.tobytes() == printed(card(art, *title, size=(40, 20)), "low").tobytes()


def test_a_watermark_stays_faint():
    face = card(*words(":anchor:", color=BLACK.faded(0.08), size=60), size=(40, 40))
    assert 1.05 < contrast_in(printed(face, "low"), (0, 0, 400, 400)) < 1.3


@pytest.mark.parametrize(
    ("ink", "one", "other"), [("grey", RED, TWIN), ("low", NAVY, BLACK), ("low", NAVY, WHITE)]
)
def test_neighbouring_areas_are_still_told_apart(ink, one, other):
    face = card(block(-10, -10, 30, 40, one), block(20, -10, 30, 40, other), size=(40, 20))
    assert contrast_in(printed(face, ink), (150, 50, 230, 150)) > 2.5


def test_white_lines_and_pips_on_a_dark_board_turn_dark():
    marks = block(5, 5, 10, 10, None, stroke=WHITE, stroke_width=0.5), block(28, 8, 3, 3, WHITE)
    pixels = printed(card(*plain(NAVY).marks, *marks, size=(40, 20)), "low")
    assert contrast_in(pixels, (0, 0, 200, 200)) > 2.9
    assert contrast_in(pixels, (200, 0, 400, 200)) > 2.9


@pytest.mark.parametrize("ink", ["low", "grey"])
def test_shared_faces_and_marks_stay_shared(ink):
    band, back = block(0, 0, 60, 20, NAVY), plain(RED)
    one, two = with_ink([laid(card(band, *words(name)), back) for name in "ab"], ink)
    assert one.back is two.back is not back
    assert one.front.marks[0] is two.front.marks[0] is not band
    first, second = sheets_with_ink([page(back), page(back)], ink)
    assert first.placements[0].face is second.placements[0].face is not back
