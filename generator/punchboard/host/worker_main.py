"""The inside of a process that `workers.py` starts. It imports little, so that it starts fast."""

import mmap
import os
import pickle
import signal
import sys
import threading
from importlib import import_module
from queue import SimpleQueue

#: The step of a worker that has not yet begun a task.
STARTING = -1
INTERRUPT = "interrupt"


def main() -> None:
    # Ctrl-C reaches the workers too, but it is their parent that stops them and says so.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes move aside, so that nothing that the work prints or reads can get into them.
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    module = import_module(sys.argv[1])
    with open(sys.argv[2], "r+b") as file:
        step = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")
    del sys.argv[1:]
    tasks: SimpleQueue[object] = SimpleQueue()
    working, writing = threading.get_ident(), threading.Lock()

    def answer(kind: str, value: object) -> None:
        with writing:
            outbox.write(pickle.dumps((kind, value)))
            outbox.flush()

    def listen() -> None:
        try:
            while (message := pickle.load(inbox)) != INTERRUPT:
                tasks.put(message)
            answer(INTERRUPT, module.interrupted(sys._current_frames()[working]))
        finally:
            os._exit(0)  # also when the parent has gone, so that an endless task does not outlive it

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            answer("result", module.work(tasks.get(), step))
    finally:
        os._exit(1)
