"""Whether a call is right, and what it costs. No cup is needed, so a player can ask beforehand."""

from typing import NamedTuple

from liarsdice.rules.actions import Bid, Call
from liarsdice.rules.errors import IllegalMoveError
from liarsdice.rules.round import Round


class Outcome(NamedTuple):
    """How a round leaves its players, who are numbered as in that `Round`."""

    counts: tuple[int, ...]
    opener: int
    """The player due to open. `settle` names another if they are out, or for a palifico round."""


def is_right(call: Call, bid: Bid, count: int) -> bool:
    """Whether a call on `bid` is right, when `count` dice on the table count towards it."""
    return count < bid.quantity if call is Call.LIAR else count == bid.quantity


def loss_outcome(now: Round, loser: int) -> Outcome:
    """The outcome when one player is wrong, and pays for it."""
    counts = list(now.counts)
    counts[loser] -= 1
    return Outcome(tuple(counts), loser)


def call_outcome(now: Round, call: Call, *, right: bool) -> Outcome:
    """The outcome of a call by the player to move, given whether it is right."""
    if call is Call.PASS:
        raise IllegalMoveError("pass does not end the round, so there is nothing to settle")
    if not right:
        return loss_outcome(now, now.mover)
    return right_outcome(now, call, caller=now.mover, bidder=now.bidder)


def right_outcome(now: Round, call: Call, *, caller: int, bidder: int) -> Outcome:
    """The outcome of any player's right call on any other's bid."""
    if call is Call.LIAR:
        return loss_outcome(now, bidder)
    if call is Call.SPOT_ON:
        counts = [dice - (player != caller) for player, dice in enumerate(now.counts)]
        return Outcome(tuple(counts), bidder)
    counts = list(now.counts)
    counts[caller] = min(counts[caller] + 1, now.full_hand)
    return Outcome(tuple(counts), caller)
