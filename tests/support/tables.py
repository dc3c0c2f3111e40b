"""Writing small tables in each format, and reading them back."""

import io
import zipfile
from typing import NamedTuple

import pytest

import punchboard
from punchboard.core.diagnostics import GameError, Place, Report
from punchboard.core.files import Root
from punchboard.pipeline.readings import readings
from punchboard.spec.model import Table
from punchboard.spec.tables import TableOptions, read_table


class Result(NamedTuple):
    table: Table
    diagnostics: tuple

    @property
    def rows(self):
        return [item.fields for item in self.table.items]

    @property
    def lines(self):
        return [item.place.line for item in self.table.items]

    @property
    def faults(self):
        return [(fault.severity, fault.code, fault.line) for fault in self.diagnostics]


def read_source(folder, source, sheet=None, **options):
    options["sheets"] = (sheet,) if sheet else ()
    report = Report()
    table = read_table(source, folder, Root(folder), Place("game.yaml", 3), TableOptions(**options), report)
    return Result(table, report.diagnostics)


def read_content(folder, content, name="cards.csv", **options):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_source(folder, name, **options)


def refusal(read, *arguments, **options):
    """The one error that a read raises."""
    with pytest.raises(GameError) as caught:
        read(*arguments, **options)
    (fault,) = caught.value.diagnostics
    return fault


def zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(rows, edit=lambda sheet: None):
    import openpyxl

    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save(buffer)
    return buffer.getvalue()


def ods_row(*cells, repeat=1):
    """A row of cells, each given as XML or as plain text."""
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    content = "".join(cell if cell.startswith("<table:") else text.format(cell) for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{repeat}">{content}</table:table-row>'


def ods(*rows, before="", prolog=""):
    """A workbook whose sheet Cards has these rows. `before` is the XML of earlier sheets."""
    names = ("office", "style", "table", "text")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    content = f"""{prolog}<office:document-content {spaces}><office:automatic-styles>
      <style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>
      </office:automatic-styles><office:body><office:spreadsheet>{before}
      <table:table table:name="Cards">{"".join(rows)}</table:table>
      </office:spreadsheet></office:body></office:document-content>"""
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": "<manifest/>"})


class Bare:
    """A bare table as it was loaded. What speaks of one table speaks of the first."""

    def __init__(self, game):
        self.game, self.codes = game, [said.code for said in game.warnings]
        self.component = next(iter(game.components.values()))
        self.table, self.reading = self.component.table, self.component.reading
        self.rows = [item.fields for item in self.table.items]
        self.roles = " ".join(column.role for column in self.reading.columns)
        self.left_out = {row.line: row.code for row in self.reading.left_out}

    @property
    def pieces(self):
        return sum(table["pieces"] for table in readings(self.game)[0]["tables"])


def bare(folder, content, name="cards.csv", **flags):
    """In the text of a CSV file, `|` ends a line."""
    if isinstance(content, str):
        content = (content.replace("|", "\n") if name.endswith(".csv") else content).encode()
    (folder / name).write_bytes(content)
    return Bare(punchboard.load(folder / name, **flags))
