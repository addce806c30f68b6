"""A gzip-capable loopback server that counts what it sends and can act as a slow link."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

CHUNK = 16_384
TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}


@dataclass(frozen=True)
class Link:
    bytes_per_second: float
    round_trip: float


@dataclass(frozen=True)
class Body:
    content: bytes
    gzipped: bool


def bodies(folder: Path, probe: str) -> dict[str, Body]:
    """Every file, compressed beforehand where that helps, with `probe` at the top of each page."""
    served = {}
    for path in filter(Path.is_file, folder.rglob("*")):
        content = path.read_bytes()
        if path.suffix == ".html":
            content = content.replace(b"<head>", f"<head><script>{{{probe}}}</script>".encode(), 1)
        packed = gzip.compress(content, 6)
        helps = len(packed) < 0.99 * len(content)
        served[f"/{path.relative_to(folder).as_posix()}"] = Body(
            packed if helps else content, helps
        )
    return served


class Server(ThreadingHTTPServer):
    def __init__(self, files: Mapping[str, Body], link: Link | None, withhold: str | None) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.link, self.withhold = files, link, withhold
        self.address = f"http://127.0.0.1:{self.server_port}"
        self._sent: list[tuple[float, int]] = []
        self._free_at = 0.0
        self._lock = threading.Lock()

    def pace(self, size: int) -> None:
        """All connections share the link's bandwidth."""
        if self.link:
            with self._lock:
                start = max(self._free_at, time.monotonic() - 0.02)
                self._free_at = until = start + size / self.link.bytes_per_second
            time.sleep(max(0.0, until - time.monotonic()))
        self._sent.append((time.time(), size))

    def bytes_until(self, moment: float) -> int:
        return sum(size for when, size in self._sent if when <= moment)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        server = self.server
        path = self.path.partition("?")[0]
        path += "index.html" * path.endswith("/")
        time.sleep(server.link.round_trip if server.link else 0)
        if path not in server.files or (server.withhold and server.withhold in path):
            self.send_error(404)
            return
        body = server.files[path]
        kind = TYPES.get(Path(path).suffix) or mimetypes.guess_type(path)[0]
        self.send_response(200)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body.content)))
        self.send_header("Cache-Control", "max-age=600")
        if body.gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        size = CHUNK if server.link else len(body.content) + 1
        for start in range(0, len(body.content), size):
            chunk = body.content[start : start + size]
            server.pace(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(
    files: Mapping[str, Body], link: Link | None = None, withhold: str | None = None
) -> Iterator[Server]:
    with Server(files, link, withhold) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
