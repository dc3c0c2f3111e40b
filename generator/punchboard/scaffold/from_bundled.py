"""A bundled game as one folder that stands alone."""

import re
from pathlib import Path

from punchboard.scaffold.files import CHECKS, RULES, SPEC, Files


def bundled_copy(spec: Path) -> Files:
    """Paths are rewritten in the text, not through a YAML parser, so that comments and layout stay."""
    name, seeds, own = spec.stem, spec.parents[1] / "seeds", spec.with_suffix("")
    texts = {SPEC: spec, CHECKS: seeds / f"{name}.yaml", RULES: seeds / f"{name}.md"}
    assets = {path.relative_to(own).as_posix(): path for path in sorted(own.rglob("*")) if path.is_file()}
    assets |= {
        path.relative_to(seeds / name).as_posix(): path
        for path in sorted((seeds / name).rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    # Its tables, art and simulations move up beside the spec, unless one has the name of a file there.
    below = f"{name}/" if assets.keys() & texts.keys() else ""
    game = re.escape(name)
    # In prose, a slash after the game's name starts no path.
    entries = "|".join(
        [
            *(re.escape(path.name) for folder in (own, seeds / name) for path in folder.glob("*")),
            r"\{\{",
            r"\*",
        ]
    )
    moves = {
        rf"(?:\.\./)?seeds/{game}\.yaml": CHECKS,
        rf"(?:\.\./)?seeds/{game}\.md": RULES,
        rf"(?:\.\./)?components/{game}\.yaml": SPEC,
        rf"(?:\.\./)?(?:components|seeds)/{game}/": below,
        rf"(?<![\w/-]){game}/(?={entries})": below,
        rf"(?<=icons: ){game}/?(?![\w/.-])": below or ".",
    }

    def rewritten(path: Path) -> bytes:
        text = path.read_text(encoding="utf-8")
        for old, new in moves.items():
            text = re.sub(old, new, text)
        return text.encode()

    files: Files = {new: rewritten(path) for new, path in texts.items() if path.exists()}
    return files | {below + new: path for new, path in assets.items()}
