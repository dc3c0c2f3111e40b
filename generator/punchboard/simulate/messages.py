"""What goes to a worker, and what comes back."""

from typing import Any, NamedTuple

from punchboard.simulate.view import Reads, Rows

#: Runs count from 1, and this step comes before them.
LOADING = 0
#: What one run gave, as pairs of a name and a value.
Row = tuple[tuple[str, Any], ...]


class Setup(NamedTuple):
    """A script, and one variant of its game."""

    script: str
    root: str
    values: dict[str, Any]
    tables: dict[str, Rows]


class Batch(NamedTuple):
    #: A pickled `Setup`, which a worker opens only when it changes.
    setup: bytes
    #: Each run's number is its seed.
    runs: range
    #: Whether to play the first run again at the end, to see that the others have left nothing behind.
    repeat: bool = False
    #: Whether to keep what the script prints.
    listen: bool = False


class Played(NamedTuple):
    counts: dict[Row, int]
    reads: Reads
    #: Digests, by real path.
    files: dict[str, str]
    printed: str


class Fault(NamedTuple):
    run: int
    message: str
    hint: str
    file: str
    line: int | None
    printed: str
