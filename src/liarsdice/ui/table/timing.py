"""When things happen, in milliseconds at the brisk pace. Sounds and CSS both follow these."""

from __future__ import annotations

from liarsdice.rules import Reveal, Round

DEAL = 750
CUPS_LAND = 560

_SHOUT, _LIFT, _TICK, _ALL_TICKS, _VERDICT = 450, 120, 170, 900, 500
_LOSS = 110


def thinking(now: Round) -> int:
    """A computer player's pause. It depends on nothing hidden, and shrinks as a round drags on."""
    return max(300, 760 - 55 * len(now.bids)) // (3 if now.out_of_turn else 1)


class RevealTiming:
    """The cups lift in turn, the dice that count are tallied, and the verdict lands."""

    def __init__(self, reveal: Reveal) -> None:
        self._tally = self.lift(sum(map(bool, reveal.hands))) + _LIFT
        self._tick = min(_TICK, _ALL_TICKS // max(reveal.count, 1))
        self.verdict = self.tick(reveal.count) + _LIFT
        self.end = self.verdict + _VERDICT

    def lift(self, cup: int) -> int:
        """When that cup, counted from 0, comes up."""
        return _SHOUT + cup * _LIFT

    def tick(self, die: int) -> int:
        """When that die, counted from 0, is tallied."""
        return self._tally + die * self._tick

    def further_loss(self, loss: int) -> int:
        """When that die or life, counted from 0, is heard to go."""
        return self.verdict + loss * _LOSS
