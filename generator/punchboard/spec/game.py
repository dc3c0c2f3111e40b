"""The top level of a spec."""

import re
from collections import ChainMap
from typing import Any

from punchboard.core.codes import warning_code
from punchboard.core.diagnostics import GameError, error
from punchboard.core.values import Value
from punchboard.spec.assets import (
    Rulebook,
    bundled_layouts,
    read_fonts,
    read_icons,
    read_layouts,
    read_rulebook,
)
from punchboard.spec.checks import Checks, read_checks
from punchboard.spec.components import KnownLayouts, read_component
from punchboard.spec.data_tables import read_data_tables, read_truth
from punchboard.spec.layouts import Layouts, resolve_layouts
from punchboard.spec.locate import GameSource
from punchboard.spec.minutes import read_minutes
from punchboard.spec.model import Component, Game, Option, PrintSettings, Table
from punchboard.spec.names import check_mentions, check_names
from punchboard.spec.nodes import Node
from punchboard.spec.options import read_options
from punchboard.spec.printing import read_mark_size, read_print
from punchboard.spec.reader import Reader, check_few
from punchboard.spec.simulations import read_simulations
from punchboard.spec.text import read_markup, read_styles, read_symbols, read_translations
from punchboard.spec.themes import read_theme

GAME_KEYS = (
    *("format", "title", "designers", "version", "description", "options", "vars", "tables"),
    *("components", "layouts", "checks", "simulations", "rulebook", "print", "fonts", "icons", "silence"),
    *("styles", "symbols", "markup", "translations"),
    *("minutes", "minutes_estimated", "mark_size", "theme"),
)


def title_from(name: str) -> str:
    """`dark_cards-v2` is "Dark Cards V2"."""
    return " ".join(word[0].upper() + word[1:] for word in re.split(r"[-_\s]+", name) if word) or name


def read_game(document: Node, source: GameSource, reader: Reader) -> Game:
    """The game, as far as it can be read. Its faults are in the reader's report."""
    if not isinstance(document.value, dict):
        message = (
            "this file is empty"
            if document.value == ""
            else "this file is neither a spec nor a list of items"
        )
        hint = "a spec has `components:`, and a list starts each item with `- `"
        raise GameError(error("bad-value", message, document.place, hint))
    keys = document.keys("a spec", GAME_KEYS, reader.report)
    layouts, known = _layouts(keys, reader)
    components: dict[str, Component] = reader.get(
        keys, "components", lambda n: _components(n, known, reader), {}
    )
    checks, check_vars, check_simulations = reader.get(
        keys, "checks", lambda n: read_checks(n, reader), Checks((), None)
    )
    rulebook, rulebook_style = reader.get(
        keys, "rulebook", lambda n: read_rulebook(n, reader), Rulebook(None, {})
    )
    sections = [("option", keys.get("options")), ("var", keys.get("vars")), ("table", keys.get("tables"))]
    simulations = [keys.get("simulations"), check_simulations]
    sections += [("var", check_vars), ("component", keys.get("components"))]
    check_names([*sections, *(("simulation", node) for node in simulations)], reader.report)
    variables: dict[str, Value] = reader.get(keys, "vars", _vars, {})
    tables: dict[str, Table] = reader.get(keys, "tables", lambda n: read_data_tables(n, reader), {})
    expressions = [
        *(e for check in checks for e in (check.expect, check.when, check.each)),
        *(e for part in components.values() for e in (part.where, part.count, *part.fields.values())),
    ]
    check_mentions(components, filter(None, expressions), reader.report)
    return Game(
        id=source.id,
        title=reader.text(keys, "title", title_from(source.id)),
        path=source.path,
        root=reader.root,
        document=document,
        components=components,
        layouts=layouts,
        designers=reader.get(keys, "designers", lambda n: _designers(n, reader), ()),
        version=reader.text(keys, "version"),
        description=reader.text(keys, "description"),
        minutes=reader.get(keys, "minutes", read_minutes, None),
        minutes_estimated=reader.get(keys, "minutes_estimated", read_truth, False),
        mark_size=reader.get(keys, "mark_size", read_mark_size, None),
        options=(
            options := reader.get(keys, "options", lambda n: read_options(n, reader), dict[str, Option]())
        ),
        translations=reader.get(keys, "translations", lambda n: read_translations(n, options, reader), {}),
        vars={name: [item.fields for item in table.items] for name, table in tables.items()} | variables,
        tables=tables,
        checks=checks,
        check_vars=reader.attempt(check_vars, "`vars`", _vars, {}) if check_vars else {},
        simulations=read_simulations(simulations, reader),
        check_vars_node=check_vars,
        rulebook=rulebook,
        rulebook_style=rulebook_style,
        print=reader.get(keys, "print", lambda n: read_print(n, reader), PrintSettings()),
        theme=reader.get(keys, "theme", read_theme, ""),
        fonts=reader.get(keys, "fonts", lambda n: read_fonts(n, reader), {}),
        icons=reader.get(keys, "icons", lambda n: read_icons(n, reader), ()),
        styles=reader.get(keys, "styles", lambda n: read_styles(n, reader), {}),
        symbols=reader.get(keys, "symbols", lambda n: read_symbols(n, reader), {}),
        markup=reader.get(keys, "markup", read_markup, ""),
        silence=frozenset(
            reader.get(keys, "silence", lambda n: reader.several(n, "`silence`", _code), list[str]())
        ),
    )


def _layouts(keys: dict[str, Node], reader: Reader) -> tuple[Layouts, KnownLayouts]:
    """The sound layouts, and what components may name: a fault in a layout is not also one in its users."""
    before = reader.report.count
    own: dict[str, Node] = reader.get(keys, "layouts", lambda n: read_layouts(n, reader), {})
    unread = any(fault.severity == "error" for fault in reader.report.diagnostics[before:])
    layouts = resolve_layouts(own, bundled_layouts(reader.report), reader.report)
    return layouts, None if unread else ChainMap[str, Any](layouts, dict.fromkeys(own))


def _components(node: Node, layouts: KnownLayouts, reader: Reader) -> dict[str, Component]:
    check_few(node.mapping("`components`"), "components", node.place)
    return reader.each(node, "`components`", lambda name, entry: read_component(name, entry, layouts, reader))


def _vars(node: Node) -> dict[str, Value]:
    return {name: entry.data() for name, entry in node.mapping("`vars`").items()}


def _designers(node: Node, reader: Reader) -> tuple[str, ...]:
    return tuple(filter(None, reader.several(node, "`designers`", lambda n: n.text("a designer").strip())))


def _code(node: Node) -> str:
    return warning_code(node.text("a warning's code"))
