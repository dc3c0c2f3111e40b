from html.parser import HTMLParser
from pathlib import Path

from punchboard.rulebook.html import rulebook_html
from support.rulebooks import SPEC, kit


class Page(HTMLParser):
    def __init__(self, folder, rules=None, spec=SPEC):
        super().__init__()
        if rules is not None:
            (folder / "game.yaml").write_text(spec, encoding="utf-8")
            (folder / "rules.md").write_text(rules, encoding="utf-8")
        self.tags, self.open, self.text, self.pictures = [], [], "", []
        run, box, _ = kit(folder)
        self.laid_out = box.laid_out
        arguments = (
            box.game,
            box.rulebook_source,
            box.inventory,
            box.laid_out,
            run.layout_run,
            run.report,
        )
        self.html = rulebook_html(*arguments, self.url)
        self.feed(self.html)

    def url(self, art):
        self.pictures.append(art)
        return f'p"{len(self.pictures)}.png'

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self.open += [tag] * (tag not in ("img", "br", "hr"))

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attrs for tag, attrs in self.tags if tag == name]


def test_the_sample_is_well_formed_and_has_all_but_the_assembly_notes():
    page = Page(Path(__file__).parent / "sample")
    assert page.open == []
    assert "<h3>Components</h3>" in page.html and "<h4>Load</h4>" in page.html
    assert not page.all("h1") and not page.all("h2")
    assert "Parts list" in page.text and "assembly" not in page.text
    assert (len(page.all("table")), len(page.all("blockquote")), len(page.all("pre"))) == (3, 1, 1)
    assert [icon["aria-label"] for icon in page.all("svg")] == [
        "fish",
        "barley",
        "pine-tree",
        "anchor",
        "fish",
    ]
    assert page.pictures[0] is page.laid_out[0].front and page.pictures[2] is page.laid_out[0].back
    assert (page.all("img")[0]["src"], page.all("img")[0]["alt"]) == ('p"1.png', "A skiff")


def test_what_users_wrote_stays_text(tmp_path):
    rules = (
        '<script>a()</script>\n\n[one](javascript:a()) [two](JaVa&#115;cript:a()) [three](https://example.org/"x)\n\n'
        '![" onload="a](https://example.org/a.png)\n\n`<b>{{ ships[0].name }}`\n\n```\n</pre><i>\n```\n'
    )
    page = Page(tmp_path, rules, SPEC.replace("Cog", "<u>|</u>").replace("ship cards", "<s>ships"))
    assert not {"script", "b", "i", "u", "s"} & {tag for tag, _ in page.tags}
    assert [link["href"] for link in page.all("a")] == ['https://example.org/"x']
    assert all(image["src"].startswith("p") and "onload" not in image for image in page.all("img"))
    for typed in ("<script>a()</script>", "one two three", "<b><u>|</u>", "</pre><i>", "<s>ships"):
        assert typed in page.text


def test_a_first_heading_among_equals_is_no_title(tmp_path):
    assert "<h3>Goal</h3>" in Page(tmp_path, "# Goal\n\nWin.\n\n# Play").html
    assert "Harbour" not in Page(tmp_path, "# Harbour rules\n\nWin.\n\n# Play").html


def test_a_value_has_the_markup_of_a_card_and_no_other(tmp_path):
    spec = SPEC.replace("Cog", "'**a** *b* :anchor: 2*3*4 _c_ [d](e) \\*f* g\\nh'")
    html = Page(tmp_path, "{{ ships[0].name }}, \\*i\\* \\:anchor: C:\\new", spec).html
    assert html.startswith("<p><strong>a</strong> <em>b</em> <svg") and html.count("<svg") == 1
    assert "</svg> 2*3*4 _c_ [d](e) *f* g<br>h, *i* :anchor: C:\\new</p>" in html


def test_symbols_and_styles_are_read_in_the_text_and_in_values_but_not_in_code(tmp_path):
    spec = (
        SPEC.replace("Cog", "'{G} Cog'")
        + 'styles: {key: {color: red, pill: navy}}\nsymbols: {"{G}": ":leaf:"}'
    )
    page = Page(tmp_path, "{G} {{ ships[0].name }} \\{G} `{G}` [a **b**]{key}", spec)
    assert len(page.all("svg")) == 2 and page.text.count("{G}") == 2
    assert page.html.count("background:#000080") == 1
    assert '<span style="color:#ff0000"><strong>b</strong></span>' in page.html


def test_a_key_is_found_with_brackets_in_a_value_and_across_lines(tmp_path):
    spec = (
        SPEC.replace("Cog", "'[T] [a]{key}'")
        + 'styles: {key: {bold: true}}\nsymbols: {"[T]": tap, First strike: hit}'
    )
    assert Page(tmp_path, "{{ ships[0].name }} First\nstrike", spec).html.startswith(
        "<p>tap <strong>a</strong> hit</p>"
    )
