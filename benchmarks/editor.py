"""How soon an edit shows in the editor, against a full `check`: `python benchmarks/editor.py`.

An edit is timed from its message to the SVG of the edited piece: the splice, the save, reading the game
again and drawing one side. The browser's own few milliseconds are not in it. All times are CPU time.
"""

import argparse
import gc
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from run import HERE, Job

from punchboard.editor.engine import Engine
from punchboard.scaffold.start import start_game

KITS = ("free-peoples", "wormhole")


def full_check(game: Path, scratch: Path, runs: int) -> float:
    job, seconds = Job([sys.executable, "-m", "punchboard", "check", game], scratch / "out"), []
    for _ in range(runs):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        job.run()
        seconds.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return statistics.median(seconds)


def edits(game: Path, runs: int) -> tuple[float, float, float]:
    """A cell, a drag, and the longest step of the check that follows, for which a next edit may wait."""
    engine, steps = Engine(game), []
    engine.open(str(game))

    def ask(kind: str, **entries: object) -> Any:
        return json.loads(engine.answer(json.dumps({"type": kind, **entries})).json)["result"]

    def timed(work: Callable[[], object]) -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    def shown_after(kind: str, **entries: object) -> float:
        before = ask("piece", **piece)["picture"]["key"]

        def edit() -> None:
            ask(kind, **piece, **entries, reach="everywhere")
            assert ask("piece", **piece)["picture"]["key"] != before

        seconds, these = timed(edit), []
        while engine.session and engine.session.checking:
            these.append(timed(engine.work))
        steps.append(max(these))
        gc.collect()  # as the server does while nothing happens
        return seconds

    piece = {"component": max(ask("game")["components"], key=lambda part: part["rows"])["name"], "index": 0}
    while engine.work():
        pass
    drawn = ask("piece", **piece)
    texts = [element["id"] for element in drawn["elements"] if element["kind"] == "text"]
    shown = [ask("piece", **piece, element=text)["selected"]["values"]["text"] for text in texts]
    # A cell that goes through a formula may have to name something, so a plain one comes first.
    bound = (text.get("column") for text in sorted(shown, key=lambda text: "formula" in text))
    fields = [column["field"] for column in ask("table", **piece)["columns"]]
    field = next(column for column in bound if column in fields)
    cells = [
        shown_after("set-cells", rows=[drawn["row"]], field=field, cells=[[f"{run + 11}"]])
        for run in range(runs)
    ]
    drags = [
        shown_after("move-element", element=texts[0], by=[(-1) ** run / 2, 0, 0, 0]) for run in range(runs)
    ]
    return statistics.median(cells), statistics.median(drags), statistics.median(steps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--cards", type=int, default=5000)
    arguments = parser.parse_args()
    gc.set_threshold(2_000_000)  # as every command has it
    print("| Game | Full `check` | A cell shows | A drag shows | The slower, of `check` | Longest step |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        games = {name: Path(folder, name) for name in (*KITS, f"{arguments.cards:,} cards")}
        for name, game in games.items():
            if name in KITS:
                start_game(str(game), name, {})
            else:
                subprocess.run([sys.executable, HERE / "workload.py", str(arguments.cards), game], check=True)
            check = full_check(game, Path(folder), min(arguments.runs, 3))
            cell, drag, step = edits(game, arguments.runs)
            figures = f"{cell * 1000:.0f} ms | {drag * 1000:.0f} ms | {max(cell, drag) / check:.0%}"
            print(f"| {name} | {check:.2f} s | {figures} | {step * 1000:.0f} ms |", flush=True)


if __name__ == "__main__":
    main()
