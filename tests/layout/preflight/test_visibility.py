"""Whether each letter and icon can be seen. The piece is 60 × 80 mm."""

import io

import pytest
from PIL import Image, ImageDraw

from punchboard.core import limits
from support.drawn import codes, faults, one_layout

LONG = "When you play this card, draw two cards and then discard one. Each other player loses one gold."
RULES = f"t: {{text: '{LONG}', box: [10, 10, 40, 60], font_size: 12}}\n"
LINE = "t: {text: Deal 3 damage to every creature, box: [4, 30, 52, 10], align: center%s}\n"
NIGHT = "bg: {shape: rect, fill: '#111'}\n"
COIN = "t: {text: One gold coin of the realm and all of its many far lands, size: 42, curve: around}\n"
STYLES = (
    "styles: {pale: {color: lightyellow}, dark: {color: black, highlight: navy},"
    " pill: {color: white, highlight: navy}}"
)
PIPS = "repeat: 9, box: ['{{ 5 + each * 10 - 10 }}', 20, 8, 8]"


def encoded(picture):
    picture.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.fixture(scope="module")
def files():
    frame = Image.new("RGBA", (360, 480), "black")
    ImageDraw.Draw(frame).rectangle((48, 48, 312, 432), fill=(0, 0, 0, 0))
    # Its mean is a grey that black and white both stand out from.
    checks = Image.new("L", (120, 160))
    checks.putdata([255 * ((x + y) % 2) for y in range(160) for x in range(120)])
    blot = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(blot).ellipse((0, 0, 399, 399), fill="black")
    return {
        "frame.png": encoded(frame),
        "busy.png": encoded(checks.resize((480, 640), Image.NEAREST)),
        "calm.png": encoded(Image.new("L", (360, 480), 128)),
        "icons/blot.png": encoded(blot),
    }


def game(tmp_path, elements, files, component=""):
    return one_layout(tmp_path, elements, component, more=f"icons: icons\n{STYLES}", files=files)


@pytest.mark.parametrize(
    ("elements", "code", "said"),
    [
        (f"g: {{box: [0, 0, 60, 20], clip: rect, group: {{{RULES[:-1]}}}}}", "text-hidden", "by a `clip`"),
        (RULES + "b: {shape: rect, box: [0, 19, 100%, 8], fill: navy}", "text-hidden", "over by `b`"),
        (RULES + "b: {shape: circle, box: [5, 7, 9, 9], fill: navy}", "text-hidden", 'at "When"'),
        (RULES + "b: {shape: line, box: [0, 22, 60, 1], stroke_width: 1.8}", "text-hidden", "by `b`"),
        (RULES + "b: {shape: rect, fill: white, opacity: 0.85}", "text-hidden", "by `b`"),
        (LINE % "" + "i: {icon: sword-cross, box: [15, 20, 30, 30]}", "text-hidden", "by `i`"),
        (LINE % "" + "f: {image: frame.png}", "text-hidden", 'at "Deal"'),
        ("i: {icon: skull, box: [15, 20, 30, 30]}\n" + LINE % "", "low-contrast", "(`i`)"),
        ("b: {shape: rect, box: [0, 19, 100%, 8], fill: '#111'}\n" + RULES, "low-contrast", "(`b`)"),
        ("p: {image: busy.png}\n" + LINE % "", "low-contrast", "(`p`)"),
        ("p: {image: busy.png}\n" + LINE % ", color: white", "low-contrast", "(`p`)"),
        ("t: {text: ':heart::heart:', inset: 5, color: white}", "low-contrast", "an icon in `t`"),
        (
            "t: {text: 'Pay :heart:', inset: 5}\nb: {shape: rect, box: [11, 0, 9, 20]}",
            "text-hidden",
            "an icon",
        ),
        (LINE % ", color: white, outline: ivory", "low-contrast", "#ffffff on #ffffff"),
        (LINE % ", color: white, outline: true" + "b: {shape: circle, size: 20}", "text-hidden", "by `b`"),
        ("t: {text: 'Has [Flying]{pale} now', inset: 5}", "low-contrast", "#ffffe0 on"),
        ("t: {text: 'Has [Flying]{dark} now', inset: 5}", "low-contrast", "on #000080"),
        (COIN + "b: {shape: rect, box: [0, 34, 14, 12]}", "text-hidden", "by `b`"),
        ("d: {shape: circle, size: 46, fill: navy}\n" + COIN, "low-contrast", "(`d`)"),
        ("i: {icon: heart, box: [55, 20, 14, 14]}", "off-piece", "`i` runs off"),
        ("i: {icon: blot, box: [55, 20, 14, 14]}", "off-piece", "`i` runs off"),
        (f"i: {{icon: heart, {PIPS}}}", "off-piece", "not every `i`"),
        (f"i: {{shape: circle, fill: red, {PIPS}}}", "off-piece", "not every `i`"),
        ("g: {box: [5, 5, 9, 20], clip: rect, group: {i: {icon: heart, size: 18}}}", "icon-hidden", "`clip`"),
        ("i: {icon: heart, box: [5, 5, 9, 9]}\nb: {shape: rect, fill: wheat}", "icon-hidden", "by `b`"),
        (NIGHT + "i: {icon: heart, box: [20, 20, 20, 20]}", "low-contrast", "`i` is hard to see"),
        (NIGHT + "i: {icon: heart, inset: 5}", "low-contrast", "`i` is hard to see"),
        (NIGHT + "i: {icon: blot, size: 10}", "low-contrast", "`i` is hard to see"),
        ("i: {icon: heart, size: 10, color: white}", "low-contrast", "#ffffff on #ffffff"),
        ("i: {icon: heart, size: 50, color: white}", "low-contrast", "#ffffff on #ffffff"),
    ],
)
def test_a_letter_or_icon_that_cannot_be_seen_is_reported(tmp_path, files, elements, code, said):
    (fault,) = faults(game(tmp_path, elements, files))
    assert fault.code == code and said in fault.message


WALLPAPER = "repeat: 48, at: ['{{ each % 6 * 12 }}', '{{ each // 6 * 11 }}'], size: 8"
RING = "".join(
    f"o{n}: {{text: Title, box: [{10 + x}, {10 + y}, 40, 10]}}\n"
    for n, (x, y) in enumerate([(-0.2, 0), (0.2, 0), (0, -0.2), (0, 0.2)])
)


@pytest.mark.parametrize(
    "elements",
    [
        RULES + "f: {image: frame.png}",
        "p: {image: busy.png}\n" + LINE % ", color: white, outline: true",
        "t: {text: 'Pay :heart: now', inset: 5, color: white, outline: black}",
        NIGHT + LINE % ", color: white, shadow: {color: black, blur: 0.5}",
        "t: {text: 'Has [Flying]{pill} and [more]{pill} now', inset: 5}",
        COIN + "d: {shape: circle, size: 30, fill: navy}",
        "d: {shape: circle, size: 46, fill: navy}\n" + COIN.replace("curve", "color: white, curve"),
        "p: {image: calm.png}\n" + LINE % "",
        "p: {image: busy.png}\n" + LINE % ", fill: white",
        f"g: {{inset: 4, clip: rect, radius: 4, group: {{{RULES[:-1]}}}}}",
        RULES + "b: {shape: line, box: [0, 22, 60, 1], stroke_width: 0.5}",
        "i: {icon: skull, size: 50, opacity: 0.1}\n" + RULES,
        "i: {icon: skull, size: 90, color: '#f4f4f4'}\n" + RULES,
        "i: {icon: skull, box: [40, 60, 30, 30], color: '#dde'}",
        NIGHT + "i: {icon: skull, size: 40, color: '#222'}",
        RULES + "w: {text: SAMPLE, font_size: 30, align: center, rotate: -30, opacity: 0.2}",
        f"i: {{icon: anchor, color: navy, {WALLPAPER}}}\nb: {{shape: circle, size: 40, fill: white}}",
        f"i: {{shape: circle, fill: navy, {WALLPAPER}}}",
        "i: {icon: star, repeat: 7, at: ['{{ each * 10 - 10 }}', 10], size: 8}",
        "r: {box: [5, 20, 50, 8], gap: 1, row: {h: {icon: heart, repeat: 12, size: 8}}}",
        "a: {icon: heart, size: 10, color: '#e4e4e4'}\nb: {icon: star, box: [5, 5, 9, 9], color: yellow}",
        "a: {icon: heart, size: 20, color: red}\nb: {icon: heart-outline, size: 20}",
        "a: {icon: shield, size: 22}\nb: {icon: shield, size: 20, color: gold}\nc: {text: 3, align: center}",
        "a: {icon: shield, size: 30}\nb: {shape: circle, box: [36, 44, 9, 9], fill: red}",
        NIGHT + "s: {text: 'A :star:', box: [10.3, 10.3, 40, 10]}\n"
        "t: {text: 'A :star:', box: [10, 10, 40, 10], color: gold}",
        RING + "t: {text: Title, box: [10, 10, 40, 10], color: white}",
        "i: {icon: heart, box: [55, 20, 14, 14], silence: off-piece}",
    ],
)
def test_good_design_is_left_alone(tmp_path, files, elements):
    assert codes(game(tmp_path, elements, files)) == []


@pytest.mark.parametrize(
    ("shape", "expected"), [("rect", []), ("circle", ["off-piece"]), ("hex", ["off-piece"])]
)
def test_an_icon_must_lie_within_the_shape_of_its_piece(tmp_path, files, shape, expected):
    spec = game(tmp_path, "i: {icon: heart, box: [0.5, 0.5, 7, 7]}", files, f"size: 30, shape: {shape}")
    assert codes(spec) == expected


def test_only_the_card_whose_title_reaches_the_badge_is_named(tmp_path):
    elements = "t: {text: '{{ name }}', box: [5, 5, 50, 8]}\nb: {shape: circle, box: [30, 2, 10, 10]}"
    (fault,) = faults(one_layout(tmp_path, elements, "items: [{name: Imp}, {name: Ancient Red Dragon Lord}]"))
    assert "Ancient Red" in fault.message and "Imp" not in fault.message


def test_a_close_look_at_too_many_edges_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPRESSION_STEPS", 150_000)
    elements = (
        "s: {shape: star, sides: 300, repeat: 12, fill: '#00000002', inset: '{{ each / 9 }}'}\n" + RULES
    )
    assert codes(one_layout(tmp_path / "a", elements.replace("repeat: 12", "repeat: 1"))) == []
    (fault,) = faults(one_layout(tmp_path / "b", elements))
    assert fault.code == "limit-exceeded" and "under `t`" in fault.message
