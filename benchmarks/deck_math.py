"""Time `simulate` against a plain loop, and `solve` against `check`: `python benchmarks/deck_math.py`."""

import os
import random
import resource
import statistics
import sys
import tempfile
from pathlib import Path

from run import Job

ROUNDS, RUNS = 5, 30_000
RACE = f"""
vars: {{players: 4, goal: 60}}
components: {{movement: {{combine: {{move: [1, 2, 3, 4, 6]}}, count: 12}}}}
simulations: {{race: {{script: race.py, runs: {RUNS}}}}}
"""
SCRIPT = """
def play(game, random):
    deck, places, rounds = [], [0] * game.players, 0
    while True:
        rounds += 1
        for seat in range(game.players):
            if not deck:
                deck = game.movement
                random.shuffle(deck)
            places[seat] += deck.pop().move + random.randint(-1, 1)
            if places[seat] >= game.goal:
                return {"winner": seat + 1, "rounds": rounds}
"""
LOOP = f"""
import random
from types import SimpleNamespace
from race import play
CARDS = [SimpleNamespace(move=move) for move in (1, 2, 3, 4, 6) for _ in range(12)]
class Game:
    players, goal = 4, 60
    movement = property(lambda self: list(CARDS))
game, source = Game(), random.Random(1)
results = [play(game, source) for _ in range({RUNS})]
"""
TYPES = ["Attack", "Defence", "Spell", "Item", "Land"]


def write_deck(folder: Path, seed: int) -> None:
    """Ten checks that a deck of 60 rows passes, and then five copies are added to it or taken away."""
    from punchboard import load
    from punchboard.pipeline.queries import calculate

    dice = random.Random(seed)
    rows = [
        [f"Card {n}", TYPES[n % 5], dice.randint(0, 6), dice.randint(0, 2), dice.randint(2, 4)]
        for n in range(60)
    ]

    def save() -> None:
        lines = ["name,type,cost,wood,count", *(",".join(map(str, row)) for row in rows)]
        (folder / "deck.csv").write_text("\n".join(lines))

    save()
    spec = "components: {deck: {items: deck.csv}}\n"
    (folder / "game.yaml").write_text(spec)
    game, spec = load(folder), spec + "checks:\n"
    for figure, room in {
        "count(deck)": 0,
        "count(deck, type='Attack')": 0,
        "count(deck, type='Defence')": 0,
        "count(deck, cost=at_least(5))": 0,
        "mean(deck, 'cost')": 0.01,
        "chance(deck, draw=7, at_least=2, type='Land')": 0.005,
        "chance(deck, draw=5, cost=at_most(1))": 0.005,
        "chance(deck, draw=7, hand=[want(type='Spell'), want(type='Item')])": 0.005,
        "wait(deck, type='Spell')": 0.05,
        "drawn(deck, 5, 'wood').at_least(6)": 0.005,
    }.items():
        value = calculate(game, figure, {}).values[0][1]
        test = f"{value - room:.4f} <= {figure} <= {value + room:.4f}" if room else f"{figure} == {value}"
        spec += f'  - {{name: "{figure}", expect: "{test}"}}\n'
    (folder / "game.yaml").write_text(spec)
    (folder / "sound").mkdir()
    for name in ("game.yaml", "deck.csv"):
        (folder / "sound" / name).write_bytes((folder / name).read_bytes())
    # One in each type, so that no two of them cancel out.
    for kind in range(5):
        dice.choice(rows[kind::5])[-1] += dice.choice([-1, 1])
    save()


def processor_seconds(jobs: list[Job]) -> list[float]:
    """The median for each job, with its workers, over interleaved rounds."""
    seconds: list[list[float]] = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for job, taken in zip(jobs, seconds, strict=True):
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            job.run()
            taken.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return list(map(statistics.median, seconds))


def main(scratch: Path) -> None:
    ours, out = [sys.executable, "-m", "punchboard"], scratch / "out"
    for name, text in {"game.yaml": RACE, "race.py": SCRIPT, "loop.py": LOOP}.items():
        (scratch / name).write_text(text)
    pin = hasattr(os, "sched_setaffinity")
    loop = Job([sys.executable, scratch / "loop.py"], out, pin)
    one, every = (Job([*ours, "simulate", scratch], out, one_core) for one_core in (pin, False))
    plain, alone, _ = processor_seconds([loop, one, every])
    print("| Work | Measured | Must |\n|---|---|---|")
    print(f"| `simulate`, {RUNS:,} races, one core | {alone / plain:.2f} × a loop of {plain:.1f} s | 1.3 |")
    print(f"| The same on {os.cpu_count()} cores, by the clock | {every.time / one.time:.2f} × one core | |")
    ratios = []
    for seed in range(5):
        (folder := scratch / f"deck{seed}").mkdir()
        write_deck(folder, seed)
        jobs = [Job([*ours, "check", folder / "sound"], out), Job([*ours, "solve", folder], out)]
        check, solve = processor_seconds(jobs)
        ratios.append(solve / check)
    spread = f"{statistics.median(ratios):.1f} × `check`, and {max(ratios):.1f} at worst"
    print(f"| `solve`, five decks of 60 rows | {spread} | 10 |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
