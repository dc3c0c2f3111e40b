"""LaTeX in a cell."""

import pytest

from punchboard.core.tex import from_tex, is_tex


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        (r"A \emph{rare} find, \textbf{twice }over", "A *rare* find, **twice** over"),
        (r"{\bf Draw} one \textit{and \textbf{keep}} it", "**Draw** one *and **keep*** it"),
        (r"Salt \& pepper: 50\% off, \$3", "Salt & pepper: 50% off, $3"),
        (r"Row.\\ Rest. \newline Sail.\\[2mm]Dock.", "Row.\nRest.\nSail.\nDock."),
        (r"Pay 2\coin{} or \gem\gem", "Pay 2 **coin** or **gem** **gem**"),
        (r"Roll $2 \times 3$, and pay $5 or $6", "Roll 2 × 3, and pay $5 or $6"),
        (r"Dis \og{}oui\fg{} au caf\'e, gar\c{c}on", "Dis «\xa0oui\xa0» au café, garçon"),
        (r"\vspace{2mm}\small \textcolor{red}{Stop}~now -- ``please''", "Stop\xa0now – “please”"),
        (r"\begin{itemize}\item Oar \item Net\end{itemize}", "• Oar\n• Net"),
        (r"Deal 5*\level or \level*2", "Deal 5*level or level*2"),
        (r"\textbf{Never closed", "Never closed"),
    ],
)
def test_commands_give_their_words(typed, printed):
    assert from_tex(typed) == printed


@pytest.mark.parametrize("text", [r"Gain\ncoins{2}", r"art\small\ox", r"Use \ or / here", r"Row \13\ rest"])
def test_other_backslashes_are_no_commands(text):
    assert not is_tex(text)
