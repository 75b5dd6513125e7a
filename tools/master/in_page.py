"""Master in the built page: how long it takes, and whether it decides as CPython does."""

import json
from typing import Any

from playwright.sync_api import Page

from liarsdice.arena import turns
from liarsdice.bots import bot
from liarsdice.engine import Match
from liarsdice.rules import MAX_SEATS, MIN_SEATS, PRESETS

_PROBE = """
def probe(positions):
    import json, time
    from liarsdice.bots import bot
    from liarsdice.rules import View
    answers = []
    for view in map(View.parse, json.loads(positions)):
        began = time.perf_counter()
        weights = bot("master").policy(view)
        took = 1000 * (time.perf_counter() - began)
        answers.append([took, {str(action): weight for action, weight in weights.items()}])
    return json.dumps(answers)
probe
"""
_RUN = """async ([probe, positions]) => {
  const python = await liarsdiceInterpreter.loadPyodide();
  await new Promise((done) => python.pyimport("_loader").loadExtras(done));
  return python.runPython(probe, { globals: python.toPy({}) })(positions);
}"""


def sample(matches: int) -> dict[str, dict[str, int]]:
    """Master's weights at every position of some matches for each preset and size of table."""
    policy, found = bot("master").policy, {}
    for rules in PRESETS:
        for seats in range(MIN_SEATS, MAX_SEATS + 1):
            for number in range(matches):
                for turn in turns(Match.start(rules, seats, f"page-{number}"), [policy] * seats):
                    found[str(turn.view)] = {str(a): w for a, w in policy(turn.view).items()}
    return found


def ask_page(page: Page, positions: list[str]) -> list[tuple[float, dict[str, int]]]:
    """The milliseconds and the weights of each decision, in a page that has finished loading."""
    answers: list[Any] = json.loads(page.evaluate(_RUN, [_PROBE, json.dumps(positions)]))
    return [(took, weights) for took, weights in answers]
