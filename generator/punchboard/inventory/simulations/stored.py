"""`<name>.results.json`: each distinct result once, with its count, on a line of its own."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.files import shown
from punchboard.core.values import Value, as_text
from punchboard.inventory.model import Variant
from punchboard.spec.model import Game, Simulation

FORMAT = 1
_LARGEST: int = 10**limits.NUMBER_DIGITS


class Results(NamedTuple):
    """All runs of a simulation, for the variants that have `options`."""

    #: Only those that the script read, or that shaped what it read.
    options: dict[str, str]
    #: The digest of each file that was read, by its path from the script's folder.
    files: dict[str, str]
    #: For each name of the game that was read: its `digest`, and for a table the `fields` that went into it.
    values: dict[str, dict[str, Any]]
    columns: list[str]
    #: How many runs ended so, and then a value for each column.
    rows: list[list[Value]]

    @property
    def runs(self) -> int:
        return sum(row[0] for row in self.rows)


def results_for(stored: Iterable[Results], variant: Variant) -> Results | None:
    """An option that the game has since lost rules nothing out."""
    for results in stored:
        if all(as_text(variant.get(name, text)) == text for name, text in results.options.items()):
            return results
    return None


def results_path(simulation: Simulation) -> Path:
    return simulation.script.with_name(f"{simulation.name}.results.json")


def results_json(stored: Sequence[Results]) -> bytes:
    def line(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def block(key: str, brackets: str, lines: Iterable[str]) -> str:
        inside = ",".join(f"\n   {text}" for text in lines)
        return f'  "{key}": {brackets[0]}{inside}{brackets[1]}'

    def pairs(mapping: Mapping[str, object]) -> list[str]:
        return [f"{line(key)}: {line(value)}" for key, value in sorted(mapping.items())]

    parts = [
        ",\n".join(
            [
                f' {{"options": {line(results.options)}',
                block("files", "{}", pairs(results.files)),
                block("values", "{}", pairs(results.values)),
                f'  "columns": {line(results.columns)}',
                block("rows", "[]", map(line, results.rows)) + "}",
            ]
        )
        for results in stored
    ]
    body = ",\n".join(parts)
    return f'{{"format": {FORMAT}, "variants": [\n{body}\n]}}\n'.encode(errors="backslashreplace")


def read_results(game: Game, simulation: Simulation) -> list[Results]:
    """Empty if there is no file."""
    path = results_path(simulation)
    if (data := read_if_there(game, path, simulation.place)) is None:
        return []
    place = Place(shown(path))
    try:
        document = json.loads(data)
        if document["format"] > FORMAT:
            message = f"this file is in format {document['format']}, and this Punchboard reads only format 1"
            raise GameError(error("newer-format", message, place, "upgrade Punchboard"))
        stored = [Results(*(part[key] for key in Results._fields)) for part in document["variants"]]
        if all(map(_is_sound, stored)):
            return stored
    except json.JSONDecodeError as fault:
        place = Place(place.file, fault.lineno)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        pass
    message = f"these are not results as `simulate` writes them, so `{simulation.name}` has none"
    raise GameError(error("no-simulation", message, place, "run `punchboard simulate` to replace them"))


def read_if_there(game: Game, path: Path, place: Place) -> bytes | None:
    try:
        return game.root.read(path, place)
    except GameError as fault:
        if fault.diagnostics[0].code != "missing-file":
            raise
        return None


def _is_sound(results: Results) -> bool:
    texts = [*results.options.values(), *results.files.values(), *results.columns]
    for read in results.values.values():
        texts += [read["digest"], *read.get("fields", ())]
    return (
        all(isinstance(text, str) for text in texts)
        and all(len(row) == len(results.columns) + 1 and type(row[0]) is int for row in results.rows)
        and all(row[0] > 0 and all(map(_is_cell, row)) for row in results.rows)
        and 0 < results.runs <= limits.SIMULATION_RUNS
    )


def _is_cell(value: object, nested: bool = False) -> bool:
    if isinstance(value, int | float):
        return -_LARGEST < value < _LARGEST
    if isinstance(value, list):
        return not nested and all(_is_cell(entry, True) for entry in value)
    return value is None or isinstance(value, str)
