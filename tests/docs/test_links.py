"""Every relative link in the README and the manual leads to a file, and to a heading if it names one."""

import re
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from support.paths import REPO

PAGES = [REPO / "README.md", *sorted((REPO / "docs").rglob("*.md"))]


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    for token in tokens(page):
        for part in [token, *(token.children or ())]:
            if part.type in ("link_open", "image"):
                yield part.attrs.get("href", part.attrs.get("src"))
            elif part.type.startswith("html_"):
                yield from re.findall(r'(?:href|src)="([^"]+)"', part.content)


def anchors(page):
    """As GitHub makes them: a repeated heading gets a number."""
    found, stream = [], tokens(page)
    for index, token in enumerate(stream):
        if token.type == "heading_open":
            words = "".join(part.content for part in stream[index + 1].children)
            found.append(re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-"))
    return {f"{name}-{n}" if (n := found[:index].count(name)) else name for index, name in enumerate(found)}


def broken(page):
    for link in links(page):
        if not re.match("[a-z]+:", link):
            name, _, anchor = unquote(link).partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target)):
                yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    assert list(broken(page)) == []


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("# The `use` key\n\n[a](#the-use-key) [b](a.md#other) ![c](c.png) `[d](d.md)`")
    assert list(broken(page)) == ["a.md#other", "c.png"]
