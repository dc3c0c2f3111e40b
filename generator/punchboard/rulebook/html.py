"""The rulebook as a fragment of HTML. Nothing that a user wrote becomes markup, or loads from elsewhere."""

import re
from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby

from punchboard.core.colors import Color
from punchboard.core.diagnostics import Report
from punchboard.core.patterns import regex
from punchboard.icons.markup import picture_markup
from punchboard.icons.model import Icon
from punchboard.inventory.model import Inventory
from punchboard.layout.face import Face, LaidOutPiece
from punchboard.layout.run import LayoutRun
from punchboard.pictures.library import Picture
from punchboard.rulebook.document import read_document
from punchboard.rulebook.model import (
    CallOut,
    Code,
    Figure,
    Figures,
    Heading,
    ListBlock,
    ParagraphBlock,
    Part,
    Parts,
    Span,
    Spans,
    TableBlock,
    plain,
)
from punchboard.rulebook.pages.pictures import natural_widths
from punchboard.rulebook.template.fill import RulebookSource
from punchboard.spec.model import Game

_SAFE_LINK = regex(r"https?://|mailto:|#", re.IGNORECASE)
_PILL = (
    "display:inline-block;box-sizing:border-box;min-width:1.3em;margin:0 .05em;padding:0 .25em;"
    "border-radius:1em;line-height:1.3;text-align:center;white-space:nowrap;"
)
_PIXELS_PER_MM = 5
_COLUMN_MM = 120.0

PictureUrl = Callable[[Face | Picture], str]


def rulebook_html(
    game: Game,
    source: RulebookSource,
    inventory: Inventory,
    laid_out: Sequence[LaidOutPiece],
    layout_run: LayoutRun,
    report: Report,
    picture_url: PictureUrl,
) -> str:
    """The text and the parts list, with headings from `h3` down. The page around it gives the title."""
    return _parts(read_document(game, source, inventory, laid_out, layout_run, report).parts, picture_url)


def _parts(parts: Parts, url: PictureUrl) -> str:
    return "\n".join(_part(part, url) for part in parts)


def _inside(parts: Parts, url: PictureUrl) -> str:
    """The content of a cell or an entry, whose only paragraph needs no tag."""
    if (
        parts
        and isinstance(parts[0], ParagraphBlock)
        and not any(isinstance(part, ParagraphBlock) for part in parts[1:])
    ):
        return _spans(parts[0].spans) + _parts(parts[1:], url)
    return _parts(parts, url)


def _part(part: Part, url: PictureUrl) -> str:
    if isinstance(part, ParagraphBlock):
        return f"<p>{_spans(part.spans)}</p>"
    if isinstance(part, Heading):
        tag = f"h{min(part.level + 2, 6)}"
        return f"<{tag}>{_spans(part.spans)}</{tag}>"
    if isinstance(part, ListBlock):
        entries = "".join(f"<li>{_inside(entry, url)}</li>\n" for entry in part.entries)
        return f"<ul>\n{entries}</ul>" if part.start is None else f'<ol start="{part.start}">\n{entries}</ol>'
    if isinstance(part, Figures):
        sized = zip(part.figures, natural_widths(part.figures, _COLUMN_MM), strict=True)
        return f'<div class="figures">{"".join(_figure(figure, width, url) for figure, width in sized)}</div>'
    if isinstance(part, TableBlock):
        return _table(part, url)
    if isinstance(part, CallOut):
        return f"<blockquote>\n{_parts(part.parts, url)}\n</blockquote>"
    if isinstance(part, Code):
        return "<pre><code>" + escape("\n".join(line.text for line in part.lines)) + "</code></pre>"
    return "<hr>"


def _table(table: TableBlock, url: PictureUrl) -> str:
    def row(cells: Sequence[Parts], tag: str) -> str:
        pairs = zip(cells, table.aligns, strict=True)
        return (
            f"<tr>{''.join(_cell(tag if c else 'td', align, _inside(c, url)) for c, align in pairs)}</tr>\n"
        )

    head = f"<thead>\n{row(table.head, 'th')}</thead>\n" if table.head else ""
    body = "".join(row(cells, "td") for cells in table.rows)
    return f'<div class="table" tabindex="0"><table>\n{head}<tbody>\n{body}</tbody>\n</table></div>'


def _cell(tag: str, align: str, content: str) -> str:
    return f'<{tag} class="{align}">{content}</{tag}>'


def _figure(figure: Figure, width: float, url: PictureUrl) -> str:
    caption = f"<figcaption>{_spans(figure.caption)}</figcaption>" if figure.caption else ""
    if figure.art is None:
        return f'<figure><span class="missing">{escape(figure.name)}</span>{caption}</figure>'
    across = max(1, round(width * _PIXELS_PER_MM))
    size = f'width="{across}" height="{max(1, round(across * figure.art.height / figure.art.width))}"'
    kind = f"piece {figure.art.shape}" if isinstance(figure.art, Face) else "picture"
    source, alt = escape(url(figure.art)), escape(plain(figure.caption) or figure.name)
    return f'<figure><img class="{kind}" src="{source}" alt="{alt}" {size} loading="lazy">{caption}</figure>'


def _spans(spans: Spans) -> str:
    out = []
    for link, group in groupby(spans, lambda span: span.link):
        text = ""
        for (pill, _), inside in groupby(group, lambda span: (span.style.pill, span.style.pill_number)):
            words = "".join(map(_span, inside))
            text += f'<span style="{_PILL}background:{_css(pill)}">{words}</span>' if pill else words
        out.append(
            f'<a href="{escape(link)}" rel="noopener noreferrer">{text}</a>'
            if _SAFE_LINK.match(link)
            else text
        )
    return "".join(out)


def _span(span: Span) -> str:
    text = icon_html(span.icon) if span.icon else escape(span.text).replace("\n", "<br>")
    for tag, wanted in (("code", span.code), ("em", span.italic), ("strong", span.bold)):
        text = f"<{tag}>{text}</{tag}>" if wanted else text
    style = span.style
    color = (style.icon_color if span.icon else None) or style.color
    scale = style.scale * (style.icon_size * (0.7 if style.pill else 1) if span.icon else 1)
    rules = {
        "color": color and _css(color),
        "font-size": scale != 1 and f"{scale:.3g}em",
        "font-family": style.fonts and "'" + re.sub(r"[^\w -]", "", style.fonts[0]) + "',sans-serif",
        "font-variant": style.small_caps and "small-caps",
        "text-decoration": style.underline and "underline",
        "background": style.highlight and _css(style.highlight),
    }
    css = ";".join(f"{name}:{value}" for name, value in rules.items() if value)
    return f'<span style="{css}">{text}</span>' if css else text


def _css(color: Color) -> str:
    return color.hex + (f"{round(color.alpha * 255):02x}" if color.alpha < 1 else "")


def icon_html(icon: Icon) -> str:
    paths = [picture_markup(icon)] if icon.picture else []
    for layer in icon.layers:
        data = "".join(
            verb + " ".join(f"{number:.5g}" for number in numbers) for verb, numbers in layer.outline
        )
        color = layer.color.hex if layer.color else "currentColor"
        paint = f'fill="{color}"' + ' fill-rule="evenodd"' * layer.even_odd
        if layer.stroke_width:
            paint = f'fill="none" stroke="{color}" stroke-width="{layer.stroke_width:g}"'
            paint += ' stroke-linecap="round" stroke-linejoin="round"'
        opacity = layer.opacity * (layer.color.alpha if layer.color else 1)
        paths.append(f'<path d="{data}" {paint}' + f' opacity="{opacity:g}"' * (opacity < 1) + "/>")
    view = " ".join(f"{number:g}" for number in icon.view)
    return (
        f'<svg class="icon" role="img" aria-label="{escape(icon.name)}" viewBox="{view}" '
        f'width="1.15em" height="1.15em">{"".join(paths)}</svg>'
    )
