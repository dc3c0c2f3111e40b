"""The choice between the two ways to read a grid of cells."""

from punchboard.spec.model import Table
from punchboard.spec.tables.grid import Grid, typed_table
from punchboard.spec.tables.source import TableSource


def table_from_grid(grid: Grid, source: TableSource) -> Table | None:
    """None if it holds nothing."""
    if not grid.rows:
        return None
    if not source.options.guess:
        return typed_table(grid, source)
    from punchboard.spec.tables.guess.table import guessed_table

    return guessed_table(grid, source)
