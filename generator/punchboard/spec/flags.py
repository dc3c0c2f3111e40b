"""What a command's flags, or the arguments of `punchboard.load`, say about a game that has no spec."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from punchboard.core.values import Value
from punchboard.spec.tables.source import TableOptions

#: Each flag, with what a spec says in its place.
SPEC_KEYS = {
    "size": ("--size", "`size: …` on the component"),
    "count": ("--count", "`items: {file: …, count: COLUMN}` on the component"),
    "columns": ("--column", "`columns: {HEADING: ROLE}` on the component"),
    "sheets": ("--sheet", "`items: {file: …, sheet: NAME}` on the component"),
    "all_sheets": ("--all-sheets", "a component for each sheet"),
    "keep_rows": ("--keep-row", "`items: {file: …, keep_rows: [LINE]}` on the component"),
    "encoding": ("--encoding", "`items: {file: …, encoding: NAME}` on the component"),
    "separator": ("--separator", "`items: {file: …, separator: SIGN}` on the component"),
    "decimal": ("--decimal", "`items: {file: …, decimal: comma}` on the component"),
    "header": ("--no-header", "`items: {file: …, header: false}` on the component"),
    "header_row": ("--header-row", "`items: {file: …, header: LINE}` on the component"),
    "image_bleed": ("--image-bleed", "`image_bleed: MM` on the component"),
    "markup": ("--markup", "`markup: html`"),
    "fonts": ("--font", "`fonts: {NAME: FILE}`"),
    "backs": ("--backs", "`back: theme-back` on the component"),
}
_NOT_FLAGS = ("root", "offline", "storage")


@dataclass(frozen=True)
class Flags:
    size: Value = None
    count: str | None = None
    #: Headings, each with its role.
    columns: tuple[tuple[str, str], ...] = ()
    sheets: tuple[str, ...] = ()
    all_sheets: bool = False
    keep_rows: tuple[str, ...] = ()
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header: bool = True
    header_row: int | None = None
    image_bleed: float | str | None = None
    markup: str | None = None
    #: This alone may also overrule a spec, since trying looks is what it is for.
    theme: str | None = None
    fonts: tuple[str, ...] = ()
    backs: bool = False

    @classmethod
    def of(cls, arguments: Mapping[str, Value]) -> "Flags":
        """From the arguments of `punchboard.load`, where one value may stand for a list of one."""
        given = {
            name: value for name, value in arguments.items() if value is not None and name not in _NOT_FLAGS
        }
        columns = given.pop("columns", ())
        pairs = (
            columns.items()
            if isinstance(columns, Mapping)
            else (c.rpartition("=")[::2] for c in _each(columns))
        )
        return cls(
            columns=tuple((str(key).strip(), str(role)) for key, role in pairs),
            sheets=tuple(filter(None, _each(given.pop("sheet", ())))),
            keep_rows=tuple(_each(given.pop("keep_rows", ()))),
            fonts=tuple(_each(given.pop("font", ()))),
            **given,
        )

    def for_bare_tables(self) -> Iterator[tuple[str, str]]:
        """Each that was given and that a spec has a key for, with that key."""
        return (said for name, said in SPEC_KEYS.items() if getattr(self, name) != getattr(Flags, name))

    def table_options(self, *, offline: bool) -> TableOptions:
        roles = (*self.columns, *([(self.count, "count")] if self.count else []))
        return TableOptions(
            self.sheets,
            self.all_sheets,
            self.encoding,
            self.header,
            self.header_row,
            self.separator,
            self.decimal,
            offline,
            guess=True,
            bare=True,
            keep_rows=self.keep_rows,
            roles=roles,
        )


def _each(value: Value) -> Iterator[str]:
    return map(str, value if isinstance(value, list | tuple | set | range) else [value])
