"""`build` and `check` leave in a hurry, and must lose neither their words nor their status."""

import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [(["a.csv"], 0, "a: ok"), (["b.csv"], 1, "bad-quantity"), (["a.csv", "--nope"], 2, "No such option")],
)
def test_a_pipe_gets_all_the_output_and_the_status(tmp_path, arguments, status, said):
    (tmp_path / "a.csv").write_text("name,count\nOar,2\n")
    (tmp_path / "b.csv").write_text("name,count\nOar,-2\n")
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "punchboard", "check", *arguments]
    ended = subprocess.run(command, cwd=tmp_path, env=buffered, capture_output=True, text=True)
    assert (ended.returncode, said in ended.stdout + ended.stderr) == (status, True)
