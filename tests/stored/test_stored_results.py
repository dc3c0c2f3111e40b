"""Results that users stored must stay fresh in every later release, and replay to the same rows."""

from pathlib import Path

import punchboard
from support.cli import run

STORED = Path(__file__).parent / "simulation-1"


def test_stored_results_are_read_as_fresh():
    report = punchboard.check(STORED, strict=True)
    assert (report.diagnostics, [check.status for check in report.checks]) == ((), ["passed", "passed"])


def test_stored_results_replay_to_the_same_rows():
    assert run("simulate", STORED, "--check").exit_code == 0
