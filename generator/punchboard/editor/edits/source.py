"""A file edited as text. Only the lines that differ are rewritten."""

import re
from difflib import SequenceMatcher
from functools import partial

from punchboard.editor.change import Change
from punchboard.editor.messages import Message, QuestionError, RefusedError
from punchboard.editor.saving import free_path
from punchboard.editor.views.source import decoded, digest, text_files
from punchboard.spec.edits.splice import encoded, line_end

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_RULES = """\
## Goal

Say how to win.

## Setup

1. Shuffle the cards.

## A turn

Say what a player does.
"""


def set_source(change: Change, message: Message) -> None:
    """`digest` is that of the file as the page had it, when the typing began."""
    session = change.session
    if (path := text_files(session).get(message.text("file"))) is None:
        raise RefusedError(f"“{message.text('file')}” is not a file of this game.")
    data = change.read(path)
    old, encoding = decoded(session, path, data)
    text = data.decode(encoding, "replace")[:1] * data.startswith(_mark(encoding)) + _merged(
        old, message.text("text")
    )
    new = partial(encoded, text, encoding, path.name)
    change.label, change.may_break = f"Edit {path.name}", True
    if digest(data) != message.text("digest"):
        if "keep" not in message:
            question = (
                f"“{path.name}” was changed in another program while you typed. "
                "The version that you do not choose is kept as a copy."
            )
            raise QuestionError("keep", question, {"theirs": "Use the other version", "mine": "Use mine"})
        mine = message.text("keep") == "mine"
        copy = free_path(path.with_stem(f"{path.stem}-{'theirs' if mine else 'mine'}"))
        change.create(copy, data if mine else new(to_utf8=True))
        change.note = f"{'The other' if mine else 'Your'} version is kept as “{copy.name}”."
        if not mine:
            return
    change.encoded(path, new)
    change.result["digest"] = digest(change.read(path))


def add_rulebook(change: Change, message: Message) -> None:
    if change.game.rulebook is None:
        path = free_path(change.spec.with_name("rules.md"))
        change.create(path, _RULES.encode())
        change.put(change.spec, ("rulebook",), path.name)
        change.label, change.result["file"] = "Add a rulebook", change.session.file_name(path)


def _mark(encoding: str) -> tuple[bytes, ...]:
    return ("\ufeff".encode(encoding),) if encoding.lower().startswith("utf") else ()


def _merged(old: str, typed: str) -> str:
    """A browser gives every line the same end. Those that it left alone keep their own."""
    lines, ending = _LINE.findall(old), line_end(old)
    before, after = [re.sub(r"\r\n?", "\n", line) for line in lines], _LINE.findall(typed)
    if "".join(before).replace("\n", ending) == old:
        return typed.replace("\n", ending)
    merged: list[str] = []
    for verdict, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes():
        merged += (
            lines[start:end]
            if verdict == "equal"
            else [new.replace("\n", ending) for new in after[first:last]]
        )
    return "".join(merged)
