"""Says what a YAML syntax error most likely means, in a designer's terms."""

import re

import yaml

from punchboard.core.diagnostics import Diagnostic, Place, error
from punchboard.core.patterns import regex

QUOTE = "put the whole value in quotes"
COLON = regex(r"[ \t]*:")
_COLOR = r"#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})(?=[ \t]{0,80}(?:$|[\r,}\]#]))"
#: A comment that was probably meant as text: a colour, or "Rule #1".
LOST_TO_COMMENT = regex(rf"[ \t]{{1,80}}(?:(?P<color>{_COLOR})|#[0-9]+)", re.MULTILINE)

_QUOTED = regex(r""""(?:[^"\\]|\\.)*"|(?<!\w)'(?:[^']|'')*'""")
_VALUE = r"(?:: +|^ *- +|[\[,] *)"
#: What a line looks like once its quoted text is emptied; the fact; and the way out.
_SLIPS = (
    (r"^[ -]*\t", "this line is indented with a tab", "indent with spaces"),
    (r"^ *\xa0", "this line is indented with a no-break space", "retype the indent with ordinary spaces"),
    (r"^(?:<{7}|={7}|>{7})", "this line is a merge conflict marker", "resolve the conflict"),
    (
        _VALUE + _COLOR,
        "`#` starts a comment, which hides the rest of the line",
        'put the colour in quotes: "#f00"',
    ),
    (_VALUE + r"\{[{%]", "a value that starts with `{{` or `{%` needs quotes", QUOTE + ': "{{ name }}"'),
    (r"[\[{].*\w *\{\{", "inside `{ }` or `[ ]`, a value that holds `{{` needs quotes", QUOTE),
    (
        _VALUE + r"\*(?![\w-]+ *(?:$|[,\]}#]))",
        "a value that starts with `*` reads as an alias",
        QUOTE + ': "*bold*"',
    ),
    (r": +(?:[@`%]|&[^\w]|[-?] |[>|] *[^-+#\s])", "this value starts with a sign that YAML reserves", QUOTE),
    (
        r': +(?:""|\[[^\[\]]*\]) *[^\s,\]}#]',
        "the value goes on after its closing quote or bracket",
        QUOTE + ", of a kind that it does not hold",
    ),
    (r"(?:: |- )\{.*: [^,{}\[]*[^\s,{}\[]\[", "inside `{ }`, a value that holds `[` needs quotes", QUOTE),
)
#: A comment, or a value in quotes with what should follow one.
_QUOTED_VALUE = regex(
    rf"""(?<!\S)#.*|{_VALUE}(?P<quoted>"(?:[^"\\]|\\[\s\S])*+"|'(?:[^']|'')*+')"""
    r"""(?=(?P<end> *[\n,\]}:]| +#)?)""",
    re.MULTILINE,
)
_COLON_IN_TEXT = regex(r": +[^{\[\s].*:(?: |$)|\{.*: [^,{]*:[ ,}]")


def split_lines(text: str) -> list[str]:
    """Lines as YAML counts them, with one to spare for a mark at the very end."""
    return [*re.split("\r\n|[\n\r\x85\u2028\u2029]", text), ""]


def _open_quote(text: str, last: int) -> int | None:
    """The line, up to `last`, of a quote that runs on to the one that opens a later value."""
    for found in _QUOTED_VALUE.finditer(text):
        if not found["quoted"] or found["end"]:
            continue
        line = text.count("\n", 0, found.start())
        if line > last:
            return None
        if "\n" in found["quoted"] or re.search(r"(?:: |[\[,] ?).$", found["quoted"]):
            return line
    return None


def explain(fault: yaml.MarkedYAMLError, text: str, file: str) -> Diagnostic:
    lines = split_lines(text)
    problem, context = fault.problem or "", fault.context or ""
    mark = fault.problem_mark or fault.context_mark
    last, column = (mark.line, mark.column) if mark else (0, 0)
    first = fault.context_mark.line if fault.context_mark else last

    def at(line: int, message: str, hint: str) -> Diagnostic:
        return error("bad-yaml", message, Place(file, line + 1, column + 1 if line == last else None), hint)

    if "single document" in context:
        return at(last, "`---` starts a second document", "remove it: a file holds one document")
    if "escape" in problem or "hexdecimal" in problem:
        return at(
            last, "a backslash in double quotes starts an escape", "use single quotes, or `/` in a path"
        )
    opened = _open_quote("\n".join(lines), last)
    if opened is not None or "quoted scalar" in context:
        return at(
            first if opened is None else opened,
            "a quote opens here and never closes",
            "add the closing quote",
        )
    if "duplicate anchor" in context:
        return at(last, f"this anchor is also set at line {first + 1}", "give each `&name` its own name")
    # The parser notices an open bracket or a missing colon only lines later.
    spans = "flow" in context or "simple key" in context
    for number in range(max(first, last - 200) if spans else last, last + 1):
        line = _QUOTED.sub('""', lines[number][:500])
        for pattern, message, hint in _SLIPS:
            if re.search(pattern, line):
                return at(number, message, hint)
    if "undefined alias" in problem:
        hint = "if it is text, put it in quotes; if it is an alias, set `&name` above it"
        return at(
            last, "a value that starts with `*` reads as an alias, and there is none of this name", hint
        )
    if "simple key" in context:
        return at(first, "this line is not a `key: value` pair", "put a colon and a space after the key")
    if _COLON_IN_TEXT.search(_QUOTED.sub('""', lines[last][:500])) and (first == last or not spans):
        return at(last, "a colon in unquoted text starts a new key", QUOTE)
    if "flow" in context:
        hint = "close the bracket, and put commas between its entries and quotes around text"
        return at(first, "a bracket opens here and does not close properly", hint)
    hint = (
        "line it up with the keys or entries beside it, and check that the line above has `: ` after its key"
    )
    if "block" in context or "not allowed" in problem:
        return at(last, "this line does not fit the indentation around it", hint)
    return at(last, f"this is not valid YAML: {problem}", "if it is text, put it in quotes")
