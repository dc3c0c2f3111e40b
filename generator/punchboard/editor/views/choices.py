"""Things to choose by sight: icons, fonts, themes and bundled games."""

from dataclasses import replace

from punchboard.core.colors import Color
from punchboard.core.diagnostics import Report
from punchboard.core.files import bundled_root
from punchboard.core.geometry import IDENTITY, Box
from punchboard.core.storage import Storage
from punchboard.editor.drawn import pieces_of
from punchboard.editor.messages import Json, Message
from punchboard.editor.pictures import PictureStore
from punchboard.editor.session import Session
from punchboard.editor.starting import theme_files
from punchboard.editor.wording import findable
from punchboard.fonts.bundled import FAMILIES
from punchboard.host.icons import icon_names
from punchboard.icons.library import IconLibrary
from punchboard.impose.model import Placement, Sheet
from punchboard.layout.draw import icon_marks, text_marks
from punchboard.layout.face import Face
from punchboard.pipeline.run import Run
from punchboard.render.svg import sheet_svg
from punchboard.spec.load import load_game
from punchboard.spec.locate import bundled_games
from punchboard.spec.model import Game
from punchboard.spec.themes import THEMES
from punchboard.spec.yaml import parse_yaml
from punchboard.text.model import Style

_INK = Color(31, 36, 40)
_MOST_ICONS = 96
#: What is offered before anything is typed.
_USUAL = """sword shield heart star lightning-bolt fire water leaf skull crown diamond-stone circle-multiple
treasure-chest key castle bow-arrow axe-battle magic-staff flask book-open-variant eye hand-back-right run paw
tree pine-tree terrain waves weather-sunny weather-night snowflake cog hammer pickaxe barley food-apple fish
horse cat spider rocket-launch robot earth anchor sail-boat flag map-marker target timer-sand dice-5 cards
cards-spade cards-club cards-diamond chess-knight account account-group trophy bomb lock plus-circle
close-circle arrow-right-bold sync"""


def icons(session: Session, message: Message) -> Json:
    """The game's own come first, then those that start with what is sought."""
    library = IconLibrary(session.revision().game, Report())
    words = findable(message.text("find")).replace("-", " ").split()
    own = dict.fromkeys(library.own_names)
    names = [*own, *_USUAL.split()]
    if words:
        names = [name for name in own | dict.fromkeys(icon_names()) if all(word in name for word in words)]
        names.sort(key=lambda name: (name not in own, words[0] not in name.split("-"), len(name)))
    found = [(name, icon) for name in names[:_MOST_ICONS] if (icon := library.find(name))]
    faces = [
        (name, Face(10, 10, tuple(icon_marks(icon, Box(0, 0, 10, 10), _INK, IDENTITY, ()))))
        for name, icon in found
    ]
    return {"icons": [(name, _svg(face)) for name, face in faces], "more": max(len(names) - _MOST_ICONS, 0)}


def fonts(session: Session, message: Message) -> Json:
    """Each family's name, set in that family."""
    revision = session.revision()
    typesetter, found = revision.run.layout_run.typesetter, []
    for name in dict.fromkeys([*revision.game.fonts, *FAMILIES]):
        block = typesetter.set(name, Style((name,), 14, 6, valign="middle", markup=False, wrap=False), 56, 8)
        found.append((name, _svg(Face(56, 8, tuple(text_marks(block, 0, 0, _INK, IDENTITY, ()))))))
    return {"fonts": found}


def themes(session: Session, message: Message) -> Json:
    """One of the game's own pieces in each theme."""
    revision = session.revision()
    game, component = revision.game, revision.component(message)
    found = []
    for name, theme in THEMES.items():
        themed = replace(component, theme=name, layout=None, back=None, given={})
        trial = replace(game, components={**game.components, component.name: themed})
        picture = _face(session.pictures, trial, component.name, message.whole("index"))
        found.append(
            {"name": name, "title": theme.title, "description": theme.description, "picture": picture}
        )
    return {"themes": found}


def starts() -> Json:
    kits = []
    for name, path in bundled_games().items():
        keys = parse_yaml(path.read_bytes(), name, path.parent, Report()).mapping("a spec")
        kits.append(
            {"name": name} | {key: keys[key].text(key) for key in ("title", "description") if key in keys}
        )
    return {"themes": [{"name": name} | theme._asdict() for name, theme in THEMES.items()], "kits": kits}


def sample(pictures: PictureStore, message: Message) -> Json:
    """A piece of a bundled `kit`, or a card in a `theme`."""
    if "kit" in message:
        game = load_game(bundled_games()[message.choice("kit", bundled_games())])
    else:
        folder = bundled_root() / "sample"
        files = theme_files(message.choice("theme", THEMES), "Sample")
        game = load_game(folder, storage=Storage({folder / name: data for name, data in files.items()}))
    largest = max(game.components.values(), key=lambda part: (part.shape == "rect", len(part.table.items)))
    index = 0 if "kit" in message else list(THEMES).index(message.text("theme"))
    picture = _face(pictures, game, largest.name, index)
    return {"picture": picture and picture | {"svg": pictures.svg(picture["key"])}}


def _face(pictures: PictureStore, game: Game, component: str, index: int) -> Json | None:
    run = Run(game, draft=True)
    inventory = run.kit({}).inventory
    pieces = pieces_of(inventory, game.components[component])
    side = run.layout_run.one_side(inventory, pieces[min(max(index, 0), len(pieces) - 1)]) if pieces else None
    return pictures.face(side.face)._asdict() if side else None


def _svg(face: Face) -> str:
    return sheet_svg(Sheet(face.width, face.height, (Placement(face),)), title="")
