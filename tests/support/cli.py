"""Runs the command line, in this process or as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner

from punchboard.cli import main

# A folder that does not exist, so that no test meets the printer profile of whoever runs it.
_NO_CONFIG = {"PUNCHBOARD_CONFIG_DIR": str(Path(__file__).parent / "no-config")}


class Result(NamedTuple):
    exit_code: int
    stdout: str
    stderr: str

    @property
    def output(self):
        return self.stdout + self.stderr

    def json(self):
        return json.loads(self.stdout)


def run(*args, env=None):
    """`punchboard ARGS...` in this process. Arguments may be paths or numbers. A traceback fails the test."""
    result = CliRunner().invoke(
        main,
        [str(arg) for arg in args],
        env=_NO_CONFIG | (env or {}),
        catch_exceptions=False,
        prog_name="punchboard",
    )
    return Result(result.exit_code, result.stdout, result.stderr)


def start(*args, env=None, **popen):
    """The same in a process of its own, for tests of pipes, encodings and signals."""
    command = [sys.executable, "-m", "punchboard", *map(str, args)]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=os.environ | _NO_CONFIG | (env or {}), **(streams | popen))
