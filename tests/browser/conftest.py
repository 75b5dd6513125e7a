"""The built site, a server for it, and a Chromium in which no error goes unnoticed."""

import re
import threading
import zlib
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from liarsdice.host import read_site, write_site
from liarsdice.host.server import listen
from tests.browser.relays import LiveSite, Relay
from tools.browsers import launch_light_chromium
from tools.build.assemble import build_site
from tools.build.toolchain import packages
from tools.static_host import StaticHost

# Generous, so that a busy machine fails nothing: speed is for the benchmark to judge.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS / 3)
REPEATABLE = Path(__file__).with_name("repeatable.js").read_text("utf-8").rstrip(";\n")


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The folder of the built site, shared by all workers. It names no relay. Do not change it."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "service-worker.js").exists():
            write_site(build_site(), folder)
    return folder


@pytest.fixture(scope="session")
def origin(site):
    """The address of the site, with its last slash. It names one relay, on this machine."""
    with listen(site, 0) as server, ExitStack() as running:
        relay = Relay()
        running.callback(relay.kill)
        server.relays = [relay.url]
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_light_chromium(playwright)


@pytest.fixture(scope="session")
def axe_source():
    """axe-core's script. Run it with `page.evaluate`: the page's policy refuses script tags."""
    return (packages() / "axe-core" / "axe.min.js").read_text("utf-8")


class Visitor:
    """Opens pages, and notes every error in them and every request that leaves their origin.

    A socket is such a request too, unless the test has called `allow_sockets`.
    """

    def __init__(self, browser, origin):
        self._browser = browser
        self._origin = origin
        self._contexts = []
        self._expected = []
        self._errors = []
        self._strays = []
        self._sockets_allowed = False
        self._pages = count()

    def __call__(
        self,
        address="",
        *,
        pace="instant",
        init_script=None,
        context=None,
        origin=None,
        wait=True,
        **context_options,
    ):
        """A page at `address` (such as `#daily`) that has finished loading, unless not to `wait`.

        It is a new visitor's, or another tab in `context`. `pace=None` plays at a person's pace.
        """
        origin = origin or self._origin
        page = (context or self.new_context(**context_options)).new_page()
        page.on("console", self._note_message)
        page.on("pageerror", lambda error: self._errors.append(f"{error.name}: {error.message}"))
        page.on("request", lambda request: self._note_request(request.url, origin))
        page.on("websocket", lambda socket: self._note_socket(socket.url))
        page.add_init_script(f"{REPEATABLE}({zlib.crc32(b'%d' % next(self._pages))})")
        if init_script:
            page.add_init_script(init_script)
        page.goto(origin + (f"?pace={pace}" if pace else "") + address, wait_until="commit")
        if wait:
            self.wait(page)
        return page

    def new_context(self, **options):
        """A visitor with nothing stored. Service workers need `service_workers="allow"`."""
        context = self._browser.new_context(**{"service_workers": "block", **options})
        context.set_default_timeout(PATIENCE_MS)
        self._contexts.append(context)
        return context

    def wait(self, page):
        """Wait until `page` has loaded or failed, as after a reload."""
        page.wait_for_selector("body:not([data-phase=loading])", state="attached")

    def expect_errors(self, *patterns):
        """Allow errors that match any of these regular expressions."""
        self._expected += patterns

    def allow_sockets(self):
        """Let pages connect to relays on this machine, and fail to."""
        self._sockets_allowed = True
        self.expect_errors(r"^WebSocket connection to 'ws://127\.0\.0\.1:")

    def leave(self):
        """Close everything, and return what should not have happened."""
        for context in self._contexts:
            context.close()
        errors = [e for e in self._errors if not any(re.search(p, e) for p in self._expected)]
        return errors + self._strays

    def _note_message(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")

    def _note_socket(self, url):
        if not (self._sockets_allowed and urlsplit(url).hostname == "127.0.0.1"):
            self._strays.append(f"A socket was opened: {url}")

    def _note_request(self, url, origin):
        if not url.startswith(("blob:", "data:")) and urlsplit(url)[:2] != urlsplit(origin)[:2]:
            self._strays.append(f"A request left the origin: {url}")


@pytest.fixture
def visit(browser, origin, request):
    """A `Visitor`. The test fails on any error that it was not told to expect."""
    for name in {"host", "live"}.intersection(request.fixturenames):
        request.getfixturevalue(name)  # So that it outlives the pages still fetching from it.
    visitor = Visitor(browser, origin)
    if "live" in request.fixturenames:
        visitor.allow_sockets()
    yield visitor
    problems = visitor.leave()
    assert not problems, "\n".join(problems)


@pytest.fixture(scope="session")
def release(site):
    """The site's files by path."""
    return read_site(site)


@pytest.fixture
def host(release):
    """A `StaticHost` of the test's own, with the site in a sub-path."""
    with StaticHost(release) as host:
        yield host


@pytest.fixture
def live(release):
    """A `LiveSite` of the test's own: three real relays, and the site naming just those."""
    with ExitStack() as running:
        yield LiveSite(release, running)
