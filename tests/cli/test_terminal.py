import io
import os
import re
import signal
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import yaml

from punchboard.cli import COMMANDS, main
from punchboard.cli.terminal import progress_bar
from support.builds import ferry, snapshot, write
from support.cli import run, start
from support.paths import REPO


def test_a_misspelt_command_gets_a_suggestion():
    result = run("buidl")
    assert result.exit_code == 2 and "did you mean `build`" in result.stderr


def test_version():
    assert run("--version").stdout == f"punchboard {version('punchboard')}\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_and_the_manual_has_every_flag(name):
    assert re.search(rf"Examples?:\n +punchboard {name}", run(name, "--help").stdout)
    manual = "".join(path.read_text(encoding="utf-8") for path in (REPO / "docs").glob("*.md"))
    flags = [
        flag for option in main.get_command(None, name).params for flag in option.opts if flag[:2] == "--"
    ]
    assert [flag for flag in flags if flag not in manual] == []


def test_the_shell_completes_commands_and_bundled_games(monkeypatch):
    def complete(line):
        words = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        return run(env={"_PUNCHBOARD_COMPLETE": "bash_complete", **words}).stdout.split()

    monkeypatch.setattr("punchboard.spec.load.bundled_games", lambda: {"ferry": Path()})
    assert complete("punchboard bu") == ["plain,build"]
    assert complete("punchboard build fe") == ["plain,ferry"]
    assert complete("punchboard build my") == ["file,my"]


def test_control_characters_in_a_game_do_not_reach_the_terminal():
    write(
        "g.yaml",
        'title: "::error::a\\e[2J\\n::b ##[error]"\ncomponents: {c: {items: [{name: "x\\e]0;y\\a\\x9b"}]}}',
    )
    for form in ("text", "json", "csv"):
        result = run("list", "g.yaml", "--format", form)
        assert result.exit_code == 0
        assert not re.search(r"[\x1b\x07\x9b]|^\s*::|##\[", result.output, re.MULTILINE)


@pytest.mark.parametrize(
    ("encoding", "line"), [("ascii", b"1 x \\xc9p\\xe9e \\u03a9"), ("cp1252", b"\xc9p\xe9e \\u03a9")]
)
def test_a_terminal_without_unicode_still_gets_the_list(encoding, line):
    process = start("list", write("cards.csv", "name\nÉpée Ω\n"), env={"PYTHONIOENCODING": encoding})
    stdout, stderr = process.communicate()
    assert (process.returncode, stderr) == (0, b"") and line in stdout


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    process = start("list", ferry(), stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 0)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_build_says_so_and_leaves_the_last_one_whole(monkeypatch, number):
    def interrupted(job):
        yield "svg/page-1.svg", b"half"
        signal.raise_signal(number)

    run("build", ferry())
    before = snapshot("output")
    monkeypatch.setattr("punchboard.render.svg.svg_files", interrupted)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    result = run("build", "ferry", "--paper", "letter", "--format", "pdf", "--format", "svg")
    signal.signal(signal.SIGINT, handler)
    assert (result.exit_code, result.output.strip()) == (130, "Interrupted.")
    assert snapshot("output") == before


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stream", "after", "drawn"), [(Terminal, 0, True), (Terminal, 60, False), (io.StringIO, 0, False)]
)
def test_a_progress_bar_shows_only_for_long_work_on_a_terminal(monkeypatch, stream, after, drawn):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", stream())
    with progress_bar(after) as progress:
        if progress:
            progress("Laying out", 1, 2)
    bar = "Laying out [############------------] 1/2"
    assert sys.stderr.getvalue() == (f"\r{bar}\r{' ' * len(bar)}\r" if drawn else "")


def test_the_pre_commit_hook_checks_the_game_at_the_top_of_a_repository(monkeypatch):
    (hook,) = yaml.safe_load((REPO / ".pre-commit-hooks.yaml").read_text())
    assert {"id", "name", "entry", "language"} <= set(hook)
    monkeypatch.chdir(ferry())
    assert run(*hook["entry"].split()[1:], *hook["args"]).stdout.startswith("ferry: ok")
