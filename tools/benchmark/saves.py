"""What ten years of results cost in the built page: `python -m tools.benchmark.saves`.

With `--menu`: what listing the games under way costs, in this Python.
"""

import argparse
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from statistics import mean, median, stdev
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page, Playwright, sync_playwright

from liarsdice.formats.entries import write_save
from liarsdice.games import Game, Kind, Save, home, touched
from liarsdice.play import Lobby, secure_token
from liarsdice.rules import Rules
from liarsdice.store import MemoryStorage, Store
from tools.browsers import STAY_HERE, installed_chromium
from tools.build.assemble import build_site
from tools.saves.decade import DAYS, PLAYERS, decade, whole_game
from tools.static_host import StaticHost

# Until Python first uses storage, only the loader's hash depends on it. That part is the noisiest.
STOPWATCH = """
const { get } = Object.getOwnPropertyDescriptor(window, "localStorage");
Object.defineProperty(window, "localStorage", {
  get() {
    if (globalThis.liarsdiceInterpreter) globalThis.storageUsed ??= performance.now();
    return get.call(window);
  },
});
globalThis.menuShown = new Promise((resolve) => new MutationObserver(() => {
  const { phase } = document.body.dataset;
  if (phase === "menu") requestAnimationFrame(() => resolve(performance.now()));
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] }));
"""
RUN_PYTHON = "async (code) => (await liarsdiceInterpreter.loadPyodide()).runPython(code).toJs()"
# Runs in the page, on its own storage. A move is read and then saved, as the table does it.
IN_PAGE = """
from dataclasses import replace
from time import perf_counter
from liarsdice.browser.storage import LocalStorage
from liarsdice.formats.entries import read_save
from liarsdice.games import Save
from liarsdice.store import Store

whole, store = read_save({game!r}).game, Store(LocalStorage())
actions, rounds = whole.record.actions, 10
steps = [replace(whole.record, actions=actions[:n]) for n in range(len(actions))]
steps = [Save(replace(whole, record=record)) for record in steps]
began = perf_counter()
for _ in range(rounds):
    for step in steps:
        store.load("benchmark")
        store.save("benchmark", step)
    store.drop("benchmark")
saved = perf_counter()
streak = store.streak(whole.day)
[1000 * (saved - began) / len(steps) / rounds, streak]
"""
# The longest wait between two messages, from asking for a screen until it is whole.
LONGEST_BLOCK = """(address) => new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  let last = performance.now(), longest = 0;
  port1.onmessage = () => {
    longest = Math.max(longest, -last + (last = performance.now()));
    if (document.querySelector(`.${address} .stack`)) done(longest);
    else port2.postMessage(0);
  };
  port2.postMessage(0);
  location.hash = address;
})"""
FIGURES = (
    "Start-up, to the menu",
    "Of that, from the first use of storage",
    "Saving a move",
    "The longest block, opening the statistics",
    "The longest block, opening the ladder",
)


@contextmanager
def visit(playwright: Playwright, profile: Path, url: str) -> Iterator[Page]:
    """The page in a newly started browser, which must read its storage from disk."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=installed_chromium(), args=[STAY_HERE]
    )
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    page.wait_for_timeout(500)  # Let the browser finish its own start.
    page.goto(url, wait_until="commit")
    page.wait_for_selector("body[data-phase=menu]")
    yield page
    context.close()


def measure(page: Page, game: Game, streak: int) -> list[float]:
    """Each of `FIGURES`, in milliseconds."""
    start_up = page.evaluate("menuShown")
    page.wait_for_selector("body[data-offline=ready]")
    blocks = [page.evaluate(LONGEST_BLOCK, address) for address in ("stats", "ladder")]
    *times, found = page.evaluate(RUN_PYTHON, IN_PAGE.format(game=write_save(Save(game))))
    if found != streak:
        raise RuntimeError(f"The page found a streak of {found}, not {streak}.")
    return [start_up, start_up - page.evaluate("storageUsed"), *times, *blocks]


def growth(new: list[float], old: list[float], base: float) -> str:
    """The mean of the paired differences, give or take two standard errors, as part of `base`."""
    changes = [(after - before) / base for before, after in zip(new, old, strict=True)]
    return f"{mean(changes):+,.1%} ± {2 * stdev(changes) / len(changes) ** 0.5:.1%}"


def report(new_runs: list[list[float]], old_runs: list[list[float]]) -> None:
    """Print the figures, as Markdown."""
    new, old = (
        [[run[i] for run in runs] for i in range(len(FIGURES))] for runs in (new_runs, old_runs)
    )
    start_up = mean(new[0])
    changes = [
        growth(new[0], old[0], start_up),
        f"{growth(new[1], old[1], start_up)} of start-up",
        growth(new[2], old[2], mean(new[2])),
        "",
        "",
    ]
    print("| | Day one | After ten years | Change |\n|---|---|---|---|")
    for name, before, after, change in zip(FIGURES, new, old, changes, strict=True):
        digits = 2 if mean(after) < 10 else 0
        print(
            f"| {name} | {mean(before):,.{digits}f} ms | {mean(after):,.{digits}f} ms | {change} |"
        )


def games_under_way(number: int, moves: int, today: date) -> MemoryStorage:
    """Storage with that many games, each of that many moves. Half are earlier dailies."""
    storage, whole = MemoryStorage(), whole_game(Rules(), str(today))
    record, store = replace(whole, actions=whole.actions[:moves]), Store(storage)
    for n in range(number):
        day = today - timedelta(n + 2)
        id_, kind = (str(day), Kind.LATE) if n % 2 else (f"{n:08x}", Kind.FREE)
        game = Game(id_, kind, day, PLAYERS, record)
        store.save(home(game), Save(game))
    return storage


def time_menu(storage: MemoryStorage, today: date) -> list[float]:
    """Milliseconds to tidy and list, as the menu does: on a new visit, and then again."""
    touched.cache_clear()
    lobby, times = Lobby(Store(storage), secure_token, lambda: today), []
    for _ in range(2):
        began = perf_counter()
        lobby.tidy()
        listed = lobby.under_way()
        times.append(1000 * (perf_counter() - began))
    if len(listed) != len(storage.items):
        raise RuntimeError(f"The menu listed {len(listed)} games, not {len(storage.items)}.")
    return times


def report_menu(runs: int, today: date) -> None:
    """Print the figures, as Markdown."""
    print("| Games under way | Moves in each | First listing | Each refresh |\n|---|---|---|---|")
    for number, moves in ((30, 80), (300, 20), (300, 80), (900, 80)):
        storage = games_under_way(number, moves, today)
        first, again = zip(*(time_menu(storage, today) for _ in range(runs)), strict=True)
        print(f"| {number} | {moves} | {median(first):.1f} ms | {median(again):.1f} ms |")


def main() -> None:
    """Build the site, and visit it by turns as a newcomer and as a player of ten years."""
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark.saves", description=__doc__)
    parser.add_argument("--runs", type=int, choices=range(2, 101), default=12, metavar="N")
    parser.add_argument("--menu", action="store_true", help="time the list of games under way")
    arguments = parser.parse_args()
    runs, today = arguments.runs, date.today()
    if arguments.menu:
        report_menu(runs, today)
        return
    game = Game(str(today), Kind.DAILY, today, PLAYERS, whole_game(Rules(), str(today)))
    stored = {0: {}, DAYS: decade(today - timedelta(1), duels=DAYS)}
    times: dict[int, list[list[float]]] = {days: [] for days in stored}

    with (
        sync_playwright() as playwright,
        StaticHost(build_site()) as host,
        TemporaryDirectory() as folder,
    ):
        for days, items in stored.items():
            with visit(playwright, Path(folder, str(days)), host.url) as page:
                page.wait_for_selector("body[data-offline=ready]")
                page.evaluate("(items) => { Object.assign(localStorage, items) }", items)
                browser = page.evaluate(r"navigator.userAgent.match(/Chrome\/(\d+)/)[1]")
        for run in range(runs):
            print(f"Run {run + 1} of {runs}", file=sys.stderr)
            for days in sorted(stored, reverse=bool(run % 2)):
                with visit(playwright, Path(folder, str(days)), host.url) as page:
                    times[days].append(measure(page, game, days))

    size = sum(len(key) + len(value) for key, value in stored[DAYS].items())
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Headless Chromium {browser} on {machine}.")
    print(f"Ten years take {size:,} characters.\n")
    report(times[0], times[DAYS])


if __name__ == "__main__":
    main()
