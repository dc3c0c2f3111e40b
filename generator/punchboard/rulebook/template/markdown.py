"""Writing into Markdown: values that stay data, and labels that keep a list or table whole."""

from typing import NamedTuple

from punchboard.core.patterns import regex

# Values are shielded with character references of a width that nobody types, so that they can be
# told from the author's own inside code, where Markdown reads no references.
SHIELDED = regex(r"&#x(0000[0-7][0-9A-F]);")
_SPECIAL = regex(r"[\\`*_\[\]<>|&#~\n]|!$")
_BLOCK_START = regex(r"^(?:[0-9]{1,9}([.)])(?= |$)|([-+])(?= |$)|([-=:])(?=[-=: ]*$))")

_ITEM = regex(r"[ \t>]*(?:[-+*]|[0-9]{1,9}[.)])[ \t]+")
_HEADING = regex(r" {0,3}(#{1,6})[ \t]")
FENCE = regex(r"[ \t>]*(?:```|~~~)")
_RULE = regex(r" {0,3}(?:[-*_=] *){3,}$")
_FIRST_CELL = regex(r"(?:\\.|[^|\\])*?(?= ?\|)")
_LAST_PICTURE = regex(r"!\[([^\[\]]*)\]\([^()]*\)$")
TABLE_RULE = regex(r"(?=.*\|)(?=.*-)[-:|> \t]+$")


class Line(NamedTuple):
    text: str
    #: The line of the rulebook that it came from.
    number: int
    #: Whether it names its variants already, so that a wider branch around it need not.
    labelled: bool = False


def shield(value: str) -> str:
    """A value in which Markdown finds nothing. Its markup is read afterwards, as a card's is."""
    text = "\n".join(line.strip() for line in value.strip().splitlines())
    at = start.end() - 1 if (start := _BLOCK_START.match(text)) else 0
    first = _reference(text[at]) if start else ""
    text = text[:at] + first + _SPECIAL.sub(lambda match: _reference(match[0]), text[at + bool(start) :])
    return f"{' ' * value.startswith(' ')}{text}{' ' * (value.endswith(' ') and bool(text))}"


def _reference(character: str) -> str:
    return f"&#x{ord(character):06X};"


def unshield(text: str) -> str:
    """The characters that `shield` hid."""
    return SHIELDED.sub(lambda match: chr(int(match[1], 16)), text)


def suffixed(text: str, label: str) -> str:
    """The label after the words, and before any closing punctuation."""
    body = text.rstrip()
    if picture := _LAST_PICTURE.search(body):  # in its caption, or it would break up a row of pictures
        caption = f"{picture[1]} ({label})" if picture[1] else label
        return text[: picture.start(1)] + caption + text[picture.end(1) :]
    words = body if body.endswith(":") and body.count(":") > 1 else body.rstrip(".,:!?")
    return f"{words} ({label}){text[len(words) :]}"


def label_block(lines: list[Line], label: str, above: str, in_table: bool) -> list[Line]:
    """Whole lines that only some variants have. `above` is the line before them."""
    out: list[Line] = []
    filled = [line.text for line in lines if line.text.strip()]
    if not filled:
        return lines
    if (
        above.strip()
        and not in_table
        and not _closes(above)
        and all(map(_is_prose, filled))
        and lines[0].text
    ):
        last = max(index for index, line in enumerate(lines) if line.text.strip())
        if last + 1 == len(filled):  # part of a paragraph, where a label in front would have no end
            line = lines[last]
            text = line.text if line.labelled else suffixed(line.text, label)
            return [*lines[:last], Line(text, line.number, True), *lines[last + 1 :]]
    section = 7  # the level of the labelled heading that covers this line
    item = None  # the indent of the labelled list item that covers it
    fresh, fenced, prose = True, False, False
    for index, (text, number, labelled) in enumerate(lines):
        margin = text[: len(text) - len(text.lstrip(" \t>"))]
        blank, fence = text == margin, bool(FENCE.match(text))
        below = lines[index + 1].text if index + 1 < len(lines) else ""
        if item is not None and fresh and not blank and len(margin) <= item:
            item = None
        if fenced or blank or labelled:
            in_table = in_table and not blank
        elif heading := _HEADING.match(text):
            if len(heading[1]) <= section:
                section, text, prose = len(heading[1]), f"{text.rstrip(' #')} ({label})", False
        elif section < 7 or _RULE.match(text):
            pass
        elif in_table and (cell := _FIRST_CELL.match(text, len(margin) + text.startswith("|", len(margin)))):
            text = f"{text[: cell.end()]} ({label}){text[cell.end() :]}"
        elif marker := _ITEM.match(text):
            if item is None or len(margin) <= item:
                item, text, prose = len(margin), f"{marker[0]}**{label}:** {text[marker.end() :]}", False
        elif item is None and text.startswith("![", len(margin)) and text.count("![") == 1:
            text = suffixed(text, label)
        elif fresh and item is None:
            prose = True
            if fence or TABLE_RULE.match(below):
                out += [Line(f"{margin}**{label}:**", number, True), Line(margin.rstrip(), number, True)]
            else:
                text = f"{margin}**{label}:** {text[len(margin) :]}"
        fenced ^= fence
        fresh = not fenced and (blank or _closes(text))
        out.append(Line(text, number, True))
    if prose and out[-1].text.strip():  # or the next line would run on under this label
        out.append(Line("", out[-1].number, True))
    return out


def _closes(text: str) -> bool:
    return bool(_HEADING.match(text) or FENCE.match(text) or _RULE.match(text))


def _is_prose(text: str) -> bool:
    return not (_closes(text) or _ITEM.match(text) or text.lstrip().startswith(("|", ">")))
