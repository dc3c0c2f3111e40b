"""Small fonts and games for the text stage, and ways to read a block back."""

import io
import math

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from punchboard.core.diagnostics import Place, Report
from punchboard.core.files import Root
from punchboard.spec.model import FileName, Game
from punchboard.text.model import Style
from punchboard.text.typesetter import Typesetter

PLACE = Place("game.yaml", 3)
POINT = 25.4 / 72


def block_font(characters, *, advance=500, cff=False, weight=400, family="Blocks"):
    """A font of 1000 units whose glyphs are all one rectangle, so that widths can be worked out by hand."""
    names = {ord(character): f"u{ord(character):04X}" for character in " " + characters}
    order = [".notdef", *names.values()]
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    glyphs = {}
    for name in order:
        pen = T2CharStringPen(advance, None) if cff else TTGlyphPen(None)
        if name != "u0020":
            pen.moveTo((50, 0))
            for point in ((50, 700), (advance - 50, 700), (advance - 50, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    if cff:
        builder.setupCFF(family, {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (advance, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def typesetter_for(folder, *, fonts=None, icons=()):
    """A typesetter and its report. `fonts` maps a family to its styles, and each of those to bytes."""
    files = {}
    for family, styles in (fonts or {}).items():
        for style, data in styles.items():
            path = folder / f"{family}-{style}.ttf"
            path.write_bytes(data)
            files.setdefault(family, {})[style] = FileName(path, PLACE)
    sets = tuple(FileName(folder / name, PLACE) for name in icons)
    game = Game("game", "Game", folder / "game.yaml", Root(folder), {}, {}, fonts=files, icons=sets)
    report = Report()
    return Typesetter(game, report), report


def measure(typesetter, text, **style):
    return typesetter.set(text, Style(**style), math.inf, math.inf)


def run_text(run):
    """The characters of a run's glyphs, from left to right."""
    return "".join(glyph.text for word in run.words for glyph in word.glyphs)


def lines_of(block):
    lines = {}
    for run in sorted(block.runs, key=lambda run: (run.y, run.x)):
        lines[run.y] = lines.get(run.y, "") + run_text(run)
    return [line.rstrip(" ") for line in lines.values()]


def fonts_of(block):
    return [(run_text(run).strip(), run.font.name) for run in block.runs if run_text(run).strip()]
