"""All that we print goes through here, so that users' text cannot command a terminal or a CI runner."""

import os
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

import click

from punchboard.core.diagnostics import Diagnostic, Place
from punchboard.core.patterns import regex

if TYPE_CHECKING:
    from punchboard.pipeline.run import Progress

# Control characters, line separators, overrides of the writing direction, and halves of characters.
_CONTROL = regex("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAIN = str.maketrans({"·": "-", "–": "-", "—": "-", "−": "-", "×": "x", "…": "...", "±": "+-"})


def escaped(text: str, keep: str = "") -> str:
    """Text with each control character spelt out, but for those in `keep`."""
    return _CONTROL.sub(lambda match: match[0] if match[0] in keep else ascii(match[0])[1:-1], text)


def clean(line: str) -> str:
    """One line that is only text. CI runners obey `::` at the start of a line, and `##[` anywhere."""
    line = escaped(line).replace("##[", "## [").replace("##vso[", "## vso[")
    return line.replace("::", ": :", 1) if line.lstrip().startswith("::") else line


def say(*lines: str) -> None:
    """Results."""
    write(sys.stdout, "".join([f"{clean(line)}\n" for line in lines]))


def tell(*lines: str) -> None:
    """What is not a result."""
    write(sys.stderr, "".join([f"{clean(line)}\n" for line in lines]))


def say_json(value: object) -> None:
    import json

    # All in ASCII, so that it is the same in every encoding, and holds no control character.
    write(sys.stdout, json.dumps(value, indent=2).replace("##", "#\\u0023") + "\n")


def say_document(text: str) -> None:
    """CSV or XML, which is UTF-8 whatever the terminal's encoding."""
    if sys.stdout:  # None when it was closed before we started
        with _writing(sys.stdout):
            sys.stdout.buffer.write(text.encode())
            sys.stdout.buffer.flush()


def write(stream: TextIO | None, text: str) -> None:
    """Text that is already safe, in whatever encoding the stream has."""
    if stream is None:
        return
    encoding = stream.encoding or "ascii"
    try:
        text.encode(encoding)
    except UnicodeError:
        text = text.translate(_PLAIN).encode(encoding, "backslashreplace").decode(encoding)
    with _writing(stream):
        stream.write(text)
        stream.flush()


@contextmanager
def _writing(stream: TextIO) -> Iterator[None]:
    """When the reader has gone, as `head` does, the command still runs to its end and its true status."""
    try:
        yield
    except OSError as cause:
        # Python flushes again as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not isinstance(cause, BrokenPipeError):
            raise click.ClickException(f"the results cannot be written: {cause.strerror}") from None


def show_diagnostics(diagnostics: Iterable[Diagnostic], *, as_results: bool = False) -> None:
    stream = sys.stdout if as_results else sys.stderr
    colored = _is_terminal(stream) and not os.environ.get("NO_COLOR") and sys.platform != "win32"
    lines = []
    for fault in diagnostics:
        kind = f"{fault.severity}[{fault.code}]"
        line = clean(f"{Place(fault.file, fault.line)}: {kind}: {fault.message}")
        if colored:
            color = "red" if fault.severity == "error" else "yellow"
            line = line.replace(kind, click.style(kind, fg=color, bold=True), 1)
        lines.append(f"{line}\n" + (clean(f"  hint: {fault.hint}") + "\n" if fault.hint else ""))
    write(stream, "".join(lines))


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


@contextmanager
def progress_bar(after: float = 0.5) -> Iterator["Progress | None"]:
    """A bar on standard error, if that is a terminal and the work lasts `after` seconds."""
    if not _is_terminal(sys.stderr):
        yield None
        return
    due, width = time.monotonic() + after, 0

    def draw(task: str, done: int, total: int) -> None:
        nonlocal due, width
        if (now := time.monotonic()) >= due:
            due = now + 0.1
            line = f"{task} [{'#' * (24 * done // max(total, 1)):-<24}] {done:,}/{total:,}"
            width = max(width, len(line))
            write(sys.stderr, f"\r{line:<{width}}")

    try:
        yield draw
    finally:
        if width:
            write(sys.stderr, f"\r{'':<{width}}\r")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows as lines, with their cells in line."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
