"""The kinds of claim that an explanation can make."""

from enum import Enum
from typing import NamedTuple

from liarsdice.rules import Bid


class Why(Enum):
    """A kind of claim. Each says what its reason's `ours` and `theirs` are."""

    # What happens at once.
    LIKELIER = "likelier"
    """The better bid holds more often: `holds` of each."""
    SELDOM_CALLED = "seldom-called"
    """The better bid is called less often, and so fails less often: `called` of each."""
    UNPINNED = "unpinned"
    """The better bid less often meets a right exact call: `pinned` of each."""
    SAFER = "safer"
    """The better move less often costs a die at once: `fails` of each."""
    COSTS_LESS = "costs-less"
    """Where prices vary, the better move costs fewer dice or lives at once: each toll's `own`."""
    TAKES_MORE = "takes-more"
    """Likewise, it takes more from the others: each toll's `others`."""

    # What it leads to.
    TEMPTS = "tempts"
    """The better bid draws more wrong calls: `pays` of each."""
    STAYS_AWAY = "stays-away"
    """The bidding comes back less often after the better bid: `returns` of each."""
    SQUEEZES = "squeezes"
    """The better bid leaves the next player less: how often the likeliest raise on each holds."""
    KEEPS_LOW = "keeps-low"
    """The better bid often comes back, and leaves more room for then: the same two figures."""
    HIDES = "hides"
    """The worse bid shows where the mover's dice are: how many they hold towards each."""
    SETTLES = "settles"
    """A call ends what a raise puts off: the call's `fails`, and the raise's with its `returns`."""
    SEIZES = "seizes"
    """A call is more often right than wrong, and a pass wastes that: its `pays` and `fails`."""
    PRIZE = "prize"
    """One is an exact call, and the better gains more: the chance to win if each comes off."""
    TARGET = "target"
    """Liar! aims at the bidder and a raise at the next player: the chance to win if each pays."""
    WINS = "wins"
    """No one figure explains it: `wins` of each."""

    # What sets the scene. None of these alone favours a move.
    BACKED = "backed"
    """Others have bid the face, which helps the bid: its `holds` and `plain`."""
    SHUNNED = "shunned"
    """Others have bid, but never that face, which harms the bid: its `holds` and `plain`."""
    HELD = "held"
    """The mover holds more dice towards the better bid: how many towards each."""
    AFFORDABLE = "affordable"
    """The better bid is the less likely one, but seldom fails: `fails` of each."""
    CORNERED = "cornered"
    """Every move is likely to cost a die at once: the least `fails`, twice."""


SCENERY = (Why.BACKED, Why.SHUNNED, Why.HELD, Why.AFFORDABLE, Why.CORNERED)


class Reason(NamedTuple):
    """One claim about a position."""

    why: Why
    ours: float
    theirs: float
    bid: Bid | None = None
    """The bid that `BACKED` or `SHUNNED` is about."""
