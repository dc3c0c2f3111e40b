"""The files of a new game that come from `starter/`."""

import json
import re
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from urllib.parse import quote, urlsplit

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from punchboard.core.files import bundled_root

#: By path within the game's folder: the content, or the file to copy.
Files = dict[str, bytes | Path]

SPEC, CHECKS, RULES = "game.yaml", "checks.yaml", "rules.md"
WORKFLOW, IGNORE = ".github/workflows/check.yml", ".gitignore"
_STARTER = Path(__file__).with_name("starter")


def starter_game(title: str) -> Files:
    return {
        SPEC: filled(SPEC, title=title),
        "cards.csv": _STARTER / "cards.csv",
        CHECKS: filled(CHECKS),
        RULES: filled(RULES),
    }


def with_tooling(game: Mapping[str, bytes | Path]) -> Files:
    """The game's files, with the schemas that editors complete from and the CI workflow."""
    files = dict(game)
    for name, schema in ((SPEC, "schema/game.schema.json"), (CHECKS, "schema/checks.schema.json")):
        if isinstance(text := files.get(name), bytes):
            text = re.sub(rb"\A# yaml-language-server:.*\n", b"", text)
            files[name] = f"# yaml-language-server: $schema={schema}\n".encode() + text
            files[schema] = bundled_root() / schema
    return files | {WORKFLOW: filled("workflow.yml", source=install_source()), IGNORE: b"output/\n"}


def filled(name: str, /, **values: object) -> bytes:
    # Specs, rulebooks and workflows all have a use of their own for Jinja's usual braces.
    starter = Environment(
        *("<%", "%>", "<<", ">>", "<#", "#>"),
        loader=FileSystemLoader(_STARTER),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    starter.filters["quoted"] = _quoted
    return starter.get_template(f"{name}.jinja").render(values).encode()


def _quoted(value: object) -> str:
    """One line of YAML that reads back as this value. It has quotes only where it needs them."""
    if not isinstance(value, str):
        return json.dumps(value)
    plain = re.fullmatch(r"[^\W\d][\w .,()'=<>-]*(?<! )", value) and yaml.safe_load(value) == value
    return (
        value if plain else yaml.safe_dump(value, default_style='"', allow_unicode=True, width=2**30).strip()
    )


def install_source() -> str | None:
    """What pip needs to install this very commit on another machine, if it came from a git server."""
    try:
        record = json.loads(metadata.distribution("punchboard").read_text("direct_url.json") or "")
        url, git = urlsplit(record["url"]), record["vcs_info"]
        if git["vcs"] != "git" or url.scheme not in ("https", "http", "ssh", "git") or not url.hostname:
            return None
        # Any other user name may be a token, and so may a query.
        user = "git@" if url.scheme == "ssh" and url.username == "git" else ""
        address = f"{url.scheme}://{user}{url.netloc.rpartition('@')[2]}{url.path}@{git['commit_id']}"
    except (metadata.PackageNotFoundError, ValueError, KeyError, TypeError):
        return None
    below = f"#subdirectory={record['subdirectory']}" if record.get("subdirectory") else ""
    return quote(f"git+{address}{below}", safe="+:/@#=%[]")
