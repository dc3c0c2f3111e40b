"""Plays batches of runs, inside a worker."""

import io
import pickle
import random
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral, Real
from types import FrameType
from typing import Any

from punchboard.simulate.messages import LOADING, Batch, Fault, Played, Row, Setup
from punchboard.simulate.script import ScriptLoader
from punchboard.simulate.view import ReadOnlyError, Reads, UnknownNameError, game_view

_MOST_PRINTED = 20_000
_RETURN = 'end `play` with a line such as `return {"winner": 1, "rounds": 12}`'


class _Misuse(Exception):
    """The script ran, but not as a simulation must. It holds a message and a hint."""


class _Printed(io.TextIOBase):
    """Keeps only the end, since an endless run may print without end."""

    def __init__(self, most: int) -> None:
        self.parts: deque[str] = deque(maxlen=most)

    def write(self, text: str) -> int:
        self.parts.append(text)
        return len(text)


class _Player:
    def __init__(self) -> None:
        self._loader = ScriptLoader()
        self._setup = b""
        self._script = ""
        self._printed = _Printed(0)
        self._reads: Reads = {}
        self._game: Any = None
        self._play: Any = None

    def work(self, batch: Batch, step: Any) -> Played | Fault:
        sys.stdout = sys.stderr = self._printed = _Printed(_MOST_PRINTED if batch.listen else 0)
        try:
            if batch.setup != self._setup:
                step[0] = LOADING
                self._load(pickle.loads(batch.setup))
                self._setup = batch.setup
            counts = self._count(batch.runs, step)
            if batch.repeat and self._count(batch.runs[:1], step).keys() != {next(iter(counts))}:
                hint = "take all chance from `random`, and make each list that a run changes inside `play`"
                raise _Misuse("the same run ended differently when it was played again", hint)
        except BaseException as fault:
            return self._fault(fault, step[0])
        return Played(counts, self._reads, self._loader.files, "".join(self._printed.parts))

    def _load(self, setup: Setup) -> None:
        self._script, self._reads, self._play = setup.script, {}, None
        self._game = game_view(setup.values, setup.tables, self._reads)
        random.seed(LOADING)
        self._play = getattr(self._loader.load(setup.script, setup.root), "play", None)
        if not callable(self._play):
            raise _Misuse("the script has no function `play`", "add `def play(game, random):`")

    def _count(self, runs: range, step: Any) -> dict[Row, int]:
        # The generator behind the module's own functions, so that `import random` in a script is seeded too.
        source: Any = random.seed.__self__  # type: ignore[attr-defined]
        seed, play, game = source.seed, self._play, self._game
        counts: dict[Row, int] = {}
        for run in runs:
            step[0] = run
            seed(run)
            result = play(game, source)
            try:
                counts[tuple(result.items())] += 1
            except (KeyError, TypeError, AttributeError):
                row = _row(result)
                counts[row] = counts.get(row, 0) + 1
        return counts

    def _fault(self, fault: BaseException, run: int) -> Fault:
        frames = list(traceback.walk_tb(fault.__traceback__))
        kind = type(fault).__name__
        message, hint = f"{kind}: {fault}" if str(fault) else kind, ""
        if isinstance(fault, _Misuse):
            message, hint = fault.args
        elif isinstance(fault, UnknownNameError):
            from punchboard.core.diagnostics import suggest

            message, hint = str(fault), suggest(fault.wanted, fault.known)
        elif isinstance(fault, ReadOnlyError):
            message, hint = str(fault), "change a copy: `dict(card)`, or `list(card.tags)`"
        elif isinstance(fault, SyntaxError) and fault.filename in self._loader.files:
            return Fault(run, f"{kind}: {fault.msg}", "", fault.filename, fault.lineno, "")
        return self.located(frames, run, message, hint)

    def located(self, frames: Iterable[tuple[FrameType, int]], run: int, message: str, hint: str) -> Fault:
        """At the innermost line that is the game's own, or else at the start of `play`."""
        code = getattr(self._play, "__code__", None)
        places = [(code.co_filename, code.co_firstlineno)] if code else []
        places += [(frame.f_code.co_filename, line) for frame, line in frames]
        own = [place for place in places if place[0] in self._loader.files]
        file, line = own[-1] if own else (self._script, None)
        return Fault(run, message, hint, file, line, "".join(list(self._printed.parts)))


def _row(result: object) -> Row:
    if not isinstance(result, Mapping) or not result or not all(isinstance(key, str) for key in result):
        raise _Misuse(f"`play` gave {repr(result)[:60]}, and not the results by name", _RETURN)
    return tuple([(str(name), _cell(name, value)) for name, value in result.items()])


def _cell(name: str, value: Any, nested: bool = False) -> Any:
    if value is None or type(value) is bool:
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Real) and value < 1e100 and not value < -1e100:
        # Systems can differ in the last digits of a logarithm or a power.
        number = int(value) if isinstance(value, Integral) else float(f"{float(value):.12g}")
        return int(number) if number == int(number) else number
    if isinstance(value, list | tuple) and not nested:
        return tuple([_cell(name, entry, True) for entry in value])
    hint = "give a number, a text, True, False, None or a list of those; for a piece, give one of its fields"
    raise _Misuse(f"`play` gave {repr(value)[:60]} for `{name}`", hint)


_player = _Player()
work: Callable[[Batch, Any], Played | Fault] = _player.work


def interrupted(frame: FrameType) -> Fault:
    """Where a run that does not end has got to."""
    return _player.located(reversed(list(traceback.walk_stack(frame))), 0, "", "")
