"""A bot in the built page: how long it takes, and whether it decides as CPython does."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page, sync_playwright

from liarsdice.arena import turns
from liarsdice.bots import bot
from liarsdice.engine import Match
from liarsdice.rules import MAX_SEATS, MIN_SEATS, PRESETS
from tools.browsers import launch_chromium
from tools.build.assemble import build_site
from tools.static_host import StaticHost

_PROBE = """
def probe(name, positions):
    import json, time
    from liarsdice.bots import bot
    from liarsdice.rules import View
    answers = []
    for view in map(View.parse, json.loads(positions)):
        began = time.perf_counter()
        weights = bot(name).policy(view)
        took = 1000 * (time.perf_counter() - began)
        answers.append([took, {str(action): weight for action, weight in weights.items()}])
    return json.dumps(answers)
probe
"""
_RUN = """async ([probe, name, positions]) => {
  const python = await liarsdiceInterpreter.loadPyodide();
  const loader = python.pyimport("_loader");
  await new Promise((done) => loader.load("players", done));
  loader.has("players");
  return python.runPython(probe, { globals: python.toPy({}) })(name, positions);
}"""


def sample(matches: int, name: str = "master-1") -> dict[str, dict[str, int]]:
    """A player's weights at every position of some matches for each preset and size of table."""
    policy, found = bot(name).policy, {}
    for rules in PRESETS:
        for seats in range(MIN_SEATS, MAX_SEATS + 1):
            for number in range(matches):
                for turn in turns(Match.start(rules, seats, f"page-{number}"), [policy] * seats):
                    found[str(turn.view)] = {str(a): w for a, w in policy(turn.view).items()}
    return found


def ask_page(
    page: Page, positions: list[str], name: str = "master-1"
) -> list[tuple[float, dict[str, int]]]:
    """The milliseconds and the weights of each decision, in a page that has finished loading."""
    return run_probe(page, _PROBE, name, json.dumps(positions))


def run_probe(page: Page, probe: str, name: str, asked: str) -> list[tuple[float, dict[str, int]]]:
    """What some Python like `_PROBE` answers, in the page's own interpreter."""
    answers: list[Any] = json.loads(page.evaluate(_RUN, [probe, name, asked]))
    return [(took, weights) for took, weights in answers]


@contextmanager
def loaded_page() -> Iterator[Page]:
    """The built site in Chromium, once it has fetched everything."""
    with StaticHost(build_site()) as host, sync_playwright() as playwright:
        tab = launch_chromium(playwright).new_page()
        tab.goto(host.url)
        tab.wait_for_selector("body[data-offline=ready]")
        yield tab
