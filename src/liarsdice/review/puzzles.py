"""Fresh positions that have one clearly best move."""

from collections.abc import Generator, Iterator
from itertools import count

from liarsdice.bots import bot
from liarsdice.engine import Record, Sight, choose, draw
from liarsdice.review.game import load
from liarsdice.review.grades import MASTER, Grader
from liarsdice.rules import Bid, Call, Rules, View

CLEAR = 0.1
"""The stakes by which the answer beats every other action."""

_MOVES_A_SLICE = 4
_PATIENCE = 300
"""The positions to try for the wanted kind of answer, before any kind will do."""


def puzzle(seed: str) -> Generator[float, None, Sight]:
    """Search Wild 1s or Spot On games for a moment with one clearly best move.

    It pauses often, yielding a rough share done, and returns what the mover sees.
    """
    for _ in load():
        yield 0.0
    ticket = draw(f"liarsdice-puzzle/{seed}")
    ticket, wants_call = divmod(ticket, 2)
    sights, tried = _moments(ticket), 0
    while True:
        sight, tried = next(sights), tried + 1
        if _is_puzzle(sight.view(), bool(wants_call) if tried < _PATIENCE else None):
            return sight
        if tried % _MOVES_A_SLICE == 0:
            yield min(tried / _PATIENCE, 1.0)


def _moments(ticket: int) -> Iterator[Sight]:
    """What each mover sees in Medium's games, one game after another."""
    rules = Rules.parse(("wild-ones", "spot-on")[ticket % 2])
    for game in count():
        lot = draw(f"{ticket}/{game}")
        seed = f"{lot % 16**12:012x}"
        state = Record(rules, 2 + lot % 3, seed).start()
        while (seat := state.table.turn) is not None:
            sight = state.sight(seat)
            yield sight
            view = sight.view()
            weights = bot("medium-1").policy(view)
            state = state.play(choose(seed, state.table.round_number, view, weights))


def _is_puzzle(view: View, wants_call: bool | None) -> bool:
    if view.standing is None or not 0.15 < view.chance(view.standing) < 0.95:
        return False
    weights = bot(MASTER).policy(view)
    answer = max(weights, key=weights.__getitem__)
    if wants_call is not None and isinstance(answer, Bid if wants_call else Call):
        return False
    if weights[answer] < 0.9 * sum(weights.values()):
        return False
    grader = Grader(view)
    return all(grader.loss(a) >= CLEAR for a in grader.valuation.values if a != answer)
