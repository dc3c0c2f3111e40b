"""Calls into compiled code that may never return, made in a process that can be stopped.

Such code holds the interpreter's lock, so no thread could stop it. This file is also that process's program,
and so imports nothing of the package.
"""

import atexit
import os
import pickle
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from subprocess import Popen


class TooSlowError(Exception):
    """The call was stopped."""


class CallFailedError(Exception):
    """The call raised an error, whose text this holds, or it brought its process down."""


#: Processes that wait for another call, by the id of their parent: a fork must not use those it inherits.
_idle: dict[int, list["Popen[bytes]"]] = {}
#: How a process ends when its time is up.
_TIME_UP = 1 if sys.platform == "win32" else -getattr(signal, "SIGPROF", 27)


def call_within(seconds: float, module: str, function: str, **arguments: Any) -> Any:
    """The function's result. `seconds` are of processor time, so a busy machine gives the same verdict.

    Where there are no processes it is called here, with no limit. It may raise MemoryError.
    """
    worker = _worker()
    if worker is None:
        return _result(*_attempt(module, function, arguments))
    assert worker.stdin and worker.stdout
    try:
        pickle.dump((sys.path, seconds, module, function, arguments), worker.stdin)
        worker.stdin.flush()
        outcome = pickle.load(worker.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):
        if _ended(worker) == _TIME_UP:
            raise TooSlowError from None
        raise CallFailedError("it ran out of memory, or crashed") from None
    except BaseException:
        worker.kill()
        _ended(worker)
        raise
    _idle.setdefault(os.getpid(), []).append(worker)
    return _result(*outcome)


def _worker() -> "Popen[bytes] | None":
    if sys.platform == "emscripten" or not sys.executable or getattr(sys, "frozen", False):
        return None
    with suppress(KeyError, IndexError):
        while (worker := _idle[os.getpid()].pop()).poll() is not None:
            _ended(worker)
        return worker
    from subprocess import DEVNULL, PIPE, Popen

    try:
        return Popen([sys.executable, "-I", "-S", __file__], stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    except OSError:
        return None


def _ended(worker: "Popen[bytes]") -> int:
    for pipe in filter(None, (worker.stdin, worker.stdout)):
        with suppress(OSError):
            pipe.close()
    return worker.wait()


@atexit.register
def _end_idle() -> None:
    for worker in _idle.pop(os.getpid(), ()):
        worker.kill()
        _ended(worker)


def _attempt(module: str, function: str, arguments: dict[str, Any]) -> tuple[str, Any]:
    try:
        return "done", getattr(import_module(module), function)(**arguments)
    except MemoryError:
        return "memory", None
    except KeyboardInterrupt:
        raise
    except BaseException as fault:  # a panic in Rust is no `Exception`
        return "failed", str(fault)


def _result(outcome: str, value: Any) -> Any:
    if outcome == "done":
        return value
    raise MemoryError if outcome == "memory" else CallFailedError(value)


def _end_after(seconds: float) -> None:
    """The process ends itself, so the limit holds even if its parent has gone. 0 lifts the limit."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
        return
    import faulthandler

    faulthandler.cancel_dump_traceback_later()
    if seconds:
        faulthandler.dump_traceback_later(seconds, exit=True)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with suppress(EOFError):
        while True:
            sys.path[:], seconds, *call = pickle.load(sys.stdin.buffer)
            _end_after(seconds)
            outcome = _attempt(*call)
            _end_after(0)
            pickle.dump(outcome, sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
