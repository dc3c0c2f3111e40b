"""Adds and removes checks, and applies what `solve` proposes."""

from punchboard.checks.solve.edits import edited_files, file_of
from punchboard.checks.solve.solver import solve
from punchboard.editor.change import Change
from punchboard.editor.check_forms import form_check
from punchboard.editor.edits.own_layouts import Address, free_name
from punchboard.editor.messages import Message, RefusedError
from punchboard.editor.snapshot import real
from punchboard.editor.views.checks import try_check
from punchboard.spec.edits.yaml import YamlFile


def add_check(change: Change, message: Message) -> None:
    check, address = form_check(change.revision, message), _checks(change)
    try_check(change.session, message)  # refuses one that cannot be worked out
    name = free_name(
        message.text("name").strip() or check.name, [old.name for old in change.game.checks], " "
    )
    entry = {"name": name, "expect": check.expect}
    change.splice(address.path, YamlFile.insert, address.keys, len(change.game.checks), entry)
    change.label = "Add a check"


def remove_check(change: Change, message: Message) -> None:
    names = [check.name for check in change.game.checks]
    _checks(change).at(names.index(message.choice("name", names))).put(change, None)
    change.label = "Remove a check"


def apply_solution(change: Change, message: Message) -> None:
    """`counts` are the new ones as the page showed them."""
    solution = solve(change.game)
    if [proposal.to for proposal in solution.changes] != message.each("counts", int):
        raise RefusedError("The game has changed since these counts were found. Find them again.")
    if not all(file_of(change.game, proposal) for proposal in solution.changes):
        raise RefusedError(
            "These counts are in a table that is never rewritten. Change them there, or copy it to CSV."
        )
    for path, data in edited_files(change.game, solution.changes).items():
        change.write(path, data)
    change.label = "Change the counts"


def _checks(change: Change) -> Address:
    """The list, in the spec or in the file that it names."""
    address = Address(change.spec, ("checks",))
    if (node := address.node(change)) and node.value and isinstance(node.value, str):
        path = real(change.spec.parent / node.value.replace("\\", "/"))
        top = change.yaml(path).node(())
        return Address(path, () if top and isinstance(top.value, list) else ("checks",))
    return address
