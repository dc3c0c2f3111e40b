"""Follows docs/tutorial.md as a reader would, and holds the output that it shows."""

import re
import shlex
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from pypdf import PdfReader

from support.cli import run, start
from support.paths import REPO

PAGE = (REPO / "docs/tutorial.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```$", PAGE, re.DOTALL | re.MULTILINE)


def edit(path, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def served(args):
    """Its first two lines, with the usual port for the free one that it gets here."""
    with start(*args, "--port", 0, "--no-open", text=True) as process:
        try:
            said = process.stdout.readline() + process.stdout.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+/", said)[0]
            with build_opener(ProxyHandler({})).open(address, timeout=30) as response:
                page = response.read().decode()
        finally:
            process.terminate()
    for part in ("No faults", 'alt="Lockpick"') if args[0] == "preview" else ("main.js",):
        assert part in page
    return said.replace(address, "http://127.0.0.1:8765/")


def output_of(command, monkeypatch):
    program, *args = shlex.split(command)
    if program == "cd":
        monkeypatch.chdir(*args)
        return ""
    assert program == "punchboard"
    if args[0] in ("edit", "preview"):
        return served(args)
    result = run(*args)
    assert result.exit_code == ("FAILED" in result.stdout), result.output
    return result.stderr + result.stdout


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for kind, name, body in BLOCKS:
        if kind == "diff":
            edit(Path(name), body)
        elif name:
            Path(name).write_text(body, encoding="utf-8")
        else:
            assert kind == "console"
            for step in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, _, shown = step.partition("\n")
                said = output_of(command, monkeypatch)
                pattern = "(?:.*\n)+".join(map(re.escape, re.split(r"^\.\.\.\n", shown, flags=re.MULTILINE)))
                assert re.fullmatch(pattern, said), f"`{command}` now gives:\n{said}"

    assert text_of("output/heist/heist.pdf").count("Your turn ends.") == 2
    assert "Loot in the deck: 14 (2 players), 38 (3–4)" in text_of("output/heist/heist-rules.pdf")
    update = text_of("output/heist/heist-update.pdf")
    assert (update.count("Draw one more card."), update.count("Worth")) == (2, 0)
