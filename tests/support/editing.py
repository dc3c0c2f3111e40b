"""Talks to the editor's engine as its page does."""

import io
import json

from PIL import Image

from punchboard.editor.engine import Engine


class Page:
    def __init__(self, game, home, *, editable=True, **flags):
        self.engine, self.component, self.status = Engine(home, editable=editable), None, {}
        if game is not None:
            self.engine.open(str(game), flags)
            self.component = next((part["name"] for part in self.ask("game")["components"]), None)

    def send(self, kind, /, files=None, **entries):
        """The whole answer, with any bytes under `data`."""
        if files is not None:
            entries["files"] = [{"name": name, "size": len(data)} for name, data in files.items()]
        message = json.dumps({"type": kind, "component": self.component, **entries})
        reply = self.engine.answer(message, b"".join((files or {}).values()))
        answer = json.loads(reply.json) | {"data": reply.data}
        self.status = answer["status"]
        return answer

    def ask(self, kind, /, **entries):
        answer = self.send(kind, **entries)
        assert "result" in answer, answer
        return answer["result"]

    def checked(self):
        """The faults, once the whole game is checked."""
        self.engine.session.catch_up()
        self.engine.session.finish()
        return self.ask("faults")

    def element(self, name, **piece):
        """The first of this name on a piece, with its `values`."""
        found = next(one for one in self.ask("piece", **piece)["elements"] if one["names"][-1] == name)
        return found | self.ask("piece", element=found["id"], **piece)["selected"]

    def on(self, name, kind, /, **entries):
        """The answer to an edit of the element of this name."""
        piece = {key: entries[key] for key in ("component", "index", "back") if key in entries}
        return self.send(kind, element=self.element(name, **piece)["id"], **entries)

    def picture(self, **piece):
        """Its key, which is the same exactly when the piece looks the same."""
        return self.ask("piece", **piece)["picture"]["key"]

    def cells(self, **entries):
        return [row["cells"] for row in self.ask("table", **entries)["some"]]


def write(folder, **files):
    """`game_yaml="…"` writes game.yaml."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / ".".join(name.rsplit("_", 1))
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def png(color, size=(600, 600)):
    Image.new("RGB", size, color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
