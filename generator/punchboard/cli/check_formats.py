"""The results of `check`, for people and for CI."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict

from punchboard.cli.terminal import counted, escaped, say, say_document, say_json, show_diagnostics, write
from punchboard.core.diagnostics import Diagnostic, Place
from punchboard.inventory.variants import name_variant
from punchboard.pipeline.results import CheckReport

#: By the game's id.
Reports = Mapping[str, CheckReport]
_GITHUB_MESSAGE_LENGTH = 4096


def _text(reports: Reports, strict: bool) -> None:
    for game, report in reports.items():
        show_diagnostics(report.diagnostics, as_results=True)
        say(*(f"{place}: waived: {text}" for place, text in _waivers(report)), _verdict(game, report))


def _waivers(report: CheckReport) -> Iterator[tuple[Place, str]]:
    """One line for each waived check, however many variants it is waived in."""
    waived = [check for check in report.checks if check.status == "waived"]
    variants = Counter((check.place, check.name) for check in waived)
    for check in waived:
        if count := variants.pop((check.place, check.name), 0):
            more = f" (and {counted(count - 1, 'more variant')})" if count > 1 else ""
            yield check.place, f'"{check.name}": {check.message}{more}'


def _verdict(game: str, report: CheckReport) -> str:
    statuses = Counter[str](check.status for check in report.checks)
    severities = Counter[str](fault.severity for fault in report.diagnostics)
    facts = []
    if report.checks:
        tally = ", ".join(
            f"{statuses[status]:,} {status}" for status in ("passed", "failed", "waived") if statuses[status]
        )
        facts.append(f"checks over all variants: {tally}")
    faults = ", ".join(counted(severities[kind], kind) for kind in ("error", "warning") if severities[kind])
    facts.append(faults or "no faults")
    return f"{game}: {'ok' if report.ok else 'FAILED'} ({'; '.join(facts)})"


def _json(reports: Reports, strict: bool) -> None:
    checks = [
        {
            "game": check.game,
            "name": check.name,
            "options": dict(check.options),
            "status": check.status,
            "message": check.message,
        }
        for report in reports.values()
        for check in report.checks
    ]
    diagnostics = [asdict(fault) for report in reports.values() for fault in report.diagnostics]
    say_json(
        {"ok": all(report.ok for report in reports.values()), "checks": checks, "diagnostics": diagnostics}
    )


def _github(reports: Reports, strict: bool) -> None:
    for game, report in reports.items():
        for fault in report.diagnostics:
            message = f"{fault.message}\nhint: {fault.hint}" if fault.hint else fault.message
            _annotate(fault.severity, Place(fault.file, fault.line, fault.column), fault.code, message)
        for place, text in _waivers(report):
            _annotate("notice", place, "waived", text)
        say(_verdict(game, report))


def _annotate(kind: str, place: Place, title: str, message: str) -> None:
    def data(text: str) -> str:
        return escaped(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    given = {"file": place.file, "line": place.line, "col": place.column, "title": title}
    properties = ",".join(
        f"{name}={data(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in given.items()
        if value
    )
    write(sys.stdout, f"::{kind} {properties}::{data(message[:_GITHUB_MESSAGE_LENGTH])}\n")


def _junit(reports: Reports, strict: bool) -> None:
    from xml.etree import ElementTree

    def text(value: object) -> str:
        # XML has no way at all to write most control characters, or these two.
        return escaped(str(value), "\n").replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")

    root = ElementTree.Element("testsuites", name="punchboard")
    for game, report in reports.items():
        suite = ElementTree.SubElement(root, "testsuite", name=text(game))
        names = Counter[str]()
        for name, place, outcome, message in _cases(report, strict):
            names[name] += 1  # GitLab drops a case whose name it has seen
            unique = name if names[name] == 1 else f"{name} ({names[name]})"
            case = ElementTree.SubElement(suite, "testcase", classname=text(game), name=text(unique))
            if place:
                case.set("file", text(place.file))
                if place.line:
                    case.set("line", str(place.line))
            if outcome:
                detail = ElementTree.SubElement(case, outcome)
                detail.text = text(message)
                if outcome != "system-out":
                    detail.set("message", text(message.partition("\n")[0]))
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("skipped", "skipped")):
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    ElementTree.indent(root)
    body = ElementTree.tostring(root, "unicode")
    # A runner that sees this in its log reads `::` and `##[` there too.
    body = body.replace("::", ":&#58;").replace("##", "#&#35;")
    say_document(f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n')


def _cases(report: CheckReport, strict: bool) -> Iterator[tuple[str, Place | None, str, str]]:
    """The name, place, outcome element and message of each test case."""
    for check in report.checks:
        name = f"{check.name} [{name_variant(check.options)}]" if check.options else check.name
        yield (
            name,
            check.place,
            {"failed": "failure", "waived": "skipped"}.get(check.status, ""),
            check.message,
        )
    others: list[Diagnostic] = [fault for fault in report.diagnostics if fault.code != "check-failed"]
    for fault in others:
        place = Place(fault.file, fault.line)
        outcome = "failure" if strict or fault.severity == "error" else "system-out"
        yield f"{fault.code} at {place}", place, outcome, str(fault)
    if not report.diagnostics:
        yield "The game builds", None, "", ""


WRITERS: dict[str, Callable[[Reports, bool], None]] = {
    "text": _text,
    "json": _json,
    "junit": _junit,
    "github": _github,
}
