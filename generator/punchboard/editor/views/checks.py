"""A deck's charts, what a new check would come to, and the counts that would make all checks pass."""

from punchboard.checks.solve.edits import file_of
from punchboard.checks.solve.solver import solve as find_counts
from punchboard.core.values import as_text
from punchboard.editor.check_forms import form_check
from punchboard.editor.drawn import pieces_of
from punchboard.editor.messages import Json, Message
from punchboard.editor.session import Session
from punchboard.inventory.variants import name_variant
from punchboard.pipeline.queries import calculate
from punchboard.stats.bars import percent
from punchboard.stats.figures import game_stats

_MOST_VALUES = 60
#: The roles of columns that say how a piece looks, and nothing of how it plays.
_UNCHARTED = ("art", "front", "back", "flavor")


def charts(session: Session, message: Message) -> Json:
    """Also the values of each column, for the form."""
    revision = session.revision()
    component, draw = revision.component(message), max(message.whole("draw", 5), 1)
    stats = game_stats(revision.game, revision.chosen(message.texts("options")), [component.name], (), draw)
    pieces, headings = pieces_of(revision.kit(message).inventory, component), component.table.columns
    roles = {column.field: column.role for column in component.reading.columns}
    values = {
        field: list(dict.fromkeys(as_text(piece.fields[field]) for piece in pieces))
        for field in (pieces[0].fields if pieces else ())
    }
    return {
        "component": component.name,
        "columns": [
            {"field": field, "heading": headings.get(field, field), "values": some}
            for field, some in values.items()
            if len(some) <= _MOST_VALUES and max(map(len, some)) <= 40
        ],
        "variants": [
            {
                "name": name,
                "copies": census.copies,
                "charts": [
                    {
                        "heading": headings.get(chart.field, chart.field),
                        "summary": chart.summary,
                        "bars": [
                            (bar.label, bar.copies, percent(bar.odds[0]) if bar.odds else "")
                            for bar in chart.bars
                        ],
                    }
                    for chart in sorted(census.distributions, key=lambda c: roles.get(c.field) == "title")
                    if roles.get(chart.field) not in _UNCHARTED
                ],
            }
            for name, census in stats.censuses[component]
        ],
    }


def try_check(session: Session, message: Message) -> Json:
    revision = session.revision()
    check = form_check(revision, message)
    values = calculate(revision.game, f"[{check.measure}, {check.expect}]", {}).values
    show = percent if message.text("kind") == "odds" else as_text
    alike = len({repr(value) for _, value in values}) == 1
    return {
        "name": check.name,
        "now": [
            {"variant": "" if alike else name_variant(variant), "value": show(value), "passes": passes}
            for variant, (value, passes) in values[: 1 if alike else 12]
        ],
    }


def solve(session: Session, message: Message) -> Json:
    game = session.revision().game
    solution = find_counts(game)
    return {
        "solved": solution.solved,
        "conflict": [check.name for check in solution.conflict],
        "unchecked": solution.unchecked,
        "quantities": solution.quantities,
        "changes": [
            {
                "component": change.quantity.component.title,
                "name": change.quantity.name,
                "from": change.quantity.copies,
                "to": change.to,
                "locked": file_of(game, change) is None,
            }
            for change in solution.changes
        ],
    }
