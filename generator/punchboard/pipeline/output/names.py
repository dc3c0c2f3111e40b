"""Names of output files, and names that users give to things that we store."""

from hashlib import sha256

from punchboard.core.names import dashed, is_safe_name
from punchboard.core.values import as_text, equal
from punchboard.inventory.model import Variant
from punchboard.pipeline.choices import ArgumentError
from punchboard.spec.model import Game


def edition_name(game: Game, options: Variant) -> str:
    """The game's id, and the value of each option that is set away from its default."""
    parts = [game.id]
    for name, option in game.options.items():
        if option.default is not None and not equal(options.get(name, option.default), option.default):
            parts.append(_name_part(as_text(options[name])))
    return "-".join(parts)


def _name_part(value: str) -> str:
    safe = dashed(value)[:40]
    if safe.replace("-", " ") == value.replace("-", " ") and safe not in ("", "rules", "update"):
        return safe
    # What was cut out may be all that told two values apart.
    return f"{safe}-{sha256(value.encode(errors='replace')).hexdigest()[:6]}".lstrip("-")


def check_stored_name(name: str, what: str) -> None:
    if not is_safe_name(name):
        raise ArgumentError(f"`{name}` cannot name {what}; use up to 60 letters, digits, dashes and dots")
