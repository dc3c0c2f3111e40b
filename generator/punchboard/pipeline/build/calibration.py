"""Writes the duplex test sheet."""

from pathlib import Path

from punchboard.core.diagnostics import Report
from punchboard.impose.calibration import calibration_sheets
from punchboard.manifest.model import Manifest
from punchboard.pipeline.output.folder import open_output
from punchboard.render.pdf.document import write_pdf
from punchboard.text.typesetter import Typesetter

_NAME, _TITLE = "calibration.pdf", "Printer calibration"


def write_test_sheet(folder: Path, paper: str, sides: str) -> Path:
    pdf = write_pdf(calibration_sheets(paper, sides, Typesetter(None, Report())), title=_TITLE, sides=sides)
    with open_output(folder) as output:
        output.add(_NAME, pdf, _NAME)
        output.commit(Manifest("calibration", _TITLE, "", {}, ()), {_NAME})
    return folder / _NAME
