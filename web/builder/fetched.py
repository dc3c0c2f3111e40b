"""What the site takes from npm, PyPI and Debian, through their own clients."""

import re
import shutil
from pathlib import Path

from builder.work import PINS, BuildError, fetch, kept, run

_PLATFORM = "pyemscripten_2026_0_wasm32"
#: Their makers publish wheels for Pyodide.
WITH_WHEELS = ("uharfbuzz", "pypdfium2")
_FROM_SOURCE = ("pillow", "pyyaml")
_RELEASE = "bookworm"
_PIP = ("pip", "--disable-pip-version-check")


def pins(file: str) -> dict[str, str]:
    return dict(re.findall(r"(?m)^([\w-]+)==?(\S+)$", (PINS / file).read_text()))


def _pinned(names: tuple[str, ...]) -> list[str]:
    return [f"{name}=={pins('python.txt')[name]}" for name in names]


def npm_packages() -> Path:
    def install(folder: Path) -> None:
        shutil.copy(PINS / "package.json", folder)
        fetch("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)

    return kept("npm", (PINS / "package.json").read_text(), "Fetching Pyodide", install) / "node_modules"


def wheels() -> Path:
    """Installed into one folder."""
    wanted = _pinned(WITH_WHEELS)
    flags = ("--no-deps", "--no-compile", "--only-binary", ":all:", "--platform", _PLATFORM)
    return kept(
        "wheels",
        f"{wanted} {_PLATFORM}",
        "Fetching the wheels for Pyodide",
        lambda folder: fetch(*_PIP, "install", *flags, "--upgrade", "--target", folder, *wanted),
    )


def sources() -> Path:
    """Each is unpacked into a folder of its name."""
    python, debian = _pinned(_FROM_SOURCE), pins("debian.txt")

    def download(folder: Path) -> None:
        for name, requirement in zip(_FROM_SOURCE, python, strict=True):
            (archives := folder / f"{name}.download").mkdir()
            fetch(*_PIP, "download", "--no-deps", "--no-binary", name, "--dest", archives, requirement)
            shutil.unpack_archive(next(archives.iterdir()), archives / "unpacked", filter="data")
            next((archives / "unpacked").iterdir()).rename(folder / name)
        _from_debian(debian, folder)

    return kept("sources", f"{python} {debian}", "Fetching the sources of what has no wheel", download)


def _from_debian(wanted: dict[str, str], folder: Path) -> None:
    """From this system's own mirror, with lists apart from the system's, so it needs no root."""
    query = ("--no-release-info", "--format", "$(REPO_URI)", f"Release: {_RELEASE}", "Component: main")
    if not (mirrors := run("apt-get", "indextargets", *query).split()):
        raise BuildError(f"apt has no mirror of Debian 12 ({_RELEASE}). Run web/build on that system.")
    (apt := folder / "apt").joinpath("lists", "partial").mkdir(parents=True)
    (apt / "sources.list").write_text(f"deb-src {mirrors[0]} {_RELEASE} main\n")
    own = {"Etc::SourceList": apt / "sources.list", "Etc::SourceParts": "-", "State::Lists": apt / "lists"}
    client = ["apt-get", *(f"-oDir::{key}={value}" for key, value in (own | {"Cache": apt}).items())]
    # The system's hooks tend the system's lists, which these are not.
    (apt / "no-hooks.conf").write_text(
        "#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n"
    )
    fetch(*client, "-c", apt / "no-hooks.conf", "--error-on=any", "update")
    for name, version in wanted.items():
        fetch(*client, "source", "--only-source", "--download-only", name, folder=apt)
        description = next(apt.glob(f"{name}_*.dsc"))
        if not description.name.startswith(f"{name}_{version}-"):
            raise BuildError(f"Debian has {description.stem}, but pins/debian.txt says {version}.")
        run("dpkg-source", "--extract", description, folder / name)
