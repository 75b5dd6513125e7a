"""How soon a returning player sees their own page, and what that costs the start."""

import sys
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import BrowserContext, Playwright

from tools.benchmark.figures import Row
from tools.benchmark.start_up import GAME, new_profile, open_timed
from tools.benchmark.stock import stock_site
from tools.browsers import page_player
from tools.static_host import StaticHost

FINISHED = "?pace=instant#daily/2026-12-24"
PAGES = {"Home": "?pace=instant", "A game under way": GAME, "A result": FINISHED}
# The clock stops at the first task after the frame that has the placeholder.
SEEN = """
new MutationObserver(() => {
  if (document.body.dataset.placeholder !== "shown") return;
  requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => globalThis.seen ??= performance.now();
    channel.port2.postMessage(null);
  });
}).observe(document, { subtree: true, attributeFilter: ["data-placeholder"] });
"""
WITHOUT = """
for (const key of Object.keys(localStorage)) {
  if (key.startsWith("liarsdice-placeholder ")) localStorage.removeItem(key);
}
"""


def returning_table(playwright: Playwright, game: StaticHost, runs: int) -> Iterator[Row]:
    """One player comes back again and again, throttled and with everything cached."""
    with new_profile(playwright) as context, StaticHost(stock_site(), compress=True) as stock:
        open_timed(context, stock.url, throttled=False)[0].close()
        page, _ = open_timed(context, game.url + FINISHED, throttled=False)
        page.evaluate(page_player())
        page.wait_for_selector("body[data-offline=ready]")
        page.close()
        open_timed(context, game.url + GAME, throttled=False)[0].close()
        stock_times: list[float] = []
        times: dict[str, list[tuple[float, float, float]]] = {name: [] for name in PAGES}
        for run in range(runs):
            print(f"Return {run + 1} of {runs}", file=sys.stderr)
            page, seconds = open_timed(context, stock.url, throttled=True)
            page.close()
            stock_times.append(seconds)
            for name, address in PAGES.items():
                times[name].append(_two_returns(context, game.url + address))
    yield "Coming back to", "Seen, s", "Stock page, s", "Ratio", "Live, s", "Live without it, s"
    theirs = median(stock_times)
    for name, visits in times.items():
        seen, live, bare = map(median, zip(*visits, strict=True))
        yield (
            name,
            f"{seen:.2f}",
            f"{theirs:.2f}",
            f"{seen / theirs:.3f}",
            f"{live:.2f}",
            f"{bare:.2f}",
        )


def _two_returns(context: BrowserContext, url: str) -> tuple[float, float, float]:
    """Seconds until the page is seen, until it is live, and until then with no placeholder."""
    page, bare = open_timed(context, url, throttled=True, script=WITHOUT)
    page.wait_for_function(
        "() => Object.keys(localStorage).some((key) => key.endsWith(' ' + location.hash.slice(1)))"
    )
    page.close()
    page, live = open_timed(context, url, throttled=True, script=SEEN)
    seen: float | None = page.evaluate("globalThis.seen")
    page.close()
    if seen is None:
        raise RuntimeError(f"{url} showed no placeholder.")
    return seen / 1000, live, bare
