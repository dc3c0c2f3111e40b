"""What every screen needs to know of the game."""

from punchboard.core.lengths import PIECE_SIZES
from punchboard.core.values import as_text
from punchboard.editor.drawn import pieces_of
from punchboard.editor.edits.themed import theme_shown
from punchboard.editor.messages import Json, Message
from punchboard.editor.saving import is_bundled
from punchboard.editor.session import Session
from punchboard.editor.snapshot import real
from punchboard.spec.game import title_from
from punchboard.spec.model import Component, Game
from punchboard.spec.tables import is_link


def overview(session: Session, message: Message) -> Json:
    source = session.project.source
    about: Json = {"id": source.id, "title": title_from(source.id), "options": [], "components": []}
    about |= {"bundled": is_bundled(real(source.path)), "bare": False, "rulebook": False, "linked": False}
    if session.latest is None:
        return about
    game, inventory = session.latest.game, session.latest.kit(message).inventory
    components = []
    for component in game.components.values():
        pieces = pieces_of(inventory, component)
        counts = {"faces": len(pieces), "copies": sum(piece.copies for piece in pieces)}
        components.append(_component(component, game) | counts)
    return about | {
        "title": game.title,
        "bare": game.document is None,
        "rulebook": game.rulebook is not None,
        "linked": any(is_link(component.table.place.file) for component in game.components.values()),
        "options": [
            {
                "name": name,
                "values": list(map(as_text, option.values)),
                "default": None if option.default is None else as_text(option.default),
            }
            for name, option in game.options.items()
        ],
        "components": components,
        "sizes": PIECE_SIZES,
    }


def _component(component: Component, game: Game) -> Json:
    return {
        "name": component.name,
        "title": component.title,
        "rows": len(component.table.items) if component.table.columns else 0,
        "shape": component.shape,
        "theme": theme_shown(game, component),
    }
