"""A live table on this machine: `python -m tools.benchmark.live` prints its table of figures."""

import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from liarsdice.host import with_relays
from liarsdice.host.local_relay import LocalRelay
from tools.browsers import launch_chromium
from tools.build.assemble import build_site
from tools.live_page import join, open_table, start
from tools.static_host import StaticHost

PLAYERS, RELAYS, MOVES, REJOINS = 3, 3, 200, 5
BETWEEN_MOVES_MS = 150

# Pages of one browser share a clock. A paint is the first task after the frame that has the change.
WATCH = """
const now = () => performance.timeOrigin + performance.now();
const painted = (note) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => note(now());
  channel.port2.postMessage(null);
});
addEventListener("keydown", ({ timeStamp }) => {
  globalThis.pressedAt = performance.timeOrigin + timeStamp;
}, true);
let before;
new MutationObserver(() => {
  if (document.body && document.body.dataset.phase !== "loading") globalThis.upAt ??= now();
  const felt = document.querySelector(".felt");
  const moves = felt && `${felt.querySelectorAll(".history li").length}/${
    !!felt.querySelector(".shout")
  }`;
  if (moves && moves !== before) painted((at) => globalThis.paintedAt = at);
  before = moves;
}).observe(document, { childList: true, subtree: true, attributeFilter: ["data-phase"] });
"""


def _mover(pages: list[Page]) -> Page:
    while True:
        for page in pages:
            phase = page.get_attribute("body", "data-phase")
            if phase == "over":
                raise SystemExit(f"The game ended before move {MOVES}.")
            if phase == "reveal":
                page.keyboard.press("n")
        for page in pages:
            if page.get_attribute("body", "data-phase") == "your-turn":
                page.wait_for_timeout(BETWEEN_MOVES_MS)
                if not any(p.get_attribute("body", "data-phase") == "reveal" for p in pages):
                    return page


def move_waits(pages: list[Page]) -> list[float]:
    """Milliseconds from each key to its paint on each other device. Every 25th move is a call."""
    waits = []
    for move in range(1, MOVES + 1):
        mover = _mover(pages)
        mover.keyboard.press(str(2 + (move - 1) % 5))  # Small raises, so that the game lasts.
        mover.wait_for_timeout(BETWEEN_MOVES_MS)
        may_bid = mover.locator("[data-do=bid]").is_enabled()
        mover.keyboard.press("Enter" if may_bid and move % 25 else "l")
        mover.wait_for_timeout(BETWEEN_MOVES_MS)
        pressed = mover.evaluate("pressedAt")
        for page in pages:
            if page is not mover:
                page.wait_for_function("since => globalThis.paintedAt > since", arg=pressed)
                waits.append(page.evaluate("paintedAt") - pressed)
    return waits


def rejoin_wait(page: Page) -> float:
    """Milliseconds from Python being up, after a reload, to the paint of the felt."""
    page.reload()
    page.wait_for_function("() => globalThis.paintedAt")
    return float(page.evaluate("paintedAt - upAt"))


def main() -> None:
    """Three people bid their way through 200 moves, and then one of them reloads."""
    files = build_site()
    with ExitStack() as running, sync_playwright() as playwright:
        relays = [running.enter_context(LocalRelay(Path(sys.executable))) for _ in range(RELAYS)]
        host = running.enter_context(StaticHost(with_relays(files, [r.url for r in relays])))
        browser = launch_chromium(playwright)
        pages = [browser.new_page(viewport={"width": 390, "height": 844}) for _ in range(PLAYERS)]
        address = "#live"
        for number, page in enumerate(pages):
            page.add_init_script(WATCH)
            page.goto(f"{host.url}?pace=instant{address}")
            if number:
                join(page, f"Guest {number}")
            else:
                address = "#" + open_table(page, "Host").partition("#")[2]
            page.wait_for_selector("body[data-offline=ready]")
        start(pages[0], PLAYERS)
        waits = move_waits(pages)
        rejoins = [rejoin_wait(pages[1]) for _ in range(REJOINS)]
    print("| Measured | Median | 95th percentile | Slowest |\n| --- | --- | --- | --- |")
    figures = (f"{ms:.0f} ms" for ms in (median(waits), quantiles(waits, n=20)[-1], max(waits)))
    print(f"| A move, to its paint on another device | {' | '.join(figures)} |")
    print(f"| Rejoining {MOVES} moves in | {median(rejoins):.0f} ms | | {max(rejoins):.0f} ms |")


if __name__ == "__main__":
    main()
