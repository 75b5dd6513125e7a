"""Fresh positions that have one clearly best move."""

from collections.abc import Generator, Iterator
from itertools import count

from liarsdice.bots import bot
from liarsdice.engine import Match, choose, draw
from liarsdice.review.game import load
from liarsdice.review.grades import MASTER, Grader
from liarsdice.rules import Bid, Call, View

CLEAR = 0.1
"""The stakes by which the answer beats every other action."""

_MOVES_A_SLICE = 4
_PATIENCE = 300
"""The positions to try for the wanted kind of answer, before any kind will do."""


def puzzle(seed: str) -> Generator[None, None, Match]:
    """Search Wild 1s or Spot On games, pausing often, for a moment with one clearly best move."""
    yield from load()
    ticket = draw(f"liarsdice-puzzle/{seed}")
    ticket, wants_call = divmod(ticket, 2)
    matches, tried = _moments(ticket), 0
    while True:
        match, tried = next(matches), tried + 1
        if _is_puzzle(match.view(), bool(wants_call) if tried < _PATIENCE else None):
            return match
        if tried % _MOVES_A_SLICE == 0:
            yield


def _moments(ticket: int) -> Iterator[Match]:
    """Moments of Medium's games, from a round drawn at random."""
    for game in count():
        lot = draw(f"{ticket}/{game}")
        rules, seats = ("wild-ones", "spot-on")[ticket % 2], 2 + lot % 3
        match = Match.start(rules, seats, f"{lot % 16**12:012x}")
        while match.winner is None:
            yield match
            view = match.view()
            weights = bot("medium-1").policy(view)
            match = match.play(choose(match.seed, match.round_number, view, weights))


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
