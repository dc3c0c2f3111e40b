"""The preview's server. It listens on loopback only, and no address on it leads to a file."""

import re
import socketserver
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl

from punchboard.editor.page import preview_page
from punchboard.editor.session import Session
from punchboard.pipeline.choices import ArgumentError
from punchboard.render.html import render_page

HOST, USUAL_PORT = "127.0.0.1", 8765
#: A web site can point a name of its own at this address, but its requests then carry that name.
#: Any port will do, since a tunnel may change it.
_OWN_NAME = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?", re.IGNORECASE)
_ASSETS = {"/preview.css": "text/css", "/preview.js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src 'self' data:; "
        "style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def serving(session: Session, port: int | None = None) -> Iterator[str]:
    """Serve in the background, and give the address. With no `port`, any free one serves."""
    with _listen(session, port) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_address[1]}/"
        finally:
            server.shutdown()


def _listen(session: Session, port: int | None) -> "_Server":
    # The next few come first, so that a second preview also keeps its address from run to run.
    for number in [*range(USUAL_PORT, USUAL_PORT + 10), 0] if port is None else [port]:
        try:
            return _Server(session, number)
        except OSError as cause:
            reason = cause.strerror
    raise ArgumentError(f"port {number} cannot be used ({reason}); leave `--port` out to get a free one")


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, session: Session, port: int) -> None:
        self.session = session
        super().__init__((HOST, port), _Handler)

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser drops the pictures that it no longer needs.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)  # type: ignore[arg-type]


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60

    def do_GET(self) -> None:
        session = self.server.session
        path, _, query = self.path.partition("?")
        if not _OWN_NAME.fullmatch(self.headers.get("Host", "")):
            self._send(f"Open the preview at {HOST} or localhost.", status=HTTPStatus.FORBIDDEN)
        elif path == "/version":
            self._send(session.version + " reading" * session.reading)
        elif path in _ASSETS:
            self._send(render_page(path[1:]), _ASSETS[path])
        elif path == "/":
            with session.lock:
                page = preview_page(session, dict(parse_qsl(query)))
            self._send(page, "text/html")
        else:
            with session.lock:
                picture = session.album.svg(path)
            if picture is None:
                self._send("There is nothing here.", status=HTTPStatus.NOT_FOUND)
            else:
                self._send(picture, "image/svg+xml", cache="private, max-age=86400, immutable")

    def _send(
        self, text: str, kind: str = "text/plain", *, status: int = HTTPStatus.OK, cache: str = "no-store"
    ) -> None:
        body = text.encode(errors="replace")  # a file's name may hold bytes that are not text
        self.send_response(status)
        own = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": len(body), "Cache-Control": cache}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for the game's faults."""
