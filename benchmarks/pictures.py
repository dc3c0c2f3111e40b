"""Decks with art at full size: `python benchmarks/pictures.py`. It needs 7 GB of disk for a while."""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from run import HERE, Job

JPEGS, PNGS, PHOTOGRAPHS = 600, 200, 60


def measured(job: Job) -> float:
    """Runs it once, and gives the processor seconds of all its threads."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    job.run()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the pictures, for a quick run")
    parser.add_argument("--rounds", type=int, default=3, help="of the row that is timed")
    arguments = parser.parse_args()
    jpegs, pngs, photographs = (max(1, round(n * arguments.share)) for n in (JPEGS, PNGS, PHOTOGRAPHS))
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "out")

        def deck(kind: str, count: int) -> Path:
            # In a process of its own, since a child's peak memory starts from its parent's.
            folder = Path(scratch, kind)
            subprocess.run([sys.executable, HERE / "art.py", kind, str(count), folder], check=True)
            return folder

        def build(game: Path) -> Job:
            return Job([sys.executable, "-m", "punchboard", "build", game, "--out", out], out)

        game = deck("jpeg", jpegs)
        ours, script = build(game), Job([sys.executable, HERE / "with_pillow.py", game, out], out)
        check = Job([sys.executable, "-m", "punchboard", "check", game], out)
        measured(check)
        times = [(measured(ours), measured(script)) for _ in range(arguments.rounds)]
        clear, photos = build(deck("alpha", pngs)), build(deck("600dpi", photographs))
        clear_seconds, _ = measured(clear), measured(photos)
    rows = [
        (f"Build {jpegs} distinct JPEGs of 3000 × 4000", ours.mib, "MiB", 600),
        ("The same, in CPU time", statistics.median(a / b for a, b in times), "× the Pillow script", 1.5),
        (f"Build {pngs} PNGs of that size, with alpha", clear.mib, "MiB", 800),
        (f"The PDF of {photographs} photographs as 600 dpi PNGs", photos.size / 1e6, "MB", 60),
        (f"`check` on {jpegs} JPEGs", check.mib, "MiB", 300),
    ]
    print("| Work | Measured | Must | Result |\n|---|---|---|---|")
    for work, value, unit, must in rows:
        verdict = "misses the must" if value > must else "holds"
        print(f"| {work} | {value:.{2 if must < 2 else 0}f} {unit} | {must} | {verdict} |")
    each, theirs = (statistics.median(side) / jpegs for side in zip(*times, strict=True))
    print(f"\nCPU seconds for a JPEG: {each:.3f}, and {theirs:.3f} in the script.")
    print(f"CPU seconds for a PNG: {clear_seconds / pngs:.2f}.")
    print(f"PDFs: {ours.size / 1e6:.0f} MB of JPEGs, {clear.size / 1e6:.0f} MB of PNGs.")
    print(f"{os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
