"""What a browser cannot do: it asks no other host for anything, and has no optional packages."""

from punchboard.core.diagnostics import GameError, Place, error
from punchboard.host import IN_BROWSER


def only_on_desktop(what: str) -> str:
    """The command is in the message, since the editor shows no hint that names one."""
    return f"{what} only on the desktop, with `punchboard edit`"


def require_network(place: Place) -> None:
    if IN_BROWSER:
        hint = "download the sheet as Excel or CSV, and drop that file here"
        raise GameError(error("download-failed", only_on_desktop("links can be read"), place, hint))
