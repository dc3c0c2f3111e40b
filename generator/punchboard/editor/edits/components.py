"""The game's title, and its components: their number, size, theme, back and look."""

from pathlib import PurePosixPath

from punchboard.core.lengths import PIECE_SIZES, piece_size
from punchboard.core.names import safe_name
from punchboard.core.values import Value, as_text, typed
from punchboard.editor.change import Change
from punchboard.editor.drawn import side_of
from punchboard.editor.edits.own_layouts import Address, add_layout, free_name
from punchboard.editor.edits.themed import design_of, has_themed_layout, layout_name
from punchboard.editor.edits.theming import set_theme
from punchboard.editor.messages import Message, RefusedError
from punchboard.editor.saving import csv_bytes, free_path
from punchboard.editor.templating import is_name, literal
from punchboard.editor.views.properties import look
from punchboard.spec.model import SHAPES, Component, Game
from punchboard.spec.tables import TABLE_SUFFIXES
from punchboard.spec.themes import THEME_BACK


def set_game(change: Change, message: Message) -> None:
    change.put(change.spec, ("title",), message.text("title").strip() or None)
    change.label = "Rename the game"


def set_component(change: Change, message: Message) -> None:
    component = change.revision.component(message)
    address = Address(change.spec, ("components", component.name))
    if "title" in message:
        address.at("title").put(change, message.text("title").strip() or None)
        change.label = "Rename a component"
    if "size" in message:
        address.at("size").put(change, _size(message))
        change.label = "Change the size"
    if "shape" in message:
        address.at("shape").put(change, message.choice("shape", SHAPES))
        change.label = "Change the shape"
    if "theme" in message:
        set_theme(change, message)
    if "backs" in message:
        back: str | None = {"theme": THEME_BACK, "none": None}.get(
            message.choice("backs", ("theme", "none", "blank")), ""
        )
        if back == "":
            add_layout(change, back := free_name(f"{component.name}-back", change.game.layouts), None)
        elif back is None and component.back is None:
            back = "{{ 'none' }}"  # the table gave it one
        address.at("back").put(change, back)
        _drop_unknown(change, component, address, layout_name(component), back)
        change.label = "Remove the back" if message.text("backs") == "none" else "Add a back"


def _drop_unknown(
    change: Change, component: Component, address: Address, front: str | None, back: str | None
) -> None:
    """A value under `with` that only the old back took would now be an error."""
    game = change.game
    if front is None or front in game.layouts:
        names = [front or "theme-base", *([back] if back and back in game.layouts else [])]
        for name in component.given:
            if not any(name in game.layouts[layout].lets for layout in names):
                address.at("with", name).put(change, None)


def set_look(change: Change, message: Message) -> None:
    """One of the names that restyle a layout as a whole. With no `value`, the layout decides again."""
    side = side_of(change.revision, message)
    name = message.choice("name", look(side))
    value = literal(message.text("value")) if "value" in message else None
    component = side.piece.component
    if value is None and has_themed_layout(change.game, component):
        value = design_of(change.game, component).given(back=True).get(name)
    change.put(change.spec, ("components", component.name, "with", name), value)
    change.label = "Change the look"


def add_component(change: Change, message: Message) -> None:
    """With a table of its own: the one in `files`, or a new one."""
    files, title = message.files(), message.text("title").strip()
    stem, suffix = (
        PurePosixPath(files[0][0]).stem if files else title,
        PurePosixPath(files[0][0]).suffix if files else ".csv",
    )
    if suffix.lower() not in TABLE_SUFFIXES or not (title := title or stem):
        raise RefusedError("That file is not a table." if files else "A component needs a name.")
    rows = [["name", "text", "count"], [f"{title} 1", "", "1"]]
    path = free_path(change.spec.with_name(f"{safe_name(stem).lower()}{suffix.lower()}"))
    change.create(path, files[0][1] if files else csv_bytes(rows))
    entry: dict[str, Value] = {
        "title": title,
        "items": {"file": path.name, "guess": True} if files else path.name,
    }
    entry |= {"size": _size(message)} if "size" in message else {}
    entry |= {"shape": shape} if (shape := message.choice("shape", SHAPES, "rect")) != "rect" else {}
    name = component_name(title, change.game)
    change.put(change.spec, ("components", name), entry | shared_theme(change.game))
    change.label, change.result["component"] = f"Add {title}", name


def remove_component(change: Change, message: Message) -> None:
    """Its table stays where it is."""
    component = change.revision.component(message)
    if len(change.game.components) == 1:
        raise RefusedError("A game needs one component at least.")
    change.put(change.spec, ("components", component.name), None)
    change.label = f"Remove {component.title}"


def shared_theme(game: Game) -> dict[str, Value]:
    """For a new component: the theme that the first has."""
    first = next(iter(game.components.values()), None)
    return {"theme": first.theme} if first and first.theme else {}


def component_name(title: str, game: Game) -> str:
    """One that checks can read."""
    name = safe_name(title).lower().replace("-", "_")
    taken = {*game.components, *game.vars, *game.options, *game.check_vars}
    return free_name(
        name if is_name(name) else f"{name}_pieces" if name.isidentifier() else "pieces", taken, "_"
    )


def _size(message: Message) -> Value:
    if isinstance(message.entries["size"], str):
        return message.choice("size", PIECE_SIZES)
    piece_size(size := [typed(as_text(round(side, 2))) for side in message.numbers("size", 2)])
    return size
