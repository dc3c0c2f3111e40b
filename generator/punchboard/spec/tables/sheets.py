"""The choice among the tables of one file, and an account of those that are not read."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Report, error, suggest, warning
from punchboard.core.values import quote
from punchboard.spec.columns.contents import Contents
from punchboard.spec.model import Table
from punchboard.spec.origin import UnreadSheet
from punchboard.spec.tables.header import known_headings, usual_headings
from punchboard.spec.tables.source import SheetReader, TableSource

#: The fewest entries in a bare list that is a deck.
_WORD_DECK = 10


def read_sheets(sheets: list[SheetReader], source: TableSource) -> list[Table]:
    """The sheets that the options name, or else the first visible one that holds anything."""
    options = source.options
    visible = [sheet for sheet in sheets if not sheet.hidden] or sheets
    named = options.sheets if any(sheet.name is not None for sheet in sheets) else ()
    wanted = list(dict.fromkeys(_named(name, sheets, source) for name in named)) or visible
    several = len(wanted) > 1 and bool(named or options.all_sheets)
    tables, others = [], list(sheets)
    for sheet in wanted:
        # A bare workbook's sheet that has only a title is passed over, with whatever is wrong with it.
        spare = options.guess and not named and sheet is not wanted[-1]
        table = _read(sheet, source._replace(report=(report := Report())), say_which=several)
        if spare and table and not table.items and len(table.columns) < 2:
            continue
        others.remove(sheet)
        source.report.extend(report.diagnostics)
        if table:
            if (named or several) and len(sheets) > 1 and table.origin.format in ("xlsx", "ods"):
                table = table._replace(origin=table.origin._replace(chosen_sheet=True))
            tables.append(table)
            if sum(len(table.items) for table in tables) > limits.TABLE_ROWS:
                hint = "choose fewer sheets"
                raise limits.exceeded("the game", limits.TABLE_ROWS, "rows of tables", source.at(), hint)
            if not several:
                break
        elif named:
            raise _empty(f"the sheet `{sheet.name}`" if several else "the table", source)
    if not tables:
        raise _empty("the table", source)
    first, chosen = tables[0], bool(named or several)
    rivals = [sheet for sheet in others if sheet in visible]
    unread = list(_unread(others, source)) if options.guess else []
    decks = [entry for entry, is_deck in unread if is_deck]
    if cover := bool(not chosen and rivals and _is_cover(first, guess=options.guess)):
        message = "the first sheet is read, but it looks like a cover or notes"
        hint = f"choose one with `--sheet` or `sheet:`; the others are {quote([s.name for s in rivals])}"
        source.report.add(warning("unclear-sheet", message, first.place, hint))
    if not chosen and decks:
        _warn_of(decks, first, source, cover=cover)
    origin = first.origin._replace(unread_sheets=tuple(entry for entry, _ in unread))
    return [first._replace(origin=origin), *tables[1:]]


def _read(sheet: SheetReader, source: TableSource, *, say_which: bool) -> Table | None:
    """Rows of all sheets share their file's name, so among several a fault names its sheet."""
    source = source._replace(options=source.options.within(sheet.name))
    if not say_which:
        return sheet.read(source)
    report = Report()
    try:
        return sheet.read(source._replace(report=report))
    except GameError as fault:
        raise GameError(
            *(replace(d, message=f"{sheet.name}: {d.message}") for d in fault.diagnostics)
        ) from None
    finally:
        for found in report.diagnostics:
            hint = found.hint.replace("`--keep-row ", f"`--keep-row {_typed(sheet.name)}:")
            source.report.add(replace(found, message=f"{sheet.name}: {found.message}", hint=hint))


def _empty(what: str, source: TableSource) -> GameError:
    hint = "add a header and a row for each item, or export it again"
    return GameError(error("empty-table", f"{what} is empty", source.at(), hint))


def _named(wanted: str, sheets: list[SheetReader], source: TableSource) -> SheetReader:
    visible = (sheet for sheet in sheets if not sheet.hidden)
    by_name = {str(number): sheet for number, sheet in enumerate(visible, 1)}
    by_name |= {(sheet.name or "").strip().casefold(): sheet for sheet in sheets}
    if found := by_name.get(wanted.strip().casefold()):
        return found
    hint = "choose one with `--sheet` or `sheet:`; " + suggest(wanted, [sheet.name or "" for sheet in sheets])
    raise GameError(error("unknown-sheet", f"this file has no sheet `{wanted}`", source.at(), hint))


def _unread(sheets: list[SheetReader], source: TableSource) -> Iterator[tuple[UnreadSheet, bool]]:
    """Each that holds anything, and whether it looks like a deck. Their faults are not the game's."""
    plain = source.options._replace(header=True, header_row=None, roles=(), keep_rows=(), glance=True)
    rows = 0
    for sheet in sheets:
        try:
            if rows > limits.TABLE_ROWS:
                raise GameError
            table = sheet.read(source._replace(options=plain, report=Report()))
        except GameError:  # Too large or too damaged to count, which is no reason to pass it over.
            rows = limits.TABLE_ROWS + 1
            yield UnreadSheet(source.name, sheet.name, 0), not sheet.hidden
            continue
        if table:
            rows += len(table.items) * (1 + len(table.columns) // 10) + 100
            # In YAML, a few words beside the items are tags or authors, but a long list is another deck.
            in_sight = not sheet.hidden or (bool(table.origin.nodes) and len(table.items) >= _WORD_DECK)
            is_deck = in_sight and looks_like_deck(table)
            yield UnreadSheet(source.name, sheet.name, len(table.items)), is_deck


def looks_like_deck(table: Table) -> bool:
    """It is headed as decks are, or it pairs names with sentences."""
    if not table.items:
        return False
    if not table.lacks_headings and known_headings(list(table.columns.values())):
        return True
    if table.origin.nodes and len(table.items) > 2 and len(table.columns) > 1:
        return True
    columns = [Contents(item.fields[name] for item in table.items[:200]) for name in list(table.columns)[:30]]
    named = any(cells.worded and cells.variety > 0.8 for cells in columns[:2])
    sentences = any(cells.mean_length > 20 and cells.filled > 0.8 for cells in columns[1:])
    return (
        named
        and len(table.items) > 2
        and (sentences or (len(columns) == 1 and len(table.items) >= _WORD_DECK))
    )


def _is_cover(table: Table, *, guess: bool) -> bool:
    headed = known_headings(list(table.columns.values())) if guess else usual_headings([*table.columns])
    made_up = guess and table.lacks_headings
    return (len(table.items) < 2 or len(table.columns) < 2) and bool(made_up or not headed)


def _warn_of(decks: list[UnreadSheet], first: Table, source: TableSource, *, cover: bool) -> None:
    names = ", ".join(f"`{entry.sheet}`" for entry in decks[:12]) + (", …" if len(decks) > 12 else "")
    looks = "looks like a deck" if len(decks) == 1 else "look like decks"
    message = f"only the sheet `{first.origin.sheet}` is read, though {names} also {looks}"
    wanted = [entry.sheet for entry in decks[:12]] if cover else [first.origin.sheet, decks[0].sheet]
    flags = " ".join(f"--sheet {_typed(name)}" for name in wanted)
    hint = (
        f"{'' if cover else 'pass `--all-sheets`, or '}name each that you want: `{flags}`"
        if source.options.bare
        else "give each its own component, and name the sheet of this one with `sheet:`"
    )
    source.report.add(warning("unread-sheet", message, first.place, hint))


def _typed(name: str | None) -> str:
    return name if name and name.replace("_", "").isalnum() else f'"{name}"'
