"""The command line."""

from importlib import import_module
from typing import Any

import click

#: Each is the function `command` in the module of its name, which is imported only when it is needed.
COMMANDS = (
    "new",
    "read",
    "edit",
    "preview",
    "build",
    "check",
    "list",
    "calc",
    "stats",
    "simulate",
    "solve",
    "translate",
    "site",
    "games",
    "calibrate",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"punchboard.cli.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from punchboard.core.diagnostics import suggest

            ctx.fail(f"there is no command {args[0]!r}; {suggest(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        from punchboard.cli.running import clean_exits

        with clean_exits():
            return super().invoke(ctx)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="punchboard", message="punchboard %(version)s")
def main() -> None:
    """Print-and-play components from YAML or a spreadsheet, checked against the game's rules.

    \b
    Examples:
      punchboard build cards.csv
      punchboard build fox-and-weasel --players 8 --paper letter
      punchboard build --help

    Exit status: 0 fine, 1 the game has errors, 2 the command line is wrong.
    """
