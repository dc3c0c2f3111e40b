"""A check from the answers to a form: a count, or the odds of a hand."""

from typing import NamedTuple

from punchboard.core.values import as_text, typed
from punchboard.editor.messages import Message, RefusedError
from punchboard.editor.revision import Revision
from punchboard.editor.templating import is_name

_COMPARISONS = {"exactly": "==", "at least": ">=", "at most": "<="}


class FormCheck(NamedTuple):
    name: str
    #: The expression for what is measured, and the one that must be true.
    measure: str
    expect: str


def form_check(revision: Revision, message: Message) -> FormCheck:
    component = revision.component(message)
    if not is_name(component.name):
        raise RefusedError(
            f"Checks cannot read “{component.name}”. In the source, name it with letters, digits and _."
        )
    pile, what = component.name, component.title
    if field := message.text("field"):
        value = typed(message.text("value"))
        pile += f", {{{field!r}: {value!r}}}"
        what += f" with {component.table.columns.get(field, field)} {as_text(value) or 'blank'}"
    number = message.whole("number")
    if message.choice("kind", ("count", "odds")) == "odds":
        if not field:
            raise RefusedError("Choose which pieces the hand should hold.")
        draw, percent = message.whole("draw"), message.number("percent")
        measure = f"chance({pile}, draw={draw}, at_least={number})"
        name = f"{as_text(percent)}% of hands of {draw} hold at least {number} of the {what}"
        return FormCheck(name, measure, f"{measure} >= {as_text(percent / 100)}")
    comparison = message.choice("comparison", _COMPARISONS)
    each = message.flag("per_player") and "players" in revision.game.options
    name = f"There are {comparison} {number} {what}{' for each player' * each}"
    return FormCheck(
        name, f"count({pile})", f"count({pile}) {_COMPARISONS[comparison]} {number}{' * players' * each}"
    )
