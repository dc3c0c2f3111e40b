"""Work on every core. Where there are no threads or processes, it is done in turn, with the same results."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from punchboard.host import IN_BROWSER

if TYPE_CHECKING:
    from concurrent.futures import Future

Task = TypeVar("Task")
Result = TypeVar("Result")


def cores() -> int:
    if IN_BROWSER:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    weigh: Callable[[Task], int] = lambda task: 0,
    most: int = 0,
) -> Iterator[tuple[Task, Result]]:
    """Each task with its result, in order. The tasks in hand weigh about `most` at most.

    For work that releases the GIL, as Pillow and zlib do. Unlike processes, threads cost nothing to start
    and do not run the user's script again.
    """
    if (workers := cores()) == 1:
        yield from ((task, work(task)) for task in tasks)
        return
    from concurrent.futures import ThreadPoolExecutor

    pending: deque[tuple[Task, int, Future[Result]]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        for task in tasks:
            pending.append((task, weigh(task), pool.submit(work, task)))
            while len(pending) > 2 * workers or sum(weight for _, weight, _ in pending) > most:
                done, _, future = pending.popleft()
                yield done, future.result()
        for done, _, future in pending:
            yield done, future.result()


def in_processes(work: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
    """The result of each task, in order. `work`, the tasks and the results must pickle."""
    done = 0
    # Only a forked worker starts in less time than a short task takes.
    if sys.platform == "linux" and (workers := min(len(tasks), cores())) > 1:
        for result in _forked(work, tasks, workers):
            yield result
            done += 1
    yield from map(work, tasks[done:])


def _forked(work: Callable[[Task], Result], tasks: Sequence[Task], workers: int) -> Iterator[Result]:
    """Ends early where the system gives no more processes."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    others = set(active_children())
    try:
        # Ctrl-C reaches the workers too, but it is their parent that stops them and says so.
        with ProcessPoolExecutor(
            workers, get_context("fork"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
        ) as pool:
            try:
                for future in [pool.submit(work, task) for task in tasks]:
                    yield future.result()
            except BaseException:
                for worker in set(active_children()) - others:
                    worker.kill()
                raise
    except (OSError, NotImplementedError, BrokenProcessPool):
        return
