"""The time from navigation to a playable table, on a first visit and on the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright

from tools.benchmark.figures import Row
from tools.browsers import STAY_HERE, installed_chromium
from tools.static_host import StaticHost

GAME = "?pace=instant#daily/2026-12-25"
CPU_SLOWDOWN = 4
# A browser with a new profile is busy with itself for a while, which a player's is not.
NEW_PROFILE_MS = 1500
NETWORK = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}
# The clock stops in the frame that first waits for the player.
STOPWATCH = """
globalThis.playable = new Promise((resolve) => new MutationObserver(() => {
  const { phase } = document.body.dataset;
  if (phase === "failed") resolve(null);
  if (!/loading|waiting/.test(phase)) requestAnimationFrame(() => resolve(performance.now()));
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] }));
"""
# PyScript says so just before it runs the page's Python.
RUNTIME_UP = "addEventListener('py:ready', () => globalThis.runtimeUp = performance.now(), true);"
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
STARTED_BEFORE = """(time) => [location.href, ...performance.getEntriesByType("resource")
  .filter((entry) => entry.startTime < time).map((entry) => entry.name)]"""


@dataclass(frozen=True)
class Visits:
    """One new visitor's first two visits. Times are in seconds."""

    cold: float
    cached: float
    first_paint: float
    bytes_before_play: int


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """A new browser with nothing stored."""
    with TemporaryDirectory() as profile:
        # A profile on disk, because a private window's cache is too small for the runtime.
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=installed_chromium(), args=[STAY_HERE]
        )
        context.pages[0].wait_for_timeout(NEW_PROFILE_MS)
        yield context
        context.close()


def two_visits(playwright: Playwright, host: StaticHost, *, throttled: bool) -> Visits:
    """Open the game in a new browser with an empty profile, then again in another tab."""
    with new_profile(playwright) as context:
        host.requests.clear()
        page, cold = open_timed(context, host.url + GAME, throttled=throttled)
        first_paint = page.evaluate(FIRST_PAINT) / 1000
        needed = {
            url.removeprefix(host.url).removeprefix(GAME) or "index.html"
            for url in page.evaluate(STARTED_BEFORE, cold * 1000)
        }
        sent = sum(size for path, size in dict(host.requests).items() if path in needed)
        if "service-worker.js" in host.files:
            page.wait_for_selector("body[data-offline=ready]")
        page.close()
        _, cached = open_timed(context, host.url + GAME, throttled=throttled)
    return Visits(cold, cached, first_paint, sent)


def share_table(playwright: Playwright, host: StaticHost, runs: int) -> Iterator[Row]:
    """A cached start, split where our first line of Python runs."""
    yield "A cached start", "The runtime, ms", "Our share, ms", "Ratio"
    with new_profile(playwright) as context:

        def visit(address: str) -> tuple[float, float]:
            page, seconds = open_timed(
                context, host.url + address, throttled=False, script=RUNTIME_UP
            )
            runtime: float = page.evaluate("runtimeUp")
            page.wait_for_selector("body[data-offline=ready]")
            page.close()
            return runtime, 1000 * seconds - runtime

        visit("")
        for name, address in (("The menu", ""), ("A daily", GAME)):
            runtime, ours = map(median, zip(*(visit(address) for _ in range(runs)), strict=True))
            yield name, f"{runtime:.0f}", f"{ours:.0f}", f"{ours / runtime:.2f}"


def open_timed(
    context: BrowserContext, url: str, *, throttled: bool, script: str = ""
) -> tuple[Page, float]:
    """A new tab that runs `script` first, and the seconds until it waits for the player."""
    page = context.new_page()
    page.add_init_script(STOPWATCH + script)
    if throttled:
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.wait_for_timeout(500)  # Let the tab finish opening.
    page.goto(url, wait_until="commit")
    return page, wait_until_playable(page) / 1000


def wait_until_playable(page: Page) -> float:
    """The milliseconds that `STOPWATCH` gives."""
    milliseconds: float | None = page.evaluate("playable")
    if milliseconds is None:
        raise RuntimeError("The page failed to start.")
    return milliseconds
