"""The preview's page as plain HTML, for a program or a browser that runs no script."""

from collections.abc import Mapping
from urllib.parse import urlencode

from punchboard.core.diagnostics import GameError
from punchboard.editor.messages import Message
from punchboard.editor.session import Session
from punchboard.editor.views.faults import check_lines
from punchboard.editor.views.gallery import gallery
from punchboard.editor.views.printing import sheets
from punchboard.render.html import render_page

VIEWS = {"faces": "Faces", "backs": "Backs", "sheets": "Sheets", "rules": "Rulebook"}
#: Starts the name of an option in the address, where it could else be taken for one of ours.
_OPTION = "set."


def plain_page(shell: str, session: Session, query: Mapping[str, str]) -> str:
    """`shell` is the page that runs scripts, and this becomes its `<noscript>`."""
    options = {name.removeprefix(_OPTION): value for name, value in query.items() if name.startswith(_OPTION)}
    page = query.get("page", "")[:9]
    entries = {name: query.get(name) for name in ("find", "paper", "sides")} | {"options": options}
    entries |= {"good": "draft" not in query, "guides": "guides" in query}  # type: ignore[dict-item]
    revision = session.revision(Message(entries)) if session.latest else None
    views = {
        name: label
        for name, label in VIEWS.items()
        if name != "rules" or (revision and revision.game.rulebook)
    }
    view = query["view"] if query.get("view") in views else "faces"
    more = {"back": view == "backs", "rules": view == "rules", "page": int(page) if page.isdecimal() else 1}
    faults, pictures = session.report.diagnostics, None
    try:
        if revision:
            pictures = (gallery if view in ("faces", "backs") else sheets)(session, Message(entries | more))
    except GameError as failure:
        faults = tuple(dict.fromkeys((*faults, *failure.diagnostics)))

    def link(**changes: object) -> str:
        return "/?" + urlencode({key: value for key, value in {**query, **changes}.items() if value})

    content = render_page(
        "preview.html",
        title=revision.game.title if revision else session.project.source.id,
        link=link,
        views=views,
        pictures=pictures,
        faults=sorted(faults, key=lambda fault: fault.severity != "error"),
        checks=check_lines(session.report.checks, revision.chosen(options) if revision else {}),
        stale=revision is not None and (revision is not session.latest or bool(session.failure)),
        draft=session.latest is not session.good and not session.failure,
    )
    start, _, rest = shell.partition("<noscript>")
    start = start.replace("<body>", f'<body data-version="{session.version:x}">')
    return f"{start}<noscript>\n{content}</noscript>{rest.partition('</noscript>')[2]}"
