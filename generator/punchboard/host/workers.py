"""Fresh processes for code that may print, crash or never end. They behave alike on every system.

Unlike a fork, each has a hash seed of our choosing, so that sets are in the same order everywhere.
"""

import mmap
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, NamedTuple

from punchboard.host.parallel import cores
from punchboard.host.worker_main import INTERRUPT, STARTING

_TICK_SECONDS = 0.1
#: How long a worker may take to start, and to say where it is stuck.
_START_SECONDS, _ANSWER_SECONDS = 120, 2
_START = "import sys; sys.path[:] = sys.argv[3:]; from punchboard.host.worker_main import main; main()"


class Stopped(NamedTuple):
    """Stands for the result of a task that did not end."""

    #: The step that it was in.
    step: int
    #: None if it took too long, and otherwise the exit status of its process.
    status: int | None
    #: What `interrupted` gave, if the worker could still answer.
    last_words: Any = None


class _Worker:
    def __init__(self, module: str, path: str, answers: "SimpleQueue[tuple[_Worker, Any]]") -> None:
        with open(path, "w+b") as file:
            file.write(STARTING.to_bytes(8, sys.byteorder, signed=True))
            file.flush()
            self._memory = mmap.mmap(file.fileno(), 8)
        self.process = subprocess.Popen(
            [sys.executable, "-c", _START, module, path, *filter(None, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
        )
        #: The index of its task, the step that it was last seen in, and for how long.
        self.task: int | None = None
        self.seen, self.waited = STARTING, 0.0
        self.interrupted = False
        self._listener = threading.Thread(target=self._listen, args=[answers], daemon=True)
        self._listener.start()

    @property
    def step(self) -> int:
        return int.from_bytes(self._memory[:], sys.byteorder, signed=True)

    def send(self, message: object) -> None:
        assert self.process.stdin
        with suppress(OSError):  # it has ended, as the listener will say
            self.process.stdin.write(pickle.dumps(message))
            self.process.stdin.flush()

    def _listen(self, answers: "SimpleQueue[tuple[_Worker, Any]]") -> None:
        assert self.process.stdout
        with self.process.stdout as stream, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                answers.put((self, pickle.load(stream)))
        answers.put((self, None))

    def close(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.process.stdin.close()
        self._memory.close()


class Workers(ExitStack):
    """Each calls `work(task, step)` of a module, which sets `step[0]` as it goes.

    If a step takes too long, the module's `interrupted(frame)` is called in another thread.
    """

    def __init__(self, module: str) -> None:
        super().__init__()
        self._module = module
        self._folder = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        self._workers: list[_Worker] = []
        self._answers: SimpleQueue[tuple[_Worker, Any]] = SimpleQueue()

    def map(self, tasks: Sequence[object], step_seconds: float) -> Iterator[Any]:
        """The result of each task, in order. After a `Stopped`, the workers are of no more use."""
        while len(self._workers) < min(cores(), len(tasks)):
            path = os.path.join(self._folder, str(len(self._workers)))
            self._workers.append(_Worker(self._module, path, self._answers))
            self.callback(self._workers[-1].close)
        waiting = iter(range(len(tasks)))
        done: dict[int, Any] = {}

        def hand_out(worker: _Worker) -> None:
            worker.task, worker.waited = next(waiting, None), 0.0
            if worker.task is not None:
                worker.send(tasks[worker.task])

        for worker in self._workers:
            hand_out(worker)
        for index in range(len(tasks)):
            while index not in done:
                for worker, result in self._wait(step_seconds):
                    if worker.task is not None:
                        done[worker.task], worker.task = result, None
                    if not isinstance(result, Stopped):
                        hand_out(worker)
            yield done.pop(index)

    def _wait(self, step_seconds: float) -> Iterator[tuple[_Worker, Any]]:
        """Waits a moment, and gives each worker whose task has come to an end in it."""
        start = monotonic()
        with suppress(Empty):
            worker, answer = self._answers.get(timeout=_TICK_SECONDS)
            if worker.interrupted:
                last_words = answer[1] if answer and answer[0] == INTERRUPT else None
                yield worker, Stopped(worker.seen, None, last_words)
            elif answer is None:
                yield worker, Stopped(worker.step, worker.process.wait())
            else:
                yield worker, answer[1]
        # The time that a laptop sleeps does not count.
        passed = min(monotonic() - start, 5 * _TICK_SECONDS)
        for worker in self._workers:
            if worker.task is None:
                continue
            worker.waited += passed
            if worker.interrupted:
                if worker.waited > _ANSWER_SECONDS:
                    yield worker, Stopped(worker.seen, None)
            elif (step := worker.step) != worker.seen:
                worker.seen, worker.waited = step, 0.0
            elif worker.waited > (_START_SECONDS if step == STARTING else step_seconds):
                worker.interrupted, worker.waited = True, 0.0
                worker.send(INTERRUPT)
