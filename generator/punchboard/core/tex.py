"""Text that was typed for LaTeX, as Punchboard's own markup."""

import re
import unicodedata

from punchboard.core.patterns import regex
from punchboard.core.tokens import set_apart

_STARS = {
    **dict.fromkeys(("textbf", "bfseries", "bf", "mathbf"), "**"),
    **dict.fromkeys(("emph", "textit", "textsl", "itshape", "it", "em"), "*"),
}
#: Commands that stand for a character or a word.
_SIGNS = {
    **dict.fromkeys(("\\", "newline", "par", "linebreak", "medskip", "smallskip", "bigskip"), "\n"),
    **dict.fromkeys((" ", ",", ";", "quad", "qquad", "hfill"), " "),
    **{sign: sign for sign in "&%$#_{}"},
    **dict(zip(("times", "div", "pm", "cdot", "infty", "neq", "approx", "euro"), "×÷±·∞≠≈€", strict=True)),
    **dict(zip(("le", "leq", "ge", "geq", "to", "rightarrow", "leftarrow"), "≤≤≥≥→→←", strict=True)),
    **dict(zip(("ldots", "dots", "textdegree", "ss", "oe", "ae", "-"), "……°ßœæ\xad", strict=True)),
    "og": "«\xa0",
    "fg": "\xa0»",
    "item": "\n• ",
}
#: Commands that only set the type or make room, and how many of their arguments are no text.
_SILENT = {
    **dict.fromkeys(
        ("textsc", "texttt", "textrm", "textsf", "text", "textsuperscript", "underline", "mbox"), 0
    ),
    **dict.fromkeys(
        ("tiny", "scriptsize", "footnotesize", "small", "normalsize", "large", "Large", "huge"), 0
    ),
    **dict.fromkeys(("noindent", "centering", "vfill", "xspace", "url", "enquote"), 0),
    **dict.fromkeys(("vspace", "hspace", "begin", "end", "color", "textcolor", "href", "label"), 1),
}
_ACCENTS = {"'": "\u0301", "`": "\u0300", "^": "\u0302", '"': "\u0308", "~": "\u0303", "c": "\u0327"}
#: Emphasis inside more groups than this is dropped, so that no text is joined over and over.
_DEEPEST = 10
_TYPED = {"~": "\xa0", "---": "—", "--": "–", "``": "“", "''": "”"}

_KNOWN = "|".join(name for name in (*_STARS, *_SIGNS, *_SILENT) if name.isalpha() and len(name) > 3)
_PLAINLY_TEX = regex(rf"\\(?:{_KNOWN})(?![A-Za-z])|\\(?!n)[A-Za-z]{{2,30}}\{{")
_MATHS = regex(r"(?<!\\)\$([^$\s][^$\n]{0,200}(?<![\\ ])|[^$\s\\])\$(?![0-9])")
_TOKEN = regex(
    r"""\\(?:(?P<accent>['`^"~]|c(?=\{))(?:\{(?P<inner>\w)\}|(?P<letter>\w))"""
    r"|(?P<name>[A-Za-z]+|.)(?:\[[^\[\]\n]{0,40}\])?(?P<opens>\{)?)|[{}~]|---?|``|''"
)


def is_tex(text: str) -> bool:
    """A typed `\\n` is no command, and nor is a part of a path such as `art\\small\\ox`."""
    return "\\" in text and (" " in text or "{" in text) and bool(_PLAINLY_TEX.search(text))


def from_tex(text: str) -> str:
    """Emphasis stays, and other commands give their words. A designer's own `\\coin` is its name in bold."""
    text = _MATHS.sub(r"\1", text)
    out: list[str] = []
    # Each open group: where it starts in `out`, and its stars, or None if it is no text.
    groups: list[tuple[int, str | None]] = []
    position = 0
    for match in _TOKEN.finditer(text):
        out.append(text[position : match.start()])
        position, name = match.end(), match["name"]
        if match["accent"]:
            out.append(
                unicodedata.normalize("NFC", (match["inner"] or match["letter"]) + _ACCENTS[match["accent"]])
            )
        elif name:
            if name in _STARS and not match["opens"] and groups:  # `{\bf Draw}`
                groups[-1] = groups[-1][0], _STARS[name]
            elif name not in _STARS and name not in _SILENT:
                out.append(_SIGNS.get(name) or _own_command(name, match))
            if match["opens"]:
                groups.append((len(out), None if _SILENT.get(name) else _STARS.get(name, "")))
        elif match[0] == "{":
            groups.append((len(out), ""))
        elif match[0] == "}" and groups:
            start, stars = groups.pop()
            if stars is None:
                del out[start:]
            elif stars and len(groups) < _DEEPEST:
                out[start:] = [_emphasised("".join(out[start:]), stars)]
        else:
            out.append(_TYPED.get(match[0], match[0]))
    whole = re.sub(" {2,}", " ", "".join(out) + text[position:])
    return re.sub(r" ?(\n|\xa0) ?", r"\1", whole).strip()


def _own_command(name: str, match: re.Match[str]) -> str:
    return set_apart(name, match) if name.isalpha() else match[0].removesuffix("{")


def _emphasised(words: str, stars: str) -> str:
    """Stars must touch their words."""
    inner = words.strip()
    return words.replace(inner, f"{stars}{inner}{stars}") if inner else words
