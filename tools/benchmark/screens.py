"""What every screen costs to open, for a new player and after ten years of keen play.

The screens are the features' addresses and the scenes of the browser tests, so new ones join in.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from itertools import groupby

from playwright.sync_api import Browser, Page

from liarsdice.app.features import ROUTES
from liarsdice.engine import Record
from liarsdice.games import Kind, Player, Result
from liarsdice.rules import Call, Rules
from liarsdice.store import MemoryStorage, Store
from liarsdice.ui.feature import LINKS
from tests.browser.player import NOON, button, go
from tests.browser.scenes import tour
from tests.browser.scenes.scene import Scene
from tests.ui.driver import LOOK_MS
from tools.benchmark.blocks import Cost, tracing
from tools.benchmark.figures import Row
from tools.browsers import page_player
from tools.saves.decade import DAYS, decade
from tools.static_host import StaticHost

_LAST_OF_DECADE = date(2026, 11, 30)
"""The scenes have the month after it."""
_LONG_ID, _BIDS_A_ROUND = "0badcafe", 15
# Playwright's clock would stand in for the timers too.
_CALENDAR = f"""{{
  const Usual = Date, ahead = {NOON.timestamp() * 1000} - Date.now();
  globalThis.Date = class extends Usual {{
    constructor(...parts) {{ super(...parts.length ? parts : [Date.now()]); }}
    static now() {{ return Usual.now() + ahead; }}
  }};
}}"""
# Long work goes on from one timer of no delay to the next, so without one the page is done.
_SLICES = """{
  const usual = setTimeout;
  globalThis.slices = 0;
  globalThis.setTimeout = (work, ms, ...values) => {
    slices += ms === 0;
    return usual(() => (slices -= ms === 0, work(...values)), ms);
  };
}"""
# The page refreshes itself every 20 s as it does on a focus, and draws placeholders when idle.
_IDLE = "dispatchEvent(new Event('focus')), new Promise((done) => setTimeout(done, 800))"
_SETTLE = """async ([name, start, shows]) => {
  do {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    if (document.body.dataset.phase === "failed") throw new Error(`${name} failed`);
    if (performance.now() - start > 60000) throw new Error(`${name} never showed`);
  } while (slices || !document.querySelector(shows || "main"));
  performance.measure(name, { start });
}"""
_WHOLE_GAMES = [
    Scene("a daily, played out", "daily/2026-12-01"),
    Scene("Master, played out", "play/wild-ones/master"),
]


def screens_table(browser: Browser, host: StaticHost, only: str) -> list[Row]:
    """A row for each screen whose name holds `only`, the longest block first."""
    addresses = [Scene(f"#{word}", word) for word in ROUTES if word != LINKS]
    storage, scenes = tour()
    long_replay = Scene("long-replay", f"history/{_LONG_ID}", shows=".felt")
    players = {
        "New": ({}, addresses),
        "Ten years": (
            _ten_years() | storage.items,
            [*scenes, long_replay, *addresses, *_WHOLE_GAMES],
        ),
    }
    costs = [
        (cost, name, player)
        for player, (items, screens) in players.items()
        for name, cost in _tour(browser, host, items, [it for it in screens if only in it.name])
    ]
    costs.sort(key=lambda row: -row[0].longest_block)
    rows = [(name, who, *(f"{ms:.0f}" for ms in cost)) for cost, name, who in costs]
    return [("Screen", "Player", "To the screen, ms", "Longest block, ms"), *rows]


def _ten_years() -> dict[str, str]:
    """With a game in which six people make the least bid, and pass on each."""
    record = Record(Rules.parse("pub+anyone-calls=yes"), 6, "long")
    state, actions = record.start(), []
    while state.table.winner is None:
        now = state.table.now
        bids = now.legal_bids()[: len(now.bids) < _BIDS_A_ROUND]
        actions.append(Call.PASS if now.out_of_turn else bids[0] if bids else Call.LIAR)
        state = state.play(actions[-1])
    game = _LONG_ID, Kind.FRIENDS, _LAST_OF_DECADE, record.rules, (Player(),) * 6
    played = replace(record, actions=tuple(actions))
    storage = MemoryStorage()
    Store(storage, lambda: 0).finish(Result(*game, state.table.places[0] or 0, record=played))
    return storage.items | decade(_LAST_OF_DECADE, duels=DAYS)


def _tour(
    browser: Browser, host: StaticHost, items: dict[str, str], scenes: list[Scene]
) -> Iterator[tuple[str, Cost]]:
    """Each kind of address is opened in a page that has just started, and so pays to import."""

    def word(scene: Scene) -> str:
        return scene.address.partition("/")[0]

    with browser.new_context(viewport={"width": 360, "height": 640}, timezone_id="UTC") as context:
        context.add_init_script(_CALENDAR + _SLICES)
        page = context.new_page()
        for first_word, alike in groupby(sorted(scenes, key=word), word):
            print(f"#{first_word}", file=sys.stderr)
            page.goto(f"{host.url}licences.txt", wait_until="commit")
            page.evaluate(
                f"localStorage.clear(); void Object.assign(localStorage, {json.dumps(items)})"
            )
            page.goto(f"{host.url}?pace=instant")
            page.wait_for_selector("body[data-offline=ready][data-phase=menu]")
            with tracing(browser, page) as costs:
                for scene in alike:
                    _stage(page, scene)
                with _measuring(page, f"#{first_word}, left open"):
                    page.evaluate(_IDLE)
            yield from costs.items()


def _stage(page: Page, scene: Scene) -> None:
    if page.evaluate("location.hash.slice(1)") == scene.address:
        go(page, "elsewhere")
    with _measuring(page, scene.name, "" if scene.presses else scene.shows):
        go(page, scene.address)
        if scene in _WHOLE_GAMES:
            page.wait_for_selector(".felt")
            page.evaluate(page_player())
    for number, name in enumerate(scene.presses, 1):
        control = button(page, name).first.element_handle()
        page.wait_for_timeout(LOOK_MS)
        shows = scene.shows if number == len(scene.presses) else ""
        with _measuring(page, f"{scene.name}, {number}. {name}", shows):
            control.evaluate("(control) => control.click()")


@contextmanager
def _measuring(page: Page, name: str, shows: str = "") -> Iterator[None]:
    """From now until the page has no more to do, and `shows` what it should."""
    start = page.evaluate("performance.now()")
    yield
    page.evaluate(_SETTLE, [name, start, shows])
