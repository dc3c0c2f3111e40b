"""Whether text that decodes as Western European is likelier to be in a neighbour's encoding."""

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


def _is_one_language(text: str, encoding: str) -> bool:
    letters = {letter for letter in set(text.lower()) if letter > "\xbf" and letter.isalpha()}
    return any(letters <= set(alphabet) for alphabet in _ALPHABETS[encoding])
