"""Keeps what is in the printed box, as `build --save` does, so that a later print holds only what changed."""

from punchboard.core.names import safe_name
from punchboard.editor.change import Change
from punchboard.editor.messages import Message, RefusedError
from punchboard.editor.saving import free_path
from punchboard.editor.views.printing import planned, saves_folder
from punchboard.manifest.document import box_json


def remember_print(change: Change, message: Message) -> None:
    change.session.finish()
    plan, _ = planned(change.session, change.revision, message)
    if plan is None:
        raise RefusedError("There is nothing to print with these settings.")
    path = free_path(saves_folder(change.session) / f"{safe_name(message.text('name'))}.json")
    change.create(path, box_json(plan.manifest))
    change.label, change.result["name"] = "Save the print", path.stem
