"""Runs the benchmarks, and prints the figures for docs/speed.md."""

import argparse
import os
import platform
import sys
from collections.abc import Iterable, Iterator
from statistics import median, quantiles

from playwright.sync_api import Browser, Playwright, sync_playwright

from tools.benchmark import patches
from tools.benchmark.calls import calls_table
from tools.benchmark.figures import Row
from tools.benchmark.playing import input_waits, memory_after
from tools.benchmark.returning import returning_table
from tools.benchmark.screens import screens_table
from tools.benchmark.start_up import Visits, share_table, two_visits
from tools.benchmark.stock import stock_site
from tools.browsers import launch_chromium, launch_windowless_chromium
from tools.build.assemble import build_site
from tools.static_host import StaticHost, compressed

PARTS = ("start", "share", "return", "screens", "calls", "input", "memory")
INPUTS = 300
GAMES = (5, 50)


def start_up_tables(playwright: Playwright, game: StaticHost, runs: int) -> Iterator[list[Row]]:
    """Times beside the stock page's, then sizes. The two pages take turns."""
    times: list[Row] = [
        ("To a playable table", "Game, s", "Stock page, s", "Ratio", "In single pairs")
    ]
    with StaticHost(stock_site(), compress=True) as stock:
        for name, throttled in (("Plain", False), ("Throttled", True)):
            ours: list[Visits] = []
            theirs: list[Visits] = []
            for run in range(runs):
                print(f"{name} start {run + 1} of {runs}", file=sys.stderr)
                ours.append(two_visits(playwright, game, throttled=throttled))
                theirs.append(two_visits(playwright, stock, throttled=throttled))
            for visit in ("cold", "cached"):
                seconds = ([getattr(each, visit) for each in side] for side in (ours, theirs))
                times.append((f"{name}, {visit}", *_compared(*seconds)))
    yield times
    first_screen = sum(
        len(compressed(data))
        for path, data in game.files.items()
        if path == "index.html" or "fraunces-bold" in path
    )
    yield [
        ("First visit", "Game", "Stock page"),
        (
            "Fetched before play, gzip",
            *(f"{side[0].bytes_before_play / 1e6:.2f} MB" for side in (ours, theirs)),
        ),
        ("The first screen with its font, gzip", f"{first_screen / 1e3:.0f} KB", ""),
        ("Its first paint, throttled", f"{median(each.first_paint for each in ours):.2f} s", ""),
    ]


def input_table(browser: Browser, game: StaticHost) -> list[Row]:
    """The spread of the wait from an input to its paint."""
    waits = input_waits(browser, game, INPUTS)
    figures = (median(waits), quantiles(waits, n=20)[-1], max(waits))
    return [
        ("Keys and taps", "Median", "95th percentile", "Slowest"),
        (str(len(waits)), *(f"{figure:.0f} ms" for figure in figures)),
    ]


def memory_table(browser: Browser, game: StaticHost) -> list[Row]:
    """The tab's memory early and late."""
    rows: list[Row] = [
        ("After game", "Python's heap", "Python objects", "Script heap", "DOM nodes", "Listeners")
    ]
    for played, memory in zip(GAMES, memory_after(browser, game, GAMES), strict=True):
        heaps = (f"{size / 1e6:.1f} MB" for size in (memory.runtime_bytes, memory.script_bytes))
        counts = (memory.python_objects, memory.nodes, memory.listeners)
        runtime, script = heaps
        objects, nodes, listeners = (f"{count:,}" for count in counts)
        rows.append((str(played), runtime, objects, script, nodes, listeners))
    return rows


def _compared(ours: list[float], theirs: list[float]) -> Row:
    """The two medians, their ratio, and the lowest and highest ratio within a pair."""
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    game, stock = round(median(ours), 2), round(median(theirs), 2)
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    return f"{game:.2f}", f"{stock:.2f}", f"{game / stock:.2f}", spread


def _print(tables: Iterable[list[Row]]) -> None:
    for head, *body in tables:
        lines = (f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))
        print("", *lines, sep="\n", flush=True)


def main() -> None:
    """Build the site, and measure it."""
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--named", default="", metavar="TEXT", help="only screens with such a name")
    parser.add_argument("--runs", type=int, choices=range(1, 21), default=3, metavar="N")
    parser.add_argument(
        "--patch", choices=patches.WITHOUT, help="measure only what this patch saves"
    )
    parser.add_argument("--pairs", type=int, choices=range(6, 201), default=15, metavar="N")
    args = parser.parse_args()
    parts = [] if args.patch else [args.only] if args.only else PARTS
    files = build_site()
    del files["liarsdice.html"]
    with sync_playwright() as playwright, StaticHost(files, compress=True) as game:
        browser = launch_chromium(playwright)
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"Headless Chromium {browser.version} on {machine}.")
        if "start" in parts:
            _print(start_up_tables(playwright, game, args.runs))
        if "share" in parts:
            _print([list(share_table(playwright, game, args.runs))])
        if "return" in parts:
            _print([list(returning_table(playwright, game, args.runs))])
        if "screens" in parts:
            _print([screens_table(browser, game, args.named)])
        if "calls" in parts:
            _print([calls_table()])
        if "input" in parts:
            _print([input_table(browser, game)])
        if "memory" in parts:
            _print([memory_table(browser, game)])
        if args.patch:
            windowless = launch_windowless_chromium(playwright)
            _print([[patches.HEAD, patches.patch_row(windowless, game, args.patch, args.pairs)]])


if __name__ == "__main__":
    main()
