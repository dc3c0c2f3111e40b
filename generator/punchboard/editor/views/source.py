"""The game's text files, as they were last read."""

import re
from hashlib import blake2b
from pathlib import Path

from punchboard.core.decoding import decode
from punchboard.editor.messages import Json, Message
from punchboard.editor.saving import TEXT_SUFFIXES
from punchboard.editor.session import Session
from punchboard.editor.snapshot import real

_MOST_BYTES = 2**20


def source(session: Session, message: Message) -> Json:
    files = text_files(session)
    name = message.text("file") if message.text("file") in files else next(iter(files), "")
    if not name:
        return {"files": [], "file": "", "text": None, "digest": ""}
    data = session.snapshot.contents[files[name]]
    text = (
        re.sub(r"\r\n?", "\n", decoded(session, files[name], data)[0]) if len(data) <= _MOST_BYTES else None
    )
    return {"files": list(files), "file": name, "text": text, "digest": digest(data)}


def text_files(session: Session) -> dict[str, Path]:
    """The spec first. The rulebook is among them even before the check has come to it."""
    if session.latest and not session.failure:
        with session.latest.run.collecting():
            _ = session.latest.run.kit(session.latest.chosen({})).rulebook_source
    spec = real(session.project.source.path)
    paths = [path for path in session.snapshot.contents if path.name.lower().endswith(TEXT_SUFFIXES)]
    return {session.file_name(path): path for path in sorted(paths, key=lambda path: (path != spec, path))}


def decoded(session: Session, path: Path, data: bytes) -> tuple[str, str]:
    """The text and its encoding. A spec may have named that of a table."""
    tables = (
        [component.table for component in session.latest.game.components.values()] if session.latest else []
    )
    named = next((t.origin.encoding for t in tables if t.origin.path and real(t.origin.path) == path), None)
    return decode(data, path.name, named, doubt=False)


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()
