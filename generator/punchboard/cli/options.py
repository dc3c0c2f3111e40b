"""Arguments and options that several commands share."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import TYPE_CHECKING, Any

import click
from click.shell_completion import CompletionItem

from punchboard.core.lengths import length
from punchboard.core.values import BadValueError
from punchboard.pipeline.choices import ArgumentError

if TYPE_CHECKING:
    from punchboard.spec.model import Game

Command = Callable[..., Any]
#: Loads the game that a GAME argument names.
Loader = Callable[[str], "Game"]


class _GameName(click.ParamType):  # type: ignore[type-arg, unused-ignore]
    name = "game"

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        from glob import escape, glob

        from punchboard.spec.load import bundled_games

        # Shells take either words or files, so files are offered as words only beside bundled games.
        if incomplete and (ids := [name for name in bundled_games() if name.startswith(incomplete)]):
            return [CompletionItem(name) for name in (*ids, *sorted(glob(f"{escape(incomplete)}*")))]
        if not incomplete:
            return [CompletionItem(name) for name in (*bundled_games(), *sorted(glob("*")))]
        return [CompletionItem(incomplete, type="file")]


class _Length(click.ParamType):  # type: ignore[type-arg, unused-ignore]
    name = "length"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        try:
            return length(value)
        except BadValueError:
            self.fail(f"{value!r} is not a length such as 3, 1.5mm or 0.125in", param, ctx)


GAME = _GameName()
LENGTH = _Length()

_SOURCE_OPTIONS: dict[str, dict[str, Any]] = {
    "root": {
        "type": click.Path(exists=True, file_okay=False),
        "help": "Let the game read files under this folder.",
    },
    "offline": {"is_flag": True, "help": "Use the last copy of a Google sheet."},
    "size": {"metavar": "SIZE", "help": "Bare table: a preset such as tarot, or mm such as 63x88."},
    "count": {"metavar": "COLUMN", "help": "Bare table: the column of quantities."},
    "column": {
        "metavar": "HEADING=ROLE",
        "multiple": True,
        "help": "Bare table: what a column is, such as title, text or none. Repeatable.",
    },
    "sheet": {"metavar": "NAME", "multiple": True, "help": "Bare table: a sheet of a workbook. Repeatable."},
    "all_sheets": {"is_flag": True, "help": "Bare table: every visible sheet."},
    "keep_row": {
        "metavar": "LINE|all",
        "multiple": True,
        "help": "Bare table: this row is a card after all. Repeatable.",
    },
    "encoding": {"metavar": "NAME", "help": "Bare table: the text encoding, such as cp1252."},
    "separator": {"metavar": "CHAR", "help": "Bare table: what stands between cells."},
    "decimal": {"type": click.Choice(("comma", "point")), "help": "Bare table: the decimal mark."},
    "no_header": {"is_flag": True, "help": "Bare table: the first row is an item too."},
    "header_row": {
        "type": click.IntRange(1),
        "metavar": "LINE",
        "help": "Bare table: the line of the header.",
    },
    "markup": {"type": click.Choice(("html",)), "help": "Bare table: tags such as <b> format the text."},
    "theme": {"metavar": "NAME", "help": "The look of the automatic layout, such as fantasy or plain."},
    "font": {"metavar": "FILE", "multiple": True, "help": "Bare table: a font of your own. Repeatable."},
    "backs": {"is_flag": True, "help": "Bare table: give the cards their theme's back."},
    "image_bleed": {"type": LENGTH, "metavar": "MM", "help": "Finished pictures: the bleed that they have."},
}


def source_options(command: Command) -> Command:
    """The flags that say how to read a game. The command gets them as `load`, a `Loader`.

    Among its `games`, the files that a shell gives for `art/*.png` become one.
    """

    @wraps(command)
    def with_loader(**arguments: Any) -> Any:
        from punchboard.pipeline.api import load
        from punchboard.spec.locate import with_pictures_gathered

        source = {name: arguments.pop(name) for name in _SOURCE_OPTIONS}
        source["header"] = not source.pop("no_header")
        source["columns"], source["keep_rows"] = source.pop("column"), source.pop("keep_row")
        if "games" in arguments:
            arguments["games"] = with_pictures_gathered(arguments["games"])
        return command(load=partial(load, **source), **arguments)

    for name, settings in reversed(_SOURCE_OPTIONS.items()):
        click.option(f"--{name.replace('_', '-')}", **settings)(with_loader)
    return with_loader


def variant_options(command: Command) -> Command:
    """`--players` and `--set`. The command gets them as `options`, a mapping."""

    @click.option("--players", metavar="N", help="Short for --set players=N.")
    @click.option(
        "--set", "settings", metavar="OPTION=VALUE", multiple=True, help="Choose an option's value."
    )
    @wraps(command)
    def with_options(players: str | None, settings: Sequence[str], **arguments: Any) -> Any:
        options = {} if players is None else {"players": players}
        for setting in settings:
            name, equals, value = (part.strip() for part in setting.partition("="))
            if not (name and equals):
                raise ArgumentError(f"`--set {setting}` is not OPTION=VALUE, such as `--set lang=de`")
            if options.setdefault(name, value) != value:
                raise ArgumentError(f"`{name}` is set to both {options[name]} and {value}; give one value")
        return command(options=options, **arguments)

    return with_options


def selection_options(command: Command) -> Command:
    click.option("--where", metavar="EXPR", help="Only the pieces for which this is true.")(command)
    return click.option(
        "--only", metavar="COMPONENT", multiple=True, help="Only this component. Repeatable."
    )(command)


def format_option(*formats: str) -> Callable[[Command], Command]:
    choice = click.Choice(formats, case_sensitive=False)
    return click.option("--format", "form", type=choice, default=formats[0], help=f"Default: {formats[0]}.")
