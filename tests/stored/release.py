"""What a release offers to programs and has put on paper.

To record a release, run this in its checkout: `uv run python tests/stored/release.py`.
"""

import hashlib
import inspect
import json
import subprocess
import tempfile
from collections import Counter
from dataclasses import fields, is_dataclass
from pathlib import Path

import click
from click.testing import CliRunner

import punchboard
from punchboard.cli import main


def surface():
    """Every command, flag, name, parameter and field of a result, a line each."""
    context = click.Context(main)
    for name in main.list_commands(context):
        for parameter in main.get_command(context, name).params:
            for flag in (*parameter.opts, *parameter.secondary_opts):
                yield f"{name} {flag}" if flag.startswith("-") else name
                yield from (f"{name} {flag} {value}" for value in getattr(parameter.type, "choices", ()))
    for name in punchboard.__all__:
        yield name
        if inspect.isfunction(value := getattr(punchboard, name)):
            yield from (f"{name}({parameter})" for parameter in inspect.signature(value).parameters)
        elif is_dataclass(value) and value is not punchboard.Game:
            yield from (f"{name}.{field.name}" for field in fields(value))


def takes(line):
    """Whether a command's flag takes a value, whether or not it lists it as a choice."""
    name, flag, value = line.split()
    command = main.get_command(context := click.Context(main), name)
    (parameter,) = (parameter for parameter in command.params if flag in parameter.opts)
    return parameter.type.convert(value, parameter, context) == value


def json_keys(game):
    """The path to every key in the JSON of the commands that give some."""

    def paths(value, above):
        if isinstance(value, dict):
            for key, entry in value.items():
                yield f"{above}.{key}"
                yield from paths(entry, f"{above}.{key}")
        for entry in value if isinstance(value, list) else ():
            yield from paths(entry, f"{above}[]")

    for command in (["check", game], ["list", game], ["calc", game, "1"], ["stats", game], ["games"]):
        result = CliRunner().invoke(main, [*map(str, command), "--format", "json"])
        if result.exit_code == 0:
            yield from paths(json.loads(result.stdout), command[0])


def printed(game):
    """For each component: how many pieces, and one digest of all that they show."""
    with tempfile.TemporaryDirectory() as out:
        punchboard.build(game, out=out, formats="pdf", printer="none")
        pieces = json.loads(Path(out, "manifest.json").read_text())["box"]
    boxes = {}
    for piece in pieces:
        boxes.setdefault(piece["component"], Counter())[piece["digest"]] += piece["count"]
    return {
        name: f"{box.total()} {hashlib.sha256(repr(sorted(box.items())).encode()).hexdigest()[:16]}"
        for name, box in boxes.items()
    }


def record(folder):
    """The automatic layout is free to improve, so a game that uses it is left out."""
    games = [*sorted(Path().glob("components/*.yaml")), *sorted(Path().glob("docs/gallery/*.yaml"))]
    own = [game for game in games if all(part.layout for part in punchboard.load(game).components.values())]
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], text=True).strip()
    release = {
        "commit": commit,
        "surface": sorted(set(surface())),
        "json": {str(games[0]): sorted(set(json_keys(games[0])))},
        "printed": {game.as_posix(): printed(game) for game in own},
    }
    (folder / f"release-{commit[:7]}.json").write_text(json.dumps(release, indent=1) + "\n")


if __name__ == "__main__":
    record(Path(__file__).parent)
