"""The folder of work that is kept from run to run, and the programs that fill it."""

import hashlib
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

WEB = Path(__file__).resolve().parents[1]
PINS, WORK = WEB / "pins", WEB / ".work"
_PAUSES = (10, 30)


class BuildError(Exception):
    """Its text says what failed."""


def digest(*parts: str | bytes) -> str:
    found = hashlib.sha256()
    for part in parts:
        found.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return found.hexdigest()[:12]


def kept(name: str, inputs: str, doing: str, make: Callable[[Path], object]) -> Path:
    """A folder that `make` has filled, now or in a run with the same `inputs`."""
    folder = WORK / name
    done = folder / ".inputs"
    if not (done.is_file() and done.read_text() == inputs):
        print(doing, flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        done.write_text(inputs)
    return folder


def run(*command: str | Path, folder: Path = WORK) -> str:
    """Gives what it printed, which is shown only if it fails."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = (done.stdout + done.stderr)[-4000:]
        raise BuildError(f"{' '.join(map(str, command))[:400]} failed:\n{said}")
    return done.stdout


def fetch(*command: str | Path, folder: Path = WORK) -> str:
    """The same for a download, which gets more tries."""
    for pause in _PAUSES:
        try:
            return run(*command, folder=folder)
        except BuildError:
            time.sleep(pause)
    return run(*command, folder=folder)
