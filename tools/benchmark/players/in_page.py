"""Players in the built page: how long they take, and whether they decide as CPython does."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from statistics import quantiles
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from liarsdice.arena import turns
from liarsdice.bots import REGULARS, Memory, bot, learner
from liarsdice.engine import Match
from liarsdice.rules import MAX_SEATS, MIN_SEATS, View
from tools.benchmark.reports import GAMES, Effort, Rows
from tools.browsers import launch_chromium
from tools.build.assemble import build_site
from tools.scripts.tricks import NAMED
from tools.static_host import StaticHost

_PROBE = """
def probe(name, questions):
    import json, time
    from liarsdice.bots import bot
    from liarsdice.rules import View
    answers = []
    for position, memories in json.loads(questions):
        view, memories = View.parse(position), [bytes.fromhex(each) for each in memories]
        began = time.perf_counter()
        weights = bot(name).policy(view, memories) if memories else bot(name).policy(view)
        took = 1000 * (time.perf_counter() - began)
        answers.append([took, {str(action): weight for action, weight in weights.items()}])
    return json.dumps(answers)
probe
"""
_RUN = """async ([probe, name, questions]) => {
  const python = await liarsdiceInterpreter.loadPyodide();
  const loader = python.pyimport("_loader");
  await new Promise((done) => loader.load("players", done));
  loader.has("players");
  return python.runPython(probe, { globals: python.toPy({}) })(name, questions);
}"""
_TABLES = list(product(GAMES, range(MIN_SEATS, MAX_SEATS + 1)))


class Question(NamedTuple):
    """A position, with a memory of each player for those who take one."""

    view: View
    memories: Sequence[Memory] = ()

    def answer(self, name: str) -> dict[str, int]:
        """The weights that CPython gives."""
        policy, (view, memories) = bot(name).policy, self
        weights = policy(view, memories) if memories else policy(view)
        return {str(action): weight for action, weight in weights.items()}


def own_positions(matches: int, name: str = "master-1") -> list[Question]:
    """Every position of a player's matches with itself, for each game and size of table."""
    views = (
        turn.view
        for (rules, seats), number in product(_TABLES, range(matches))
        for turn in turns(Match.start(rules, seats, f"page-{number}"), [bot(name).policy] * seats)
    )
    return list(map(Question, dict.fromkeys(views)))


def questions(rules: str, seats: int, pupil: str = "zora") -> Iterator[Question]:
    """Every position of a match between tricks, whom `pupil` knows from their earlier moves."""
    policies = [trick.policy for trick in NAMED.values()][:seats]
    before, memories = Match.start(rules, seats, "page"), [b""] * seats
    for seat, view, action, after in turns(before, policies):
        yield Question(view, [memories[each] for each in before.order])
        before, memories[seat] = after, learner(pupil).learn(memories[seat], [(view, action)])


def ask_page(
    page: Page, name: str, asked: Sequence[Question]
) -> list[tuple[float, dict[str, int]]]:
    """The milliseconds and the weights of each decision, in a page that has finished loading."""
    texts = [(str(view), [memory.hex() for memory in memories]) for view, memories in asked]
    answers = json.loads(page.evaluate(_RUN, [_PROBE, name, json.dumps(texts)]))
    return [(took, weights) for took, weights in answers]


def page(effort: Effort) -> Rows:
    """Decision times in Chromium, and how many decisions differ from CPython's."""
    zoras, masters = (
        [each for table in _TABLES for each in questions(*table, pupil)]
        for pupil in ("zora", "master-2")
    )
    asking = {"master-1": own_positions(effort.matches(2)), "master-2": masters}
    yield ["Player", "Decisions", "Unlike CPython's", "Median", "99th percentile", "Slowest"]
    with loaded_page() as tab:
        for name, asked in (asking | dict.fromkeys(REGULARS.values(), zoras)).items():
            times, answers = zip(*ask_page(tab, name, asked), strict=True)
            unlike = sum(a != q.answer(name) for a, q in zip(answers, asked, strict=True))
            marks = quantiles(times, n=100)
            figures = (f"{took:.1f} ms" for took in (marks[49], marks[98], max(times)))
            yield [f"`{name}`", f"{len(times):,}", str(unlike), *figures]


@contextmanager
def loaded_page() -> Iterator[Page]:
    """The built site in Chromium, once it has fetched everything."""
    with StaticHost(build_site()) as host, sync_playwright() as playwright:
        tab = launch_chromium(playwright).new_page()
        tab.goto(host.url)
        tab.wait_for_selector("body[data-offline=ready]")
        yield tab
