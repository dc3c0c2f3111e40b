"""Markdown to a rulebook's parts, each word with the line that it was written on."""

from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from punchboard.core import limits
from punchboard.core.diagnostics import Report
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError
from punchboard.rulebook.figures import FigureFinder
from punchboard.rulebook.model import (
    CallOut,
    Code,
    Document,
    Figure,
    Figures,
    Heading,
    ListBlock,
    ParagraphBlock,
    Part,
    Parts,
    Rule,
    Span,
    Spans,
    TableBlock,
    plain,
)
from punchboard.rulebook.template.fill import RulebookSource
from punchboard.rulebook.template.markdown import SHIELDED, unshield
from punchboard.text.markup import Typed
from punchboard.text.model import Style
from punchboard.text.typesetter import Typesetter

#: What Markdown left as text, and the markup of a card would not.
_AS_TYPED = regex(r"(\*+|\\+(?=[n:\\]))")
#: A style's size in points is taken as a share of this.
_STYLE = Style(size=9.5)
_PIECE_ADDRESS = regex(r'(?<=\]\()piece:[^()"\n]*[^()"\s]')
_NUMERIC = regex(r"[-+−–—×$€£]?[0-9.,/–+% ]*|[0-9]*d[0-9]+(?:[-+][0-9]+)?")


class _Parser(MarkdownIt):
    """Leaves addresses as typed. Only the site makes links, and it chooses which."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        return True


class MarkdownReader:
    def __init__(
        self, source: RulebookSource, gallery: FigureFinder, typesetter: Typesetter, report: Report
    ) -> None:
        self._source, self._gallery, self._typesetter, self._report = source, gallery, typesetter, report
        self._line = 0

    def read(self, title: Spans) -> Document:
        """An opening `#` heading replaces `title`, if it is the only one or names the game."""
        # Markdown ends an address at a space, but `name=Salt cod` is what people write.
        text = _PIECE_ADDRESS.sub(lambda match: match[0].replace(" ", "%20"), self._source.text)
        parser = _Parser("commonmark", {"html": False, "maxNesting": limits.NESTING + 10}).enable("table")
        tokens = parser.disable("text_join").parse(text)
        if deep := next((token for token in tokens if token.level > limits.NESTING and token.map), None):
            place = self._source.place(deep.map[0] if deep.map else 0)
            fault = limits.exceeded(
                "this list or quote", limits.NESTING, "levels of nesting", place, "indent it less"
            )
            self._report.extend(fault.diagnostics)
            return Document(title, ())
        parts = self._parts(iter(tokens))
        tops = [part for part in parts if isinstance(part, Heading) and part.level == 1]
        if tops and tops[0] is parts[0] and not self._source.joined:
            names_game = plain(title).casefold() in plain(tops[0].spans).casefold()
            if len(tops) == 1 or names_game:
                title, parts = tops[0].spans, parts[1:]
        levels = sorted({part.level for part in parts if isinstance(part, Heading)})
        ranked = (p._replace(level=levels.index(p.level) + 1) if isinstance(p, Heading) else p for p in parts)
        return Document(title, tuple(ranked))

    def _parts(self, tokens: Iterator[Token]) -> Parts:
        """The parts up to the token that closes whatever holds them."""
        parts: list[Part] = []
        for token in tokens:
            if token.nesting < 0:
                break
            self._line = token.map[0] if token.map else self._line
            if token.type == "inline":
                parts += self._inline(token.children or [])
            elif token.type == "heading_open":
                inside = self._parts(tokens)
                spans = tuple(
                    span for part in inside if isinstance(part, ParagraphBlock) for span in part.spans
                )
                parts += [Heading(int(token.tag[1]), spans)] if spans else []
                parts += [part for part in inside if isinstance(part, Figures)]
            elif token.type in ("bullet_list_open", "ordered_list_open"):
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                place = self._source.place(self._line)
                parts.append(ListBlock(start, tuple(self._parts(tokens) for _ in _children(tokens)), place))
            elif token.type == "blockquote_open":
                parts.append(CallOut(self._parts(tokens)))
            elif token.type == "table_open":
                parts.append(self._table(tokens))
            elif token.type in ("fence", "code_block"):
                lines = enumerate(
                    token.content.removesuffix("\n").split("\n"), self._line + (token.type == "fence")
                )
                parts.append(
                    Code(tuple(Span(unshield(t), self._source.place(n), code=True) for n, t in lines))
                )
            elif token.type == "hr":
                parts.append(Rule())
            else:
                parts += self._parts(tokens)
        return tuple(parts)

    def _table(self, tokens: Iterator[Token]) -> TableBlock:
        rows, given = [], []
        for _ in _children(tokens):
            for row in _children(tokens):
                self._line = row.map[0] if row.map else self._line
                cells = [
                    (str(cell.attrs.get("style", "")), self._parts(tokens)) for cell in _children(tokens)
                ]
                given = [style.removeprefix("text-align:") for style, _ in cells]
                rows.append(tuple(parts for _, parts in cells))
        head, *body = rows
        aligns = tuple(align or _natural_align([row[n] for row in body]) for n, align in enumerate(given))
        return TableBlock(aligns, head if any(head) else (), tuple(body))

    def _inline(self, tokens: Sequence[Token]) -> list[ParagraphBlock | Figures]:
        """Pictures that stand together form a row, and words between them a paragraph."""
        parts: list[ParagraphBlock | Figures] = []
        spans: list[Typed] = []

        def end_paragraph() -> None:
            if any(span.text.strip() for span, _ in spans):
                parts.append(ParagraphBlock(self._marked_up(spans)))
            spans.clear()

        for found in self._spans(tokens):
            if not isinstance(found, Figure):
                spans.append(found)
                continue
            end_paragraph()
            if parts and isinstance(parts[-1], Figures):
                parts[-1] = Figures((*parts[-1].figures, found))
            else:
                parts.append(Figures((found,)))
        end_paragraph()
        return parts

    def _spans(self, tokens: Sequence[Token]) -> Iterator[Typed | Figure]:
        bold = italic = 0
        link = ""
        for token in tokens:
            kind, span = (
                token.type,
                Span(token.content, self._source.place(self._line), bold > 0, italic > 0, link=link),
            )
            if token.tag == "strong":
                bold += token.nesting
            elif token.tag == "em":
                italic += token.nesting
            elif token.tag == "a":
                link = str(token.attrs.get("href", ""))
            elif kind == "image":
                caption = [s for s in self._spans(token.children or []) if not isinstance(s, Figure)]
                if figure := self._gallery.figure(str(token.attrs["src"]), span.place):
                    yield figure._replace(caption=self._marked_up(caption))
            elif kind in ("softbreak", "hardbreak"):
                self._line += 1
                yield span._replace(text=" " if kind == "softbreak" else "\n"), True
            elif kind == "code_inline":
                yield span._replace(text=unshield(token.content), code=True), False
            elif kind == "text_special":  # a character of a value, or one that the author escaped
                yield span, bool(SHIELDED.match(token.markup))
            else:
                for index, text in enumerate(_AS_TYPED.split(span.text)):
                    yield span._replace(text=text), index % 2 == 0

    def _marked_up(self, typed: Sequence[Typed]) -> Spans:
        vocabulary = self._typesetter.vocabulary
        try:
            spans, unknown = vocabulary.read(typed, _STYLE)
        except BadValueError as fault:
            raise fault.at(typed[0][0].place) from None
        for name in unknown:
            self._report.extend(vocabulary.unknown_icon(name.text).at(name.place).diagnostics)
        return tuple(spans)


def _children(tokens: Iterator[Token]) -> Iterator[Token]:
    """The token that opens each child. The caller reads the child before asking for the next."""
    for token in tokens:
        if token.nesting < 0:
            return
        yield token


def _natural_align(cells: Sequence[Parts]) -> str:
    texts = [plain(part.spans) for cell in cells for part in cell if isinstance(part, ParagraphBlock)]
    return "center" if all(_NUMERIC.fullmatch(text) for text in texts) else "left"
