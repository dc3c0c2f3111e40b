"""Which older encoding a table is in, going by whether its letters are those of one language."""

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
#: With those whose text never passes for Windows-1252. Excel calls the first two "MS-DOS" and "Macintosh".
_ALL_ALPHABETS = _ALPHABETS | {
    "cp850": _ALPHABETS["windows-1252"],
    "mac-roman": _ALPHABETS["windows-1252"],
    "windows-1251": ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    "windows-1253": ("αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώ",),
}
_SIGNS = "\xa0‘’“”„«»–—…°€¡¿№×"
_MIXED_SCRIPTS = regex(r"[a-z][α-џ]|[α-џ][a-z]")
#: Fewer different letters than this fit some language by chance.
_ENOUGH_LETTERS = 3
#: Letters where no Western language puts them.
_MISPLACED = regex(r"[ìò][a-z]|(?<!o)ù[a-z]|\w\wõ(?!e)|ø[íá]|[aei]æ\b|\bè[a-z]|\w\wñ\b|\w\wû\b")
_WORD = regex(r"[^\W\d_]*[^\W\x00-\x7f][^\W\d_]*")


def warn_of_other_alphabets(text: str, source: TableSource) -> None:
    """`text` is the file as Windows-1252 reads it."""
    text = text[:200_000]
    if _is_one_language(text, "windows-1252") and not _MISPLACED.search(text.lower()):
        return
    readings = {name: source.data[:200_000].decode(name, "replace") for name in _ALPHABETS}
    rivals = [name for name, other in readings.items() if other != text and _is_one_language(other, name)]
    if not rivals:
        return
    other = readings[rivals[0]]
    first = next(index for index, pair in enumerate(zip(text, other, strict=True)) if pair[0] != pair[1])
    start, end = next(
        (m.span() for m in _WORD.finditer(text, max(first - 30, 0)) if m.end() > first), (first, first + 1)
    )
    message = f'the file is not UTF-8, and "{text[start:end]}" may be meant as "{other[start:end]}"'
    remedy = source.options.say(f"--encoding {rivals[0]}", f"items: {{file: …, encoding: {rivals[0]}}}")
    hint = f"if so, {remedy}; if not, give `windows-1252`; or save the file as UTF-8"
    source.report.add(warning("unclear-encoding", message, source.at(text.count("\n", 0, first) + 1), hint))


def evident_encoding(source: TableSource) -> str | None:
    """With a warning, if one encoding and no other makes words of the file."""
    readings: dict[str, str] = {}
    for name in _ALL_ALPHABETS:
        if _reads_well(text := source.data.decode(name, "replace"), name):
            readings.setdefault(text, name)
    if len(readings) != 1:
        return None
    ((text, name),) = readings.items()
    word = max(islice(_WORD.finditer(text), 10), key=lambda found: len(found[0]))
    message = f'the file is not UTF-8, so it is read as {name}, which gives "{word[0][:40]}"'
    remedy = source.options.say(f"--encoding {name}", f"items: {{file: …, encoding: {name}}}")
    hint = f"if that is right, {remedy}; if not, save the file as UTF-8"
    line = len(text[: word.end()].splitlines())
    source.report.add(warning("unclear-encoding", message, source.at(line), hint))
    return name


def _reads_well(text: str, encoding: str) -> bool:
    others = {character for character in set(text) - set(_SIGNS) if not character.isascii()}
    if len(others) < _ENOUGH_LETTERS or not all(c > "\xbf" and c.isalpha() for c in others):
        return False
    words = _WORD.findall(text[:200_000])
    cased = all(word[1:].islower() or word.isupper() or len(word) == 1 for word in words)
    return cased and _is_one_language(text, encoding) and not _MIXED_SCRIPTS.search(" ".join(words).lower())


def _is_one_language(text: str, encoding: str) -> bool:
    letters = {letter for letter in set(text.lower()) if letter > "\xbf" and letter.isalpha()}
    return any(letters <= set(alphabet) for alphabet in _ALL_ALPHABETS[encoding])
