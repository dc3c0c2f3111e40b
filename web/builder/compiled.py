"""Pillow's and PyYAML's C parts for Pyodide, from their unchanged sources."""

import os
import re
import shutil
import sysconfig
import zipfile
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from builder.fetched import pins
from builder.work import PINS, WORK, digest, kept, run

T = TypeVar("T")

#: Those of Pyodide's own ABI.
_ABI = ("-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
_FLAGS = ("-O2", "-DNDEBUG", *_ABI)
_SUFFIX = ".cpython-314-wasm32-emscripten.so"
_CORES = os.cpu_count() or 1
#: Each library's folder among the sources, its targets, and what cmake is to turn off.
_LIBRARIES = {
    "libjpeg-turbo": ("jpeg-static", "WITH_SIMD ENABLE_SHARED WITH_TURBOJPEG"),
    "tiff": ("tiff", "cxx tiff-tools tiff-tests tiff-contrib tiff-docs webp"),
    "libwebp": ("webp webpdemux libwebpmux", "WEBP_ENABLE_SIMD WEBP_USE_THREAD WEBP_BUILD_EXTRAS"),
    "libyaml": ("yaml", "BUILD_TESTING"),
}


def extensions(sources: Path, pyodide: Path) -> Path:
    """A folder with the modules, laid out as they are installed."""
    recipe = Path(__file__).read_bytes(), (PINS / "conda.txt").read_bytes()
    inputs = digest(*recipe, (sources / ".inputs").read_bytes(), (pyodide / "package.json").read_bytes())

    def make(folder: Path) -> None:
        _python_headers(pyodide, folder / "include")
        # Pillow calls Pyodide's zlib, as on Linux it calls the system's. zlib-ng would give other bytes.
        for header in ("zlib.h", "zconf.h"):
            shutil.copy(WORK / "tools/include" / header, folder / "include")
        names = list(_LIBRARIES)
        # cmake's trials use one core. The first comes first, since tiff needs its headers.
        for together in (names[:1], names[1:]):
            _on_every_core(lambda name: _library(sources / name, folder, *_LIBRARIES[name]), together)
        _pillow(sources, folder)
        _pyyaml(sources, folder)

    return kept("compiled", inputs, "Compiling Pillow and PyYAML, for a few minutes", make) / "modules"


def _on_every_core(work: Callable[[T], object], tasks: Iterable[T]) -> None:
    with ThreadPoolExecutor(_CORES) as pool:
        list(pool.map(work, tasks))


def _python_headers(pyodide: Path, folder: Path) -> None:
    """This Python's, with each setting in `pyconfig.h` as Pyodide was built."""
    shutil.copytree(sysconfig.get_path("include"), folder)
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        source = library.read(next(name for name in library.namelist() if name.startswith("_sysconfigdata")))
    exec(source, names := dict[str, Any]())
    settings = names["build_time_vars"]

    def line(match: re.Match[str]) -> str:
        name = match[1] or match[2]
        return (
            f"#define {name} {settings[name]}" if settings.get(name) else "" if name in settings else match[0]
        )

    header = folder / "pyconfig.h"
    header.write_text(re.sub(r"(?m)^(?:#define (\w+) .*|/\* #undef (\w+) \*/)$", line, header.read_text()))


def _library(source: Path, folder: Path, targets: str, off: str) -> None:
    """Its archives go to `lib`, and its headers to `include`."""
    build = folder / source.name
    options = {
        "CMAKE_C_FLAGS": " ".join(_FLAGS),
        "CMAKE_C_FLAGS_RELEASE": "",
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_POLICY_VERSION_MINIMUM": "3.5",
        # A trial is not linked, which saves minutes and the wasm-opt that this emcc cannot drive.
        "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
        "BUILD_SHARED_LIBS": "OFF",
        "ZLIB_LIBRARY": "z",
        "JPEG_LIBRARY": folder / "lib/libjpeg.a",
        "ZLIB_INCLUDE_DIR": folder / "include",
        "JPEG_INCLUDE_DIR": folder / "include",
    }
    options |= dict.fromkeys(off.split(), "OFF")
    run(
        "emcmake", "cmake", "-S", source, "-B", build, *(f"-D{key}={value}" for key, value in options.items())
    )
    run("cmake", "--build", build, "--parallel", str(_CORES), "--target", *targets.split())
    (folder / "lib").mkdir(exist_ok=True)
    for archive in build.rglob("*.a"):
        shutil.copy(archive, folder / "lib")
    for pattern in ("j*.h", "libtiff/tiff*.h", "include/yaml.h"):
        for header in (*source.glob(pattern), *build.glob(pattern)):
            shutil.copy(header, folder / "include")


def _pillow(sources: Path, folder: Path) -> None:
    own = sources / "pillow/src"
    version = f'-DPILLOW_VERSION="{pins("python.txt")["pillow"]}"'
    flags = [version, f"-I{own}/libImaging", f"-I{sources}/lcms2/include", f"-I{sources}/libwebp/src"]
    main = [
        own / f"{name}.c" for name in ("_imaging", "decode", "encode", "map", "display", "outline", "path")
    ]
    codecs = ["-DHAVE_LIBJPEG", "-DHAVE_LIBZ", "-DHAVE_LIBTIFF"]
    _module("PIL/_imaging", [*main, *own.glob("libImaging/*.c")], flags + codecs, ["tiff", "jpeg"], folder)
    modes = own / "libImaging/Mode.c"
    colours = [own / "_imagingcms.c", modes, *sources.glob("lcms2/src/*.c")]
    _module("PIL/_imagingcms", colours, [*flags, "-DCMS_NO_PTHREADS"], [], folder)
    _module("PIL/_webp", [own / "_webp.c", modes], flags, ["webpmux", "webpdemux", "webp"], folder)


def _pyyaml(sources: Path, folder: Path) -> None:
    run("cython", "yaml/_yaml.pyx", "-o", folder / "_yaml.c", folder=sources / "pyyaml")
    _module("yaml/_yaml", [folder / "_yaml.c"], [f"-I{sources}/pyyaml/yaml"], ["yaml"], folder)


def _module(name: str, files: Sequence[Path], flags: list[str], libraries: list[str], folder: Path) -> None:
    (objects := folder / "objects" / name).mkdir(parents=True)
    (made := folder / "modules" / f"{name}{_SUFFIX}").parent.mkdir(parents=True, exist_ok=True)
    # No path of the machine that builds it gets into a module.
    command = ["emcc", "-c", *_FLAGS, *flags, f"-I{folder}/include", f"-ffile-prefix-map={folder.parent}=."]
    shares = filter(None, (files[core::_CORES] for core in range(_CORES)))
    _on_every_core(lambda share: run(*command, *share, folder=objects), shares)
    archives = [folder / "lib" / f"lib{library}.a" for library in libraries]
    # At any higher level emcc runs wasm-opt, with flags that the one beside it refuses.
    linking = ["-O0", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS=_PyInit_{Path(name).name}", "-Wl,--strip-all"]
    run("emcc", *_ABI, *linking, *sorted(objects.iterdir()), *archives, "-o", made)
