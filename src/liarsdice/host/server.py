"""Serves the site to this machine alone."""

import argparse
import errno
import io
import os
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from liarsdice.host.errors import HostError
from liarsdice.host.local_relay import LocalRelay
from liarsdice.host.relays import NAMING_FILES, with_relays

ADDRESS = "127.0.0.1"
# A browser keeps saves by port, so the same one is tried first every time.
USUAL_PORTS = range(5436, 5446)
# A page cached in an earlier run must find the relay, so its port follows from the site's. This
# far off, it is none of those that browsers refuse.
RELAY_PORT_DISTANCE = 11_000
# The system's own table may lack these, or have them wrong.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteHandler(SimpleHTTPRequestHandler):
    """Answers with a folder's files, quietly."""

    extensions_map = MEDIA_TYPES
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    server: "SiteServer"

    def send_head(self) -> io.BytesIO | BinaryIO | None:
        """Name the server's relays on the way out, so that the folder stays fit to publish."""
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        file = Path(self.directory, name)
        if not self.server.relays or name not in NAMING_FILES or not file.is_file():
            return super().send_head()
        body = with_relays({name: file.read_bytes()}, self.server.relays)[name]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", MEDIA_TYPES[file.suffix])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return io.BytesIO(body)

    def send_response(self, code: int, message: str | None = None) -> None:
        """Let the browser keep assets, whose names change with their contents, and nothing else."""
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and self.path.startswith("/assets/")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")

    def log_message(self, format: str, *args: object) -> None:
        """Say nothing."""


class SiteServer(ThreadingHTTPServer):
    """A server that takes a closed tab in its stride."""

    relays: Sequence[str] = ()
    """What the site is to name in place of its own relays, if anything."""
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def handle_error(self, request: Any, client_address: Any) -> None:  # noqa: ANN401
        """Report anything but a dropped connection."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def add_serving_flags(parser: argparse.ArgumentParser) -> None:
    """Add `--port` and `--no-browser`."""
    parser.add_argument(
        "--port",
        type=_port,
        metavar="N",
        help=f"serve on this port (default: {USUAL_PORTS[0]}, or the next free one)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")


def listen(folder: Path, port: int | None) -> SiteServer:
    """A server for `folder`, bound to `port` or a free one. Raises `HostError` if it cannot be."""
    handler = partial(SiteHandler, directory=str(folder))
    if port is None:
        for usual in USUAL_PORTS:
            with suppress(OSError):
                return SiteServer((ADDRESS, usual), handler)
    try:
        return SiteServer((ADDRESS, port or 0), handler)
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        message = f"Cannot serve on port {port}: {cause}. Choose another with --port."
        raise HostError(message) from error


def serve(
    folder: Path,
    port: int | None,
    *,
    open_browser: bool,
    relays: Sequence[str] | None,
    relay_python: Callable[[], Path],
) -> None:
    """Serve `folder` until Ctrl+C, naming `relays`, or else one that `relay_python()` runs here."""
    with listen(folder, port) as server, suppress(KeyboardInterrupt), ExitStack() as running:
        try:
            server.relays = relays or [
                running.enter_context(start_relay(relay_python(), server.server_port)).url
            ]
            notice = f"Live tables meet at {', '.join(server.relays)}"
        except HostError as error:
            notice = f"There is no relay on this machine, so live tables use public ones. {error}"
        if port is None and server.server_port != USUAL_PORTS[0]:
            print(f"Port {USUAL_PORTS[0]} is in use. Games saved there will not show here.")
        url = f"http://{ADDRESS}:{server.server_port}/"
        print(f"Liar's Dice is at {url} (Ctrl+C stops it)\n{notice}", flush=True)
        if open_browser:
            # A text browser would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


def start_relay(python: Path, site_port: int) -> LocalRelay:
    """A relay on the port that goes with the site's, or on any if that is taken."""
    above = site_port + RELAY_PORT_DISTANCE
    with suppress(HostError):
        return LocalRelay(python, above if above < 2**16 else site_port - RELAY_PORT_DISTANCE)
    return LocalRelay(python)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number up to 65535")
    return int(text)
