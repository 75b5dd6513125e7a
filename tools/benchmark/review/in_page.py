"""The review in the built page: how long it takes, and how long input could be kept waiting."""

from datetime import date, timedelta
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from liarsdice.bots import LEVELS
from liarsdice.play import ComputerSeat, Lobby, secure_token
from liarsdice.store import MemoryStorage, Store
from tools.benchmark.reports import row
from tools.browsers import launch_chromium
from tools.build.assemble import build_site
from tools.static_host import StaticHost

_FIRST_DAY = date(2025, 1, 1)
# A message loop runs between the page's own tasks, so its longest gap is what a tap could wait.
_OPEN_REVIEW = """([day, moves]) => new Promise((done) => {
  const began = performance.now(), channel = new MessageChannel(), bars = new Set();
  let last = began, longest = 0, shown = 0;
  channel.port1.onmessage = () => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
    bars.add(document.querySelector("main progress")?.value);
    if (document.querySelector(".review .moment")) shown ||= now - began;
    const whole = document.querySelectorAll(".review .graded").length === moves;
    if (whole) done([shown, now - began, longest, bars.size - 1]);
    else channel.port2.postMessage(null);
  };
  channel.port2.postMessage(null);
  location.hash = `review/${day}`;
})"""


def page(dailies: int) -> None:
    """Print the times for dailies that Medium played, each reviewed offline in a fresh page."""
    with StaticHost(build_site()) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        timings = [_time(browser, host, _FIRST_DAY + timedelta(n)) for n in range(dailies)]
    row(f"{dailies} dailies", "Card shown, ms", "All shown, ms", "Longest block, ms", "Steps shown")
    for name, summary in (("Median", median), ("Most", max)):
        row(name, *(f"{summary(column):.0f}" for column in zip(*timings, strict=True)))


def _time(browser: Browser, host: StaticHost, day: date) -> list[float]:
    storage = MemoryStorage()
    session = Lobby(Store(storage), secure_token, lambda: day).daily(day)
    assert session
    medium = ComputerSeat(LEVELS["medium"], session.game.record.seed)
    moves = 0
    while not session.over:
        if session.table.reveal:
            session.dismiss()
        elif not session.prompt():
            session.play(medium.answer(session.sight(0)))
            moves += 1
    entries = {key: storage.get(key) for key in storage.keys()}  # noqa: SIM118
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        tab = context.new_page()
        tab.goto(host.url)
        tab.wait_for_selector("body[data-offline=ready]")
        tab.evaluate("(entries) => void Object.assign(localStorage, entries)", entries)
        context.set_offline(True)
        tab.reload()
        tab.wait_for_selector("body[data-offline=ready]:not([data-phase=loading])")
        timing: list[float] = tab.evaluate(_OPEN_REVIEW, [day.isoformat(), moves])
    return timing
