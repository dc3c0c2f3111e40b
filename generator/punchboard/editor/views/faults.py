"""The game's faults and checks. Each fault leads to its piece and element, its row, or its line."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.checks.run import CheckResult
from punchboard.core.diagnostics import Diagnostic, Report
from punchboard.core.values import Value
from punchboard.editor.drawn import Drawn, Side, draw_side, index_for_row, pieces_of, row_of
from punchboard.editor.messages import Json, Message
from punchboard.editor.revision import Revision
from punchboard.editor.session import Session
from punchboard.editor.verdicts import plain_verdict
from punchboard.editor.wording import plain, plain_fault, plain_hint
from punchboard.inventory.model import Piece
from punchboard.inventory.variants import describe as describe_variants
from punchboard.layout.findings import Finding
from punchboard.spec.model import Check

_MOST_FAULTS = 100
_WORST_FIRST = ("failed", "waived", "passed")


class CheckLine(NamedTuple):
    name: str
    status: str
    #: The variants that have this status, where others have another.
    variants: str
    message: str


def faults(session: Session, message: Message) -> Json | None:
    """None until the game is checked."""
    if session.checking:
        return None
    found = sorted(session.report.diagnostics, key=lambda fault: fault.severity != "error")
    revision = None if session.failure else session.latest
    causes = _causes(revision) if revision else {}
    chosen = session.latest.chosen(message.texts("options")) if session.latest else {}
    return {
        "errors": sum(fault.severity == "error" for fault in found),
        "warnings": sum(fault.severity == "warning" for fault in found),
        "faults": [
            describe(session, fault) | (_leads(revision, fault, causes, message) if revision else {})
            for fault in found[:_MOST_FAULTS]
        ],
        "checks": [_plain_line(session, line) for line in check_lines(session.report.checks, chosen)],
        "sound": revision is not None and revision is session.good,
        "good": session.good is not None,
    }


def _plain_line(session: Session, line: CheckLine) -> Json:
    check = next((check for check in _checks(session) if check.name == line.name), None)
    if check and line.status == "waived":
        why = f"Waived: {check.waived}"
    else:
        why = plain_verdict(check, line.message) if check and line.message else plain(line.message)
    return line._asdict() | {"message": why}


def _checks(session: Session) -> Sequence[Check]:
    return session.latest.game.checks if session.latest else ()


def describe(session: Session, fault: Diagnostic) -> Json:
    failed = (check for check in _checks(session) if check.place[:2] == (fault.file, fault.line))
    check = next(failed, None) if fault.code == "check-failed" else None
    return {
        "severity": fault.severity,
        "code": fault.code,
        "text": plain_verdict(check, fault.message) if check else plain_fault(fault),
        "advice": plain_hint(fault),
        "message": fault.message,
        "hint": fault.hint,
        "file": session.file_name(fault.file),
        "line": fault.line,
    }


def element_at(side: Side, finding: Finding) -> str | None:
    """The id of the element that a finding is about."""
    found = finding.diagnostic
    at = (found.file, found.line, found.column)
    elements: list[Drawn] = side.elements[:0:-1]
    for drawn in elements:
        if at == drawn.element.place or any(at == node.place for node in drawn.element.nodes.values()):
            return drawn.id
    return None


def _causes(revision: Revision) -> dict[object, tuple[Piece, Finding]]:
    """The first finding behind each place that the report can name."""
    causes: dict[object, tuple[Piece, Finding]] = {}
    for piece, finding in revision.findings():
        finding.report(piece, report := Report())
        for fault in report.diagnostics:
            causes.setdefault(
                (fault.code, fault.file, fault.line, fault.column, fault.hint), (piece, finding)
            )
    return causes


def _leads(
    revision: Revision, fault: Diagnostic, causes: Mapping[object, tuple[Piece, Finding]], message: Message
) -> Json:
    inventory = revision.kit(message).inventory
    if cause := causes.get((fault.code, fault.file, fault.line, fault.column, fault.hint)):
        piece, finding = cause
        pieces, row = pieces_of(inventory, piece.component), row_of(piece)
        same = (i for i, other in enumerate(pieces) if row_of(other) == row and other.fields == piece.fields)
        if (index := next(same, index_for_row(pieces, row))) is None:
            return {"cell": {"component": piece.component.name, "row": row}}
        element = element_at(draw_side(revision, inventory, pieces[index], finding.back), finding)
        where = {"component": piece.component.name, "index": index, "row": row}
        return {"piece": where | {"back": finding.back, "element": element}}
    if any((fault.file, fault.line) == check.place[:2] for check in revision.game.checks):
        return {"check": True}
    # The sheets of a workbook share its name, so one that left this row out comes first.
    for component in sorted(
        revision.game.components.values(),
        key=lambda part: all(row.line != fault.line for row in part.table.origin.left_out),
    ):
        if component.table.columns and fault.file == component.table.place.file:
            lines = [item.place.line for item in component.table.items]
            if fault.line in lines and fault.line != component.table.place.line:
                return {"cell": {"component": component.name, "row": lines.index(fault.line)}}
            if component.table.origin.format != "inline":
                return {"table": component.name}
    return {}


def check_lines(results: Sequence[CheckResult], chosen: Mapping[str, Value]) -> list[CheckLine]:
    """One line for each check, with its worst result among the variants shown. The worst come first."""
    by_name: dict[str, list[CheckResult]] = {}
    for result in results:
        if all(result.options.get(name, value) == value for name, value in chosen.items()):
            by_name.setdefault(result.name, []).append(result)
    lines = []
    for name, runs in by_name.items():
        worst = min(runs, key=lambda run: _WORST_FIRST.index(run.status))
        some = [run.options for run in runs if run.status == worst.status]
        variants = describe_variants(some, [run.options for run in runs]) if len(some) < len(runs) else ""
        lines.append(CheckLine(name, worst.status, variants, worst.message))
    return sorted(lines, key=lambda line: _WORST_FIRST.index(line.status))
