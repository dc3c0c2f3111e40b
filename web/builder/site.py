"""Puts the site together. A file's name holds its digest, so a browser can keep it for good."""

import gzip
import json
import re
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from punchboard_web.zips import MOST_FILES

from builder import carried, compiled, fetched, packs, pictures
from builder.licences import licences
from builder.work import WEB, digest
from punchboard.core import limits
from punchboard.editor.server import STATIC

Json = dict[str, Any]
_SCRIPTS = {
    "bidi": "bidi-js/dist/bidi.min.mjs",
    "fflate": "fflate/esm/browser.js",
    "resvg": "@resvg/resvg-wasm/index.mjs",
}
#: Each drawing gets a new instance, so nothing of an earlier one may be freed later, in the wrong memory.
_RESVG_AT_ONCE = b"""
var FinalizationRegistry;
export function initNow(module) {
  __wbg_finalize_init(new WebAssembly.Instance(module, __wbg_get_imports()), module);
  initialized = true;
}
"""


class Site:
    """Its files, by path."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        #: All that is not the page itself: see `Part` in page/browser.d.ts.
        self.parts: list[Json] = []

    def put(self, name: str, data: bytes) -> str:
        path = PurePosixPath(name)
        self.files[file := str(path.with_suffix(f".{digest(data)}{path.suffix}"))] = data
        return file

    def put_folder(self, name: str, files: dict[str, bytes]) -> str:
        """For files that find each other by name."""
        folder = f"{name}.{digest(*(part for file in sorted(files.items()) for part in file))}"
        self.files |= {f"{folder}/{path}": data for path, data in files.items()}
        return folder

    def part(self, file: str, title: str = packs.ENGINE, *, pack: bool = False) -> Json:
        about = {"file": file, "bytes": len(self.files[file]), "title": title}
        self.parts.append(about | {"first": title == packs.ENGINE, "pack": pack})
        return self.parts[-1]


def site(site_url: str) -> dict[str, bytes]:
    npm, sources = fetched.npm_packages(), fetched.sources()
    modules, packages = compiled.extensions(sources, npm / "pyodide"), carried.packages(fetched.wheels())
    print("Putting the site together", flush=True)
    made = Site()
    resvg = gzip.compress((npm / "@resvg/resvg-wasm/index_bg.wasm").read_bytes(), mtime=0)
    built = pictures.first_screen(made.put) | {
        "release": version("punchboard"),
        "siteUrl": site_url,
        "limits": {"files": MOST_FILES, "bytes": limits.UNPACKED_BYTES},
        "pyodide": _python(made, npm / "pyodide", packs.packs(carried.files(packages, modules))),
        "resvg": made.part(made.put("packs/resvg.bin", resvg), "the program that draws SVG pictures"),
        "parts": made.parts,
    }
    pages = Environment(
        loader=FileSystemLoader(WEB), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    made.files["licences.html"] = (
        pages.get_template("licences.html").render(licences=licences(packages, npm, sources)).encode()
    )
    app = _app(npm, built)
    styles = re.findall(r'rel="stylesheet" href="(.*?)"', (STATIC / "index.html").read_text(encoding="utf-8"))
    scripts = [
        path for path in app if path.endswith(".js") and not path.startswith(("worker/", "libraries/"))
    ]
    index = pages.get_template("index.html").render(
        app=made.put_folder("app", app), styles=[*styles, "browser/browser.css"], scripts=sorted(scripts)
    )
    made.files |= {"index.html": index.encode(), "icon.svg": (STATIC / "icon.svg").read_bytes()}
    return made.files | {"service-worker.js": _service_worker(made)}


def _python(made: Site, pyodide: Path, own: list[packs.Pack]) -> Json:
    library, seldom = packs.standard_library(pyodide)
    listing = {}
    for pack in (*own, seldom):
        # A server would call `.gz` an encoding, and some browsers would then unpack it and others not.
        listing[file := made.put(f"packs/{pack.name}.bin", pack.data)] = pack.files
        made.part(file, pack.title, pack=True)
    # Not every server knows `.mjs` for a script.
    names = {
        "loader.js": "pyodide.mjs",
        "runtime.js": "pyodide.asm.mjs",
        "pyodide.asm.wasm": "pyodide.asm.wasm",
    }
    folder = made.put_folder(
        "pyodide", {name: (pyodide / source).read_bytes() for name, source in names.items()}
    )
    loader, runtime, _ = (made.part(f"{folder}/{name}") for name in names)
    return {
        "loader": loader,
        "runtime": runtime,
        "library": made.part(made.put("packs/standard-library.zip", library)),
        "listing": made.part(
            made.put("packs/listing.json", json.dumps(listing, separators=(",", ":")).encode())
        ),
        "sitePackages": packs.SITE_PACKAGES,
        "info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
    }


def _app(npm: Path, built: Json) -> dict[str, bytes]:
    """The editor's page, with the browser's files over it."""
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in (STATIC, WEB / "page")
        for path in folder.rglob("*")
        if path.suffix in (".js", ".css")
    }
    files |= {f"libraries/{name}.js": (npm / source).read_bytes() for name, source in _SCRIPTS.items()}
    files |= {f"browser/{style.lower()}.woff": pictures.typeface(style) for style in ("Regular", "Bold")}
    files["libraries/resvg.js"] += _RESVG_AT_ONCE
    return files | {"built.js": f"export const BUILT = {json.dumps(built)};\n".encode()}


def _service_worker(made: Site) -> bytes:
    first = [part["file"] for part in made.parts if part["first"]]
    others = [part["file"] for part in made.parts if not part["first"]] + ["licences.html"]
    listed = {
        "version": digest(*(made.files[name] for name in ("index.html", "licences.html", "icon.svg"))),
        "shell": sorted({*made.files} - {*first, *others}),
        "first": first,
        "others": others,
    }
    script = (WEB / "service-worker.js").read_text(encoding="utf-8")
    return script.replace('"{{ site }}"', json.dumps(json.dumps(listed))).encode()
