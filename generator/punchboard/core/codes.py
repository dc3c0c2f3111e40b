"""The codes that `silence` may name. docs/diagnostics.md says what each one means."""

from punchboard.core.diagnostics import suggest
from punchboard.core.values import BadValueError, quote

#: The warnings that drawing an element can give.
ELEMENT_WARNINGS = frozenset(
    [
        *("low-contrast", "low-resolution", "missing-picture", "off-piece", "qr-unreadable", "svg-text"),
        *(
            "icon-hidden",
            "html-tags",
            "raw-markup",
            "small-text",
            "text-hidden",
            "text-near-cut",
            "text-overlap",
            "unknown-icon",
        ),
    ]
)
WARNINGS = ELEMENT_WARNINGS | {
    *("bad-translation", "untranslated"),
    *("bad-name", "name-clash", "repeated-key", "yaml-comment"),
    *("blank-quantity", "quantity-column"),
    *("cell-error", "copy-not-kept", "no-rows", "skipped-file", "skipped-row", "swallowed-rows"),
    *("extra-cells", "repeated-column", "unclosed-quote"),
    *("cropped-picture", "larger-cards", "struck-out", "unread-sheet"),
    *("unclear-encoding", "unclear-number", "unclear-row"),
    *("unclear-header", "unclear-separator", "unclear-sheet", "unnamed-column"),
    *("check-never-runs", "filter-matches-nothing", "stale-waiver"),
    *("misspelt-value", "partial-match", "rounded-number", "unclear-truth"),
    *("stale-simulation", "within-noise"),
    *("cut-by-hand", "mixed-flip-edges", "printer-edge", "shop-safe-zone", "site-shortened", "tiled-to-fold"),
}


def warning_code(code: str, known: frozenset[str] = WARNINGS) -> str:
    """The code, if silencing it would have an effect."""
    if code in known:
        return code
    if code in WARNINGS:
        hint = "move it to `silence` at the top of the spec"
        raise BadValueError(f"{quote(code)} is not a warning about an element", hint)
    otherwise = "use a code that is shown in brackets after `warning`"
    hint = f"errors cannot be silenced; {suggest(code, known, otherwise)}"
    raise BadValueError(f"{quote(code)} is not a warning's code", hint)
