"""The learners in the built page: how long they take, and whether they decide as CPython does."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playwright.sync_api import Page

from liarsdice import Match, Rules, View, bot
from liarsdice.arena import turns
from liarsdice.bots import Memory, learner, learns, reads_table
from tools.bots.habits import NAMED
from tools.master.in_page import run_probe

_PROBE = """
def probe(name, questions):
    import json, time
    from liarsdice.bots import bot
    from liarsdice.rules import View
    answers = []
    for position, memories in json.loads(questions):
        view, memories = View.parse(position), [bytes.fromhex(each) for each in memories]
        began = time.perf_counter()
        weights = bot(name).policy(view, memories)
        took = 1000 * (time.perf_counter() - began)
        answers.append([took, {str(action): weight for action, weight in weights.items()}])
    return json.dumps(answers)
probe
"""


class Question(NamedTuple):
    """A position, with a memory of each player."""

    view: View
    memories: Sequence[Memory]

    def answer(self, name: str) -> dict[str, int]:
        """The weights that CPython gives."""
        if learns(name) or reads_table(name):
            weights = learner(name).policy(self.view, self.memories)
        else:
            weights = bot(name).policy(self.view)
        return {str(action): weight for action, weight in weights.items()}


def questions(rules: str, seats: int, pupil: str = "zora") -> Iterator[Question]:
    """Every position of a match between habits, whom `pupil` knows from its earlier moves."""
    policies = [habit.policy for habit in NAMED.values()][:seats]
    before, memories = Match.start(Rules.parse(rules), seats, "page"), [b""] * seats
    for seat, view, action, after in turns(before, policies):
        yield Question(view, [memories[each] for each in before.order])
        before, memories[seat] = after, learner(pupil).learn(memories[seat], [(view, action)])


def ask_page(
    page: Page, name: str, asked: Sequence[Question]
) -> list[tuple[float, dict[str, int]]]:
    """The milliseconds and the weights of each decision, in a page that has finished loading."""
    texts = [(str(view), [memory.hex() for memory in memories]) for view, memories in asked]
    return run_probe(page, _PROBE, name, json.dumps(texts))
