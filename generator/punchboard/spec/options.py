"""The `options` of a game, whose combinations are its variants."""

from collections.abc import Hashable

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, error, suggest
from punchboard.core.values import Value, as_text, match_key, quote
from punchboard.spec.model import Option
from punchboard.spec.nodes import Node
from punchboard.spec.reader import Reader

OPTION_KEYS = ("values", "default")


def read_options(node: Node, reader: Reader) -> dict[str, Option]:
    options = reader.each(node, "`options`", lambda name, entry: _option(name, entry, reader))
    variants = 1
    for option in options.values():
        variants *= len(option.values)
        if variants > limits.VARIANTS:
            hint = "each combination of options is a variant; use fewer options or values"
            raise limits.exceeded("the game", limits.VARIANTS, "variants", option.place, hint)
    return options


def _option(name: str, node: Node, reader: Reader) -> Option:
    what, place = f"the option `{name}`", node.key_place or node.place
    keys = node.keys(what, OPTION_KEYS, reader.report) if isinstance(node.value, dict) else {"values": node}
    values: dict[Hashable, Value] = {}
    for entry in keys["values"].entries(what) if "values" in keys else []:
        if not entry.text(f"a value of {what}").strip():
            raise GameError(error("bad-value", f"{what} has a blank value", entry.place, "give it a name"))
        value = entry.data()
        if match_key(value) in values:
            raise GameError(error("bad-value", f"{what} has {quote(value)} twice", entry.place, "remove one"))
        values[match_key(value)] = value
    if not values:
        raise GameError(error("bad-value", f"{what} has no values", place, "list them: `[2, 3, 4]`"))
    if "default" not in keys or not (wanted := keys["default"].text("`default`")):
        return Option(tuple(values.values()), None, place)
    if match_key(wanted) not in values:
        message = f"the default {quote(keys['default'].data())} is not a value of {what}"
        hint = suggest(wanted, map(as_text, values.values()))
        raise GameError(error("bad-value", message, keys["default"].place, hint))
    return Option(tuple(values.values()), values[match_key(wanted)], place)
