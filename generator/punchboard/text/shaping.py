"""Characters to glyphs: the choice of font, kerning and ligatures. Lengths are in em."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby
from operator import getitem, itemgetter
from typing import NamedTuple

import uharfbuzz as hb

from punchboard.core.cache import Cache
from punchboard.core.geometry import bounds
from punchboard.core.tuples import new
from punchboard.fonts.bundled import EMOJI_FAMILY, emoji_font
from punchboard.fonts.fallbacks import Fallbacks
from punchboard.fonts.font import Font
from punchboard.icons.emoji import asks_for_color, emoji_icon
from punchboard.icons.model import Icon
from punchboard.text.characters import SOFT_HYPHEN, SPACES, clusters, is_ignorable, is_mark
from punchboard.text.model import PLAIN, Glyph, SpanStyle, Word

_NO_LIGATURES = {"liga": False, "clig": False}
_RING_MARGIN = 0.08
_EMOJI_WIDTH = 1.1
_TEXT = hb.BufferSerializeFormat.TEXT
_BARE = hb.BufferSerializeFlags.NO_GLYPH_NAMES | hb.BufferSerializeFlags.NO_CLUSTERS
_ADVANCE = itemgetter(1)


class Part(NamedTuple):
    """Glyphs in one font and one direction, or an icon, whose word is then a gap that draws nothing."""

    font: Font
    word: Word
    #: How much of the word's width is spacing after its last letter.
    slack: float = 0.0
    #: The bidirectional level: odd runs from right to left.
    level: int = 0
    icon: Icon | None = None
    #: The word's lengths are to be multiplied by its `scale`.
    style: SpanStyle = PLAIN

    @property
    def is_gap(self) -> bool:
        """Whether it only takes room, for an icon or the end of a pill."""
        return not (self.word.glyphs or self.word.text)


class Chunk:
    """What stands between two places where a line may break, with the spaces after it."""

    __slots__ = ("end", "hyphen", "ink", "missing", "parts", "width", "word")

    def __init__(self, parts: tuple[Part, ...], missing: str = "", hyphen: Part | None = None) -> None:
        self.parts, self.missing = parts, missing
        #: What it gains at the end of a line.
        self.hyphen = hyphen
        #: Set where it is only one word in its style's first font.
        self.word: Word | None = None
        width = ink = 0.0
        for part in parts:
            own, slack, scale = part.word.width, part.slack, part.style.scale
            width += own * scale
            if slack < own:
                ink = width - slack * scale
        self.width = width
        #: Its width without the spacing after it, and its width at the end of a line.
        self.ink = ink
        self.end = self.width + (hyphen.word.width - hyphen.slack) * hyphen.style.scale if hyphen else ink


class _Glyphs(dict[str, Glyph]):
    """The glyphs that stand for some characters, by HarfBuzz's record of each: `id@dx,dy+advance`."""

    __slots__ = ("_text", "_upem")

    def __init__(self, upem: int, text: str) -> None:
        self._upem, self._text = upem, text

    def __missing__(self, record: str) -> Glyph:
        text, em = self._text, self._upem
        start, _, advance = record.partition("+")
        glyph_id, _, offset = start.partition("@")
        dx, dy = map(int, offset.split(",")) if offset else (0, 0)
        glyph = self[record] = new(Glyph, (int(glyph_id), int(advance) / em, dx / em, -dy / em, text))
        return glyph


@lru_cache(maxsize=8)
def _glyphs(upem: int) -> Callable[[str], _Glyphs]:
    """Fonts of one em share their glyphs, as a record says all there is to one."""
    return cache(partial(_Glyphs, upem))


class Shaper(dict[str, Chunk]):
    """The chunks of one style, from left to right. Each is shaped when it is first looked up."""

    def __init__(self, fonts: Iterator[Font], fallbacks: Fallbacks, spacing: float, style: SpanStyle) -> None:
        self.font, self.style = next(fonts), style
        self._fonts, self._more_fonts = [self.font], fonts
        self._fallbacks, self._spacing = fallbacks, spacing
        self._is_plain = style == PLAIN
        self._directed: Cache[tuple[str, int], Chunk] = Cache()
        self._spaces: Cache[tuple[Font, str, int], Chunk] = Cache()
        self._choices: dict[str, Font | None] = {}
        self._buffer = hb.Buffer()
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES

    def __missing__(self, text: str) -> Chunk:
        if self.font.characters.issuperset(text) and SOFT_HYPHEN not in text:
            chunk = Chunk((self._shape(self.font, text, 0),))
            chunk.word = chunk.parts[0].word if self._is_plain else None
        else:
            chunk = self.directed(text, 0)
        self[text] = chunk
        return chunk

    def directed(self, text: str, level: int) -> Chunk:
        """The chunk for text of one bidirectional level, in whichever fonts have it."""
        return self._directed.remember((text, level), lambda: self._with_fallback(text, level))

    def hyphen(self, level: int) -> Part:
        return self.directed("-", level).parts[0]

    def space(self, font: Font, text: str, level: int) -> Chunk:
        return self._spaces.remember((font, text, level), lambda: Chunk((self._shape(font, text, level),)))

    def _with_fallback(self, text: str, level: int) -> Chunk:
        missing = ""
        chosen: list[tuple[Font, str, bool]] = []
        for cluster in clusters(text.replace(SOFT_HYPHEN, "")):
            if font := self._font_for(cluster):
                chosen.append((font, cluster, _encloses(cluster[0])))
                continue
            # No font has both the letter and its marks, so each comes from the font that has it.
            for index, character in enumerate(c for c in cluster if not is_ignorable(c)):
                font = self._font_for(character)
                missing += "" if font else character
                chosen.append((font or self.font, character, bool(font and index and is_mark(character))))
        parts: list[Part] = []
        for (font, apart), group in groupby(chosen, itemgetter(0, 2)):
            if font.family == EMOJI_FAMILY:
                parts += [_emoji(cluster, level)._replace(style=self.style) for _, cluster, _ in group]
                continue
            part = self._shape(font, "".join(cluster for _, cluster, _ in group), level)
            if apart and part.word.glyphs:
                parts[-1:] = _with_marks(parts[-1:], part, self.font.cap_height)
            else:
                parts.append(part)
        hyphen = self.hyphen(level) if text.endswith(SOFT_HYPHEN) else None
        return Chunk(tuple(part for part in parts if part.word.glyphs), missing, hyphen)

    def _font_for(self, cluster: str) -> Font | None:
        if cluster not in self._choices:
            # HarfBuzz makes any space from the plain one, and composes accents that a font has only whole.
            needed = "".join(
                " " if unicodedata.category(c) == "Zs" else c for c in cluster if not is_ignorable(c)
            )
            forms = (needed, unicodedata.normalize("NFC", needed))

            def able(fonts: Iterator[Font]) -> Font | None:
                return next((font for font in fonts if any(map(font.characters.issuperset, forms))), None)

            in_color = self._fallbacks.emoji_first and asks_for_color(cluster) and emoji_icon(cluster)
            self._choices[cluster] = (
                (None if in_color else able(self._candidates(needed)))
                or (emoji_font() if in_color or self._needs_emoji(cluster) else None)
                or able(self._fallbacks.after_emoji(cluster))
            )
        return self._choices[cluster]

    def _needs_emoji(self, cluster: str) -> bool:
        """Not where fonts have each of its parts, as they have a keycap's digit and its frame."""
        parts = [character for character in cluster if not is_ignorable(character)]
        in_fonts = (any(part in font.characters for font in self._candidates(part)) for part in parts)
        return bool(emoji_icon(cluster)) and not all(in_fonts)

    def _candidates(self, cluster: str) -> Iterator[Font]:
        yield from self._fonts
        for font in self._more_fonts:
            self._fonts.append(font)
            yield font
        # An enclosing mark should not drag its letter into a symbol font.
        if len(cluster) > 1 and _encloses(cluster[-1]):
            return
        yield from self._fallbacks.before_emoji(cluster)

    def _shape(self, font: Font, text: str, level: int) -> Part:
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(text)
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = font.language
        buffer.guess_segment_properties()
        # Letter spacing would tear joined letters apart.
        spacing = self._spacing if self._spacing and buffer.script not in ("Arab", "Syrc", "Deva") else 0.0
        hb.shape(font.harfbuzz, buffer, _NO_LIGATURES if spacing else None)
        # One string for the whole word costs far less than two objects for each glyph.
        records = buffer.serialize(font.harfbuzz, _TEXT, _BARE)[1:-1].split("|") if len(buffer) else []
        one_each = len(records) == len(text) and not level % 2 and text.isascii()
        starts = None if one_each else [info.cluster for info in buffer.glyph_infos]
        texts = text if starts is None else _cluster_texts(text, starts)
        glyphs = tuple(map(getitem, map(_glyphs(font.upem), texts), records))
        if spacing:
            glyphs = _spaced(glyphs, range(len(text)) if starts is None else starts, spacing)
        width = sum(map(_ADVANCE, glyphs))
        slack = _slack(font, glyphs, spacing) if text[-1:] in SPACES else spacing
        word = Word(text, glyphs, width)
        return new(Part, (font, word, slack if text.strip(SPACES) else width, level, None, self.style))


def _spaced(glyphs: Sequence[Glyph], starts: Sequence[int], spacing: float) -> tuple[Glyph, ...]:
    """With room after each cluster. `starts` has the cluster of each glyph."""
    return tuple(
        glyph if start == following else new(Glyph, (glyph.id, glyph.advance + spacing, *glyph[2:]))
        for glyph, start, following in zip(glyphs, starts, [*starts[1:], -1], strict=False)
    )


def _emoji(cluster: str, level: int) -> Part:
    font = emoji_font()
    blank = Glyph(font.harfbuzz.get_nominal_glyph(ord(" ")), _EMOJI_WIDTH, 0.0, 0.0, cluster)
    return Part(font, Word(cluster, (blank,), _EMOJI_WIDTH), 0.0, level, emoji_icon(cluster))


def letters_of(glyphs: Iterable[Glyph]) -> list[Word]:
    """Each glyph with the marks that belong to it."""
    groups: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.text or not groups:
            groups.append([])
        groups[-1].append(glyph)
    return [Word(group[0].text, tuple(group), sum(map(_ADVANCE, group))) for group in groups]


def _cluster_texts(text: str, starts: Sequence[int]) -> list[str]:
    edges = sorted(set(starts))
    texts = {start: text[start:end] for start, end in zip(edges, [*edges[1:], None], strict=False)}
    return [texts.pop(start, "") for start in starts]


def _slack(font: Font, glyphs: Sequence[Glyph], spacing: float) -> float:
    """The spaces at the end of a word, and the kerning and letter spacing before them."""
    slack = 0.0
    for glyph_id, advance, _, _, text in reversed(glyphs):
        if not text.isspace():
            return slack + (advance - font.advance(glyph_id) if text else spacing)
        slack += advance
    return slack


def _encloses(character: str) -> bool:
    return unicodedata.category(character) == "Me"


def _with_marks(before: list[Part], marks: Part, cap_height: float) -> list[Part]:
    """Marks from another font, centred on the last letter of `before`, or standing alone after a space."""
    base = before[-1] if before and before[-1].word.text[-1:].strip() and before[-1].word.glyphs else None
    letter = base.word.glyphs[-1].advance if base else 0.0
    inks = [bounds(marks.font.outline(glyph.id)) for glyph in marks.word.glyphs]
    encloses = any(map(_encloses, marks.word.text))
    # A ring is wider than its letter, and needs room at both sides.
    room = max(0.0, *((ink.width + _RING_MARGIN - letter) / 2 for ink in inks)) if encloses else 0.0
    if base and room:
        *others, last = base.word.glyphs
        shift = 0.0 if marks.level % 2 else room
        widened = (*others, last._replace(dx=last.dx + shift, advance=letter + room))
        before = [*before[:-1], base._replace(word=Word(base.word.text, widened, base.word.width + room))]
    advance = room if base else 2 * room
    middle = room if not base else room + letter / 2 if marks.level % 2 else -letter / 2
    glyphs = [
        Glyph(
            glyph.id,
            0.0,
            middle - ink.center[0],
            -cap_height / 2 - ink.center[1] if encloses else 0.0,
            glyph.text,
        )
        for glyph, ink in zip(marks.word.glyphs, inks, strict=True)
    ]
    glyphs[-1] = glyphs[-1]._replace(advance=advance)
    return [*before, marks._replace(word=Word(marks.word.text, tuple(glyphs), advance), slack=0.0)]
