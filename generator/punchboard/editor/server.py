"""Carries messages over HTTP. It listens on loopback only, and no address on it leads to a game's file."""

import gc
import re
import socketserver
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qsl

from punchboard.core import limits
from punchboard.editor.engine import Engine
from punchboard.editor.page import plain_page
from punchboard.pipeline.choices import ArgumentError
from punchboard.pipeline.results import CheckReport
from punchboard.render.html import render_page

HOST, USUAL_PORT = "127.0.0.1", 8765
STATIC = Path(__file__).with_name("static")
#: A web site can point a name of its own at this address, but its requests then carry that name.
#: Any port will do, since a tunnel may change it.
_OWN_NAME = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?", re.IGNORECASE)
_ASSET = re.compile(r"/((?:[a-z-]+/)*[a-z-]+\.(js|css|svg))")
_KINDS = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
#: Another site's page cannot send this type without asking first, and that is never granted.
MESSAGE_TYPE = "application/x-punchboard"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data: blob:; "
        "style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, engine: Engine, port: int) -> None:
        self.engine = engine
        #: Hold it to use the engine.
        self.lock = threading.Lock()
        self.last_message = 0.0
        super().__init__((HOST, port), _Handler)

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"

    def follow(self, stop: threading.Event, told: Callable[[CheckReport], None]) -> None:
        """Check the game after each save, until `stop` is set. An open page does that itself."""
        engine, last, busy, quiet = self.engine, None, False, 0
        while not stop.wait(0.002 if busy else 0.05):
            with self.lock:
                busy = time.monotonic() - self.last_message > 1 and engine.work()
                session = engine.session
                quiet = 0 if session is None or session.checking or session.report is not last else quiet + 1
                if quiet == 100:
                    gc.collect()  # a revision is full of cycles, and commands seldom look for those
            if session and not session.checking and session.report is not last:
                told(last := session.report)

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser drops the requests that it no longer needs.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)  # type: ignore[arg-type]


@contextmanager
def serving(engine: Engine, port: int | None = None) -> Iterator[Server]:
    """Serve in the background. With no `port`, any free one serves."""
    with listen(engine, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def listen(engine: Engine, port: int | None) -> Server:
    # The next few come first, so that a second game also keeps its address from run to run.
    for number in [*range(USUAL_PORT, USUAL_PORT + 10), 0] if port is None else [port]:
        try:
            return Server(engine, number)
        except OSError as cause:
            reason = cause.strerror
    raise ArgumentError(f"port {number} cannot be used ({reason}); leave `--port` out to get a free one")


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def do_GET(self) -> None:
        engine, session = self.server.engine, self.server.engine.session
        path, _, query = self.path.partition("?")
        asset = _ASSET.fullmatch("/main.js" if path == "/preview.js" else path)
        if not _OWN_NAME.fullmatch(self.headers.get("Host", "")):
            self._send(f"Open the page at {HOST} or localhost.", status=HTTPStatus.FORBIDDEN)
        elif path == "/version":
            self._send(f"{session.version:x}{' reading' * session.checking}" if session else "0")
        elif path == "/":
            page = (STATIC / "index.html").read_text(encoding="utf-8")
            if session and not engine.editable:
                with self.server.lock:
                    while engine.work(1):
                        pass
                    page = plain_page(page, session, dict(parse_qsl(query)))
            self._send(page, "text/html")
        elif path == "/preview.css":
            self._send(render_page("preview.css"), "text/css")
        elif asset and (STATIC / asset[1]).is_file():
            self._send((STATIC / asset[1]).read_bytes(), _KINDS[asset[2]])
        else:
            with self.server.lock:
                picture = engine.pictures.svg(path.removeprefix("/pictures/").removesuffix(".svg"))
            if picture is None:
                self._send("There is nothing here.", status=HTTPStatus.NOT_FOUND)
            else:
                self._send(picture, "image/svg+xml", cache="private, max-age=86400, immutable")

    def do_POST(self) -> None:
        """A message, and likewise its answer, is one line of JSON and then any bytes."""
        host, length = self.headers.get("Host", ""), self.headers.get("Content-Length", "")
        own = _OWN_NAME.fullmatch(host) and self.headers.get("Origin") == f"http://{host}"
        if not (own and self.path == "/message" and self.headers.get("Content-Type") == MESSAGE_TYPE):
            self.close_connection = True
            self._send("Messages are taken only from this editor's own page.", status=HTTPStatus.FORBIDDEN)
        elif not re.fullmatch("[0-9]{1,12}", length) or int(length) > limits.UNPACKED_BYTES:
            self.close_connection = True
            self._send("That is too much to send at once.", status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            text, _, data = self.rfile.read(int(length)).partition(b"\n")
            self.server.last_message = time.monotonic()
            with self.server.lock:
                reply = self.server.engine.answer(text.decode(errors="replace"), data)
            self._send(reply.json.encode() + b"\n" + reply.data, MESSAGE_TYPE)

    def _send(
        self,
        body: str | bytes,
        kind: str = "text/plain",
        *,
        status: int = HTTPStatus.OK,
        cache: str = "no-store",
    ) -> None:
        # A file's name may hold bytes that are not text.
        body = body.encode(errors="replace") if isinstance(body, str) else body
        self.send_response(status)
        own = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": len(body), "Cache-Control": cache}
        if self.server.engine.editable:  # or another site could have its visitor click here unawares
            own["X-Frame-Options"] = "DENY"
        for name, value in (_HEADERS | own).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the game's faults."""
