"""Markup that was plainly meant, and would print as typed."""

from collections.abc import Callable, Collection, Iterator

from punchboard.core.diagnostics import suggest
from punchboard.core.patterns import regex
from punchboard.icons.model import Icon
from punchboard.text.markup import NAME
from punchboard.text.model import Slip

_LETTER = r"[^\W\d_]"
_ICONS = regex(rf"(?<!:)((?:{NAME}){{1,20}})(?!:)")
_STARS = regex(
    rf"(?<![\w*])\*\*{_LETTER}[^*\n]{{0,200}}\*\*\w*|(?<![\w*])\*{_LETTER}[^*\n]{{0,200}}\w\*{_LETTER}+"
    rf"|{_LETTER}\*\*{_LETTER}[^*\n]{{0,200}}\*\*(?![\w*])|(?<![\w*])\*\*{_LETTER}+"
)
_STYLED = regex(r"\[[^\[\]]{1,200}\]\{([^{}]{1,100})\}")
# A capital alone, as in `<B>`, is more likely to be some game's symbol.
_HTML = regex(r"<[biu]>|(?i:</[biup]>|</?(?:br|em|strong|li) ?/?>|&(?:amp|lt|gt|nbsp|quot|#[0-9]{2,6});)")
_READ_HTML = "to format it, write `markup: html` in the spec, or pass `--markup html` with a bare table"


def slips(
    typed: str, printed: str, find_icon: Callable[[str], Icon | None], styles: Collection[str], html: bool
) -> Iterator[Slip]:
    """`html` is whether its tags were read. Whoever escapes a kind of marker knows what it does."""
    for match in _STARS.finditer(printed) if "*" in printed and "\\*" not in typed else ():
        yield Slip(match[0], "close the stars, at the edge of a word; or write `\\*` for a star")
    for match in _ICONS.finditer(printed) if ":" in printed and "\\:" not in typed else ():
        before, after = printed[: match.start()][-1:], printed[match.end() :][:1]
        known = all(name.isalpha() or "-" in name for name in match[0][1:-1].split("::"))
        if before.isalpha() != after.isalpha() and known and all(map(find_icon, match[0][1:-1].split("::"))):
            yield Slip(match[0], "put a space between the icon and the word; or write `\\:` for a colon")
    for match in _STYLED.finditer(printed) if styles and "\\[" not in typed else ():
        yield Slip(match[0], suggest(match[1], styles, f"define `{match[1]}` under `styles`"))
    if not html and ("<" in printed or "&" in printed) and (tag := _HTML.search(printed)):
        yield Slip(tag[0], _READ_HTML, html=True)
