"""A static host on this machine, for tests and benchmarks, whose files can change as it runs."""

import gzip
import threading
from collections.abc import Mapping
from functools import cache, partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any, Self
from urllib.parse import urlsplit

from liarsdice.host.server import ADDRESS, MEDIA_TYPES, SiteServer

# As GitHub Pages does it.
CACHE_CONTROL = "max-age=600"


class StaticHost:
    """Serves `files` at `url`, in a sub-path, until it is stopped.

    `requests` lists the path and the bytes sent of each request so far. `types` overrides a path's
    media type. The next request for a path in `fail_once` gets an error.
    """

    def __init__(self, files: Mapping[str, bytes], *, compress: bool = False) -> None:
        self.files = dict(files)
        self.compress = compress
        self.requests: list[tuple[str, int]] = []
        self.types: dict[str, str] = {}
        self.fail_once: set[str] = set()
        self.held: dict[str, threading.Event] = {}
        self.folder = "/games/dice/"
        for data in files.values() if compress else ():
            compressed(data)
        self._server = SiteServer((ADDRESS, 0), partial(_Handler, self))
        self.url = f"http://{ADDRESS}:{self._server.server_port}{self.folder}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def hold(self, path: str) -> None:
        """Leave requests for `path` unanswered until `release_all`."""
        self.held[path] = threading.Event()

    def release_all(self) -> None:
        """Answer every request that was held."""
        while self.held:
            self.held.popitem()[1].set()

    def stop(self) -> None:
        """Refuse all connections from now on."""
        self.release_all()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


@cache
def compressed(data: bytes) -> bytes:
    """`data` as a host would gzip it."""
    return gzip.compress(data, compresslevel=6)


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, host: StaticHost, *connection: Any) -> None:  # noqa: ANN401
        self._host = host
        super().__init__(*connection)

    def do_GET(self) -> None:
        host = self._host
        path = urlsplit(self.path).path.removeprefix(host.folder)
        if not path or path.endswith("/"):
            path += "index.html"
        if held := host.held.get(path):
            held.wait()
        body = host.files.get(path)
        if body is None or path in host.fail_once:
            host.fail_once.discard(path)
            host.requests.append((path, 0))
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE if body else HTTPStatus.NOT_FOUND)
            return
        usual_type = MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", host.types.get(path, usual_type))
        self.send_header("Cache-Control", CACHE_CONTROL)
        if host.compress:
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        host.requests.append((path, len(body)))
        self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.send_response(HTTPStatus.OK)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass
