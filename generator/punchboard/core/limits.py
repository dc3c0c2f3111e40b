"""Limits that stand above real use, so that a stranger's spec cannot hold up a CI job."""

from punchboard.core.diagnostics import GameError, Place, error

PIECES = 100_000
VARIANTS = 2_000
ITEMS_OVER_VARIANTS = 1_000_000
PIECES_OVER_EDITIONS = 500_000
AREA_M2 = 1_500
SIDE_MM = 5_000
BLEED_MM = 10
NESTING = 50
YAML_VALUES = 1_000_000
DEFINITIONS = 2_000
EXPRESSION_CHARACTERS = 250_000
TABLE_ROWS = 300_000
LOAD_FAULTS = 500
PATH_CHARACTERS = 4_096
TEXT_FILE_BYTES = 32 * 2**20
BINARY_FILE_BYTES = 64 * 2**20
UNPACKED_BYTES = 256 * 2**20
TABLE_COLUMNS = 1_000
TABLE_CELLS = 2_000_000
WORKBOOK_ELEMENTS = 1_500_000
WORKBOOK_ATTRIBUTES = 4_000_000
PICTURE_PIXELS = 100_000_000
PICTURE_SECONDS = 30
SVG_ELEMENTS = 200_000
SVG_EFFECTS = 500
SVG_NESTING = 200
EXPRESSION_STEPS = 2_000_000
VALUE_LENGTH = 1_000_000
NUMBER_DIGITS = 100
TEXT_CHARACTERS = 50_000
FACE_ELEMENTS = 20_000
RULEBOOK_LINES = 20_000
PAGES = 25_000
SIMULATION_RUNS = 10_000_000
SOLVE_COPIES = 1_000
SOLVE_STEPS = 25_000_000


def exceeded(what: str, limit: int, unit: str, place: Place, hint: str) -> GameError:
    """The refusal for any limit: `exceeded("the game", PIECES, "pieces", place, "lower the counts")`."""
    return GameError(error("limit-exceeded", f"{what} is over the limit of {limit:,} {unit}", place, hint))
