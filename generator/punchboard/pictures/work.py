"""Work on many pictures: on every core, within a bound on memory."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

#: In bytes: about the most that the pictures in hand may take, and too little to be worth threads.
_MOST, _LITTLE = 256 * 2**20, 20 * 2**20


def on_every_core(
    work: Callable[[Task], Result], tasks: Iterable[Task], weigh: Callable[[Task], int]
) -> Iterator[tuple[Task, Result]]:
    """Each task with its result, in order. `weigh` gives the bytes of memory that a task takes."""
    waiting, done = iter(tasks), 0
    for task in waiting:
        if (done := done + weigh(task)) <= _LITTLE:
            yield task, work(task)
        else:
            from punchboard.host.parallel import in_threads

            yield from in_threads(work, chain([task], waiting), weigh, _MOST)
