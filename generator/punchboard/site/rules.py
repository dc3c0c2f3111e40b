"""The rulebook as part of a page: its links, its contents, its direction, and tables that suit a phone.

It works on the HTML that `rulebook_html` made, in which every `<` starts a tag of ours.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from html import escape, unescape
from itertools import cycle
from typing import NamedTuple
from urllib.parse import unquote

from punchboard.core.patterns import regex

#: The page's own. Those of its controls start with `_`, as no heading's does.
_TAKEN = ("main", "downloads", "printing", "online", "parts", "rules", "files")
_FEWEST_LISTED = 4
_HEADING = regex(r"<(h[3-6])>(.*?)</\1>", re.DOTALL)
_LINK = regex(r'<a href="#([^"]*)"[^>]*>(.*?)</a>', re.DOTALL)
_PARAGRAPH = regex(r"<p>(.*?)</p>", re.DOTALL)
_PICTURE = regex(r'<img [^>]*?src="([^"]*)"[^>]*>')
_TABLE = regex(r'<div class="table"(.*?)</table>', re.DOTALL)
_CELL = regex(r"<(t[hd]) ([^>]*)>(.*?)</\1>", re.DOTALL)
#: In CSS pixels: the room on a small phone, a letter, a cell's padding, and the least that prose needs.
_PHONE, _LETTER, _PADDING, _PROSE = 300, 8.6, 13, 84
_LONGEST_LABEL = 24


class Section(NamedTuple):
    anchor: str
    title: str


class Rules(NamedTuple):
    html: str
    #: Empty for short rules.
    contents: list[Section]
    direction: str


def page_rules(html: str, large_url: Callable[[str], str]) -> Rules:
    """A link such as `#set-up` finds its heading as on GitHub. One that finds none is plain text."""
    anchors: dict[str, str] = {}
    used, seen = set(_TAKEN), Counter[str]()
    levels: dict[str, list[Section]] = {}

    def heading(match: re.Match[str]) -> str:
        title = _words(match[2])
        slug = _slug(title)
        name = f"{slug}-{seen[slug]}" if seen[slug] else slug
        seen[slug] += 1
        anchor = name.strip("_") or "section"
        while anchor in used:
            anchor = f"rules-{anchor}"
        used.add(anchor)
        anchors.setdefault(name, anchor)
        levels.setdefault(match[1], []).append(Section(anchor, title))
        return f'<{match[1]} id="{escape(anchor)}">{match[2]}</{match[1]}>'

    def link(match: re.Match[str]) -> str:
        anchor = anchors.get(_slug(unquote(unescape(match[1]))))
        return f'<a href="#{escape(anchor)}">{match[2]}</a>' if anchor else match[2]

    def paragraph(match: re.Match[str]) -> str:
        own = _direction(_words(match[1])) or direction
        return match[0] if own == direction else f'<p dir="{own}">{match[1]}</p>'

    direction = _direction(_words(" ".join(_PARAGRAPH.findall(html)))) or _direction(_words(html)) or "ltr"
    html = _LINK.sub(link, _HEADING.sub(heading, html))
    html = _PICTURE.sub(lambda match: f'<a href="{large_url(match[1])}">{match[0]}</a>', html)
    html = _TABLE.sub(lambda match: _table(match[0]), html)
    listed = next((levels[tag] for tag in sorted(levels) if len(levels[tag]) >= _FEWEST_LISTED), [])
    return Rules(_PARAGRAPH.sub(paragraph, html), [each for each in listed if each.title], direction)


def _table(html: str) -> str:
    """One that a phone cannot hold is marked, and each cell is given its column's heading."""
    rows = [[cell[2] for cell in _CELL.findall(row)] for row in html.split("<tr>")[1:]]
    if sum(max(map(_least_width, column)) for column in zip(*rows, strict=True)) <= _PHONE:
        return html
    headings = cycle(map(_heading_words, rows[0]) if "<thead>" in html else [""])
    html = _CELL.sub(lambda m: f'<{m[1]} {m[2]} data-label="{escape(next(headings))}">{m[3]}</{m[1]}>', html)
    return html.replace('class="table"', 'class="table wide"', 1)


def _heading_words(html: str) -> str:
    return _words(html) or " ".join(map(unescape, re.findall(r'aria-label="([^"]*)"', html)))


def _least_width(html: str) -> float:
    text = _words(html.replace("<svg", "MM<svg").replace("<img", "MMMMMM<img"))
    longest = max(map(len, text.split()), default=0)
    return _PADDING + max(longest * _LETTER, _PROSE if len(text) > _LONGEST_LABEL else 0)


def _words(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def _slug(title: str) -> str:
    kept = (c for c in title.lower() if c in " -_" or unicodedata.category(c)[0] in "LNM")
    return "".join(kept).replace(" ", "-")


def _direction(text: str) -> str:
    """That of most of its letters. Blank if it has none."""
    kinds = Counter(map(unicodedata.bidirectional, text))
    return "rtl" if kinds["R"] + kinds["AL"] > kinds["L"] else "ltr" if kinds["L"] else ""
