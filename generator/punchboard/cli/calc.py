"""`punchboard calc`."""

from collections.abc import Mapping

import click

from punchboard.cli.options import GAME, Loader, format_option, source_options, variant_options
from punchboard.cli.terminal import say, say_json, show_diagnostics
from punchboard.core.values import as_text


# An expression may start with a minus sign.
@click.command("calc", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("game", type=GAME)
@click.argument("expression", metavar="EXPR")
@format_option("text", "json")
@variant_options
@source_options
def command(game: str, expression: str, form: str, options: Mapping[str, str], load: Loader) -> None:
    """Give an expression's value in each variant.

    \b
    Examples:
      punchboard calc fox-and-weasel "count(deck) / players"
      punchboard calc cards.csv "chance(cards, draw=5, at_least=1, type='Spell')"
    """
    from punchboard.inventory.variants import name_variant
    from punchboard.pipeline.queries import calculate

    values, warnings = calculate(load(game), expression, options)
    show_diagnostics(warnings)
    if form == "json":
        say_json([{"options": dict(variant), "value": value} for variant, value in values])
    else:
        say(
            *(
                f"{name_variant(variant)}: {as_text(value)}" if variant else as_text(value)
                for variant, value in values
            )
        )
