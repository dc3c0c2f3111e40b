"""Small games written to a temporary folder."""

from pathlib import Path
from textwrap import dedent

import pytest

from punchboard.core.diagnostics import GameError
from punchboard.spec.load import load_game


def write_game(tmp_path, spec_text, files=None) -> Path:
    """Write game.yaml and other files (name → text or bytes); give the spec's path.

    Text is dedented and loses its first line break, so line 1 is the first line that has something on it.
    """
    for name, content in {"game.yaml": spec_text, **(files or {})}.items():
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = dedent(content).removeprefix("\n").encode()
        path.write_bytes(content)
    return tmp_path / "game.yaml"


def load_text(tmp_path, spec_text, files=None, **flags):
    """Write a game and load it."""
    return load_game(write_game(tmp_path, spec_text, files), **flags)


def load_faults(tmp_path, spec_text, files=None, **flags):
    """The diagnostics of a game that must not load."""
    with pytest.raises(GameError) as caught:
        load_text(tmp_path, spec_text, files, **flags)
    return caught.value.diagnostics
