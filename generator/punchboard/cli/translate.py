"""`punchboard translate`."""

import click

from punchboard.cli.options import GAME, Loader, source_options
from punchboard.cli.terminal import counted, progress_bar, say
from punchboard.core.files import shown
from punchboard.core.values import as_text


@click.command("translate")
@click.argument("game", type=GAME)
@click.argument("lang")
@source_options
def command(game: str, lang: str, load: Loader) -> None:
    """Write every text that prints to a table, for a translator to fill in.

    Run it again after a change: it keeps the work that is done.

    \b
    Examples:
      punchboard translate harbour de
      punchboard build harbour --set lang=de
    """
    from punchboard.pipeline.translating import translate

    loaded = load(game)
    with progress_bar() as progress:
        done = translate(loaded, lang, progress)
    left = f"{done.blank:,} still to translate" if done.blank else "all translated"
    new = f" ({done.new:,} new)" if 0 < done.new < done.texts else ""
    say(f"{shown(done.path)}: {counted(done.texts, 'text')}{new}, {left}.")
    if done.set_aside:
        say(f"Set aside at the end, as the game no longer has the source: {counted(done.set_aside, 'row')}.")
    if lang not in loaded.translations:
        option = loaded.options.get("lang")
        source = "original" if lang == "en" else "en"
        values = dict.fromkeys([*map(as_text, option.values if option else [source]), lang])
        default = (option and option.default) or next(iter(values))
        say(
            f"To build it with `--set lang={lang}`, have these in {shown(loaded.path)}:",
            "  options:",
            f"    lang: {{values: [{', '.join(values)}], default: {default}}}",
            "  translations:",
            f"    {lang}: {lang}.csv",
        )
