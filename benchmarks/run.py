"""Time whole processes, interleaved, for the figures of docs/speed.md: `python benchmarks/run.py`."""

import argparse
import importlib.util
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
GAMES = sorted(path.stem for path in (HERE.parent / "components").glob("*.yaml"))
OTHER = "other version"
# Every program starts from compiled bytecode, as an installed one does.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


@dataclass
class Job:
    command: list[str | Path]
    out: Path
    one_core: bool = False
    seconds: list[float] = field(default_factory=list)
    mib: float = 0.0
    size: int = 0

    def run(self) -> None:
        """Once, into an empty folder, so that nothing of an earlier run is of use."""
        shutil.rmtree(self.out, ignore_errors=True)
        self.out.mkdir()
        pin = (lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])) if self.one_core else None
        start = time.perf_counter()
        process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL, env=ENVIRONMENT, preexec_fn=pin)
        _, status, usage = os.wait4(process.pid, 0)
        self.seconds.append(time.perf_counter() - start)
        process.returncode = status
        if status:
            sys.exit(f"failed: {' '.join(map(str, self.command))}")
        self.mib = max(self.mib, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
        self.size = sum(path.stat().st_size for path in self.out.glob("*.pdf"))

    @property
    def time(self) -> float:
        return statistics.median(self.seconds)


def make_jobs(scratch: Path, protograf: str | None, against: str | None) -> dict[str, Job]:
    out = scratch / "out"

    def game(cards: int, copies: int = 1) -> Path:
        folder = scratch / f"{cards}x{copies}"
        if not folder.exists():
            # In a process of its own, since a child's peak memory starts from its parent's.
            subprocess.run(
                [sys.executable, HERE / "workload.py", str(cards), folder, str(copies)], check=True
            )
        return folder

    def ours(*args: str | Path, one_core: bool = False) -> Job:
        return Job([sys.executable, "-m", "punchboard", *args], out, one_core)

    peers = {"script": (sys.executable, "baseline.py")}
    if importlib.util.find_spec("typst"):
        peers["Typst"] = (sys.executable, "with_typst.py")
    jobs = {}
    for cards in (54, 5000):
        jobs[f"Punchboard, {cards:,}"] = ours("build", game(cards), "--out", out)
        for name, (python, script) in peers.items():
            jobs[f"{name}, {cards:,}"] = Job([python, HERE / script, game(cards), out / "cards.pdf"], out)
    if protograf:
        jobs["protograf, 54"] = Job([protograf, HERE / "with_protograf.py", game(54), out / "cards.pdf"], out)
    jobs["Punchboard, 50,000"] = ours("build", game(50_000), "--out", out)
    jobs["Punchboard, 50 × 100 copies"] = ours("build", game(50, 100), "--out", out)
    jobs["Punchboard, 500 PNGs"] = ours("build", game(500), "--format", "png", "--out", out)
    if hasattr(os, "sched_setaffinity"):
        jobs["Punchboard, 500 PNGs, one core"] = ours(
            "build", game(500), "--format", "png", "--out", out, one_core=True
        )
    jobs["Punchboard, check"] = ours("check", *GAMES)
    if not against:
        return jobs
    # Each version has its own kits, with more or fewer checks and editions. These are the same for both.
    theirs = [scratch / name for name in GAMES]
    for folder in theirs:
        copy = [against, "-m", "punchboard", "new", folder, "--from", folder.name]
        subprocess.run(copy, check=True, stdout=subprocess.DEVNULL)
    jobs["Punchboard, the other version's games, check"] = ours("check", *theirs)
    paired = {}
    for name, job in jobs.items():
        paired[name] = job
        if name.startswith("Punchboard"):
            paired[name.replace("Punchboard", OTHER)] = Job([against, *job.command[1:]], out, job.one_core)
    return paired


def report(jobs: dict[str, Job]) -> None:
    def times(one: str, other: str) -> float:
        """The median over the rounds, so that both sides of each ratio met the same load."""
        pairs = zip(jobs[f"Punchboard, {one}"].seconds, jobs[other].seconds, strict=False)
        return statistics.median(ours / theirs for ours, theirs in pairs)

    big, script = jobs["Punchboard, 5,000"], jobs["script, 5,000"]
    rows: list[tuple[str, str, Callable[[], float], float, float | None]] = [
        ("54 cards to PDF", "× the script", lambda: times("54", "script, 54"), 2.5, 1.5),
        ("5,000 distinct cards", "× the script", lambda: times("5,000", "script, 5,000"), 1.5, 1),
        ("", "MiB", lambda: big.mib, 200, None),
        ("", "× the script's file", lambda: big.size / script.size, 1.5, None),
        ("50,000 distinct cards", "× 5,000", lambda: times("50,000", "Punchboard, 5,000"), 12, 10),
        ("", "MiB", lambda: jobs["Punchboard, 50,000"].mib, 1024, None),
        (
            "5,000 copies of 50",
            "× 5,000 distinct",
            lambda: times("50 × 100 copies", "Punchboard, 5,000"),
            0.5,
            0.25,
        ),
        ("`check` on the nine games", "× the script for 54", lambda: times("check", "script, 54"), 10, 5),
    ]
    if (alone := "Punchboard, 500 PNGs, one core") in jobs:
        rows.insert(-1, ("500 cards to PNG", "× one core", lambda: times("500 PNGs", alone), 0.9, 0.55))
    print("| Work | Measured | Must | Aim | Result |\n|---|---|---|---|---|")
    for work, unit, measure, must, aim in rows:
        value = measure()
        verdict = "misses the must" if value > must else "meets the aim" if aim and value <= aim else "holds"
        print(f"| {work} | {value:.{0 if unit == 'MiB' else 2}f} {unit} | {must} | {aim or ''} | {verdict} |")
    print("\n| Program, cards | Seconds | Peak MiB | PDF, MB |\n|---|---|---|---|")
    for name, job in jobs.items():
        print(f"| {name} | {job.time:.2f} | {job.mib:.0f} | {f'{job.size / 1e6:.2f}' if job.size else ''} |")
    if others := [name.removeprefix(f"{OTHER}, ") for name in jobs if name.startswith(OTHER)]:
        print(f"\n| Work | × the {OTHER} |\n|---|---|")
        for work in others:
            print(f"| {work} | {times(work, f'{OTHER}, {work}'):.2f} |")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"\nPython {platform.python_version()}, {machine}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--protograf", metavar="PYTHON", help="a Python that has protograf installed")
    parser.add_argument("--against", metavar="PYTHON", help="a Python with another version of Punchboard")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        jobs = make_jobs(Path(scratch), arguments.protograf, arguments.against)
        for name in (name for name in jobs if name.endswith((" 54", "check"))):  # compiles the bytecode
            jobs[name].run()
            jobs[name].seconds.clear()
        for turn in range(arguments.rounds):
            print(f"Round {turn + 1} of {arguments.rounds}", file=sys.stderr)
            for job in jobs.values():
                job.run()
        report(jobs)


if __name__ == "__main__":
    main()
