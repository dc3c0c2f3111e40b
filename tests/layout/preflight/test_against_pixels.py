"""Random faces, drawn by pdfium with and without their texts. PREFLIGHT_FACES=2000 runs the long sweep."""

import io
import json
import os
import random
from collections import Counter
from functools import cache

from PIL import Image, ImageDraw

import punchboard
from support.games import write_game

FACES = int(os.environ.get("PREFLIGHT_FACES", "30"))
BATCH = 50
WIDTH, HEIGHT = 50, 60
COLORS = ["black", "white", "navy", "gold", "crimson", "#1a1a1a", "#f4ecd8", "teal", "silver", "#556b2f"]
WORDS = [
    "Draw",
    "two",
    "cards",
    "gain",
    "1",
    "gold",
    "Ancient",
    "wyrm",
    "will",
    "pay",
    "38",
    "HEX",
    "quietly",
]
ICONS = ["skull", "sword-cross", "heart", "shield-outline", "anchor", "star"]
CODES = ("text-hidden", "low-contrast")


def pictures(rng):
    """Blotches, fine noise, a frame with a window, and a veil that fades out."""
    blotches = Image.frombytes("RGB", (4, 5), rng.randbytes(60)).resize((400, 480))
    noise = Image.frombytes("L", (100, 120), rng.randbytes(12_000)).resize((400, 480), Image.NEAREST)
    frame = Image.new("RGBA", (400, 480), "#302010")
    ImageDraw.Draw(frame).rounded_rectangle((50, 50, 350, 400), 40, fill=(0, 0, 0, 0))
    veil = Image.new("RGBA", (256, 256), "black")
    veil.putalpha(Image.linear_gradient("L"))
    files = {}
    for name, picture in {"blotches": blotches, "noise": noise, "frame": frame, "veil": veil}.items():
        picture.save(data := io.BytesIO(), "PNG")
        files[f"{name}.png"] = data.getvalue()
    return files


def paint(rng):
    width, height = rng.uniform(3, 45), rng.uniform(3, 40)
    box = [rng.uniform(-5, WIDTH - width + 5), rng.uniform(-5, HEIGHT - height + 5), width, height]
    element = {"box": box} if rng.random() < 0.85 else {}
    color = rng.choice(COLORS)
    element |= rng.choice(
        [
            {"shape": rng.choice(["rect", "circle", "hex", "star", "triangle"]), "fill": color},
            {"shape": "rect", "fill": color, "radius": 4},
            {"shape": "rect", "fill": [color, rng.choice(COLORS)]},
            {"shape": rng.choice(["line", "circle"]), "stroke": color, "stroke_width": rng.uniform(0.2, 4)},
            {"icon": rng.choice(ICONS), "color": color},
            {"image": rng.choice(["blotches", "noise", "frame", "veil"]) + ".png", "fit": "stretch"},
        ]
    )
    for key, value in {
        "opacity": rng.uniform(0.1, 1),
        "rotate": rng.uniform(0, 360),
        "clip": "circle",
    }.items():
        if rng.random() < 0.2:
            element[key] = value
    return element | {"if": "name != 'alone'"}


def text(rng, name, top):
    """In its own half of the face, so that one picture without both texts serves for each."""
    color = rng.choice(["#1a1a1a", "#1a1a1a", "black", "navy", *COLORS])
    words = {
        "text": " ".join(rng.choices(WORDS, k=rng.randint(1, 4))),
        "box": [7, top + 7, 36, 16],
        "font_size": rng.choice([8, 9, 11, 14, 18]),
        "bold": rng.random() < 0.3,
        "rotate": rng.choice([0, 0, 0, 180, 8]),
        "color": f"{{{{ 'black' if name == 'alone' else '{color}' }}}}",
        "if": "name != 'without'",
    }
    if rng.random() < 0.8:
        return {name: words}
    window = [rng.uniform(0, 9), rng.uniform(0, top + 9), rng.uniform(25, 50), rng.uniform(12, 40)]
    words["box"][:2] = words["box"][0] - window[0], words["box"][1] - window[1]
    clip = f"{{{{ '' if name == 'alone' else '{rng.choice(['rect', 'rect', 'circle'])}' }}}}"
    return {f"{name}-window": {"box": window, "clip": clip, "group": {name: words}}}


def face(number):
    rng = random.Random(number)
    elements = {f"under{n}": paint(rng) for n in range(rng.randint(0, 3))}
    elements |= text(rng, f"upper{number}", 0) | text(rng, f"lower{number}", HEIGHT / 2)
    return elements | {f"over{n}": paint(rng) for n in range(rng.randint(0, 2))}


def write(folder, numbers, items):
    lines = ["components:"]
    lines += [f"  f{n}: {{size: [{WIDTH}, {HEIGHT}], layout: f{n}, items: {items}}}" for n in numbers]
    lines += ["layouts:"]
    for number in numbers:
        lines += [f"  f{number}:", "    elements:"]
        lines += [f"      {name}: {json.dumps(element)}" for name, element in face(number).items()]
    return write_game(folder, "\n".join(lines), pictures(random.Random(numbers[0])))


def letters(alone, top, bottom):
    """The pixels of each blot of solid ink."""
    data, width = alone.convert("L").point(lambda value: value < 50).tobytes(), alone.width
    ink, at = set(), data.find(1, top * width)
    while 0 <= at < bottom * width:
        ink.add(at)
        at = data.find(1, at + 1)
    while ink:
        blot = [ink.pop()]
        for at in blot:
            near = ink & {at + step + row for step in (-1, 0, 1) for row in (-width, 0, width)}
            ink -= near
            blot += near
        if len(blot) > 40:  # not the dot of an i, or a crumb of a thin stroke
            yield blot


@cache
def light(pixel):
    red, green, blue = (c / 255 / 12.92 if c < 11 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in pixel)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def verdict(blots, printed, without):
    """Hidden if the text makes next to no difference to some letter, and clear if it makes much to all."""
    clear = bool(blots)
    for blot in blots:
        pairs = ((light(printed[3 * at : 3 * at + 3]), light(without[3 * at : 3 * at + 3])) for at in blot)
        ratios = [max(pair) / min(pair) for pair in pairs]
        if sum(ratio < 1.25 for ratio in ratios) > 0.75 * len(blot):
            return "hidden"
        clear &= sum(ratio > 3.2 for ratio in ratios) > 0.9 * len(blot)
    return "clear" if clear else "between"


def outcomes(folder, numbers):
    found = punchboard.check(write(folder, numbers, "[{name: printed}]")).diagnostics
    assert [fault for fault in found if fault.severity == "error"] == []
    reported = {fault.message.split("`")[1] for fault in found if fault.code in CODES}
    spec = write(folder, numbers, "[{name: alone}, {name: printed}, {name: without}]")
    punchboard.build(spec, out=folder / "out", formats=["png"], dpi=300, bleed=0)
    for number in numbers:
        # A face that is the same as the first has no file of its own.
        first, *rest = paths = sorted((folder / f"out/png/f{number}").glob("*.png"))
        alone, printed, without = (
            Image.open(io.BytesIO(path.read_bytes())).convert("RGB")
            for path in (paths if len(paths) == 3 else [first, first, *rest])
        )
        half, pixels = alone.height // 2, (printed.tobytes(), without.tobytes())
        for name, top in {f"upper{number}": 0, f"lower{number}": half}.items():
            yield name, verdict(list(letters(alone, top, top + half)), *pixels), name in reported


def test_preflight_reports_what_is_plainly_hidden_and_passes_what_is_plainly_clear(tmp_path):
    batches = [range(start, min(start + BATCH, FACES)) for start in range(0, FACES, BATCH)]
    found = [one for numbers in batches for one in outcomes(tmp_path / str(numbers[0]), numbers)]
    counts = Counter(outcome[1:] for outcome in found)
    misses = [name for name, seen, reported in found if seen == "hidden" and not reported]
    false_alarms = [name for name, seen, reported in found if seen == "clear" and reported]
    print(sorted(counts.items()), "misses:", misses, "false alarms:", false_alarms)
    assert min(counts["hidden", True], counts["clear", False]) > FACES / 4
    assert len(misses) + len(false_alarms) <= FACES // 200
