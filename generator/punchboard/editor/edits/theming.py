"""Gives components another theme. What the designer added to the old one stays."""

from punchboard.editor.change import Change
from punchboard.editor.edits.own_layouts import Address, address_of, free_name, other_users
from punchboard.editor.edits.themed import layout_name, theme_shown
from punchboard.editor.messages import Message, QuestionError
from punchboard.spec.edits.yaml import YamlFile
from punchboard.spec.model import Component
from punchboard.spec.themes import THEME_BACK, THEMES, back_layout, front_layout

_REPLACED = "A theme replaces the design that these pieces have now. Undo brings that back."
_RESET = "What you added stays, but your changes to the old theme’s own parts go. Undo brings them back."


def set_theme(change: Change, message: Message) -> None:
    """With `all`, also for each other component that is in a theme."""
    theme, chosen = message.choice("theme", THEMES), change.revision.component(message)
    for component in change.game.components.values():
        address = Address(change.spec, ("components", component.name))
        front = _on_a_theme(change, component, back=False)
        if component.layout and not front:
            if component is chosen:
                _replace_design(change, message, component, address)
                address.at("theme").put(change, theme)
        elif component is chosen or (message.flag("all") and theme_shown(change.game, component) != theme):
            address.at("theme").put(change, theme)
            back = _on_a_theme(change, component, back=True)
            for layout, base in ((front, front_layout(theme)), (back, back_layout(theme))):
                if layout:
                    _rebase(change, message, layout, base)
    change.label = "Change the theme"


def _on_a_theme(change: Change, component: Component, *, back: bool) -> Address | None:
    """The layout of this side, if it extends a theme and no other component has it."""
    layout = change.game.layouts.get(layout_name(component, back=back) or "")
    if (
        layout is None
        or layout.bundled
        or layout.base not in map(back_layout if back else front_layout, THEMES)
    ):
        return None
    return None if other_users(change, layout, component.name) else address_of(change, layout)


def _rebase(change: Change, message: Message, layout: Address, base: str) -> None:
    def names(name: str) -> list[str]:
        return list(change.game.layouts[name].keys["elements"].mapping("`elements`"))

    old = change.game.layouts[str(layout.keys[-1])].base
    elements = layout.at("elements")
    own = list(node.mapping("`elements`")) if (node := elements.node(change)) else []
    for name in own:
        if name in names(old):
            _confirm(message, _RESET)
            elements.at(name).put(change, None)
        elif name in names(base):
            change.splice(
                layout.path, YamlFile.rename, (*elements.keys, name), free_name(name, own + names(base))
            )
    if set(own) <= set(names(old)):
        elements.put(change, None)
    layout.at("extends").put(change, base)


def _replace_design(change: Change, message: Message, component: Component, address: Address) -> None:
    _confirm(message, _REPLACED)
    address.at("layout").put(change, None)
    address.at("back").put(change, THEME_BACK if component.back else None)
    kept = {n: s.node.data() for n, s in component.given.items() if n.startswith("back_") and s.fixed}
    address.at("with").put(change, kept or None)


def _confirm(message: Message, text: str) -> None:
    if "replace" not in message:
        raise QuestionError("replace", text, {"yes": "Use the theme"})
