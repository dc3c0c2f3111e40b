"""Which older encoding a table is in, going by whether its letters are those of one language."""

import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from punchboard.core.diagnostics import warning
from punchboard.core.patterns import regex
from punchboard.spec.tables.source import TableSource

#: The accented letters of each language, by the encoding that Windows saves it in.
_ALPHABETS = {
    "windows-1252": (
        *("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áâãàçéêíóôõúü", "àèéìíòóùú", "æøåäöé", "áèéëïóöü"),
        "àçèéíïòóúü",
    ),
    "windows-1250": ("áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "windows-1254": ("âçğıîöşûü",),
    "windows-1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
}
_RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
#: With those whose text never passes for Windows-1252. Excel calls the first two "MS-DOS" and "Macintosh".
_ALL_ALPHABETS = _ALPHABETS | {
    "cp850": _ALPHABETS["windows-1252"],
    "mac-roman": _ALPHABETS["windows-1252"],
    "windows-1251": (_RUSSIAN, "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    "cp866": (_RUSSIAN,),
    "windows-1253": ("αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ",),
}
#: The bytes of punctuation and of the characters in daily use, in Korean, Chinese and Japanese.
_EVERYDAY = {
    "cp949": rb"[\xa1-\xa3\xb0-\xc8][\xa1-\xfe]",
    "gb18030": rb"[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]",
    "cp950": rb"(?s)[\xa1\xa2\xa4-\xc5].|\xc6[\x40-\x7e]",
    "cp932": rb"(?s)[\x81-\x83\x87-\x98].",
}
_SIGNS = "\xa0‘’“”„«»–—…°€£¡¿№×•½©®™"
#: Two scripts side by side, or a sign inside a word.
_MISSHAPEN = regex(
    r"(?i)[a-z][α-џ]|[α-џ][a-z]|[^\W\d_][‘“”„«»°€£¡¿№×•½©®™][^\W\d_]|[£¡¿][^\W\d_]*[£¡¿]|£[a-z]"
)
#: A word with a letter or a sign that is not ASCII.
_STRANGE = regex(r"(?<![A-Za-z])[A-Za-z]*+[^\x00-\x7f][^\x00-@\[-`{-\x7f]*+")
_LETTERS, _WIDE_RUN = regex(r"[^\W\d_]+"), regex(r"[^\x00-\x7f]{2,}")
#: The share of a file's words that must read well, and the lead over every other reading.
_WELL, _CLEARLY = 0.85, 0.1
_SAMPLE = 200_000
#: Fewer different letters than this fit some language by chance.
_ENOUGH_LETTERS = 3
#: Letters where no Western language puts them.
_MISPLACED = regex(r"[ìò][a-z]|(?<!o)ù[a-z]|\w\wõ(?!e)|ø[íá]|[aei]æ\b|\bè[a-z]|\w\wñ\b|\w\wû\b")
_WORD = regex(r"[^\W\d_]*[^\W\x00-\x7f][^\W\d_]*")


def likelier_encoding(text: str, source: TableSource) -> str | None:
    """For a file that Windows-1252 reads as `text`. Where another may be meant, it says so.

    A spec's table stays as it is, and so does one that several others would suit.
    """
    text = text[:_SAMPLE]
    western, misplaced = _is_one_language(text, "windows-1252"), _MISPLACED.search(text.lower())
    if western and not misplaced:
        return None
    if (
        source.options.guess
        and misplaced
        and not western
        and (evident := evident_encoding(source, but="windows-1252"))
    ):
        return evident
    readings = {name: source.data[:_SAMPLE].decode(name, "replace") for name in _ALPHABETS}
    rivals = [name for name, other in readings.items() if other != text and _is_one_language(other, name)]
    if not rivals:
        return None
    other = readings[rivals[0]]
    first = next(index for index, pair in enumerate(zip(text, other, strict=True)) if pair[0] != pair[1])
    start, end = next(
        (m.span() for m in _WORD.finditer(text, max(first - 30, 0)) if m.end() > first), (first, first + 1)
    )
    message = f'the file is not UTF-8, and "{text[start:end]}" may be meant as "{other[start:end]}"'
    remedy = source.options.say(f"--encoding {rivals[0]}", f"items: {{file: …, encoding: {rivals[0]}}}")
    hint = f"if so, {remedy}; if not, give `windows-1252`; or save the file as UTF-8"
    source.report.add(warning("unclear-encoding", message, source.at(text.count("\n", 0, first) + 1), hint))
    return None


def evident_encoding(source: TableSource, but: str = "") -> str | None:
    """With a warning, if one encoding makes words of the file, and clearly better than any other does."""
    readings: dict[str, tuple[float, str]] = {}
    for name in (*_ALL_ALPHABETS, *_EVERYDAY):
        with suppress(UnicodeDecodeError):
            if (text := source.data.decode(name)[:_SAMPLE]) not in readings:
                readings[text] = (
                    (_everyday(text, name) if name in _EVERYDAY else _spelt_well(text, name)),
                    name,
                )
    ranked = sorted(readings, key=lambda text: readings[text][0], reverse=True)
    if not ranked:
        return None
    (merit, name), rivals = readings[text := ranked[0]], [readings[other] for other in ranked[1:]]
    # All of Korean's everyday bytes are everyday Chinese too, but not the other way round.
    rivals = [rival for rival in rivals if name != "cp949" or rival[1] not in ("gb18030", "cp950")]
    if name == but or merit < _WELL or (rivals and rivals[0][0] > merit - _CLEARLY):
        return None
    word = max(islice(_STRANGE.finditer(text), 10), key=lambda found: len(found[0]))
    message = f'the file is not UTF-8, so it is read as {name}, which gives "{word[0][:40]}"'
    remedy = source.options.say(f"--encoding {name}", f"items: {{file: …, encoding: {name}}}")
    hint = f"if that is right, {remedy}; if not, save the file as UTF-8"
    line = len(text[: word.end()].splitlines())
    source.report.add(warning("unclear-encoding", message, source.at(line), hint))
    return name


def _spelt_well(text: str, encoding: str) -> float:
    """The share of its words beyond ASCII that could be those of one language."""
    words = set(_STRANGE.findall(text))
    letters = {word: {c for c in word.lower() if c > "\x7f" and c not in _SIGNS} for word in words}
    if not words or 0 < len(set().union(*letters.values())) < _ENOUGH_LETTERS:
        return 0
    shapely = [letters[word] for word in words if not _MISSHAPEN.search(word) and _is_cased(word)]
    return max(sum(some.issubset(own) for some in shapely) for own in _ALL_ALPHABETS[encoding]) / len(words)


def _is_cased(word: str) -> bool:
    return all(len(part) == 1 or part[1:].islower() or part.isupper() for part in _LETTERS.findall(word))


def _everyday(text: str, encoding: str) -> float:
    """The share of its characters beyond ASCII that the encoding files under those in daily use."""
    wide = Counter(character for character in text if character > "\x7f")
    # An accented letter and the one after it may make a wide character, but seldom do two such meet.
    if len(wide) <= _ENOUGH_LETTERS or 2 * sum(map(len, _WIDE_RUN.findall(text))) < wide.total():
        return 0
    usual = re.compile(_EVERYDAY[encoding])
    return sum(n for c, n in wide.items() if usual.fullmatch(c.encode(encoding, "replace"))) / wide.total()


def _is_one_language(text: str, encoding: str) -> bool:
    letters = {letter for letter in set(text.lower()) if letter > "\xbf" and letter.isalpha()}
    return any(letters <= set(alphabet) for alphabet in _ALL_ALPHABETS[encoding])
