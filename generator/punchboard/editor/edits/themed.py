"""A layout that builds on a theme gets the table's columns through `with`, which must follow the table."""

from punchboard.core.diagnostics import GameError
from punchboard.core.expression import Scope
from punchboard.core.values import Value, as_text
from punchboard.editor.change import Change
from punchboard.editor.drawn import pieces_of
from punchboard.layout.automatic.design import Design, design_for
from punchboard.pipeline.run import Run
from punchboard.spec.edits.yaml_tree import as_data
from punchboard.spec.model import Component, Game
from punchboard.spec.themes import THEMES, front_layout, theme_of


def design_of(game: Game, component: Component) -> Design:
    computed = component.combine or component.fields
    pieces = pieces_of(Run(game).kit({}).inventory, component) if computed else []
    return design_for(game, component, [piece.fields for piece in pieces])


def give(change: Change, component: Component, values: dict[str, Value]) -> None:
    """Add to its `with` those that it lacks."""
    keys = ("components", component.name, "with")
    if change.yaml(change.spec).node(keys) is None:
        change.put(change.spec, keys, values or None)
        return
    for name, value in values.items():
        if name not in component.given:
            change.put(change.spec, (*keys, name), value)


def has_themed_layout(game: Game, component: Component) -> bool:
    name = layout_name(component)
    return name is not None and name in game.layouts and "large_title" in game.layouts[name].lets


def follows_roles(game: Game, component: Component) -> bool:
    return component.layout is None or has_themed_layout(game, component)


def layout_name(component: Component, *, back: bool = False) -> str | None:
    """None for the automatic layout, and blank if a column chooses."""
    if (template := component.back if back else component.layout) is None:
        return None
    return "" if template.names else as_text(template(Scope({})))


def theme_shown(game: Game, component: Component) -> str | None:
    """The theme that its fronts have, or build on."""
    if (name := layout_name(component)) is None:
        return None if component.table.pictures else theme_of(game, component)
    names = (name, game.layouts[name].base) if name in game.layouts else ()
    return next((theme for theme in THEMES if front_layout(theme) in names), None)


def follow_tables(change: Change) -> None:
    """Each value that the designer has not changed becomes what the automatic layout would now have."""
    for name in sorted(change.tables):
        component = change.game.components[name]
        if not has_themed_layout(change.game, component):
            continue
        try:
            game = change.reloaded()
        except GameError:
            return  # the change is about to be refused for that
        old = design_of(change.game, component).given(back=True)
        new = design_of(game, game.components[name]).given(back=True)
        for key in old | new:
            written = component.given[key].node.data() if key in component.given else ""
            if old.get(key) != new.get(key) and as_data(written) == as_data(old.get(key, "")):
                change.put(change.spec, ("components", name, "with", key), new.get(key))
