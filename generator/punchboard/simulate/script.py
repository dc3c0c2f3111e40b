"""Loads a script inside a worker, and notes which of the game's files it reads."""

import os
import sys
from importlib.util import source_from_cache
from types import ModuleType
from typing import Any

from punchboard.core.fingerprints import fingerprint


class ScriptLoader:
    def __init__(self) -> None:
        self._path, self._modules = list(sys.path), set(sys.modules)
        self._root = ""
        self._libraries: tuple[str, ...] = ()
        #: The digest of each of the game's files as it was when first opened, by its real path.
        self.files: dict[str, str] = {}
        sys.dont_write_bytecode = True
        sys.addaudithook(self._hear)

    def load(self, script: str, root: str) -> ModuleType:
        """Afresh, with the game's files that it imports, so that nothing is left from another variant."""
        for name in sys.modules.keys() - self._modules:
            module = sys.modules[name]
            paths = [
                getattr(module, "__file__", None) or "",
                *getattr(module, "__dict__", {}).get("__path__", ()),
            ]
            if any(path and self._is_the_games(os.path.realpath(path)) for path in paths):
                del sys.modules[name]
        self._root, self.files = os.path.join(root, ""), {}
        # A virtual environment may lie inside the game's folder.
        folders = (os.path.join(os.path.realpath(folder), "") for folder in (*self._path, sys.prefix))
        self._libraries = tuple(folder for folder in folders if not script.startswith(folder))
        os.chdir(os.path.dirname(script))
        sys.path[:] = [os.path.dirname(script), *self._path]
        module = sys.modules["__simulation__"] = ModuleType("__simulation__")
        module.__file__ = script
        with open(script, "rb") as file:
            code = compile(file.read(), script, "exec", dont_inherit=True)
        exec(code, module.__dict__)
        return module

    def _is_the_games(self, path: str) -> bool:
        return bool(self._root) and path.startswith(self._root) and not path.startswith(self._libraries)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(arguments[0], int) or arguments[2] & (os.O_WRONLY | os.O_RDWR):
            return
        path = os.path.realpath(os.fsdecode(arguments[0]))
        if path.endswith(".pyc") and os.path.basename(os.path.dirname(path)) == "__pycache__":
            path = source_from_cache(path)
        if path not in self.files and self._is_the_games(path) and os.path.isfile(path):
            self.files[path] = ""  # the next line is heard too
            with open(path, "rb") as file:
                self.files[path] = fingerprint(file.read())
