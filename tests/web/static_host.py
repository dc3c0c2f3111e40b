"""A plain static host, which serves the site below its top, gzips it, and notes what it sends."""

import gzip
import mimetypes
import threading
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.paths import REPO

DIST = REPO / "web/dist"
PREFIX = "/some/where/"


@cache
def _gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        host, asked = self.server, self.path.partition("?")[0]
        if asked.endswith(".wasm"):
            host.open.wait()
        if not host.online:
            self.close_connection = True
            return
        name = asked.removeprefix(PREFIX) or "index.html"
        path = host.folder / name
        found = asked.startswith(PREFIX) and path.is_file()
        unchanged = found and self.headers["If-None-Match"] == (tag := f'"{path.stat().st_mtime_ns}"')
        packed = found and path.suffix not in (".bin", ".webp", ".zip")
        body = b"" if unchanged or not found else _gzipped(path) if packed else path.read_bytes()
        (host.sent if found else host.unknown).append((name, len(body)))
        self.send_response(304 if unchanged else 200 if found else 404)
        if found:
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
            self.send_header("ETag", tag)
        if packed:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.online = folder, True
        #: Each file's name and the bytes that it took.
        self.sent, self.unknown = [], []
        #: While this is cleared, Python is held back.
        self.open = threading.Event()
        self.open.set()
        self.address = f"http://127.0.0.1:{self.server_address[1]}{PREFIX}"

    def names(self):
        return " ".join(name for name, _ in self.sent)

    def handle_error(self, *_):
        """A browser drops the requests that it no longer needs."""


@contextmanager
def hosted(folder=DIST):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.open.set()
            host.shutdown()
